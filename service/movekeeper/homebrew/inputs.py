"""What a homebrew move takes, on top of what its game's roll does."""

from collections.abc import Sequence
from functools import cache

from movekeeper.engine.game import MoveInput
from movekeeper.engine.model import Id, Key, Name, derived_model


class Aimed(MoveInput):
    target_id: Id | None = None
    """Leave it out for an NPC who has no sheet."""

    def targets(self) -> Sequence[str]:
        return (self.target_id,) if self.target_id else ()


class PicksStat(MoveInput):
    stat: Name
    """One of the stats that the move offers."""


class SpendsHold(MoveInput):
    hold: Key | None = None
    """The key of a hold on the sheet. By default, the one that was last gained or used."""


@cache
def input_of(*parts: type[MoveInput]) -> type[MoveInput]:
    """There are only a few such classes, however many moves the campaigns have."""
    whole: type[MoveInput] = derived_model("HomebrewMoveInput", parts, "A homebrew move's inputs.")
    return whole
