"""Charging one call to the rate limit."""

from movekeeper.api.costs import BYTES_A_REQUEST, TALLY, THINGS_A_REQUEST
from movekeeper.runtime.rates import Rates, family_payer, pausing


class RateCharge:
    """The caller's address pays, until their token has proved good."""

    __slots__ = ("_credential", "_is_pause", "_paid", "_payer", "_rates")

    def __init__(self, rates: Rates, credential: str | None, address: str, is_pause: bool) -> None:
        self._rates = rates
        self._credential = credential
        self._is_pause = is_pause
        # What this call has paid beyond one request. It is never stopped by a debt of its own.
        self._paid = 0
        payer = rates.payer(credential, address)
        self._payer = pausing(payer) if is_pause else payer

    def pay_to_enter(self, body_length: int) -> None:
        rates, tally = self._rates, TALLY.get()
        cost = 1 + body_length // BYTES_A_REQUEST
        rates.spend(self._payer, cost, needs=1 - tally.paid if tally else 1)
        self._paid = cost - 1
        if tally and tally.prepaid is not None:
            rates.charge(tally.prepaid, -1)
            tally.prepaid, tally.paid = None, tally.paid - 1

    def pay_for(self, things: int) -> None:
        tally = TALLY.get()
        cost = (tally.add(things) if tally else things) // THINGS_A_REQUEST
        self._rates.spend(self._payer, cost, needs=-self._paid - (tally.paid if tally else 0))
        if tally:
            tally.paid += cost
        else:
            self._paid += cost

    @property
    def owner(self) -> str:
        """Whose share of the instance the call takes: its campaign's family's, or its address's."""
        return family_payer(self._payer) or self._payer

    def pay_afterwards(self, requests: int) -> None:
        """For what could not be known beforehand."""
        self._rates.charge(self._payer, requests)

    def pass_to(self, member: str) -> None:
        """What the address paid to enter is now the member's to pay."""
        rates, payer = self._rates, pausing(member) if self._is_pause else member
        if payer != self._payer and rates.per_second:
            rates.recognise(self._credential or "", member)
            rates.charge(self._payer, -1)
            rates.charge(payer, 1)
            self._payer = payer

    def disown(self) -> None:
        """The token has proved bad."""
        self._rates.forget(self._credential)
