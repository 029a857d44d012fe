"""What happens to a sheet, besides its counters."""

from typing import Literal, Self

from movekeeper.engine.events.base import Namer, SheetEffect
from movekeeper.engine.model import Key, Name, Text
from movekeeper.engine.sheets import Sheet, plus
from movekeeper.games.the_quick.sheet import QuickHarm, QuickHarmKind, quick_sheet


def _with(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """A full list gives up its oldest entry."""
    return names if name in names else plus(names, name)


class HarmTaken(SheetEffect):
    """A character took a Harm."""

    type: Literal["HARM_TAKEN"] = "HARM_TAKEN"
    harm: QuickHarm
    overwhelmed: bool
    """Whether they now have more Harms than slots."""

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(harms=(*quick_sheet(sheet).harms, self.harm))

    def noticed(self, seen: Sheet) -> Self:
        return self.but(harm=self.harm.but(description=None))

    def tell(self, name: Namer) -> str:
        kind = self.harm.kind
        harm = "Harm" if kind is QuickHarmKind.UNSPECIFIED else f"{kind.lower()} Harm"
        ending = ", and is overwhelmed" if self.overwhelmed else ""
        return f"{name(self.character_id)} takes a {harm}{ending}."


class HarmDescribed(SheetEffect):
    """The GM said what a Harm is."""

    type: Literal["HARM_DESCRIBED"] = "HARM_DESCRIBED"
    key: Key
    description: Text

    def change(self, sheet: Sheet) -> Sheet:
        harms = (
            harm.but(description=self.description) if harm.key == self.key else harm
            for harm in quick_sheet(sheet).harms
        )
        return sheet.but(harms=tuple(harms))


class PowerTapped(SheetEffect):
    """A power is at work for the rest of the scene."""

    type: Literal["POWER_TAPPED"] = "POWER_TAPPED"
    power: Name

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(tapped_powers=_with(quick_sheet(sheet).tapped_powers, self.power))


class PowersFaded(SheetEffect):
    """A character's tapped powers are no longer at work."""

    type: Literal["POWERS_FADED"] = "POWERS_FADED"

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(tapped_powers=())

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)}'s power fades."


class QuickMoveLocked(SheetEffect):
    """A character cannot play a move for now."""

    type: Literal["QUICK_MOVE_LOCKED"] = "QUICK_MOVE_LOCKED"
    move: Key
    move_name: str

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(locked_moves=_with(quick_sheet(sheet).locked_moves, self.move))

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} cannot play {self.move_name} for now."


class QuickMovesUnlocked(SheetEffect):
    """A character can play their locked moves again."""

    type: Literal["QUICK_MOVES_UNLOCKED"] = "QUICK_MOVES_UNLOCKED"

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(locked_moves=())

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} can play every move again."
