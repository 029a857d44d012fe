"""The rate limit: each payer has a bucket that holds two seconds' worth of requests.

A member pays for all of their tokens. Anybody else pays by address, and so does a token until it
has proved good, so that making tokens up gains nothing. A GM can make members up, and
campaigns by forking, so all the members of a family of campaigns have a larger bucket besides.
"""

import ipaddress
import math
import time
from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.store.families import FAMILY_DIGITS

# However costly a request was, its payer waits no longer than this for the next.
DEBT_SECONDS = 10
# A family's rate, in members' rates.
FAMILY_RATES = 4
# Its bucket holds more seconds' worth, so that one member's deepest debt does not empty it.
_FAMILY_SECONDS = 4
_TRACKED = 50_000
_PAUSING = "pause:"


def member_payer(campaign_id: str, member_id: str | None) -> str:
    return f"{campaign_id[:FAMILY_DIGITS]} {campaign_id} {member_id}"


def family_payer(payer: str) -> str | None:
    """An address has none."""
    family, space, _ = payer.partition(" ")
    return family if space else None


def pausing(payer: str) -> str:
    """Who pays for the safety pause, so that it never waits for what else its caller has spent."""
    return _PAUSING + payer


@lru_cache(maxsize=1024)
def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to send from."""
    with suppress(ValueError):
        parsed = ipaddress.IPv6Address(address)
        return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
    return address


def _slow_down(limit: str, seconds: float) -> Refusal:
    message = f"{limit}, and a costly one counts as several. Slow down, then retry."
    return Refusal(Code.RATE_LIMITED, message, retry_after=math.ceil(seconds))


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
        now, buckets = time.monotonic(), self._buckets
        left = self._left(payer, rate, 2, now)
        if left < needs:
            raise _slow_down(f"The limit is {rate} requests a second", (needs - left) / rate)
        after = max(left - cost, -DEBT_SECONDS * rate)
        if family := family_payer(payer):
            rate *= FAMILY_RATES
            shared = self._left(family, rate, _FAMILY_SECONDS, now)
            if shared < needs:
                limit = f"A campaign's members may make {rate} requests a second between them"
                raise _slow_down(limit, (needs - shared) / rate)
            buckets[family] = (max(shared - (left - after), -DEBT_SECONDS * rate), now)
        buckets[payer] = (after, now)
        while len(buckets) > _TRACKED:
            buckets.popitem(last=False)

    def _left(self, payer: str, rate: int, seconds: int, now: float) -> float:
        full = seconds * rate
        left, then = self._buckets.get(payer) or (full, now)
        return min(full, left + (now - then) * rate)

    def charge(self, payer: str, cost: float) -> None:
        """For work that is already done. A negative cost gives it back."""
        self.spend(payer, cost, -math.inf)
