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


def test_the_ends_of_a_field_of_dice_are_what_they_can_come_to():
    scene, ann, _ = table_of("""
  texts: {Damage: {type: dice, start: 2d4 + 1}}
moves:
  Boast: {trigger: T, steps: "From {least(Damage)} to {most(me.Damage)}."}
""")
    assert scene.play(ann, "boast").summary.endswith("From 3 to 9.")
