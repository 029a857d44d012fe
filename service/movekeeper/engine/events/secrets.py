"""What others are shown of a sheet or a threat that secret plays have written on."""

from typing import Literal

from movekeeper.engine.covers import CoverChange
from movekeeper.engine.events.base import Fact, SheetEffect, ThreatEffect
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import State


class CoverChanged(Fact):
    type: Literal["COVER_CHANGED"] = "COVER_CHANGED"
    change: CoverChange

    def apply(self, state: State) -> State:
        return state.with_cover(self.change)


class SheetShown(SheetEffect):
    """What you are shown of a sheet changed, as when a secret on it is revealed."""

    type: Literal["SHEET_SHOWN"] = "SHEET_SHOWN"
    shown: tuple[str, ...]
    """The fields that you now see otherwise."""

    def change(self, sheet: Sheet) -> Sheet:
        return sheet


class ThreatShown(ThreatEffect):
    """What you are shown of a threat changed, as when a secret about it is revealed."""

    type: Literal["THREAT_SHOWN"] = "THREAT_SHOWN"
    shown: tuple[str, ...]
    """The fields that you now see otherwise."""
