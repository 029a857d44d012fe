"""The fields that a campaign has itself, such as the supplies that everybody draws on."""

from typing import Literal

from movekeeper.engine.events.base import Event, TableFact
from movekeeper.engine.fields import Fields, HomebrewFlag, HomebrewScore, HomebrewText
from movekeeper.engine.model import Text
from movekeeper.engine.state import State


class SharedChanged(Event):
    """Some of the campaign's own scores, flags or texts changed. These are they now."""

    type: Literal["SHARED_CHANGED"] = "SHARED_CHANGED"
    scores: tuple[HomebrewScore, ...] = ()
    flags: tuple[HomebrewFlag, ...] = ()
    texts: tuple[HomebrewText, ...] = ()
    scores_before: tuple[HomebrewScore, ...] = ()
    reason: Text | None = None

    def apply(self, state: State) -> State:
        return state.but(shared=state.shared.with_entries(*self.scores, *self.flags, *self.texts))


class SharedFitted(TableFact):
    """They took the shape that new rules give them."""

    type: Literal["SHARED_FITTED"] = "SHARED_FITTED"
    shared: Fields

    def apply(self, state: State) -> State:
        return state.but(shared=self.shared)
