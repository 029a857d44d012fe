"""What a campaign's age and size do to a move and to a read."""

import statistics

from benchmarks.figures import Figure, in_ms
from benchmarks.load import Connection, Game, check_stored, request, timed
from tests.support.processes import Instance

LONG_CAMPAIGN = 100_000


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
