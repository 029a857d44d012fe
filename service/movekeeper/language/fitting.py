"""Giving fields the form that the rules have for them: present, within bounds, and worked out."""

from collections.abc import Container, Iterable, Mapping
from itertools import chain, count
from typing import Any, TypeVar

from movekeeper.engine import limits
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.fields import (
    AnyEntry,
    Fields,
    HomebrewFlag,
    HomebrewScore,
    HomebrewScoreKind,
    HomebrewText,
    by_list,
)
from movekeeper.engine.model import unchecked
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.table import Table
from movekeeper.language.expressions.kinds import Field, Kind
from movekeeper.language.expressions.world import DRAFT, World, as_kept
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.modifiers import bonus_to
from movekeeper.language.parts import Card, Deck, Holder
from movekeeper.language.sheet import HomebrewCard, HomebrewSheet

F = TypeVar("F", bound=Fields)
_ENTRIES: dict[Kind, Any] = {Kind.NUMBER: HomebrewScore, Kind.FLAG: HomebrewFlag}
_BEFORE = " (before)"


def entry_type(field: Field) -> Any:
    return _ENTRIES.get(field.type.kind, HomebrewText)


def _displaced(old: AnyEntry, new: AnyEntry | None) -> bool:
    """Whether a value has no place in its field, which is now of another type or worked out."""
    if new is None or old.computed or not old.value:
        return False
    return type(new) is not type(old) or new.computed


def _set_aside(entry: AnyEntry, taken: Container[str]) -> AnyEntry:
    stem = f"{entry.key[:50].rstrip('-')}-before"
    keys = chain([stem], (f"{stem}-{number}" for number in count(2)))
    label = f"{entry.label[: limits.NAME_LENGTH - len(_BEFORE)]}{_BEFORE}"
    return entry.but(key=next(key for key in keys if key not in taken), label=label)


class Fitting:
    """One pass over a holder's fields.

    `entered` has values that an edit gives, each with its path in the request. A field that is in
    `afresh` goes back to its start. With `cut`, a value gives way to a fixed bound that it is past;
    otherwise it keeps its old bound until it is within the new one, and a value that its field can
    no longer hold stays beside it. If it is `lenient`, a field whose formula passes a limit stays
    as it is, so that a sheet in that state can still be mended.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        table: Table | None,
        entered: Mapping[str, tuple[Any, Path]] = {},
        afresh: Container[str] = (),
        cut: bool = False,
        lenient: bool = False,
    ) -> None:
        self.world = World(lexicon, table, {"me": DRAFT}, GMS_ONLY)
        self._entered, self._afresh, self._cut = entered, afresh, cut
        self._lenient = lenient

    def start_of(self, field: Field) -> Any:
        return as_kept(field, field.start.run(self.world) if field.start else field.type.nothing)

    def _score(self, field: Field, old: HomebrewScore | None, start: int) -> dict[str, Any]:
        world = self.world
        assert field.least and field.most
        low = field.least.run(world)
        high = max(low, field.most.run(world))
        world.for_gms = field.gm_only
        bonus = bonus_to(world, field) if field.modifiable else 0
        base = (
            field.formula.run(world) if field.formula else old.value - old.bonus if old else start
        )
        if old and not (self._cut or field.formula):
            low = old.min if old.value < low and field.least.constant is not None else low
            high = old.max if old.value > high and field.most.constant is not None else high
        value = max(low, min(high, base + bonus))
        if field.key in self._entered:
            value, path = self._entered[field.key]
            if not low <= value <= high:
                raise mistake(path, f"Give a number from {low} to {high}.")
        elif bonus:
            bonus = value - max(low, min(high, base))
        kind = HomebrewScoreKind.STAT if field.is_stat else HomebrewScoreKind.COUNTER
        return {"kind": kind, "value": value, "min": low, "max": high, "bonus": bonus}

    def entry(self, field: Field, old: Any, start: Any = None) -> AnyEntry:
        kind = entry_type(field)
        old = old if type(old) is kind and field.key not in self._afresh else None
        if old is None and start is None:
            start = self.start_of(field)
        if kind is HomebrewScore:
            values = self._score(field, old, start)
        elif field.formula:
            values = {"value": as_kept(field, field.formula.run(self.world))}
        else:
            kept = old.value if old else start
            values = {"value": self._entered.get(field.key, (kept,))[0]}
        new: AnyEntry = unchecked(
            kind,
            key=field.key,
            label=field.label,
            group=field.group,
            computed=field.computed,
            gm_only=field.gm_only,
            noticed=field.noticed,
            **values,
        )
        return old if old is not None and vars(old) == vars(new) else new

    def fitted(self, holder: Holder, fields: F) -> F:
        """With each of the holder's fields. Any others stay, unless they are to start afresh."""
        world, had = self.world, {each.key: each for each in fields.entries()}
        made: dict[str, AnyEntry] = {}
        draft, reshaped = fields, bool(self._entered) or any(key in self._afresh for key in had)
        for field in holder.in_order:
            if isinstance(draft, HomebrewSheet):
                world.draft = draft
            else:
                world.shared_draft = draft
            old = had.get(field.key)
            try:
                made[field.key] = new = self.entry(field, old)
            except Refusal:
                if old is None or not self._lenient:
                    raise
                made[field.key] = new = old
            if new is not old:
                reshaped = True
                draft = draft.with_entries(new)
        if not reshaped:
            return fields
        return self._arranged(fields, (made[key] for key in holder.fields))

    def _arranged(self, fields: F, entries: Iterable[AnyEntry]) -> F:
        every = {each.key: each for each in entries}
        for each in fields.entries():
            if each.key not in every and each.key not in self._afresh:
                entered = self._entered.get(each.key)
                every[each.key] = each.but(value=entered[0]) if entered else each
            elif not self._cut and _displaced(each, every.get(each.key)):
                aside = _set_aside(each, {*every, *(it.key for it in fields.entries())})
                every[aside.key] = aside
        ordered = sorted(every.values(), key=lambda each: each.gm_only)
        return fields.but(**{n: each[: limits.LIST_LENGTH] for n, each in by_list(ordered).items()})

    def sheet(self, sheet: HomebrewSheet) -> HomebrewSheet:
        """One of a kind that the rules no longer have stays as it is."""
        kind = self.world.lexicon.kinds.get(sheet.kind) or Holder(sheet.kind, "")
        return self.fitted(kind, sheet)

    def card(self, card: HomebrewCard) -> HomebrewCard:
        rules = self.world.lexicon.card_or_deck(card.card, card.deck)
        if rules is None:
            return self._arranged(card, ())
        kept = (each for each in rules.fields.values() if not (each.is_fact or each.computed))
        entries = [self.entry(f, card.entry(f.key), rules.values.get(f.key)) for f in kept]
        return self._arranged(card, entries)


def new_card(lexicon: Lexicon, key: str, card: Card | None, deck: Deck, name: str) -> HomebrewCard:
    blank = HomebrewCard(key=key, card=card.key if card else None, deck=deck.key, name=name)
    return Fitting(lexicon, None).card(blank)
