"""The live feed. The log is its only source; all else just says when to read it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from operator import countOf

from movekeeper.commands.decide import Decision
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.viewer import Viewer
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.runtime.follower import Follower, missed_since
from movekeeper.runtime.subscriptions import Subscription
from movekeeper.store.database import Database
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.notices import Notices, head_tags

log = logging.getLogger(__name__)

STREAMS_PER_MEMBER = 50
POLL_SECONDS = 2.0
# However many campaigns stir at once, the rest of the pool is left to requests.
_READERS = 4


class Feed:
    def __init__(self, database: Database, campaigns: Campaigns, listen_url: str | None) -> None:
        self._database = database
        self._campaigns = campaigns
        self._notices = Notices(database, listen_url) if database.is_postgres else None
        self._followers: dict[str, Follower] = {}
        self._readers = asyncio.Semaphore(_READERS)
        self._poll_due = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._stopped = False

    async def subscribe(
        self,
        state: State,
        identify: Callable[[State], Viewer],
        after: int | None,
        after_tag: str | None,
    ) -> Subscription:
        """The commits that follow `after`, or from now on. `state` was read just now."""
        follower = self._followers.get(state.id)
        if follower and follower.state.tag != state.tag:
            await follower.read()
        if self._stopped:
            raise Refusal(Code.UNAVAILABLE, "This instance is stopping. Retry.", retry_after=1)
        subscription, head = self._join(state, identify)
        try:
            if after is not None:
                subscription.begin_with(await missed_since(self._campaigns, head, after, after_tag))
        except BaseException:
            subscription.close()
            raise
        return subscription

    def _join(
        self, state: State, identify: Callable[[State], Viewer]
    ) -> tuple[Subscription, State]:
        """It never waits, so that no commit falls between the state it gives and the queue."""
        follower = self._followers.get(state.id) or Follower(state, self._campaigns, self._readers)
        viewer_now = follower.keeping_up(identify)
        viewer = viewer_now()
        # A GM who acts as a member does not use up that member's own streams.
        holder = viewer.member_id, viewer.via_member_id
        if countOf(follower.subscribers.values(), holder) >= STREAMS_PER_MEMBER:
            message = f"A member may have {STREAMS_PER_MEMBER} streams open. Close one first."
            raise Refusal(Code.LIMIT_REACHED, message)
        subscription = Subscription(viewer_now, partial(self._leave, follower))
        follower.subscribers[subscription] = holder
        if self._notices and not self._followers:
            self._notices.ask()
        if state.id not in self._followers:
            self._followers[state.id] = follower
            # Nobody was here to be told of a commit made since `state` was read.
            follower.wake()
        return subscription, follower.state

    def _leave(self, follower: Follower, subscription: Subscription) -> None:
        if follower.subscribers.pop(subscription, None) and not follower.subscribers:
            del self._followers[follower.state.id]

    def committed(self, decision: Decision) -> None:
        campaign_id = decision.after.id
        if follower := self._followers.get(campaign_id):
            follower.take(decision)
        if self._notices:
            self._notices.announce(campaign_id)

    def _wake(self, campaign_id: str) -> None:
        if follower := self._followers.get(campaign_id):
            follower.wake()

    async def _keep_polling(self) -> None:
        """For what no notice tells: a lost one, an operator's command, a restored database."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._poll_due.wait()
            self._poll_due.clear()
            if watched := dict(self._followers):
                if self._notices:
                    self._notices.ask()
                with suppress(DatabaseAway):
                    for campaign_id, tag in (await head_tags(self._database, watched)).items():
                        if tag != watched[campaign_id].state.tag:
                            self._wake(campaign_id)

    def stop(self) -> None:
        """End every stream, so that clients resume elsewhere. Safe in any thread, or a signal."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._end_streams)

    def _end_streams(self) -> None:
        self._stopped = True
        for follower in self._followers.values():
            follower.end()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._loop = asyncio.get_running_loop()
        jobs: list[Callable[[], Awaitable[None]]] = [self._keep_polling]
        if notices := self._notices:
            jobs.append(notices.keep_sending)
            jobs.append(partial(notices.keep_listening, self._wake, self._poll_due.set))
        tasks = [asyncio.create_task(_persist(job)) for job in jobs]
        try:
            yield
        finally:
            self._loop = None
            self._end_streams()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            if notices:
                await notices.flush()


async def _persist(job: Callable[[], Awaitable[None]]) -> None:
    task = asyncio.current_task()
    # A database driver may answer a cancellation with an error of its own.
    while task and not task.cancelling():
        try:
            await job()
        except Exception:
            log.exception("Part of the live feed failed, and starts again")
            await asyncio.sleep(POLL_SECONDS)
