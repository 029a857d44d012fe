"""Plain cases of what random play once turned up."""

import pytest

from movekeeper.testing import Table
from tests.support.in_memory import InMemory


@pytest.fixture
def memory():
    with InMemory() as server:
        yield server


@pytest.mark.parametrize("leaving", ["removed", "hidden"])
def test_a_request_for_a_roll_goes_with_the_helper_that_it_names(memory, leaving):
    table = Table(memory.client, "the-quick")
    helper = table.gm.post("characters", name="Porter")["character"]["id"]
    table.gm.post("moves/try/request", characterId=table.characters["Ann"], helperIds=[helper])

    path = f"characters/{helper}"
    result = table.gm.delete(path) if leaving == "removed" else table.gm.patch(path, hidden=True)

    (cancelled,) = (each for each in result["events"] if each["type"] == "PROMPT_CANCELLED")
    assert "has left the story" in cancelled["reason"]
    assert table.players["Ann"].get()["prompts"] == []


def test_a_request_for_a_roll_outlasts_a_pause(memory):
    table = Table(memory.client, "the-quick")
    asked = table.gm.post("moves/try/request", characterId=table.characters["Ann"])
    table.gm.post("pause")
    table.edit("Ann", age=40)
    table.gm.delete("pause")

    assert table.players["Ann"].answer(asked["prompts"][0], "roll")["play"]["roll"]


def test_a_list_of_plain_values_with_a_secret_in_it_can_be_edited(memory):
    table = Table(memory.client)
    table.edit("Ann", witch={"demon": "DEATH"}, spells=["DIVINATION"])
    memory.dice.next_roll(1, 1)
    table.move("Ann", "resist-blight", audience="GM_AND_ME")
    table.players["Ann"].answer(table.players["Ann"].inbox()["prompts"][0], "terror")

    table.edit("Ann", spells=["TERROR", "TELEKINESIS"])

    assert table.players["Bo"].character(table.characters["Ann"])["sheet"]["spells"] == [
        "TELEKINESIS"
    ]
