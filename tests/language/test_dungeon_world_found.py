"""Parts of the language that Dungeon World was the first to need."""

from tests.language.given import table_of, value


def test_a_reaction_before_the_dice_is_for_every_move_with_a_roll_and_may_ask():
    scene, ann, _ = table_of("""
moves:
  Leap: {trigger: T, roll: Might, outcomes: {Hit: , Miss: }}
  Rest: {trigger: T, steps: You rest.}
reactions:
  Brace:
    before: dice
    offer: Spend an arrow?
    cost: {Ammo: 1}
    steps: {forward: +2}
""")
    assert scene.play(ann, "rest").status == "DONE"
    assert scene.play(ann, "leap").roll is None

    played = scene.answer("homebrew-offer", "yes", roll=[4, 4])

    assert (played.roll.total, value(scene, ann, "ammo")) == (10, 0)
