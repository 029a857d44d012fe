import json

import pytest

from movekeeper.testing import Server
from tests.kept.opening import HERE, read, replies_to, restore, state_of, waiting_plays
from tests.support.random_player import RandomPlayer

FOLDERS = sorted(dump.parent for dump in HERE.glob("*/postgres.sql.gz"))
EXPORTS = sorted(HERE.glob("*/*.export.json.gz"))


def as_far_as(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], value) for key, value in then.items()}
    if isinstance(now, list) and isinstance(then, list):
        return [as_far_as(*pair) for pair in zip(now, then, strict=True)]
    return now


def play_on(gm):
    assert gm.get()["prompts"]
    player = RandomPlayer(gm)
    player.finish()
    assert gm.get()["prompts"] == []
    player.play(20)


def test_there_is_something_kept():
    assert FOLDERS
    assert {"blightburg", "the-quick"} <= {path.name.split(".")[0] for path in EXPORTS}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_kept_database_opens_whole_and_plays_on(folder, database_url):
    kept_replies = restore(folder, database_url)

    with Server(database_url=database_url) as server:
        clients = [server.client.with_token(token) for token in kept_replies]
        for client, replies in zip(clients, kept_replies.values(), strict=True):
            assert as_far_as(replies_to(client, replies), replies) == replies
        for gm in [each for each in clients if each.me()["member"]["role"] == "GM"]:
            play_on(gm)


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_kept_export_imports_whole_and_plays_on(export, _on_sqlite):
    file = json.loads(read(export))

    imported = _on_sqlite.client.request("POST", "/v1/campaigns/import", file)

    assert imported["campaign"]["version"] == len(file["commits"]) + 1
    waiting = waiting_plays(state_of(file["commits"]))
    assert [play["move"] for play in imported["campaign"]["plays"]] == [p.move for p in waiting]
    play_on(_on_sqlite.client.with_token(imported["token"]))
