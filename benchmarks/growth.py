"""What a campaign's size does to a move, and the ways in which two campaigns are compared."""

import statistics

from benchmarks.figures import Figure, in_ms
from benchmarks.load import Connection, Game, check_stored, request, timed
from tests.support.processes import Instance


async def by_turns(one, others):
    """The mean time of a move in one game and in some others, taking turns so that noise is
    shared. It is the mean, and 300 moves, so that snapshots are paid for."""
    pairs = [(await timed(one.move), await timed(others[n % len(others)].move)) for n in range(300)]
    return map(statistics.mean, zip(*pairs, strict=True))


async def cold_reads(url, spare, games):
    """A new process's first read of each game, once it has read another to warm its code."""
    with Instance(url) as server:
        connection = await Connection.open(server.port)
        reads = [request("GET", game.path, game.token) for game in (*spare, *games)]
        times = [await timed(lambda read=read: connection.send(*read)) for read in reads]
    return times[len(spare) :]


async def with_characters(postgres, url):
    with Instance(url) as server:
        games = [await Game.create(server.port, characters) for characters in (500, 5)]
        await by_turns(games[0], games[1:])
        many, few = await by_turns(games[0], games[1:])
        check_stored(url, games)
    yield Figure(
        "A move with 500 characters, against with 5", many / few, "x", 2, 1.2, in_ms(many, few)
    )
