"""Somewhere for a test's webhooks to arrive."""

import json
import queue
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

from movekeeper.client import Json


@dataclass(frozen=True)
class Delivery:
    """One request, as it arrived. The headers' names are in lower case."""

    path: str
    headers: dict[str, str]
    body: bytes

    @property
    def json(self) -> Json:
        parsed: Json = json.loads(self.body)
        return parsed


Answer = int | tuple[int, Mapping[str, str]]


class WebhookCatcher:
    """A receiver on a free loopback port. Use it in a `with`, and give a webhook its `url`.

    It answers 204, or what `answer` returns for each delivery: a status, or one and its headers.
    The kit's `Server` may reach it; any other needs MOVEKEEPER_WEBHOOK_ALLOW=127.0.0.1.
    """

    url: str

    def __init__(self, answer: Callable[[Delivery], Answer] = lambda _: 204) -> None:
        self.answer = answer
        self._caught: queue.SimpleQueue[Delivery] = queue.SimpleQueue()

    def wait(self, count: int = 1, *, timeout: float = 10) -> list[Delivery]:
        """The next deliveries in the order of their arrival, whatever they were answered."""
        deadline = time.monotonic() + timeout
        caught: list[Delivery] = []
        try:
            while len(caught) < count:
                caught.append(self._caught.get(timeout=max(0, deadline - time.monotonic())))
        except queue.Empty:
            message = f"{len(caught)} of {count} deliveries came in {timeout} seconds."
            raise TimeoutError(message) from None
        return caught

    def __enter__(self) -> Self:
        catcher = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                length = int(self.headers.get("content-length", 0))
                headers = {name.lower(): value for name, value in self.headers.items()}
                delivery = Delivery(self.path, headers, self.rfile.read(length))
                if len(delivery.body) < length:
                    return
                # A test that sets `answer` on seeing this delivery changes only later ones.
                answer = catcher.answer
                catcher._caught.put(delivery)
                given = answer(delivery)
                status, extra = (given, {}) if isinstance(given, int) else given
                with suppress(ConnectionError):
                    self.send_response(status)
                    for name, value in extra.items():
                        self.send_header(name, value)
                    self.end_headers()

            def log_message(self, *_: object) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
