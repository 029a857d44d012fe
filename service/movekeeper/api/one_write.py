"""Sending a reply's head and body in one write. Uvicorn makes two, and each wakes the client."""

import asyncio
from typing import Any


class OneWrite:
    """A transport on which a reply's head waits for its body, but only until the loop turns."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._head = b""
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if self._head:
            head, self._head = self._head, b""
            self._transport.writelines((head, data))
        elif data[:10] == b"HTTP/1.1 2":
            self._head = data
            self._loop.call_soon(self._send_head)
        else:
            self._transport.write(data)

    def _send_head(self) -> None:
        if self._head:
            head, self._head = self._head, b""
            if not self.is_closing():
                self._transport.write(head)

    def __getattr__(self, name: str) -> Any:
        """Whatever else is done with the transport comes after the head."""
        self._send_head()
        return getattr(self._transport, name)

    def close(self) -> None:
        self._send_head()
        self._transport.close()
