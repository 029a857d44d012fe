"""Grounding and Severing."""

import pytest

from movekeeper.engine import limits
from tests.rules.scene import refused
from tests.rules.the_quick.rolls import (
    AS_PLANNED,
    AS_PLANNED_AND,
    ONLY,
    harms,
    newest_threat,
    pool,
)


@pytest.fixture
def well(scene):
    """A threat that adds no dice, with an Echo that can be severed."""
    well = scene.threat("The Well", echo=True)
    scene.edit_threat(well, severable=True)
    return well


def test_a_grounded_echos_threat_adds_no_dice_until_the_scene_ends(scene, ann, bo):
    well = scene.threat("The Well", marks=6, echo=True)

    played = scene.play(ann, "grounding", threatId=well)

    assert (played.roll, played.happened) == (None, ["ECHO_GROUNDED"])
    assert pool(scene.play(bo, "try", threatId=well)) == []
    assert scene.end_scene().happened == ["SCENE_ENDED", "ECHO_STIRRED"]
    assert pool(scene.play(bo, "try", threatId=well)) == [("CALAMITY", "The Well")] * 3


@pytest.mark.parametrize("move", ["grounding", "severing"])
def test_the_move_needs_an_open_echo_in_sight(scene, ann, move):
    flood = scene.threat("The Flood", marks=6)
    scene.threat("The Cult", marks=6, echo=True, hidden=True)
    with refused("MOVE_UNAVAILABLE", "no open Echo in sight"):
        scene.play(ann, move, threatId=flood)

    well = scene.threat("The Well", marks=6, echo=True)

    assert scene.choices(ann, move)["threatId"] == [well]
    with refused("RULES_FORBID", "The Flood has no open Echo"):
        scene.play(ann, move, threatId=flood)


def test_a_grounder_can_never_sever_that_echo_or_help_to(scene, ann, bo, well):
    scene.play(ann, "grounding", threatId=well)
    scene.end_session()

    with refused("MOVE_UNAVAILABLE", "Ann grounded the Echo"):
        scene.play(ann, "severing", threatId=well)
    with refused("RULES_FORBID", "Ann grounded this Echo"):
        scene.play(bo, "severing", threatId=well, helperIds=[ann])
    assert scene.choices(bo, "severing") == {"invoke": [], "helperIds": [], "threatId": [well]}


def test_a_grounder_can_sever_another_echo(scene, ann, well):
    cult = scene.threat("The Cult", marks=6, echo=True)
    scene.play(ann, "grounding", threatId=cult)
    with refused("RULES_FORBID", "Ann grounded the Echo of The Cult"):
        scene.play(ann, "severing", threatId=cult)
    assert scene.play(ann, "severing", threatId=well, **AS_PLANNED).outcome == "AS_PLANNED"


def test_the_gm_lifts_a_grounders_ban_with_a_reason(scene, ann, bo, well):
    scene.play(ann, "grounding", threatId=well)
    with refused("INVALID_INPUT", "reason for lifting"):
        scene.edit_threat(well, liftBanIds=[ann])
    with refused("INVALID_INPUT", "under no ban"):
        scene.edit_threat(well, liftBanIds=[bo], reason="A rite")

    scene.edit_threat(well, liftBanIds=[ann], reason="A rite")

    assert scene.play(ann, "severing", threatId=well, **AS_PLANNED).outcome == "AS_PLANNED"


def test_a_grounder_who_leaves_the_story_leaves_the_echos_list(scene, ann, bo, well):
    scene.play(ann, "grounding", threatId=well)
    scene.play(bo, "grounding", threatId=well)
    scene.remove(ann)
    assert scene.state.threats[well].echo.grounder_ids == (bo,)


@pytest.mark.parametrize("edit", [{"marks": 6}, {"severable": True}])
def test_an_echo_can_be_severed_at_six_marks_or_when_the_gm_says_so(scene, ann, edit):
    well = scene.threat("The Well", marks=5, echo=True)
    with refused("MOVE_UNAVAILABLE", "at six marks"):
        scene.play(ann, "severing", threatId=well)
    scene.edit_threat(well, **edit)
    scene.play(ann, "severing", threatId=well)
    assert scene.state.threats[well].echo is None


def test_in_a_severing_harms_give_advantage_while_shadow_and_threat_stay_calamity(scene, ann):
    scene.edit(ann, harms=[{}, {}], shadowDice=1)
    well = scene.threat("The Well", marks=6, echo=True)
    assert pool(scene.play(ann, "severing", threatId=well)) == [
        *[("ADVANTAGE", "Harm")] * 2,
        ("CALAMITY", "Ann's shadow"),
        *[("CALAMITY", "The Well")] * 3,
    ]


def test_severing_as_planned_ends_the_echo_and_counters_its_threat(scene, ann, well):
    played = scene.play(ann, "severing", threatId=well, **AS_PLANNED)
    assert played.happened == ["ECHO_CLOSED", "THREAT_COUNTERED"]
    assert (scene.state.threats[well].echo, scene.state.threats[well].countered) == (None, True)


def test_severing_with_no_success_also_gives_every_pc_a_supernatural_harm(scene, ann, bo, well):
    caretaker = scene.npc("Caretaker")
    played = scene.play(ann, "severing", threatId=well, **ONLY)
    assert played.happened == ["ECHO_CLOSED", "THREAT_COUNTERED", "HARM_TAKEN", "HARM_TAKEN"]
    taken = [harms(scene, who) for who in (ann, bo, caretaker)]
    assert taken == [["SUPERNATURAL"], ["SUPERNATURAL"], []]


def test_severing_with_a_complication_opens_an_echo_on_a_new_threat(scene, ann, well):
    played = scene.play(ann, "severing", threatId=well, **AS_PLANNED_AND)
    assert played.happened == ["ECHO_CLOSED", "THREAT_COUNTERED", "THREAT_CREATED", "ECHO_OPENED"]
    new = newest_threat(scene)
    assert (new.marks, new.hidden, new.countered, new.echo.personal) == (0, False, False, False)


def test_with_no_room_for_a_new_threat_the_gm_is_owed_a_move(scene, ann, well, monkeypatch):
    monkeypatch.setattr(limits, "THREATS", 1)
    played = scene.play(ann, "severing", threatId=well, **AS_PLANNED_AND)
    assert played.happened == ["ECHO_CLOSED", "THREAT_COUNTERED", "GM_MOVE_OWED"]
