"""This game's steps that are plain data, to list in an outcome beside the engine's."""

from collections.abc import Sized
from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.effects import Change, Who, alike_in_secrecy
from movekeeper.engine.model import Count, Key, Name
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.events.action import (
    ConditionChanged,
    HoldChanged,
    StoredAdvantageGained,
)
from movekeeper.games.blightburg.sheet import BlightburgHold, BlightburgStoredAdvantage, sheet_of
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit, BlightburgCondition


def stress(by: int, who: Who = Who.ROLLER) -> Change:
    return Change(counter="stress", by=by, who=who)


def no_room(character: Character, things: Sized, what: str) -> str | None:
    """Why one of a sheet's lists can take no more, if it is full."""
    if len(things) < limits.LIST_LENGTH:
        return None
    return f"{character.label} has {limits.LIST_LENGTH} {what}, and no room for another."


def no_room_for_hold(character: Character) -> str | None:
    return no_room(character, sheet_of(character).holds, "separate holds")


def no_room_for_advantage(character: Character) -> str | None:
    return no_room(character, sheet_of(character).stored_advantages, "stored advantages")


def _open_target_id(turn: Turn) -> str | None:
    """The target as a sheet may name them. Its player sees all of it, so not a hidden one."""
    target = turn.target
    return target.id if target and not target.hidden else None


def hold_changed(character_id: str, hold: BlightburgHold, after: int) -> HoldChanged:
    return HoldChanged(
        character_id=character_id,
        hold_key=hold.key,
        move=hold.move,
        held_on_id=hold.target_id,
        before=hold.count,
        after=after,
    )


class GainHold(Step):
    """Give the roller hold for this move and its target, on top of any that they have."""

    type: Literal["blightburg.gain-hold"] = "blightburg.gain-hold"
    count: Count

    def run(self, turn: Turn) -> None:
        move, target_id = turn.play.move, _open_target_id(turn)
        holds = alike_in_secrecy(turn, "holds")
        held = next((h for h in holds if (h.move, h.target_id) == (move, target_id)), None)
        if held is None and (full := no_room_for_hold(turn.character)):
            turn.say(full)
            return
        before = held.count if held else 0
        turn.record(
            HoldChanged(
                character_id=turn.play.character_id,
                hold_key=held.key if held else turn.table.new_key(),
                move=move,
                held_on_id=target_id,
                before=before,
                after=min(before + self.count, limits.COUNTER),
            )
        )


class StoreAdvantage(Step):
    """Give the roller an advantage for a later roll."""

    type: Literal["blightburg.store-advantage"] = "blightburg.store-advantage"
    source: Name
    fits: BlightburgAdvantageFit = BlightburgAdvantageFit.NEXT_ROLL
    only_move: Key | None = None
    lapses: bool = True

    def run(self, turn: Turn) -> None:
        aimed = self.fits is BlightburgAdvantageFit.TARGET
        self.store(turn, _open_target_id(turn) if aimed else None)

    def store(self, turn: Turn, target_id: str | None) -> None:
        if full := no_room_for_advantage(turn.character):
            turn.say(full)
            return
        stored = BlightburgStoredAdvantage(
            key=turn.table.new_key(),
            source=self.source,
            fits=self.fits,
            only_move=self.only_move,
            target_id=target_id,
            lapses=self.lapses,
        )
        turn.record(
            StoredAdvantageGained(character_id=turn.play.character_id, stored_advantage=stored)
        )


class TakeOut(Step):
    """Subdue or incapacitate somebody. It never leaves them better off than they were."""

    type: Literal["blightburg.take-out"] = "blightburg.take-out"
    who: Who = Who.ROLLER
    condition: BlightburgCondition = BlightburgCondition.SUBDUED

    def run(self, turn: Turn) -> None:
        character = self.who.character(turn)
        if character is None:
            turn.say(f"{turn.name()}'s opponent is {self.condition.key}.")
        elif sheet_of(character).condition not in (
            self.condition,
            BlightburgCondition.INCAPACITATED,
        ):
            turn.record(ConditionChanged(character_id=character.id, condition=self.condition))
