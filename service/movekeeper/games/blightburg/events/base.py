"""What this game's changes to a sheet share."""

from typing import Self

from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.sheets import Sheet
from movekeeper.games.blightburg.sheet import BlightburgSheet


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
