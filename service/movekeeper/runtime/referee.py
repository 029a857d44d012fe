"""The write path: decide a command against the cached state, and append it as one row."""

import asyncio
import logging
import os
import random
import re
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from movekeeper.commands.decide import Decision, decide
from movekeeper.engine.commits import Commit
from movekeeper.engine.events.members import CredentialStored
from movekeeper.engine.events.plays import AnswerSealed
from movekeeper.engine.game import Game
from movekeeper.engine.ledger import Occasion, TakesLong
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.language.library import RulesNeeded
from movekeeper.runtime.background import off_loop
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.runtime.credentials import digest
from movekeeper.runtime.games import game_of
from movekeeper.runtime.patience import Patience
from movekeeper.runtime.rulebooks import from_log, with_rules
from movekeeper.store.appender import Appender, NewRow
from movekeeper.store.database import Database
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.pacing import LONG_BYTES, let_others_run

log = logging.getLogger(__name__)

QUEUED_WRITES = 1000
_MOST_JITTER_SECONDS = 0.05
# For a statement that was sent just before the deadline.
_GRACE_SECONDS = 0.5


@dataclass(slots=True)
class Idempotency:
    """A caller's key, and what they asked for with it."""

    key: str
    request: str
    credential: str

    @property
    def key_hash(self) -> str:
        return digest(self.key)

    def request_hash(self, commit: Commit) -> str:
        """A request that got a credential, or sealed a bid, can be repeated only with the same
        token. With another of the member's, a GM could take the one or guess at the other."""
        request, kinds = self.request, {type(entry.fact) for entry in commit.entries}
        private = CredentialStored in kinds or AnswerSealed in kinds
        if AnswerSealed in kinds:
            # A bot's token is a GM's, and a chat message's id makes a key that the GM can read.
            request = re.sub(r'"number": \d+', '"number": 0', request)
        return digest(self.key, request, self.credential if private else "")


@dataclass(slots=True)
class Write:
    campaign_id: str
    # Says who is writing: the caller that idempotency keys belong to, and the viewer.
    identify: Callable[[State], tuple[str, Viewer]]
    # It may be run more than once, against newer states.
    command: Callable[[Table], object]
    idempotency: Idempotency | None = None
    # The rules, for a campaign that does not exist yet.
    game: Game | None = None
    # Whether it may record megabytes, and so is decided in a thread.
    is_long: bool = False


def _random_hex(size: int) -> str:
    """`secrets.token_hex`, less its four calls."""
    return os.urandom(size).hex()


def _busy() -> Refusal:
    message = "This campaign has more writes than it can take now. Nothing was changed: retry."
    return Refusal(Code.UNAVAILABLE, message, retry_after=1)


def key_reused() -> Refusal:
    message = "That idempotency key was used for another request. Use a new key for each."
    return Refusal(Code.IDEMPOTENCY_KEY_REUSED, message, "idempotencyKey")


class _Queue(asyncio.Lock):
    """Within an instance a campaign's commands wait their turn, and so never conflict."""

    length = 0


