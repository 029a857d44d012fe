"""Undo, and the safety pause."""

from collections.abc import Iterable, Mapping
from typing import Literal, TypeVar

from movekeeper.engine.covers import CoverChange
from movekeeper.engine.events.base import Fact, Namer, TableEvent, TableFact
from movekeeper.engine.fields import Fields
from movekeeper.engine.model import Id, Model, Moment, Text, Version
from movekeeper.engine.play import Play, Prompt
from movekeeper.engine.revisions import Revisions, revised
from movekeeper.engine.state import AnyThreat, Character, Clue, OwedMove, State, Threat, told_apart
from movekeeper.engine.tracks import Track
from movekeeper.engine.words import because

T = TypeVar("T", Character, Threat, Track, Clue, OwedMove, Prompt, Play)
N = TypeVar("N", Character, Threat)

# The ids of all the things of a kind, in order. None where those are as they were.
Roster = tuple[Id, ...] | None


def _restored(now: Mapping[str, T], changed: Iterable[T], roster: Roster) -> dict[str, T]:
    things = {**now, **{thing.id: thing for thing in changed}}
    return things if roster is None else {key: things[key] for key in roster}


class Reverted(Model):
    """A character or threat that is still there, by how it differs from what it was."""

    subject_id: Id
    revisions: Revisions


def _reverted(things: Mapping[str, N], changes: Iterable[Reverted]) -> list[N]:
    return [revised(things[c.subject_id], c.revisions) for c in changes if c.subject_id in things]


class GameRestored(TableFact):
    """All that an undo puts back, so that applying it needs no past."""

    type: Literal["GAME_RESTORED"] = "GAME_RESTORED"
    characters: tuple[Character, ...]
    character_ids: Roster
    threats: tuple[AnyThreat, ...]
    threat_ids: Roster
    clues: tuple[Clue, ...]
    clue_ids: Roster
    prompts: tuple[Prompt, ...]
    prompt_ids: Roster
    plays: tuple[Play, ...]
    play_ids: Roster
    scene: Version
    session: Version
    # The stretches of the log that are now undone, after the first `undone_kept` of those before.
    undone: tuple[tuple[Version, Version], ...]
    undone_kept: Version = 0
    reverted: tuple[Reverted, ...] = ()
    covers: tuple[CoverChange, ...] = ()
    tracks: tuple[Track, ...] = ()
    track_ids: Roster = None
    # None where they are as they were.
    shared: Fields | None = None
    owed_moves: tuple[OwedMove, ...] = ()
    owed_move_ids: Roster = None
    # When each prompt that comes back was first opened.
    opened_at: dict[Id, Moment] = {}

    def apply(self, state: State) -> State:
        changed = (*self.characters, *_reverted(state.characters, self.reverted))
        characters = _restored(state.characters, changed, self.character_ids)
        marked = (*self.threats, *_reverted(state.threats, self.reverted))
        threats = _restored(state.threats, marked, self.threat_ids)
        for change in self.covers:
            state = state.with_cover(change)
        return state.but(
            characters=told_apart(characters, self.characters),
            threats=told_apart(threats, self.threats),
            tracks=_restored(state.tracks, self.tracks, self.track_ids),
            clues=_restored(state.clues, self.clues, self.clue_ids),
            owed_moves=_restored(state.owed_moves, self.owed_moves, self.owed_move_ids),
            opened_at=state.opened_at | self.opened_at,
            prompts=_restored(state.prompts, self.prompts, self.prompt_ids),
            plays=_restored(state.plays, self.plays, self.play_ids),
            shared=self.shared or state.shared,
            scene=self.scene,
            session=self.session,
            undone=(*state.undone[: self.undone_kept], *self.undone),
            rewrites=state.rewrites + 1,
        )


class Undone(TableEvent):
    """A GM put the game back as it was. What came since stays in the log, marked as undone."""

    type: Literal["UNDONE"] = "UNDONE"
    to_version: Version
    reason: Text | None
    """Null if what was undone is secret from you."""

    def tell(self, name: Namer) -> str:
        return because(f"The GM rewinds the game to version {self.to_version}", self.reason)


class SealedDiscarded(Fact):
    """A play's sealed answers are dropped unread, to be asked for again."""

    type: Literal["SEALED_DISCARDED"] = "SEALED_DISCARDED"

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, sealed=())


class PauseCalled(TableEvent):
    """Somebody called the safety pause. Nothing says who."""

    type: Literal["PAUSE_CALLED"] = "PAUSE_CALLED"

    def apply(self, state: State) -> State:
        return state.but(paused=True)

    def tell(self, name: Namer) -> str:
        return "Somebody calls a pause. Play stops until the GM lifts it."


class PauseLifted(TableEvent):
    """A GM lifted the safety pause."""

    type: Literal["PAUSE_LIFTED"] = "PAUSE_LIFTED"

    def apply(self, state: State) -> State:
        return state.but(paused=False)

    def tell(self, name: Namer) -> str:
        return "The GM lifts the pause."
