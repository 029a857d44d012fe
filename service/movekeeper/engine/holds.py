"""Hold: points that one move gives, perhaps on a target, and that later moves spend."""

from collections.abc import Callable
from typing import ClassVar, Literal, TypeVar

from movekeeper.engine import limits
from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.model import Count, Id, Key, Model
from movekeeper.engine.refusals import no_room
from movekeeper.engine.sheets import Sheet, plus
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn


class Hold(Model):
    key: Key
    move: Key
    target_id: Id | None = None
    """Nobody, if the move had no target, or a hidden one."""
    count: Count


H = TypeVar("H", bound=Hold)


class HoldSheet(Sheet):
    """A sheet that keeps hold. Games differ only in the field and event that clients see."""

    HOLDS: ClassVar[str]

    def hold_changed(self, character_id: str, hold: Hold, after: int) -> SheetEffect:
        """The event that takes a hold from its count to `after`."""
        raise NotImplementedError


def with_hold(holds: tuple[H, ...], key: str, hold: H | None) -> tuple[H, ...]:
    """A list once the hold with this key has changed: it goes last, or leaves if none is left."""
    rest = tuple(each for each in holds if each.key != key)
    return plus(rest, hold) if hold and hold.count else rest


def _sheet(character: Character) -> HoldSheet:
    assert isinstance(character.sheet, HoldSheet)
    return character.sheet


def _listed(character: Character) -> tuple[Hold, ...]:
    holds: tuple[Hold, ...] = getattr(character.sheet, _sheet(character).HOLDS)
    return holds


def holds_of(character: Character, move: str | None = None) -> list[Hold]:
    """What they can spend, from any move or from this one. The last gained or used comes last."""
    return [hold for hold in _listed(character) if hold.count and move in (None, hold.move)]


def no_room_for_hold(character: Character) -> str | None:
    return no_room(character.label, _listed(character), "separate holds")


def _set(where: Turn | Table, character_id: str, hold: Hold, count: int) -> None:
    sheet = _sheet(where.state.characters[character_id])
    where.record(sheet.hold_changed(character_id, hold, max(0, min(count, limits.COUNTER))))


def gain_hold(turn: Turn, character_id: str, move: str, on: Character | None, count: int) -> None:
    """Add to what they hold from this move on this target. With no room, the play says so."""
    table, character = turn.table, turn.table.character(character_id)
    # The sheet's own player sees all of it, so it cannot name a hidden target.
    target_id = on.id if on and not on.hidden else None
    field, secret = _sheet(character).HOLDS, turn.play.seen_by is not None
    for hold in _listed(character):
        # A sum of open hold and secret hold would give the secret away.
        same = (hold.move, hold.target_id) == (move, target_id)
        if same and table.is_secret(character_id, field, hold) == secret:
            _set(turn, character_id, hold, hold.count + count)
            return
    if full := no_room_for_hold(character):
        turn.say(full)
    else:
        new = Hold(key=table.new_key(), move=move, target_id=target_id, count=0)
        _set(turn, character_id, new, count)


def spend_hold(where: Turn | Table, character_id: str, hold: Hold, count: int = 1) -> None:
    """`hold` is as `holds_of` gives it now."""
    _set(where, character_id, hold, hold.count - count)


def drop_holds(table: Table, lapses: Callable[[Hold], bool] = lambda hold: True) -> None:
    """Take hold off everybody's sheet."""
    for character in table.state.characters.values():
        for hold in filter(lapses, _listed(character)):
            _set(table, character.id, hold, 0)


class GainsHold(Step):
    """Give the roller hold for this move and its target. Subclasses add a tag."""

    count: Count

    def run(self, turn: Turn) -> None:
        gain_hold(turn, turn.play.character_id, turn.play.move, turn.target, self.count)


class GainHold(GainsHold):
    type: Literal["homebrew.gain-hold"] = "homebrew.gain-hold"
