"""Taking Harms, and describing them."""

from typing import Annotated, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.effects import Describable, Who
from movekeeper.engine.game import as_options
from movekeeper.engine.model import Id, Key, Model
from movekeeper.engine.play import Play
from movekeeper.engine.prompts import Answer, Ask, Option, Range, TextWanted
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import because, listed
from movekeeper.games.the_quick.sheet import (
    HARM_SLOTS,
    HARMS_KEPT,
    QuickHarm,
    QuickHarmKind,
    sheet_of,
)
from movekeeper.games.the_quick.sheet_events import HarmDescribed, HarmTaken
from movekeeper.games.the_quick.threats import in_sight

BYSTANDER = "bystander"
_AS_SHOWN = "The Harm, as their sheets will show it"


def add_harm(
    table: Table, character_id: str, harm: QuickHarm, play: Play | None = None
) -> str | None:
    """Put a Harm on a sheet, and give its key. None if the sheet can hold no more."""
    held = len(sheet_of(table.character(character_id)).harms)
    if held >= HARMS_KEPT:
        return None
    harm = harm.but(key=table.new_key())
    taken = HarmTaken(character_id=character_id, harm=harm, overwhelmed=held >= HARM_SLOTS)
    table.record(taken, play=play)
    return harm.key


def _hurt(
    turn: Turn, character_id: str, kind: QuickHarmKind, words: str | None = None
) -> str | None:
    key = add_harm(turn.table, character_id, QuickHarm(kind=kind, description=words), turn.play)
    if key is None and in_sight(turn, character_id):
        turn.say(f"{turn.name(character_id)}'s sheet has no room for another Harm.")
    return key


class TakeHarm(Describable):
    """Give the roller or the target a Harm, which can be described now or later."""

    LABEL = "The Harm, if one is taken"
    type: Literal["quick.harm"] = "quick.harm"
    kind: QuickHarmKind = QuickHarmKind.UNSPECIFIED
    who: Who = Who.ROLLER

    def run(self, turn: Turn) -> None:
        if character_id := self.who.character_id(turn):
            _hurt(turn, character_id, self.kind, self.description)


class DealtHarm(Model):
    """Where to find a Harm that waits for its description."""

    character_id: Id
    key: Key

    def find(self, turn: Turn) -> QuickHarm | None:
        """The Harm as it is now. None if it has been healed."""
        harms = sheet_of(turn.table.character(self.character_id)).harms
        return next((harm for harm in harms if harm.key == self.key), None)


class DescribeHarms(Question):
    """Have the GM describe Harms that have been taken: all alike, or a few at a time."""

    ONLY_WORDS = True
    type: Literal["quick.describe-harms"] = "quick.describe-harms"
    harms: Annotated[tuple[DealtHarm, ...], Field(max_length=limits.CHARACTERS)]

    def _in_sight(self, turn: Turn) -> dict[str, DealtHarm]:
        return {each.character_id: each for each in self.harms if in_sight(turn, each.character_id)}

    def ask(self, turn: Turn) -> Ask:
        harmed = as_options(map(turn.table.character, self._in_sight(turn)))
        return Ask(
            kind="describe-harms",
            question="What are their Harms? Pick whose you describe, or nobody for all of them.",
            options=harmed,
            pick=Range(min=0, max=len(harmed)),
            text=TextWanted(label=_AS_SHOWN, required=False),
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        """Words that a player has written meanwhile are kept, unless the GM picks that player."""
        rest = self._in_sight(turn)
        for whose in answer.options or tuple(rest):
            dealt = rest.pop(whose)
            harm = dealt.find(turn)
            if answer.text and harm and (answer.options or not harm.description):
                described = HarmDescribed(
                    character_id=whose, key=dealt.key, description=answer.text
                )
                turn.record(described)
        whom = f" to {listed(map(turn.name, answer.options))}" if answer.options else ""
        turn.say(because(f"The GM describes the Harm{whom}", answer.text))
        if rest:
            turn.then(DescribeHarms(harms=tuple(rest.values())))


class HarmEveryPc(Step):
    """Give each player's character a Harm, and have the GM describe them."""

    type: Literal["quick.harm-every-pc"] = "quick.harm-every-pc"
    kind: QuickHarmKind = QuickHarmKind.UNSPECIFIED

    def run(self, turn: Turn) -> None:
        dealt = tuple(
            DealtHarm(character_id=character.id, key=key)
            for character in turn.table.pcs()
            if (key := _hurt(turn, character.id, self.kind))
        )
        if dealt:
            turn.then(DescribeHarms(harms=dealt))


class DealHarms(Question):
    """Have the GM pick any number of characters, who take a Harm each."""

    type: Literal["quick.deal-harms"] = "quick.deal-harms"

    def ask(self, turn: Turn) -> Ask:
        everyone = as_options(turn.state.characters.values())
        return Ask(
            kind="deal-harms",
            question=f"Who takes a Harm for what {turn.name()} does?",
            options=everyone,
            pick=Range(min=0, max=len(everyone)),
            text=TextWanted(label=_AS_SHOWN, required=False),
            private=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        for character_id in answer.options:
            _hurt(turn, character_id, QuickHarmKind.UNSPECIFIED, answer.text)
        if not any(in_sight(turn, character_id) for character_id in answer.options):
            turn.say("Nobody in sight is harmed.")


class HurtSomeone(Question):
    """Have the GM pick one character for a physical Harm, or a bystander."""

    type: Literal["quick.hurt-someone"] = "quick.hurt-someone"

    def ask(self, turn: Turn) -> Ask:
        bystander = Option(key=BYSTANDER, label="A bystander")
        return Ask(
            kind="who-is-hurt",
            question="Who is hurt?",
            options=(*as_options(turn.state.characters.values()), bystander),
            text=TextWanted(label="The injury, or what befalls the bystander", required=False),
            private=True,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option != BYSTANDER:
            _hurt(turn, answer.option, QuickHarmKind.PHYSICAL, answer.text)
        else:
            turn.say(because("A bystander is hurt", answer.text))
