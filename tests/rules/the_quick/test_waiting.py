"""What becomes of a waiting play when the table changes around it."""

import pytest

from tests.rules.the_quick.rolls import (
    AS_PLANNED_AND,
    ONLY,
    ONLY_AND,
    harms,
    hide,
    remove_threat,
    told_to_the_table,
    wanted,
)

BY_HAND = {"invoke": ["Locks"], "dice": []}


def test_the_dice_to_roll_follow_the_sheets_and_the_threat(scene, ann, bo):
    well = scene.threat("The Well", marks=1)
    scene.play(ann, "tap-a-power", power="Second sight")
    scene.play(ann, "try", helperIds=[bo], threatId=well, **BY_HAND)
    assert wanted(scene) == [("Advantage", 1), ("Calamity", 1)]

    scene.edit(bo, shadowDice=1)
    scene.edit_threat(well, marks=5)
    scene.end_scene()

    assert wanted(scene) == [("Advantage", 1), ("Calamity", 4)]


def test_an_entry_that_was_invoked_keeps_its_die_if_the_sheet_loses_it(scene, ann):
    scene.play(ann, "try", **BY_HAND)
    scene.edit(ann, specialties=[])
    assert scene.answer("dice", dice=[4]).outcome == "AS_PLANNED"


@pytest.mark.parametrize("how", ["removed", "hidden"])
def test_a_helper_or_threat_that_goes_takes_its_dice_along(scene, ann, how):
    guide, well = scene.npc("Guide", shadowDice=1), scene.threat("The Well", marks=1)
    scene.play(ann, "try", helperIds=[guide], threatId=well, **BY_HAND)

    if how == "removed":
        scene.remove(guide)
        remove_threat(scene, well)
    else:
        hide(scene, guide)
        scene.edit_threat(well, hidden=True)

    assert wanted(scene) == [("Advantage", 1)]


@pytest.mark.parametrize("move", ["severing", "rip-the-veil"])
@pytest.mark.parametrize(
    "edit", [None, {"hidden": True}, {"echo": False, "countered": True, "reason": "Dawn"}]
)
def test_a_roll_about_a_threat_is_off_when_that_threat_goes(scene, ann, move, edit):
    well = scene.threat("The Well", marks=6, echo=True)
    scene.play(ann, move, threatId=well, **BY_HAND)
    played = scene.edit_threat(well, **edit) if edit else remove_threat(scene, well)
    assert (played.event("PLAY_FINISHED").status, scene.asking) == ("CANCELLED", [])


def test_whoever_grounds_the_echo_drops_out_of_a_severing_that_waits(scene, ann, bo):
    scene.edit(bo, shadowDice=1)
    well = scene.threat("The Well", marks=6, echo=True)
    scene.play(ann, "severing", threatId=well, helperIds=[bo], **BY_HAND)

    scene.play(bo, "grounding", threatId=well)
    assert wanted(scene) == [("Advantage", 1)]
    scene.play(ann, "grounding", threatId=well)
    assert scene.asking == []


def test_a_ruling_before_the_dice_has_no_complication_and_spends_no_favour(scene, ann):
    scene.edit(ann, favouredRolls=1)
    well = scene.threat("The Well", marks=6, echo=True)
    waiting = scene.play(ann, "severing", threatId=well, **BY_HAND)

    ruled = scene.rule(waiting, "ONLY")

    assert ruled.happened == ["PROMPT_CANCELLED", "ECHO_CLOSED", "THREAT_COUNTERED", "HARM_TAKEN"]
    assert (ruled.roll, scene.sheet(ann).favoured_rolls) == (None, 1)


def test_cancelling_a_prompt_drops_the_complication_behind_it(scene, ann):
    scene.play(ann, "try", **ONLY_AND)
    assert scene.cancel("try-price").happened == ["PROMPT_CANCELLED"]


def test_the_characters_to_pick_from_follow_the_cast(scene, ann, bo):
    scene.play(ann, "cross-the-line", **AS_PLANNED_AND)
    scene.remove(bo)
    caretaker = scene.npc("Caretaker")
    assert scene.offered("who-is-hurt") == [ann, caretaker, "bystander"]


def test_the_threats_to_pick_from_follow_the_campaign(scene, ann):
    well, cult = scene.threat("The Well"), scene.threat("The Cult")
    scene.play(ann, "rip-the-veil", threatId=well, **ONLY)
    remove_threat(scene, well)
    assert scene.offered("other-threat") == [cult, "new-threat"]
    scene.edit_threat(cult, countered=True)
    assert scene.offered("other-threat") == ["new-threat"]


@pytest.mark.parametrize("how", ["removed", "hidden"])
def test_a_fact_is_still_owed_when_the_marked_threat_goes(scene, ann, how):
    well = scene.threat("The Well")
    scene.play(ann, "rip-the-veil", threatId=well, **AS_PLANNED_AND)
    if how == "removed":
        remove_threat(scene, well)
    else:
        scene.edit_threat(well, hidden=True)
    assert scene.prompt("threat-fact").ask.question == "What does Ann learn about the threat?"

    played = scene.answer("threat-fact", text="It hums")

    assert told_to_the_table(played) == "Ann learns: “It hums”"
    assert harms(scene, ann) == ["PSYCHOLOGICAL"]
