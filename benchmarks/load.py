"""A load generator that costs little beside what it measures: bare HTTP/1.1 on asyncio."""

import asyncio
import json
import statistics
import time
import uuid
from contextlib import suppress
from pathlib import Path

import psycopg


def percentile(seconds, share):
    return statistics.quantiles(seconds, n=100, method="inclusive")[share - 1]


def request(method, path, token=None, body=None):
    """A request's bytes, up to the blank line that ends its head, and then its body."""
    content = json.dumps(body).encode() if body is not None else b""
    head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\n"
    head += f"Authorization: Bearer {token}\r\n" if token else ""
    return f"{head}Content-Length: {len(content)}\r\n".encode(), content


class Connection:
    """One kept-alive connection, on which each request waits for its answer."""

    @classmethod
    async def open(cls, port):
        self = cls()
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port, limit=2**24)
        return self

    async def send(self, head, content):
        self.writer.write(head + b"\r\n" + content)
        reply = await self.reader.readuntil(b"\r\n\r\n")
        length = reply.partition(b"content-length: ")[2].partition(b"\r")[0]
        body = await self.reader.readexactly(int(length))
        assert reply[9:10] == b"2", (reply, body)
        return body

    async def call(self, method, path, token=None, body=None):
        return json.loads(await self.send(*request(method, path, token, body)))

    def close(self):
        self.writer.close()


MUTATION = """mutation($input: BlightburgDeceiveInput!) { blightburgDeceive(input: $input) {
  ... on Result { version play { id outcome summary roll { dice { face } } } }
  ... on Refusal { code }
} }"""


class Game:
    """A campaign of Blightburg, whose first character plays Deceive on a connection of its own.

    Each move has an idempotency key, as a careful client's would.
    """

    @classmethod
    async def create(cls, port, characters=1, connection=None, move="deceive", **campaign):
        """`campaign` may give another `game`, or some `homebrew`."""
        self = cls()
        self.connection = connection or await Connection.open(port)
        call = self.connection.call
        campaign = {"name": "Bench", "game": "blightburg"} | campaign
        made = await call("POST", "/v1/campaigns", body=campaign)
        path = f"/v1/campaigns/{made['campaign']['id']}/characters"
        cast = [
            await call("POST", path, made["token"], {"name": f"Number {number}"})
            for number in range(characters)
        ]
        return self.seated(made, 1 + characters, cast[0]["character"]["id"], move)

    def seated(self, made, version, character, move="deceive"):
        """In the campaign that a reply has just made."""
        self.id, self.token = made["campaign"]["id"], made["token"]
        self.path, self.version, self.character = f"/v1/campaigns/{self.id}", version, character
        self._input = {"characterId": self.character}
        self._rest = request("POST", f"{self.path}/moves/{move}", self.token, self._input)
        return self

    async def move(self, connection=None, headers=b""):
        head, content = self._rest
        key = b"Idempotency-Key: %b\r\n" % uuid.uuid4().hex.encode()
        await (connection or self.connection).send(head + key + headers, content)
        self.version += 1

    async def move_for_its_outcome(self):
        await self.move(headers=b"Prefer: return=minimal\r\n")

    async def move_by_graphql(self):
        variables = {"input": self._input | {"idempotencyKey": uuid.uuid4().hex}}
        asked = request("POST", "/graphql", self.token, {"query": MUTATION, "variables": variables})
        reply = await self.connection.send(*asked)
        assert b'"outcome"' in reply, reply
        self.version += 1


def check_stored(url, games):
    with psycopg.connect(url) as connection:
        stored = dict(connection.execute("SELECT campaign_id, count(*) FROM commits GROUP BY 1"))
    assert all(stored[game.id] == game.version for game in games)


def processor_seconds(server):
    """Those that all its living threads have had. This needs Linux."""
    nanoseconds = 0
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        # It may have just ended.
        with suppress(FileNotFoundError, ProcessLookupError):
            nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e9


async def timed(action):
    started = time.perf_counter()
    await action()
    return time.perf_counter() - started


async def flat_out(actions, each):
    """Every action over and over, all at once. Gives the rate, and every wait in seconds."""

    async def client(action):
        return [await timed(action) for _ in range(each)]

    started = time.perf_counter()
    waits = [wait for waits in await asyncio.gather(*map(client, actions)) for wait in waits]
    return len(waits) / (time.perf_counter() - started), waits


async def paced(actions, each, rate):
    """The same at a set rate. A wait counts from when its request was due, not when it was sent,
    so a slow server cannot hide behind the requests that it held up."""
    started = time.perf_counter()

    async def client(place, action):
        waits = []
        for turn in range(each):
            due = started + (turn * len(actions) + place) / rate
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())
            await action()
            waits.append(time.perf_counter() - due)
        return waits

    clients = await asyncio.gather(*(client(*each) for each in enumerate(actions)))
    return [wait for waits in clients for wait in waits]
