"""Parts of the language that Dungeon World was the first to need."""

from tests.language.given import table_of, value
from tests.rules.scene import refused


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


def test_a_pick_that_is_a_question_gets_no_full_stop():
    scene, ann, _ = table_of("""
moves:
  Look: {trigger: T, steps: {choose: Ask one., options: {Who is here?: , What is that?: }}}
""")
    scene.play(ann, "look")
    assert scene.answer("homebrew-choice", "who-is-here").summary == "Ann picks: Who is here?"


def test_naming_something_from_an_empty_list_says_that_it_is_empty():
    scene, ann, _ = table_of("""
decks: {Spell: {cards: [Spark]}}
moves:
  Cast: {trigger: T, inputs: {spell: {from: cards(Spell)}}}
""")
    with refused("INVALID_INPUT", "spell: Ann has none to pick."):
        scene.play(ann, "cast", spell="Spark")
