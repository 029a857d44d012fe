"""What this game's changes to a sheet share."""

from typing import Self, TypeVar

from movekeeper.engine import limits
from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.sheets import Sheet
from movekeeper.games.blightburg.sheet import BlightburgSheet

T = TypeVar("T")


class BlightburgEffect(SheetEffect):
    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        raise NotImplementedError

    def change(self, sheet: Sheet) -> Sheet:
        assert isinstance(sheet, BlightburgSheet)
        return self.on(sheet)


class Noticeable(BlightburgEffect):
    """A change that shows on somebody, and so is seen even when a secret play makes it."""

    def noticed(self, seen: Sheet) -> Self:
        return self


def plus(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """One more on a list. The rules add to no full list, but a stored history may have."""
    return (*things, thing)[-limits.LIST_LENGTH :]


def minus(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    return tuple(each for each in things if each != thing)
