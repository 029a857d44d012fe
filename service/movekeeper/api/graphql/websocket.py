"""GraphQL over a WebSocket. Strawberry speaks the protocol, and this adds our limits to it."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from datetime import timedelta
from typing import Annotated, Any, Literal

from graphql import ExecutionResult, GraphQLError, OperationType
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect
from strawberry import UNSET
from strawberry.asgi import GraphQL
from strawberry.http.async_base_view import AsyncWebSocketAdapter
from strawberry.http.exceptions import WebSocketDisconnected
from strawberry.subscriptions.protocols.graphql_transport_ws.handlers import (
    BaseGraphQLTransportWSHandler,
    Operation,
)
from strawberry.subscriptions.protocols.graphql_transport_ws.types import SubscribeMessage

from movekeeper.api import http
from movekeeper.api.all_operations import BY_NAME
from movekeeper.api.call import Call
from movekeeper.api.caller import Caller
from movekeeper.api.costs import BYTES_A_REQUEST
from movekeeper.api.graphql.asking import Asked, Ready, Rejected, prepare, reply_to
from movekeeper.api.graphql.entrance import PROTOCOL
from movekeeper.api.graphql.fields import as_error
from movekeeper.api.graphql.schema import Schema, schema_at
from movekeeper.api.graphql.subscription import LiveContext
from movekeeper.engine import limits
from movekeeper.engine.refusals import Code, Refusal

log = logging.getLogger(__name__)

INIT_SECONDS = 10.0
OPERATIONS_PER_SOCKET = 100

_REASON_BYTES = 123
_OperationId = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH)]


class _Signal(BaseModel):
    type: Literal["connection_init", "ping", "pong"]
    payload: dict[str, Any] | None = None


class _Subscribe(BaseModel):
    type: Literal["subscribe"]
    id: _OperationId
    payload: Asked


class _Complete(BaseModel):
    type: Literal["complete"]
    id: _OperationId


_Incoming = _Signal | _Subscribe | _Complete
_INCOMING: TypeAdapter[_Incoming] = TypeAdapter(Annotated[_Incoming, Field(discriminator="type")])


def _json(value: object) -> str:
    return to_json(value).decode()


def _shape(schema: Schema, asked: Asked) -> tuple[object, ...]:
    """Below `commits` no field has arguments, so a variable matters only to `@skip` and
    `@include`. Leaving the others out lets subscribers with different `after`s share."""
    variables = (asked.variables or {}).items()
    switches = frozenset(each for each in variables if isinstance(each[1], bool | None))
    return schema, asked.query, asked.operation_name, switches


async def _results(ready: Ready) -> AsyncGenerator[ExecutionResult]:
    if ready.kind is not OperationType.SUBSCRIPTION:
        yield await ready.run()
        return
    async with aclosing(ready.plan.events(ready.variables, ready.context)) as events:
        async for event in events:
            yield await ready.run(event)


async def _execute(schema: Schema, asked: Asked, context: LiveContext) -> list[GraphQLError]:
    """Send each result. Returns the errors that ended the operation, if any did."""
    try:
        async with aclosing(_results(await prepare(schema, asked, context))) as results:
            async for result in results:
                context.share(encoded := _json(reply_to(result)))
                await context.send_next(encoded)
    except Rejected as rejected:
        return rejected.errors
    except GraphQLError as ending:
        return [ending]
    except Exception:
        log.exception("An operation on a socket failed")
        return [as_error(http.internal_error())]
    return []


def _error(name: str, errors: list[GraphQLError]) -> dict[str, Any]:
    return {
        "id": name,
        "type": "error",
        "payload": reply_to(ExecutionResult(None, errors))["errors"],
    }


class _Socket(AsyncWebSocketAdapter):
    """Lets through only messages that are whole, short enough and paid for."""

    def __init__(self, view: Any, socket: WebSocket) -> None:
        super().__init__(view)
        self._socket, self._closed = socket, False
        self.service, self.address = http.service_of(socket), http.address_of(socket.scope)
        self.requests = socket.scope["requests"]
        self.caller: Caller | None = None
        # That of the message which is being handled.
        self.length = 0

    @property
    def payer(self) -> str:
        credential = self.caller.credential if self.caller else None
        return self.service.rates.payer(credential, self.address)

    async def iter_json(self, *, ignore_parsing_errors: bool = False) -> AsyncGenerator[object]:
        while not self._closed:
            frame = await self._socket.receive()
            if frame["type"] == "websocket.disconnect":
                return
            try:
                message = self._read(frame.get("bytes") or (frame.get("text") or "").encode())
            except WebSocketDisconnect as fault:
                await self.close(fault.code, fault.reason)
            else:
                yield message.model_dump(by_alias=True, exclude_none=True)

    def _read(self, sent: bytes) -> _Incoming:
        self.length = len(sent)
        if len(sent) > http.BODY_BYTES:
            raise WebSocketDisconnect(1009, f"A message has at most {http.BODY_BYTES} bytes.")
        try:
            message = _INCOMING.validate_json(sent)
            # An operation pays for its own length.
            if not isinstance(message, _Subscribe) and (cost := len(sent) // BYTES_A_REQUEST):
                self.service.rates.spend(self.payer, cost)
        except ValidationError as failure:
            error = failure.errors()[0]
            where = ".".join(map(str, error["loc"][1:])) or "The message"
            raise WebSocketDisconnect(4400, f"{where}: {error['msg']}.") from None
        except Refusal as refusal:
            raise WebSocketDisconnect(1013, f"{refusal.code}: {refusal.message}") from None
        return message

    async def send_json(self, message: Mapping[str, object]) -> None:
        await self.send_text(_json(message))

    async def send_text(self, text: str) -> None:
        """If the socket has closed, the handler hears of it and stops everything."""
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(text)

    async def close(self, code: int, reason: str) -> None:
        self._closed = True
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code, reason.encode()[:_REASON_BYTES].decode(errors="ignore"))


class _View(GraphQL[dict[str, Any], None]):
    async def on_ws_connect(self, context: dict[str, Any]) -> Any:
        socket: _Socket = context["socket"]
        sent = context.pop("connection_params")
        headers = {name.lower(): str(value) for name, value in sent.items() if value}
        caller = Caller.from_headers(headers, socket.address)
        try:
            await Call(socket.service, BY_NAME["me"], caller).run()
        except Refusal as refusal:
            code = 4403 if refusal.retry_after is None else 1013
            await socket.close(code, f"{refusal.code}: {refusal.message}")
            raise WebSocketDisconnected from None
        socket.caller = caller
        return UNSET


class _Handler(BaseGraphQLTransportWSHandler[dict[str, Any], None]):
    """Strawberry would cancel an operation that is no longer wanted. Here it is only silenced,
    and counts until it ends: a mutation's commit may be on its way to the database."""

    def __init__(self, socket: WebSocket, schema: Schema) -> None:
        view = _View(schema)
        self._socket, self._schema = _Socket(view, socket), schema
        patience = timedelta(seconds=INIT_SECONDS)
        super().__init__(view, self._socket, {"socket": self._socket}, None, schema, patience)
        self._running: dict[Operation[Any, None], tuple[Asked, LiveContext]] = {}

    async def handle_subscribe(self, message: SubscribeMessage) -> None:
        name, socket = message["id"], self._socket
        if socket.caller is None or name in self.operations:
            # It closes the socket, with the protocol's code for either fault.
            await super().handle_subscribe(message)
        elif len(self._running) >= OPERATIONS_PER_SOCKET:
            limit = f"A socket may run {OPERATIONS_PER_SOCKET} operations at once."
            await socket.send_json(_error(name, [as_error(Refusal(Code.LIMIT_REACHED, limit))]))
        else:
            asked = Asked.model_validate(message["payload"])
            await super().handle_subscribe(message)
            self._running[self.operations[name]] = asked, self._context(name, asked, socket.caller)

    def _context(self, name: str, asked: Asked, caller: Caller) -> LiveContext:
        socket, opening = self._socket, f'{{"id":{_json(name)},"type":"next","payload":'

        async def send_next(result: str) -> None:
            if not context.subscription and (cost := len(result) // BYTES_A_REQUEST):
                socket.service.rates.charge(socket.payer, cost)
            if not context.stopped:
                await socket.send_text(f"{opening}{result}}}")

        shape = _shape(self._schema, asked)
        context = LiveContext(
            socket.service, caller, socket.requests, shape, send_next, sent_bytes=socket.length
        )
        return context

    async def run_operation(self, operation: Operation[Any, None]) -> None:
        asked, context = self._running[operation]
        try:
            errors = await _execute(self._schema, asked, context)
            wanted = not context.stopped
            context.stop()
            if not wanted:
                return
            self.forget_id(operation.id)
            if errors:
                await self._socket.send_json(_error(operation.id, errors))
            elif context.subscription:
                # Told that it is complete, a client would not resume.
                await self._socket.close(1012, "This instance is stopping. Connect again.")
            else:
                await self._socket.send_json({"id": operation.id, "type": "complete"})
        finally:
            del self._running[operation]

    async def cleanup_operation(self, operation_id: str) -> None:
        if (operation := self.operations.pop(operation_id, None)) in self._running:
            self._running[operation][1].stop()

    async def shutdown(self) -> None:
        await super().shutdown()
        await asyncio.gather(*(each.task for each in self._running if each.task))


async def graphql_socket(socket: WebSocket) -> None:
    if PROTOCOL not in socket.scope["subprotocols"]:
        await socket.accept()
        await socket.close(4406, f"Ask for the subprotocol {PROTOCOL}.")
    else:
        await socket.accept(PROTOCOL)
        try:
            schema = await schema_at(socket)
        except Refusal as refusal:
            await socket.close(4404, f"{refusal.code}: {refusal.message}"[:_REASON_BYTES])
        else:
            await _Handler(socket, schema).handle()
