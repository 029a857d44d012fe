"""The routes of an instance that starts with only what it takes to seat a table and play."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context

from starlette.routing import BaseRoute, Match
from starlette.types import Receive, Scope, Send

from movekeeper.api.operation import DECLARED
from movekeeper.api.operations import campaigns, characters, members, moves, plays
from movekeeper.api.rest.routes import routes

_FIRST = {each.__name__ for each in (campaigns, characters, members, moves, plays)}

# It gives the application's router all of its routes, in the place of these.
Load = Callable[[], Coroutine[None, None, None]]


class _AnyOther(BaseRoute):
    def __init__(self, load: Load) -> None:
        self._load = load
        self._loading: asyncio.Task[None] | None = None

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return Match.FULL, {}

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        # What it starts outlives this request, and so must not take on the request's context.
        self._loading = self._loading or asyncio.create_task(self._load(), context=Context())
        await asyncio.shield(self._loading)
        await scope["router"].app(scope, receive, send)


def first_routes(load: Load) -> list[BaseRoute]:
    """A request that none of them takes waits for `load`, and is then routed again."""
    first = (each for each in DECLARED if each.handler.__module__ in _FIRST)
    return [*routes(first), _AnyOther(load)]
