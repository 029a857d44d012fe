"""Bringing what is stored under the operator's first key."""

import asyncio
import logging
from contextlib import suppress

from movekeeper.store.failures import DatabaseAway
from movekeeper.store.webhooks import Webhooks

log = logging.getLogger(__name__)

# Rows in the clear can come at any time: from a restored backup, or an instance with no key.
_SECONDS_BETWEEN = 300


async def keep_encrypted(store: Webhooks, retry_seconds: float, stop: asyncio.Event) -> None:
    while not stop.is_set():
        wait: float = _SECONDS_BETWEEN
        try:
            if count := await store.encrypt_all():
                log.info("Encrypted %d stored values of webhooks with the first key.", count)
            if count := await store.count_locked():
                log.error(
                    "Webhooks encrypted with a key that MOVEKEEPER_WEBHOOK_KEYS lacks: %d. "
                    "They send nothing, and lose nothing, until that key is added.",
                    count,
                )
        except DatabaseAway:
            wait = retry_seconds
        except Exception:
            log.exception("The stored webhooks could not be encrypted.")
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), wait)
