"""Dice that are added up, such as `4d6kh3+1`: their total, and the exact odds of each total."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import comb
from operator import sub
from types import MappingProxyType
from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.dice import DiceWanted
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import counted, folded, quoted

MOST_ADDED = 100_000
# The additions that working out one formula's odds may take: some 50 ms of them.
_BUDGET = 500_000
# `\d` and `int` read the digits of every script.
_TERM = re.compile(r"([+-])(?:(\d*)d(\d+)(?:k([hl])(\d*))?|(\d+))(?=[+-]|$)")
_SIGNS: dict[str, Literal[1, -1]] = {"+": 1, "-": -1}


@dataclass(frozen=True)
class Term:
    """Dice of one size. With `keep`, only that many count: the highest, or else the `lowest`."""

    count: int
    sides: int
    keep: int | None = None
    lowest: bool = False
    sign: Literal[1, -1] = 1

    def __str__(self) -> str:
        kept = "" if self.keep is None else f"k{'l' if self.lowest else 'h'}{self.keep}"
        return f"{self.count}d{self.sides}{kept}"

    @property
    def counting(self) -> int:
        return self.count if self.keep is None else self.keep

    def label(self) -> str:
        how = "added" if self.sign > 0 else "subtracted"
        if self.counting == self.count:
            return how
        return f"the {'lowest' if self.lowest else 'highest'} {self.keep} {how}"

    def kept(self, faces: Sequence[int]) -> list[bool]:
        """Of equal faces, the earlier are kept."""
        if self.counting == self.count:
            return [True] * self.count
        order = sorted(range(self.count), key=lambda at: faces[at] if self.lowest else -faces[at])
        return [at in order[: self.counting] for at in range(self.count)]


@dataclass(frozen=True)
class Formula:
    """Some dice, and a number that is added. Faces always come in the order of the terms."""

    terms: tuple[Term, ...]
    plus: int = 0

    @classmethod
    def parse(cls, text: str, field: str | None = None) -> "Formula":
        """Read what somebody typed into `field`, or refuse it."""
        try:
            return _read(text)
        except ValueError as fault:
            raise Refusal(Code.INVALID_INPUT, str(fault), field) from None

    def __str__(self) -> str:
        dice = "".join(f"{'+' if term.sign > 0 else '-'}{term}" for term in self.terms)
        return (f"{dice}{self.plus:+}" if self.plus or not dice else dice).removeprefix("+")

    def wanted(self) -> list[DiceWanted]:
        return [DiceWanted(count=t.count, sides=t.sides, label=t.label()) for t in self.terms]

    def kept(self, faces: Sequence[int]) -> list[bool]:
        """For each face, whether it counts."""
        kept: list[bool] = []
        for term in self.terms:
            kept += term.kept(faces[len(kept) : len(kept) + term.count])
        return kept

    def total(self, faces: Sequence[int]) -> int:
        signs = (term.sign for term in self.terms for _ in range(term.count))
        dice = zip(signs, faces, self.kept(faces), strict=True)
        return self.plus + sum(sign * face for sign, face, kept in dice if kept)

    def ways(self, field: str | None = None) -> Mapping[int, int]:
        """In how many ways the dice can give each total, from the lowest total up."""
        if _work(self.terms) > _BUDGET:
            message = f"The exact odds of {self} take too long. Use fewer or smaller dice."
            raise Refusal(Code.LIMIT_REACHED, message, field)
        return _ways(self)


def _read(text: str) -> Formula:
    if len(text) > limits.NAME_LENGTH:
        raise ValueError(f"A formula has at most {limits.NAME_LENGTH} characters.")
    # Other spaces stay, so that `2d6 1` is not taken for `2d61`.
    rest = re.sub(r" (?!\d)|(?<!\d) ", "", folded(text))
    rest = rest if rest.startswith(("+", "-")) else f"+{rest}"
    terms, plus = [], 0
    while rest:
        if not (match := _TERM.match(rest)):
            unread = quoted(rest.removeprefix("+") or text)
            raise ValueError(f"Cannot read {unread}. Write dice such as d20, 2d8+1d4 or 4d6kh3+1.")
        sign, count, sides, end, keep, number = match.groups()
        if number:
            plus += int(sign + number)
        else:
            kept = int(keep or 1) if end else None
            terms.append(Term(int(count or 1), int(sides), kept, end == "l", _SIGNS[sign]))
        rest = rest[match.end() :]
    _check(terms, plus)
    return Formula(tuple(terms), plus)


def _check(terms: Sequence[Term], plus: int) -> None:
    if not terms or any(term.count == 0 for term in terms):
        raise ValueError("Roll at least one die of each kind, as in d20 or 2d6+1.")
    if sum(term.count for term in terms) > limits.DICE:
        raise ValueError(f"A formula rolls at most {limits.DICE} dice.")
    if abs(plus) > MOST_ADDED:
        raise ValueError(f"A formula adds or subtracts at most {MOST_ADDED:,}.")
    for term in terms:
        if not 1 <= term.sides <= limits.DIE_SIDES:
            raise ValueError(f"A die has from 1 to {limits.DIE_SIDES} sides.")
        if not 1 <= term.counting <= term.count:
            rolled = counted(term.count, "die", "dice")
            raise ValueError(f"{term} rolls {rolled}, so it cannot keep {term.keep}.")


# Below, a list holds the number of ways to each total, beginning with the lowest total.


def _one_more(ways: list[int], sides: int) -> list[int]:
    """With another die added."""
    running = list(accumulate(ways + [0] * (sides - 1)))
    return list(map(sub, running, [0] * sides + running))


def _highest(count: int, sides: int, keep: int) -> list[int]:
    """Goes through the lowest face that is kept, and the number of dice that beat it."""
    ways = [0] * (keep * (sides - 1) + 1)
    for least in range(1, sides + 1):
        sums = [1]
        for above in range(keep if least < sides else 1):
            if above:
                sums = _one_more(sums, sides - least)
            rest = count - above
            others = comb(count, above) * sum(
                comb(rest, below) * (least - 1) ** below for below in range(count - keep + 1)
            )
            for at, number in enumerate(sums, keep * (least - 1) + above):
                ways[at] += others * number
    return ways


def _work(terms: Sequence[Term]) -> int:
    """Roughly how many additions `_ways` will make."""
    work, totals = 0, 1
    for term in terms:
        spread = term.counting * (term.sides - 1)
        if term.counting == term.count:
            work += term.count * (totals + spread // 2 + term.sides)
        else:
            sums, dropped = (spread - term.sides) // 3, term.count - term.counting
            work += term.sides * term.counting * (sums + 4 * dropped + 20)
            work += totals * spread
        totals += spread
    return work


@lru_cache(maxsize=64)
def _ways(formula: Formula) -> Mapping[int, int]:
    ways, lowest = [1], formula.plus
    for term in formula.terms:
        lowest += term.counting * (1 if term.sign > 0 else -term.sides)
        if term.counting == term.count:
            for _ in range(term.count):
                ways = _one_more(ways, term.sides)
            continue
        kept = _highest(term.count, term.sides, term.counting)
        # Keeping the lowest mirrors the odds, and so does subtracting.
        if term.lowest != (term.sign < 0):
            kept.reverse()
        before, ways = ways, [0] * (len(ways) + len(kept) - 1)
        for first, number in enumerate(before):
            for at, other in enumerate(kept, first):
                ways[at] += number * other
    return MappingProxyType(dict(enumerate(ways, lowest)))
