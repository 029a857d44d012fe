"""The subscription `commits`."""

import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import AbstractContextManager, aclosing
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import strawberry

from movekeeper.api.call import Call
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.types import object_type
from movekeeper.api.http import internal_error
from movekeeper.api.operations import OPERATIONS
from movekeeper.api.operations.stream import StreamQuery, subscribe
from movekeeper.api.overload import Gate
from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.subscriptions import Message, Subscription
from movekeeper.views.shown import LiveCommit

log = logging.getLogger(__name__)

_SUBSCRIBE = next(replace(each, handler=subscribe) for each in OPERATIONS if each.name == "stream")


@dataclass
class LiveContext(Context):
    """One operation on a socket.

    Executing a selection costs far more than sending its result. So subscribers who see the same
    message and select the same `shape` of it share one result, and only the first executes it.
    """

    requests: Gate
    shape: tuple[object, ...]
    send_next: Callable[[str], Awaitable[None]]
    subscription: Subscription | None = field(init=False, default=None)
    stopped: bool = field(init=False, default=False)
    _executing: Message | None = field(init=False, default=None)

    def place(self) -> AbstractContextManager[None]:
        payer = self.service.rates.payer(self.caller.credential, self.caller.address)
        return self.requests.place(payer)

    async def commits_to_execute(self, query: dict[str, Any]) -> AsyncGenerator[LiveCommit]:
        try:
            subscription = await Call(self.service, _SUBSCRIBE, self.caller, query=query).run()
            self.subscription = subscription
            if self.stopped:
                return
            async for message in subscription:
                if self.shape in message.encodings:
                    await self.send_next(message.encodings[self.shape])
                else:
                    self._executing = message
                    yield message.commit
        except Refusal as refusal:
            raise as_error(refusal) from None
        except Exception:
            # Strawberry would send the exception's own words.
            log.exception("A subscription failed")
            raise as_error(internal_error()) from None

    def share(self, result: str) -> None:
        if self._executing:
            self._executing.encodings[self.shape] = result
        self._executing = None

    def stop(self) -> None:
        self.stopped = True
        if self.subscription:
            self.subscription.close()


def _argument(name: str) -> Any:
    declared = StreamQuery.model_fields[name]
    return strawberry.argument(name=declared.alias, description=declared.description)


def commits_field() -> Any:
    async def commits(
        info: strawberry.Info[LiveContext],
        after: Annotated[int | None, _argument("after")] = None,
        after_tag: Annotated[str | None, _argument("after_tag")] = None,
    ) -> AsyncGenerator[LiveCommit]:
        query = {"after": after, "afterTag": after_tag}
        async with aclosing(info.context.commits_to_execute(query)) as source:
            async for commit in source:
                yield commit

    return strawberry.subscription(
        commits,
        description=f"Follow the campaign's commits, with their `changes`. {_SUBSCRIBE.who.value}",
        graphql_type=object_type(LiveCommit, False),
    )
