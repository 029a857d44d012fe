"""`python -m benchmarks.plumbing [moves] [subscribers]`: what our own GraphQL parts are worth.

A server without one of them takes turns with a server that has them all. Each figure is the
median of some rounds, by the server's processor time. It needs Linux.
"""

import asyncio
import inspect
import json
import runpy
import statistics
import sys
from contextlib import AsyncExitStack, ExitStack

import uvloop
from graphql import execute
from websockets.asyncio.client import connect

from benchmarks.load import Connection, Game, flat_out
from benchmarks.release import processor_seconds
from movekeeper.api.graphql import asking, subscription
from tests.support.graphql import document
from tests.support.postgres import Postgres, scratch_database
from tests.support.processes import Instance

ROUNDS, SUBSCRIBERS, STREAMS_A_MEMBER = 8, 1000, 50


class _ByGraphqlCore(asking.Plan):
    def __init__(self, schema, parsed, *more):
        super().__init__(schema, parsed, *more)
        self._parsed = schema, parsed

    async def run(self, variables, context, event=None):
        given = {name: each.value for name, each in variables.sources.items()}
        result = execute(*self._parsed, event, context, given, is_awaitable=inspect.iscoroutine)
        return await result if inspect.isawaitable(result) else result


def _serve_without(part):
    if part == "executor":
        asking.Plan = _ByGraphqlCore
    if part == "sharing":
        subscription.LiveContext.share = lambda *_: None
    runpy.run_module("movekeeper", run_name="__main__")


def _server(url, without):
    return Instance(url, command=[sys.executable, "-m", "benchmarks.plumbing", "without", without])


async def _spent(server, work):
    began = processor_seconds(server)
    await work
    return processor_seconds(server) - began


def _told(figures):
    low, middle, high = statistics.quantiles(figures[1:])
    return f"{middle:.2f}x (quartiles {low:.2f}x and {high:.2f}x)"


async def moves(url):
    with _server(url, "nothing") as ours, _server(url, "executor") as theirs:
        games = {s: [await Game.create(s.port) for _ in range(32)] for s in (ours, theirs)}
        ratios = {ours: [], theirs: []}
        for number in range(ROUNDS + 1):
            for server, tables in games.items():
                spent = {
                    how: await _spent(server, flat_out([getattr(g, how) for g in tables], 10))
                    for how in ("move", "move_by_graphql")[:: (-1) ** number]
                }
                ratios[server].append(spent["move"] / spent["move_by_graphql"])
    print(f"GraphQL moves against REST's, with our executor: {_told(ratios[ours])}")
    print(f"The same with graphql-core's: {_told(ratios[theirs])}", flush=True)


async def _subscribe(stack, server, game, token):
    address = f"ws://127.0.0.1:{server.port}/graphql"
    options = {"proxy": None, "compression": None, "ping_interval": None, "close_timeout": 0}
    socket = await stack.enter_async_context(
        connect(address, subprotocols=["graphql-transport-ws"], **options)
    )
    asked = {"query": document("Subscription", "commits"), "variables": {"after": game.version}}
    for message in (
        {"type": "connection_init", "payload": {"Authorization": f"Bearer {token}"}},
        {"type": "subscribe", "id": "1", "payload": asked},
    ):
        await socket.send(json.dumps(message))
    await socket.recv()
    return socket


async def _audience(stack, writer, reader, tables):
    """Gives a function that makes a move at each table, and waits until all have heard of it."""
    games, sockets = [await Game.create(writer.port) for _ in range(tables)], []
    for game in games:
        tokens = [game.token] * 5
        while len(tokens) < SUBSCRIBERS // tables:
            body = {"name": "Watcher", "role": "SPECTATOR"}
            added = await game.connection.call("POST", f"{game.path}/members", game.token, body)
            tokens += [added["token"]] * STREAMS_A_MEMBER
            game.version += 1
        for token in tokens[: SUBSCRIBERS // tables]:
            sockets.append(await _subscribe(stack, reader, game, token))

    async def reach():
        connection = await Connection.open(writer.port)
        for game in games:
            await game.move(connection)
        connection.close()
        for socket in sockets:
            assert '"type":"next"' in await socket.recv()

    return reach


async def subscribers(url):
    for tables in (SUBSCRIBERS // 5, 1):
        with ExitStack() as servers:
            writer = Instance(url).start()
            readers = {part: _server(url, part).start() for part in ("nothing", "sharing")}
            for server in (writer, *readers.values()):
                servers.enter_context(server)
            async with AsyncExitStack() as stack:
                reach = {p: await _audience(stack, writer, s, tables) for p, s in readers.items()}
                ratios = []
                for _ in range(ROUNDS + 1):
                    spent = {p: await _spent(s, reach[p]()) for p, s in readers.items()}
                    ratios.append(spent["sharing"] / spent["nothing"])
                    await asyncio.sleep(0.1)
        where = f"{SUBSCRIBERS} subscribers, {SUBSCRIBERS // tables} to a table"
        print(f"Time to reach {where}, with no results shared: {_told(ratios)}", flush=True)


async def main(names):
    with Postgres() as postgres:
        for measure in (moves, subscribers):
            if measure.__name__ in names or not names:
                with scratch_database(postgres.url) as url:
                    await measure(url)


if __name__ == "__main__":
    if sys.argv[1:2] == ["without"]:
        _, without = sys.argv.pop(1), sys.argv.pop(1)
        _serve_without(without)
    else:
        uvloop.run(main(sys.argv[1:]))
