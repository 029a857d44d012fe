"""Sending a reply's head and body in one write, and replies that are ready together in a row.

Uvicorn makes two writes for each reply. Every write after a pause has to wake the client or the
proxy, which costs far more than the write itself.
"""

import asyncio
from typing import Any


class OneWrite:
    """A transport on which a reply's head and first piece wait until the loop turns."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._held: list[bytes] = []
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if len(self._held) == 1:
            self._held.append(data)
            return
        if self._held:
            self._send_held()
        if data[:10] == b"HTTP/1.1 2":
            self._held = [data]
            self._loop.call_soon(self._send_held)
        else:
            self._transport.write(data)

    def _send_held(self) -> None:
        held, self._held = self._held, []
        if held and not self.is_closing():
            self._transport.writelines(held)

    def __getattr__(self, name: str) -> Any:
        """Whatever else is done with the transport comes after what is held."""
        self._send_held()
        return getattr(self._transport, name)

    def close(self) -> None:
        self._send_held()
        self._transport.close()
