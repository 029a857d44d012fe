"""A query or a mutation for each operation, and a typed one for each move."""

import inspect
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, get_args

import strawberry
from graphql import GraphQLError, GraphQLResolveInfo
from pydantic_core import PydanticSerializationError, to_json
from strawberry.scalars import JSON

from movekeeper.api.call import Call
from movekeeper.api.caller import Caller
from movekeeper.api.costs import PAUSE
from movekeeper.api.graphql.entrance import details_of
from movekeeper.api.graphql.links import Links
from movekeeper.api.graphql.nodes import NODE
from movekeeper.api.graphql.types import Argument, Input, Types
from movekeeper.api.identifiers import capital
from movekeeper.api.operation import Operation, Variant
from movekeeper.engine import refusals
from movekeeper.engine.model import Model
from movekeeper.runtime.service import Service

_KEY = Argument(
    "idempotencyKey",
    str | None,
    "Makes the write safe to repeat: the same key gives the first result.",
)
_INPUTS = Argument("inputs", JSON | None, "The move's own inputs, as its `inputSchema` has them.")


@dataclass
class Context:
    service: Service
    caller: Caller
    # The length of the request or message that the operation came in.
    sent_bytes: int = field(default=0, kw_only=True)
    # Around the result of each outermost field, by its key in the reply.
    links: dict[str | int, Links] = field(default_factory=dict, kw_only=True)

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
    return GraphQLError(refusal.message, extensions=details_of(refusal))


def _as_json(body: dict[str, Any]) -> str:
    try:
        return to_json(body).decode()
    except PydanticSerializationError:
        message = "The input is nested too deeply."
        raise refusals.Refusal(refusals.Code.UNREADABLE_BODY, message) from None


@dataclass(frozen=True)
class _Form:
    """An operation as one field has it."""

    types: Types
    operation: Operation
    variant: Variant | None = None
    # The type of its one argument, if that holds all its inputs.
    input: type[Input] | None = None

    def _call(self, context: Context, arguments: dict[str, Any]) -> Call:
        operation, variant, game = self.operation, self.variant, self.types.api.game
        if self.input:
            whole = arguments.get("input")
            around, given = self.input.around(whole or {}), self.input.sent(whole) or {}
        else:
            around = {name: arguments.pop(name) for name in operation.params}
            given = {k: v for k, v in arguments.items() if v is not None}
        if not isinstance(own := around.get("inputs"), dict | None):
            raise refusals.Refusal(refusals.Code.INVALID_INPUT, "Give an object.", "inputs")
        return Call(
            context.service,
            operation,
            context.caller,
            params={"move": variant.move} if variant else {p: around[p] for p in operation.params},
            query={k: v for k, v in given.items() if v is not None} if operation.query else {},
            body=_as_json((own or {}) | given) if operation.body else "{}",
            idempotency_key=around.get("idempotencyKey"),
            game=variant.game if variant else None,
            only_game=game.key if game else None,
        )

    async def _run(self, info: GraphQLResolveInfo[Context], arguments: dict[str, Any]) -> Any:
        context = info.context
        try:
            call = self._call(context, arguments)
            context.links[info.path.key] = Links(call, as_error)
            with nullcontext() if self.operation.name == PAUSE else context.place():
                return await call.run()
        except refusals.Refusal as refusal:
            if not self.operation.writes:
                raise as_error(refusal) from None
            return Refusal(
                code=refusal.code,
                message=refusal.message,
                field=refusal.field,
                retry_after=refusal.retry_after,
                to_version=refusal.to_version,
            )

    def field(self, name: str, about: str, arguments: Sequence[Argument], returns: Any) -> Any:
        def resolve(_: None, info: GraphQLResolveInfo[Context], /, **given: Any) -> Awaitable[Any]:
            return self._run(info, given)

        # Strawberry only reads its signature. The schema has graphql-core's field call it.
        self.types.resolvers[name] = resolve
        signature = inspect.Signature([_parameter(*each) for each in arguments])
        resolve.__signature__ = signature  # type: ignore[attr-defined]
        resolve.__name__ = name
        return strawberry.field(resolve, name=name, description=about, graphql_type=returns)

    def with_input(self, about: str, returns: Any) -> Any:
        """A write, or anything with a body, has one argument that holds all its inputs."""
        operation, variant = self.operation, self.variant
        model = variant.body if variant else self.types.api.body(operation) or operation.query
        around = [] if variant else _path_arguments(operation)
        around += [_INPUTS] if operation.variants and not variant else []
        around += [_KEY] if operation.idempotent else []
        name = variant.name if variant else operation.name
        kind = self.types.input(f"{capital(name)}Input", model, around)
        needed = operation.params or (
            model and any(f.is_required() for f in model.model_fields.values())
        )
        return replace(self, input=kind).field(
            name, about, [Argument("input", kind if needed else kind | None)], returns
        )


def _parameter(key: str, kind: Any, about: str | None) -> inspect.Parameter:
    optional = type(None) in get_args(kind)
    return inspect.Parameter(
        key,
        inspect.Parameter.KEYWORD_ONLY,
        annotation=Annotated[kind, strawberry.argument(name=key, description=about)],
        default=strawberry.UNSET if optional else inspect.Parameter.empty,
    )


def _path_arguments(operation: Operation) -> list[Argument]:
    return [Argument(p, strawberry.ID if p.endswith("Id") else str) for p in operation.params]


def _about(operation: Operation) -> str:
    return f"{operation.description} {operation.who.value}"


def node_field(types: Types) -> Any:
    by_id = [Argument("id", strawberry.ID)]
    return _Form(types, NODE).field("node", _about(NODE), by_id, types.node | None)


def fields_of(types: Types, operation: Operation) -> Iterator[Any]:
    form, result, about = _Form(types, operation), operation.result, _about(operation)
    returns = types.of(result, "output")
    if operation.writes:
        either = returns | types.output(Refusal)
        returns = Annotated[either, strawberry.union(f"{result.__name__}OrRefusal")]
    if operation.writes or operation.body:
        yield form.with_input(about, returns)
        for variant in types.api.variants(operation):
            typed = _Form(types, operation, variant)
            yield typed.with_input(f"{variant.description} {about}", returns)
    elif operation.name == "campaign":
        yield form.field("campaign", about, [], returns)
        past = "Read the campaign as it was after a commit. Its types and ids are its own."
        yield form.field("pastCampaign", past, [Argument("version", int)], types.of(result, "past"))
    else:
        query = operation.query.model_fields if operation.query else {}
        arguments = [types.argument(name, each) for name, each in query.items()]
        yield form.field(operation.name, about, _path_arguments(operation) + arguments, returns)
