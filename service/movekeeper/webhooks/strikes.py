"""Keeping one campaign from getting the server's address banned by Discord.

Discord bans an address that gets 10,000 replies of 401, 403 or 429 in ten minutes, and it
restricts one that keeps using a webhook that is gone.
"""

import time
from collections import Counter

import httpx

from movekeeper.store.webhooks import Hook
from movekeeper.webhooks.models import WebhookFormat

STRIKES_A_CAMPAIGN = 50
# Once the process has this many, one strike is enough to hold a campaign back.
STRIKES_A_PROCESS = 1000
_WINDOW_SECONDS = 600
_DOMAINS = (".discord.com", ".discordapp.com")


def _goes_to_discord(hook: Hook) -> bool:
    host = "." + httpx.URL(hook.url).host.rstrip(".")
    return hook.format == WebhookFormat.DISCORD or host.endswith(_DOMAINS)


class Strikes:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._until = 0.0

    def note(self, hook: Hook, status: int | None) -> None:
        if status in (401, 403, 404, 429) and _goes_to_discord(hook):
            if time.monotonic() >= self._until:
                self._counts, self._until = Counter(), time.monotonic() + _WINDOW_SECONDS
            self._counts[hook.campaign_id] += 1

    def wait(self, hook: Hook) -> float:
        """Seconds before this webhook may be sent anything."""
        own = self._counts[hook.campaign_id]
        out = own >= STRIKES_A_CAMPAIGN or (own and self._counts.total() >= STRIKES_A_PROCESS)
        return max(0, self._until - time.monotonic()) if out and _goes_to_discord(hook) else 0
