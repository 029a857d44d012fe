"""Dice as a value: a list of terms, each `[sign, count, sides, keep, lowest]` or a plain number."""

from functools import lru_cache
from typing import Any

from movekeeper.engine import limits
from movekeeper.engine.formula import Formula, Term
from movekeeper.engine.refusals import Code, Refusal

Sum = list[Any]


def bounded(number: int) -> int:
    return max(-limits.AMOUNT, min(limits.AMOUNT, number))


def some(count: int, sides: int) -> Sum:
    """No dice, if there are none or they have no sides."""
    return _checked(
        [[1, count, min(sides, limits.DIE_SIDES), count, 0]] if min(count, sides) > 0 else []
    )


def _checked(terms: Sum) -> Sum:
    dice = [term for term in terms if isinstance(term, list)]
    if sum(term[1] for term in dice) > limits.DICE:
        raise Refusal(Code.LIMIT_REACHED, f"A roll has at most {limits.DICE} dice.")
    plus = bounded(sum(term for term in terms if not isinstance(term, list)))
    return [*dice, plus] if plus else dice


def added(one: Sum, other: Sum) -> Sum:
    return _checked(one + other)


def negated(terms: Sum) -> Sum:
    return [[-term[0], *term[1:]] if isinstance(term, list) else -term for term in terms]


def repeated(terms: Sum, times: int) -> Sum:
    """Each die is rolled that many times over."""
    if times <= 0:
        return repeated(negated(terms), -times) if times else []
    return _checked(
        [
            [term[0], term[1] * times, term[2], term[3] * times, term[4]]
            if isinstance(term, list)
            else term * times
            for term in terms
        ]
    )


def keeping(terms: Sum, keep: int, lowest: bool) -> Sum:
    return [
        [*term[:3], max(1, min(keep, term[1])), int(lowest)] if isinstance(term, list) else term
        for term in terms
    ]


def at_an_end(terms: Sum, highest: bool) -> int:
    """The most that they can come to, or the least."""
    return sum(
        term[0] * term[3] * (term[2] if (term[0] > 0) == highest else 1)
        if isinstance(term, list)
        else term
        for term in terms
    )


def formula_of(terms: Sum) -> Formula:
    return _formula(*[tuple(term) if isinstance(term, list) else term for term in terms])


@lru_cache(maxsize=1024)
def _formula(*terms: Any) -> Formula:
    dice = (term for term in terms if isinstance(term, tuple))
    return Formula(
        tuple(
            Term(count, sides, None if keep == count else keep, bool(lowest), sign)
            for sign, count, sides, keep, lowest in dice
        ),
        sum(term for term in terms if not isinstance(term, tuple)),
    )


def spelled(terms: Sum) -> str:
    return str(formula_of(terms)) or "0"


@lru_cache(maxsize=256)
def read(text: str) -> Sum:
    """A formula or a number. It is refused if it is neither. Never change the list."""
    if len(text) < 10 and text.removeprefix("-").isdecimal():
        return _checked([int(text)])
    formula = Formula.parse(text)
    dice = ([t.sign, t.count, t.sides, t.counting, int(t.lowest)] for t in formula.terms)
    return _checked([*dice, formula.plus])
