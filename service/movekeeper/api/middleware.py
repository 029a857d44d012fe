"""The one middleware: it names each request, admits or turns it away, and records how it went."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from time import perf_counter

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from movekeeper.api import http, metrics
from movekeeper.api.caller import bearer
from movekeeper.api.costs import BYTES_A_REQUEST, PAUSE, TALLY
from movekeeper.api.graphql import persisted
from movekeeper.api.graphql.entrance import PROTOCOL, details_of
from movekeeper.api.origins import Origins
from movekeeper.api.overload import Gate
from movekeeper.api.request_context import CURRENT_REQUEST, RequestContext, fresh_id, refused
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.runtime.rates import pausing
from movekeeper.runtime.service import Service

log = logging.getLogger(__name__)

_SANE_ID = re.compile(rb"[\w.:=-]{1,100}").fullmatch
# They answer however busy the server is, and are not recorded.
_PROBES = frozenset(("/healthz", "/readyz", "/metrics"))
# What a large file that no operation serves counts as, in requests.
_FILES, _FILE_COST = ("/openapi.yaml", "/vendor/swagger", "/vendor/graphiql"), 10
# A client that asks again the moment it is refused would keep the process busy refusing it.
_BREATHER_SECONDS = 0.02
# Before a GraphQL request is turned away, a body within these limits is read to see whether it is
# the safety pause.
_PAUSE_BYTES, _PAUSE_SECONDS = 2**16, 1
# For a request that was refused before it came to an operation.
_CODES = {
    400: Code.UNREADABLE_BODY,
    403: Code.FORBIDDEN,
    404: Code.NOT_FOUND,
    405: Code.METHOD_NOT_ALLOWED,
    413: Code.TOO_LARGE,
    429: Code.RATE_LIMITED,
    503: Code.UNAVAILABLE,
}


class _TextWanted(Refusal):
    """It is answered by asking for the text of a persisted query."""


def _refusal(refusal: Refusal, current: RequestContext) -> Response:
    if isinstance(refusal, _TextWanted):
        return JSONResponse(persisted.NOT_FOUND)
    problem = http.problem(refusal)
    if current.api != "graphql":
        return problem
    wait = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else None
    error = {"message": refusal.message, "extensions": details_of(refusal)}
    return JSONResponse({"errors": [error]}, problem.status_code, wait)


def _failure(error: Exception, current: RequestContext | None = None) -> Response:
    """The answer to whatever the router or a route has raised."""
    if isinstance(error, Refusal):
        return http.problem(error)
    if isinstance(error, HTTPException):
        return http.problem_with_route(error)
    log.error("A request failed", exc_info=error)
    failed = http.internal_error()
    return _refusal(failed, current) if current else http.problem(failed)


def _is_graphql(path: str) -> bool:
    return path == "/graphql" or path.startswith("/graphql/")


def _part_of_campaign(path: str) -> str | None:
    """Such as `pause`, which a game or a move may be called too."""
    return path.rpartition("/")[2] if path.count("/") == 4 else None


async def _if_pause(scope: Scope, receive: Receive) -> Receive | None:
    """If a GraphQL request names the safety pause, a `receive` that gives its body again.

    One that is only a persisted query's hash may be the pause, so it is asked for its text.
    """
    request, body = Request(scope, receive), ""
    if int(request.headers.get("content-length", 0)) in range(1, _PAUSE_BYTES):
        with suppress(TimeoutError, Refusal):
            async with asyncio.timeout(_PAUSE_SECONDS):
                body = await http.read_text(request)
    unread: list[Message] = [{"type": "http.request", "body": body.encode()}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    if PAUSE not in body and persisted.is_only_a_hash(body):
        raise _TextWanted(Code.RATE_LIMITED, "")
    return again if PAUSE in body else None


class RequestMiddleware:
    def __init__(
        self, app: ASGIApp, service: Service, observers: Sequence[Callable[[RequestContext], None]]
    ) -> None:
        self._app = app
        self._service = service
        self._rates = service.rates
        self._observers = observers
        settings, shared = service.settings, service.settings.rate_limit > 0
        self._requests = Gate(settings.max_requests, "requests", shared=shared)
        self._streams = Gate(settings.max_streams, "streams", shared=shared)
        self._pauses = Gate(settings.max_requests, "pauses", shared=shared)
        self._origins = Origins(settings)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        scope[http.SERVICE] = self._service
        if scope["type"] == "http":
            serve = self._probe if scope["path"] in _PROBES else self._request
            return serve(scope, receive, send)
        return (self._socket if scope["type"] == "websocket" else self._app)(scope, receive, send)

    async def _probe(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            await _failure(error)(scope, receive, send)

    def _payer(self, scope: Scope, authorization: bytes = b"") -> str:
        return self._rates.payer(bearer(authorization.decode("latin-1")), http.address_of(scope))

    def _enter(self, gate: Gate, payer: str, path: str) -> None:
        # GraphQL is let in on an empty bucket, so that a mutation gets its typed refusal.
        needs = 0 if _is_graphql(path) else 1
        self._rates.spend(payer, _FILE_COST if path.startswith(_FILES) else 0, needs)
        gate.enter(payer)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, path, headers = perf_counter(), scope["path"], dict(scope["headers"])
        given = headers.get(b"x-request-id")
        current = RequestContext(
            given.decode() if given and _SANE_ID(given) else fresh_id(),
            "graphql" if _is_graphql(path) else "rest",
            headers.get(b"traceparent"),
        )
        if (part := _part_of_campaign(path)) == "pause":
            current.drop_clients_ids()
        CURRENT_REQUEST.set(current)
        TALLY.set(None)
        is_stream, token = part == "stream", headers.get(b"authorization", b"")

        def answer(message: Message) -> "Awaitable[None]":
            if message["type"] == "http.response.start":
                current.status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", current.id.encode())]
                if is_stream:
                    self._record(current, began)
            elif (cost := len(message.get("body", b"")) // BYTES_A_REQUEST) and current.operation:
                # A whole reply lies in memory until it is read. One in pieces waits for its reader.
                self._rates.charge(
                    self._payer(scope, token), 0 if message.get("more_body") else cost
                )
            return send(message)

        payer = self._payer(scope, token)
        gate = self._streams if is_stream else self._requests
        if part == "pause" and scope["method"] == "POST":
            gate, payer = self._pauses, pausing(payer)
        try:
            self._origins.check(headers)
            try:
                self._enter(gate, payer, path)
            except Refusal:
                if current.api != "graphql" or not (again := await _if_pause(scope, receive)):
                    raise
                gate, payer, receive = self._pauses, pausing(payer), again
                self._enter(gate, payer, path)
        except Refusal as refusal:
            # It may have been the safety pause, whose caller no id may point to.
            if current.api == "graphql":
                current.drop_clients_ids()
            await asyncio.sleep(_BREATHER_SECONDS)
            await _refusal(refusal, current)(scope, receive, answer)
        else:
            try:
                if is_stream:
                    with metrics.STREAMS.labels("sse").track_inprogress():
                        await self._app(scope, receive, answer)
                else:
                    await self._app(scope, receive, answer)
            except asyncio.CancelledError:
                # Only the server cancels a request, when it is stopping and can wait no longer.
                if current.status:
                    raise
                await _refusal(http.stopping(), current)(scope, receive, answer)
            except Exception as error:
                if current.status:
                    log.exception("A request failed")
                    raise
                await _failure(error, current)(scope, receive, answer)
            finally:
                gate.leave(payer)
        finally:
            if not is_stream:
                self._record(current, began)
            current.over = True

    def _record(self, current: RequestContext, began: float) -> None:
        current.seconds = perf_counter() - began
        if current.status >= 400 and current.code is None:
            refused(_CODES.get(current.status, Code.INTERNAL_ERROR))
        count, seconds = metrics.series(current.api, current.operation or "none", current.status)
        count.inc()
        seconds.observe(current.seconds)
        for observe in self._observers:
            observe(current)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Any socket may come to carry the safety pause, so none has an id of its client's.
        CURRENT_REQUEST.set(RequestContext(fresh_id(), "graphql"))
        payer, scope["requests"] = self._payer(scope), self._requests
        try:
            self._origins.check(dict(scope["headers"]), is_socket=True)
        except Refusal as refusal:
            refused(refusal.code)
            await WebSocket(scope, receive, send).send_denial_response(http.problem(refusal))
            return
        try:
            self._streams.enter(payer)
        except Refusal as refusal:
            refused(refusal.code)
            # A browser is told nothing of a handshake that fails, but does see a close code.
            socket = WebSocket(scope, receive, send)
            await socket.accept(PROTOCOL if PROTOCOL in scope["subprotocols"] else None)
            await socket.close(1013, f"{refusal.code}: {refusal.message}")
            return
        try:
            with metrics.STREAMS.labels("websocket").track_inprogress():
                await self._app(scope, receive, send)
        except Refusal as refusal:
            await WebSocket(scope, receive, send).send_denial_response(http.problem(refusal))
        finally:
            self._streams.leave(payer)
