"""Try, Dig Deeper, Cross the Line and Take the Low Road."""

import pytest

from tests.rules.scene import GM
from tests.rules.the_quick.rolls import (
    AS_PLANNED,
    AS_PLANNED_AND,
    ONLY,
    ONLY_AND,
    harms,
    told_to_the_table,
)


@pytest.mark.parametrize(
    "move",
    ["try", "cross-the-line", "take-the-low-road", "call-the-old-gods", "walk-without-rhythm"],
)
def test_as_planned_costs_nothing(scene, ann, move):
    played = scene.play(ann, move, **AS_PLANNED)
    assert (played.outcome, played.status, played.happened) == ("AS_PLANNED", "DONE", [])


@pytest.mark.parametrize(("pick", "taken"), [("succeed-with-harm", ["UNSPECIFIED"]), ("fail", [])])
def test_try_with_no_success_lets_the_player_pay_a_harm_or_fail(scene, ann, pick, taken):
    scene.play(ann, "try", **ONLY)
    assert scene.asking == [("try-price", ann)]
    assert scene.offered("try-price") == ["succeed-with-harm", "fail"]

    assert scene.answer("try-price", pick).status == "DONE"
    assert harms(scene, ann) == taken


@pytest.mark.parametrize("move", ["try", "take-the-low-road"])
def test_a_complication_owes_the_gm_a_move(scene, ann, move):
    played = scene.play(ann, move, **AS_PLANNED_AND)
    assert (played.outcome, played.happened) == ("AS_PLANNED", ["GM_MOVE_OWED"])


def test_the_complication_follows_the_outcome_and_neither_changes_the_roll(scene, ann):
    rolled = scene.play(ann, "try", **ONLY_AND)
    assert rolled.happened == []

    answered = scene.answer("try-price", "succeed-with-harm")

    assert answered.happened == ["HARM_TAKEN", "GM_MOVE_OWED"]
    assert answered.roll == rolled.roll


def test_dig_deeper_as_planned_gets_a_clue_that_the_campaign_keeps(scene, ann):
    scene.play(ann, "dig-deeper", **AS_PLANNED)
    assert scene.asking == [("clue", GM)]

    assert scene.answer("clue", text="Wet footprints").happened == ["CLUE_FOUND"]

    clues = [(clue.text, clue.character_id, clue.seen_by) for clue in scene.state.clues.values()]
    assert clues == [("Wet footprints", ann, None)]


def test_dig_deeper_with_no_success_costs_a_harm_and_still_gets_the_clue(scene, ann):
    assert scene.play(ann, "dig-deeper", **ONLY).happened == ["HARM_TAKEN"]
    assert scene.answer("clue", text="A key").happened == ["CLUE_FOUND"]
    assert harms(scene, ann) == ["UNSPECIFIED"]


def test_dig_deeper_with_a_complication_owes_the_gm_a_move_before_the_clue_is_asked_for(scene, ann):
    assert scene.play(ann, "dig-deeper", **AS_PLANNED_AND).happened == ["GM_MOVE_OWED"]
    assert scene.answer("clue", text="A key").happened == ["CLUE_FOUND"]


def test_cross_the_line_and_back_down_hurts_nobody(scene, ann):
    scene.play(ann, "cross-the-line", **ONLY)
    assert scene.asking == [("line-price", ann)]
    assert scene.offered("line-price") == ["push", "back-down"]

    played = scene.answer("line-price", "back-down")

    assert (played.status, played.happened) == ("DONE", [])


@pytest.mark.parametrize("number", [0, 1, 3])
def test_cross_the_line_and_push_lets_the_gm_harm_any_number(scene, ann, bo, number):
    everyone = [ann, bo, scene.npc("Caretaker")]
    scene.play(ann, "cross-the-line", **ONLY)
    scene.answer("line-price", "push")
    assert scene.asking == [("deal-harms", GM)]
    assert scene.offered("deal-harms") == everyone

    assert scene.answer("deal-harms", *everyone[:number]).status == "DONE"

    expected = [["UNSPECIFIED"]] * number + [[]] * (3 - number)
    assert [harms(scene, who) for who in everyone] == expected


def test_the_table_learns_nothing_of_a_hidden_npc_that_is_harmed(scene, ann):
    ghost = scene.npc("Ghost", hidden=True)
    scene.play(ann, "cross-the-line", **ONLY)
    scene.answer("line-price", "push")
    assert scene.prompt("deal-harms").ask.private

    played = scene.answer("deal-harms", ghost, ann)

    assert harms(scene, ghost) == ["UNSPECIFIED"]
    assert told_to_the_table(played) == "Ann takes a Harm."


def test_cross_the_line_with_a_complication_injures_whom_the_gm_picks(scene, ann, bo):
    scene.play(ann, "cross-the-line", **AS_PLANNED_AND)
    assert scene.asking == [("who-is-hurt", GM)]
    assert scene.offered("who-is-hurt") == [ann, bo, "bystander"]
    assert scene.prompt("who-is-hurt").ask.private

    scene.answer("who-is-hurt", bo, text="A split lip")

    assert [(h.kind, h.description) for h in scene.sheet(bo).harms] == [("PHYSICAL", "A split lip")]


def test_cross_the_line_with_a_complication_may_injure_a_bystander(scene, ann):
    scene.play(ann, "cross-the-line", **AS_PLANNED_AND)
    played = scene.answer("who-is-hurt", "bystander", text="The waiter falls.")
    assert (played.happened, played.summary) == ([], "A bystander is hurt: “The waiter falls.”")


def test_backing_down_does_not_avert_the_complication(scene, ann):
    scene.play(ann, "cross-the-line", **ONLY_AND)
    scene.answer("line-price", "back-down")
    assert scene.asking == [("who-is-hurt", GM)]


@pytest.mark.parametrize("roll", [ONLY, ONLY_AND])
def test_take_the_low_road_owes_one_move_for_failing_even_with_a_complication(scene, ann, roll):
    for _ in range(2):
        assert scene.play(ann, "take-the-low-road", **roll).happened == ["GM_MOVE_OWED"]
