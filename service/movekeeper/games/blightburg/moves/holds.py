"""The moves that give hold, and the follow-ups that spend it."""

from collections.abc import Callable, Sequence
from typing import Literal

from movekeeper.engine.effects import told_as
from movekeeper.engine.forward import no_room_for_forward
from movekeeper.engine.game import Choices, Move, MoveInput, MoveKind
from movekeeper.engine.holds import Hold, holds_of, no_room_for_hold, spend_hold
from movekeeper.engine.model import Id, Key, Name
from movekeeper.engine.prompts import Answer, Ask, Option, TextWanted, options
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted
from movekeeper.games.blightburg.condition import BlightburgMove, cannot_respond
from movekeeper.games.blightburg.effects import GainHold, StoreAdvantage
from movekeeper.games.blightburg.inputs import pick
from movekeeper.games.blightburg.moves.common import (
    THE_USUAL_MISS,
    full,
    needs_lifepath,
    partial,
    rolling_move,
    rolls,
    say,
)
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit, BlightburgStat, Term

READ_BODY_LANGUAGE = rolling_move(
    key="read-body-language",
    name="Read Body Language",
    needs_response=True,
    trigger="You watch somebody closely, in plain view, while feelings run high. Roll Insight.",
    example={"note": "I watch her hands."},
    play=rolls(BlightburgStat.INSIGHT),
    blocked=lambda table, character: no_room_for_hold(character),
    outcomes=(
        full("Hold 3, to spend on questions.", GainHold(count=3)),
        partial("Hold 1, to spend on a question.", GainHold(count=1)),
        THE_USUAL_MISS,
    ),
)

_TRAILS = say("{roller} trails {target} unnoticed to wherever they go next.")
SHADOW = rolling_move(
    key="shadow",
    name="Shadow",
    trigger="You tail somebody in secret. Roll Guile.",
    example={"note": "I keep to the doorways."},
    play=rolls(BlightburgStat.GUILE),
    blocked=lambda table, character: (
        needs_lifepath("shadow")(table, character) or no_room_for_hold(character)
    ),
    outcomes=(
        full("You trail them unnoticed, and hold 3.", _TRAILS, GainHold(count=3)),
        partial("You trail them unnoticed, and hold 1.", _TRAILS, GainHold(count=1)),
        THE_USUAL_MISS,
    ),
)


class BlightburgSpendHoldInput(MoveInput):
    """Spends one hold."""

    hold: Key | None = None
    """Which hold to spend. By default, the one that was last gained or used."""


def _trails(table: Table, character: Character) -> list[Hold]:
    return holds_of(character, SHADOW.key)


def _on_no_trail(table: Table, character: Character) -> str | None:
    return None if _trails(table, character) else f"{character.label} has no hold from Shadow."


def _unreadable(table: Table, hold: Hold) -> str | None:
    """A hidden character's condition is not for the asker to know, so it stops nothing."""
    target = table.state.characters.get(hold.target_id or "")
    if target is None or target.hidden:
        return None
    return cannot_respond(table, target, ASK_A_QUESTION.key)


def _readings(table: Table, character: Character) -> list[Hold]:
    return [
        hold for hold in holds_of(character, READ_BODY_LANGUAGE.key) if not _unreadable(table, hold)
    ]


def _cannot_ask(table: Table, character: Character) -> str | None:
    holds = holds_of(character, READ_BODY_LANGUAGE.key)
    if not holds:
        return f"{character.label} has no hold from Read Body Language."
    return None if _readings(table, character) else _unreadable(table, holds[-1])


def _hold_choices(
    usable: Callable[[Table, Character], list[Hold]], **buys: Sequence[Option]
) -> Callable[[Table, Character], Choices]:
    def label(table: Table, hold: Hold) -> str:
        return f"{hold.count} on {table.name(hold.target_id) if hold.target_id else 'an NPC'}"

    return lambda table, character: {
        "hold": [
            Option(key=hold.key, label=label(table, hold)) for hold in usable(table, character)
        ],
        **buys,
    }


def _picked(request: BlightburgSpendHoldInput, holds: Sequence[Hold]) -> Hold:
    return pick(holds, request.hold, "hold") if request.hold else holds[-1]


def _spend(turn: Turn, request: BlightburgSpendHoldInput, holds: Sequence[Hold]) -> str | None:
    """Take one hold off the sheet, and say whom it was on."""
    hold = _picked(request, holds)
    spend_hold(turn, turn.play.character_id, hold)
    return hold.target_id


def _named(turn: Turn, target_id: str | None) -> str:
    return turn.name(target_id) if target_id else "the other party"


class BlightburgBodyLanguageQuestion(Term):
    """What to read in somebody. `FEELINGS` and `PERSUASION` have a blank to fill."""

    TRUTH = "TRUTH"
    HIDING = "HIDING"
    FEAR = "FEAR"
    INTENT = "INTENT"
    FEELINGS = "FEELINGS"
    PERSUASION = "PERSUASION"


_QUESTIONS = {
    "TRUTH": "Are you being honest?",
    "HIDING": "What are you keeping back?",
    "FEAR": "What worries or frightens you?",
    "INTENT": "What do you plan to do?",
    "FEELINGS": "How do you truly feel about ___?",
    "PERSUASION": "What would bring you to ___?",
}
_BLANK = "___"


class BlightburgAskAQuestionInput(BlightburgSpendHoldInput):
    """A question that one hold from Read Body Language buys."""

    question: BlightburgBodyLanguageQuestion
    blank: Name | None = None
    """Fills the question's blank. If it has one and this is left out, a prompt asks for it."""


