"""Interrogate, Forge, Orate and Poison."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.effects import Branch, Choose, Tell, Who
from movekeeper.engine.game import Choices, Move, MoveInput, MoveKind
from movekeeper.engine.model import Key, Name
from movekeeper.engine.prompts import Answer, Ask, Option, TextWanted
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted
from movekeeper.games.blightburg.dice import FULL, MISS
from movekeeper.games.blightburg.effects import StoreAdvantage
from movekeeper.games.blightburg.events.action import ForgeryMade, ForgeryUsed
from movekeeper.games.blightburg.inputs import (
    ONE_OR_MORE,
    BlightburgRollInput,
    BlightburgTargetedRollInput,
    Words,
    pick,
)
from movekeeper.games.blightburg.moves.common import (
    THE_USUAL_MISS,
    full,
    needs_lifepath,
    partial,
    roll,
    rolling_move,
    rolls,
    say,
)
from movekeeper.games.blightburg.rolling import StatRoll
from movekeeper.games.blightburg.sheet import BlightburgForgery, sheet_of
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit, BlightburgStat

Questions = Annotated[tuple[Name, ...], Field(min_length=1, max_length=20)]


class BlightburgInterrogateInput(BlightburgTargetedRollInput):
    """What you want to beat out of them."""

    questions: Annotated[Questions, ONE_OR_MORE]


class InterrogationAnswers(Question):
    type: Literal["blightburg.interrogation-answers"] = "blightburg.interrogation-answers"
    questions: Questions
    all_true: bool

    def ask(self, turn: Turn) -> Ask:
        truth = "Every answer" if self.all_true else "About half of the answers"
        return Ask(
            kind="interrogation-answers",
            question=f"{turn.name()} asks: {' '.join(map(quoted, self.questions))} "
            f"{truth} must be true.",
            character_id=Who.TARGET.character_id(turn),
            text=TextWanted(label="The answers"),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        what = "the truth" if self.all_true else "a mix of truth and lies"
        turn.say(f"{turn.name()} is told {what}: {quoted(answer.text or '')}")


class InterrogateRoll(StatRoll):
    type: Literal["blightburg.interrogate"] = "blightburg.interrogate"
    questions: Questions

    def steps(self, turn: Turn, outcome: str) -> Sequence[Step]:
        if outcome == MISS:
            return super().steps(turn, outcome)
        return [InterrogationAnswers(questions=self.questions, all_true=outcome == FULL)]


INTERROGATE = rolling_move(
    key="interrogate",
    name="Interrogate",
    trigger="You hurt somebody who cannot fight back, to make them talk. Roll Rigor.",
    input=BlightburgInterrogateInput,
    example={"questions": ["Who paid you?", "Where is the key?"]},
    play=lambda turn, request: roll(
        turn, request, InterrogateRoll(stat=BlightburgStat.RIGOR, questions=request.questions)
    ),
    blocked=needs_lifepath("interrogate"),
    outcomes=(
        full("Every answer is true."),
        partial("Roughly half of what they say is false, and you cannot tell which half."),
        THE_USUAL_MISS,
    ),
)


class BlightburgForgeInput(MoveInput):
    """A document to fake or alter. Nothing is rolled until it is read."""

    document: Name
    """What it is, and what it is for."""
    extra_fact: Words | None = None
    """A claim slipped in that has nothing to do with that purpose."""


def _forge(turn: Turn, request: BlightburgForgeInput) -> None:
    forgery = BlightburgForgery(
        key=turn.table.new_key(), document=request.document, extra_fact=request.extra_fact
    )
    turn.record(ForgeryMade(character_id=turn.play.character_id, forgery=forgery))


def _cannot_forge(table: Table, character: Character) -> str | None:
    if len(sheet_of(character).forgeries) >= limits.LIST_LENGTH:
        return f"{character.name} has {limits.LIST_LENGTH} unread forgeries. Have one read first."
    return needs_lifepath("forge")(table, character)


FORGE = Move(
    key="forge",
    name="Forge",
    trigger="You fake or doctor a document. The roll waits until somebody reads it.",
    input=BlightburgForgeInput,
    example={"document": "A pass for the river gate", "extraFact": "The captain is in debt."},
    play=_forge,
    blocked=_cannot_forge,
)


class BlightburgReadForgeryInput(BlightburgTargetedRollInput):
    """A forgery meets its reader, who is the target. The character is its maker."""

    forgery: Key
    """The key of a forgery on the sheet."""


class ForgeryRoll(StatRoll):
    type: Literal["blightburg.read-forgery"] = "blightburg.read-forgery"
    forgery: Key
    has_extra_fact: bool

    def settled(self, turn: Turn, outcome: str) -> None:
        for forgery in sheet_of(turn.character).forgeries:
            if forgery.key == self.forgery:
                turn.record(ForgeryUsed(character_id=turn.play.character_id, forgery=forgery))
        super().settled(turn, outcome)
        if self.has_extra_fact and outcome != MISS:
            turn.then(say(f"They {'believe' if outcome == FULL else 'doubt'} the extra fact."))
        elif outcome == FULL:
            turn.then(StoreAdvantage(source="Forgery", fits=BlightburgAdvantageFit.EXPLOIT))


def _read_forgery(turn: Turn, request: BlightburgReadForgeryInput) -> None:
    forgery = pick(sheet_of(turn.character).forgeries, request.forgery, "forgery")
    rolling = ForgeryRoll(
        stat=BlightburgStat.INSIGHT, forgery=forgery.key, has_extra_fact=bool(forgery.extra_fact)
    )
    roll(turn, request, rolling)


def _forgeries(table: Table, character: Character) -> Choices:
    return {"forgery": [Option(key=f.key, label=f.document) for f in sheet_of(character).forgeries]}


READ_FORGERY = rolling_move(
    key="read-forgery",
    name="Read Forgery",
    trigger="Somebody reads what you forged. Roll Insight.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgReadForgeryInput,
    example={"forgery": "5f0c2a91be"},
    play=_read_forgery,
    blocked=lambda table, character: (
        None if sheet_of(character).forgeries else f"{character.name} has no unread forgery."
    ),
    choices=_forgeries,
    outcomes=(
        full(
            "It passes, extra fact and all. With no extra fact, store an advantage to exploit.",
            say("{target} takes the document for genuine."),
        ),
        partial(
            "It passes, except with a wary reader who has a true sample. An extra fact is doubted.",
            say("{target} takes it for genuine, unless wary and able to check the handwriting."),
        ),
        THE_USUAL_MISS,
    ),
)

ORATE = rolling_move(
    key="orate",
    name="Orate",
    trigger="You work on the feelings of a crowd with a speech. Roll Will.",
    input=BlightburgRollInput,
    example={"note": "Whose grain fills those barns?"},
    play=rolls(BlightburgStat.WILL),
    blocked=needs_lifepath("orate"),
    outcomes=(
        full(
            "Most of them do, broadly, what you name.",
            Tell(
                kind="orate-action",
                who=Who.ROLLER,
                question="What does {roller} move most of the crowd to do?",
                says="{roller} moves most of the crowd to act",
            ),
        ),
        partial(
            "Most of them feel what you name, and act on it as they will.",
            Tell(
                kind="orate-emotion",
                who=Who.ROLLER,
                question="What does {roller} make most of the crowd feel?",
                says="{roller} stirs a feeling in most of the crowd",
            ),
        ),
        THE_USUAL_MISS,
    ),
)

_TAKES_HOLD = say("The poison does its work on {target}.")
POISON = rolling_move(
    key="poison",
    name="Poison",
    trigger="A victim takes your poison, from your hand or on your orders. Roll Reason.",
    example={"note": "Three drops in the wine."},
    play=rolls(BlightburgStat.REASON),
    blocked=needs_lifepath("poison"),
    outcomes=(
        full("It does just what you meant it to.", _TAKES_HOLD),
        partial(
            "It works, with a flaw that the GM picks.",
            _TAKES_HOLD,
            Choose(
                kind="poison-flaw",
                who=Who.GM,
                question="What goes wrong with {roller}'s poison?",
                options=(
                    Branch(
                        key="side-effect",
                        label="It leaves a symptom that nobody can miss",
                        says="It leaves a symptom that nobody can miss.",
                    ),
                    Branch(
                        key="timing",
                        label="It acts too soon or too late",
                        says="It acts too soon or too late.",
                    ),
                    Branch(
                        key="evidence",
                        label="A clue to the poisoner will be found",
                        says="A clue to the poisoner will be found.",
                    ),
                ),
                detail="How",
            ),
        ),
        THE_USUAL_MISS,
    ),
)
