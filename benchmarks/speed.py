"""`python -m benchmarks.speed [MEASURE...]`: real servers on one Postgres, every commit durable.

Each figure is a ratio within this run, but for the last two. It exits 1 if one misses its mark.
"""

import asyncio
import re
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import psycopg
import uvloop

from benchmarks import boardgame_io, chart
from benchmarks.load import Connection, Game, flat_out, paced, percentile, request, timed
from tests.support.postgres import Postgres, scratch_database
from tests.support.processes import Instance

GAMES, MOVES_A_GAME, ROUNDS = 32, 100, 3
LONG_CAMPAIGN, SUBSCRIBERS, CAMPAIGNS = 100_000, 1000, 10_000


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    must: float
    aim: float
    detail: str

    @property
    def passes(self):
        return self.value >= self.must if self.aim > self.must else self.value <= self.must


def check_stored(url, games):
    with psycopg.connect(url) as connection:
        stored = dict(connection.execute("SELECT campaign_id, count(*) FROM commits GROUP BY 1"))
    assert all(stored[game.id] == game.version for game in games)


def bare_inserts(postgres, url):
    """The limit: single durable inserts of a row the size of a move's, on as many connections."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE TABLE bare (id bigserial PRIMARY KEY, body text)")
    with tempfile.NamedTemporaryFile("w") as script:
        print("INSERT INTO bare (body) VALUES (repeat('x', 1900));", file=script, flush=True)
        command = [postgres.binaries / "pgbench", "-n", "-T5", f"-c{GAMES}", "-f", script.name, url]
        return float(re.search(r"tps = ([\d.]+)", subprocess.check_output(command, text=True))[1])


async def against_the_peer(postgres, url):
    async def ours(port, how, run):
        games = [await Game.create(port) for _ in range(GAMES)]
        measured = await run([getattr(game, how) for game in games])
        check_stored(url, games)
        return measured

    async def theirs(port, peer_url):
        matches = [await boardgame_io.Match.create(port) for _ in range(GAMES)]
        measured = await flat_out([match.move for match in matches], MOVES_A_GAME)
        boardgame_io.check_stored(peer_url, matches)
        await asyncio.gather(*(match.close() for match in matches))
        return measured

    def at_top_speed(moves):
        return flat_out(moves, MOVES_A_GAME)

    with (
        Instance(url) as server,
        scratch_database(postgres.url) as peer_url,
        boardgame_io.running(peer_url) as peer_port,
    ):
        rounds = [
            (
                await theirs(peer_port, peer_url),
                await ours(server.port, "move", at_top_speed),
                await ours(server.port, "move_by_graphql", at_top_speed),
            )
            for _ in range(1 + ROUNDS)
        ][1:]
        peer, rest, graphql = (
            statistics.median(r for r, _ in each) for each in zip(*rounds, strict=True)
        )
        their_p99 = statistics.median(percentile(each[0][1], 99) for each in rounds)
        waits = await ours(server.port, "move", lambda moves: paced(moves, MOVES_A_GAME, peer))
        our_p99, limit = percentile(waits, 99), bare_inserts(postgres, peer_url)
    chart.write(
        {
            "boardgame.io": peer,
            "Movekeeper, GraphQL": graphql,
            "Movekeeper, REST": rest,
            "pgbench, bare inserts": limit,
        }
    )
    yield Figure(
        "REST moves a second, against the peer",
        rest / peer,
        "x",
        5,
        15,
        f"{rest:,.0f} against {peer:,.0f}; pgbench {limit:,.0f}",
    )
    yield Figure(
        "GraphQL moves a second, against the peer",
        graphql / peer,
        "x",
        2.5,
        5,
        f"{graphql:,.0f} against {peer:,.0f}",
    )
    yield Figure(
        "p99 of a move at the peer's top rate, against the peer's",
        our_p99 / their_p99,
        "x",
        1 / 3,
        0.1,
        in_ms(our_p99, their_p99),
    )


def in_ms(one, other):
    return f"{one * 1000:.2f} ms against {other * 1000:.2f} ms"


async def by_turns(one, others):
    """The mean time of a move in one game and in some others, taking turns so that noise is
    shared. It is the mean, and 300 moves, so that snapshots are paid for."""
    pairs = [(await timed(one.move), await timed(others[n % len(others)].move)) for n in range(300)]
    return map(statistics.mean, zip(*pairs, strict=True))


async def grown(port, version):
    game = await Game.create(port)
    while game.version < version:
        await game.move()
    return game


async def cold_reads(url, spare, games):
    """A new process's first read of each game, once it has read another to warm its code."""
    with Instance(url) as server:
        connection = await Connection.open(server.port)
        reads = [request("GET", game.path, game.token) for game in (*spare, *games)]
        times = [await timed(lambda read=read: connection.send(*read)) for read in reads]
    return times[len(spare) :]


