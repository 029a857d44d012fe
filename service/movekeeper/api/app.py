"""The ASGI application."""

import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager
from types import FrameType

from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp

from movekeeper.api import http, logs, metrics, pages
from movekeeper.api.graphql.entrance import graphql, graphql_socket
from movekeeper.api.middleware import RequestMiddleware
from movekeeper.api.on_demand import first_routes
from movekeeper.api.operation import BACKGROUND
from movekeeper.api.request_context import RequestContext
from movekeeper.api.rest import routes
from movekeeper.runtime.background import off_loop
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.service import Service
from movekeeper.runtime.starting import no_collections
from movekeeper.settings import Settings


async def _healthz(request: Request) -> Response:
    return JSONResponse({"status": "ok"})


async def _readyz(request: Request) -> Response:
    await http.service_of(request).database.ping()
    return JSONResponse({"status": "ok"})


def _openapi_text() -> str:
    from movekeeper.api.rest import openapi

    return openapi.as_yaml()


async def _openapi(request: Request) -> Response:
    return Response(await off_loop(_openapi_text, "document", 0), media_type="application/yaml")


@contextmanager
def _also_on(number: signal.Signals, act: Callable[[], None]) -> Iterator[None]:
    """Add to the server's own handler of a signal, if it has one."""
    servers = signal.getsignal(number)
    if not callable(servers) or threading.current_thread() is not threading.main_thread():
        yield
        return

    def both(number: int, frame: FrameType | None) -> None:
        act()
        servers(number, frame)

    signal.signal(number, both)
    try:
        yield
    finally:
        signal.signal(number, servers)


def _with_cors(app: ASGIApp, origins: Sequence[str]) -> ASGIApp:
    if not origins:
        return app
    shown = ["Retry-After", "Content-Disposition", "X-Request-Id", "ETag", "Preference-Applied"]
    return CORSMiddleware(
        app, allow_origins=origins, allow_methods=["*"], allow_headers=["*"], expose_headers=shown
    )


def _all_routes() -> list[BaseRoute]:
    with no_collections():
        from movekeeper.api.all_operations import OPERATIONS

    # Routes are tried in order. Only the one that makes a move is busier than GraphQL's.
    moves, *operations = routes.routes(OPERATIONS)
    return [
        moves,
        Route("/graphql", http.Endpoint(graphql), methods=["GET", "POST"]),
        Route("/graphql/{game}", http.Endpoint(graphql), methods=["GET", "POST"]),
        *operations,
        WebSocketRoute("/graphql", graphql_socket),
        WebSocketRoute("/graphql/{game}", graphql_socket),
        Route("/healthz", _healthz),
        Route("/readyz", _readyz),
        Route("/metrics", metrics.endpoint),
        Route("/openapi.yaml", _openapi),
        *pages.ROUTES,
    ]


def create_app(settings: Settings | None = None, on_demand: bool = False) -> Starlette:
    """An instance of the service, on a database whose schema is up to date.

    With `on_demand` it starts sooner, since a game or a route is loaded by the first request that
    needs it. All other requests wait meanwhile, and the database must be new and its own.
    """
    service = Service(settings or Settings(), on_demand)
    GAME_FILES.read_folder()
    service.referee.listeners.append(lambda _: metrics.COMMITS.inc())
    observers: list[Callable[[RequestContext], None]] = [
        logs.log_request
    ] * service.settings.log_requests

    running = AsyncExitStack()

    async def start_background() -> None:
        for background in BACKGROUND:
            await running.enter_async_context(background(service))

    async def load_the_rest() -> None:
        every_route = _all_routes()
        await start_background()
        app.router.routes = every_route

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with running:
            running.push_async_callback(service.close)
            if collector := service.settings.otlp_url:
                from movekeeper.api.tracing import Tracing

                observers.append(running.enter_context(closing(Tracing(str(collector)))).record)
            if not on_demand:
                await start_background()
            # The server ends the lifespan only after the last response, and streams have no end.
            for number in (signal.SIGINT, signal.SIGTERM):
                running.enter_context(_also_on(number, service.feed.stop))
            yield

    app = Starlette(
        routes=first_routes(load_the_rest) if on_demand else _all_routes(), lifespan=lifespan
    )
    app.router.redirect_slashes = False
    # It answers every error itself, so Starlette's own two layers for errors are left out.
    ours = RequestMiddleware(app.router.app, service, observers)
    app.middleware_stack = _with_cors(ours, service.settings.cors_origins)
    app.state.service = service
    return app
