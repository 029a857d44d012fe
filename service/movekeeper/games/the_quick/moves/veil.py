"""Rip the Veil: learning about a threat, at the cost of a mark on it."""

from typing import Literal

from movekeeper.engine.effects import Say
from movekeeper.engine.game import as_options
from movekeeper.engine.model import Id
from movekeeper.engine.prompts import Answer, Ask, FieldKind, Option, PromptField, TextWanted
from movekeeper.engine.refusals import Code, Gone, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted
from movekeeper.games.the_quick.effects import GiveClue
from movekeeper.games.the_quick.harms import TakeHarm
from movekeeper.games.the_quick.moves.common import as_planned, complication, only, rolled_move
from movekeeper.games.the_quick.pool import QuickRollInput
from movekeeper.games.the_quick.roll import QuickRolling, named_threat
from movekeeper.games.the_quick.sheet import QuickHarmKind
from movekeeper.games.the_quick.threat_events import ThreatFactLearned, ThreatMarked
from movekeeper.games.the_quick.threats import (
    FULL_TRACK,
    QuickThreat,
    all_threats,
    in_sight,
    live_threats,
    quick_threat,
    room_for_a_threat,
)

NEW_THREAT = Option(key="new-threat", label="A new threat")
NO_THREAT = Option(key="no-threat", label="No threat is left to mark: give a clue")
THREAT_NAME = PromptField(key="threatName", label="A name for the new threat", kind=FieldKind.NAME)


class QuickRipTheVeilInput(QuickRollInput):
    """A look beyond the everyday world."""

    threat_id: Id
    """The threat to learn about. Its Calamity dice join the roll."""


class VeilRoll(QuickRolling):
    """The roll is off if its threat is no longer there to learn about."""

    type: Literal["quick.veil-roll"] = "quick.veil-roll"

    def threat(self, turn: Turn) -> QuickThreat:
        threat = super().threat(turn)
        if threat is None or threat.countered:
            raise Gone("The threat can no longer be scried.")
        return threat


class GiveFact(Question):
    """Have the GM give the fact for a mark. It is owed even if the threat has gone since."""

    ONLY_WORDS = True
    type: Literal["quick.threat-fact"] = "quick.threat-fact"
    threat_id: Id

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind="threat-fact",
            question=f"What does {turn.name()} learn about {_about(turn, self.threat_id)}?",
            text=TextWanted(label="One solid fact", required=False),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.text:
            _learn(turn, self.threat_id, answer.text)
        else:
            turn.say(f"{turn.name()} learns something about {_about(turn, self.threat_id)}.")


def _about(turn: Turn, threat_id: str) -> str:
    return turn.name(threat_id) if in_sight(turn, threat_id) else "the threat"


def _learn(turn: Turn, threat_id: str, fact: str) -> None:
    if not in_sight(turn, threat_id):
        turn.say(f"{turn.name()} learns: {quoted(fact)}")
    if threat_id in turn.state.threats:
        turn.record(ThreatFactLearned(threat_id=threat_id, fact=fact))


def _mark(turn: Turn, threat_id: str, fact: str | None = None) -> None:
    turn.table.reveal_threat(threat_id, play=turn.play)
    marks = turn.table.threat(threat_id).marks
    if marks < FULL_TRACK:
        turn.record(ThreatMarked(threat_id=threat_id, before=marks, after=marks + 1))
    if fact:
        _learn(turn, threat_id, fact)
    else:
        turn.then(GiveFact(threat_id=threat_id))


class MarkThreat(Step):
    """Mark the roll's threat, and have the GM give a fact about it."""

    type: Literal["quick.mark-threat"] = "quick.mark-threat"

    def run(self, turn: Turn) -> None:
        if threat := named_threat(turn):
            _mark(turn, threat.id)


class MarkOtherThreat(Question):
    """Have the GM pick or make a threat other than the roll's, mark it and give a fact."""

    type: Literal["quick.mark-other-threat"] = "quick.mark-other-threat"

    def ask(self, turn: Turn) -> Ask:
        rolling, room = turn.play.rolling, room_for_a_threat(turn.table)
        chosen = rolling.threat_id if isinstance(rolling, QuickRolling) else None
        others = as_options(
            t for t in all_threats(turn.table) if not t.countered and t.id != chosen
        )
        return Ask(
            kind="other-threat",
            question=f"Which other threat does {turn.name()} glimpse?",
            options=(*others, NEW_THREAT) if room else others or (NO_THREAT,),
            text=TextWanted(
                label=f"What {turn.name()} learns, if you have it ready", required=False
            ),
            fields=(THREAT_NAME,) if room else None,
            private=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option == NO_THREAT.key and answer.text:
            GiveClue().answered(turn, answer)
        elif answer.option == NO_THREAT.key:
            turn.then(GiveClue())
        elif answer.option == NEW_THREAT.key:
            name = answer.fields.get(THREAT_NAME.key) or "Something Glimpsed"
            threat = QuickThreat(id=turn.table.new_id(), name=name)
            turn.table.add_threat(threat, play=turn.play)
            _mark(turn, threat.id, answer.text)
        else:
            _mark(turn, answer.option, answer.text)


def _rip(turn: Turn, request: QuickRipTheVeilInput) -> None:
    threat = quick_threat(turn.table.find_threat(request.threat_id))
    if threat.countered:
        message = f"{threat.label} is countered. Pick a live threat."
        raise Refusal(Code.RULES_FORBID, message, "threatId")
    VeilRoll.call(turn, request)


def _blocked(table: Table, character: Character) -> str | None:
    return None if live_threats(table) else "There is no live threat in sight to learn about."


RIP_THE_VEIL = rolled_move(
    key="rip-the-veil",
    name="Rip the Veil",
    trigger="You look past the everyday world to learn about a threat.",
    input=QuickRipTheVeilInput,
    example={"threatId": "c0ffee_5f3a9b1c2d", "invoke": ["Raised on the old songs"]},
    outcomes=[
        as_planned("That threat is marked, and the GM gives a fact about it.", MarkThreat()),
        only(
            "Another threat is marked, and the GM gives a fact about that one.",
            Say(text="{roller}'s vision strays."),
            MarkOtherThreat(),
        ),
    ],
    complication=complication(
        "You take a psychological Harm.",
        Say(text="And the dream follows {roller} home."),
        TakeHarm(kind=QuickHarmKind.PSYCHOLOGICAL),
    ),
    play=_rip,
    blocked=_blocked,
)
