"""Rip the Veil."""

import pytest

from movekeeper.engine import limits
from tests.rules.scene import GM, refused
from tests.rules.the_quick.rolls import AS_PLANNED, AS_PLANNED_AND, ONLY, harms, newest_threat


@pytest.fixture
def well(scene):
    return scene.threat("The Well")


def track(scene, threat):
    return scene.state.threats[threat].marks, scene.state.threats[threat].facts


def test_as_planned_marks_the_threat_at_once_and_the_gm_gives_its_fact(scene, ann, well):
    scene.play(ann, "rip-the-veil", threatId=well, **AS_PLANNED)
    assert (track(scene, well), scene.asking) == ((1, ()), [("threat-fact", GM)])

    assert scene.answer("threat-fact", text="It hums").status == "DONE"
    assert track(scene, well) == (1, ("It hums",))


def test_a_threat_with_six_marks_gets_the_fact_and_stays_at_six(scene, ann):
    well = scene.threat("The Well", marks=6)
    played = scene.play(ann, "rip-the-veil", threatId=well, invoke=["Locks"], roll=[4, 1, 1, 1])
    assert played.happened == []
    scene.answer("threat-fact", text="It hums")
    assert track(scene, well) == (6, ("It hums",))


def test_a_threat_keeps_its_latest_hundred_facts(scene, ann):
    facts = [f"Fact {number}" for number in range(100)]
    well = scene.threat("The Well", facts=facts)
    scene.play(ann, "rip-the-veil", threatId=well, **AS_PLANNED)
    scene.answer("threat-fact", text="It hums")
    assert track(scene, well) == (1, (*facts[1:], "It hums"))


def test_with_no_success_the_gm_picks_another_live_threat_and_it_is_revealed(scene, ann, well):
    cult = scene.threat("The Cult", hidden=True, marks=2)
    scene.edit_threat(scene.threat("The Flood"), countered=True)
    scene.play(ann, "rip-the-veil", threatId=well, **ONLY)
    assert scene.asking == [("other-threat", GM)]
    assert scene.offered("other-threat") == [cult, "new-threat"]
    assert scene.prompt("other-threat").ask.private

    assert scene.answer("other-threat", cult).happened == ["THREAT_REVEALED", "THREAT_MARKED"]
    scene.answer("threat-fact", text="They meet at dusk")

    assert (track(scene, well), track(scene, cult)) == ((0, ()), (3, ("They meet at dusk",)))


@pytest.mark.parametrize(
    ("fields", "name"), [({"threatName": "The Fog"}, "The Fog"), ({}, "Something Glimpsed")]
)
def test_with_no_success_the_gm_may_make_a_threat_to_mark(scene, ann, well, fields, name):
    scene.play(ann, "rip-the-veil", threatId=well, **ONLY)
    scene.answer("other-threat", "new-threat", fields=fields)
    scene.answer("threat-fact", text="It has a voice")
    new = newest_threat(scene)
    assert (new.name, new.marks, new.facts, new.echo) == (name, 1, ("It has a voice",), None)


def test_with_no_other_threat_and_no_room_for_one_the_gm_gives_a_clue(
    scene, ann, well, monkeypatch
):
    monkeypatch.setattr(limits, "THREATS", 1)
    scene.play(ann, "rip-the-veil", threatId=well, **ONLY)
    assert scene.offered("other-threat") == ["no-threat"]
    scene.answer("other-threat", "no-threat")
    assert scene.answer("clue", text="A door").happened == ["CLUE_FOUND"]


def test_a_complication_gives_a_psychological_harm_before_the_fact_is_asked_for(scene, ann, well):
    played = scene.play(ann, "rip-the-veil", threatId=well, **AS_PLANNED_AND)
    assert played.happened == ["THREAT_MARKED", "HARM_TAKEN"]
    assert scene.answer("threat-fact", text="It hums").happened == ["THREAT_FACT_LEARNED"]
    assert harms(scene, ann) == ["PSYCHOLOGICAL"]


def test_the_chosen_threat_must_be_live_and_in_sight(scene, ann, well):
    scene.edit_threat(well, countered=True)
    cult = scene.threat("The Cult", hidden=True)
    with refused("MOVE_UNAVAILABLE", "no live threat in sight"):
        scene.play(ann, "rip-the-veil", threatId=cult)
    scene.threat("The Flood")
    with refused("NOT_FOUND"):
        scene.play(ann, "rip-the-veil", threatId=cult)
    with refused("RULES_FORBID", "The Well is countered"):
        scene.play(ann, "rip-the-veil", threatId=well)
