"""What it costs that a game is a file, and that the file is long."""

import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.figures import Figure, in_ms
from benchmarks.growth import by_turns, cold_reads
from benchmarks.load import (
    Game,
    check_stored,
    flat_out,
    processor_seconds,
)
from tests.support.long_files import long_file
from tests.support.processes import Instance

GAMES, MOVES_A_GAME, ROUNDS = 32, 10, 11
# With this, 2,000 moves come to just under 4 MiB.
PADDING = 1472
# Like Deceive, it rolls a stat and then says a sentence or owes the GM a move.
BLUFF = """  Bluff:
    trigger: You tell a lie.
    roll: Wits
    outcomes:
      Full: Nobody doubts a word that {roller} says.
      Partial: Those who know better begin to wonder about {roller}.
      Miss: {effect: gm-move}
"""
# None of them asks anything, whatever the dice show, and nor does Deceive.
FILE_MOVES = {
    "A file's bluff": {"game": "short", "move": "bluff"},
    "A file's strike": {"game": "short", "move": "strike"},
    "Dungeon World's Defend": {"game": "dungeon-world", "move": "defend"},
    "Forged in the Dark's fortune roll": {"game": "forged-in-the-dark", "move": "fortune-roll"},
}


@contextmanager
def installed(**files):
    with tempfile.TemporaryDirectory() as folder:
        for key, text in files.items():
            Path(folder, f"{key}.yaml").write_text(text, encoding="utf-8")
        yield folder


async def _rates(server, url, games):
    """Moves a second, and moves for each second of the server's processor time."""
    started = processor_seconds(server)
    rate, waits = await flat_out([each.move for each in games], MOVES_A_GAME)
    spent = processor_seconds(server) - started
    check_stored(url, games)
    return rate, len(waits) / spent


async def with_a_file(postgres, url):
    with installed(short=long_file(20) + BLUFF) as folder, Instance(url, games=folder) as server:
        sides = {
            name: [await Game.create(server.port, **game) for _ in range(GAMES)]
            for name, game in ({"Deceive": {}} | FILE_MOVES).items()
        }
        rounds = []
        for number in range(ROUNDS + 1):
            order = list(sides)[:: (-1) ** number]
            rounds.append({name: await _rates(server, url, sides[name]) for name in order})
    for name in FILE_MOVES:
        # The first round only warms up.
        rate, by_processor = (
            statistics.median(each[name][at] / each["Deceive"][at] for each in rounds[1:])
            for at in (0, 1)
        )
        detail = f"{by_processor:.2f}x by the server's processor time"
        yield Figure(f"Moves a second, against Deceive: {name}", rate, "x", 0.8, 1, detail)


async def with_many_moves(postgres, url):
    files = installed(short=long_file(20), long=long_file(2000, PADDING))
    with files as folder, Instance(url, games=folder) as server:
        games = [
            await Game.create(server.port, game=key, move="strike")
            for key in ("long", "short") * 12
        ]
        await by_turns(games[0], games[1:2])
        many, few = await by_turns(games[0], games[1:2])
        for game in games[2:] * 5:
            await game.move()
        check_stored(url, games)
    # A read compiles nothing, so this instance needs no folder.
    reads = await cold_reads(url, games[:2], games[2:])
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
