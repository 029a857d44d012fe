"""Moves: their words, their rolls, and the steps that can be read from their prose."""

import re
from typing import Any

from movekeeper.importers.datasworn import ids
from movekeeper.importers.datasworn.book import Book, asset_of
from movekeeper.importers.datasworn.contents import Placed
from movekeeper.importers.datasworn.markdown import EMBED, plain, sentences
from movekeeper.importers.datasworn.phrases import AMOUNT, Reader, Reading
from movekeeper.importers.datasworn.rolls import OUTCOMES, roll_of
from movekeeper.importers.datasworn.shapes import Move
from movekeeper.importers.datasworn.sheet import NO_BURNING
from movekeeper.importers.words import Names, cut, literal, told
from movekeeper.importers.writer import filled
from movekeeper.language import limits
from movekeeper.language.building.table_move import NAME as TABLE_MOVE
from movekeeper.language.file.sections import SENTENCE_LENGTH
from movekeeper.language.names import loosely

MARKING_MOVE = "Mark Progress"
ONLY_SHOWN = "These phrases are conditional or unclear, so they are shown and not applied."
_ROLLED = ("action_roll", "progress_roll", "special_track")
# Starforged's way of saying how much a suffer move takes.
_BY_DEGREE = re.compile(r"When [^.]*, suffer -1 (\w+) for [^.]*, -2 for [^.]*, or -3 for [^.]*\.")


def _opening(move: Move) -> str:
    """What it says ahead of its outcomes."""
    return re.split(r"On an? (?:__|\*\*)?(?:strong )?hit", move.text, maxsplit=1)[0]


def _suffered(book: Book, move: Move) -> str | None:
    """The meter that the move opens by lowering, by as much as the player says."""
    found = _BY_DEGREE.match(plain(move.text)[:600])
    return book.sheet.meters.get(loosely(found[1])) if found else None


def name_moves(book: Book) -> None:
    installed = book.base.listings.values() if book.base else ()
    taken = [*book.sheet.taken, *(each.written for each in installed), TABLE_MOVE, MARKING_MOVE]
    names = Names(taken, longest=100)
    for listing in installed:
        for name in {"harm", "stress"} & listing.rules.inputs.keys():
            if "suffer" in listing.rules.tags:
                book.amounts[listing.written] = name
    for move in sorted(book.contents.moves, key=lambda each: asset_of(each) is not None):
        own, asset = book.installed(move.entry.id), asset_of(move)
        hint = asset.name if asset else move.package.name
        move.name = own.written if own else names.new(plain(move.entry.name), hint)
        if not own and _suffered(book, move.entry):
            book.amounts[move.name] = AMOUNT


def _words(book: Book, move: Placed[Move], more: str | None = None) -> dict[str, Any]:
    """The catalogue shows the trigger and then the text, so the book's words are split there."""
    whole = book.plain(move.entry.text) or plain(move.entry.trigger.text) or move.name
    first = sentences(whole.partition("\n")[0])[0]
    if whole.startswith(first) and len(literal(first)) <= SENTENCE_LENGTH:
        trigger, text = literal(first), whole[len(first) :].strip()
    else:
        trigger, text = literal(move.name), whole
    return {"trigger": trigger, "text": book.prose(move.name, text, more, move.terms) or " "}


def _amended(book: Book, move: Placed[Move], own_text: str | None) -> dict[str, Any]:
    book.report.move(move.name, enforced=True)
    return {"amend": True, **_words(book, move, own_text)}


def _add_opening(book: Book, move: Placed[Move], rules: dict[str, Any]) -> list[str]:
    """For a move with a roll. Gives the sentences with rules in them that are only shown."""
    opening = book.plain(_opening(move.entry))
    every = [each for line in opening.splitlines() for each in sentences(line)]
    rolling = [each for each in every if re.search(r"(?i)\broll \+", each)]
    effect = r"(?i)\b(suffer|take|mark|clear|lose momentum|spend|add \+)"
    left = [each for each in every if re.search(effect, each) and not _BY_DEGREE.match(each)]
    first: list[Any] = []
    if len(rolling) == 1 and re.match(r"(?i)(then, )?if |instead, ", rolling[0]):
        options = {"Roll": None, "Do not roll": [{"stop": True}]}
        first = [*told(opening), {"choose": "Does {me} roll?", "options": options}]
    rules["before"] = [*first, *rules.get("before", ())]
    return left


