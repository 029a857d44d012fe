"""The threat track, and the GM's edits."""

import pytest

from tests.rules.scene import refused
from tests.rules.the_quick.rolls import pool


@pytest.mark.parametrize(("marks", "dice"), list(enumerate([0, 1, 1, 1, 1, 2, 3])))
def test_a_threats_marks_give_calamity_dice(scene, ann, marks, dice):
    well = scene.threat("The Well", marks=marks)
    assert pool(scene.play(ann, "try", threatId=well)) == [("CALAMITY", "The Well")] * dice


def test_the_track_has_six_marks(scene):
    with refused("INVALID_INPUT", "marks"):
        scene.threat("The Well", marks=7)


def test_the_gm_marks_a_threat_and_writes_its_facts(scene):
    well = scene.threat("The Well", marks=1, facts=["It is dry"])

    played = scene.edit_threat(well, marks=3, facts=["It is deep"], reason="Night falls")

    assert played.happened == ["THREAT_MARKED", "THREAT_FACTS_EDITED"]
    marked = played.event("THREAT_MARKED")
    assert (marked.before, marked.after, marked.reason) == (1, 3, "Night falls")
    assert scene.state.threats[well].facts == ("It is deep",)


def test_an_edit_leaves_alone_what_it_does_not_name_and_null_clears(scene):
    well = scene.threat("The Well", marks=2, facts=["It is dry"], echo=True)
    assert scene.edit_threat(well, marks=2, echo=True).happened == []
    assert scene.edit_threat(well, marks=None).happened == ["THREAT_MARKED"]
    assert scene.state.threats[well].marks == 0


def test_a_countered_threat_adds_no_dice_until_it_is_revived(scene, ann):
    well = scene.threat("The Well", marks=1)
    assert scene.edit_threat(well, countered=True).happened == ["THREAT_COUNTERED"]
    assert scene.odds(ann, "try", threatId=well)["COMPLICATION"] == "0"
    assert scene.edit_threat(well, countered=False).happened == ["THREAT_REVIVED"]
    assert scene.odds(ann, "try", threatId=well)["COMPLICATION"] == "1/2"


def test_a_threat_with_an_open_echo_cannot_be_countered(scene):
    well = scene.threat("The Well", echo=True)
    with refused("RULES_FORBID", "cannot be countered"):
        scene.edit_threat(well, countered=True)
    played = scene.edit_threat(well, echo=False, countered=True, reason="It was filled in")
    assert played.happened == ["ECHO_CLOSED", "THREAT_COUNTERED"]


def test_an_echo_cannot_open_on_a_threat_that_stays_countered(scene):
    well = scene.threat("The Well")
    scene.edit_threat(well, countered=True)
    with refused("RULES_FORBID", "mark it as not countered too"):
        scene.edit_threat(well, echo=True)
    played = scene.edit_threat(well, echo=True, countered=False)
    assert played.happened == ["THREAT_REVIVED", "ECHO_OPENED"]


def test_the_gm_closes_an_echo_with_a_reason_and_the_threat_lives_on(scene):
    well = scene.threat("The Well", echo=True)
    with refused("INVALID_INPUT", "reason for closing"):
        scene.edit_threat(well, echo=False)
    with refused("INVALID_INPUT", "personal Echo"):
        scene.edit_threat(well, echo=False, closedBy="DEMISE", reason="Dawn")
    assert scene.edit_threat(well, echo=False, reason="Dawn").happened == ["ECHO_CLOSED"]


def test_only_an_open_echo_can_be_declared_severable(scene):
    with refused("RULES_FORBID", "no open Echo"):
        scene.edit_threat(scene.threat("The Well"), severable=True)
