"""Reading what a folder here holds."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.state import State
from movekeeper.runtime.games import python_games

HERE = Path(__file__).parent
FIRST_RELEASE = HERE / "4842c6c"


def read(path):
    return gzip.decompress(path.read_bytes()).decode()


def connect(database_url):
    if database_url.startswith("sqlite"):
        return closing(sqlite3.connect(database_url.removeprefix("sqlite:///")))
    return psycopg.connect(database_url)


def restore(folder, database_url):
    """Fill an empty database. Gives the replies that each token got then, by path."""
    kind = "sqlite" if database_url.startswith("sqlite") else "postgres"
    dump = read(folder / f"{kind}.sql.gz")
    with connect(database_url) as connection:
        (connection.executescript if kind == "sqlite" else connection.execute)(dump)
    return json.loads(read(folder / f"{kind}.replies.json.gz"))


def replies_to(client, paths):
    return {path: client.request("GET", path) for path in paths}


def state_of(commits):
    """The state after a campaign's commits, which are given as JSON values."""
    python_games()
    return fold(State(id="kept"), map(Commit.model_validate, commits))


def waiting_plays(state):
    return [play for play in state.plays.values() if play.status is PlayStatus.WAITING]
