"""Turning work away at once, rather than queueing more than can be done."""

from collections.abc import Iterator
from contextlib import contextmanager

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.runtime.rates import family_payer

# No payer holds more than one part in this many of the places, and no family of campaigns.
SHARES = 4
FAMILY_SHARES = 2


class Gate:
    def __init__(self, places: int, what: str, *, shared: bool) -> None:
        self._places = places
        self._share = max(1, places // SHARES) if shared else places
        self._family_share = max(1, places // FAMILY_SHARES) if shared else places
        self._what = what
        self._taken = 0
        self._held: dict[str, int] = {}

    def enter(self, payer: str) -> None:
        if self._taken >= self._places:
            message = f"This server has all the {self._what} that it can take. Retry."
            raise Refusal(Code.UNAVAILABLE, message, retry_after=1)
        held = self._held.get(payer, 0)
        if held >= self._share:
            message = f"One caller may have {self._share} {self._what} at once. Let some finish."
            raise Refusal(Code.RATE_LIMITED, message, retry_after=1)
        if family := family_payer(payer):
            shared = self._held.get(family, 0)
            if shared >= self._family_share:
                message = f"A campaign's members may have {shared} {self._what} at once."
                raise Refusal(Code.RATE_LIMITED, f"{message} Let some finish.", retry_after=1)
            self._held[family] = shared + 1
        self._taken += 1
        self._held[payer] = held + 1

    @contextmanager
    def place(self, payer: str) -> Iterator[None]:
        self.enter(payer)
        try:
            yield
        finally:
            self.leave(payer)

    def leave(self, payer: str) -> None:
        self._taken -= 1
        for holder in (payer, family_payer(payer)):
            if holder is not None and (held := self._held.pop(holder) - 1):
                self._held[holder] = held
