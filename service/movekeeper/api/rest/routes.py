"""A route for each path in the table of operations."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from movekeeper.api import http
from movekeeper.api.caching import CATALOGUE, cacheable
from movekeeper.api.call import Call
from movekeeper.api.caller import Caller
from movekeeper.api.file_bodies import body_with_file
from movekeeper.api.operation import Operation
from movekeeper.api.request_context import CURRENT_REQUEST
from movekeeper.api.rest.preferences import MINIMAL, prefers_minimal
from movekeeper.views import catalogue


async def _serve(by_method: Mapping[str, Operation], request: Request) -> Response:
    operation = by_method.get(request.scope["method"]) or by_method["GET"]
    if current := CURRENT_REQUEST.get():
        current.operation = operation.name
    headers = http.headers_of(request)
    caller = Caller.from_headers(headers, http.address_of(request.scope))
    if operation.takes_file:
        async with body_with_file(request, caller, [operation.who]) as body:
            return await _answer(operation, request, caller, headers, body)
    body = await http.read_text(request) if operation.body else ""
    return await _answer(operation, request, caller, headers, body)


async def _answer(
    operation: Operation, request: Request, caller: Caller, headers: Mapping[str, str], body: str
) -> Response:
    key = headers.get("idempotency-key") if operation.idempotent else None
    call = Call(
        http.service_of(request),
        operation,
        caller,
        params=request.path_params,
        query=http.query_of(request) if operation.query else {},
        body=body or "{}",
        # The IETF's form of the header puts the key in quotes.
        idempotency_key=None if key is None else key.strip('"'),
        minimal="prefer" in headers and operation.can_be_minimal and prefers_minimal(request),
    )
    call.request = request
    result = await call.run()
    if isinstance(result, Response):
        return result
    if operation.status == 204:
        return Response(status_code=204)
    encoded = result.as_json if isinstance(result, catalogue.Game) else to_json(result)
    if operation.name in CATALOGUE:
        return cacheable(request, encoded)
    reply = http.Reply(encoded, operation.status)
    if call.minimal:
        reply.raw_headers.append((b"preference-applied", MINIMAL.encode()))
    return reply


def routes(operations: Iterable[Operation]) -> list[Route]:
    paths: dict[str, dict[str, Operation]] = defaultdict(dict)
    # Routes are tried in order, so the busiest come first.
    for operation in sorted(operations, key=lambda each: each.topic not in ("moves", "plays")):
        paths[operation.path][operation.method] = operation
    return [
        Route(path, http.Endpoint(partial(_serve, by_method)), methods=list(by_method))
        for path, by_method in paths.items()
    ]
