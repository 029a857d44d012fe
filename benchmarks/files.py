"""What it costs that a game is a file, and that the file is long."""

import asyncio
import statistics
import tempfile
from contextlib import contextmanager
from operator import truediv
from pathlib import Path

from benchmarks.figures import Figure, in_ms
from benchmarks.growth import by_turns, cold_reads
from benchmarks.load import Connection, Game, check_stored, flat_out, request, timed
from tests.support.long_files import long_file
from tests.support.processes import Instance

GAMES, MOVES_A_GAME, ROUNDS = 32, 15, 15
# With this, 2,000 moves come to just under 4 MiB.
PADDING = 1472


@contextmanager
def installed(**files):
    with tempfile.TemporaryDirectory() as folder:
        for key, text in files.items():
            Path(folder, f"{key}.yaml").write_text(text, encoding="utf-8")
        yield folder


async def _rate(port, url, **game):
    games = [await Game.create(port, **game) for _ in range(GAMES)]
    rate, _ = await flat_out([each.move for each in games], MOVES_A_GAME)
    check_stored(url, games)
    for each in games:
        each.connection.close()
    return rate


async def with_a_file(postgres, url):
    sides = [{"game": "short", "move": "strike"}, {}]
    with installed(short=long_file(20)) as folder, Instance(url, games=folder) as server:
        rounds = []
        for number in range(ROUNDS + 1):
            way = (-1) ** number
            rounds.append([await _rate(server.port, url, **side) for side in sides[::way]][::way])
    # The first round only warms up.
    file, python = zip(*rounds[1:], strict=True)
    detail = f"{statistics.median(file):.0f} against {statistics.median(python):.0f} a second"
    ratio = statistics.median(map(truediv, file, python))
    yield Figure("A file game's moves a second, against Deceive's", ratio, "x", 0.8, 1, detail)


async def with_many_moves(postgres, url):
    with installed(short=long_file(20), long=long_file(2000, PADDING)) as folder:
        with Instance(url, games=folder) as server:
            games = [
                await Game.create(server.port, game=key, move="strike")
                for key in ("long", "short") * 9
            ]
            await by_turns(games[0], games[1:2])
            many, few = await by_turns(games[0], games[1:2])
            for game in games[2:] * 10:
                await game.move()
            check_stored(url, games)
        reads = []
        for _ in range(3):
            reads += await cold_reads(url, games[:2], games[2:], games=folder)
    yield Figure(
        "A move among 2,000, against among 20", many / few, "x", 1.2, 1.05, in_ms(many, few)
    )
    many, few = statistics.median(reads[::2]), statistics.median(reads[1::2])
    yield Figure(
        "A cold read with 2,000 moves, against with 20",
        many / few,
        "x",
        1.2,
        1.05,
        in_ms(many, few),
    )


async def _holding_up(other, what, action):
    """The slowest move of another table, which plays on for as long as the action takes."""
    task, waits = asyncio.create_task(timed(action)), []
    while not task.done():
        waits.append(await timed(other.move))
        await asyncio.sleep(0.005)
    usual = statistics.median(waits) * 1000
    detail = f"{len(waits)} moves in {task.result():.2f} s, with a median of {usual:.1f} ms"
    return Figure(
        f"Another table's slowest move, {what}", max(waits) * 1000, " ms", 100, 50, detail
    )


async def _bystander(port):
    other = await Game.create(port)
    for _ in range(50):
        await other.move()
    return other


async def while_loading(postgres, url):
    with Instance(url) as server:
        other = await _bystander(server.port)
        game = await Game.create(
            server.port, move="strike", game="homebrew", homebrew=long_file(20)
        )
        # By the fourth, the instance has to let go of the first.
        for number in range(4):
            file = long_file(2000, PADDING).replace("name: Long", f"name: Long {number}")
            head, body = request("PUT", f"{game.path}/homebrew", game.token, {"file": file})
            sent = head + b"Idempotency-Key: %d\r\n" % number, body
            yield await _holding_up(
                other, f"during upload {number + 1}", lambda sent=sent: game.connection.send(*sent)
            )
    with Instance(url) as server:
        other, game.connection = await _bystander(server.port), await Connection.open(server.port)
        yield await _holding_up(other, "while a new instance compiles it", game.move)
        for what, path in [
            ("its catalogue is made", "game"),
            ("its catalogue is read again", "game"),
            ("a character's 2,000 moves are listed", f"characters/{game.character}/moves"),
        ]:
            read = request("GET", f"{game.path}/{path}", game.token)
            yield await _holding_up(
                other, f"while {what}", lambda read=read: game.connection.send(*read)
            )
