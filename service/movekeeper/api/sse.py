"""A subscription as server-sent events."""

import asyncio
from contextlib import closing, suppress

import anyio
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from movekeeper.api import http
from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.subscriptions import Subscription

MEDIA_TYPE = "text/event-stream"
KEEP_ALIVE_SECONDS = 15.0
# A client that takes nothing for this long is not waited for, even to be told why.
STALLED_SECONDS = 60.0


async def _write(send: Send, text: str, *, last: bool = False) -> None:
    await send({"type": "http.response.body", "body": text.encode(), "more_body": not last})


async def _keep_alive(receive: Receive, send: Send) -> None:
    """Returns when the client has gone, or has stalled."""
    with suppress(TimeoutError):
        while True:
            with anyio.move_on_after(KEEP_ALIVE_SECONDS):
                while (await receive())["type"] != "http.disconnect":
                    pass
                return
            async with asyncio.timeout(STALLED_SECONDS):
                await _write(send, ": keep-alive\n\n")


class EventStream(Response):
    media_type = MEDIA_TYPE

    def __init__(self, subscription: Subscription) -> None:
        self._subscription = subscription
        self.status_code = 200
        self.init_headers({"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with closing(self._subscription):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            if scope["method"] == "HEAD":
                await _write(send, "", last=True)
                return
            await _write(send, ": open\n\n")
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._send_commits, send, tasks.cancel_scope)
                await _keep_alive(receive, send)
                tasks.cancel_scope.cancel()

    async def _send_commits(self, send: Send, whole: anyio.CancelScope) -> None:
        farewell = ""
        try:
            async for message in self._subscription:
                await send({"type": "http.response.body", "body": message.event, "more_body": True})
        except Refusal as refusal:
            farewell = f"event: refusal\ndata: {bytes(http.problem(refusal).body).decode()}\n\n"
        await _write(send, farewell, last=True)
        whole.cancel()
