"""Taking Harms, and healing them."""

from typing import Literal

from movekeeper.engine.effects import Who
from movekeeper.engine.events.characters import SheetEdited
from movekeeper.engine.game import as_options
from movekeeper.engine.prompts import Answer, Ask, Option, Range, TextWanted
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Play
from movekeeper.engine.steps import Question, Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import quoted
from movekeeper.games.the_quick.sheet import (
    HARM_SLOTS,
    HARMS_KEPT,
    QuickHarm,
    QuickHarmKind,
    QuickSheet,
    sheet_of,
)
from movekeeper.games.the_quick.sheet_events import HarmTaken
from movekeeper.games.the_quick.threats import in_sight

BYSTANDER = "bystander"


def add_harm(table: Table, character_id: str, harm: QuickHarm, play: Play | None = None) -> bool:
    """Put a Harm on a sheet. False if the sheet can hold no more."""
    held = len(sheet_of(table.character(character_id)).harms)
    if held >= HARMS_KEPT:
        return False
    taken = HarmTaken(character_id=character_id, harm=harm, overwhelmed=held >= HARM_SLOTS)
    table.record(taken, play=play)
    return True


def _hurt(turn: Turn, character_id: str, kind: QuickHarmKind, words: str | None = None) -> None:
    harm = QuickHarm(kind=kind, description=words or None)
    if not add_harm(turn.table, character_id, harm, turn.play) and in_sight(turn, character_id):
        turn.say(f"{turn.name(character_id)}'s sheet has no room for another Harm.")


def check_healing(table: Table, old: QuickSheet, new: QuickSheet) -> None:
    """A player says why a Harm is gone, and leaves the permanent ones to the GM."""
    if sum(harm.permanent for harm in new.harms) < sum(harm.permanent for harm in old.harms):
        table.viewer.require_gm("heal a permanent Harm", "sheet.harms")
    if len(new.harms) < len(old.harms) and not table.viewer.is_gm:
        edits = [entry.fact for entry in table.entries if isinstance(entry.fact, SheetEdited)]
        if not (edits[-1].reason or "").strip():
            raise Refusal(Code.INVALID_INPUT, "Give a `reason` for healing a Harm.", "reason")


class TakeHarm(Step):
    """Give the roller or the target a Harm, which can be described later."""

    type: Literal["quick.harm"] = "quick.harm"
    kind: QuickHarmKind = QuickHarmKind.UNSPECIFIED
    who: Who = Who.ROLLER

    def run(self, turn: Turn) -> None:
        if character_id := self.who.character_id(turn):
            _hurt(turn, character_id, self.kind)


class HarmEveryPc(Step):
    """Give each player's character a Harm."""

    type: Literal["quick.harm-every-pc"] = "quick.harm-every-pc"
    kind: QuickHarmKind = QuickHarmKind.UNSPECIFIED

    def run(self, turn: Turn) -> None:
        for character in turn.table.pcs():
            _hurt(turn, character.id, self.kind)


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
            text=TextWanted(label="The Harm, as their sheets will show it", required=False),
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
        elif answer.text:
            turn.say(f"A bystander is hurt: {quoted(answer.text)}")
        else:
            turn.say("A bystander is hurt.")
