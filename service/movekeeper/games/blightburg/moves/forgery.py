"""Forge, and the roll that comes when a forgery is read."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.forward import no_room_for_forward
from movekeeper.engine.game import Choices, Move, MoveInput, MoveKind
from movekeeper.engine.model import Key, Name, Words
from movekeeper.engine.prompts import Option
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.dice import FULL, MISS
from movekeeper.games.blightburg.effects import StoreAdvantage
from movekeeper.games.blightburg.events.action import ForgeryMade, ForgeryUsed
from movekeeper.games.blightburg.inputs import BlightburgTargetedRollInput, pick
from movekeeper.games.blightburg.moves.common import (
    THE_USUAL_MISS,
    full,
    needs_lifepath,
    partial,
    roll,
    rolling_move,
    say,
)
from movekeeper.games.blightburg.rolling import StatRoll
from movekeeper.games.blightburg.sheet import BlightburgForgery, sheet_of
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit, BlightburgStat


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
        return f"{character.label} has {limits.LIST_LENGTH} unread forgeries. Have one read first."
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
    """One of the forgeries on the sheet."""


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
    is_act=False,
    needs_response=True,
    trigger="Somebody reads what you forged. Roll Insight.",
    kind=MoveKind.FOLLOW_UP,
    input=BlightburgReadForgeryInput,
    example={"forgery": "5f0c2a91be"},
    play=_read_forgery,
    blocked=lambda table, character: (
        no_room_for_forward(character)
        if sheet_of(character).forgeries
        else f"{character.label} has no unread forgery."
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
