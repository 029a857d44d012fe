"""Rationing pings. Each holds one of the server's requests for as long as its receiver takes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from anyio import CancelScope
from cachetools import TTLCache

from movekeeper.engine.refusals import Code, Refusal

PINGS_A_MINUTE = 10
# Pings hold at most one part in this many of the requests that a process works on.
_SHARE = 10


class Pings:
    def __init__(self, max_requests: int) -> None:
        self._at_once = max(1, max_requests // _SHARE)
        self._spent: TTLCache[str, int] = TTLCache(10_000, 60)
        # Each with its campaign, oldest first.
        self._under_way: dict[CancelScope, str] = {}

    @contextmanager
    def sending(self, campaign_id: str, webhook_id: str) -> Iterator[CancelScope]:
        """When there are too many, the oldest of the campaign with most is cut off."""
        spent = self._spent.get(webhook_id, 0)
        if spent >= PINGS_A_MINUTE:
            message = f"A webhook takes {PINGS_A_MINUTE} pings, and then needs a minute's rest."
            raise Refusal(Code.RATE_LIMITED, message, retry_after=60)
        self._spent[webhook_id] = spent + 1
        scope = CancelScope()
        self._under_way[scope] = campaign_id
        if len(self._under_way) > self._at_once:
            held = Counter(self._under_way.values())
            oldest = max(self._under_way, key=lambda each: held[self._under_way[each]])
            del self._under_way[oldest]
            oldest.cancel()
        try:
            yield scope
        finally:
            self._under_way.pop(scope, None)
