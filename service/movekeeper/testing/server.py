"""A real server inside the test's own process."""

import asyncio
import socket
import ssl
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, Self

import httpx
import uvicorn
from anyio.from_thread import start_blocking_portal
from starlette.applications import Starlette

from movekeeper.api.app import create_app
from movekeeper.api.connections import needs_selector_loop, uvicorn_options
from movekeeper.client import Client
from movekeeper.settings import Settings
from movekeeper.store.schema import migrate
from movekeeper.testing.dice import ScriptedDice

_NO_SOCKET_HOST = "movekeeper.invalid"


class _OwnSettings(Settings):
    """Deaf to the environment, so that a developer's variables cannot reach a real database."""

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> Any:
        return (sources["init_settings"],)


@contextmanager
def _listening(app: Starlette, port: int) -> Iterator[str]:
    options = uvicorn_options(app.state.service.settings.database_url)
    config = uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1, **options)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", port)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started:
            if not thread.is_alive():
                raise RuntimeError("The server did not start.")
            time.sleep(0.005)
        try:
            yield url
        finally:
            app.state.service.feed.stop()
            server.should_exit = True
            thread.join()


@contextmanager
def _without_socket(app: Starlette) -> Iterator[httpx.BaseTransport]:
    asgi = httpx.ASGITransport(app)

    async def exchange(request: httpx.Request) -> httpx.Response:
        response = await asgi.handle_async_request(request)
        body = b"".join([chunk async for chunk in response.aiter_raw()])
        return httpx.Response(response.status_code, headers=response.headers, content=body)

    selector = needs_selector_loop(app.state.service.settings.database_url)
    options = {"loop_factory": asyncio.SelectorEventLoop} if selector else None
    with (
        start_blocking_portal(backend_options=options) as portal,
        portal.wrap_async_context_manager(app.router.lifespan_context(app)),
    ):
        yield httpx.MockTransport(lambda request: portal.call(exchange, request))


class Server:
    """Use it in a `with`. It has a scratch SQLite database, unless given a `database_url`.

    It listens on a free loopback port, or on `port`. With `port=None` it opens no socket, and
    only its own `client` reaches it, streams aside. Any other keyword is a setting, such as
    `api_keys`.
    """

    url: str
    client: Client

    def __init__(self, *, port: int | None = 0, **settings: Any) -> None:
        self.dice = ScriptedDice()
        self._port = port
        self._settings: dict[str, Any] = {
            "rate_limit": 0,
            "webhook_allow": ["127.0.0.1"],
            "allowed_hosts": [_NO_SOCKET_HOST],
        } | settings

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="movekeeper-"))
            own: dict[str, Any] = {"database_url": f"sqlite:///{scratch}/scratch.sqlite3"}
            settings = _OwnSettings(**own | self._settings)
            migrate(settings.database_url)
            app = create_app(settings, on_demand="database_url" not in self._settings)
            app.state.service.referee.loaded_dice = self.dice
            self.url, transport = f"http://{_NO_SOCKET_HOST}", None
            if self._port is None:
                transport = stack.enter_context(_without_socket(app))
            else:
                self.url = stack.enter_context(_listening(app, self._port))
            # It never speaks TLS, so it need not load the certificates that it would trust.
            no_roots = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            http = httpx.Client(
                base_url=self.url, transport=transport, timeout=30, trust_env=False, verify=no_roots
            )
            self.client = Client(stack.enter_context(http), retries=0)
            self._open = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()
