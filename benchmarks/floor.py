"""The most that Movekeeper's server and store could do: a move with no caller and no rules.

Starlette on Uvicorn reads the request, stores a row of a move's size through the same appender,
and sends a reply of a move's size.
"""

import os
import secrets
import sys
from datetime import UTC, datetime

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from benchmarks import load
from movekeeper.engine.commits import Commit, Entry
from movekeeper.engine.events.plays import Narrated
from movekeeper.store.appender import Appender, NewRow
from movekeeper.store.database import Database
from movekeeper.store.schema import migrate

COMMAND = [sys.executable, "-m", __spec__.name]
_REPLY = b"x" * 2500


class Game(load.Game):
    @classmethod
    async def create(cls, port):
        self = cls()
        self.connection = await load.Connection.open(port)
        self.id, self.version = secrets.token_hex(8), 0
        self._rest = load.request("POST", f"/{self.id}", "token", {"characterId": self.id})
        return self


def application(url):
    appender, heads = Appender(Database(url)), {}
    told = Entry(fact=Narrated(character_id="somebody", narration="x" * 1600))
    blank = Commit(
        version=0, tag="0", at=datetime.now(UTC), session=1, member_id=None, entries=(told,)
    )

    async def move(request):
        await request.json()
        campaign, key = request.path_params["campaign"], request.headers["idempotency-key"]
        version, parent = heads.get(campaign, (0, None))
        commit = blank.but(version=version + 1, tag=secrets.token_hex(8))
        assert await appender.append(NewRow(campaign, parent, commit, "caller", key, key))
        heads[campaign] = commit.version, commit.tag
        return Response(_REPLY)

    return Starlette(routes=[Route("/{campaign}", move, methods=["POST"])])


if __name__ == "__main__":
    migrate(url := os.environ["MOVEKEEPER_DATABASE_URL"])
    uvicorn.run(application(url), port=int(sys.argv[-1]), access_log=False)
