"""What a campaign's age does to a move, a read and a recap, and how long it takes to copy.

The one long campaign is made by the import that is measured. MOVEKEEPER_BENCH_COMMITS shortens it.
"""

import asyncio
import os
import statistics
import tempfile
from pathlib import Path

import httpx

from benchmarks.figures import Figure, in_ms
from benchmarks.growth import by_turns, cold_reads
from benchmarks.holding_up import bystander, holding_up
from benchmarks.load import Connection, Game, check_stored, request, timed
from benchmarks.long_campaign import played_session, write_export
from benchmarks.subscribers import megabytes
from tests.support.processes import Instance

COMMITS = int(os.environ.get("MOVEKEEPER_BENCH_COMMITS", 100_000))
PATIENCE = 3600
# Seldom enough that the other table takes little from the copying.
BETWEEN_MOVES = 0.05


def _import(server, file):
    with file.open("rb") as body:
        reply = httpx.post(f"{server.url}/v1/campaigns/import", content=body, timeout=PATIENCE)
    assert reply.status_code == 201, reply.text
    made = reply.json()
    campaign = made["campaign"]
    return Game().seated(made, campaign["version"], campaign["characters"][0]["id"])


def _export(server, game):
    url, headers = f"{server.url}{game.path}/export", {"Authorization": f"Bearer {game.token}"}
    with httpx.stream("GET", url, headers=headers, timeout=PATIENCE) as reply:
        lines = sum(chunk.count(b"\n") for chunk in reply.raise_for_status().iter_raw())
    assert lines == game.version + 2


async def _copying(server, file):
    """The imported campaign, and the figures."""
    other, seconds, figures, old = await bystander(server.port), [], [], None

    async def import_():
        nonlocal old
        old = await asyncio.to_thread(_import, server, file)

    async def export():
        await asyncio.to_thread(_export, server, old)

    for what, action in (("during an import", import_), ("during an export", export)):

        async def noting(action=action):
            seconds.append(await timed(action))

        figures.append(await holding_up(server, other, what, noting, BETWEEN_MOVES))
    detail = (
        f"{seconds[0]:.1f} s against {seconds[1]:.1f} s, for {file.stat().st_size / 2**20:.0f} "
        f"MiB; the server's memory peaks at {megabytes(server.process, 'VmHWM'):.0f} MB"
    )
    name = f"Import against export, {COMMITS:,} commits"
    return old, [Figure(name, seconds[0] / seconds[1], "x", 2, 1.2, detail), *figures]


async def _looking_back(port, what, route, games):
    """Each campaign's last whole game session, in which the same was played."""
    connection, reads = await Connection.open(port), []
    for game in games:
        last = (await connection.call("GET", game.path, game.token))["session"] - 1
        reads.append(request("GET", f"{game.path}/{route}?session={last}", game.token))
    rounds = [
        [await timed(lambda read=read: connection.send(*read)) for read in reads] for _ in range(21)
    ]
    old, young = map(statistics.median, zip(*rounds, strict=True))
    name = f"One game session's {what} at {COMMITS:,} commits, against at 1,000"
    return Figure(name, old / young, "x", 1.5, 1.1, in_ms(old, young))


async def _at_100(port):
    game = await Game.create(port)
    while game.version < 100:
        await game.move()
    return game


async def with_age(postgres, url):
    with Instance(url) as server, tempfile.TemporaryDirectory() as folder:
        session, file = played_session(server.client), Path(folder, "export.json")
        write_export(session, 1000, file)
        middling = _import(server, file)
        write_export(session, COMMITS, file)
        # Or the kernel would write it out later, and Postgres's commits would wait for the disk.
        os.sync()
        old, figures = await _copying(server, file)
        for figure in figures:
            yield figure
        for what, route in (("recap", "recap"), ("dice statistics", "dice-statistics")):
            yield await _looking_back(server.port, what, route, [old, middling])

        # A cold read is at a version that has a snapshot.
        old.connection = await Connection.open(server.port)
        while old.version % 100:
            await old.move()
        young = [await _at_100(server.port) for _ in range(10)]
        reads = [await cold_reads(url, young[1:], [old, young[0]]) for _ in range(7)]
        for game in (old, *young):
            game.connection = await Connection.open(server.port)
        old_move, young_move = await by_turns(old, young)
        check_stored(url, [old, *young])
    old_read, young_read = map(statistics.median, zip(*reads, strict=True))
    ages = f"at {COMMITS:,} commits, against at 100"
    yield Figure(
        f"A move {ages}", old_move / young_move, "x", 1.3, 1.05, in_ms(old_move, young_move)
    )
    yield Figure(
        f"A cold read {ages}", old_read / young_read, "x", 3, 1.5, in_ms(old_read, young_read)
    )
