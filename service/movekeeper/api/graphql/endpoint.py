"""GraphQL over HTTP, with the statuses that its specification's audit asks for."""

import asyncio
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from cachetools import LRUCache
from graphql import ExecutionResult, OperationType
from pydantic import Field, Json, TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from movekeeper.api import http, request_context
from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.caching import CATALOGUE, cacheable
from movekeeper.api.caller import Caller
from movekeeper.api.costs import BYTES_A_REQUEST
from movekeeper.api.file_bodies import body_with_file, only_a_file
from movekeeper.api.graphql import persisted
from movekeeper.api.graphql.asking import Asked, NoSuchOperation, Rejected, prepare, reply_to
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.schema import Schema, schema_at
from movekeeper.api.pages import graphiql, page
from movekeeper.engine.refusals import Code, Refusal

BATCH = 10

_JSON = "application/json"
_GRAPHQL_JSON = "application/graphql-response+json"
# Who may call each of the mutations that take a game file.
_TAKING_FILES = {each.name: each.who for each in OPERATIONS if each.takes_file}
_INTROSPECTION = frozenset(("__schema", "__type", "__typename"))


class _Sent(Asked):
    # A persisted query's hash may stand for it.
    query: str | None = None  # type: ignore[assignment]


class _InUrl(_Sent):
    variables: Json[dict[str, Any] | None] = None
    extensions: Json[dict[str, Any] | None] = None


class _Answer(NamedTuple):
    body: bytes
    # Unless it has `data`, the operation was refused whole.
    ran: bool = True
    may_be_kept: bool = False


_BATCH: TypeAdapter[list[_Sent]] = TypeAdapter(
    Annotated[list[_Sent], Field(min_length=1, max_length=BATCH, fail_fast=True)]
)
_persisted = persisted.PersistedQueries()
# The room for remembered replies to introspection, which tools ask for again and again.
_INTROSPECTED_BYTES = 2**23
# A remembered reply counts as one request for each so many bytes.
_KNOWN_BYTES = 4 * BYTES_A_REQUEST
_introspected: LRUCache[tuple[Schema, str, str | None], tuple[bytes, int]] = LRUCache(
    _INTROSPECTED_BYTES, lambda body_and_size: body_and_size[1]
)


def _read(request: Request, body: str | None) -> _Sent | list[_Sent]:
    try:
        if body is None:
            return _InUrl.model_validate(http.query_of(request))
        if body.lstrip().startswith("["):
            return _BATCH.validate_json(body)
        return _Sent.model_validate_json(body)
    except ValidationError as failure:
        error = failure.errors()[0]
        if error["type"] == "too_long":
            raise Refusal(Code.TOO_LARGE, f"A batch has at most {BATCH} operations.") from None
        field = ".".join(map(str, error["loc"][:2])) or None
        message = f"{field or 'The body'}: {error['msg']}."
        raise Refusal(Code.UNREADABLE_BODY, message, field) from None


def _charge(context: Context) -> None:
    """For a request that is answered before its query is checked, and so charged."""
    rates, caller = context.service.rates, context.caller
    cost = 1 + context.sent_bytes // BYTES_A_REQUEST
    rates.charge(rates.payer(caller.credential, caller.address), cost)


def _has_text(sent: _Sent, caller: Caller) -> bool:
    """Fills in the text of a persisted query, if that is known."""
    digest = persisted.hash_in(sent.extensions)
    if digest and sent.query is None:
        sent.query = _persisted.find(caller.credential, digest)
    elif sent.query is None:
        raise Refusal(Code.UNREADABLE_BODY, "query: Field required.", "query")
    elif digest:
        _persisted.keep(caller.credential, digest, sent.query)
    return sent.query is not None


