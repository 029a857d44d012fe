"""The lifepath moves that need no file of their own: Interrogate, Orate and Poison."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from movekeeper.engine.effects import Branch, Choose, Tell, Who
from movekeeper.engine.model import Name
from movekeeper.engine.prompts import Answer, Ask, TextWanted
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import because, quoted
from movekeeper.games.blightburg.dice import FULL, MISS
from movekeeper.games.blightburg.inputs import (
    ONE_OR_MORE,
    BlightburgRollInput,
    BlightburgTargetedRollInput,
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
from movekeeper.games.blightburg.terms import BlightburgStat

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
            text=TextWanted(label="The answers", required=False),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        what = "the truth" if self.all_true else "a mix of truth and lies"
        turn.say(because(f"{turn.name()} is told {what}", answer.text))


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
    needs_response=True,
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
