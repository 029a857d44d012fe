"""Oracles as tables."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from movekeeper.engine import limits as engine_limits
from movekeeper.importers.datasworn import ids
from movekeeper.importers.datasworn.book import CLASSIC, Book
from movekeeper.importers.datasworn.contents import Placed
from movekeeper.importers.datasworn.markdown import EMBED, plain
from movekeeper.importers.datasworn.shapes import FurtherRoll, Oracle, Row
from movekeeper.importers.words import Names, cut, literal, told
from movekeeper.importers.writer import filled
from movekeeper.language import limits
from movekeeper.language.bands import span
from movekeeper.language.file.format import TableRules
from movekeeper.language.file.sections import SENTENCE_LENGTH
from movekeeper.language.names import loosely

_DICE = re.compile(r"([0-9]{0,4})d([0-9]{1,5})([+-][0-9]{1,4})?")
# From one row.
_FURTHER_ROLLS = 20
_NO_RESULT = "The book has no result for this roll."


def _reach(dice: str) -> tuple[int, int] | None:
    """The least and the most that they give. None if they cannot be rolled here."""
    if not (match := _DICE.fullmatch(dice.replace(" ", "").lower())):
        return None
    count, sides, plus = int(match[1] or 1), int(match[2]), int(match[3] or 0)
    fit = 1 <= count <= engine_limits.DICE and 1 <= sides <= engine_limits.DIE_SIDES
    return (count + plus, count * sides + plus) if fit and count * sides + plus < 10_000 else None


def _band(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _installed(book: Book, placed: Placed[Oracle]) -> tuple[str, TableRules] | None:
    """The installed game's table that this is, row for row."""
    rules, oracle = book.base and book.base.rules, placed.entry
    if not rules or ids.segments(oracle.id)[0] != CLASSIC:
        return None
    if (table := rules.tables.get(loosely(oracle.name))) is None:
        return None
    same = sorted(span(band, ()) for band in table.rules.rows) == sorted(
        row.span for row in oracle.rows if row.span
    )
    return (table.name, table.rules) if same else None


def name_tables(book: Book) -> None:
    """By their own names, or where those repeat in a book, with those of their collections."""
    installed = book.base.rules.tables if book.base and book.base.rules else {}
    names, oracles = Names(installed), list(book.contents.oracles)

    def forms(placed: Placed[Oracle]) -> list[str]:
        path = [plain(each.name) for each in (*placed.within, placed.entry)]
        path = [re.sub(" Oracles$", "", each) for each in dict.fromkeys(path)]
        return [": ".join(path[-length:]) for length in range(1, len(path) + 1)]

    repeats = Counter((it.package.id, loosely(form)) for it in oracles for form in forms(it))
    for placed in oracles:
        oracle = placed.entry
        if not _reach(oracle.dice):
            why = "These oracles were left out, since their dice cannot be rolled here."
            book.report.gap(f"{oracle.name} ({oracle.dice})", why)
        elif not 0 < sum(bool(row.span) for row in oracle.rows) <= limits.ROWS:
            why = f"These oracles were left out. A table has 1 to {limits.ROWS:,} rows to roll."
            book.report.gap(oracle.name, why)
        elif own := _installed(book, placed):
            placed.name = book.tables[oracle.id] = own[0]
        else:
            apart = (f for f in forms(placed) if repeats[placed.package.id, loosely(f)] == 1)
            wanted = next(apart, forms(placed)[-1])
            placed.name = book.tables[oracle.id] = names.new(wanted, placed.package.name)


