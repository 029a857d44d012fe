"""How a rolled move is put together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from movekeeper.engine.game import Choices, Outcome
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.the_quick import dice
from movekeeper.games.the_quick.pool import (
    QuickRollInput,
    pool_choices,
)
from movekeeper.games.the_quick.roll import PlainRoll, RolledMove
from movekeeper.games.the_quick.sheet import sheet_of

# Any player may ask another for a Try, also where homebrew has written that move anew.
TRY_KEY = "try"


def locked(character: Character, move: str) -> str | None:
    """Why a character cannot play the move with this key, if it is locked for them."""
    if move in sheet_of(character).locked_moves:
        until = "until the game session ends or the GM lifts the lock"
        return f"{character.label} cannot play this move {until}."
    return None


def as_planned(text: str, *steps: Step) -> Outcome:
    return Outcome(dice.AS_PLANNED, "as planned", text, steps)


def only(text: str, *steps: Step) -> Outcome:
    return Outcome(dice.ONLY, "there is a catch", text, steps)


def complication(text: str, *steps: Step) -> Outcome:
    return Outcome(dice.COMPLICATION, "a complication", text, steps)


def rolled_move(
    *,
    key: str,
    name: str,
    trigger: str,
    input: type[QuickRollInput],
    example: Mapping[str, Any],
    outcomes: Sequence[Outcome],
    complication: Outcome,
    play: Callable[[Turn, Any], None] = PlainRoll.call,
    blocked: Callable[[Table, Character], str | None] = lambda table, character: None,
    choices: Callable[[Table, Character], Choices] = pool_choices,
) -> RolledMove:
    also = f"If perils outnumber successes: {complication.text}"
    return RolledMove(
        key=key,
        name=name,
        trigger=trigger,
        input=input,
        example=example,
        outcomes=[replace(outcome, text=f"{outcome.text} {also}") for outcome in outcomes],
        complication=complication,
        play=play,
        blocked=lambda table, character: locked(character, key) or blocked(table, character),
        choices=choices,
        left_to_player=("invoke",),
        players_may_ask=key == TRY_KEY,
    )
