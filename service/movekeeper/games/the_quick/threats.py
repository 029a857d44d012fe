"""Threats, their tracks and their Echoes."""

from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, computed_field

from movekeeper.engine import limits
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.model import Id, Model, Text
from movekeeper.engine.state import Threat
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn

# The track is Explore twice, Foreshadow twice, then the two Reveals.
DICE_BY_MARKS = (0, 1, 1, 1, 1, 2, 3)
FULL_TRACK = len(DICE_BY_MARKS) - 1
FACTS_KEPT = limits.LIST_LENGTH

Marks = Annotated[int, Field(ge=0, le=FULL_TRACK)]
Facts = Annotated[tuple[Text, ...], Field(max_length=FACTS_KEPT)]
CharacterIds = Annotated[tuple[Id, ...], Field(max_length=limits.CHARACTERS)]


class QuickEchoEnding(StrEnum):
    """The two ways out of a personal Echo: its bearer's end, or a shaman's journey."""

    DEMISE = "DEMISE"
    JOURNEY = "JOURNEY"


class QuickEcho(Model):
    """An open Echo. While it lasts, its threat cannot be countered."""

    personal: bool = False
    """A personal Echo cannot be severed."""
    bearer_id: Id | None = None
    """Whose personal Echo this is, while they are in the campaign."""
    severable: bool = False
    """Whether the GM lets it be severed before its threat has six marks."""
    grounded: bool = False
    """Until the scene ends, its threat adds no dice."""
    grounder_ids: CharacterIds = ()
    """Those who have grounded it, and so can neither sever it nor help to."""


class QuickThreat(Threat):
    """A threat in The Quick."""

    type: Literal["THE_QUICK"] = "THE_QUICK"
    marks: Marks = 0
    facts: Facts = ()
    """What is known about it, oldest first."""
    echo: QuickEcho | None = None
    """Null unless it has an open Echo."""
    countered: bool = False
    """A countered threat is over, and adds no dice."""

    @computed_field(return_type=int)  # type: ignore[prop-decorator]
    @property
    def calamity_dice(self) -> int:
        """How many dice it adds now to a roll that names it."""
        stilled = self.countered or (self.echo is not None and self.echo.grounded)
        return 0 if stilled else DICE_BY_MARKS[self.marks]


def quick_threat(threat: Threat) -> QuickThreat:
    assert isinstance(threat, QuickThreat)
    return threat


def all_threats(table: Table) -> list[QuickThreat]:
    return [quick_threat(threat) for threat in table.state.threats.values()]


def live_threats(table: Table) -> list[QuickThreat]:
    """The threats that the caller can see, less those that are countered."""
    return [each for each in map(quick_threat, table.visible_threats()) if not each.countered]


def room_for_a_threat(table: Table) -> bool:
    return len(table.state.threats) < limits.THREATS


def in_sight(turn: Turn, thing_id: str) -> bool:
    """Whether a character or threat is still there, as far as this play's audience may know."""
    state = turn.state
    there = thing_id in state.characters or thing_id in state.threats
    return there and (not state.is_hidden(thing_id) or turn.play.seen_by == GMS_ONLY)
