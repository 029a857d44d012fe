"""Connections, subscribers and a webhook receiver, on bare sockets so that they cost little."""

import asyncio
import re
import time
from contextlib import closing, suppress

from pydantic_core import from_json, to_json

from movekeeper.client import Refused

# No fault lasts nearly this long, so a request that is still failing has met a bug.
PATIENCE = 120
# One event can hold every sheet of a campaign.
_EVENT_BYTES = 2**26
_BROKEN = (OSError, asyncio.IncompleteReadError)
_LENGTH = re.compile(rb"(?i)\r\ncontent-length: *(\d+)")
_INSTANCE = re.compile(rb"\r\nInstance: [^\r]*:(\d+)\r")


class Surprise(Exception):
    pass


async def _message(reader):
    head = await reader.readuntil(b"\r\n\r\n")
    length = _LENGTH.search(head)
    return head, await reader.readexactly(int(length[1])) if length else b""


def _as_by_rest(reply):
    """The status and body of a reply from GraphQL."""
    if errors := reply.get("errors"):
        found = {"code": "INTERNAL_ERROR", "field": None, **errors[0].get("extensions", {})}
        found["message"] = errors[0]["message"]
    elif "message" not in (found := reply["data"]["reply"]):
        return 200, found
    status = {"UNAVAILABLE": 503, "INTERNAL_ERROR": 500}.get(found["code"], 400)
    return status, {"code": found["code"], "detail": found["message"], "field": found["field"]}


class Connection:
    """It sends a request again, with the same key, until that is answered or refused."""

    def __init__(self, port, history, random):
        self._port, self._history, self._random = port, history, random
        self._reader = self._writer = None
        # Of the last attempt: when it began, and the head of its reply.
        self.asked_at, self._head = 0, b""

    @property
    def answered_by(self):
        """The instance's port."""
        return int(_INSTANCE.search(self._head)[1])

    async def request(self, method, path, headers, body=None, route=None):
        content = b"" if body is None else to_json(body)
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        ) + "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        wait, setback = 0.05, None
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    self.asked_at = time.time()
                    routed = f"{head}Route: {route or self._random.random()}\r\n\r\n"
                    status, reply = await self._exchange(routed.encode() + content)
                    if status in (None, 502):
                        setback = "502 from nginx" if status else "a broken connection"
                    else:
                        reply = from_json(reply)
                        if "errors" in reply or "data" in reply:
                            status, reply = _as_by_rest(reply)
                        if status < 300:
                            return reply
                        if status < 500:
                            raise Refused(status, reply["code"], reply["detail"], reply["field"])
                        if status != 503:
                            raise Surprise(f"{method} {path} {content[:600]} got {reply}")
                        setback = f"503 {reply['detail']}"
                    self._history.counts["retries"] += 1
                    self._history.setbacks[setback] += 1
                    await asyncio.sleep(self._random.uniform(wait / 2, wait))
                    wait, route = min(2 * wait, 0.5), None
        except TimeoutError:
            self.close()
            raise Surprise(f"{method} {path} was never answered; last came {setback}") from None

    async def _exchange(self, request):
        self._history.attempts.add(attempt := object())
        try:
            if not self._writer:
                self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
            self._writer.write(request)
            self._head, body = await _message(self._reader)
        except _BROKEN:
            self.close()
            return None, b""
        finally:
            self._history.attempts.remove(attempt)
        return int(self._head[9:12]), body

    def close(self):
        if self._writer:
            self._writer.close()
        self._writer = None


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
            reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=_EVENT_BYTES)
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
                    feeds = reversed(history.webhooks)
                    feed = next(each for each in feeds if each.campaign == data["campaignId"])
                    feed.received.append((data["version"], data["tag"]))
                status = b"500 No" if failing else b"200 OK"
                writer.write(b"HTTP/1.1 %s\r\nContent-Length: 0\r\n\r\n" % status)

    return await asyncio.start_server(serve, "127.0.0.1", 0)
