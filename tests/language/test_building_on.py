"""Changing a part of an installed game's move or table, and what oracles and assets need."""

import pytest

from movekeeper.language.mistakes import Mistaken
from tests.homebrew.given import brewed
from tests.language.given import mistakes, table_of, value

AMENDING = "format: 1\nextends: ironsworn\n"


def test_an_amended_move_keeps_what_is_left_out():
    changes = "moves: {Battle: {amend: true, text: Charge., outcomes: {Miss: Routed.}}}"
    scene = brewed("ironsworn", AMENDING + changes)
    ann = scene.pc("Ann", scores={"momentum": 0})
    assert "Charge." in scene.game.moves["battle"].trigger
    assert scene.play(ann, "battle", stat="iron", roll=[1, 9, 10]).summary.endswith("Routed.")
    assert scene.asking == []
    won = scene.play(ann, "battle", stat="iron", roll=[6, 1, 2])
    assert won.counters == [("Ann", "momentum", 0, 2)]


def test_an_amended_row_has_new_words_and_its_old_effects():
    scene = brewed(
        "ironsworn", AMENDING + "tables: {Endure Harm: {amend: true, rows: {1-10: Alas.}}}"
    )
    ann = scene.pc("Ann")
    played = scene.play(ann, "roll-on-a-table", table="Endure Harm", roll=[[3], [6, 1, 2]])
    assert "Endure Harm: 3. Alas. Ann plays Face Death" in played.summary


@pytest.mark.parametrize(
    ("changes", "saying"),
    [
        ("moves: {Juggle: {amend: true}}", "no move of this name"),
        ("moves: {Heal: {text: Words.}}", "This is missing"),
        ("tables: {Omens: {amend: true, rows: [A]}}", "no table of this name"),
        ("tables: {Likely: {amend: true, rows: {1-20: A}}}", "no such row"),
    ],
)
def test_only_what_is_there_can_be_amended(changes, saying):
    with pytest.raises(Mistaken, match=saying):
        brewed("ironsworn", AMENDING + changes)


def test_a_table_is_rolled_again_while_it_repeats_a_row_until_all_have_come_up():
    scene, ann, _ = table_of("""
tables:
  Sky: {rows: {1-3: Rain., 4: Sun.}}
moves:
  Look:
    trigger: You look up.
    steps:
      - {table: Sky, as: one}
      - {table: Sky, as: two, unlike: "[one.score]"}
      - {table: Sky, unlike: "[one.score, two.score]"}
""")
    assert scene.play(ann, "look", roll=[[1], [3], [4], [2]]).summary == (
        "Ann plays Look. Sky: 1. Rain. Sky: 3. That is a repeat. Sky: 4. Sun. Sky: 2. Rain."
    )


def test_a_row_gives_back_the_text_that_it_names_result():
    scene, ann, _ = table_of("""
tables:
  Beast: {rows: [Fox, Owl]}
  Inn: {rows: {1-2: [{table: Beast, as: beast}, {say: "The {beast.text}", as: result}]}}
moves:
  Lodge: {trigger: You stop., steps: [{table: Inn, as: inn}, "{me} sleeps at {inn.text}."]}
""")
    assert scene.play(ann, "lodge", roll=[[1], [2]]).summary.endswith("Ann sleeps at The Owl.")


def test_a_reaction_knows_whether_a_modifier_was_claimed():
    rules = """
modifiers: {Sly: {add: +1, when: You cheat.}}
reactions: {Learn: {on: Hit, if: claimed(Sly), steps: {change: {XP: +1}}}}
moves: {Try: {trigger: You try., roll: dice, outcomes: {Hit: , Miss: }}}
"""
    scene, ann, _ = table_of(rules)
    scene.play(ann, "try", roll=[6, 6])
    scene.play(ann, "try", roll=[3, 3], claims=["sly"])
    assert value(scene, ann, "xp") == 1
    (wrong,) = mistakes(rules.replace("(Sly)", "(Shy)"))
    assert "not a modifier that has `when`" in wrong.problem
