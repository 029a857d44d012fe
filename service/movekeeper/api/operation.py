"""The one declaration of an operation: its route, input and result, and who may call it."""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from pydantic.alias_generators import to_camel

from movekeeper.engine.game import MoveInput
from movekeeper.engine.model import Model
from movekeeper.runtime.service import Service
from movekeeper.views import shown

CAMPAIGN = "/v1/campaigns/{campaignId}"

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Who(Enum):
    ANYONE = "Anybody may call this."
    CREATOR = "Needs one of the server's API keys, if it has any."
    MEMBER = "Needs a member's token."
    PLAYER = "Needs a player's or a GM's token."
    GM = "Needs a GM's token."

    @cached_property
    def needs_token(self) -> bool:
        return self not in (Who.ANYONE, Who.CREATOR)


@dataclass(frozen=True)
class Variant:
    """A typed form of an operation whose body depends on the move in its path."""

    name: str
    game: str
    move: str
    body: type[Model]
    description: str
    example: Mapping[str, Any]


@dataclass(frozen=True)
class Operation:
    name: str
    description: str
    # The module that declares it, which groups it in the documentation.
    topic: str
    method: str
    path: str
    status: int
    who: Who
    # A write is a GraphQL mutation and takes an idempotency key. Anything else is a query.
    writes: bool
    idempotent: bool
    # A write that does not go through `Call.commit` is checked against the database first.
    commits: bool
    handler: Callable[..., Awaitable[Any]]
    # The path's parameters, but for the campaign's id, by their public names.
    params: tuple[str, ...]
    # Without the fields that games add, which `inputs` fills in.
    body: type[Model] | None
    query: type[Model] | None
    result: type[Model]
    # A file or a stream goes by REST alone. `produces` is the media type of the Response that the
    # handler makes; `consumes`, that of the body which it reads from `call.request` itself.
    produces: str | None
    consumes: str | None
    # One text of its body may be a game file, which is longer than any other body.
    takes_file: bool
    # `all_operations` adds these to one that `is_by_move`.
    variants: Sequence[Variant] = ()

    @cached_property
    def is_by_move(self) -> bool:
        """Its handler reads the body itself, and `body` is what all moves have in common."""
        return self.body is MoveInput

    @property
    def rest_only(self) -> bool:
        return bool(self.produces or self.consumes)

    @property
    def can_be_minimal(self) -> bool:
        """Whether `Prefer: return=minimal` applies. A reply with a new thing in it is whole."""
        return self.result is shown.Result


# Those of the modules that have been imported so far.
DECLARED: list[Operation] = []
# What operations need to have running for as long as the application does.
BACKGROUND: list[Callable[[Service], AbstractAsyncContextManager[object]]] = []


def operation(
    method: str,
    path: str,
    who: Who = Who.MEMBER,
    *,
    status: int = 200,
    writes: bool | None = None,
    idempotent: bool = True,
    commits: bool = True,
    body: type[Model] | None = None,
    produces: str | None = None,
    consumes: str | None = None,
    takes_file: bool = False,
) -> Callable[[Handler], Handler]:
    """Declare `async def name(call, path_params..., body=..., query=...) -> Result`.

    A path that does not start with a slash is within a campaign. `body` is for a handler that
    reads the body itself.
    """
    full_path = path if path.startswith("/") else f"{CAMPAIGN}/{path}".rstrip("/")
    is_write = method != "GET" if writes is None else writes

    def declare(handler: Handler) -> Handler:
        hints = get_type_hints(handler)
        DECLARED.append(
            Operation(
                name=to_camel(handler.__name__),
                description=inspect.getdoc(handler) or "",
                topic=handler.__module__.rpartition(".")[2],
                method=method,
                path=full_path,
                status=status,
                who=who,
                writes=is_write,
                idempotent=is_write and idempotent,
                commits=is_write and commits,
                handler=handler,
                params=tuple(p for p in re.findall(r"{(\w+)}", full_path) if p != "campaignId"),
                body=body or hints.get("body"),
                query=hints.get("query"),
                result=hints["return"],
                produces=produces,
                consumes=consumes,
                takes_file=takes_file,
            )
        )
        return handler

    return declare
