"""From what a client asks to an operation that can run, by HTTP or on a socket alike."""

from typing import Any, NamedTuple

from graphql import (
    ExecutionResult,
    GraphQLError,
    OperationType,
    VariableValues,
    get_operation_ast,
    get_variable_values,
)
from pydantic import BaseModel, Field

from movekeeper.api.graphql.executor import Plan
from movekeeper.api.graphql.fields import Context
from movekeeper.api.graphql.limits import admit
from movekeeper.api.graphql.schema import Schema
from movekeeper.engine.refusals import Code

_MOST_ERRORS = 10


class Asked(BaseModel):
    query: str
    operation_name: str | None = Field(None, alias="operationName")
    variables: dict[str, Any] | None = None
    extensions: dict[str, Any] | None = None


class Rejected(Exception):
    """An operation was refused whole."""

    def __init__(self, *errors: GraphQLError) -> None:
        self.errors = list(errors)


class NoSuchOperation(Rejected):
    MESSAGE = "The query has no such operation. If it has several, send `operationName`."


class Ready(NamedTuple):
    schema: Schema
    kind: OperationType
    plan: Plan
    variables: VariableValues
    context: Context

    async def run(self, event: object = None) -> ExecutionResult:
        result = await self.plan.run(self.variables, self.context, event)
        self.schema.process_errors(result.errors or [])
        return result


async def prepare(schema: Schema, asked: Asked, context: Context) -> Ready:
    """Check an operation and its variables, at its caller's cost. It may raise `Rejected`."""
    executable, name = schema.executable, asked.operation_name
    try:
        checked = await admit(executable, asked.query, name, asked.variables, context)
    except GraphQLError as error:
        raise Rejected(error) from None
    operation = get_operation_ast(checked.document, name)
    if operation is None:
        raise NoSuchOperation(GraphQLError(NoSuchOperation.MESSAGE))
    variables = checked.errors or get_variable_values(
        executable, operation.variable_definitions or (), asked.variables or {}, _MOST_ERRORS
    )
    if isinstance(variables, list):
        raise Rejected(*variables)
    # A plan is kept for the next caller, unless a directive may make it depend on the variables.
    if "@" in asked.query:
        plan = Plan(executable, checked.document, operation, variables)
    elif (kept := checked.plans.get(name)) is not None:
        plan = kept
    else:
        no_switches = VariableValues({}, {})
        plan = checked.plans[name] = Plan(executable, checked.document, operation, no_switches)
    return Ready(schema, operation.operation, plan, variables, context)


def reply_to(result: ExecutionResult) -> dict[str, Any]:
    """It has no `data` if the operation was refused whole."""
    if not result.errors:
        return {"data": result.data}
    errors = [
        {"extensions": {"code": Code.INVALID_INPUT}, **each.formatted} for each in result.errors
    ]
    if result.data is not None or any(error.path for error in result.errors):
        return {"data": result.data, "errors": errors}
    return {"errors": errors}
