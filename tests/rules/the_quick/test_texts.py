"""Texts that are only recorded: they can be left out, hold nothing up, and are never dropped."""

import pytest

from movekeeper.engine.effects import Branch, Change, Choose, OweGmMove, Say, Tell
from movekeeper.engine.start_play import start
from tests.rules.scene import GM
from tests.rules.the_quick.rolls import AS_PLANNED, AS_PLANNED_AND, ONLY, ONLY_AND, harms

WHY = Tell(kind="why", question="Why?")
HOW = Tell(kind="how", question="How?")
SHADOW = Change(counter="shadowDice", by=1)
WAY = Choose(kind="way", question="Which way?", options=(Branch(key="up", label="Up"),))


@pytest.fixture
def well(scene):
    well = scene.threat("The Well", echo=True)
    scene.edit_threat(well, severable=True)
    return well


def descriptions(scene, *characters):
    return [[harm.description for harm in scene.sheet(who).harms] for who in characters]


def run(scene, who, *steps):
    return scene.do(lambda table: start(table, "try", who, *steps))


@pytest.mark.parametrize("said", [{}, {"text": " \n"}])
def test_a_fact_may_be_said_aloud(scene, ann, well, said):
    scene.play(ann, "rip-the-veil", threatId=well, **AS_PLANNED_AND)
    assert not scene.prompt("threat-fact").ask.text.required

    played = scene.answer("threat-fact", **said)

    assert (played.status, played.summary) == ("DONE", "Ann learns something about The Well.")
    assert (scene.state.threats[well].marks, scene.state.threats[well].facts) == (1, ())
    assert harms(scene, ann) == ["PSYCHOLOGICAL"]


def test_a_clue_may_be_said_aloud(scene, ann):
    scene.play(ann, "dig-deeper", **AS_PLANNED)
    played = scene.answer("clue")
    assert (played.status, played.summary, scene.state.clues) == ("DONE", "Ann finds a clue.", {})


def test_cancelling_the_fact_of_another_threat_loses_neither_mark_nor_harm(scene, ann, well):
    cult = scene.threat("The Cult")
    scene.play(ann, "rip-the-veil", threatId=well, **ONLY_AND)
    scene.answer("other-threat", cult)
    scene.cancel("threat-fact")
    assert (scene.state.threats[cult].marks, harms(scene, ann)) == (1, ["PSYCHOLOGICAL"])


def test_a_text_sent_with_the_other_threat_is_its_fact(scene, ann, well):
    cult = scene.threat("The Cult")
    scene.play(ann, "rip-the-veil", threatId=well, **ONLY)
    assert scene.answer("other-threat", cult, text="They meet at dusk").status == "DONE"
    assert scene.state.threats[cult].facts == ("They meet at dusk",)


def test_a_text_sent_with_the_price_of_a_try_describes_the_harm(scene, ann):
    scene.play(ann, "try", **ONLY)
    assert not scene.prompt("try-price").ask.text.required
    scene.answer("try-price", "succeed-with-harm", text="A cut hand")
    assert descriptions(scene, ann) == [["A cut hand"]]


def test_all_of_a_severing_is_applied_before_its_harms_are_described(scene, ann, bo, well):
    scene.edit(bo, harms=[{}])
    played = scene.play(ann, "severing", threatId=well, **ONLY_AND)
    assert played.happened[2:] == ["HARM_TAKEN", "HARM_TAKEN", "THREAT_CREATED", "ECHO_OPENED"]
    assert scene.asking == [("describe-harms", GM)]

    assert scene.answer("describe-harms", text="No reflection").status == "DONE"

    assert descriptions(scene, ann, bo) == [["No reflection"], [None, "No reflection"]]


def test_a_severings_harms_can_be_described_one_by_one_or_aloud(scene, ann, bo, well):
    scene.play(ann, "severing", threatId=well, **ONLY)
    scene.answer("describe-harms", bo, text="Black tears")
    assert scene.offered("describe-harms") == [ann]
    assert scene.answer("describe-harms").status == "DONE"
    assert descriptions(scene, ann, bo) == [[None], ["Black tears"]]


def test_describing_passes_over_a_harm_that_is_healed_described_or_gone(scene, ann, bo, well):
    cy, di = scene.pc("Cy"), scene.pc("Di")
    scene.play(ann, "severing", threatId=well, **ONLY)
    scene.edit(ann, harms=[{"kind": "SUPERNATURAL"}])
    scene.edit(bo, by=bo, harms=[{"key": scene.sheet(bo).harms[0].key, "description": "Cold"}])
    scene.remove(cy)

    scene.answer("describe-harms", text="No reflection")

    assert descriptions(scene, ann, bo, di) == [[None], ["Cold"], ["No reflection"]]


def test_effects_go_ahead_of_texts_and_the_texts_keep_their_order(scene, ann):
    played = run(scene, ann, WHY, SHADOW, HOW, SHADOW)
    assert played.counters == [("Ann", "shadowDice", 0, 1), ("Ann", "shadowDice", 1, 2)]
    assert scene.answer("why").summary == "The GM answers aloud."
    assert scene.answer("how", text="Thus").summary == "The GM answers: “Thus”"


def test_narration_with_no_effect_behind_it_stays_after_the_text(scene, ann):
    run(scene, ann, WHY, Say(text="It fades."))
    assert scene.answer("why", text="Because").summary == "The GM answers: “Because” It fades."


def test_a_decision_waits_for_the_text_before_it_and_outlasts_its_cancelling(scene, ann):
    assert run(scene, ann, WHY, WAY, SHADOW).counters == []
    scene.cancel("why")
    assert scene.answer("way", "up").counters == [("Ann", "shadowDice", 0, 1)]


def test_a_play_owes_one_move_however_many_answers_lie_between(scene, ann):
    assert run(scene, ann, OweGmMove(), WAY, OweGmMove()).happened == ["GM_MOVE_OWED"]
    assert scene.answer("way", "up").happened == []
