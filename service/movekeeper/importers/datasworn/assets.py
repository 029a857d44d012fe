"""Assets as cards."""

from collections.abc import Iterator
from typing import Any

from movekeeper.importers.datasworn import ids
from movekeeper.importers.datasworn.abilities import Offers
from movekeeper.importers.datasworn.book import Book
from movekeeper.importers.datasworn.contents import Placed
from movekeeper.importers.datasworn.fields import (
    FieldNames,
    choices_of,
    flattened,
    spoken,
    words_of,
)
from movekeeper.importers.datasworn.markdown import plain
from movekeeper.importers.datasworn.moves import move_rules
from movekeeper.importers.datasworn.rolls import meter_tag
from movekeeper.importers.datasworn.shapes import Ability, Asset, Control
from movekeeper.importers.words import Names, cut
from movekeeper.importers.writer import filled
from movekeeper.language.expressions.kinds import Home

_ABILITIES = ("First ability", "Second ability", "Third ability")
_IS_IMPACT = "counts as an impact"
_CARD_PARTS = ("name", "text", "deck", "playbook", "tags", "owner", "ready")
# The installed game's companions have these.
_HEALTH, _MOST_HEALTH = "Health", "Max health"


def _flag(at: int) -> str:
    return _ABILITIES[at] if at < len(_ABILITIES) else f"Ability {at + 1}"


def _raised(asset: Asset, key: str) -> Iterator[int]:
    """Each new maximum that an ability gives a meter."""
    for ability in asset.abilities:
        controls = ability.enhance_asset.get("controls")
        change = controls.get(key) if isinstance(controls, dict) else None
        if isinstance(change, dict) and type(most := change.get("max")) is int and most < 1000:
            yield most


def _controls(asset: Asset) -> Iterator[tuple[str, Control]]:
    holders: list[Asset | Ability] = [asset, *asset.abilities]
    for holder in holders:
        yield from flattened(holder.options)
        for key, control in flattened(holder.controls):
            most = max([control.max or 0, *_raised(asset, key)])
            yield key, control.model_copy(update={"max": most}) if most else control


def name_fields(book: Book) -> None:
    installed = [f.label for f in book.base.lexicon.by_key[Home.CARD].values()] if book.base else []
    reserved = [*_CARD_PARTS, *map(_flag, range(20)), *installed]
    names = FieldNames(reserved, counters=[_HEALTH])
    for asset in (each.entry for each in book.contents.assets):
        book.controls[asset.id] = names.controls(_controls(asset), asset.name, book.report)


def impacts_on_cards(book: Book) -> str:
    """An expression that counts them. It is empty if no asset has any."""
    controls = (pair for each in book.controls.values() for pair in each.by_key.values())
    terms = list(dict.fromkeys(f"c.{spoken(name)}" for name, it in controls if it.is_impact))
    if any(each.entry.count_as_impact for each in book.contents.assets):
        terms.append(f'("{_IS_IMPACT}" in c.tags)')
    return f"sum(0 + {' + '.join(terms)} for c in cards())" if terms else ""


def _report_left(book: Book, placed: Placed[Asset]) -> None:
    asset = placed.entry
    controls = [control for _, control in book.controls[asset.id].by_key.values()]
    choices = [each for control in controls for each in choices_of(control.choices).values()]
    changes = any(each.enhance_asset for each in asset.abilities) or any(
        each.enhance_asset or each.enhance_moves for each in choices
    )
    is_impact = asset.count_as_impact or any(each.is_impact for each in controls)
    reasons = {
        "These assets are shared, and are held on one player's sheet.": asset.shared,
        "These assets take attachments, which are held as cards of their own.": asset.attachments,
        "An ability or a choice changes these assets. The table makes that change.": changes,
        "These assets can count as a debility. Mark one by hand.": book.base and is_impact,
    }
    for why in (why for why, so in reasons.items() if so):
        book.report.gap(placed.name, why)


def _card(book: Book, placed: Placed[Asset], claims: Names) -> dict[str, Any]:
    asset, controls = placed.entry, book.controls[placed.entry.id]
    sections = {section: dict(fields) for section, fields in controls.sections.items()}
    offers, moves, values, texts = Offers(book, claims), {}, {}, []
    out = [f"not card.{spoken(n)}" for n, each in controls.by_key.values() if each.disables_asset]
    for at, ability in enumerate(asset.abilities):
        title = f"{plain(ability.name)}: " if ability.name else ""
        texts.append(f"{at + 1}. {title}{book.plain(ability.text)}")
        if at >= len(_ABILITIES):
            sections.setdefault("flags", {})[_flag(at)] = None
        if ability.enabled != (at == 0):
            values[_flag(at)] = str(ability.enabled).lower()
        marked = " and ".join([f"card.{_flag(at)}", *out[:5]])
        offers.add(f"{words_of(placed.name)} {at + 1}", marked, ability)
        for own in ability.moves.values():
            if (move := book.contents.moves.get(own.id)) and move.entry is own:
                needs = {marked: f"This needs ability {at + 1} of {{card}}, marked and in use."}
                moves[move.name] = move_rules(book, move) | {"needs": needs}
    meters = [n for n, each in controls.by_key.values() if each.field_type == "condition_meter"]
    tags = [cut(plain(asset.category), 200), *map(meter_tag, meters)]
    tags += [_IS_IMPACT] if asset.count_as_impact else []
    if _deck(book, placed) == "Companion" and (health := sections.get("counters", {}).get(_HEALTH)):
        # The installed game's moves keep a companion's health within this other field.
        del sections["counters"][_HEALTH]
        start = max(1, min(9, health["start"]))
        values |= {_HEALTH: str(start), _MOST_HEALTH: str(start)}
    return filled(
        {
            "text": book.prose(placed.name, book.plain(asset.requirement), *texts, placed.terms),
            "tags": list(filter(None, tags)),
            "values": values,
            **sections,
            "moves": moves,
            "modifiers": offers.modifiers,
            "reactions": offers.reactions,
        }
    )


def _deck(book: Book, placed: Placed[Asset]) -> str:
    is_companion = ids.matches("asset:*/companion/**", placed.entry.id)
    return "Companion" if book.base and is_companion else "Asset"


def decks(book: Book) -> dict[str, Any]:
    made: dict[str, Any] = {}
    if not book.base:
        flags = {name: {"tracked": True} for name in _ABILITIES}
        flags[_ABILITIES[0]]["start"] = True
        made["Asset"] = {"blank": True, "flags": flags}
    names, claims = Names(["Asset", "Companion", "Bond"], longest=100), Names()
    for placed in (each for each in book.contents.assets if not each.retired):
        placed.name = names.new(plain(placed.entry.name), placed.package.name)
        cards = made.setdefault(_deck(book, placed), {}).setdefault("cards", {})
        cards[placed.name] = _card(book, placed, claims)
        book.report.count("assets")
        _report_left(book, placed)
    return made
