"""Plays of The Quick that the first release left waiting go on by today's rules."""

import json

import pytest

from tests.kept.opening import FIRST_RELEASE, read


@pytest.fixture
def gm(_on_sqlite):
    file = json.loads(read(FIRST_RELEASE / "the-quick.export.json.gz"))
    imported = _on_sqlite.client.request("POST", "/v1/campaigns/import", file)
    return _on_sqlite.client.with_token(imported["token"])


def waiting(gm, kind):
    return next(prompt for prompt in gm.get()["prompts"] if prompt["kind"] == kind)


def harms(result):
    taken = (each["harm"] for each in result["events"] if each["type"] == "HARM_TAKEN")
    return [(harm["kind"], harm["description"]) for harm in taken]


@pytest.mark.parametrize("ending", ["answer", "cancel"])
def test_the_harm_behind_a_fact_is_taken_when_no_fact_is_given(gm, ending):
    result = gm.post(f"prompts/{waiting(gm, 'threat-fact')['id']}/{ending}")
    assert (result["play"]["status"], harms(result)) == ("DONE", [("PSYCHOLOGICAL", None)])


@pytest.mark.parametrize("kind", ["clue", "homebrew-question"])
def test_a_text_that_was_required_can_be_left_out(gm, kind):
    prompt = waiting(gm, kind)
    events = [event["type"] for event in gm.answer(prompt)["events"]]
    assert events.count("GM_MOVE_OWED") == 1
    assert prompt["id"] not in [each["id"] for each in gm.get()["prompts"]]


def test_the_harm_behind_the_other_threat_is_taken_before_its_fact(gm):
    result = gm.answer(waiting(gm, "other-threat"), "new-threat")
    assert harms(result) == [("PSYCHOLOGICAL", None)]
    assert [prompt["kind"] for prompt in result["prompts"]] == ["threat-fact"]


def test_the_price_of_a_try_keeps_its_description(gm):
    result = gm.answer(waiting(gm, "try-price"), "succeed-with-harm", text="A cut hand")
    assert harms(result) == [("UNSPECIFIED", "A cut hand")]
