"""Leasing one webhook, and delivering the commits after its cursor."""

import asyncio
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cachetools import TTLCache

from movekeeper.commands.decide import Decision
from movekeeper.engine.commits import Commit
from movekeeper.engine.state import State
from movekeeper.runtime.follower import replay
from movekeeper.runtime.service import Service
from movekeeper.store.encryption import KeyMissing
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.webhooks import Hook, Webhooks
from movekeeper.webhooks import messages
from movekeeper.webhooks.formats import A_DAY, Outcome, Verdict
from movekeeper.webhooks.messages import Message, Messenger
from movekeeper.webhooks.models import WebhookAttempt, WebhookDisabledReason, maker_is_gm
from movekeeper.webhooks.places import Place, Places
from movekeeper.webhooks.turns import DatabaseTurns

DELIVERIES_AT_ONCE = 500
LONGEST_BACKOFF = 3600
# A table may not meet for weeks, so a GM who is offline is given this many times as long.
OFFLINE_PATIENCE = 10
# The commits read under one lease. Small, since folding them shares a thread with moves.
_PAGE = 25
# The most seconds for which a lease is kept to wait out a rate limit, before sending the notice
# that stands in for a refused message.
_PAUSE = 5


def backoff(first: float, failures: int) -> float:
    return min(first * 2.0 ** min(failures - 1, 30), LONGEST_BACKOFF) * random.uniform(0.8, 1)


class Courier:
    def __init__(self, service: Service, store: Webhooks, messenger: Messenger) -> None:
        self._settings = service.settings
        self._campaigns = service.campaigns
        self._store = store
        self._messenger = messenger
        self._places = Places(DELIVERIES_AT_ONCE)
        self._turn = DatabaseTurns(service.settings.database_connections).take
        # Where cursors lately stood, by campaign and version, to save folding up to them again.
        self._states: TTLCache[tuple[str, int], State] = TTLCache(200, 300)
        self.stopping = False

    async def deliver(self, campaign_id: str, webhook_id: str) -> float:
        """Send some of what is waiting. Returns the seconds until it is worth looking again."""
        async with self._places.take(campaign_id) as place:
            async with self._turn(campaign_id):
                if self.stopping:
                    return 0
                lease = self._settings.webhook_lease
                hook = await self._store.claim(campaign_id, webhook_id, lease)
            if hook is None:
                return 0
            if hook.locked:
                raise KeyMissing
            try:
                return await self._walk(hook, place)
            except asyncio.CancelledError:
                with suppress(DatabaseAway):
                    await self._store.settle(hook, 0, lease=None)
                raise

    async def _page(self, hook: Hook) -> tuple[Iterator[Decision], State]:
        """The next commits, folded only as they are needed, and the campaign as it is now."""
        campaign_id, cursor = hook.campaign_id, hook.cursor
        async with self._turn(campaign_id):
            state = self._states.get((campaign_id, cursor))
            tail = state and await self._tail(state)
            # A state that the database does not know is from before a backup was restored.
            if state is None or tail is None:
                state = await self._campaigns.at(campaign_id, cursor)
                tail = await self._tail(state)
            head = await self._campaigns.current(campaign_id)
        self._states[campaign_id, cursor] = state
        return replay(state, tail or (), head), head

    async def _tail(self, state: State) -> list[Commit] | None:
        last = state.version + _PAGE
        return await self._campaigns.log.tail(state.id, state.version, state.tag, last)

    async def _walk(self, hook: Hook, place: Place) -> float:
        page, head = await self._page(hook)
        cursor = first = hook.cursor
        if not maker_is_gm(hook, head):
            return await self._let_go(hook, disabled_reason=WebhookDisabledReason.MAKER_NOT_GM)
        for decision in page:
            if self.stopping or hook.disabled_reason or hook.locked:
                break
            version = decision.commit.version
            if version in (head.version, first + _PAGE):
                self._states[hook.campaign_id, version] = decision.after
            message = messages.commit_message(hook, decision)
            if message is None:
                # If this is the commit that was failing, an edit has since filtered it out.
                hook = replace(hook, failures=0, failing_since=None)
                cursor = version
                await asyncio.sleep(0)
                continue
            verdict, attempt = await self._attempt(hook, message, place)
            refused = verdict.outcome is Outcome.REJECTED and verdict.wait <= _PAUSE
            if refused and (notice := messages.notice_message(hook, message)):
                # If the chat takes this, it was the text that it refused, and play goes on.
                if not await self._renew(hook, attempt):
                    return 0
                await asyncio.sleep(verdict.wait)
                verdict, attempt = await self._attempt(hook, notice, place)
            if verdict.outcome is not Outcome.DELIVERED:
                wait, failed = self._failure(hook, verdict, head)
                return await self._let_go(hook, wait, attempt.stored(), cursor=cursor, **failed)
            cursor = version
            done: dict[str, Any] = {"cursor": cursor, "failures": 0, "failing_since": None}
            if verdict.wait or self._places.crowded or version >= head.version:
                self._states[hook.campaign_id, version] = decision.after
                return await self._let_go(hook, verdict.wait, attempt.stored(), **done)
            renewed = await self._renew(hook, attempt, **done)
            if renewed is None:
                return 0
            hook = renewed
            async with self._turn(hook.campaign_id):
                head = await self._campaigns.current(hook.campaign_id)
            if not maker_is_gm(hook, head):
                return await self._let_go(hook, disabled_reason=WebhookDisabledReason.MAKER_NOT_GM)
        return await self._let_go(
            hook, cursor=cursor, failures=hook.failures, failing_since=hook.failing_since
        )

    async def _attempt(
        self, hook: Hook, message: Message, place: Place
    ) -> tuple[Verdict, WebhookAttempt]:
        with self._places.sending(place) as scope:
            return await self._messenger.attempt(hook, message, scope)

    def _failure(self, hook: Hook, verdict: Verdict, head: State) -> tuple[float, dict[str, Any]]:
        """How long to wait, and what to store."""
        outcome, now = verdict.outcome, time.time()
        wait = max(verdict.wait, backoff(self._settings.webhook_retry, hook.failures + 1))
        offline = outcome is Outcome.OFFLINE
        # Weeks of being offline do not count against the first failure after them.
        since = (hook.failing_since if offline == bool(hook.offline) else None) or now
        values: dict[str, Any] = {
            "failures": hook.failures + 1,
            "failing_since": None if outcome is Outcome.THROTTLED else since,
            "offline": offline,
        }
        refused = outcome is Outcome.REJECTED and not verdict.wait
        if refused:
            # It will be refused until somebody mends something, and each try costs a relay's quota.
            wait = A_DAY
        if offline or refused:
            # The next commit suggests that the table is back.
            values["due_version"] = head.version + 1
        patience = self._settings.webhook_give_up * (OFFLINE_PATIENCE if offline else 1)
        if outcome is Outcome.GONE:
            values["disabled_reason"] = WebhookDisabledReason.GONE
        elif outcome is not Outcome.THROTTLED and now - since >= patience:
            values["disabled_reason"] = WebhookDisabledReason.FAILING
        return wait, values

    async def _renew(self, hook: Hook, attempt: WebhookAttempt, **values: Any) -> Hook | None:
        async with self._turn(hook.campaign_id):
            lease = self._settings.webhook_lease
            return await self._store.settle(hook, lease, attempt.stored(), **values)

    async def _let_go(
        self, hook: Hook, wait: float = 0, attempt: str | None = None, **values: Any
    ) -> float:
        async with self._turn(hook.campaign_id):
            await self._store.settle(hook, wait, attempt, lease=None, **values)
        return wait