def _has(steps: Any, verb: str) -> bool:
    if isinstance(steps, dict):
        return verb in steps or any(_has(each, verb) for each in steps.values())
    return isinstance(steps, list) and any(_has(each, verb) for each in steps)


def _offer_tables(tables: list[str], rules: dict[str, Any]) -> None:
    """A move with no roll may name tables, as Ask the Oracle does."""
    asked = {"options": tables, "default": "nothing", "ask": "Which table is rolled, if any?"}
    rules.setdefault("inputs", {})["oracle"] = asked
    rules["steps"] = [{"if": "not oracle", "then": rules["steps"]}] if rules["steps"] else []
    rules["steps"] += (
        {"table": name, "if": f"oracle + 0 == {at}"} for at, name in enumerate(tables, 1)
    )


def _read(book: Book, move: Placed[Move]) -> dict[str, Any]:
    entry, report = move.entry, book.report
    embedded = (ids.modern(each[2]) for each in EMBED.finditer(entry.text))
    named = filter(None, map(book.table_name, (*entry.oracle_ids, *embedded)))
    tables = list(dict.fromkeys(named))[: limits.OPTIONS]
    reader, readings = Reader(book, move.name, tables), list[Reading]()
    rules: dict[str, Any] = {"group": cut(plain(move.within[-1].name), 200), **_words(book, move)}
    meter, left = _suffered(book, entry), []
    if rolled := entry.roll_type in _ROLLED:
        rules |= roll_of(book, move)
        left = _add_opening(book, move, rules)
        texts = (entry.outcomes[key].text if key in entry.outcomes else "" for key in OUTCOMES)
        readings = list(map(reader.outcome, texts))
        rules["outcomes"] = {n: r.steps for n, r in zip(OUTCOMES.values(), readings, strict=True)}
    else:
        if entry.roll_type != "no_roll":
            report.gap(move.name, "These moves have a type of roll that is not known.")
        readings = [reader.unrolled(entry.text)]
        rules["steps"] = readings[0].steps
        if tables and not _has(rules["steps"], "table"):
            _offer_tables(tables, rules)
    if meter:
        asked = {"min": 0, "max": 20, "ask": f"How much {meter} is lost?"}
        rules["inputs"] = {AMOUNT: asked, **rules.get("inputs", {})}
        rules["before"] = [{"change": {meter: f"-{AMOUNT}"}}, *rules.get("before", ())]
    if entry.roll_type == "action_roll" and entry.allow_momentum_burn is False:
        rules["tags"] = [NO_BURNING]
    left += (each for reading in readings for each in reading.left)
    left = list(
        dict.fromkeys(each for each in left if not (meter and each.startswith("Suffer -1")))
    )
    for phrase in left:
        report.gap(f"{move.name}: {phrase}", ONLY_SHOWN)
    runs = rolled or meter or any(not isinstance(s, str) and "say" not in s for s in rules["steps"])
    report.move(
        move.name, enforced=bool(runs), counted_as="asset moves" if asset_of(move) else "moves"
    )
    return filled(rules | {"leaves": book.prose(move.name, *left), "automatic": move.retired})


def move_rules(book: Book, move: Placed[Move]) -> dict[str, Any]:
    if own := book.installed(move.entry.id):
        return _amended(book, move, own.rules.text)
    return _read(book, move)


def moves(book: Book) -> dict[str, Any]:
    """Those that no asset brings."""
    return {m.name: move_rules(book, m) for m in book.contents.moves if not asset_of(m)}
