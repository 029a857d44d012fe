"""A campaign's state: cached as a hint, checked against the database, or as it once was."""

import asyncio
import secrets
from collections.abc import Sized
from contextlib import suppress
from datetime import UTC, datetime

from cachetools import LRUCache

from movekeeper.commands.decide import Decision
from movekeeper.engine import limits
from movekeeper.engine.commits import Commit, Entry, fold
from movekeeper.engine.events.campaign import CampaignErased
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.store.appender import NewRow
from movekeeper.store.database import Database
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.log import Erased, Log
from movekeeper.store.snapshots import INTERVAL, Snapshots, is_due

_SAVE_SECONDS = 1.0


def _weight(state: State) -> int:
    held: tuple[Sized, ...] = (
        state.members,
        state.characters,
        state.threats,
        state.tracks,
        state.clues,
        state.owed_moves,
        state.prompts,
        state.plays,
    )
    return 1 + sum(map(len, held))


def no_such_campaign() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such campaign, or it is not this token's.")


class Campaigns:
    """A campaign that does not exist has the blank state, at version 0."""

    def __init__(self, database: Database, cache_size: int) -> None:
        self.log = Log(database)
        self._snapshots = Snapshots(database)
        self._cache: LRUCache[str, State] = LRUCache(cache_size, getsizeof=_weight)
        self._saving: set[asyncio.Task[None]] = set()
        self._stalled: asyncio.Task[None] | None = None

    async def hint(self, campaign_id: str) -> State:
        """Quick, but it may be behind the database or ahead of it. Only an insert can trust it."""
        try:
            return self._cache[campaign_id]
        except KeyError:
            pass
        return await self.current(campaign_id)

    async def current(self, campaign_id: str) -> State:
        """With every commit that was durable when this was called."""
        cached = self._cache.get(campaign_id)
        state = None
        with suppress(Erased):
            if cached:
                last = cached.version + INTERVAL
                tail = await self.log.tail(campaign_id, cached.version, cached.tag, last)
                if tail is not None and len(tail) < INTERVAL:
                    state = fold(cached, tail)
            state = state or await self._load(campaign_id, limits.VERSION)
        if state is None or state.version == 0:
            self._cache.pop(campaign_id, None)
            return State(id=campaign_id, erased=state is None)
        meanwhile = self._cache.get(campaign_id)
        if meanwhile is None or meanwhile is cached or meanwhile.version < state.version:
            self._cache[campaign_id] = state
        return state

    async def at(self, campaign_id: str, version: int) -> State:
        """As it stood after one of its commits."""
        with suppress(Erased):
            state = await self._load(campaign_id, version)
            if state.version == version:
                return state
        raise no_such_campaign()

    async def decision(self, campaign_id: str, version: int) -> Decision:
        """One commit, with the state on either side of it."""
        before = await self.at(campaign_id, version - 1)
        with suppress(Erased):
            if tail := await self.log.tail(campaign_id, before.version, before.tag, version):
                return Decision(before, tail[0], fold(before, tail))
        raise no_such_campaign()

    async def _load(self, campaign_id: str, version: int) -> State:
        """From the nearest snapshot, making any that are missing on the way."""
        blank = State(id=campaign_id)
        state = await self._snapshots.latest(campaign_id, version) or blank
        while True:
            last = min(version, state.version - state.version % INTERVAL + INTERVAL)
            tail = await self.log.tail(campaign_id, state.version, state.tag, last)
            if tail is None and state is not blank:
                state = blank
                continue
            for commit in tail or ():
                if is_due(state := fold(state, [commit])):
                    await self._save_on_the_way(state)
            if state.version < last or last == version:
                return state

    async def erase_unread(self, campaign_id: str, caller: str) -> bool:
        """Erase even one that this release cannot read or play. False if there is none."""
        while head := await self.log.head(campaign_id):
            last = Commit(
                version=head.version + 1,
                tag=secrets.token_hex(8),
                at=datetime.now(UTC),
                session=head.session,
                member_id=None,
                entries=(Entry(fact=CampaignErased()),),
            )
            if await self.log.erase(NewRow(campaign_id, head.tag, last, caller)):
                return True
        return False

    def remember(self, state: State) -> None:
        """Take note of a commit that this instance has just made."""
        self._cache[state.id] = state
        if is_due(state) and not state.erased:
            self._start_saving(state)

    def _start_saving(self, state: State) -> asyncio.Task[None]:
        saving = asyncio.create_task(self._save(state))
        self._saving.add(saving)
        saving.add_done_callback(self._saving.discard)
        return saving

    async def _save_on_the_way(self, state: State) -> None:
        """A read does without snapshots while writes are held up."""
        if self._stalled is None or self._stalled.done():
            saving = self._start_saving(state)
            await asyncio.wait([saving], timeout=_SAVE_SECONDS)
            if not saving.done():
                self._stalled = saving

    async def _save(self, state: State) -> None:
        with suppress(DatabaseAway):
            await self._snapshots.save(state)

    async def close(self) -> None:
        await asyncio.gather(*self._saving)
