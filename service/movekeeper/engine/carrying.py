"""The fields and events of hold and forward, for a game that has no names of its own for them."""

from typing import Annotated, Any, Literal

from movekeeper.engine.events.base import Namer, SheetEffect
from movekeeper.engine.forward import ForwardSheet, take_forward
from movekeeper.engine.holds import Hold, HoldSheet, with_hold
from movekeeper.engine.model import BOUNDED, Id, Key, Model, Name, Names, Shift, Text
from movekeeper.engine.sheets import Sheet, plus
from movekeeper.engine.steps import Step
from movekeeper.engine.summed import in_words
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed


class HomebrewHold(Hold):
    """Hold from one move on one target. It lapses when the scene ends."""


class HomebrewForward(Model):
    """Something that waits for the character's next roll, or bears on each until it ends."""

    source: Name
    advantage: bool = False
    disadvantage: bool = False
    bonus: Shift = 0
    dice: Name | None = None
    """Dice to add, such as 1d4."""
    ongoing: bool = False
    """A roll does not use it up."""
    until: Name | None = None
    """What ends it: scene, session or a word of its game's."""
    to: Names = ()
    """The moves, stats or tags of the rolls that it bears on. With none, any move's own roll."""
    score: Key | None = None
    """The score that it raises or lowers, in place of a roll."""
    target_id: Id | None = None
    """It bears only on rolls against this character."""
    when: Text | None = None
    """What must be so in the story. A roll has it only if its player claims that."""

    def tell(self, name: Namer) -> str:
        amount = in_words(self)
        if self.dice:
            amount = ("" if self.dice.startswith("-") else "+") + self.dice
            amount += f"{self.bonus:+}" if self.bonus else ""
        parts = [amount, "ongoing" if self.ongoing else "forward"]
        parts += [f"to {listed(self.to, 'or')}"] if self.to else []
        parts += [f"against {name(self.target_id)}"] if self.target_id else []
        parts += [f"({self.when.rstrip('.')})"] if self.when else []
        return " ".join(parts)


class CarryingSheet(HoldSheet, ForwardSheet):
    HOLDS, FORWARD, FORWARD_LABEL = "held", "forward", "things taken forward"

    held: Annotated[tuple[HomebrewHold, ...], BOUNDED] = ()
    """Hold from homebrew moves."""
    forward: Annotated[tuple[HomebrewForward, ...], BOUNDED] = ()
    """What homebrew moves have given for the next roll."""

    def hold_changed(self, character_id: str, hold: Hold, after: int) -> SheetEffect:
        held = HomebrewHold(key=hold.key, move=hold.move, target_id=hold.target_id, count=after)
        return HomebrewHoldChanged(character_id=character_id, held=held)

    def forward_gained(self, character_id: str, modifier: Any) -> SheetEffect:
        return ForwardGained(character_id=character_id, forward=modifier)

    def forward_ended(self, character_id: str, modifier: Any) -> SheetEffect:
        return ForwardSpent(character_id=character_id, only=modifier)


def carrying(sheet: Sheet) -> CarryingSheet:
    assert isinstance(sheet, CarryingSheet)
    return sheet


class HomebrewHoldChanged(SheetEffect):
    """Hold from a homebrew move was gained, spent or lost. At 0 it leaves the sheet."""

    type: Literal["HOMEBREW_HOLD_CHANGED"] = "HOMEBREW_HOLD_CHANGED"
    held: HomebrewHold

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(held=with_hold(carrying(sheet).held, self.held.key, self.held))

    def tell(self, name: Namer) -> str:
        """It never says "no hold", since the character may have some from another move."""
        who, count = name(self.character_id), self.held.count
        on = f" on {name(self.held.target_id)}" if self.held.target_id else ""
        return f"{who} has {count} hold{on}." if count else f"That hold of {who}'s{on} is gone."


class ForwardGained(SheetEffect):
    """A character took something forward to their next roll."""

    type: Literal["FORWARD_GAINED"] = "FORWARD_GAINED"
    forward: HomebrewForward

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(forward=plus(carrying(sheet).forward, self.forward))

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} takes {self.forward.tell(name)}."


class ForwardSpent(SheetEffect):
    """What a character had taken forward was used up, or lapsed."""

    type: Literal["FORWARD_SPENT"] = "FORWARD_SPENT"
    only: HomebrewForward | None = None
    """The one that went. With null, all of them did."""

    def change(self, sheet: Sheet) -> Sheet:
        left = list(carrying(sheet).forward) if self.only else []
        if self.only and self.only in left:
            left.remove(self.only)
        return sheet.but(forward=tuple(left))


class TakeForward(Step):
    type: Literal["homebrew.take-forward"] = "homebrew.take-forward"
    forward: HomebrewForward

    def run(self, turn: Turn) -> None:
        take_forward(turn, turn.play.character_id, self.forward)


def spend_all_forward(turn: Turn) -> None:
    """For a game in which the roller's next roll uses up all that waits."""
    if carrying(turn.character.sheet).forward:
        turn.record(ForwardSpent(character_id=turn.play.character_id))
