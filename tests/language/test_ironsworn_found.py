"""Parts of the language that Ironsworn was the first to need."""

from tests.language.given import table_of


def test_a_text_whose_default_is_nothing_is_empty_and_is_not_asked_for():
    scene, ann, _ = table_of("""
moves:
  Call:
    trigger: You call out.
    inputs: {name: {type: text, default: nothing}}
    steps: {if: name, then: "{name} hears.", else: Nobody hears.}
""")
    assert scene.play(ann, "call").summary == "Ann plays Call. Nobody hears."
    assert scene.play(ann, "call", name="Bo").summary == "Ann plays Call. Bo hears."


def test_a_roll_adds_a_number_that_was_named_before_it():
    scene, ann, _ = table_of("""
moves:
  Rally:
    trigger: You rally.
    before: {let: {Vigour: HP / 4}}
    roll: Vigour
    outcomes: {Hit: , Miss: }
""")
    roll = scene.play(ann, "rally", roll=[3, 3]).roll
    assert (roll.total, [each.source for each in roll.bonuses]) == (8, ["Vigour"])


def test_the_table_is_told_which_field_of_a_track_has_changed():
    scene, ann, _ = table_of("""
tracks:
  Hunt: {counters: {Hounds: }}
moves:
  Loose:
    trigger: You loose the hounds.
    steps: [{add: Hunt, as: chase}, {change: {chase.Hounds: +2}}]
""")
    assert scene.play(ann, "loose").summary.endswith("On Hunt, Hounds is now 2.")
