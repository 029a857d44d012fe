"""The most that Movekeeper's server and store could do: a move with no caller.

With no rules, Starlette on Uvicorn reads the request, stores a row of a move's size through the
same appender, and sends a reply of a move's size. With the rules alone, it plays Deceive and sends
the true reply, but has no token, idempotency key, limit, queue, deadline, snapshot or metric.
"""

import gc
import os
import secrets
import sys
from datetime import UTC, datetime

import uvicorn
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from benchmarks import load
from movekeeper.api.connections import uvicorn_options
from movekeeper.commands.decide import decide
from movekeeper.commands.moves import make_move
from movekeeper.engine.commits import Commit, Entry
from movekeeper.engine.events.plays import Narrated
from movekeeper.engine.ledger import Occasion
from movekeeper.engine.viewer import Viewer
from movekeeper.games.blightburg import GAME
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.store.appender import Appender, NewRow
from movekeeper.store.database import Database
from movekeeper.store.schema import migrate
from movekeeper.views.results import see_result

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


async def with_rules_alone(port, whole_server):
    """A campaign that the whole server has made, and that this one goes on with."""
    game = await load.Game.create(whole_server)
    game.connection.close()
    game.connection = await load.Connection.open(port)
    await game.connection.send(*load.request("PUT", game.path))
    return game


def _rules_alone(database, appender):
    campaigns, tables, deceive = Campaigns(database, 1000), {}, GAME.moves["deceive"]

    async def sit_down(request):
        state = await campaigns.current(request.path_params["campaign"])
        (gm,) = state.members.values()
        tables[state.id] = state, Viewer(gm.id, gm.role)
        return Response()

    async def move(request):
        state, viewer = tables[request.path_params["campaign"]]
        asked = deceive.input.model_validate_json(await request.body())
        occasion = Occasion(datetime.now(UTC), secrets.token_hex(8), secrets.token_hex)
        done = decide(state, GAME, viewer, occasion, lambda table: make_move(table, deceive, asked))
        assert await appender.append(NewRow(state.id, state.tag, done.commit, "", body=done.stored))
        tables[state.id] = done.after, viewer
        return Response(to_json(see_result(done, viewer)))

    return [
        Route("/v1/campaigns/{campaign}/moves/deceive", move, methods=["POST"]),
        Route("/v1/campaigns/{campaign}", sit_down, methods=["PUT"]),
    ]


def application(url):
    appender, heads = Appender(database := Database(url)), {}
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

    no_rules = Route("/{campaign}", move, methods=["POST"])
    return Starlette(routes=[no_rules, *_rules_alone(database, appender)])


if __name__ == "__main__":
    migrate(url := os.environ["MOVEKEEPER_DATABASE_URL"])
    gc.set_threshold(50_000)
    uvicorn.run(application(url), port=int(sys.argv[-1]), **uvicorn_options(url))
