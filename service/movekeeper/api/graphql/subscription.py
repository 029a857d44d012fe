"""The subscription `commits`."""

import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import AbstractContextManager, aclosing
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

import strawberry

from movekeeper.api.all_operations import BY_NAME
from movekeeper.api.call import Call
from movekeeper.api.costs import TALLY
from movekeeper.api.graphql.fields import Context, as_error
from movekeeper.api.graphql.links import Links
from movekeeper.api.graphql.types import Types
from movekeeper.api.http import internal_error
from movekeeper.api.operations.stream import StreamQuery, subscribe
from movekeeper.api.overload import Gate
from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.subscriptions import Message, Subscription
from movekeeper.views.shown import LiveCommit

log = logging.getLogger(__name__)

_SUBSCRIBE = replace(BY_NAME["stream"], handler=subscribe)


@dataclass
class LiveContext(Context):
    """One operation on a socket.

    Subscribers who see the same message and select the same `shape` of it share one result, and
    only the first executes it. Otherwise reaching 1,000 at one table takes four times as long.
    A result with links in it is shared only among the streams of one viewer.
    """

    requests: Gate
    shape: tuple[object, ...]
    send_next: Callable[[str], Awaitable[None]]
    subscription: Subscription | None = field(init=False, default=None)
    stopped: bool = field(init=False, default=False)
    _executing: tuple[Message, Links] | None = field(init=False, default=None)

    def place(self) -> AbstractContextManager[None]:
        payer = self.service.rates.payer(self.caller.credential, self.caller.address)
        return self.requests.place(payer)

    async def commits_to_execute(
        self, key: str | int, query: dict[str, Any], only_game: str | None
    ) -> AsyncGenerator[LiveCommit]:
        call = Call(self.service, _SUBSCRIBE, self.caller, query=query, only_game=only_game)
        try:
            subscription = await call.run()
            self.subscription = subscription
            if self.stopped:
                return
            async for message in subscription:
                call.state, call.viewer = subscription.latest
                shared = message.encodings
                if result := shared.get(self.shape) or shared.get((self.shape, call.viewer)):
                    await self.send_next(result)
                else:
                    if tally := TALLY.get():
                        # Each message may read as much as a query.
                        tally.things = tally.paid = 0
                    self.links[key] = Links(call, as_error)
                    self._executing = message, self.links[key]
                    yield message.commit
        except Refusal as refusal:
            raise as_error(refusal) from None
        except Exception:
            log.exception("A subscription failed")
            raise as_error(internal_error()) from None

    def share(self, result: str) -> None:
        if self._executing:
            message, links = self._executing
            shape = (self.shape, links.call.viewer) if links.followed else self.shape
            message.encodings[shape] = result
        self._executing = None

    def stop(self) -> None:
        self.stopped = True
        if self.subscription:
            self.subscription.close()


def _argument(name: str) -> Any:
    declared = StreamQuery.model_fields[name]
    return strawberry.argument(name=declared.alias, description=declared.description)


def commits_field(types: Types) -> Any:
    game = types.api.game

    async def commits(
        info: strawberry.Info[LiveContext],
        after: Annotated[int | None, _argument("after")] = None,
        after_tag: Annotated[str | None, _argument("after_tag")] = None,
    ) -> AsyncGenerator[LiveCommit]:
        query = {"after": after, "afterTag": after_tag}
        source = info.context.commits_to_execute(info.path.key, query, game.key if game else None)
        async with aclosing(source):
            async for commit in source:
                yield commit

    return strawberry.subscription(
        commits,
        description=f"Follow the campaign's commits, with their `changes`. {_SUBSCRIBE.who.value}",
        graphql_type=types.output(LiveCommit),
    )
