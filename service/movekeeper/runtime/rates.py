"""The rate limit: each caller has a bucket that holds two seconds' worth of requests."""

import time

from cachetools import LRUCache

from movekeeper.engine.refusals import Code, Refusal

_CALLERS_TRACKED = 50_000


class Rates:
    def __init__(self, per_second: int) -> None:
        self._rate = per_second
        self._buckets: LRUCache[int, tuple[float, float]] = LRUCache(_CALLERS_TRACKED)

    def spend(self, caller: str) -> None:
        if not self._rate:
            return
        now, burst, key = time.monotonic(), 2.0 * self._rate, hash(caller)
        left, then = self._buckets.get(key, (burst, now))
        left = min(burst, left + (now - then) * self._rate)
        if left < 1:
            message = f"The limit is {self._rate} requests a second. Slow down, then retry."
            raise Refusal(Code.RATE_LIMITED, message, retry_after=1)
        self._buckets[key] = (left - 1, now)
