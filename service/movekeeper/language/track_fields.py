"""The fields of a track, as an edit by hand or a play gives them."""

from typing import Any

from movekeeper.engine.limits import COUNTER, TRACK_FIELDS, TRACK_TEXT_LENGTH
from movekeeper.engine.table import Table
from movekeeper.engine.tracks import Track, TrackField
from movekeeper.language.expressions.kinds import Field, Kind
from movekeeper.language.fitting import Fitting
from movekeeper.language.lexicon import Lexicon
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.sheet_edits import checked_text, for_gms_to_edit

_COUNTED = (Kind.NUMBER, Kind.FLAG)


def edited_track(lexicon: Lexicon, table: Table, track: Track) -> Track:
    """With all the fields of its kind, if the rules have that kind."""
    if (kind := lexicon.track_kinds.get(track.kind)) is None:
        return track
    kept = {key: field for key, field in kind.fields.items() if not field.computed}
    old = table.state.tracks.get(track.id)
    left = [e for e in track.fields if e.key not in kept and old and old.field(e.key)]
    for at, each in enumerate(track.fields):
        if each.key not in kept and each not in left:
            names = ", ".join(kept) or "none"
            raise mistake(("fields", at, "key"), f"The fields of {kind.name} are: {names}.")
    fields = [_edited_field(lexicon, table, field, track, old) for field in kept.values()]
    return track.but(size=track.size or kind.size or 0, fields=(*fields, *left)[:TRACK_FIELDS])


def _edited_field(
    lexicon: Lexicon, table: Table, field: Field, track: Track, old: Track | None
) -> TrackField:
    """A value that the edit leaves alone stays, even if the rules would no longer take it."""
    path, given, had = (
        ("fields", field.key),
        track.field(field.key),
        old and old.field(field.key),
    )
    if had and given == had:
        return had.but(label=field.label)
    new = _entered(lexicon, table, field, given, path)
    if field.locked and not table.viewer.is_gm:
        was = had or _entered(lexicon, table, field, None, path)
        if (new.text, new.number) != (was.text, was.number):
            raise for_gms_to_edit(field.label, path)
    return new


def _entered(
    lexicon: Lexicon, table: Table, field: Field, given: TrackField | None, path: Path
) -> TrackField:
    value = given and (given.text or given.number)
    if value is not None and isinstance(value, str) != (field.type.kind not in _COUNTED):
        wanted = "number" if field.type.kind in _COUNTED else "text"
        raise mistake(path, f"Give {field.label} as a `{wanted}`.")
    if isinstance(value, str):
        value = checked_text(table, field, value, path)
    elif value is not None and field.type.kind is Kind.FLAG:
        value = bool(value)
    entered = {} if value is None else {field.key: (value, path)}
    return track_field(field, Fitting(lexicon, table, entered).entry(field, None).value)


def track_field(field: Field, kept: Any) -> TrackField:
    """A flag is kept as the number 0 or 1."""
    if field.type.kind in _COUNTED:
        # A bound that is worked out may lie past what a track can hold.
        number = max(-COUNTER, min(COUNTER, int(kept)))
        return TrackField(key=field.key, label=field.label, number=number)
    return TrackField(key=field.key, label=field.label, text=kept and kept[:TRACK_TEXT_LENGTH])
