"""How soon subscribers hear of a commit, and an instance's memory."""

import asyncio
import re
import statistics
import time
from pathlib import Path

from benchmarks.figures import Figure
from benchmarks.load import (
    Connection,
    Game,
    check_stored,
    paced,
    percentile,
    request,
)
from tests.support.processes import Instance

SUBSCRIBERS, CAMPAIGNS = 1000, 10_000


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
