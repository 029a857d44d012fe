"""The items among a module's documents: moves, playbooks, equipment and a module's own types."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from movekeeper.engine.words import counted
from movekeeper.importers.foundry_pbta.config import NPC
from movekeeper.importers.foundry_pbta.files import is_actor
from movekeeper.importers.foundry_pbta.values import (
    Data,
    line,
    system_of,
    table,
    tables,
    text,
    whole,
)
from movekeeper.importers.report import Report
from movekeeper.importers.sources import too_large
from movekeeper.language import limits
from movekeeper.language.names import loosely

MOVES = ("move", "npcMove")
# The decks that every imported game has, in which players can write cards of their own.
EQUIPMENT, OTHER = "Equipment", "Other items"
# Of a piece of equipment, with what each is unless it says otherwise.
AMOUNTS = {"Quantity": 1, "Uses": 0, "Weight": 0}
_OTHER_DOCUMENTS = {
    "pages": "journal",
    "content": "journal",
    "results": "roll table",
    "command": "macro",
    "walls": "scene",
    "sounds": "playlist",
    "cards": "deck of cards",
    "actors": "adventure",
}


@dataclass(eq=False)
class Item:
    id: str
    name: str
    type: str
    system: Data

    @classmethod
    def of(cls, document: Data) -> "Item":
        name, type_ = line(document.get("name"))[:300] or "Unnamed", line(document.get("type"))
        # Playbooks were once called classes.
        type_ = "playbook" if type_ == "class" else type_
        return cls(line(document.get("_id")), name, type_, system_of(document))

    def amounts(self, report: Report) -> dict[str, int]:
        found = {}
        for name in AMOUNTS:
            if (number := whole(given := self.system.get(name.lower()))) is not None:
                found[name] = number
            elif line(given):
                report.gap(f"{self.name}: {name} {line(given)}", "Numbers here are whole.")
        return found

    def tags(self, translations: Mapping[str, str] = {}) -> list[str]:
        """Foundry keeps them as JSON in a text."""
        written = self.system.get("tags")
        try:
            listed = json.loads(written[:20_000]) if isinstance(written, str) else written
        except (ValueError, RecursionError):
            listed = text(written).split(",")
        words = (line(table(each).get("value") or each) for each in table(listed).values())
        return [line(translations.get(each, each))[:200].strip() for each in words if each][:100]


def names_by_id(documents: Sequence[Data]) -> dict[str, str]:
    every = (each for it in documents for each in (it, *tables(it.get("pages"))))
    return {line(each.get("_id")): line(each.get("name")) for each in every}


def _is_folder(document: Data) -> bool:
    # Before Foundry 11, a module made folders out of items with this name.
    made_up = document.get("name") == "#[CF_tempEntity]"
    return made_up or "sorting" in document or text(document.get("_key")).startswith("!folders")


def _sorted_out(documents: Sequence[Data], report: Report) -> Iterator[tuple[Item, bool]]:
    """Each item, and whether it is only a copy that a character holds."""
    folders = 0
    for document in documents:
        name = line(document.get("name"))
        if _is_folder(document):
            folders += 1
        elif is_actor(document):
            why = "An actor is no part of a game. Bring it in with `game import foundry-character`."
            report.gap(name, why)
            held = map(Item.of, tables(document.get("items")) if document["type"] != NPC else ())
            yield from ((each, True) for each in held if each.type in ("move", "playbook"))
        elif "system" in document or ("data" in document and "type" in document):
            if tables(document.get("effects")):
                report.gap(name, "Its active effects are not applied.")
            yield Item.of(document), False
        else:
            kind = next((it for key, it in _OTHER_DOCUMENTS.items() if key in document), "document")
            report.gap(f"{name} ({kind})", "Only the items of a module are imported.")
    if any(each.get("img") for each in documents):
        report.gap("Pictures and icons", "A game file holds only text.")
    if folders:
        report.gap(counted(folders, "folder"), "Moves are grouped by their type, not by folder.")


def items_in(documents: Sequence[Data], report: Report) -> list[Item]:
    """A character's own copy of a move counts, if the packs have none of that name."""
    found = list(_sorted_out(documents, report))
    items = [item for item, is_copy in found if not is_copy]
    named = Counter((item.type, loosely(item.name)) for item in items)
    for item in (item for item, is_copy in found if is_copy):
        if not named[key := (item.type, loosely(item.name))]:
            named[key] += 1
            items.append(item)
    if len(items) > limits.CARDS:
        raise too_large(f"A game has at most {limits.CARDS:,} items. Import fewer packs.")
    return items
