"""Putting a game file together from Datasworn packages."""

from typing import Any

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import quoted
from movekeeper.importers.datasworn import assets, ids, moves, oracles
from movekeeper.importers.datasworn.book import CLASSIC, IRONSWORN, Book, installed_move
from movekeeper.importers.datasworn.contents import Contents
from movekeeper.importers.datasworn.markdown import plain
from movekeeper.importers.datasworn.packages import packages_in, ruleset_of
from movekeeper.importers.datasworn.sheet import MARK_PROGRESS, NO_BURNING, Sheet
from movekeeper.importers.importer import Draft, ImportRequest
from movekeeper.importers.report import Report
from movekeeper.importers.words import Names
from movekeeper.importers.writer import filled
from movekeeper.language.names import loosely


def _put_replacements_beside(book: Book) -> None:
    """The installed game's other rules lean on its moves and tables, so those stay."""
    why = "These replace a rule of the installed game. That stays in force, with this beside it."
    for move in book.contents.moves:
        for own in filter(None, map(book.installed, move.entry.replaces[:20])):
            book.beside.setdefault(own.written, []).append(move)
            book.report.gap(move.name, why)
    tables = book.base.rules.tables if book.base and book.base.rules else {}
    for oracle in book.contents.oracles:
        if any(loosely(ids.segments(each)[-1]) in tables for each in oracle.entry.replaces):
            book.report.gap(oracle.name, why)


def drafted(request: ImportRequest) -> Draft:
    report = Report()
    packages = packages_in(request.sources, report)
    ruleset = ruleset_of(packages[0])
    base = request.installed(IRONSWORN) if ruleset == CLASSIC else None
    if packages[0].type != "ruleset" and not base:
        problem = f"{quoted(packages[0].name, 100)} is an expansion of {quoted(ruleset, 64)}."
        raise Refusal(Code.INVALID_INPUT, f"{problem} Give that ruleset's file with it.")
    contents = Contents(packages, report, lambda move: installed_move(base, move.id))
    sheet = Sheet(contents, base, report)
    book = Book(contents, sheet, report, base)
    procedures = sheet.procedures()
    oracles.name_tables(book)
    moves.name_moves(book)
    assets.name_fields(book)
    _put_replacements_beside(book)
    listed, decks, tables = moves.moves(book), assets.decks(book), oracles.tables(book)
    listed[moves.MARKING_MOVE] = {
        "trigger": "A rule that is left to the table lets you mark progress.",
        "steps": [{"do": MARK_PROGRESS}],
    }
    dice: dict[str, Any] = {}
    if not base:
        barred = any(NO_BURNING in each.get("tags", ()) for each in listed.values()) or any(
            NO_BURNING in move.get("tags", ())
            for card in decks["Asset"].get("cards", {}).values()
            for move in card.get("moves", {}).values()
        )
        dice = sheet.add_momentum(ruleset == CLASSIC, assets.impacts_on_cards(book), barred)
        if ruleset not in (CLASSIC, "starforged"):
            why = "Datasworn does not say how dice and momentum work. This has Starforged's rules."
            report.gap(packages[0].name, why)
    name = request.name or Names().new(" + ".join(plain(each.name) for each in packages))
    game = {
        "format": 1,
        "extends": base and IRONSWORN,
        "game": filled({"name": name, **sheet.own, **dice}),
        "shared": filled(sheet.shared),
        "tracks": sheet.tracks,
        "moves": listed,
        "procedures": procedures,
        "reactions": sheet.reactions,
        "decks": decks,
        "tables": tables,
    }
    return Draft(filled(game), report)
