"""What must hold for any campaign. MOVEKEEPER_TEST_CAMPAIGNS says how many to try of each game."""

import json
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from movekeeper.testing import Table
from tests.history.campaigns import download, exported, facts, forked, game, imported, local, verify
from tests.support.random_player import RandomPlayer

SEEDS = range(int(os.environ.get("MOVEKEEPER_TEST_CAMPAIGNS", 1)))
EXAMPLES = Path(__file__).parents[2] / "examples"
HOMEBREW = {
    "blightburg": "blightburg-homebrew.yaml",
    "the-quick": "the-quick-homebrew.yaml",
    "homebrew": "night-ferry.yaml",
}


@pytest.fixture(scope="module", params=[(key, seed) for key in HOMEBREW for seed in SEEDS], ids=str)
def gm(request, own):
    key, seed = request.param
    homebrew = (EXAMPLES / HOMEBREW[key]).read_text(encoding="utf-8")
    table = Table(own.client, key, seed=f"random campaign {seed}", homebrew=homebrew)
    RandomPlayer(table.gm, seed).play(100)
    return table.gm


def stored(own, gm):
    """The campaign's commits as the database has them, secrets and all."""
    with closing(sqlite3.connect(own.file)) as database:
        query = "SELECT body FROM commits WHERE campaign_id = ? ORDER BY version"
        rows = database.execute(query, [gm.campaign_id])
        return {"commits": [json.loads(body) for (body,) in rows]}


def but_for_bids(view):
    return view | {"prompts": [each for each in view["prompts"] if not each["sealed"]]}


def test_export_import_and_export_again_give_the_same_game(own, gm):
    file = exported(gm)

    copy = imported(own.client, file)

    again = exported(copy)
    assert local(copy, again["commits"][:-1]) == local(gm, file["commits"])
    assert gm.campaign_id not in json.dumps(again)
    assert but_for_bids(game(copy)) == but_for_bids(game(gm))
    assert copy.get("game") == gm.get("game")
    assert game(imported(own.client, again)) == game(copy)
    RandomPlayer(copy).finish()


def test_a_fork_never_shares_a_future_roll_with_its_parent(own, gm):
    def secrets(client):
        seeds = facts(stored(own, client), "SEEDS_STORED")
        return {secret for _, fact in seeds for secret in fact["secrets"].values()}

    fork = forked(gm, atVersion=gm.get()["version"] // 2)
    RandomPlayer(fork, never=["remove_member"]).play(30)

    assert secrets(fork) and secrets(fork).isdisjoint(secrets(gm))
    assert verify(download(fork))[0] == 0


def test_no_export_holds_a_secret(own, gm):
    whole, text = stored(own, gm), download(gm).decode()

    live = facts(whole, "SEEDS_STORED")[-1][1]
    hashes = [fact["digest"] for _, fact in facts(whole, "CREDENTIAL_STORED")]
    assert [s for s in (live["phrase"], *live["secrets"].values(), *hashes) if s in text] == []
    assert not re.search(r'mki?_\w{16}_\w{40}|"number":\d+,"step"', text)


def test_honest_dice_verify_for_every_reader(gm):
    readers = [gm.acting_as(member["id"]) for member in gm.get()["members"][:4]]

    for file in (download(gm), *(download(reader, "log/download") for reader in readers)):
        code, said = verify(file)
        assert code == 0, said
