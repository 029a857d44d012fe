"""GraphQL over HTTP, with the statuses that its specification's audit asks for."""

from collections.abc import Mapping
from typing import Any, cast

import strawberry.types
from graphql import (
    ExecutionResult,
    FieldNode,
    GraphQLError,
    OperationDefinitionNode,
    OperationType,
    execute,
    get_operation_ast,
)
from graphql.execution.values import VariableValues, get_variable_values
from pydantic import BaseModel, Field, Json, ValidationError
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from strawberry.utils.await_maybe import await_maybe

from movekeeper.api import http
from movekeeper.api.caller import Caller
from movekeeper.api.file_bodies import body_with_file, only_a_file
from movekeeper.api.graphql.executor import Plan
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.limits import NO_SUCH_OPERATION, admit
from movekeeper.api.graphql.queries import Checked
from movekeeper.api.graphql.schema import Schema, schema_at
from movekeeper.api.operations import OPERATIONS
from movekeeper.api.pages import GRAPHIQL, page
from movekeeper.engine.refusals import Code, Refusal

_JSON = "application/json"
_GRAPHQL_JSON = "application/graphql-response+json"
_MOST_ERRORS = 10
# Who may call each of the mutations that take a game file.
_TAKING_FILES = {each.name: each.who for each in OPERATIONS if each.takes_file}


class Asked(BaseModel):
    query: str
    operation_name: str | None = Field(None, alias="operationName")
    variables: dict[str, Any] | None = None
    extensions: dict[str, Any] | None = None


class _InUrl(Asked):
    variables: Json[dict[str, Any] | None] = None
    extensions: Json[dict[str, Any] | None] = None


def _read(request: Request, body: str | None) -> Asked:
    try:
        if body is None:
            return _InUrl.model_validate(http.query_of(request))
        return Asked.model_validate_json(body)
    except ValidationError as failure:
        error = failure.errors()[0]
        field = str(error["loc"][0]) if error["loc"] else None
        message = f"{field or 'The body'}: {error['msg']}."
        raise Refusal(Code.UNREADABLE_BODY, message, field) from None


def _plan(
    schema: Schema,
    asked: Asked,
    checked: Checked,
    operation: OperationDefinitionNode,
    variables: VariableValues,
) -> Plan:
    """It is kept for the next caller, unless a directive may make it depend on the variables."""
    executable, name = schema.executable, asked.operation_name
    if "@" in asked.query:
        return Plan(executable, checked.document, operation, variables)
    if name not in checked.plans:
        checked.plans[name] = Plan(executable, checked.document, operation, VariableValues({}, {}))
    return checked.plans[name]


def _only_sends_a_file(operation: OperationDefinitionNode) -> bool:
    fields = operation.selection_set.selections
    names = {each.name.value if isinstance(each, FieldNode) else "" for each in fields}
    return names - {"__typename"} <= _TAKING_FILES.keys()


async def _execute(
    schema: Schema, asked: Asked, context: Context, posted: bool = True
) -> dict[str, Any]:
    """Strawberry's own `execute` takes longer than a move does, for hooks that we do not use."""
    executable = schema.executable
    try:
        checked = admit(executable, asked.query, asked.operation_name, asked.variables, context)
    except GraphQLError as error:
        return reply_to(ExecutionResult(None, [error]))
    operation = get_operation_ast(checked.document, asked.operation_name)
    if operation is None:
        raise Refusal(Code.UNREADABLE_BODY, NO_SUCH_OPERATION, "query")
    if context.sent_bytes > http.BODY_BYTES and not _only_sends_a_file(operation):
        raise only_a_file()
    if operation.operation is OperationType.SUBSCRIPTION:
        raise Refusal(Code.UNREADABLE_BODY, "Subscribe over a WebSocket.")
    if operation.operation is OperationType.MUTATION and not posted:
        raise Refusal(Code.METHOD_NOT_ALLOWED, "Send a mutation by POST.")
    variables = checked.errors or get_variable_values(
        executable, operation.variable_definitions or (), asked.variables or {}, _MOST_ERRORS
    )
    if isinstance(variables, list):
        return reply_to(ExecutionResult(None, variables))
    if checked.size.introspected:
        running = execute(
            executable, checked.document, None, context, asked.variables, asked.operation_name
        )
        result = cast(ExecutionResult, await await_maybe(running))
    else:
        result = await _plan(schema, asked, checked, operation, variables).run(variables, context)
    schema.process_errors(result.errors or [])
    return reply_to(result)


def reply_to(result: ExecutionResult | strawberry.types.ExecutionResult) -> dict[str, Any]:
    """It has no `data` if the operation was refused whole."""
    if not result.errors:
        return {"data": result.data}
    errors = [
        {"extensions": {"code": Code.INVALID_INPUT}, **each.formatted} for each in result.errors
    ]
    if result.data is not None or any(error.path for error in result.errors):
        return {"data": result.data, "errors": errors}
    return {"errors": errors}


async def _answer(request: Request, caller: Caller, headers: Mapping[str, str]) -> dict[str, Any]:
    service, schema = http.service_of(request), await schema_at(request)
    if request.method != "POST":
        context = Context(service, caller, sent_bytes=len(request.scope["query_string"]))
        return await _execute(schema, _read(request, None), context, posted=False)
    if headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
        raise Refusal(Code.UNREADABLE_BODY, f"Send the header `Content-Type: {_JSON}`.")
    if int(headers.get("content-length", http.BODY_BYTES + 1)) <= http.BODY_BYTES:
        body = await http.read_text(request)
        return await _execute(
            schema, _read(request, body), Context(service, caller, sent_bytes=len(body))
        )
    async with body_with_file(request, caller, _TAKING_FILES.values()) as body:
        asked, length = _read(request, body), len(body.encode())
        if len(asked.query.encode()) > http.BODY_BYTES:
            raise Refusal(Code.TOO_LARGE, f"{only_a_file().message} Send it in a variable.")
        return await _execute(schema, asked, Context(service, caller, sent_bytes=length))


async def graphql(request: Request) -> Response:
    headers, posted = http.headers_of(request), request.method == "POST"
    accept = headers.get("accept", "")
    if not posted and "text/html" in accept and "query" not in request.query_params:
        return page(GRAPHIQL)
    media_type = _GRAPHQL_JSON if _GRAPHQL_JSON in accept else _JSON
    caller = Caller.from_headers(headers, http.address_of(request.scope))
    try:
        reply = await _answer(request, caller, headers)
        status = 400 if "data" not in reply and media_type == _GRAPHQL_JSON else 200
    except Refusal as refusal:
        reply, status = {"errors": [as_error(refusal).formatted]}, http.status_of(refusal.code)
    response = http.Reply(to_json(reply), status, f"{media_type}; charset=utf-8".encode())
    if status == 405:
        response.headers["Allow"] = "POST"
    return response
