"""Players, subscribers and a webhook receiver, on bare sockets so that they cost little."""

import asyncio
import re
import time
from contextlib import closing, suppress

from pydantic_core import from_json, to_json

from tests.soak.history import Answer, Read

# No fault lasts nearly this long, so a request that is still failing has met a bug.
PATIENCE = 60
_BROKEN = (OSError, asyncio.IncompleteReadError)
_LENGTH = re.compile(rb"(?i)\r\ncontent-length: *(\d+)")
# Shares of a player's commands. A roaming player's strays meet another instance's stale cache.
_STRAYS, _EDITS, _READS_AFTER_A_MOVE = 0.1, 0.04, 0.01


class Surprise(Exception):
    pass


async def _message(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    length = _LENGTH.search(head)
    return head, await reader.readexactly(int(length[1])) if length else b""


def _setback(status, reply):
    if status == 503:
        return f"503 {from_json(reply)['detail']}"
    return "502 from nginx" if status else "a broken connection"


class Connection:
    """It sends a request again, with the same key, until that is answered."""

    def __init__(self, port, history, random):
        self._port, self._history, self._random = port, history, random
        self._reader = self._writer = None
        self.asked_at = 0

    async def request(self, method, path, token="", body=None, key=None, route=None):
        content = b"" if body is None else to_json(body)
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: soak\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        ) + (f"Idempotency-Key: {key}\r\n" if key else "")
        wait, status = 0.05, None
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    self.asked_at = time.time()
                    routed = f"{head}Route: {route or self._random.random()}\r\n\r\n"
                    status, reply = await self._exchange(routed.encode() + content)
                    if status in (200, 201):
                        return from_json(reply)
                    if status not in (None, 502, 503):
                        raise Surprise(f"{method} {path} got {status}: {reply[:300]}")
                    self._history.counts["retries"] += 1
                    self._history.setbacks[_setback(status, reply)] += 1
                    await asyncio.sleep(self._random.uniform(wait / 2, wait))
                    wait, route = min(2 * wait, 0.5), None
        except TimeoutError:
            raise Surprise(f"{method} {path} was never answered; last came {status}") from None

    async def _exchange(self, request):
        try:
            if not self._writer:
                self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writer.write(request)
            head, body = await _message(self._reader)
        except _BROKEN:
            self.close()
            return None, b""
        return int(head[9:12]), body

    def close(self):
        if self._writer:
            self._writer.close()
        self._writer = None


async def play(connection, history, random, seat, keys):
    """One player, who alone edits their character, and so knows what a read must show."""
    campaign, token, character, roaming = seat
    base, value = f"/v1/campaigns/{campaign}", None
    for key in keys:
        route = None if roaming and random.random() < _STRAYS else campaign
        editing = random.random() < _EDITS
        if editing:
            request = "PATCH", f"{base}/characters/{character}", token, {"externalId": key}
        else:
            body = {"characterId": character, "note": key}
            request = "POST", f"{base}/moves/deceive", token, body
        reply = await connection.request(*request, key, route)
        value = key if editing else value
        faces = () if editing else tuple(die["face"] for die in reply["play"]["roll"]["dice"])
        history.answers.append(Answer(campaign, key, reply["version"], faces, connection.asked_at))
        if editing or random.random() < _READS_AFTER_A_MOVE:
            shown = await connection.request(
                "GET", base, token, route=None if roaming else campaign
            )
            (own,) = (each for each in shown["characters"] if each["id"] == character)
            history.reads.append(
                Read(campaign, reply["version"], shown["version"], value, own["externalId"])
            )


async def subscribe(port, history, random, feed, token):
    """Follow a stream until cancelled, resuming it on any instance whenever it ends."""
    opened = False
    while True:
        version, tag = feed.received[-1] if feed.received else (feed.after, "")
        # HTTP/1.0, so that the reply is not in chunks.
        request = (
            f"GET /v1/campaigns/{feed.campaign}/stream?after={version}&afterTag={tag} HTTP/1.0\r\n"
            f"Authorization: Bearer {token}\r\nRoute: {random.random()}\r\n\r\n"
        )
        with suppress(*_BROKEN):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            with closing(writer):
                writer.write(request.encode())
                head, body = await _message(reader)
                if (status := int(head[9:12])) == 200:
                    history.counts["resumes"] += opened
                    opened = True
                    await _listen(reader, feed)
                elif status not in (502, 503):
                    raise Surprise(f"A stream got {status}: {body[:300]}")
        await asyncio.sleep(0.1)


async def _listen(reader, feed):
    while True:
        event = await reader.readuntil(b"\n\n")
        if not event.startswith(b":"):
            data = from_json(event.partition(b"data: ")[2])
            if event.startswith(b"id: "):
                feed.received.append((data["version"], data["tag"]))
            elif data["status"] != 503:
                raise Surprise(f"A stream ended with {data}")


async def receiver(history, random):
    """A server for the webhooks. It fails one delivery in 200, which must then come again."""

    async def serve(reader, writer):
        with closing(writer), suppress(*_BROKEN, asyncio.CancelledError):
            while True:
                data = from_json((await _message(reader))[1])["data"]
                failing = random.random() < 0.005
                if not failing:
                    (feed,) = (f for f in history.webhooks if f.campaign == data["campaignId"])
                    feed.received.append((data["version"], data["tag"]))
                status = b"500 No" if failing else b"200 OK"
                writer.write(b"HTTP/1.1 %s\r\nContent-Length: 0\r\n\r\n" % status)

    return await asyncio.start_server(serve, "127.0.0.1", 0)
