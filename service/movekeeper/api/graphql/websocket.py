"""GraphQL over a WebSocket, by the `graphql-transport-ws` protocol."""

import asyncio
import logging
from contextlib import aclosing, suppress
from typing import Annotated, Any, Literal

from graphql import GraphQLError
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect
from strawberry.types import ExecutionResult

from movekeeper.api import http
from movekeeper.api.call import Call
from movekeeper.api.caller import Caller
from movekeeper.api.costs import BYTES_A_REQUEST
from movekeeper.api.graphql.endpoint import Asked, reply_to
from movekeeper.api.graphql.fields import as_error
from movekeeper.api.graphql.schema import Schema, schema_at
from movekeeper.api.graphql.subscription import LiveContext
from movekeeper.api.operations import OPERATIONS
from movekeeper.engine import limits
from movekeeper.engine.refusals import Code, Refusal

log = logging.getLogger(__name__)

PROTOCOL = "graphql-transport-ws"
INIT_SECONDS = 10.0
OPERATIONS_PER_SOCKET = 100

_ME = next(each for each in OPERATIONS if each.name == "me")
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


async def _execute(schema: Schema, asked: Asked, context: LiveContext) -> Any:
    """Send each result. Returns the errors that ended the operation, if any did."""
    # Strawberry takes an empty query for a fault of ours, and a blank one for a syntax error.
    results = await schema.stream(
        asked.query or " ", asked.variables, context, operation_name=asked.operation_name
    )
    try:
        async with aclosing(results):
            async for result in results:
                assert isinstance(result, ExecutionResult), "the schema has no `@defer`"
                reply = reply_to(result)
                if "data" not in reply:
                    return reply["errors"]
                context.share(encoded := _json(reply))
                await context.send_next(encoded)
    except GraphQLError as unparsed:
        return reply_to(ExecutionResult(None, [unparsed]))["errors"]
    return None


class _Connection:
    def __init__(self, socket: WebSocket, schema: Schema) -> None:
        self._socket, self._schema = socket, schema
        self._service = http.service_of(socket)
        self._caller: Caller | None = None
        self._by_id: dict[str, LiveContext] = {}
        self._running: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        try:
            async with asyncio.timeout(INIT_SECONDS):
                while self._caller is None:
                    await self._handle(*await self._receive())
            while True:
                await self._handle(*await self._receive())
        except TimeoutError:
            await self._close(4408, "Send `connection_init` first.")
        except WebSocketDisconnect as ending:
            await self._close(ending.code, ending.reason)
        finally:
            for context in self._by_id.values():
                context.stop()
        # A mutation is never cut short: its commit may be on its way to the database.
        await asyncio.gather(*self._running)

    async def _receive(self) -> tuple[_Incoming, int]:
        """The next message, and its length."""
        frame = await self._socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        sent = frame.get("bytes") or (frame.get("text") or "").encode()
        if len(sent) > http.BODY_BYTES:
            raise WebSocketDisconnect(1009, f"A message has at most {http.BODY_BYTES} bytes.")
        try:
            return _INCOMING.validate_json(sent), len(sent)
        except ValidationError as failure:
            error = failure.errors()[0]
            where = ".".join(map(str, error["loc"][1:])) or "The message"
            raise WebSocketDisconnect(4400, f"{where}: {error['msg']}.") from None

    async def _handle(self, message: _Incoming, length: int) -> None:
        if isinstance(message, _Subscribe):
            await self._start(message.id, message.payload, length)
            return
        if cost := length // BYTES_A_REQUEST:
            try:
                self._service.rates.spend(self._payer(), cost)
            except Refusal as refusal:
                raise WebSocketDisconnect(1013, f"{refusal.code}: {refusal.message}") from None
        if isinstance(message, _Complete):
            if context := self._by_id.pop(message.id, None):
                context.stop()
        elif message.type == "connection_init":
            await self._admit(message.payload or {})
        elif message.type == "ping":
            await self._send('{"type":"pong"}')

    def _payer(self) -> str:
        credential = self._caller.credential if self._caller else None
        return self._service.rates.payer(credential, http.address_of(self._socket.scope))

    async def _admit(self, payload: dict[str, Any]) -> None:
        if self._caller:
            raise WebSocketDisconnect(4429, "Send `connection_init` only once.")
        headers = {name.lower(): str(value) for name, value in payload.items() if value}
        caller = Caller.from_headers(headers, http.address_of(self._socket.scope))
        try:
            await Call(self._service, _ME, caller).run()
        except Refusal as refusal:
            code = 4403 if refusal.retry_after is None else 1013
            raise WebSocketDisconnect(code, f"{refusal.code}: {refusal.message}") from None
        self._caller = caller
        await self._send('{"type":"connection_ack"}')

    async def _start(self, name: str, asked: Asked, length: int) -> None:
        if self._caller is None:
            raise WebSocketDisconnect(4401, "Wait for `connection_ack` before you subscribe.")
        if name in self._by_id:
            raise WebSocketDisconnect(4409, f"An operation already has the id {name}.")
        if len(self._running) >= OPERATIONS_PER_SOCKET:
            message = f"A socket may run {OPERATIONS_PER_SOCKET} operations at once."
            error = as_error(Refusal(Code.LIMIT_REACHED, message))
            await self._send(_json({"id": name, "type": "error", "payload": [error.formatted]}))
            return
        opening = f'{{"id":{_json(name)},"type":"next","payload":'

        async def send_next(result: str) -> None:
            if not context.subscription and (cost := len(result) // BYTES_A_REQUEST):
                self._service.rates.charge(self._payer(), cost)
            if not context.stopped:
                await self._send(f"{opening}{result}}}")

        requests = self._socket.scope["requests"]
        context = LiveContext(
            self._service,
            self._caller,
            requests,
            _shape(self._schema, asked),
            send_next,
            sent_bytes=length,
        )
        self._by_id[name] = context
        task = asyncio.create_task(self._run(name, asked, context))
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _run(self, name: str, asked: Asked, context: LiveContext) -> None:
        try:
            errors = await _execute(self._schema, asked, context)
        except Exception:
            log.exception("An operation on a socket failed")
            errors = [as_error(http.internal_error()).formatted]
        wanted = not context.stopped
        context.stop()
        if not wanted:
            return
        del self._by_id[name]
        if errors:
            await self._send(_json({"id": name, "type": "error", "payload": errors}))
        elif context.subscription:
            # Told that it is complete, a client would not resume.
            await self._close(1012, "This instance is stopping. Connect again.")
        else:
            await self._send(_json({"id": name, "type": "complete"}))

    async def _send(self, text: str) -> None:
        """If the socket has closed, `serve` hears of it and stops everything."""
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.send_text(text)

    async def _close(self, code: int, reason: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._socket.close(code, reason.encode()[:_REASON_BYTES].decode(errors="ignore"))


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
            await _Connection(socket, schema).serve()