class Referee:
    def __init__(self, database: Database, campaigns: Campaigns, deadline: float) -> None:
        self._campaigns = campaigns
        self._appender = Appender(database)
        self._deadline = deadline
        self._patience = Patience(deadline + _GRACE_SECONDS)
        self._queues: defaultdict[str, _Queue] = defaultdict(_Queue)
        self._overdue: set[asyncio.Task[Decision]] = set()
        # Each is told of this instance's commits once they are durable. It must not block.
        self.listeners: list[Callable[[Decision], None]] = []
        self.loaded_dice: Callable[[Sequence[int]], Sequence[int] | None] | None = None

    def occasion(self) -> Occasion:
        return Occasion(datetime.now(UTC), _random_hex(8), _random_hex, self.loaded_dice)

    def commit(self, write: Write) -> Awaitable[Decision]:
        """The decision that was stored: now, or by an earlier request with the same key."""
        fetch = from_log(self._campaigns, write.campaign_id)
        return with_rules(fetch, partial(self._within_deadline, write))

    async def _within_deadline(self, write: Write) -> Decision:
        # It has a task of its own, since cancelling a statement waits for the database too.
        work = asyncio.create_task(self._in_turn(write, time.monotonic() + self._deadline))
        try:
            await self._patience.wait_for(work)
        except asyncio.CancelledError:
            work.cancel()
            raise
        if work.done():
            return work.result()
        self._overdue.add(work)
        work.add_done_callback(self._forget)
        raise DatabaseAway

    def _forget(self, work: asyncio.Task[Decision]) -> None:
        self._overdue.discard(work)
        if not work.cancelled() and not isinstance(work.exception(), Refusal | RulesNeeded | None):
            log.error("A write failed after its deadline", exc_info=work.exception())

    async def _in_turn(self, write: Write, deadline: float) -> Decision:
        queue = self._queues[write.campaign_id]
        if queue.length >= QUEUED_WRITES:
            raise _busy()
        queue.length += 1
        try:
            async with queue:
                return await self._decide_and_append(write, deadline)
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[write.campaign_id]

    async def _decide_and_append(self, write: Write, deadline: float) -> Decision:
        state, checked, conflicts = await self._campaigns.hint(write.campaign_id), False, 0
        # Deciding a repeat would use up a test's scripted roll.
        may_be_repeat = self.loaded_dice is not None
        while time.monotonic() < deadline:
            caller = None
            try:
                caller, viewer = write.identify(state)
                if may_be_repeat and (earlier := await self._repeat(write, caller)):
                    return earlier
                game = write.game or game_of(state)
                decision = self._decide_here(write, state, game, viewer) or await off_loop(
                    partial(decide, state, game, viewer, self.occasion(), write.command),
                    "commit",
                    0,
                )
            except Refusal:
                now = state if checked else await self._campaigns.current(write.campaign_id)
                if now.tag != state.tag:
                    state, checked = now, True
                    continue
                if caller and (earlier := await self._repeat(write, caller)):
                    return earlier
                raise
            if await self._append(write, caller, decision, deadline):
                return decision
            conflicts += 1
            if conflicts > 1:
                await asyncio.sleep(random.uniform(0, min(_MOST_JITTER_SECONDS, conflicts / 500)))
            state, checked = await self._campaigns.current(write.campaign_id), True
            # Looking costs a round trip, in which a busy rival would take the next version too.
            may_be_repeat = conflicts == 1 or state.tag == decision.before.tag
        raise _busy()

    def _decide_here(
        self, write: Write, state: State, game: Game, viewer: Viewer
    ) -> Decision | None:
        """None if it would hold up the event loop for long."""
        if write.is_long:
            return None
        occasion = self.occasion()
        # Starting over would use up a test's scripted rolls.
        occasion.hurried = self.loaded_dice is None
        try:
            return decide(state, game, viewer, occasion, write.command)
        except TakesLong:
            return None

    async def _append(self, write: Write, caller: str, decision: Decision, deadline: float) -> bool:
        once, commit = write.idempotency, decision.commit
        if len(decision.stored or "") >= LONG_BYTES:
            await let_others_run()
        hashes = (once.key_hash, once.request_hash(commit)) if once else ()
        row = NewRow(write.campaign_id, decision.before.tag, commit, caller, *hashes)
        row.deadline, row.body = deadline, decision.stored
        append = self._campaigns.log.erase if decision.after.erased else self._appender.append
        if not await append(row):
            return False
        self._campaigns.remember(decision.after)
        for listener in self.listeners:
            listener(decision)
        return True

    async def _repeat(self, write: Write, caller: str) -> Decision | None:
        once = write.idempotency
        earlier = once and await self._campaigns.log.by_key(
            write.campaign_id, caller, once.key_hash
        )
        if not once or not earlier:
            return None
        decision = await self._campaigns.decision(write.campaign_id, earlier.version)
        if earlier.request_hash != once.request_hash(decision.commit):
            raise key_reused()
        return decision