async def _answer_one(schema: Schema, sent: _Sent, context: Context, posted: bool) -> _Answer:
    try:
        has_text = _has_text(sent, context.caller)
    except Refusal:
        _charge(context)
        raise
    if not has_text:
        _charge(context)
        # It may have been the safety pause, whose caller no id may point to.
        if current := request_context.CURRENT_REQUEST.get():
            current.drop_clients_ids()
        return _Answer(to_json(persisted.NOT_FOUND))
    key = (schema, sent.query or "", sent.operation_name)
    if known := _introspected.get(key):
        # A caller in debt is refused here too, or a batch could fetch ten copies for nothing.
        rates, caller = context.service.rates, context.caller
        size = context.sent_bytes + len(known[0])
        rates.spend(rates.payer(caller.credential, caller.address), 1 + size // _KNOWN_BYTES, 0)
        return _Answer(known[0], may_be_kept=True)
    try:
        ready = await prepare(schema, sent, context)
    except NoSuchOperation:
        raise Refusal(Code.UNREADABLE_BODY, NoSuchOperation.MESSAGE, "query") from None
    except Rejected as rejected:
        return _Answer(to_json(reply_to(ExecutionResult(None, rejected.errors))), ran=False)
    fields = ready.plan.outermost
    if context.sent_bytes > http.BODY_BYTES and fields - {"__typename"} - _TAKING_FILES.keys():
        raise only_a_file()
    if ready.kind is OperationType.SUBSCRIPTION:
        raise Refusal(Code.UNREADABLE_BODY, "Subscribe over a WebSocket.")
    if ready.kind is OperationType.MUTATION and not posted:
        raise Refusal(Code.METHOD_NOT_ALLOWED, "Send a mutation by POST.")
    result = await ready.run()
    body = to_json(reply_to(result))
    if result.errors or not fields <= _INTROSPECTION | CATALOGUE:
        return _Answer(body)
    size = len(body) + 4 * len(key[1])
    is_fixed = "__schema" in fields and fields <= _INTROSPECTION and "$" not in key[1]
    if is_fixed and size <= _INTROSPECTED_BYTES // 4:
        _introspected[key] = body, size
    return _Answer(body, may_be_kept=True)


async def _answer_batch(schema: Schema, batch: list[_Sent], whole: Context) -> _Answer:
    """In order, and each as if it had come alone."""
    if whole.sent_bytes > http.BODY_BYTES:
        raise Refusal(Code.TOO_LARGE, f"A batch has at most {http.BODY_BYTES} bytes.")
    bodies = []
    for at, sent in enumerate(batch):
        # The first pays for the length of them all.
        context = Context(whole.service, whole.caller, sent_bytes=0 if at else whole.sent_bytes)
        try:
            bodies.append((await _answer_one(schema, sent, context, True)).body)
        except Refusal as refusal:
            bodies.append(_refused(refusal))
        await asyncio.sleep(0)
    return _Answer(b"[%b]" % b",".join(bodies))


async def _answer_body(request: Request, caller: Caller, body: str | None, length: int) -> _Answer:
    schema, sent = await schema_at(request), _read(request, body)
    context = Context(http.service_of(request), caller, sent_bytes=length)
    if isinstance(sent, list):
        return await _answer_batch(schema, sent, context)
    if length > http.BODY_BYTES and len((sent.query or "").encode()) > http.BODY_BYTES:
        raise Refusal(Code.TOO_LARGE, f"{only_a_file().message} Send it in a variable.")
    return await _answer_one(schema, sent, context, posted=body is not None)


async def _answer(request: Request, caller: Caller, headers: Mapping[str, str]) -> _Answer:
    if request.method != "POST":
        return await _answer_body(request, caller, None, len(request.scope["query_string"]))
    if headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
        raise Refusal(Code.UNREADABLE_BODY, f"Send the header `Content-Type: {_JSON}`.")
    if int(headers.get("content-length", http.BODY_BYTES + 1)) <= http.BODY_BYTES:
        body = await http.read_text(request)
        return await _answer_body(request, caller, body, len(body))
    async with body_with_file(request, caller, _TAKING_FILES.values()) as body:
        return await _answer_body(request, caller, body, len(body.encode()))


def _refused(refusal: Refusal) -> bytes:
    return to_json({"errors": [as_error(refusal).formatted]})


async def graphql(request: Request) -> Response:
    headers, posted = http.headers_of(request), request.method == "POST"
    accept = headers.get("accept", "")
    asks = not posted and request.query_params.keys() & {"query", "extensions"}
    if not posted and "text/html" in accept and not asks:
        return page(graphiql("../" if request.path_params else ""))
    kind = _GRAPHQL_JSON if _GRAPHQL_JSON in accept else _JSON
    media_type = f"{kind}; charset=utf-8"
    caller = Caller.from_headers(headers, http.address_of(request.scope))
    try:
        answer = await _answer(request, caller, headers)
    except Refusal as refusal:
        response = http.Reply(_refused(refusal), http.status_of(refusal.code), media_type.encode())
        if refusal.code is Code.METHOD_NOT_ALLOWED:
            response.headers["Allow"] = "POST"
        if refusal.retry_after is not None:
            response.headers["Retry-After"] = str(refusal.retry_after)
        return response
    if answer.may_be_kept and not posted:
        return cacheable(request, answer.body, media_type)
    status = 400 if not answer.ran and kind == _GRAPHQL_JSON else 200
    return http.Reply(answer.body, status, media_type.encode())
