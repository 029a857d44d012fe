"""A query or a mutation for each operation, and a typed one for each move."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, get_args

import strawberry
from graphql import GraphQLError
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticSerializationError, to_json
from strawberry.scalars import JSON

from movekeeper.api.call import Call
from movekeeper.api.caller import Caller
from movekeeper.api.costs import PAUSE
from movekeeper.api.graphql.types import argument, graphql_type, input_type, object_type
from movekeeper.api.operation import Operation, Variant
from movekeeper.engine import refusals
from movekeeper.engine.model import Model
from movekeeper.runtime.service import Service

Argument = tuple[str, Any, str | None]

_KEY: Argument = (
    "idempotencyKey",
    str | None,
    "Makes the write safe to repeat: the same key gives the first result.",
)
_INPUTS: Argument = ("inputs", JSON | None, "The move's own inputs, as its `inputSchema` has them.")


@dataclass
class Context:
    service: Service
    caller: Caller
    # The length of the request or message that the operation came in.
    sent_bytes: int = field(default=0, kw_only=True)

    def place(self) -> AbstractContextManager[None]:
        """Held while a field runs. A request by HTTP has its place among the others already."""
        return nullcontext()


class Refusal(Model):
    """Why a mutation was turned down. Nothing was changed."""

    code: refusals.Code
    message: str
    """How to put it right."""
    field: str | None
    """The input at fault, if one is."""
    retry_after: int | None
    """Seconds to wait before trying again, where that may help."""
    to_version: int | None
    """For an undo that would take other plays with it: send this to go ahead."""


def as_error(refusal: refusals.Refusal) -> GraphQLError:
    details = {"code": refusal.code, "field": refusal.field, "retryAfter": refusal.retry_after}
    return GraphQLError(refusal.message, extensions=details)


def _as_json(body: dict[str, Any]) -> str:
    try:
        return to_json(body).decode()
    except PydanticSerializationError:
        message = "The input is nested too deeply."
        raise refusals.Refusal(refusals.Code.UNREADABLE_BODY, message) from None


async def _run(
    context: Context, operation: Operation, variant: Variant | None, given: dict[str, Any]
) -> Any:
    if variant:
        given["move"] = variant.move
    params = {name: given.pop(name) for name in operation.params}
    key = given.pop("idempotencyKey", None)
    try:
        own = given.pop("inputs", None) if operation.variants and not variant else None
        if not isinstance(own, dict | None):
            raise refusals.Refusal(refusals.Code.INVALID_INPUT, "Give an object.", "inputs")
        call = Call(
            context.service,
            operation,
            context.caller,
            params=params,
            query={k: v for k, v in given.items() if v is not None} if operation.query else {},
            body=_as_json((own or {}) | given) if operation.body else "{}",
            idempotency_key=key,
            game=variant.game if variant else None,
        )
        with nullcontext() if operation.name == PAUSE else context.place():
            return await call.run()
    except refusals.Refusal as refusal:
        if not operation.writes:
            raise as_error(refusal) from None
        return Refusal(
            code=refusal.code,
            message=refusal.message,
            field=refusal.field,
            retry_after=refusal.retry_after,
            to_version=refusal.to_version,
        )


@cache
def _or_refusal(result: type[Model]) -> Any:
    either = object_type(result, False) | object_type(Refusal, False)
    return Annotated[either, strawberry.union(f"{result.__name__}OrRefusal")]


def _field(
    name: str,
    description: str,
    arguments: list[Argument],
    returns: Any,
    run: Callable[..., Awaitable[Any]],
) -> Any:
    def resolve(info: strawberry.Info[Context], **given: Any) -> Awaitable[Any]:
        if whole := given.pop("input", None):
            return run(info.context, whole.sent())
        return run(info.context, {k: v for k, v in given.items() if v is not strawberry.UNSET})

    def parameter(key: str, kind: Any, about: str | None) -> inspect.Parameter:
        optional = type(None) in get_args(kind)
        return inspect.Parameter(
            key,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=Annotated[kind, strawberry.argument(name=key, description=about)],
            default=strawberry.UNSET if optional else inspect.Parameter.empty,
        )

    info = inspect.Parameter("info", inspect.Parameter.KEYWORD_ONLY, annotation=strawberry.Info)
    signature = inspect.Signature([info, *(parameter(*each) for each in arguments)])
    resolve.__signature__ = signature  # type: ignore[attr-defined]
    resolve.__name__ = name
    return strawberry.field(resolve, name=name, description=description, graphql_type=returns)


def _path_arguments(operation: Operation) -> list[Argument]:
    return [
        (name, strawberry.ID if name.endswith("Id") else str, None) for name in operation.params
    ]


def _input(operation: Operation, variant: Variant | None) -> Argument:
    """A write, or anything with a body, has one argument that holds all its inputs."""
    model = variant.body if variant else operation.body or operation.query
    extra = [] if variant else _path_arguments(operation)
    extra += [_INPUTS] if operation.variants and not variant else []
    extra += [_KEY] if operation.idempotent else []
    name = variant.name if variant else operation.name
    kind = input_type(f"{name[0].upper()}{name[1:]}Input", model, *extra)
    needed = operation.params or (
        model and any(f.is_required() for f in model.model_fields.values())
    )
    return "input", kind if needed else kind | None, None


def fields_of(operation: Operation) -> Iterator[Any]:
    result = operation.result
    returns = _or_refusal(result) if operation.writes else graphql_type(result, "output")
    about = f"{operation.description} {operation.who.value}"

    def runner(variant: Variant | None = None) -> Callable[..., Awaitable[Any]]:
        return lambda context, given: _run(context, operation, variant, given)

    if operation.writes or operation.body:
        yield _field(operation.name, about, [_input(operation, None)], returns, runner())
        for variant in operation.variants:
            typed = f"{variant.description} {about}"
            yield _field(
                variant.name, typed, [_input(operation, variant)], returns, runner(variant)
            )
    elif operation.name == "campaign":
        yield _field("campaign", about, [], returns, runner())
        past = "Read the campaign as it was after a commit. Its types are apart from the present's."
        version: Argument = ("version", int, None)
        yield _field("pastCampaign", past, [version], graphql_type(result, "past"), runner())
    else:
        query = operation.query.model_fields if operation.query else {}
        arguments = [(to_camel(name), *argument(each)) for name, each in query.items()]
        yield _field(
            operation.name, about, _path_arguments(operation) + arguments, returns, runner()
        )
