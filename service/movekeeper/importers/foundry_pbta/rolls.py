"""A game's dice, its bands, and the caps on what is added to a roll."""

import re
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from movekeeper.engine.words import as_typed, quoted
from movekeeper.importers.foundry_pbta.config import Config, faulty
from movekeeper.importers.foundry_pbta.formulas import read_formula
from movekeeper.importers.foundry_pbta.naming import titled
from movekeeper.importers.foundry_pbta.values import Data, line, table, whole
from movekeeper.importers.report import Report
from movekeeper.importers.words import Names
from movekeeper.language import limits

_RANGE = re.compile(r"(-?[0-9]{1,3})(?:([+-])|-(-?[0-9]{1,3}))?")
# A total that is further from 0 counts as no end at all.
_ENDLESS = 1000


@dataclass(frozen=True)
class Band:
    # Of the result in Foundry. Empty for totals that have none.
    key: str
    name: str
    totals: str


def _span(key: str, result: Data, report: Report) -> tuple[int, int] | None:
    if result.keys() & {"start", "end"}:
        ends = [result.get("start"), result.get("end")]
        start, end = map(whole, ends)
        if any(line(each) and whole(each) is None for each in ends):
            raise faulty(f"has a result, {quoted(key)}, whose `start` or `end` is no whole number.")
        # To Foundry, a start of 0 is none.
        return start or -_ENDLESS, _ENDLESS if end is None else end
    if not (written := line(result.get("range"))):
        return None
    if not (found := _RANGE.fullmatch(as_typed(written).replace(" ", ""))):
        raise faulty(f"has the range {quoted(written, 40)}. Write one such as 6-, 7-9 or 10+.")
    if not (found[2] or found[3]):
        why = "Foundry ignores a range that is one number. Here it counts."
        report.gap(f"The range {written}", why)
    low, high = int(found[1]), int(found[3] or found[1])
    return -_ENDLESS if found[2] == "-" else low, _ENDLESS if found[2] == "+" else high


def _totals(low: int, high: int) -> str:
    if high == _ENDLESS:
        return f"{low}+"
    return f"{high}-" if low == -_ENDLESS else f"{low}-{high}" if low < high else str(low)


def _bands(results: Data, report: Report) -> list[Band]:
    """From the highest down. As in Foundry, the first result that fits a total is the one."""
    if len(results) > 10 * limits.BANDS:
        raise faulty(f"has more than {limits.BANDS} results.")
    spans = {
        key: span for key, each in results.items() if (span := _span(key, table(each), report))
    }

    def result_of(total: int) -> str:
        return next((key for key, (low, high) in spans.items() if low <= total <= high), "")

    runs = []
    for key, run in groupby(range(_ENDLESS, -_ENDLESS - 1, -1), result_of):
        totals = list(run)
        runs.append((key, totals[-1], totals[0]))
    covered = [at for at, (key, _, _) in enumerate(runs) if key]
    if not 2 <= len(covered) <= limits.BANDS:
        raise faulty(f"needs from 2 to {limits.BANDS} `rollResults`, each with a range of its own.")
    for key in sorted(spans.keys() - {key for key, _, _ in runs}):
        report.gap(f"The result {key}", "No total gives it, since others come first.")
    bands, names = [], Names(longest=60)
    for at, (key, low, high) in enumerate(runs):
        if not key:
            inside = covered[0] < at < covered[-1]
            why = "They have none here either." if inside else "Here they have the nearest one."
            report.gap(f"Totals of {_totals(low, high)}", f"Foundry gives these no result. {why}")
        if covered[0] <= at <= covered[-1]:
            low, high = (
                -_ENDLESS if at == covered[-1] else low,
                _ENDLESS if at == covered[0] else high,
            )
            label = line(table(results.get(key)).get("label")) or titled(key or "No result")
            bands.append(Band(key, names.new(label), _totals(low, high)))
    return bands


def _is_simple(dice: str) -> bool:
    found = re.fullmatch(r"(\d+)d(\d+)", dice)
    return bool(found and int(found[1]) <= limits.DICE and 2 <= int(found[2]) <= limits.DIE_SIDES)


class Rolls:
    def __init__(self, config: Config, report: Report) -> None:
        self.formula = line(config.settings.get("rollFormula"))
        found = read_formula(self.formula, lambda path: "0")
        if not (found and found.dice):
            problem = (
                f"has the `rollFormula` {quoted(self.formula, 60)}, which cannot be rolled here."
            )
            advice = "It can add up dice, numbers and values of a sheet, and keep the best dice."
            raise faulty(f"{problem} {advice}" if self.formula else "has no `rollFormula`.")
        self.dice = found.dice
        self.bands = _bands(table(config.settings.get("rollResults")), report)
        least, most = config.number("minMod"), config.number("maxMod")
        self._bonus = "bonus"
        # Foundry has no caps if each is 0 or missing.
        if least or most:
            self._bonus = self._bonus if most is None else f"min({most}, {self._bonus})"
            self._bonus = self._bonus if least is None else f"max({least}, {self._bonus})"
        self._is_plain = self._bonus == "bonus" and _is_simple(self.dice)
        # The name of each kind of roll, by its dice.
        self._kinds = {} if self._is_plain else {self.dice: "Usual roll"}

    def using(self, dice: str) -> Data | None:
        """What a move says in order to roll these dice, or None if there is no room for them."""
        if dice == self.dice:
            return {}
        if self._is_plain and _is_simple(dice):
            return {"dice": dice}
        if dice not in self._kinds and len(self._kinds) >= limits.KINDS:
            return None
        return {"using": self._kinds.setdefault(dice, f"Roll {len(self._kinds) + 1}")}

    def section(self) -> dict[str, Any]:
        """Their part of a file's `game`, once all the moves are read."""
        bands = {band.name: band.totals for band in self.bands}
        kinds = {
            name: {"dice": {"dice": dice}, "score": f"dice + {self._bonus}", "bands": bands}
            for dice, name in self._kinds.items()
        }
        plain = {"dice": self.dice, "bands": bands} if self._is_plain else {}
        return {**plain, **({"rolls": kinds} if kinds else {})}
