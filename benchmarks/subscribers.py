"""How soon subscribers hear of a commit, and an instance's memory."""

import asyncio
import re
import socket
import statistics
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.figures import Figure, in_ms
from benchmarks.load import (
    Connection,
    Game,
    check_stored,
    paced,
    percentile,
    processor_seconds,
    request,
)
from tests.support.processes import Instance

SUBSCRIBERS, CAMPAIGNS = 1000, 10_000
# The fewest members who may have 1,000 streams between them.
SPECTATORS = 20
WARMING, MOVES = 5, 200
MESSAGE_BYTES = 3000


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


def megabytes(process, kind):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(rf"{kind}:\s+(\d+)", status)[1]) * 1024 / 1e6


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
        resident = megabytes(reader.process, "VmRSS")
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


class _Listener(asyncio.Protocol):
    """It only notes when an event comes, so that a thousand cost little beside the server."""

    def __init__(self, audience):
        self._audience = audience
        self.opened = asyncio.Event()

    def data_received(self, data):
        if b"\r\nid: " in data:
            self._audience.hears()
        elif data.startswith(b"HTTP/1.1 200"):
            self.opened.set()


class _Audience:
    """One campaign's subscribers: spectators, who each have as many streams as the others."""

    async def gather(self, writer, reader, size):
        self.game, self.size, self.delays = await Game.create(writer.port), size, []
        self.streams, game, tokens = [], self.game, []
        for _ in range(SPECTATORS):
            body = {"name": "Watcher", "role": "SPECTATOR"}
            added = await game.connection.call("POST", f"{game.path}/members", game.token, body)
            tokens.append(added["token"])
            game.version += 1
        for token in tokens * (size // SPECTATORS):
            stream, listener = await asyncio.get_running_loop().create_connection(
                lambda: _Listener(self), "127.0.0.1", reader.port
            )
            stream.write(request("GET", f"{game.path}/stream", token)[0] + b"\r\n")
            await asyncio.wait_for(listener.opened.wait(), 30)
            self.streams.append(stream)
        return self

    def hears(self):
        self.delays.append(time.perf_counter() - self._sent)
        if len(self.delays) % self.size == 0:
            self._all_heard.set()

    async def move(self):
        self._all_heard, self._sent = asyncio.Event(), time.perf_counter()
        await self.game.move()
        await asyncio.wait_for(self._all_heard.wait(), 30)


def _bare_sends(count):
    """The floor: the kernel's time to send so many sockets on loopback a commit's worth each."""
    with ExitStack() as stack:
        server = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        pairs, rounds, message = [], [], bytes(MESSAGE_BYTES)
        for _ in range(count):
            theirs = stack.enter_context(socket.create_connection(server.getsockname()))
            pairs.append((stack.enter_context(server.accept()[0]), theirs))
        for _ in range(21):
            began = time.perf_counter()
            for ours, _ in pairs:
                ours.sendall(message)
            rounds.append(time.perf_counter() - began)
            for _, theirs in pairs:
                theirs.recv(MESSAGE_BYTES, socket.MSG_WAITALL)
    return statistics.median(rounds)


async def at_one_table(postgres, url):
    """Two campaigns take turns to move through one instance. Their subscribers are on another."""
    with Instance(url).start() as writer, Instance(url) as reader:
        sides = [await _Audience().gather(writer, reader, size) for size in (SUBSCRIBERS, 100)]
        for side in sides:
            side.game.connection = await Connection.open(writer.port)
        spent = dict.fromkeys(sides, 0)
        for side in sides * (WARMING + MOVES):
            began = processor_seconds(reader)
            await side.move()
            await asyncio.sleep(0.03)
            spent[side] += (processor_seconds(reader) - began) / (WARMING + MOVES)
        check_stored(url, [side.game for side in sides])
        for stream in (stream for side in sides for stream in side.streams):
            stream.close()
    many, few = (percentile(side.delays[WARMING * side.size :], 99) for side in sides)
    name = "p99 to 1,000 subscribers of one campaign on another instance, against 100"
    detail = f"{in_ms(many, few)}; their instance's processor time is {in_ms(*spent.values())}"
    extra = _bare_sends(SUBSCRIBERS - 100)
    detail += f"; bare sends to the extra sockets take {extra * 1000:.2f} ms"
    yield Figure(name, many / few, "x", 1.5, 1.2, detail)
