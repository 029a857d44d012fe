"""The character sheet."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, computed_field

from movekeeper.engine import limits
from movekeeper.engine.carrying import CarryingSheet
from movekeeper.engine.model import BOUNDED, Count, Key, Model, Name, Names, Text
from movekeeper.engine.sheets import Counter, Sheet
from movekeeper.engine.state import Character

HARM_SLOTS = 5
HARMS_KEPT = limits.LIST_LENGTH

SHADOW_DICE = "shadowDice"
FAVOURED_ROLLS = "favouredRolls"
OWED_HARMS = "owedHarms"
_COUNTERS = {
    SHADOW_DICE: Counter("count of shadow dice", noticed=False),
    FAVOURED_ROLLS: Counter("count of favoured rolls", noticed=False),
    OWED_HARMS: Counter("count of owed Harms", noticed=False),
}


class QuickHarmKind(StrEnum):
    """What a Harm hurts. It is UNSPECIFIED where the move leaves that to the table."""

    PHYSICAL = "PHYSICAL"
    PSYCHOLOGICAL = "PSYCHOLOGICAL"
    SUPERNATURAL = "SUPERNATURAL"
    UNSPECIFIED = "UNSPECIFIED"


class QuickHarm(Model):
    """A hurt that adds a Calamity die to its bearer's rolls."""

    key: Key | None = None
    """Tells apart the Harms that play deals. Keep it when you edit the list."""
    kind: QuickHarmKind = QuickHarmKind.UNSPECIFIED
    description: Text | None = None
    permanent: bool = False
    """Only a GM can heal a permanent Harm."""


class QuickSheet(CarryingSheet):
    """A character in The Quick."""

    KEPT_BY_GM = frozenset(
        {"shadow_dice", "favoured_rolls", "owed_harms", "locked_moves", "tapped_powers"}
        | {"held", "forward"}
    )

    DESCRIPTIVE = frozenset({"callsign", "age"})
    LAPSING = frozenset({"held", "forward", "favoured_rolls"})

    type: Literal["THE_QUICK"] = "THE_QUICK"
    callsign: Name | None = None
    age: Count | None = None
    concept: Name | None = None
    """Invoke it for an Advantage die."""
    backgrounds: Names = ()
    """Invoke each for an Advantage die."""
    specialties: Names = ()
    """Invoke each for an Advantage die."""
    motivation: Name | None = None
    """Invoke it for an Aspect die."""
    flaw: Name | None = None
    """Invoke it for an Aspect die."""
    aspects: Names = ()
    """Invoke each for an Aspect die."""
    contacts: Names = ()
    """Invoke each for an Aspect die."""
    powers: Names = ()
    harms: Annotated[tuple[QuickHarm, ...], Field(max_length=HARMS_KEPT)] = ()
    shadow_dice: Count = 0
    """Calamity dice in every roll that this character makes or helps with."""
    favoured_rolls: Count = 0
    """How many more rolls get three Aspect dice from the gods' favour."""
    owed_harms: Count = 0
    """Harms that fall due when the scene ends."""
    locked_moves: Annotated[tuple[Key, ...], BOUNDED] = ()
    """The moves that cannot be played until the game session ends."""
    tapped_powers: Names = ()
    """The powers used in this scene, which another power may override."""

    @computed_field(return_type=bool)  # type: ignore[prop-decorator]
    @property
    def overwhelmed(self) -> bool:
        """Whether there are more Harms than the five slots hold. The GM rules on what follows."""
        return len(self.harms) > HARM_SLOTS

    def counters(self) -> Mapping[str, Counter]:
        return _COUNTERS


def quick_sheet(sheet: Sheet) -> QuickSheet:
    assert isinstance(sheet, QuickSheet)
    return sheet


def sheet_of(character: Character) -> QuickSheet:
    return quick_sheet(character.sheet)
