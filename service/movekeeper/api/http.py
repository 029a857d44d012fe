"""What REST and GraphQL share about HTTP: reading a request, and refusing one."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.runtime.service import Service

BODY_BYTES = 2**20
BODY_SECONDS = 30
QUERY_PARAMETERS = 100
# Longer than clients and proxies keep an idle connection, so that it is they who close it.
KEEP_ALIVE_SECONDS = 75
PROBLEM_JSON = "application/problem+json"
# The key that `Connection` puts in a request's scope once all of the request is here.
ARRIVED = "movekeeper.arrived"
# The key under which `RequestMiddleware` puts the service there.
SERVICE = "movekeeper.service"

# Given the length of a body that is past its limit, and how much of it has come. It may refuse.
More = Callable[[int, int], Awaitable[None]]

# Any other code is the rules or the state forbidding something.
_STATUS = {
    Code.UNREADABLE_BODY: 400,
    Code.UNAUTHENTICATED: 401,
    Code.TOKEN_REVOKED: 401,
    Code.FORBIDDEN: 403,
    Code.NOT_FOUND: 404,
    Code.METHOD_NOT_ALLOWED: 405,
    Code.TOO_LARGE: 413,
    Code.INVALID_INPUT: 422,
    Code.INVALID_ANSWER: 422,
    Code.INVALID_DICE: 422,
    Code.IDEMPOTENCY_KEY_REUSED: 422,
    Code.RATE_LIMITED: 429,
    Code.INTERNAL_ERROR: 500,
    Code.UNAVAILABLE: 503,
}


class Problem(Model):
    """A refusal, as RFC 9457 has it. Nothing was changed."""

    type: str = "about:blank"
    title: str
    status: int
    code: Code
    detail: str
    """How to put it right."""
    field: str | None
    """The input at fault, if one is."""
    to_version: int | None
    """For an undo that would take other plays with it: send this to go ahead."""


def status_of(code: Code) -> int:
    return _STATUS.get(code, 409)


def problem(refusal: Refusal) -> Response:
    status = status_of(refusal.code)
    body = Problem(
        title=HTTPStatus(status).phrase,
        status=status,
        code=refusal.code,
        detail=refusal.message,
        field=refusal.field,
        to_version=refusal.to_version,
    )
    response = Response(body.model_dump_json(), status, media_type=PROBLEM_JSON)
    if refusal.retry_after is not None:
        response.headers["Retry-After"] = str(refusal.retry_after)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def problem_with_route(error: HTTPException) -> Response:
    if error.status_code != 405:
        return problem(Refusal(Code.NOT_FOUND, "There is no such route. /docs lists them."))
    allowed = (error.headers or {})["Allow"]
    response = problem(Refusal(Code.METHOD_NOT_ALLOWED, f"This route takes {allowed}."))
    response.headers["Allow"] = allowed
    return response


def internal_error() -> Refusal:
    return Refusal(Code.INTERNAL_ERROR, "The server failed. Its log has the cause.")


def stopping() -> Refusal:
    message = (
        "This instance is stopping, and could not finish. Retry with the same idempotency key."
    )
    return Refusal(Code.UNAVAILABLE, message, retry_after=1)


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.scope[SERVICE]
    return service


def headers_of(connection: HTTPConnection) -> dict[str, str]:
    """Starlette's own are searched anew for each name, and raise for each that is absent."""
    sent = connection.scope["headers"]
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}


def query_of(request: Request) -> dict[str, str]:
    if request.scope["query_string"].count(b"&") >= QUERY_PARAMETERS:
        raise Refusal(Code.INVALID_INPUT, f"A URL has at most {QUERY_PARAMETERS} parameters.")
    return dict(request.query_params)


def address_of(scope: Scope) -> str:
    client = scope.get("client")
    return str(client[0]) if client else ""


class Reply(Response):
    """An answer that is nobody's to cache."""

    def __init__(self, body: bytes, status: int, media_type: bytes = b"application/json") -> None:
        self.body, self.status_code, self.background = body, status, None
        self.raw_headers = [
            (b"content-type", media_type),
            (b"content-length", b"%d" % len(body)),
            (b"cache-control", b"no-store"),
        ]


class Endpoint:
    """Serves a route without the two wrappers that Starlette puts around a function."""

    def __init__(self, respond: Callable[[Request], Awaitable[Response]]) -> None:
        self._respond = respond

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._respond(Request(scope, receive))
        await response(scope, receive, send)


def too_large(most: int = BODY_BYTES) -> Refusal:
    return Refusal(Code.TOO_LARGE, f"A request's body has at most {most} bytes.")


def _unreadable() -> Refusal:
    return Refusal(Code.UNREADABLE_BODY, "The body is cut short, or is not UTF-8.")


async def read_body(request: Request, most: int, seconds: float, more: More | None = None) -> bytes:
    """The body, unless it is too long. Its length is judged before any of it is read.

    It may be longer if `more` lets it, and then has the time again for each `most` bytes.
    """
    if (length := int(dict(request.scope["headers"]).get(b"content-length", 0))) > most:
        if more is None:
            raise too_large(most)
        await more(length, 0)
    elif length and ARRIVED in request.scope:
        # Nothing has to be waited for, and a timer costs more than the reading.
        if (message := await request.receive())["type"] == "http.disconnect":
            raise _unreadable()
        return bytes(message["body"])
    body, unfinished = bytearray(), True
    try:
        # A body that never comes would hold one of the places that `RequestMiddleware` gives out.
        async with asyncio.timeout(seconds) as patience:
            first = patience.when() or 0
            while unfinished:
                message = await request.receive()
                if message["type"] == "http.disconnect":
                    raise _unreadable()
                body += message.get("body", b"")
                unfinished = message.get("more_body", False)
                if len(body) > most:
                    if more is None:
                        raise too_large(most)
                    await more(len(body), len(body))
                    patience.reschedule(first + seconds * (len(body) // most))
    except TimeoutError:
        late = f"The body did not arrive within {seconds} seconds."
        raise Refusal(Code.UNREADABLE_BODY, late) from None
    return bytes(body)


async def read_text(request: Request, more: More | None = None) -> str:
    try:
        text = (await read_body(request, BODY_BYTES, BODY_SECONDS, more)).decode()
        return text.removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError:
        raise _unreadable() from None