async def with_age(postgres, url):
    with Instance(url) as server:
        old = await grown(server.port, LONG_CAMPAIGN)
        young = [await grown(server.port, 100) for _ in range(10)]
        reads = [await cold_reads(url, young[1:], [old, young[0]]) for _ in range(7)]
        for game in (old, *young):
            game.connection = await Connection.open(server.port)
        old_move, young_move = await by_turns(old, young)
        check_stored(url, [old, *young])
    old_read, young_read = map(statistics.median, zip(*reads, strict=True))
    yield Figure(
        "A move at 100,000 commits, against at 100",
        old_move / young_move,
        "x",
        1.3,
        1.05,
        in_ms(old_move, young_move),
    )
    yield Figure(
        "A cold read at 100,000 commits, against at 100",
        old_read / young_read,
        "x",
        3,
        1.5,
        in_ms(old_read, young_read),
    )


async def with_characters(postgres, url):
    with Instance(url) as server:
        games = [await Game.create(server.port, characters) for characters in (500, 5)]
        await by_turns(games[0], games[1:])
        many, few = await by_turns(games[0], games[1:])
        check_stored(url, games)
    yield Figure(
        "A move with 500 characters, against with 5", many / few, "x", 2, 1.2, in_ms(many, few)
    )


async def follow(port, game, sent, delays):
    """Open a stream, and give a task that notes how long after its request each commit comes."""
    connection = await Connection.open(port)
    head, _ = request("GET", f"{game.path}/stream?after={game.version}", game.token)
    connection.writer.write(head + b"\r\n")
    assert (await connection.reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")

    async def read():
        try:
            async for line in connection.reader:
                if line.startswith(b"id: "):
                    delays.append(time.perf_counter() - sent[game.id, int(line[4:])])
        finally:
            connection.close()

    return asyncio.create_task(read())


def resident_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6


async def with_subscribers(postgres, url):
    """Tables of five subscribers on one instance, and 100 moves a second through another."""
    sent, delays, each = {}, [], 10

    def stamped(game):
        async def move():
            sent[game.id, game.version + 1] = time.perf_counter()
            await game.move()

        return move

    with Instance(url) as writer, Instance(url) as reader:
        games = [await Game.create(writer.port) for _ in range(SUBSCRIBERS // 5)]
        streams = [await follow(reader.port, game, sent, delays) for game in games * 5]
        for game in games:
            game.connection = await Connection.open(writer.port)
        await paced([stamped(game) for game in games], each, 100)
        await asyncio.sleep(2)
        assert len(delays) == SUBSCRIBERS * each
        check_stored(url, games)

        async def fill(connection):
            for _ in range(CAMPAIGNS // 20):
                await (await Game.create(None, 5, connection)).move()

        await asyncio.gather(*[fill(await Connection.open(reader.port)) for _ in range(20)])
        assert not any(stream.done() for stream in streams)
        resident = resident_megabytes(reader.process)
        for stream in streams:
            stream.cancel()
    yield Figure(
        "Commit to subscriber on another instance, p99, with 1,000 open",
        percentile(delays, 99) * 1000,
        " ms",
        100,
        25,
        f"median {statistics.median(delays) * 1000:.1f} ms, from the move's request",
    )
    yield Figure(
        "Memory after 10,000 campaigns, with 1,000 subscribers",
        resident,
        " MB",
        400,
        200,
        "resident; five characters and a move in each",
    )


MEASURES = {
    "peer": against_the_peer,
    "age": with_age,
    "characters": with_characters,
    "subscribers": with_subscribers,
}


async def main(names):
    passed = True
    print("| Measure | Result | Must | Aim | From |\n|---|---|---|---|---|")
    with Postgres() as postgres:
        for name in names or MEASURES:
            with scratch_database(postgres.url) as url:
                async for f in MEASURES[name](postgres, url):
                    marks = " | ".join(f"{each:.3g}{f.unit}" for each in (f.value, f.must, f.aim))
                    print(f"| {f.name} | {marks} | {f.detail} |", flush=True)
                    passed &= f.passes
    return passed


if __name__ == "__main__":
    sys.exit(not uvloop.run(main(sys.argv[1:])))