class _RowWriter:
    def __init__(self, book: Book, table: str, row: Row) -> None:
        self._book, self._table, self._row = book, table, row
        # For each table that the row rolls on, its names for the results so far.
        self._results: dict[str, list[str]] = {}

    def _gap(self, why: str) -> None:
        self._book.report.gap(f"{self._table}: {plain(self._row.text)}", why)

    def _table_of(self, id_: str | None) -> str | None:
        if (name := self._book.table_name(id_) if id_ else self._table) is None:
            self._gap("These rows lead to an oracle that did not come over, so it is not rolled.")
        return name

    def _roll(self, table: str, further: FurtherRoll) -> Iterator[dict[str, Any]]:
        earlier = self._results.setdefault(table, [])
        name = f"roll {sum(map(len, self._results.values())) + 1}"
        step = {"table": table, "as": name}
        totals = ["total"] * (table == self._table) + [f"{each}.score" for each in earlier]
        if further.dice and _reach(further.dice):
            yield {"roll": further.dice, "name": literal(table), "as": "thrown"}
            step["total"] = "thrown"
            if totals and further.duplicates == "reroll":
                self._gap("These rows roll other dice than the table's, and a repeat then stands.")
        elif further.dice:
            self._gap("These rows ask for dice that cannot be rolled here. The table's are used.")
        if totals and further.duplicates == "reroll" and "total" not in step:
            step["unlike"] = f"[{', '.join(totals)}]"
        yield step
        if earlier and further.duplicates == "make_it_worse":
            same = " or ".join(f"{name}.text == {each}.text" for each in earlier)
            yield {"say": "That result has come up twice, so make it worse.", "if": same}
        earlier.append(name)

    def _further(self, further: FurtherRoll) -> list[Any]:
        if not (table := self._table_of(further.oracle)):
            return []
        room = _FURTHER_ROLLS - sum(map(len, self._results.values()))
        if further.number_of_rolls > room:
            self._gap(f"These rows make only their first {_FURTHER_ROLLS} further rolls.")
        times = range(min(room, further.number_of_rolls))
        steps = [step for _ in times for step in self._roll(table, further)]
        if not steps or further.auto or self._row.template.text:
            return steps
        options = {"Roll": steps, "Leave it": None}
        return [{"choose": f"Roll on {literal(table)} for more?", "options": options}]

    def _template(self) -> Iterator[Any]:
        """Each place in it takes a roll of its own, made now if the row has not made enough."""
        text, used, pieces = self._row.template.text, Counter[str](), []
        parts = EMBED.split(text)[: 3 * _FURTHER_ROLLS + 1]
        for before, id_ in zip(parts[::3], parts[2::3], strict=False):
            if not (table := self._table_of(ids.modern(id_))):
                return
            if used[table] >= len(self._results.get(table, ())):
                yield from self._roll(table, FurtherRoll(duplicates="keep"))
            pieces += [before, f"\ue000{self._results[table][used[table]]}.text}}"]
            used[table] += 1
        words = literal(plain("".join([*pieces, parts[-1]]))).replace("\ue000", "{")
        if len(words) > SENTENCE_LENGTH or "\ue000" in text or not words:
            self._gap("The templates of these rows cannot be filled in.")
        else:
            yield {"say": words, "as": "result"}

    def steps(self) -> list[Any]:
        row, words = self._row, self._book.plain
        steps = told(words(row.text)) or ["(Blank.)"]
        steps += (
            step for each in (row.text2, row.text3) if each for step in told(f"({words(each)})")
        )
        further = row.oracle_rolls
        if row.embed_table and not further and not row.template.text:
            further = [FurtherRoll(oracle=row.embed_table)]
        steps += (step for each in further[:_FURTHER_ROLLS] for step in self._further(each))
        if row.template.text:
            steps += self._template()
        elif len(further) == 1 == sum(map(len, self._results.values())) and further[0].auto:
            steps.append({"let": {"result": "roll 1.text"}})
        return steps


def _rows(book: Book, placed: Placed[Oracle]) -> dict[str, Any]:
    """They must cover all that the dice can give, once."""
    oracle, rows = placed.entry, dict[str, Any]()
    least, most = _reach(oracle.dice) or (0, 0)
    spanned = sorted(((row.span, row) for row in oracle.rows if row.span), key=lambda it: it[0][0])
    at = min(least, spanned[0][0][0])
    twist = []
    if (match := cut(plain(oracle.match.text), 150)) and (least, most) == (1, 100):
        twist = [{"say": literal(f"A match: {match}"), "if": "total % 11 == 0 or total == 100"}]

    def fill_up_to(high: int) -> None:
        if at <= high:
            rows[_band(at, high)] = _NO_RESULT
            why = "These oracles have no row for some rolls. Such a roll says so."
            book.report.gap(f"{placed.name}: {_band(at, high)}", why)

    for (low, high), row in spanned:
        if low < at or high < low:
            why = "These rows overlap another or run backwards. They lose the rolls in doubt."
            book.report.gap(f"{placed.name}: {_band(low, high)}", why)
        if high >= max(at, low):
            fill_up_to(low - 1)
            steps = [*_RowWriter(book, placed.name, row).steps(), *twist]
            lone = len(steps) == 1 and isinstance(steps[0], str)
            rows[_band(max(at, low), high)], at = steps[0] if lone else steps, high + 1
    fill_up_to(most)
    return rows


def tables(book: Book) -> dict[str, Any]:
    made: dict[str, Any] = {}
    for placed in (each for each in book.contents.oracles if each.name):
        oracle = placed.entry
        book.report.count("oracles")
        book.report.count("oracle rows", len(oracle.rows))
        shown = [f"{row.text} {row.text2}" for row in oracle.rows if not row.span]
        about = (oracle.summary, oracle.description, oracle.match.text, *shown)
        table = {
            "group": cut(": ".join(plain(each.name) for each in placed.within), 200),
            "text": book.prose(placed.name, *map(book.plain, about), placed.terms),
            "automatic": placed.retired,
        }
        if _installed(book, placed):
            rows = {_band(*row.span): told(book.plain(row.text)) for row in oracle.rows if row.span}
            made[placed.name] = filled({"amend": True, **table, "rows": rows})
        else:
            dice = oracle.dice.replace(" ", "").lower()
            made[placed.name] = filled({**table, "dice": dice, "rows": _rows(book, placed)})
    return made
