"""A GM's late ruling, which takes back what came of one play's outcome and nothing else."""

from typing import Literal

from movekeeper.engine.audience import Circle
from movekeeper.engine.events.base import Event, Namer
from movekeeper.engine.events.history import GameRestored
from movekeeper.engine.model import Id
from movekeeper.engine.state import State


class PlayReopened(GameRestored):
    """Puts a play back to just before it was settled. Unlike an undo it marks no commit as
    undone."""

    type: Literal["PLAY_REOPENED"] = "PLAY_REOPENED"  # type: ignore[assignment]
    # The plays that the old outcome set off, whose effects go with it.
    set_off_ids: tuple[Id, ...]
    # Who saw each of those. No list in `changes` can say that it is undone, so they must refetch.
    set_off_seen_by: tuple[Circle, ...] = ()

    def apply(self, state: State) -> State:
        return super().apply(state).but(undone=state.undone, rewrites=state.rewrites)


class OutcomeOverruled(Event):
    """A GM took back what came of a play's outcome. An OUTCOME_SETTLED with the new one follows."""

    type: Literal["OUTCOME_OVERRULED"] = "OUTCOME_OVERRULED"
    character_id: Id
    outcome: str
    """The outcome that no longer stands."""


class ChangesTakenBack(Event):
    """A GM took back something that you saw, and whose cause is secret from you."""

    type: Literal["CHANGES_TAKEN_BACK"] = "CHANGES_TAKEN_BACK"

    def tell(self, name: Namer) -> str:
        return "The GM takes back an earlier change."
