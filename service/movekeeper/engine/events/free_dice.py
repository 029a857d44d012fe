"""Dice that are rolled by a formula, outside any move."""

from typing import Annotated, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.audience import Audience
from movekeeper.engine.dice import Die, Draw
from movekeeper.engine.events.base import Event, Namer, TableEvent
from movekeeper.engine.model import Id, Text
from movekeeper.engine.state import State
from movekeeper.engine.words import because, listed


class FreeDie(Die):
    """One of a formula's dice."""

    kept: bool
    """Whether it counts towards the total."""


class DiceRolled(Event):
    """Somebody rolled a formula. An undo marks it as undone, and its dice never come again."""

    type: Literal["DICE_ROLLED"] = "DICE_ROLLED"
    member_id: Id
    """Who rolled."""
    by_gm: bool
    as_character_id: Id | None
    """The character that it was rolled for, if any."""
    audience: Audience
    note: Text | None
    formula: Text
    """In its standard spelling, such as `1d20+2`."""
    dice: Annotated[tuple[FreeDie, ...], Field(min_length=1, max_length=limits.DICE)]
    total: Annotated[int, Field(ge=-limits.VERSION, le=limits.VERSION)]
    entered: bool
    """Whether somebody rolled these by hand and typed them in."""
    draw: Draw | None
    """Where the faces came from. Null unless the server drew them from a seed."""

    def apply(self, state: State) -> State:
        return state.after_draw(self.draw, len(self.dice))

    def tell(self, name: Namer) -> str:
        roller = "The GM" if self.by_gm else name(self.member_id)
        roller = name(self.as_character_id) if self.as_character_id else roller
        how = "" if self.audience is Audience.TABLE else " in secret"
        how += " by hand" if self.entered else ""
        faces = listed(die.face for die in self.dice if die.kept)
        if dropped := [die.face for die in self.dice if not die.kept]:
            faces += f", dropping {listed(dropped)}"
        shown = "" if faces == str(self.total) else f" ({faces})"
        sentence = f"{roller} rolls {self.formula}{how} and gets {self.total}{shown}"
        return because(sentence, self.note)


class BlindDiceRolled(TableEvent):
    """A player rolled dice that only the GM sees. This is all that they are told of it."""

    type: Literal["BLIND_DICE_ROLLED"] = "BLIND_DICE_ROLLED"
    formula: Text

    def tell(self, name: Namer) -> str:
        return f"Only the GM sees how this {self.formula} falls."
