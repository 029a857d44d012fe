"""Grounding and Severing: stilling an Echo for a while, and ending it."""

from collections.abc import Sequence
from typing import Literal

from movekeeper.engine.effects import Say
from movekeeper.engine.game import Choices, Move, MoveInput, as_options
from movekeeper.engine.model import Id
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.the_quick.dice import QuickDieKind
from movekeeper.games.the_quick.effects import OpenEcho
from movekeeper.games.the_quick.harms import HarmEveryPc
from movekeeper.games.the_quick.moves.common import (
    as_planned,
    complication,
    locked,
    only,
    rolled_move,
)
from movekeeper.games.the_quick.pool import QuickRollInput, pool_choices
from movekeeper.games.the_quick.roll import QuickRolling, named_threat
from movekeeper.games.the_quick.sheet import QuickHarmKind
from movekeeper.games.the_quick.threat_events import EchoClosed, EchoGrounded, ThreatCountered
from movekeeper.games.the_quick.threats import FULL_TRACK, QuickThreat, live_threats, quick_threat

NO_ECHO = "There is no open Echo in sight."


class QuickGroundingInput(MoveInput):
    """The stilling of an Echo."""

    threat_id: Id
    """The threat whose Echo to ground."""

    def mentions(self) -> Sequence[str]:
        return (self.threat_id,)


class QuickSeveringInput(QuickRollInput):
    """An attempt to end an Echo."""

    threat_id: Id
    """The threat whose Echo to sever. Its Calamity dice join the roll."""


def _with_echoes(table: Table) -> list[QuickThreat]:
    return [threat for threat in live_threats(table) if threat.echo]


def _ground(turn: Turn, request: QuickGroundingInput) -> None:
    threat = quick_threat(turn.table.find_threat(request.threat_id))
    if threat.echo is None:
        message = f"{threat.label} has no open Echo. Pick a threat that has one."
        raise Refusal(Code.RULES_FORBID, message, "threatId")
    turn.record(EchoGrounded(threat_id=threat.id, character_id=turn.play.character_id))


def _cannot_ground(table: Table, character: Character) -> str | None:
    return locked(character, "grounding") or (None if _with_echoes(table) else NO_ECHO)


GROUNDING = Move(
    key="grounding",
    name="Grounding",
    trigger="You calm an Echo for a while. It is still until the scene ends, and you can never "
    "have a part in severing it.",
    input=QuickGroundingInput,
    example={"threatId": "c0ffee_5f3a9b1c2d"},
    play=_ground,
    blocked=_cannot_ground,
    choices=lambda table, character: {"threatId": as_options(_with_echoes(table))},
)


def _banned(threat: QuickThreat, character: Character) -> bool:
    return threat.echo is not None and character.id in threat.echo.grounder_ids


def _obstacle(threat: QuickThreat, character: Character) -> str | None:
    """Why this character cannot sever this threat's Echo."""
    if threat.echo is None:
        return f"{threat.label} has no open Echo."
    if threat.echo.personal:
        return f"The Echo of {threat.label} is personal: only a demise or a journey ends it."
    if _banned(threat, character):
        return f"{character.label} grounded the Echo of {threat.label}, and so cannot sever it."
    if threat.marks < FULL_TRACK and not threat.echo.severable:
        return f"The Echo of {threat.label} can be severed at six marks, or when the GM says so."
    return None


def _severable(table: Table, character: Character) -> list[QuickThreat]:
    return [threat for threat in _with_echoes(table) if not _obstacle(threat, character)]


def _cannot_sever(table: Table, character: Character) -> str | None:
    reasons = [_obstacle(threat, character) for threat in _with_echoes(table)]
    if not reasons:
        return NO_ECHO
    return reasons[0] if all(reasons) else None


def _severing_choices(table: Table, character: Character) -> Choices:
    """A helper is offered only if they could help with each of the Echoes offered."""
    threats = _severable(table, character)
    helpers = (
        each
        for each in table.visible_characters()
        if each.id != character.id and not any(_banned(threat, each) for threat in threats)
    )
    narrowed = {"helperIds": as_options(helpers), "threatId": as_options(threats)}
    return {**pool_choices(table, character), **narrowed}


class SeveringRoll(QuickRolling):
    """Harms count for the roller. The roll is off if the Echo can no longer be severed."""

    HARM_DIE = QuickDieKind.ADVANTAGE
    type: Literal["quick.severing-roll"] = "quick.severing-roll"

    def threat(self, turn: Turn) -> QuickThreat:
        threat = super().threat(turn)
        if threat is None or _obstacle(threat, turn.character):
            raise Gone("The Echo can no longer be severed.")
        return threat

    def helpers(self, turn: Turn) -> list[Character]:
        return [each for each in super().helpers(turn) if not _banned(self.threat(turn), each)]


class SeverEcho(Step):
    """End the Echo of the roll's threat, which counters that threat."""

    type: Literal["quick.sever-echo"] = "quick.sever-echo"

    def run(self, turn: Turn) -> None:
        threat = named_threat(turn)
        if threat and threat.echo and not threat.echo.personal:
            turn.record(EchoClosed(threat_id=threat.id))
            turn.record(ThreatCountered(threat_id=threat.id))


def _sever(turn: Turn, request: QuickSeveringInput) -> None:
    threat = quick_threat(turn.table.find_threat(request.threat_id))
    if reason := _obstacle(threat, turn.character):
        raise Refusal(Code.RULES_FORBID, reason, "threatId")
    for helper_id in request.helper_ids:
        helper = turn.table.find_character(helper_id, "helperIds")
        if _banned(threat, helper):
            message = f"{helper.name} grounded this Echo, and cannot help. Leave them out."
            raise Refusal(Code.RULES_FORBID, message, "helperIds")
    SeveringRoll.call(turn, request)


SEVERING = rolled_move(
    key="severing",
    name="Severing",
    trigger="You try to cut an Echo out of the world, once it is ripe for that. Your Harms give "
    "Advantage dice in this roll.",
    input=QuickSeveringInput,
    example={"threatId": "c0ffee_5f3a9b1c2d", "invoke": ["Raised on the old songs"]},
    outcomes=[
        as_planned("The Echo is gone, and its threat is countered.", SeverEcho()),
        only(
            "The Echo is gone and its threat is countered, but every PC takes a supernatural Harm.",
            SeverEcho(),
            HarmEveryPc(kind=QuickHarmKind.SUPERNATURAL),
        ),
    ],
    complication=complication(
        "A new threat appears, with an open Echo and no marks.",
        Say(text="And something else wakes."),
        OpenEcho(),
    ),
    play=_sever,
    blocked=_cannot_sever,
    choices=_severing_choices,
)
