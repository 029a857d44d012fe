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

from movekeeper.engine.model import Tagged, kinds_of
from movekeeper.engine.steps import Question, Rolling
from movekeeper.testing import Server, WebhookCatcher
from tests.kept.opening import replies_to
from tests.kept.scenes import campaigns
from tests.support.postgres import Postgres

LOG = "log?limit=500"


def stored_types():
    """Each family's tags, as the server has them."""
    families = Tagged.__subclasses__()
    found = {each.__name__: kinds_of(each) for each in (*families, Question, Rolling)}
    return {name: [k.model_fields["type"].default for k in kinds] for name, kinds in found.items()}


def write(path, text):
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def keep(folder, name, url):
    replies = {}
    with Server(database_url=url) as server:
        for campaign, gm, player in campaigns(server.client, url):
            with WebhookCatcher() as catcher:
                webhook = gm.post("webhooks", url=catcher.url)["webhook"]
                gm.patch(f"webhooks/{webhook['id']}", enabled=False)
            replies[gm.token] = replies_to(gm, ("", LOG, "webhooks"))
            replies[player.token] = replies_to(player, ("", LOG))
            if name == "postgres":
                write(folder / f"{campaign}.export.json.gz", json.dumps(gm.get("export")))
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
    write(folder / "types.json.gz", json.dumps(stored_types()))
