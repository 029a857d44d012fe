"""Hold and forward, for a game whose sheets have none of their own."""

from collections.abc import Iterable, Sequence, Sized
from typing import Annotated, Any, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.effects import alike_in_secrecy
from movekeeper.engine.events.base import Namer, SheetEffect
from movekeeper.engine.model import Count, Id, Key, Model, Name, Shift
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.homebrew.dialect import Dialect, Hold
from movekeeper.homebrew.names import Path

_BOUNDED = Field(max_length=limits.LIST_LENGTH)


class HomebrewHold(Model):
    """Hold from one move on one target. It lapses when the scene ends."""

    key: Key
    move: Key
    target_id: Id | None = None
    """Null if the move had no target, or a hidden one."""
    count: Count


class HomebrewForward(Model):
    """Something that waits for the character's next roll."""

    source: Name
    advantage: bool = False
    disadvantage: bool = False
    bonus: Shift = 0

    def tell(self) -> str:
        if self.advantage or self.disadvantage:
            return "advantage" if self.advantage else "disadvantage"
        return f"{self.bonus:+}"


class CarryingSheet(Sheet):
    held: Annotated[tuple[HomebrewHold, ...], _BOUNDED] = ()
    """Hold from homebrew moves."""
    forward: Annotated[tuple[HomebrewForward, ...], _BOUNDED] = ()
    """What homebrew moves have given for the next roll."""


def carrying(sheet: Sheet) -> CarryingSheet:
    assert isinstance(sheet, CarryingSheet)
    return sheet


class HomebrewHoldChanged(SheetEffect):
    """Hold from a homebrew move was gained, spent or lost. At 0 it leaves the sheet."""

    type: Literal["HOMEBREW_HOLD_CHANGED"] = "HOMEBREW_HOLD_CHANGED"
    held: HomebrewHold

    def change(self, sheet: Sheet) -> Sheet:
        rest = tuple(hold for hold in carrying(sheet).held if hold.key != self.held.key)
        return sheet.but(
            held=(*rest, self.held)[-limits.LIST_LENGTH :] if self.held.count else rest
        )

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
        return sheet.but(forward=(*carrying(sheet).forward, self.forward)[-limits.LIST_LENGTH :])

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} takes {self.forward.tell()} forward."


class ForwardSpent(SheetEffect):
    """A roll used up all that a character had taken forward."""

    type: Literal["FORWARD_SPENT"] = "FORWARD_SPENT"

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.but(forward=())


def _is_full(turn: Turn, things: Sized, what: str) -> bool:
    """Whether one of the roller's lists can take no more. If so, the play says so."""
    if full := len(things) >= limits.LIST_LENGTH:
        turn.say(f"{turn.name()} has {limits.LIST_LENGTH} {what}, and no room for another.")
    return full


class GainHold(Step):
    type: Literal["homebrew.gain-hold"] = "homebrew.gain-hold"
    count: Count

    def run(self, turn: Turn) -> None:
        move, target = turn.play.move, turn.target
        # The sheet's own player sees all of it, so it cannot name a hidden target.
        on = target.id if target and not target.hidden else None
        same = [h for h in alike_in_secrecy(turn, "held") if (h.move, h.target_id) == (move, on)]
        if not same and _is_full(turn, carrying(turn.character.sheet).held, "separate holds"):
            return
        hold = (
            same[0]
            if same
            else HomebrewHold(key=turn.table.new_key(), move=move, target_id=on, count=0)
        )
        more = hold.but(count=min(hold.count + self.count, limits.COUNTER))
        turn.record(HomebrewHoldChanged(character_id=turn.play.character_id, held=more))


class TakeForward(Step):
    type: Literal["homebrew.take-forward"] = "homebrew.take-forward"
    forward: HomebrewForward

    def run(self, turn: Turn) -> None:
        if not _is_full(turn, carrying(turn.character.sheet).forward, "things taken forward"):
            turn.record(ForwardGained(character_id=turn.play.character_id, forward=self.forward))


def spend_forward(turn: Turn) -> None:
    if carrying(turn.character.sheet).forward:
        turn.record(ForwardSpent(character_id=turn.play.character_id))


def drop_hold(table: Table, only_on: Character | None = None) -> None:
    for character in table.state.characters.values():
        for hold in carrying(character.sheet).held:
            if only_on is None or hold.target_id == only_on.id:
                table.record(HomebrewHoldChanged(character_id=character.id, held=hold.but(count=0)))


class CarryingDialect(Dialect):
    def gain_hold(self, count: int, path: Path) -> Step:
        return GainHold(count=count)

    def holds(self, character: Character) -> Sequence[Hold]:
        return [hold for hold in carrying(character.sheet).held if hold.count]

    def carried_forward(self, character: Character) -> Iterable[str]:
        return [each.tell() for each in carrying(character.sheet).forward]

    def spend_hold(self, turn: Turn, hold: Any) -> None:
        less = hold.but(count=hold.count - 1)
        turn.record(HomebrewHoldChanged(character_id=turn.play.character_id, held=less))
