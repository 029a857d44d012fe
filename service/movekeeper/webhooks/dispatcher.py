"""Finding the webhooks that have work, and giving each a task of its own."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Self

from cachetools import LRUCache

from movekeeper.commands.decide import Decision
from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.service import Service
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.log import Erased
from movekeeper.store.webhooks import CampaignWebhooks, Webhooks
from movekeeper.webhooks.courier import Courier
from movekeeper.webhooks.keys import keep_encrypted
from movekeeper.webhooks.messages import Messenger
from movekeeper.webhooks.pings import Pings
from movekeeper.webhooks.sender import Sender
from movekeeper.webhooks.turns import DatabaseTurns

log = logging.getLogger(__name__)

# The commits of this many seconds share one query, however many they are.
_GATHER_SECONDS = 0.05
# Or of this many, in campaigns that have not been seen to have a webhook. Most have none.
_SWEEP_SECONDS = 0.5
_CAMPAIGNS_A_QUERY = 1000
_GRACE_SECONDS = 2


class Dispatcher:
    """It runs inside an `async with`. Waking it only saves time: its poll finds everything."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._poll = service.settings.webhook_poll
        self.store = Webhooks(service.database, service.settings.webhook_keys)
        self._sender = Sender(service.settings.webhook_allow, service.settings.webhook_timeout)
        self.messenger = Messenger(self._sender)
        self.pings = Pings(service.settings.max_requests)
        self._edits = DatabaseTurns(service.settings.database_connections)
        self._courier = Courier(service, self.store, self.messenger)
        self._stirred: set[str] = set()
        self._hooked: LRUCache[str, None] = LRUCache(10_000)
        self._awake = asyncio.Event()
        self._stop = asyncio.Event()
        self._busy: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def __aenter__(self) -> Self:
        self._service.referee.listeners.append(self._hear)
        self._watching = asyncio.create_task(self._watch())
        self._encrypting = asyncio.create_task(keep_encrypted(self.store, self._poll, self._stop))
        return self

    async def __aexit__(self, *_: object) -> None:
        """A delivery that is under way gets a moment to finish, so that it is not sent twice."""
        self._service.referee.listeners.remove(self._hear)
        self._courier.stopping = True
        self._awake.set()
        self._stop.set()
        tasks = [self._watching, self._encrypting, *self._busy.values()]
        await asyncio.wait(tasks, timeout=_GRACE_SECONDS)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await self._sender.close()

    def _hear(self, decision: Decision) -> None:
        self._stirred.add(decision.after.id)
        if decision.after.id in self._hooked:
            self._awake.set()

    def wake(self, campaign_id: str) -> None:
        self._hooked[campaign_id] = None
        self._stirred.add(campaign_id)
        self._awake.set()

    @asynccontextmanager
    async def editing(self, campaign_id: str) -> AsyncIterator[CampaignWebhooks]:
        """Edits wait here for each other, where waiting holds no connection."""
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(self._service.settings.write_deadline):
                    await held.enter_async_context(self._edits.take(campaign_id))
            except TimeoutError:
                raise DatabaseAway from None
            yield await held.enter_async_context(self.store.editing(campaign_id))

    async def _watch(self) -> None:
        clock, next_poll = asyncio.get_running_loop(), 0.0
        while not self._courier.stopping:
            self._awake.clear()
            stirred, self._stirred = list(self._stirred), set()
            polling = clock.time() >= next_poll or len(stirred) > _CAMPAIGNS_A_QUERY
            if polling:
                next_poll = clock.time() + self._poll
            if polling or stirred:
                await self._start(None if polling else stirred)
                await asyncio.sleep(_GATHER_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(next_poll, clock.time() + _SWEEP_SECONDS)):
                    await self._awake.wait()

    async def _start(self, campaign_ids: list[str] | None) -> None:
        try:
            for key in await self.store.due(campaign_ids):
                if key not in self._busy and not self._courier.stopping:
                    self._busy[key] = asyncio.create_task(self._run(*key))
        except DatabaseAway:
            pass
        except Exception:
            log.exception("Webhooks that are due could not be listed.")

    async def _run(self, campaign_id: str, webhook_id: str) -> None:
        """After an error the lease is left to run out, and then any instance tries again."""
        try:
            wait = await self._courier.deliver(campaign_id, webhook_id)
            # A commit may have come while the webhook was leased, and woken nobody.
            self.wake(campaign_id)
            if 0 < wait < 10 * self._poll:
                loop = asyncio.get_running_loop()
                loop.call_later(wait + _GATHER_SECONDS / 5, self.wake, campaign_id)
        except (Erased, DatabaseAway):
            pass
        except Refusal as refusal:
            log.warning("Webhook %s has to wait: %s", webhook_id, refusal.message)
        except Exception:
            log.exception("Webhook %s could not be delivered.", webhook_id)
        finally:
            del self._busy[campaign_id, webhook_id]
