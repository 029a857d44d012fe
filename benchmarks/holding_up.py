"""How long one request within the limits holds up another table."""

import asyncio
import json
import statistics

from graphql import get_introspection_query

from benchmarks.figures import Figure
from benchmarks.files import PADDING
from benchmarks.load import Connection, Game, request, timed
from tests.support.docs import ROOT
from tests.support.long_files import long_file
from tests.support.processes import Instance

# A stall is missed by at most this much.
BETWEEN_MOVES = 0.003
# /healthz needs no database, so it tells a stalled server from a slow disk.
BETWEEN_PROBES = 0.01
# By the fourth, the instance has to let go of the first.
UPLOADS = 4
# Its dice can fall in nearly as many ways as are counted, and Ponder makes nearly as
# many changes as one command may.
MANY_WAYS = """format: 1
game:
  name: Bones
  stats: [Wits]
  counters: {Ideas: {max: 999999}}
  rolls:
    Cast:
      dice: {bones: 6d10}
      score: sum(bones)
      outcomes: {Good: all(score > 4 * bone for bone in bones), Bad: otherwise}
moves:
  Scatter:
    trigger: You cast the bones.
    roll: Wits
    outcomes: {Good: It bodes well., Bad: It bodes ill.}
  Ponder:
    trigger: You think it all through.
    steps: [{each: 990, steps: [{change: {Ideas: +1}}]}]
"""
# Nearly as much work as a formula's odds may take.
FORMULA = "28d50kh23"
# Validation compares each two fields of one name, and nearly as many are here as are allowed.
CRAFTED = "{ %s }" % " ".join(['game(game: "the-quick") { key moves { key } }'] * 125)  # noqa: UP031


async def bystander(port):
    other = await Game.create(port)
    for _ in range(50):
        await other.move()
    return other


async def holding_up(server, other, what, action, between=BETWEEN_MOVES):
    """The slowest move of another table, which plays on for as long as the action takes."""
    probe, health = await Connection.open(server.port), request("GET", "/healthz")
    task = asyncio.create_task(timed(action))

    async def repeating(asking, pause):
        waits = []
        while not (waits and task.done()):
            waits.append(await timed(asking))
            await asyncio.sleep(pause)
        return waits

    waits, probes = await asyncio.gather(
        repeating(other.move, between), repeating(lambda: probe.send(*health), BETWEEN_PROBES)
    )
    probe.close()
    detail = (
        f"{len(waits)} moves in {task.result():.2f} s; a median of "
        f"{statistics.median(waits) * 1000:.1f} ms; the slowest /healthz took "
        f"{max(probes) * 1000:.0f} ms"
    )
    return Figure(
        f"Another table's slowest move, {what}", max(waits) * 1000, " ms", 100, 25, detail
    )


async def _sent(server, other, what, asked):
    async def send():
        connection = await Connection.open(server.port)
        reply = await connection.send(*asked)
        connection.close()
        assert not reply.startswith(b'{"errors"') and b'"errors":[' not in reply[-2000:], reply

    return await holding_up(server, other, what, send)


async def while_loading(postgres, url):
    with Instance(url) as server:
        other = await bystander(server.port)
        game = await Game.create(
            server.port, move="strike", game="homebrew", homebrew=long_file(20)
        )
        for number in range(UPLOADS):
            file = long_file(2000, PADDING).replace("name: Long", f"name: Long {number}")
            head, body = request("PUT", f"{game.path}/homebrew", game.token, {"file": file})
            upload = head + b"Idempotency-Key: %d\r\n" % number, body
            yield await _sent(server, other, f"during upload {number + 1}", upload)
    with Instance(url) as server:
        other, game.connection = await bystander(server.port), await Connection.open(server.port)
        yield await holding_up(server, other, "while a new instance compiles it", game.move)
        for what, path in [
            ("its catalogue is made", "game"),
            ("its catalogue is read again", "game"),
            ("a character's 2,000 moves are listed", f"characters/{game.character}/moves"),
        ]:
            read = request("GET", f"{game.path}/{path}", game.token)
            yield await _sent(server, other, f"while {what}", read)


def _long_datasworn():
    """The example, with many more oracles, and notes that take it near the most for one file."""
    package = json.loads((ROOT / "examples/reedwalkers.datasworn.json").read_bytes())
    oracles = package["oracles"]["marsh"]["contents"]
    for name in (f"bird_{number}" for number in range(300)):
        place = f"oracle_rollable:reedwalkers/marsh/{name}"
        oracles[name] = oracles["bird"] | {"_id": place, "name": name}
    package["_comment"] = [
        {"min": n, "max": n, "text": "A heron stands in the reeds."} for n in range(220_000)
    ]
    return package


async def while_asked(postgres, url):
    """Each is the first request of its kind that the server gets."""
    with Instance(url) as server:
        other = await bystander(server.port)
        game = await Game.create(server.port, game="homebrew", homebrew=MANY_WAYS)

        def post(path, body):
            return request("POST", path, game.token, body)

        def query(text, path="/graphql"):
            return post(path, {"query": text})

        who = {"characterId": game.character}
        deceiver = await Game.create(server.port)
        path, body = f"{deceiver.path}/moves/deceive/odds", {"characterId": deceiver.character}
        for _ in range(500):
            await deceiver.move()
        dear = {
            "the log's longest page is read": request(
                "GET", f"{deceiver.path}/log?limit=500", deceiver.token
            ),
            "a game's file is first read": request("GET", "/v1/games/dungeon-world"),
            "first odds are counted": request("POST", path, deceiver.token, body),
            "a formula's odds are counted": post(f"{game.path}/rolls/odds", {"formula": FORMULA}),
            "a file's dearest odds are counted": post(f"{game.path}/moves/scatter/odds", who),
            "a file's dearest move is made": post(f"{game.path}/moves/ponder", who),
            "GraphQL is loaded": query("{ __typename }"),
            "a game's schema is built": query("{ __typename }", "/graphql/dungeon-world"),
            "a crafted query is checked": query(CRAFTED),
            "the schema is introspected": query(get_introspection_query()),
            "openapi.yaml is written": request("GET", "/openapi.yaml"),
            "a game is imported": request(
                "POST", "/v1/games/import/datasworn", body=_long_datasworn()
            ),
        }
        for what, asked in dear.items():
            yield await _sent(server, other, f"while {what}", asked)
