"""The pieces that a move is made of. A waiting play stores them by their tags and fields."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, ClassVar, cast

from movekeeper.engine import stored_steps
from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.model import OneOf
from movekeeper.engine.prompts import Answer, Ask

if TYPE_CHECKING:
    from movekeeper.engine.turn import Turn


class Step(stored_steps.Step):
    """Something that happens in a play."""

    # It only puts words on record, and no rule turns on them. Such a question is asked after the
    # effects that follow it have been applied, and cancelling it does not end its play.
    ONLY_WORDS: ClassVar[bool] = False
    # It may lead to a decision or a roll, so such questions are asked before it.
    DECIDES: ClassVar[bool] = False

    def ready(self, turn: "Turn") -> bool:
        """While this is false the play waits, with no prompt of its own."""
        return True

    def run(self, turn: "Turn") -> None:
        raise NotImplementedError


class Question(Step, stored_steps.Question):
    """A step that stops the play until somebody answers."""

    DECIDES = True

    def ask(self, turn: "Turn") -> Ask:
        """The question as things stand. It is asked anew when they change, and records nothing.

        Raise `Gone` if what it is about no longer exists.
        """
        raise NotImplementedError

    def answered(self, turn: "Turn", answer: Answer) -> None:
        """Apply an answer that fits what `ask` has just returned."""
        raise NotImplementedError

    def run(self, turn: "Turn") -> None:
        turn.ask(self)


@dataclass(frozen=True)
class Chance:
    outcome: str
    fraction: Fraction
    # The label of a result that is no outcome of the move, and can come with any of them.
    besides: str | None = None


class Rolling(Step, stored_steps.Rolling):
    """A roll, from when it is called for until its outcome is settled.

    Begin one with `turn.call_roll`, which runs it. A side roll needs only `wanted` and `rolled`.
    """

    DECIDES = True

    def run(self, turn: "Turn") -> None:
        """Override this to ask something first; then call `turn.roll()`."""
        turn.roll()

    def wanted(self, turn: "Turn") -> Sequence[DiceWanted]:
        """The dice to roll as things stand. This records nothing."""
        raise NotImplementedError

    def odds(self, turn: "Turn") -> Sequence[Chance]:
        """The exact chance of each outcome as things stand. This records nothing."""
        raise NotImplementedError

    def rolled(self, turn: "Turn", faces: Faces, entered: bool) -> None:
        """Call `turn.show` with the roll; then, at once or after a question, `turn.settle`.

        A side roll is not settled: it is over once it is shown.
        """
        raise NotImplementedError

    def settled(self, turn: "Turn", outcome: str) -> None:
        """Apply the outcome. The GM may have set it, even before any die was rolled."""
        raise NotImplementedError


def question_of(stored: stored_steps.Question) -> Question:
    """Every question that is stored was made as one of these, and reads back as one."""
    return cast(Question, stored)


AnyStep = Annotated[Step, OneOf(stored_steps.Step)]
AnyQuestion = Annotated[Question, OneOf(stored_steps.Question)]
AnyRolling = Annotated[Rolling, OneOf(stored_steps.Rolling)]
