import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from movekeeper.testing import Server
from tests.support.random_player import RandomPlayer

HERE = Path(__file__).parent
FOLDERS = sorted(dump.parent for dump in HERE.glob("*/postgres.sql.gz"))
EXPORTS = sorted(HERE.glob("*/*.export.json.gz"))


def read(path):
    return gzip.decompress(path.read_bytes()).decode()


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
    kind = "sqlite" if database_url.startswith("sqlite") else "postgres"
    dump = read(folder / f"{kind}.sql.gz")
    if kind == "sqlite":
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        with psycopg.connect(database_url) as connection:
            connection.execute(dump)

    with Server(database_url=database_url) as server:
        for token, replies in json.loads(read(folder / f"{kind}.replies.json.gz")).items():
            gm = server.client.with_token(token)
            assert as_far_as({path: gm.get(path) for path in replies}, replies) == replies
            play_on(gm)


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_kept_export_imports_whole_and_plays_on(export, _on_sqlite):
    file = json.loads(read(export))

    imported = _on_sqlite.client.request("POST", "/v1/campaigns/import", file)

    assert imported["campaign"]["version"] == len(file["commits"]) + 1
    play_on(_on_sqlite.client.with_token(imported["token"]))
