"""GraphQL over HTTP, with the statuses that its specification's audit asks for."""

from typing import Any, cast

import strawberry.types
from graphql import (
    ExecutionResult,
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
from movekeeper.api.graphql.executor import Plan
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.limits import NO_SUCH_OPERATION, admit
from movekeeper.api.graphql.queries import Checked
from movekeeper.api.graphql.schema import schema
from movekeeper.api.pages import GRAPHIQL, page
from movekeeper.engine.refusals import Code, Refusal

_JSON = "application/json"
_GRAPHQL_JSON = "application/graphql-response+json"
_MOST_ERRORS = 10


class Asked(BaseModel):
    query: str
    operation_name: str | None = Field(None, alias="operationName")
    variables: dict[str, Any] | None = None
    extensions: dict[str, Any] | None = None


class _InUrl(Asked):
    variables: Json[dict[str, Any] | None] = None
    extensions: Json[dict[str, Any] | None] = None


async def _read(request: Request, content_type: str) -> tuple[Asked, int]:
    """What was asked, and its length."""
    try:
        if request.method != "POST":
            return _InUrl.model_validate(http.query_of(request)), len(request.scope["query_string"])
        if content_type.partition(";")[0].strip().lower() != _JSON:
            raise Refusal(Code.UNREADABLE_BODY, f"Send the header `Content-Type: {_JSON}`.")
        text = await http.read_text(request)
        return Asked.model_validate_json(text), len(text)
    except ValidationError as failure:
        error = failure.errors()[0]
        field = str(error["loc"][0]) if error["loc"] else None
        message = f"{field or 'The body'}: {error['msg']}."
        raise Refusal(Code.UNREADABLE_BODY, message, field) from None


def _plan(
    asked: Asked, checked: Checked, operation: OperationDefinitionNode, variables: VariableValues
) -> Plan:
    """It is kept for the next caller, unless a directive may make it depend on the variables."""
    executable, name = schema()._schema, asked.operation_name
    if "@" in asked.query:
        return Plan(executable, checked.document, operation, variables)
    if name not in checked.plans:
        checked.plans[name] = Plan(executable, checked.document, operation, VariableValues({}, {}))
    return checked.plans[name]


async def _execute(asked: Asked, context: Context, posted: bool) -> dict[str, Any]:
    """Strawberry's own `execute` takes longer than a move does, for hooks that we do not use."""
    executable = schema()._schema
    try:
        checked = admit(executable, asked.query, asked.operation_name, asked.variables, context)
    except GraphQLError as error:
        return reply_to(ExecutionResult(None, [error]))
    operation = get_operation_ast(checked.document, asked.operation_name)
    if operation is None:
        raise Refusal(Code.UNREADABLE_BODY, NO_SUCH_OPERATION, "query")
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
        result = await _plan(asked, checked, operation, variables).run(variables, context)
    schema().process_errors(result.errors or [])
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


async def graphql(request: Request) -> Response:
    headers, posted = http.headers_of(request), request.method == "POST"
    accept = headers.get("accept", "")
    if not posted and "text/html" in accept and "query" not in request.query_params:
        return page(GRAPHIQL)
    media_type = _GRAPHQL_JSON if _GRAPHQL_JSON in accept else _JSON
    caller = Caller.from_headers(headers, http.address_of(request.scope))
    try:
        asked, length = await _read(request, headers.get("content-type", ""))
        context = Context(http.service_of(request), caller, sent_bytes=length)
        reply = await _execute(asked, context, posted)
        status = 400 if "data" not in reply and media_type == _GRAPHQL_JSON else 200
    except Refusal as refusal:
        reply, status = {"errors": [as_error(refusal).formatted]}, http.status_of(refusal.code)
    response = http.Reply(to_json(reply), status, f"{media_type}; charset=utf-8".encode())
    if status == 405:
        response.headers["Allow"] = "POST"
    return response
