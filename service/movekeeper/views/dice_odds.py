"""The exact odds of each total of a dice formula."""

from fractions import Fraction

from movekeeper.engine import limits
from movekeeper.engine.formula import Formula
from movekeeper.engine.model import Model, unchecked
from movekeeper.engine.refusals import Code, Refusal


class TotalOdds(Model):
    """The chance of one total."""

    total: int
    probability: float
    fraction: str
    """The same exactly, such as `1/36`."""
    at_least: float
    """The probability of this total or a higher one."""


class DiceOdds(Model):
    """Every total that a formula can give, from the lowest up."""

    formula: str
    """In its standard spelling."""
    mean: float
    totals: tuple[TotalOdds, ...]


def tabulate(formula: Formula) -> DiceOdds:
    count = 1 + sum(term.counting * (term.sides - 1) for term in formula.terms)
    if count > limits.TOTALS_WITH_ODDS:
        message = f"{formula} has {count} totals, and odds list {limits.TOTALS_WITH_ODDS} at most."
        raise Refusal(Code.LIMIT_REACHED, message, "formula")
    ways = formula.ways("formula")
    totals, all_ways = [], sum(ways.values())
    left = all_ways
    for total, number in ways.items():
        totals.append(
            unchecked(
                TotalOdds,
                total=total,
                probability=number / all_ways,
                fraction=str(Fraction(number, all_ways)),
                at_least=left / all_ways,
            )
        )
        left -= number
    mean = sum(total * number for total, number in ways.items()) / all_ways
    return DiceOdds(formula=str(formula), mean=mean, totals=tuple(totals))
