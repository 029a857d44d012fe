"""Making, editing and removing tracks by hand."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from movekeeper.commands.characters import Removal
from movekeeper.commands.decide import check_version
from movekeeper.engine import limits
from movekeeper.engine.model import Command, Count, Id, Key, Model, Name, Shift, Text, Version
from movekeeper.engine.patches import required
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.table import Table
from movekeeper.engine.tracks import CLOCK, FieldText, Track, TrackField

Size = Annotated[int, Field(ge=1, le=limits.COUNTER)]


class TrackValue(Model):
    """A value for one of a track's fields."""

    key: Key
    text: FieldText | None = None
    number: Shift | None = None


TrackValues = Annotated[tuple[TrackValue, ...], Field(max_length=limits.TRACK_FIELDS)]


class NewTrack(Command):
    """A track to start. Only the name is needed."""

    name: Name
    kind: Key = CLOCK
    """Such as `clock` or `progress`. A game may have kinds of its own."""
    size: Size | None = None
    """How many boxes it has. Unless its game says otherwise, 4 for a clock and 10 for any other."""
    filled: Count = 0
    hidden: bool = False
    """Keeps it from everyone but the GMs."""
    character_id: Id | None = None
    """The character that it is on. Left out by a GM, it is the campaign's."""
    fields: TrackValues = ()


class TrackEdit(Model):
    """Changes to a track. A list is replaced, and null clears."""

    name: Name | None = None
    size: Size | None = None
    filled: Count | None = None
    by: Shift = 0
    """Fills so many more boxes, or with a minus empties them. It stops at either end."""
    hidden: bool | None = None
    reveal: bool = False
    """Shows the table a track that is `secret` or `hidden`."""
    character_id: Id | None = None
    fields: TrackValues | None = None
    reason: Text | None = None
    """Why, for the log. All who can see the change see this."""
    expected_version: Version | None = None
    """Refuse with VERSION_CONFLICT unless the track is at this version."""


def _fields(values: Sequence[TrackValue], old: Sequence[TrackField]) -> tuple[TrackField, ...]:
    labels = {field.key: field.label for field in old}
    fields: dict[str, TrackField] = {}
    for at, value in enumerate(values):
        if value.key in fields:
            message = f"The field {value.key} is given twice."
            raise Refusal(Code.INVALID_INPUT, message, f"fields.{at}.key")
        label = labels.get(value.key) or value.key.replace("-", " ").capitalize()
        fields[value.key] = TrackField(label=label, **dict(value))
    return tuple(fields.values())


def _check_own(table: Table, character_id: str | None, field: str | None) -> None:
    if character_id is None:
        table.viewer.require_gm("keep a track that is on no character", field)
    else:
        table.find_own_character(character_id, field)


def _fitted(table: Table, track: Track, filled: int | None) -> Track:
    """As its game wants it. `filled` is what the request said, if it did."""
    track = table.game.fitted_track(table, track).sized()
    if filled is not None and filled > track.size:
        message = f"No more can be filled than the track's size, which is {track.size}."
        raise Refusal(Code.INVALID_INPUT, message, "filled")
    return track


def create_track(table: Table, request: NewTrack) -> None:
    _check_own(table, request.character_id, "characterId")
    if request.hidden:
        table.viewer.require_gm("hide a track", "hidden")
    check_version(request.expected_version, table.before.version)
    track = Track(
        id=table.new_id(),
        name=request.name,
        kind=request.kind,
        size=request.size or 0,
        filled=request.filled,
        hidden=request.hidden,
        character_id=request.character_id,
        fields=_fields(request.fields, ()),
    )
    table.add_track(_fitted(table, track, request.filled))


def _find_own(table: Table, track_id: str, expected_version: int | None) -> Track:
    track = table.find_track(track_id, None)
    _check_own(table, track.character_id, None)
    check_version(expected_version, track.version, track.name)
    return track


def edit_track(table: Table, track_id: str, edit: TrackEdit) -> None:
    old, given = _find_own(table, track_id, edit.expected_version), edit.model_fields_set
    if edit.reveal and edit.hidden:
        raise Refusal(Code.INVALID_INPUT, "Send `reveal` or `hidden`, not both.", "reveal")
    hidden = bool(edit.hidden) if "hidden" in given or edit.reveal else old.hidden
    character_id = edit.character_id if "character_id" in given else old.character_id
    if hidden != old.hidden:
        table.viewer.require_gm("hide a track", "hidden")
    if character_id != old.character_id:
        _check_own(table, character_id, "characterId")
    new = old.but(
        name=required(edit, "name", old.name),
        size=(edit.size or 0) if "size" in given else old.size,
        filled=(edit.filled or 0) if "filled" in given else old.filled,
        hidden=hidden,
        seen_by=None if edit.reveal or hidden else old.seen_by,
        character_id=character_id,
        fields=_fields(edit.fields or (), old.fields) if "fields" in given else old.fields,
    )
    new = _fitted(table, new, edit.filled).within_size()
    table.change_track(new.but(filled=new.filled + edit.by), reason=edit.reason)


def remove_track(table: Table, track_id: str, request: Removal) -> None:
    track = _find_own(table, track_id, request.expected_version)
    table.remove_track(track.id, reason=request.reason)
