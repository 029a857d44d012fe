"""Moves a second and their p99, beside boardgame.io and three upper limits."""

import asyncio
import re
import statistics
import subprocess
import tempfile
from functools import partial

import psycopg

from benchmarks import boardgame_io, chart, floor
from benchmarks.figures import Figure, in_ms
from benchmarks.load import (
    Game,
    check_stored,
    flat_out,
    paced,
    percentile,
)
from tests.support.postgres import scratch_database
from tests.support.processes import Instance

GAMES, MOVES_A_GAME, ROUNDS = 32, 100, 5
PEER, FLOOR, RULES = "boardgame.io", "REST, no rules", "REST, rules alone"
GRAPHQL, REST, MINIMAL = "Movekeeper, GraphQL", "Movekeeper, REST", "Movekeeper, minimal"


def bare_inserts(postgres, url):
    """The limit: single durable inserts of a row the size of a move's, on as many connections."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE TABLE bare (id bigserial PRIMARY KEY, body text)")
    with tempfile.NamedTemporaryFile("w") as script:
        print("INSERT INTO bare (body) VALUES (repeat('x', 1900));", file=script, flush=True)
        command = [postgres.binaries / "pgbench", "-n", "-T5", f"-c{GAMES}", "-f", script.name, url]
        return float(re.search(r"tps = ([\d.]+)", subprocess.check_output(command, text=True))[1])


async def _ours(url, create, how="move", rate=None):
    games = [await create() for _ in range(GAMES)]
    moves = [getattr(game, how) for game in games]
    measured = await (paced(moves, MOVES_A_GAME, rate) if rate else flat_out(moves, MOVES_A_GAME))
    check_stored(url, games)
    for game in games:
        game.connection.close()
    return measured


async def _theirs(url, port):
    matches = [await boardgame_io.Match.create(port) for _ in range(GAMES)]
    measured = await flat_out([match.move for match in matches], MOVES_A_GAME)
    boardgame_io.check_stored(url, matches)
    await asyncio.gather(*(match.close() for match in matches))
    return measured


async def against_the_peer(postgres, url):
    async def one_round():
        """Each side's rate, and the p99 of the peer and of REST at the peer's rate."""
        game, bare_game = partial(Game.create, server.port), partial(floor.Game.create, bare.port)
        peer, their_waits = await _theirs(peer_url, peer_port)
        rates = {
            PEER: peer,
            GRAPHQL: (await _ours(url, game, "move_by_graphql"))[0],
            REST: (await _ours(url, game))[0],
            MINIMAL: (await _ours(url, game, "move_for_its_outcome"))[0],
            RULES: (await _ours(url, partial(floor.with_rules_alone, bare.port, server.port)))[0],
            FLOOR: (await _ours(url, bare_game))[0],
        }
        our_waits = await _ours(url, game, rate=peer)
        return rates, percentile(our_waits, 99), percentile(their_waits, 99)

    with (
        Instance(url) as server,
        Instance(url, command=floor.COMMAND) as bare,
        scratch_database(postgres.url) as peer_url,
        boardgame_io.running(peer_url) as peer_port,
    ):
        await one_round()
        rounds, ours, theirs = zip(*[await one_round() for _ in range(ROUNDS)], strict=True)
        limit = bare_inserts(postgres, peer_url)
    rates = {side: statistics.median(each[side] for each in rounds) for side in rounds[0]}
    chart.write(rates | {"pgbench, bare inserts": limit})

    def against(side):
        least, *_, most = sorted(each[side] / each[PEER] for each in rounds)
        return f"{rates[side]:,.0f} against {rates[PEER]:,.0f} ({least:.1f}x to {most:.1f}x)"

    our_p99, their_p99 = statistics.median(ours), statistics.median(theirs)
    yield Figure(
        "REST moves a second, against the peer",
        rates[REST] / rates[PEER],
        "x",
        3.5,
        5,
        f"{against(REST)}; with the rules alone {against(RULES)}; "
        f"with no rules {against(FLOOR)}; pgbench {limit:,.0f}",
    )
    yield Figure(
        "The same with `Prefer: return=minimal`",
        rates[MINIMAL] / rates[PEER],
        "x",
        3.5,
        5,
        f"{against(MINIMAL)}; {rates[MINIMAL] / rates[REST]:.2f}x of REST with whole replies",
    )
    yield Figure(
        "GraphQL moves a second, against REST's",
        rates[GRAPHQL] / rates[REST],
        "x",
        0.8,
        1,
        f"{rates[GRAPHQL] / rates[PEER]:.2f}x of the peer, where the aim is 5x: {against(GRAPHQL)}",
    )
    yield Figure(
        "p99 of a move at the peer's top rate, against the peer's",
        our_p99 / their_p99,
        "x",
        1 / 3,
        0.1,
        in_ms(our_p99, their_p99),
    )
