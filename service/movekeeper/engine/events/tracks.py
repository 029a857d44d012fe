"""Tracks coming, filling up and going."""

from typing import Literal

from movekeeper.engine.events.base import Effect, Fact, Namer
from movekeeper.engine.model import Count, Id, Key, Name, Text
from movekeeper.engine.state import State, without
from movekeeper.engine.tracks import Track, TrackFields
from movekeeper.engine.words import because


class TrackStored(Fact):
    """A track, whole, when it is made and whenever it changes in more than how full it is."""

    type: Literal["TRACK_STORED"] = "TRACK_STORED"
    track: Track

    def apply(self, state: State) -> State:
        return state.with_track(self.track)


class TrackEffect(Effect):
    track_id: Id
    name: Name

    @property
    def subject_id(self) -> str:
        return self.track_id


class _WholeTrack(TrackEffect):
    kind: Key
    size: Count
    filled: Count
    owner_id: Id | None
    """The character that it is on. Null if it is the campaign's."""
    track_fields: TrackFields

    def _described(self, name: Namer) -> str:
        owner = f", for {name(self.owner_id)}" if self.owner_id else ""
        return f"{self.name} ({self.filled} of {self.size}){owner}"


class TrackCreated(_WholeTrack):
    """A track was started."""

    type: Literal["TRACK_CREATED"] = "TRACK_CREATED"

    def tell(self, name: Namer) -> str:
        return f"A track starts: {self._described(name)}."


class TrackEdited(_WholeTrack):
    """A track's name, size, fields or character changed. These are the new ones."""

    type: Literal["TRACK_EDITED"] = "TRACK_EDITED"
    reason: Text | None

    def tell(self, name: Namer) -> str:
        return because(f"A track is now {self._described(name)}", self.reason)


class TrackRevealed(_WholeTrack):
    """A track was shown to the table. What happened to it out of sight stays secret."""

    type: Literal["TRACK_REVEALED"] = "TRACK_REVEALED"

    def tell(self, name: Namer) -> str:
        return f"A track comes to light: {self._described(name)}."


class TrackMarked(TrackEffect):
    """A track became fuller or emptier."""

    type: Literal["TRACK_MARKED"] = "TRACK_MARKED"
    before: Count
    after: Count
    size: Count
    reason: Text | None

    def apply(self, state: State) -> State:
        return state.with_track(state.tracks[self.track_id].but(filled=self.after))

    def tell(self, name: Namer) -> str:
        goes = "rises" if self.after > self.before else "falls"
        full = ", and is full" if self.after == self.size else ""
        return because(f"{self.name} {goes} to {self.after} of {self.size}{full}", self.reason)


class TrackHidden(TrackEffect):
    """A track was taken out of the players' sight."""

    type: Literal["TRACK_HIDDEN"] = "TRACK_HIDDEN"

    def tell(self, name: Namer) -> str:
        return f"The track {self.name} drops out of sight."


class TrackRemoved(TrackEffect):
    """A track left the campaign."""

    type: Literal["TRACK_REMOVED"] = "TRACK_REMOVED"
    reason: Text | None

    def apply(self, state: State) -> State:
        return state.but(tracks=without(state.tracks, self.track_id))

    def tell(self, name: Namer) -> str:
        return because(f"The track {self.name} is removed", self.reason)
