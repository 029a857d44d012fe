"""The rate limit: each payer has a bucket that holds two seconds' worth of requests.

A member pays for all of their tokens. Anybody else pays by address, and so does a token until it
has proved good, so that making tokens up gains nothing.
"""

import ipaddress
import math
import time
from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache

from movekeeper.engine.refusals import Code, Refusal

# However costly a request was, its payer waits no longer than this for the next.
DEBT_SECONDS = 10
_TRACKED = 50_000


@lru_cache(maxsize=1024)
def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to send from."""
    with suppress(ValueError):
        parsed = ipaddress.IPv6Address(address)
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address


class Rates:
    def __init__(self, per_second: int) -> None:
        self.per_second = per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._members: OrderedDict[int, str] = OrderedDict()

    def payer(self, credential: str | None, address: str) -> str:
        return self._members.get(hash(credential)) or _network(address)

    def recognise(self, token: str, member: str) -> None:
        self._members[hash(token)] = member
        if len(self._members) > _TRACKED:
            self._members.popitem(last=False)

    def forget(self, token: str | None) -> None:
        """So that whoever holds a revoked token cannot use up its member's rate."""
        self._members.pop(hash(token), None)

    def spend(self, payer: str, cost: float = 1, needs: float = 1) -> None:
        """Refuse a payer who has less than `needs`. A larger cost leaves them in debt."""
        rate = self.per_second
        if not rate:
            return
        now, burst, buckets = time.monotonic(), 2.0 * rate, self._buckets
        left, then = buckets.get(payer) or (burst, now)
        left = min(burst, left + (now - then) * rate)
        if left < needs:
            message = (
                f"The limit is {rate} requests a second, and a costly one counts as several. "
                "Slow down, then retry."
            )
            raise Refusal(Code.RATE_LIMITED, message, retry_after=math.ceil((needs - left) / rate))
        buckets[payer] = (max(left - cost, -DEBT_SECONDS * rate), now)
        if len(buckets) > _TRACKED:
            buckets.popitem(last=False)

    def charge(self, payer: str, cost: float) -> None:
        """For work that is already done. A negative cost gives it back."""
        self.spend(payer, cost, -math.inf)
