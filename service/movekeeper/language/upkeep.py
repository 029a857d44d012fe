"""Keeping fields as the rules have them: present, within bounds, and worked out."""

from collections.abc import Container, Iterable, Mapping
from itertools import chain, count
from typing import Any, TypeVar

from movekeeper.engine import limits
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.events.fields import SharedChanged
from movekeeper.engine.fields import (
    AnyEntry,
    Fields,
    HomebrewFlag,
    HomebrewScore,
    HomebrewScoreKind,
    HomebrewText,
)
from movekeeper.engine.model import unchecked
from movekeeper.engine.play import Play
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.table import Table
from movekeeper.engine.words import because, listed, quoted
from movekeeper.language.budget import budget_of
from movekeeper.language.expressions.kinds import Field, Kind
from movekeeper.language.expressions.world import DRAFT, World, as_kept
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.modifiers import lift_of
from movekeeper.language.parts import Card, Deck, Holder
from movekeeper.language.sheet import HomebrewCard, HomebrewSheet
from movekeeper.language.sheet_events import FieldsWorkedOut

F = TypeVar("F", bound=Fields)

_ENTRIES: dict[Kind, Any] = {Kind.NUMBER: HomebrewScore, Kind.FLAG: HomebrewFlag}
_LISTS = {"scores": HomebrewScore, "flags": HomebrewFlag, "texts": HomebrewText}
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
        bonus = lift_of(world, field) if field.lifted else 0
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
        lists = {name: [e for e in ordered if type(e) is kind] for name, kind in _LISTS.items()}
        return fields.but(**{n: tuple(each[: limits.LIST_LENGTH]) for n, each in lists.items()})

    def sheet(self, sheet: HomebrewSheet) -> HomebrewSheet:
        """One of a kind that the rules no longer have stays as it is."""
        kind = self.world.lexicon.kinds.get(sheet.kind) or Holder(sheet.kind, "")
        return self.fitted(kind, sheet)

    def card(self, card: HomebrewCard) -> HomebrewCard:
        lexicon = self.world.lexicon
        rules: Card | Deck | None = lexicon.cards.get(card.card or "") or lexicon.decks.get(
            card.deck
        )
        if rules is None:
            return self._arranged(card, ())
        kept = (each for each in rules.fields.values() if not (each.is_fact or each.computed))
        entries = [self.entry(f, card.entry(f.key), rules.values.get(f.key)) for f in kept]
        return self._arranged(card, entries)


def new_card(lexicon: Lexicon, key: str, card: Card | None, deck: Deck, name: str) -> HomebrewCard:
    blank = HomebrewCard(key=key, card=card.key if card else None, deck=deck.key, name=name)
    return Fitting(lexicon, None).card(blank)


def _differing(old: Fields, new: Fields) -> list[tuple[bool, list[AnyEntry]]]:
    """The entries that have changed: those for everybody, and those for the GMs alone."""
    changed = [each for each in new.entries() if old.entry(each.key) != each]
    parts = ((gms, [each for each in changed if each.gm_only == gms]) for gms in (False, True))
    return [(gms, entries) for gms, entries in parts if entries]


def _by_list(entries: list[AnyEntry]) -> dict[str, Any]:
    return {name: tuple(e for e in entries if type(e) is kind) for name, kind in _LISTS.items()}


def _moved(old: Fields, entries: list[AnyEntry]) -> list[AnyEntry]:
    pairs = ((each, old.entry(each.key)) for each in entries if not each.computed)
    return [each for each, was in pairs if was and was.value != each.value]


def keep_up(
    lexicon: Lexicon, table: Table, character_id: str, play: Play | None, lenient: bool = False
) -> None:
    """After a change to a sheet, record what follows from it."""
    old = table.state.characters[character_id].sheet
    if not isinstance(old, HomebrewSheet):
        return
    kind = lexicon.kinds.get(old.kind)
    if (
        kind
        and kind.has_formulas
        and (new := Fitting(lexicon, table, lenient=lenient).sheet(old)) is not old
    ):
        for _, entries in _differing(old, new):
            moved = listed(f"{each.label} {each.value}" for each in _moved(old, entries))
            name = table.name(character_id, GMS_ONLY)
            text = f"{name} now has {moved}." if _moved(old, entries) else None
            event = FieldsWorkedOut(character_id=character_id, **_by_list(entries))
            table.record(event, play=play, text=text)


def keep_up_with(lexicon: Lexicon, table: Table, character_id: str, key: str, play: Play) -> None:
    """The same after a change to just one field, from which often nothing follows."""
    sheet = table.state.characters[character_id].sheet
    kind = lexicon.kinds.get(sheet.kind) if isinstance(sheet, HomebrewSheet) else None
    if kind and kind.has_formulas and key in kind.leading_nowhere:
        assert isinstance(sheet, HomebrewSheet)
        fitting, entry = Fitting(lexicon, table), sheet.entry(key)
        fitting.world.draft = sheet
        if fitting.entry(kind.fields[key], entry) is entry:
            return
    keep_up(lexicon, table, character_id, play)


def _in_words(old: Fields, entry: AnyEntry) -> str:
    was = old.entry(entry.key)
    if isinstance(entry, HomebrewScore):
        rises = isinstance(was, HomebrewScore) and entry.value > was.value
        return f"{entry.label} {'rises' if rises else 'falls'} to {entry.value}"
    if isinstance(entry, HomebrewFlag):
        return f"{entry.label} is {'marked' if entry.value else 'cleared'}"
    return f"{entry.label} is now {quoted(entry.value) if entry.value else 'empty'}"


def change_shared(
    lexicon: Lexicon, table: Table, new: Fields, play: Play | None, reason: str | None = None
) -> None:
    """The campaign's fields are nobody's secret, so a secret play changes them in the open."""
    old = table.state.shared
    new = Fitting(lexicon, table).fitted(lexicon.shared, new)
    for for_gms, entries in _differing(old, new):
        moved = [_in_words(old, each) for each in _moved(old, entries)]
        text = because(listed(moved), reason) if moved else None
        keys = {each.key for each in entries}
        before = tuple(each for each in old.scores if each.key in keys)
        event = SharedChanged(**_by_list(entries), scores_before=before, reason=reason)
        table.record_openly(event, GMS_ONLY if for_gms else None, play, text)
    if any(kind.follows_shared for kind in lexicon.kinds.values()):
        for character_id in table.state.characters:
            keep_up(lexicon, table, character_id, play)
            if play:
                budget_of(table).check_recorded(table)
