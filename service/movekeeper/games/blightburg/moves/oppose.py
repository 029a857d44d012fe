"""Declaring, before a roll, that you oppose it, and thinking better of that."""

from typing import Annotated

from movekeeper.engine.game import Choices, Move, MoveKind, as_options
from movekeeper.engine.model import Names
from movekeeper.engine.play_dice import EnterDice
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import listed
from movekeeper.games.blightburg.condition import BlightburgMove
from movekeeper.games.blightburg.events.action import OppositionDeclared, OppositionEnded
from movekeeper.games.blightburg.inputs import (
    EXAMPLE_ID,
    ONE_OR_MORE,
    BlightburgPcTargetInput,
    exploited,
    usable_against,
)
from movekeeper.games.blightburg.rolling import StatRoll, declared_against
from movekeeper.games.blightburg.sheet import BlightburgOpposition, sheet_of
from movekeeper.games.blightburg.terms import BlightburgStat


class BlightburgOpposeInput(BlightburgPcTargetInput):
    """Whose next roll you oppose, and how."""

    stat: BlightburgStat
    advantage: bool = False
    """Yours, and so a disadvantage on their roll."""
    disadvantage: bool = False
    """Yours, and so an advantage on their roll."""
    exploit: Annotated[Names, ONE_OR_MORE] = ()
    """Your stored advantages to spend when their dice fall."""


def _opposable(table: Table, character: Character) -> list[Character]:
    def free(pc: Character) -> bool:
        declared = declared_against(table.state, pc)
        return declared is None or declared.character_id == character.id

    return [pc for pc in table.pcs() if pc.id != character.id and free(pc)]


def _blocked(table: Table, character: Character) -> str | None:
    if character.member_id is None:
        return "Only a PC can oppose a roll."
    if not _opposable(table, character):
        return "There is no other PC whose next roll is still unopposed."
    return None


def _oppose(turn: Turn, request: BlightburgOpposeInput) -> None:
    rollers = {pc.id: pc for pc in _opposable(turn.table, turn.character)}
    if request.target_id not in rollers:
        message = "A roll has one opposer. Name another PC, whose next roll nobody else opposes."
        raise Refusal(Code.RULES_FORBID, message, "targetId")
    opposition = BlightburgOpposition(
        character_id=request.character_id,
        stat=request.stat,
        advantage=request.advantage,
        disadvantage=request.disadvantage,
        exploit=exploited(usable_against(turn.character, request.target_id), request.exploit),
    )
    earlier = sheet_of(rollers[request.target_id]).opposed_by
    anothers = earlier and earlier.character_id != request.character_id
    turn.record(
        OppositionDeclared(
            character_id=request.target_id,
            opposition=opposition,
            replaces_id=earlier.character_id if earlier and anothers else None,
        )
    )


def _choices(table: Table, character: Character) -> Choices:
    pcs = _opposable(table, character)
    held = {each.key: each for pc in pcs for each in usable_against(character, pc.id)}
    return {"targetId": as_options(pcs), "exploit": list(held.values())}


OPPOSE = Move(
    key="oppose",
    name="Oppose",
    trigger="You get in the way of another PC before they roll. Your stat comes off their total, "
    "and you both bid grit in secret.",
    input=BlightburgOpposeInput,
    example={"targetId": EXAMPLE_ID, "stat": "WILL"},
    play=_oppose,
    blocked=_blocked,
    choices=_choices,
)


def _dice_are_out(table: Table, roller: Character) -> bool:
    """Whether an opposed roll of theirs only waits for the faces of dice rolled by hand."""
    asking = (p for p in table.state.prompts.values() if isinstance(p.step, EnterDice))
    return any(
        play.character_id == roller.id
        and isinstance(play.rolling, StatRoll)
        and play.rolling.OPPOSABLE
        and table.viewer.within(play.seen_by)
        for play in (table.state.plays[prompt.play_id] for prompt in asking)
    )


def _withdrawable(table: Table, character: Character) -> list[Character]:
    return [
        roller
        for roller in table.visible_characters()
        if (declared := sheet_of(roller).opposed_by)
        and declared.character_id == character.id
        and not _dice_are_out(table, roller)
    ]


def _withdraw(turn: Turn, request: BlightburgPcTargetInput) -> None:
    rollers = _withdrawable(turn.table, turn.character)
    if all(roller.id != request.target_id for roller in rollers):
        names = listed((roller.label for roller in rollers), "or")
        message = f"The target must be somebody whom you oppose, and who has yet to roll: {names}."
        raise Refusal(Code.RULES_FORBID, message, "targetId")
    turn.record(
        OppositionEnded(character_id=request.target_id, withdrawn_by_id=request.character_id)
    )
    turn.say(f"{turn.name()} will not oppose {turn.name(request.target_id)}'s next roll after all.")


WITHDRAW_OPPOSITION = BlightburgMove(
    key="withdraw-opposition",
    name="Withdraw Opposition",
    is_act=False,
    trigger="You take back an Oppose, before the dice are rolled.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgPcTargetInput,
    example={"targetId": EXAMPLE_ID},
    play=_withdraw,
    blocked=lambda table, character: (
        None
        if _withdrawable(table, character)
        else f"{character.label} opposes no roll that is still to be made."
    ),
    choices=lambda table, character: {"targetId": as_options(_withdrawable(table, character))},
)
