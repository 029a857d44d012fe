"""Taking one webhook in hand, and walking its cursor along the log."""

import asyncio
import random
import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cachetools import TTLCache

from movekeeper.engine.decide import Decision
from movekeeper.engine.state import State
from movekeeper.runtime.follower import replay
from movekeeper.runtime.service import Service
from movekeeper.store.database import DatabaseAway
from movekeeper.store.webhooks import Hook, Webhooks
from movekeeper.webhooks import messages
from movekeeper.webhooks.formats import Outcome
from movekeeper.webhooks.models import WebhookDisabledReason, maker_is_gm
from movekeeper.webhooks.sender import Sender

LONGEST_BACKOFF = 3600
# A table may not meet for weeks, so a GM who is offline is given this many times as long.
OFFLINE_PATIENCE = 10
# The commits read under one lease. Small, since folding them shares a thread with moves.
_PAGE = 25


def backoff(first: float, failures: int) -> float:
    return min(first * 2.0 ** min(failures - 1, 30), LONGEST_BACKOFF) * random.uniform(0.8, 1)


class Courier:
    def __init__(self, service: Service, store: Webhooks, sender: Sender) -> None:
        self._settings = service.settings
        self._campaigns = service.campaigns
        self._store = store
        self._sender = sender
        # However many webhooks are busy, most of the database's connections are left to moves.
        self._turn = asyncio.Semaphore(max(1, service.settings.database_connections // 4))
        # Where cursors lately stood, by campaign and version, to save folding up to them again.
        self._states: TTLCache[tuple[str, int], State] = TTLCache(200, 300)
        self.stopping = False

    async def deliver(self, campaign_id: str, webhook_id: str) -> float:
        """Send some of what is waiting. Returns the seconds until it is worth looking again."""
        async with self._turn:
            if self.stopping:
                return 0
            hook = await self._store.claim(campaign_id, webhook_id, self._settings.webhook_lease)
        if hook is None:
            return 0
        try:
            return await self._walk(hook)
        except asyncio.CancelledError:
            with suppress(DatabaseAway):
                await self._store.settle(hook, 0, lease=None)
            raise

    async def _page(self, hook: Hook) -> list[Decision]:
        campaign_id, cursor = hook.campaign_id, hook.cursor
        async with self._turn:
            state = self._states.pop((campaign_id, cursor), None)
            state = state or await self._campaigns.at(campaign_id, cursor)
            tail = await self._campaigns.log.tail(campaign_id, cursor, state.tag, cursor + _PAGE)
            head = await self._campaigns.hint(campaign_id)
        page = list(replay(state, tail or (), head))
        if page:
            self._states[campaign_id, page[-1].commit.version] = page[-1].after
        return page

    async def _walk(self, hook: Hook) -> float:
        cursor, head = hook.cursor, None
        for decision in await self._page(hook):
            if self.stopping or hook.disabled_reason:
                break
            message = messages.commit_message(hook, decision)
            if message or head is None:
                async with self._turn:
                    head = await self._campaigns.current(hook.campaign_id)
                if not maker_is_gm(hook, head):
                    reason = WebhookDisabledReason.MAKER_NOT_GM
                    return await self._let_go(hook, cursor=cursor, disabled_reason=reason)
            if message is None:
                # If this is the commit that was failing, an edit has since filtered it out.
                hook = replace(hook, failures=0, failing_since=None)
                cursor = decision.commit.version
                continue
            verdict, attempt = await messages.attempt(self._sender, hook, message)
            if verdict.outcome not in (Outcome.DELIVERED, Outcome.REJECTED):
                wait = max(verdict.wait, backoff(self._settings.webhook_retry, hook.failures + 1))
                failed = self._failure(hook, verdict.outcome, head)
                return await self._let_go(hook, wait, attempt.stored(), cursor=cursor, **failed)
            cursor = decision.commit.version
            done: dict[str, Any] = {"cursor": cursor, "failures": 0, "failing_since": None}
            if verdict.wait:
                return await self._let_go(hook, verdict.wait, attempt.stored(), **done)
            async with self._turn:
                lease = self._settings.webhook_lease
                renewed = await self._store.settle(hook, lease, attempt.stored(), **done)
            if renewed is None:
                return 0
            hook = renewed
        return await self._let_go(
            hook, cursor=cursor, failures=hook.failures, failing_since=hook.failing_since
        )

    def _failure(self, hook: Hook, outcome: Outcome, head: State) -> dict[str, Any]:
        since, patience = hook.failing_since or time.time(), self._settings.webhook_give_up
        values: dict[str, Any] = {"failures": hook.failures + 1, "failing_since": since}
        if outcome is Outcome.OFFLINE:
            # The next commit suggests that the table is back.
            values["due_version"] = head.version + 1
            patience *= OFFLINE_PATIENCE
        if outcome is Outcome.GONE:
            values["disabled_reason"] = WebhookDisabledReason.GONE
        elif time.time() - since >= patience:
            values["disabled_reason"] = WebhookDisabledReason.FAILING
        return values

    async def _let_go(
        self, hook: Hook, wait: float = 0, attempt: str | None = None, **values: Any
    ) -> float:
        async with self._turn:
            await self._store.settle(hook, wait, attempt, lease=None, **values)
        return wait
