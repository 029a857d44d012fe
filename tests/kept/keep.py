"""Plays some campaigns, and keeps them as a dump of each database and as exports."""

import gzip
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from movekeeper.testing import Server, Table, WebhookCatcher
from tests.support.docs import ROOT
from tests.support.postgres import Postgres
from tests.support.random_player import RandomPlayer


def with_a_sealed_bid(table):
    ann, bo = (table.add_player(name, grit=5) for name in ("Kept Ann", "Kept Bo"))
    (oppose,) = table.gm.move("deceive", ann, targetId=bo)["prompts"]
    table.gm.answer(table.gm.answer(oppose, "will")["prompts"][0], number=3)


def with_a_price_to_pick(table):
    table.gm.move("try", table.add_player("Kept Ilse"))


def with_a_requested_roll(table):
    move = next(move for move in table.gm.get("game")["moves"] if move["outcomes"])
    table.gm.move(f"{move['key']}/request", table.add_player("Kept Cy"), **move["example"])


def play(server):
    """Each game's campaign: a random history, and then prompts that are left open."""
    ferry = (ROOT / "examples/night-ferry.yaml").read_text(encoding="utf-8")
    for game, options, leave_open in (
        ("blightburg", {}, with_a_sealed_bid),
        ("the-quick", {}, with_a_price_to_pick),
        ("homebrew", {"homebrew": ferry}, with_a_requested_roll),
    ):
        table = Table(server.client, game, seed="kept", **options)
        RandomPlayer(table.gm, seed=1, never=("pause",)).play(250)
        leave_open(table)
        with WebhookCatcher() as catcher:
            webhook = table.gm.post("webhooks", url=catcher.url)["webhook"]
            table.gm.patch(f"webhooks/{webhook['id']}", enabled=False)
        yield game, table.gm


def write(path, text):
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def keep(folder, name, url):
    replies = {}
    with Server(database_url=url) as server:
        for game, gm in play(server):
            replies[gm.token] = {path: gm.get(path) for path in ("", "log", "webhooks")}
            if name == "postgres":
                write(folder / f"{game}.export.json.gz", json.dumps(gm.get("export")))
    write(folder / f"{name}.replies.json.gz", json.dumps(replies))


if __name__ == "__main__":
    folder = Path(__file__).with_name(sys.argv[1])
    folder.mkdir()
    with Postgres() as postgres:
        keep(folder, "postgres", postgres.url)
        command = [postgres.binaries / "pg_dump", "--inserts", "--no-owner", postgres.url]
        dump = subprocess.check_output(command, text=True)
        # Without psql's own commands, any client can load it.
        write(folder / "postgres.sql.gz", re.sub(r"(?m)^\\\w*restrict .*$", "", dump))
    with tempfile.TemporaryDirectory() as scratch:
        keep(folder, "sqlite", f"sqlite:///{scratch}/kept")
        with closing(sqlite3.connect(f"{scratch}/kept")) as connection:
            write(folder / "sqlite.sql.gz", "\n".join(connection.iterdump()))
