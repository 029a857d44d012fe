"""A play writing to a field, whether that is on a sheet, a card, a track or the campaign."""

from contextlib import nullcontext
from typing import Any

from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.effects import told_as
from movekeeper.engine.events.characters import SheetRevised
from movekeeper.engine.fields import Fields
from movekeeper.engine.limits import TRACK_FIELDS
from movekeeper.engine.words import because, quoted
from movekeeper.language.costs import Owed
from movekeeper.language.expressions.conversions import wording_of
from movekeeper.language.expressions.kinds import Field, Home, Kind
from movekeeper.language.expressions.world import as_kept
from movekeeper.language.fitting import Fitting, entry_type
from movekeeper.language.machine import Machine
from movekeeper.language.room import if_there_is_room
from movekeeper.language.sheet import HomebrewSheet
from movekeeper.language.sheet_events import CardChanged, FlagChanged, TextChanged
from movekeeper.language.track_fields import track_field
from movekeeper.language.upkeep import change_shared, work_out_after, work_out_sheet


def refit(machine: Machine, character_id: str) -> None:
    """An undo can bring back a sheet from before the rules last changed."""
    table, sheet = machine.turn.table, machine.sheet(character_id)
    if isinstance(sheet, HomebrewSheet):
        fitted = Fitting(machine.today, table).sheet(sheet)
        if fitted != sheet:
            reason = "The game's fields have changed."
            table.record(SheetRevised.between(character_id, sheet, fitted, reason))


def _on_sheet(machine: Machine, holder: str, field: Field, kept: Any, reason: str | None) -> None:
    turn, sheet = machine.turn, machine.sheet(holder)
    entry: Any = sheet.entry(field.key) if isinstance(sheet, Fields) else None
    if sheet is None or (entry and entry.computed):
        return
    if field.type.kind is Kind.NUMBER:
        turn.table.change(
            holder, field.key, kept - sheet.count(field.key), play=turn.play, reason=reason
        )
    elif field.type.kind is Kind.FLAG:
        turn.record(FlagChanged(character_id=holder, flag=entry.but(value=kept), reason=reason))
    else:
        written, names = entry.but(value=kept), field.type.kind is Kind.CHARACTER
        turn.record(TextChanged(character_id=holder, written=written, names_character=names))
    work_out_after(machine.today, turn.table, holder, field.key, turn.play)


def _as_it_is_now(machine: Machine, field: Field, kept: Any) -> str:
    if field.type.kind is Kind.FLAG:
        return f"{field.label} is {'marked' if kept else 'cleared'}"
    value = wording_of(field.type)(machine, kept) if field.type.kind is Kind.CHARACTER else kept
    return f"{field.label} is now {quoted(value) if isinstance(value, str) else value or 0}"


def _on_card(machine: Machine, holder: str, field: Field, kept: Any, reason: str | None) -> None:
    turn, card, owner = machine.turn, machine.held(holder), holder.partition("/")[0]
    if card is None or (entry := card.entry(field.key)) is None:
        return
    changed = CardChanged(character_id=owner, card=card.with_entries(entry.but(value=kept)))
    now = _as_it_is_now(machine, field, kept)
    name = turn.table.name(owner, GMS_ONLY)
    turn.record(changed, because(f"On {name}'s {card.name}, {now}", reason))
    work_out_sheet(machine.today, turn.table, owner, turn.play)


def _on_track(machine: Machine, holder: str, field: Field, kept: Any, reason: str | None) -> None:
    turn, track, text = machine.turn, machine.state.tracks[holder], None
    if field.key in ("filled", "size"):
        track = track.but(**{field.key: kept})
    else:
        fields = {each.key: each for each in track.fields} | {field.key: track_field(field, kept)}
        track = track.but(fields=tuple(fields.values())[:TRACK_FIELDS])
        if reason is None and field.type.kind is not Kind.CHARACTER:
            text = f"On {track.name}, {_as_it_is_now(machine, field, kept)}."
    turn.table.change_track(track, play=turn.play, reason=reason, text=text)


def _on_shared(machine: Machine, holder: str, field: Field, kept: Any, reason: str | None) -> None:
    turn, shared = machine.turn, machine.shared
    if entry := shared.entry(field.key):
        changed = shared.with_entries(entry.but(value=kept))
        change_shared(machine.today, turn.table, changed, turn.play, reason)


_WRITERS = {
    Home.SHEET: _on_sheet,
    Home.CARD: _on_card,
    Home.TRACK: _on_track,
    Home.SHARED: _on_shared,
}


def is_writable(machine: Machine, holder: str | None, field: Field) -> bool:
    """Whether the holder has the field, as the type that this play's rules give it."""
    if field.type.kind is Kind.NUMBER and machine.bounds(holder, field) is None:
        return False
    own = machine.field_on(holder, field)
    if own and (own.computed or own.is_fact):
        return False
    if field.home is Home.TRACK:
        return own is not None or field.key in ("filled", "size")
    thing = machine.holding(holder, field)
    if not isinstance(thing, Fields):
        return thing is not None
    return type(thing.entry(field.key)) is entry_type(field)


def put(machine: Machine, holder: str, field: Field, value: Any, reason: str | None = None) -> None:
    """A number stops at its bounds. A field that the holder lacks is passed over."""
    if is_writable(machine, holder, field):
        write(machine, holder, field, value, reason)


def write(machine: Machine, holder: str, field: Field, value: Any, reason: str | None) -> None:
    """The same, to a field that `is_writable`."""
    if bounds := field.type.kind is Kind.NUMBER and machine.bounds(holder, field):
        value = max(bounds[0], min(bounds[1], value))
    if field.type.kind is Kind.CHARACTER and machine.state.is_hidden(value or ""):
        value = None
    if value != machine.read(holder, field):
        machine.budget.spend(50)
        kept = as_kept(field, value)
        table, quiet = machine.turn.table, (machine.field_on(holder, field) or field).quiet
        words = machine.budget.tell(kept) if isinstance(kept, str) else None
        with (
            if_there_is_room(table, holder.partition("/")[0]) if words else nullcontext(),
            told_as(table, None) if quiet else nullcontext(),
        ):
            _WRITERS[field.home](machine, holder, field, kept, reason)


def take(machine: Machine, owed: Owed) -> None:
    for place, amount in owed.items():
        holder, field = machine.field_at(place)
        if field:
            put(machine, holder, field, machine.read(holder, field) - amount)
