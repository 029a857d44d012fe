"""Words that wait their turn in a play. They are final: nothing in them is filled in again."""

from typing import Literal

from movekeeper.engine.effects import told_answer
from movekeeper.engine.model import Id, Text
from movekeeper.engine.prompts import Answer, Ask, TextWanted
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.turn import Turn


class Said(Step):
    ONLY_WORDS = True
    type: Literal["language.said"] = "language.said"
    words: Text

    def run(self, turn: Turn) -> None:
        turn.say(self.words)


class AskedInWords(Question):
    """Its answer is only put on record, and may be said aloud and left out."""

    ONLY_WORDS = True
    type: Literal["language.asked-in-words"] = "language.asked-in-words"
    character_id: Id | None
    question: Text

    def ask(self, turn: Turn) -> Ask:
        return Ask(
            kind="homebrew-question",
            question=self.question,
            character_id=self.character_id,
            text=TextWanted(label="The answer", required=False),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        turn.say(told_answer(turn, self.character_id, answer.text))
