"""`python -m benchmarks.release PYTHON`: a move's cost here, against another installed release.

PYTHON is the interpreter of that release's environment, which must be the same build of Python.
It needs Linux.
"""

import statistics
import sys
from contextlib import ExitStack
from operator import truediv

import uvloop

from benchmarks.against_peer import GAMES
from benchmarks.load import Game, check_stored, flat_out, processor_seconds
from tests.support.postgres import Postgres, scratch_database
from tests.support.processes import Instance

MOVES_A_GAME, ROUNDS = 25, 20
WAYS = {"REST": "move", "GraphQL": "move_by_graphql"}


async def _round(server, url, how):
    """Moves a second, and moves for each second of the server's processor time."""
    games = [await Game.create(server.port) for _ in range(GAMES)]
    started = processor_seconds(server)
    rate, waits = await flat_out([getattr(game, how) for game in games], MOVES_A_GAME)
    spent = processor_seconds(server) - started
    check_stored(url, games)
    for game in games:
        game.connection.close()
    return rate, len(waits) / spent


async def main(other_python):
    with ExitStack() as stack:
        postgres, sides = stack.enter_context(Postgres()), []
        for python in (sys.executable, other_python):
            url = stack.enter_context(scratch_database(postgres.url))
            server = Instance(url, command=[python, "-m", "movekeeper"])
            sides.append((stack.enter_context(server), url))
        for way, how in WAYS.items():
            rounds = []
            for number in range(ROUNDS + 1):
                order = sides[:: (-1) ** number]
                measured = {side: await _round(*side, how) for side in order}
                rounds.append([measured[side] for side in sides])
            for at, name in enumerate(("a second", "a second of processor time")):
                # The first round only warms up.
                ours, theirs = ([each[side][at] for each in rounds[1:]] for side in (0, 1))
                low, middle, high = statistics.quantiles(map(truediv, ours, theirs))
                print(
                    f"{way} moves {name}: {middle:.2f}x (quartiles {low:.2f}x and {high:.2f}x), "
                    f"{statistics.median(ours):.0f} against {statistics.median(theirs):.0f}",
                    flush=True,
                )


if __name__ == "__main__":
    uvloop.run(main(sys.argv[1]))
