"""The way in to GraphQL, which is slow to load and so is loaded by its first request."""

from importlib import import_module
from types import ModuleType
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.background import LASTING, off_loop

PROTOCOL = "graphql-transport-ws"

_loaded: dict[str, ModuleType] = {}


def details_of(refusal: Refusal) -> dict[str, Any]:
    """The `extensions` of its error."""
    return {"code": refusal.code, "field": refusal.field, "retryAfter": refusal.retry_after}


async def _load(name: str) -> ModuleType:
    _loaded[name] = await off_loop(lambda: import_module(f"{__package__}.{name}"), "code", LASTING)
    return _loaded[name]


async def graphql(request: Request) -> Response:
    endpoint = _loaded.get("endpoint") or await _load("endpoint")
    response: Response = await endpoint.graphql(request)
    return response


async def graphql_socket(socket: WebSocket) -> None:
    websocket = _loaded.get("websocket") or await _load("websocket")
    await websocket.graphql_socket(socket)
