"""Following one campaign's log, for all its subscribers on this instance."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterable, Iterator

from movekeeper.commands.decide import Decision
from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.viewer import Viewer
from movekeeper.runtime.campaigns import Campaigns, no_such_campaign
from movekeeper.runtime.credentials import same_seats
from movekeeper.runtime.subscriptions import News, Subscription
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.log import Erased

log = logging.getLogger(__name__)

# Further behind than this, reading the campaign again is cheaper than replaying it.
CATCH_UP_COMMITS = 500


def replay(state: State, commits: Iterable[Commit], head: State) -> Iterator[Decision]:
    """An import marks its history only in its last commit, so that mark is taken from `head`."""
    for commit in commits:
        before, state = state, fold(state, (commit,))
        if state.imported_version != head.imported_version:
            state = state.but(imported_version=head.imported_version)
        yield Decision(before, commit, state)


async def missed_since(
    campaigns: Campaigns, head: State, after: int, after_tag: str | None
) -> Iterator[News]:
    """What takes a client from a version that it has to `head`."""
    if after == head.version and after_tag in (None, head.tag):
        return iter(())
    if 0 < head.version - after <= CATCH_UP_COMMITS:
        start = await campaigns.at(head.id, after)
        if after_tag in (None, start.tag):
            commits = await campaigns.log.tail(head.id, after, start.tag, head.version)
            if commits and commits[-1].tag == head.tag:
                return map(News, replay(start, commits, head))
    return iter([News(head)])


class Follower:
    """Its `state` is the cursor: every commit up to it has been offered to every subscriber."""

    def __init__(self, state: State, campaigns: Campaigns, readers: asyncio.Semaphore) -> None:
        self.state = state
        # Each with whose allowance of streams it counts against.
        self.subscribers: dict[Subscription, Hashable] = {}
        self._campaigns = campaigns
        self._readers = readers
        self._reading = asyncio.Lock()
        self._stale = False
        self._task: asyncio.Task[None] | None = None
        # Counts the commits that changed a member or a token.
        self._reseatings = 0

    def keeping_up(self, identify: Callable[[State], Viewer]) -> Callable[[], Viewer]:
        """Gives who a subscriber is now, and identifies them anew only if that may have changed."""
        viewer, as_of = identify(self.state), self._reseatings

        def viewer_now() -> Viewer:
            nonlocal viewer, as_of
            if as_of != self._reseatings:
                viewer, as_of = identify(self.state), self._reseatings
            return viewer

        return viewer_now

    def take(self, decision: Decision) -> None:
        """A commit that this instance made. If it is the next one, there is nothing to read."""
        if decision.before.tag == self.state.tag:
            self._advance(decision)
        elif decision.after.tag != self.state.tag:
            self.wake()

    def wake(self) -> None:
        self._stale = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._read_while_stale())

    def end(self, refusal: Refusal | None = None) -> None:
        for subscriber in self.subscribers:
            subscriber.end(refusal and _copy(refusal))

    async def _read_while_stale(self) -> None:
        try:
            while self._stale and self.subscribers:
                self._stale = False
                await self.read()
        except DatabaseAway:
            pass  # The poll wakes it again, once the database answers.
        except Refusal as refusal:
            self.end(refusal)
        except Exception:
            log.exception("A campaign's log could not be followed")
            self.end(Refusal(Code.INTERNAL_ERROR, "The stream failed. The server's log says why."))

    async def read(self) -> None:
        """Take in every commit that was durable when this was called."""
        async with self._reading, self._readers:
            start = self.state
            last = start.version + CATCH_UP_COMMITS + 1
            try:
                commits = await self._campaigns.log.tail(start.id, start.version, start.tag, last)
            except Erased:
                commits = None
            if commits is None or len(commits) > CATCH_UP_COMMITS:
                head = await self._campaigns.current(start.id)
                if self.state is start:
                    self._advance(head)
                else:
                    self.wake()
                return
            # This instance's own commits may have moved the cursor during the read.
            tags = [start.tag, *(commit.tag for commit in commits)]
            if self.state.tag in tags:
                for decision in replay(self.state, commits[tags.index(self.state.tag) :], start):
                    self._advance(decision)

    def _advance(self, to: Decision | State) -> None:
        before, self.state = self.state, to.after if isinstance(to, Decision) else to
        self._reseatings += not same_seats(before, self.state)
        if self.state.erased or self.state.version == 0:
            self.end(no_such_campaign())
            return
        news = News(to)
        for subscriber in self.subscribers:
            subscriber.offer(news)


def _copy(refusal: Refusal) -> Refusal:
    """Each stream raises its own, or one traceback would gather the frames of them all."""
    return Refusal(refusal.code, refusal.message, refusal.field, refusal.retry_after)
