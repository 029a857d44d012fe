"""What the server does about a connection that is held open, and never comes to a request or
never takes its reply. The application sees neither, so it is done here, for every route."""

import asyncio
import socket
import sys
from typing import Any, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from movekeeper.api.http import ARRIVED, BODY_BYTES, KEEP_ALIVE_SECONDS
from movekeeper.api.one_write import OneWrite
from movekeeper.store.addresses import parse_url

# A request's line and headers.
HEAD_BYTES = 2**17
HEAD_SECONDS: float = KEEP_ALIVE_SECONDS
# A client that takes nothing for this long, while data waits for it, is disconnected.
UNREAD_SECONDS: float = 60
# What the kernel holds for a client beyond what is on its way. By itself it would hold 4 MiB.
_UNSENT_BYTES = 2**15


class Connection(HttpToolsProtocol):
    """The socket's options stay with it when it becomes a WebSocket."""

    _head_bytes = 0
    _head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, OneWrite(transport, self.loop)))
        if sys.platform == "linux":
            tcp = transport.get_extra_info("socket")
            tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
            tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(UNREAD_SECONDS * 1000))
        self._await_head()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > HEAD_BYTES:
            self.send_400_response(f"A request's URL and headers have at most {HEAD_BYTES} bytes.")
        elif self._head_bytes:
            self._await_head()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._stop_waiting()
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._stop_waiting()
        cast("dict[str, Any]", self.scope)[ARRIVED] = True
        super().on_message_complete()

    def eof_received(self) -> None:
        """The client may still be reading. Left to itself, the loop would close the transport
        under `OneWrite`, and a reply that is held there would be lost."""
        self.transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        self._head_bytes = 0
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None


def needs_selector_loop(database_url: str) -> bool:
    """psycopg refuses Windows' usual event loop. SQLite keeps it, since it takes more sockets."""
    return sys.platform == "win32" and parse_url(database_url).get_backend_name() == "postgresql"


def uvicorn_options(database_url: str) -> dict[str, Any]:
    """What `movekeeper serve` and the test kit's server have in common."""
    return {
        "http": Connection,
        "loop": "asyncio:SelectorEventLoop" if needs_selector_loop(database_url) else "auto",
        "access_log": False,
        "timeout_keep_alive": KEEP_ALIVE_SECONDS,
        "ws_max_size": BODY_BYTES,
    }