class ReadingAnswer(Question):
    type: Literal["blightburg.reading-answer"] = "blightburg.reading-answer"
    target_id: Id | None
    question: str

    def ask(self, turn: Turn) -> Ask:
        target = turn.table.character(self.target_id) if self.target_id else None
        return Ask(
            kind="body-language-answer",
            question=f"{turn.name()} reads {_named(turn, self.target_id)}: {self.question}",
            character_id=target.id if target and not target.hidden else None,
            text=TextWanted(label="The honest answer", required=False),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        text = answer.text
        turn.say(
            f"{turn.name()} learns: {quoted(text)}" if text else f"{turn.name()} learns the answer."
        )


def _put_question(turn: Turn, target_id: str | None, question: str) -> None:
    turn.say(f"{turn.name()} asks of {_named(turn, target_id)}: {quoted(question)}")
    turn.ask(ReadingAnswer(target_id=target_id, question=question))


class FillBlank(Question):
    type: Literal["blightburg.fill-blank"] = "blightburg.fill-blank"
    target_id: Id | None
    question: str

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind="fill-blank",
            question=f"Complete {turn.name()}'s question: {self.question}",
            character_id=turn.play.character_id,
            text=TextWanted(label="What goes in the blank", required=False),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        _put_question(turn, self.target_id, self.question.replace(_BLANK, answer.text or "…"))


def _ask_a_question(turn: Turn, request: BlightburgAskAQuestionInput) -> None:
    question = _QUESTIONS[request.question]
    if request.blank and _BLANK not in question:
        message = "This question has no blank to fill. Leave that empty."
        raise Refusal(Code.INVALID_INPUT, message, "blank")
    target_id = _spend(turn, request, _readings(turn.table, turn.character))
    if _BLANK in question and not request.blank:
        turn.ask(FillBlank(target_id=target_id, question=question))
    else:
        _put_question(turn, target_id, question.replace(_BLANK, request.blank or ""))


ASK_A_QUESTION: Move = BlightburgMove(
    key="ask-a-question",
    name="Ask a Question",
    needs_response=True,
    trigger="You spend one hold from Read Body Language. Their side answers.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgAskAQuestionInput,
    example={"question": "FEELINGS", "blank": "the bishop"},
    play=_ask_a_question,
    blocked=_cannot_ask,
    choices=_hold_choices(_readings, question=options(_QUESTIONS)),
)


class BlightburgShadowSpend(Term):
    """What one hold from Shadow buys."""

    AMBUSH = "AMBUSH"
    FOLLOW = "FOLLOW"
    BYPASS_GUARDS = "BYPASS_GUARDS"
    EAVESDROP = "EAVESDROP"
    IDENTIFY = "IDENTIFY"


_SPENDS = {
    "AMBUSH": "Spring an ambush",
    "FOLLOW": "Follow them to the next place",
    "BYPASS_GUARDS": "Slip past the guards",
    "EAVESDROP": "Listen in",
    "IDENTIFY": "Make out who is with them",
}
_SPENT = {
    "AMBUSH": "{} springs an ambush on {}.",
    "FOLLOW": "{} stays on the heels of {} to the next place.",
    "BYPASS_GUARDS": "{} slips past the guards, still trailing {}.",
    "EAVESDROP": "{} listens in on {}.",
    "IDENTIFY": "{} makes out who is with {}.",
}


class BlightburgSpendShadowHoldInput(BlightburgSpendHoldInput):
    """A use of one hold from Shadow."""

    spend: BlightburgShadowSpend


def _spend_shadow_hold(turn: Turn, request: BlightburgSpendShadowHoldInput) -> None:
    ambush = request.spend is BlightburgShadowSpend.AMBUSH
    if ambush and (reason := no_room_for_forward(turn.character)):
        raise Refusal(Code.LIMIT_REACHED, reason, "spend")
    target_id = _spend(turn, request, _trails(turn.table, turn.character))
    turn.say(_SPENT[request.spend].format(turn.name(), _named(turn, target_id)))
    if ambush:
        StoreAdvantage(source="Ambush", fits=BlightburgAdvantageFit.TARGET).store(turn, target_id)


SPEND_SHADOW_HOLD = Move(
    key="spend-shadow-hold",
    name="Spend Shadow Hold",
    trigger="You spend one hold from Shadow while you are on their trail.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgSpendShadowHoldInput,
    example={"spend": "EAVESDROP"},
    play=_spend_shadow_hold,
    blocked=_on_no_trail,
    choices=_hold_choices(_trails, spend=options(_SPENDS)),
)


class BlightburgStopShadowingInput(BlightburgSpendHoldInput):
    """The hold from Shadow to give up."""


def _stop_shadowing(turn: Turn, request: BlightburgStopShadowingInput) -> None:
    hold = _picked(request, _trails(turn.table, turn.character))
    with told_as(turn.table, f"{turn.name()} stops trailing {_named(turn, hold.target_id)}."):
        spend_hold(turn, turn.play.character_id, hold, hold.count)


STOP_SHADOWING = BlightburgMove(
    key="stop-shadowing",
    name="Stop Shadowing",
    is_act=False,
    trigger="You leave their trail, or lose it, and give up your hold on them from Shadow.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgStopShadowingInput,
    example={"note": "I let her go."},
    play=_stop_shadowing,
    blocked=_on_no_trail,
    choices=_hold_choices(_trails),
)
