"""What a bare undo passes over, and what a replay tells the table."""

import json

import pytest

from movekeeper.testing import Table
from tests.history.campaigns import exported, forked, imported, opposed_roll
from tests.support import member_id


@pytest.mark.parametrize("copy", [forked, lambda gm: imported(gm, exported(gm))])
def test_a_bare_undo_in_a_copy_takes_the_last_play_though_its_bid_was_asked_again(own, copy):
    table = Table(own.client)
    opposed_roll(table)
    gm = copy(table.gm)

    gm.post("undo")

    assert gm.get()["prompts"] == []


@pytest.mark.parametrize(
    "unseat",
    [lambda gm, path: gm.delete(path), lambda gm, path: gm.patch(path, role="SPECTATOR")],
)
def test_a_prompt_that_passed_to_the_gm_is_no_edit_to_undo(own, unseat):
    table = Table(own.client)
    table.edit("Ann", grit=2)
    own.dice.next_roll(4, 4)
    assert table.move("Ann", "deceive")["prompts"]
    unseat(table.gm, f"members/{member_id(table.players['Ann'])}")

    table.gm.post("undo")

    assert (table.gm.get()["prompts"], table.sheet("Ann")["grit"]) == ([], 2)


@pytest.mark.parametrize(
    ("audience", "told"), [("GM", []), ("GM_AND_ME", ["Ann"]), ("TABLE", ["Ann", "Bo"])]
)
def test_the_reason_for_a_replay_is_as_secret_as_its_roll(own, audience, told):
    table = Table(own.client)
    table.move("Ann", "deceive", audience=audience)

    replayed = table.gm.post("undo", outcome="MISS", reason="The guard saw through it")

    assert "saw through" in replayed["play"]["summary"]
    logs = {name: json.dumps(player.get("log")) for name, player in table.players.items()}
    assert [name for name, log in logs.items() if "saw through" in log] == told
