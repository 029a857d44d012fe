"""Playbooks: the stats and attributes that they start with, and the items that they offer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from movekeeper.engine.words import as_typed
from movekeeper.importers.foundry_pbta.config import ATTRIBUTE, DETAIL, Attribute, attributes_in
from movekeeper.importers.foundry_pbta.items import Item
from movekeeper.importers.foundry_pbta.markup import Markup
from movekeeper.importers.foundry_pbta.values import Data, line, table, tables, whole
from movekeeper.importers.report import Report
from movekeeper.importers.sources import too_large
from movekeeper.importers.words import cut, literal
from movekeeper.importers.writer import filled
from movekeeper.language import limits
from movekeeper.language.file.keys import plain_key
from movekeeper.language.names import key_of, loosely


@dataclass
class Offer:
    """One of a playbook's `choiceSets`."""

    question: str
    # Each item, with the number of advancements from which it can be had.
    items: dict[Item, int]
    is_automatic: bool
    is_single: bool
    is_repeatable: bool


@dataclass(eq=False)
class Playbook:
    item: Item
    offers: list[Offer] = field(default_factory=list)

    def names(self) -> list[str]:
        """In loose form. A config or a move names it as it is shown, or by its slug."""
        own = (self.item.name, line(self.item.system.get("slug")), key_of(self.item.name))
        return [loosely(each) for each in own if each]

    def attributes(self) -> Iterator[tuple[Attribute, list[Data]]]:
        """Each that it gives a value, with the values to choose among. The first is filled in."""
        for each in attributes_in(self.item.system):
            choices = tables(each.data.get("choices"))
            first = {k: v for k, v in (choices[0] if choices else {}).items() if v or v == 0}
            is_detail = each.data.get("path") == "details" or each.type == "Details"
            section = DETAIL if is_detail else ATTRIBUTE
            yield replace(each, section=section, data=each.data | first), choices or [each.data]

    def read_offers(self, items: Mapping[str, Item], report: Report, markup: Markup) -> None:
        """`items` are by their ids, and by their names in loose form."""
        if len(sets := tables(self.item.system.get("choiceSets"))) > limits.OPTIONS:
            raise too_large(f"A playbook has at most {limits.OPTIONS} sets of choices.")
        for each in sets:
            found: dict[Item, int] = {}
            for choice in tables(each.get("choices")):
                id_, name = line(choice.get("uuid")).rpartition(".")[2], line(choice.get("name"))
                item = items.get(id_) or items.get(loosely(name))
                if item and len(found) < limits.OPTIONS:
                    found[item] = max(whole(it.get("advancement")) or 0 for it in (each, choice))
                else:
                    fault = "its list is too long" if item else "it is not among these files"
                    why = f"A playbook offers this, but {fault}."
                    report.gap(f"{name or id_} ({self.item.name})", why)
            about = markup.plain(each.get("desc"), self.item.name)
            question = ": ".join(filter(None, (line(each.get("title")), about))) or "Choose."
            offer = Offer(
                cut(question, 400),
                found,
                is_automatic=whole(each.get("grantOn")) == 0,
                is_single=each.get("type") == "single",
                is_repeatable=each.get("repeatable") is not False,
            )
            self.offers += [offer] if found else []

    def starting(self) -> list[Item]:
        automatic = (each.items for each in self.offers if each.is_automatic)
        return list({item: None for items in automatic for item in items if items[item] <= 0})

    def choosing(self, cards: Mapping[Item, str], advancements: str | None) -> list[Any]:
        """The steps in which a player picks. As in Foundry, how many is theirs to count."""
        steps: list[Any] = []
        for offer in self.offers:
            options: Data = {}
            for item, needed in offer.items.items():
                if item in cards and (needed > 0 or not offer.is_automatic):
                    card = _quoted(cards[item])
                    due = f" and {advancements} >= {needed}" if needed > 0 and advancements else ""
                    options[literal(cards[item])] = {"if": f"not has({card}){due}", "add": card}
            if offer.is_automatic:
                steps += options.values()
            elif options:
                untaken = " and ".join(f"not has({each['add']})" for each in options.values())
                once = not offer.is_repeatable and len(untaken) <= limits.EXPRESSION_LENGTH
                step = {
                    "if": once and untaken,
                    "choose": literal(offer.question),
                    "pick": f"0 to {1 if offer.is_single else len(options)}",
                    "options": options,
                }
                steps.append(filled(step))
        return steps

    def stats(self) -> dict[str, int]:
        """By their keys in loose form."""
        given = table(self.item.system.get("stats")).items()
        values = ((key, whole(table(each).get("value", each))) for key, each in given)
        return {loosely(key): value for key, value in values if value is not None}


def _quoted(card: str) -> str:
    """A card's name in an expression."""
    return f'"{plain_key(card, "card")}"' if '"' in as_typed(card) else f'"{card}"'
