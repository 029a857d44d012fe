"""Clocks and progress tracks: a row of boxes that fill up, on the campaign or on a character."""

from typing import Annotated, Self

from pydantic import Field, StringConstraints

from movekeeper.engine import limits
from movekeeper.engine.audience import Circle
from movekeeper.engine.model import TEXT_PATTERN, Count, Id, Key, Model, Name, Shift, Version

CLOCK = "clock"
_CLOCK_SIZE, _OTHER_SIZE = 4, 10

FieldText = Annotated[
    str, StringConstraints(pattern=TEXT_PATTERN, max_length=limits.TRACK_TEXT_LENGTH)
]


class TrackField(Model):
    """Something that a track says besides how full it is, such as a vow's rank."""

    key: Key
    label: Name
    text: FieldText | None = None
    number: Shift | None = None


TrackFields = Annotated[tuple[TrackField, ...], Field(max_length=limits.TRACK_FIELDS)]


class Track(Model):
    id: Id
    version: Version = 0
    name: Name
    kind: Key = CLOCK
    # Until it is stored, 0 stands for the usual size of its kind.
    size: Count = 0
    filled: Count = 0
    hidden: bool = False
    # Null for one of the campaign's own.
    character_id: Id | None = None
    fields: TrackFields = ()
    # The audience of the secret play that made it, until it is revealed.
    seen_by: Circle = None

    def field(self, key: str) -> TrackField | None:
        return next((each for each in self.fields if each.key == key), None)

    def sized(self) -> Self:
        """With the usual size if it has none."""
        return self.but(size=self.size or (_CLOCK_SIZE if self.kind == CLOCK else _OTHER_SIZE))

    def within_size(self) -> Self:
        sized = self.sized()
        return sized.but(filled=max(0, min(self.filled, sized.size)))
