"""Foundry's dice formulas, as far as they are dice, numbers and values of a sheet, added up."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from movekeeper.engine.refusals import Refusal
from movekeeper.engine.words import as_typed
from movekeeper.language.expressions import dice_sums

_TERM = re.compile(
    r"(?i)([+-]+)(?:(\d{0,3})d(\d{1,4})(?:(kh|kl|k|dl|dh|d)(\d{0,3}))?|(\d{1,6})|@([\w.]+))"
)
_FLAVOUR = re.compile(r"\[[^\[\]]*\]|\s")


@dataclass(frozen=True)
class Sum:
    """Both parts are expressions, and either may be empty."""

    dice: str
    added: str

    def __str__(self) -> str:
        return _joined([each for each in (self.dice, self.added) if each])


def _joined(terms: list[str]) -> str:
    return " + ".join(terms).replace("+ -", "- ")


def _dice(count: int, sides: str, how: str, number: int) -> str:
    if not how:
        return f"{count}d{sides}"
    kept = number if how.startswith("k") else count - number
    return f"{count}d{sides}{'kl' if how in ('kl', 'dh') else 'kh'}{kept}"


def read_formula(
    formula: str, value_at: Callable[[str], str | None] = lambda _: None
) -> Sum | None:
    """None if it does more than that. `value_at` gives the expression for what follows an `@`."""
    plain, at = f"+{_FLAVOUR.sub('', as_typed(formula))}", 0
    dice: list[str] = []
    added: list[str] = []
    while at < len(plain):
        if len(plain) > 200 or not (term := _TERM.match(plain, at)):
            return None
        signs, count, sides, how, number, constant, path = term.groups("")
        sign, at = "-" * (signs.count("-") % 2), term.end()
        if sides:
            dice.append(sign + _dice(int(count or 1), sides, how.lower(), int(number or 1)))
        elif value := str(int(constant)) if constant else value_at(path):
            added.append(sign + value)
        else:
            return None
    try:
        if dice:
            dice_sums.read(_joined(dice))
    except Refusal:
        return None
    return Sum(_joined(dice), _joined(added))
