"""How a rolling move is put together."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from movekeeper.engine.effects import OweGmMove, Say
from movekeeper.engine.game import Choices, Move, MoveKind, Outcome
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.condition import BlightburgMove, cannot_respond
from movekeeper.games.blightburg.dice import FULL, MISS, PARTIAL
from movekeeper.games.blightburg.effects import stress
from movekeeper.games.blightburg.inputs import (
    BlightburgResistBlightInput,
    BlightburgRollInput,
    BlightburgTargetedRollInput,
    exploitable,
    exploited,
    roll_choices,
    target_choices,
)
from movekeeper.games.blightburg.rolling import PlainRoll, StatRoll
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgStat

R = TypeVar("R", bound=StatRoll)
Blocked = Callable[[Table, Character], str | None]


def say(text: str) -> Say:
    return Say(text=text)


def full(text: str, *steps: Step) -> Outcome:
    return Outcome(FULL, "a full hit", text, steps)


def partial(text: str, *steps: Step) -> Outcome:
    return Outcome(PARTIAL, "a partial hit", text, steps)


def miss(text: str, *steps: Step) -> Outcome:
    return Outcome(MISS, "a miss", text, steps)


THE_USUAL_MISS = miss("Take 1 stress, and the GM is owed a move.", stress(1), OweGmMove())


def as_requested(turn: Turn, request: BlightburgResistBlightInput, rolling: R) -> R:
    """A roll with what the request adds to it."""
    if isinstance(request, BlightburgTargetedRollInput) and request.target_id == turn.character.id:
        message = f"{turn.name()} cannot be their own target. Name somebody else, or nobody."
        raise Refusal(Code.RULES_FORBID, message, "targetId")
    target = turn.target
    if target and (reason := cannot_respond(turn.table, target, turn.play.move)):
        raise Refusal(Code.RULES_FORBID, f"{reason} Name somebody who can respond.", "targetId")
    named = request.exploit if isinstance(request, BlightburgRollInput) else ()
    return rolling.but(
        chosen=rolling.IS_ACT,
        advantage=request.advantage,
        disadvantage=request.disadvantage,
        modifier=request.modifier,
        offer_grit=request.offer_grit,
        exploit=exploited(exploitable(turn.character), named) if named else (),
        against_pc=target is not None and target.member_id is not None,
    )


def roll(turn: Turn, request: BlightburgResistBlightInput, rolling: StatRoll) -> None:
    turn.call_roll(as_requested(turn, request, rolling))


def rolls(stat: BlightburgStat, kind: type[StatRoll] = PlainRoll) -> Callable[[Turn, Any], None]:
    """Plays a move by rolling one stat."""
    rolling = cache(lambda: kind.model_validate({"stat": stat}))
    return lambda turn, request: roll(turn, request, rolling())


def needs_lifepath(key: str) -> Blocked:
    def blocked(table: Table, character: Character) -> str | None:
        if key in sheet_of(character).lifepath_moves:
            return None
        return f"{character.label} lacks this lifepath move. It can be added to their sheet."

    return blocked


def rolling_move(
    *,
    key: str,
    name: str,
    trigger: str,
    play: Callable[[Turn, Any], None],
    outcomes: Sequence[Outcome],
    input: type[BlightburgRollInput] = BlightburgTargetedRollInput,
    example: Mapping[str, Any],
    kind: MoveKind = MoveKind.MOVE,
    is_act: bool = True,
    needs_response: bool = False,
    blocked: Blocked = lambda table, character: None,
    choices: Callable[[Table, Character], Choices] = lambda table, character: {},
) -> Move:
    """A move that offers the usual choices of target and `exploit`, besides its own."""
    aimed = issubclass(input, BlightburgTargetedRollInput)

    def all_choices(table: Table, character: Character) -> Choices:
        targets = target_choices(table, character, key) if aimed else {}
        return {**targets, **roll_choices(table, character), **choices(table, character)}

    return BlightburgMove(
        key=key,
        name=name,
        trigger=trigger,
        kind=kind,
        is_act=is_act,
        needs_response=needs_response,
        input=input,
        example=example,
        outcomes=outcomes,
        play=play,
        blocked=blocked,
        choices=all_choices,
        left_to_player=("exploit",),
    )
