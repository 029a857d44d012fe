"""Declaring, before a roll, that you oppose it."""

from movekeeper.engine.game import Move, as_options
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.events.action import OppositionDeclared
from movekeeper.games.blightburg.inputs import BlightburgPcTargetInput
from movekeeper.games.blightburg.rolling import can_oppose
from movekeeper.games.blightburg.sheet import BlightburgOpposition, sheet_of
from movekeeper.games.blightburg.terms import BlightburgStat


class BlightburgOpposeInput(BlightburgPcTargetInput):
    """Whose next roll you oppose, and how."""

    stat: BlightburgStat
    advantage: bool = False
    """Yours, and so a disadvantage on their roll."""
    disadvantage: bool = False
    """Yours, and so an advantage on their roll."""


def _opposable(table: Table, character: Character) -> list[Character]:
    def free(pc: Character) -> bool:
        declared = sheet_of(pc).opposed_by
        return declared is None or declared.character_id == character.id

    return [pc for pc in table.pcs() if pc.id != character.id and free(pc)]


def _blocked(table: Table, character: Character) -> str | None:
    if not can_oppose(character):
        return "Only a PC who is not incapacitated can oppose a roll."
    if not _opposable(table, character):
        return "There is no other PC whose next roll is still unopposed."
    return None


def _oppose(turn: Turn, request: BlightburgOpposeInput) -> None:
    if all(pc.id != request.target_id for pc in _opposable(turn.table, turn.character)):
        message = "A roll has one opposer. Name another PC, whose next roll nobody else opposes."
        raise Refusal(Code.RULES_FORBID, message, "targetId")
    opposition = BlightburgOpposition(
        character_id=request.character_id,
        stat=request.stat,
        advantage=request.advantage,
        disadvantage=request.disadvantage,
    )
    turn.record(OppositionDeclared(character_id=request.target_id, opposition=opposition))


OPPOSE = Move(
    key="oppose",
    name="Oppose",
    trigger="You get in the way of another PC before they roll. Your stat comes off their total, "
    "and you both bid grit in secret.",
    input=BlightburgOpposeInput,
    example={"targetId": "4be1c07a9d_7d3e91c0aa", "stat": "WILL"},
    play=_oppose,
    blocked=_blocked,
    choices=lambda table, character: {"targetId": as_options(_opposable(table, character))},
)
