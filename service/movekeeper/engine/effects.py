"""Steps that any game can use. Plain moves are lists of these, and so is homebrew.

In a sentence, `{roller}` and `{target}` stand for the names of those characters.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.events.plays import GmMoveOwed
from movekeeper.engine.model import BOUNDED, Key, Model, Name, Shift, Text
from movekeeper.engine.prompts import Answer, Ask, Option, Range, TextWanted
from movekeeper.engine.state import Character
from movekeeper.engine.steps import AnyStep, Question, Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import because, quoted

_BLANK = re.compile(r"\{(roller|target)\}")

Steps = Annotated[tuple[AnyStep, ...], BOUNDED]


class Who(StrEnum):
    """Whom a step is for. The GM speaks for a target that is an NPC or was not named."""

    ROLLER = "ROLLER"
    TARGET = "TARGET"
    GM = "GM"

    def character(self, turn: Turn) -> Character | None:
        if self is Who.GM:
            return None
        return turn.character if self is Who.ROLLER else turn.target

    def character_id(self, turn: Turn) -> str | None:
        character = self.character(turn)
        return character.id if character else None


def fill(turn: Turn, sentence: str) -> str:
    """Put the names into a sentence."""

    def name(match: re.Match[str]) -> str:
        if match[1] == "roller":
            return turn.name()
        if turn.play.target_ids:
            return turn.name(turn.play.target_ids[0])
        return "The other party" if match.start() == 0 else "the other party"

    return _BLANK.sub(name, sentence)


@contextmanager
def told_as(table: Table, sentence: str | None) -> Iterator[None]:
    """Replace the sentence of what the block records, or with None leave it untold."""
    first = len(table.entries)
    yield
    table.retell(first, sentence)


class Say(Step):
    """Tell the table what happens."""

    ONLY_WORDS = True
    type: Literal["say"] = "say"
    text: Text

    def run(self, turn: Turn) -> None:
        turn.say(fill(turn, self.text))


class Change(Step):
    """Move a counter on the roller's or the target's sheet."""

    type: Literal["change"] = "change"
    counter: Name
    by: Shift
    who: Who = Who.ROLLER
    says: Text | None = None
    """Told in place of the new count, to the play's audience."""

    def run(self, turn: Turn) -> None:
        character = self.who.character(turn)
        if character and self.counter in character.sheet.counters():
            with told_as(turn.table, fill(turn, self.says)) if self.says else nullcontext():
                turn.change(character.id, self.counter, self.by)


class OweGmMove(Step):
    """Hand the GM a move, unless this play has done so already."""

    type: Literal["gm-move"] = "gm-move"

    def run(self, turn: Turn) -> None:
        if not turn.play.gm_move_owed:
            turn.record(GmMoveOwed(character_id=turn.play.character_id))


class Describable(Step):
    """A step that keeps the words sent with the pick that leads to it."""

    # What a prompt calls those words.
    LABEL: ClassVar[str]
    description: Text | None = None


class Branch(Model):
    """An option, and what follows from picking it."""

    key: Key
    label: Text
    steps: Steps = ()
    says: Text | None = None
    """Told in place of who picked which label."""


class Choose(Question):
    """Have somebody pick among options. What they pick happens in the order listed here."""

    type: Literal["choose"] = "choose"
    kind: Key
    who: Who = Who.ROLLER
    question: Text
    options: Annotated[tuple[Branch, ...], Field(min_length=1, max_length=limits.LIST_LENGTH)]
    pick: Annotated[int, Field(ge=1, le=limits.LIST_LENGTH)] = 1
    detail: Name | None = None
    """Invite some optional words with the pick, under this label."""

    def _words_wanted(self) -> str | None:
        steps = (step for branch in self.options for step in branch.steps)
        return self.detail or next((s.LABEL for s in steps if isinstance(s, Describable)), None)

    def ask(self, turn: Turn) -> Ask:
        pick, detail = min(self.pick, len(self.options)), self._words_wanted()
        return Ask(
            kind=self.kind,
            question=fill(turn, self.question),
            character_id=self.who.character_id(turn),
            options=tuple(Option(key=o.key, label=fill(turn, o.label)) for o in self.options),
            pick=Range(min=pick, max=pick),
            text=TextWanted(label=detail, required=False) if detail else None,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        picked = [branch for branch in self.options if branch.key in answer.options]
        labels = "; ".join(fill(turn, branch.label).rstrip(".") for branch in picked)
        # Words that were not asked for have been told already, as a remark.
        words = f" {quoted(answer.text)}" if answer.text and self._words_wanted() else ""
        said = [fill(turn, branch.says) for branch in picked if branch.says]
        plain = f"{speaker(turn, self.who.character_id(turn))} picks: {labels}."
        turn.say((" ".join(said) if len(said) == len(picked) else plain) + words)
        for branch in picked:
            turn.then(*(_described(step, answer.text) for step in branch.steps))


def _described(step: Step, words: str | None) -> Step:
    return step.but(description=words) if words and isinstance(step, Describable) else step


class Tell(Question):
    """Have somebody answer in their own words, which they may say aloud and leave out."""

    ONLY_WORDS = True
    type: Literal["tell"] = "tell"
    kind: Key
    who: Who = Who.GM
    question: Text
    says: Text | None = None
    """Leads into the answer, in place of who gave it."""

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind=self.kind,
            question=fill(turn, self.question),
            character_id=self.who.character_id(turn),
            text=TextWanted(label="The answer", required=False),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if self.says:
            turn.say(because(fill(turn, self.says), answer.text))
        else:
            turn.say(told_answer(turn, self.who.character_id(turn), answer.text))


def speaker(turn: Turn, character_id: str | None) -> str:
    return turn.name(character_id) if character_id else "The GM"


def told_answer(turn: Turn, character_id: str | None, text: str | None) -> str:
    verb = "answers" if text else "answers aloud"
    return because(f"{speaker(turn, character_id)} {verb}", text)
