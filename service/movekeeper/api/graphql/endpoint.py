"""GraphQL over HTTP, with the statuses that its specification's audit asks for."""

from typing import Any

from pydantic import BaseModel, Field, Json, ValidationError
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from strawberry.exceptions import MissingQueryError
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.types import ExecutionResult
from strawberry.types.graphql import OperationType

from movekeeper.api import http
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.schema import schema
from movekeeper.api.pages import GRAPHIQL, page
from movekeeper.engine.refusals import Code, Refusal

_JSON = "application/json"
_GRAPHQL_JSON = "application/graphql-response+json"


class Asked(BaseModel):
    query: str
    operation_name: str | None = Field(None, alias="operationName")
    variables: dict[str, Any] | None = None
    extensions: dict[str, Any] | None = None


class _InUrl(Asked):
    variables: Json[dict[str, Any] | None] = None
    extensions: Json[dict[str, Any] | None] = None


async def _read(request: Request) -> Asked:
    try:
        if request.method != "POST":
            return _InUrl.model_validate(dict(request.query_params))
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
            raise Refusal(Code.UNREADABLE_BODY, f"Send the header `Content-Type: {_JSON}`.")
        return Asked.model_validate_json(await http.read_text(request))
    except ValidationError as failure:
        error = failure.errors()[0]
        field = str(error["loc"][0]) if error["loc"] else None
        message = f"{field or 'The body'}: {error['msg']}."
        raise Refusal(Code.UNREADABLE_BODY, message, field) from None


async def _execute(request: Request) -> dict[str, Any]:
    asked, posted = await _read(request), request.method == "POST"
    try:
        result = await schema().execute(
            asked.query,
            asked.variables,
            Context(http.service_of(request), http.caller_of(request)),
            operation_name=asked.operation_name,
            allowed_operation_types={OperationType.QUERY, *[OperationType.MUTATION] * posted},
        )
    except InvalidOperationTypeError as error:
        if error.operation_type is OperationType.MUTATION:
            raise Refusal(Code.METHOD_NOT_ALLOWED, "Send a mutation by POST.") from None
        raise Refusal(Code.UNREADABLE_BODY, "Subscribe over a WebSocket.") from None
    except (MissingQueryError, CannotGetOperationTypeError):
        raise Refusal(Code.UNREADABLE_BODY, "The query has no such operation.", "query") from None
    return reply_to(result)


def reply_to(result: ExecutionResult) -> dict[str, Any]:
    """It has no `data` if the operation was refused whole."""
    if not result.errors:
        return {"data": result.data}
    errors = [error.formatted for error in result.errors]
    if result.data is not None or any(error.path for error in result.errors):
        return {"data": result.data, "errors": errors}
    return {"errors": [{"extensions": {"code": Code.INVALID_INPUT}, **error} for error in errors]}


async def graphql(request: Request) -> Response:
    accept = request.headers.get("accept", "")
    if request.method != "POST" and "text/html" in accept and "query" not in request.query_params:
        return page(GRAPHIQL)
    media_type = _GRAPHQL_JSON if _GRAPHQL_JSON in accept else _JSON
    try:
        reply = await _execute(request)
        status = 400 if "data" not in reply and media_type == _GRAPHQL_JSON else 200
    except Refusal as refusal:
        reply, status = {"errors": [as_error(refusal).formatted]}, http.status_of(refusal.code)
    headers = {"Cache-Control": "no-store"} | ({"Allow": "POST"} if status == 405 else {})
    return Response(to_json(reply), status, headers, f"{media_type}; charset=utf-8")
