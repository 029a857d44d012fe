"""What homebrew can use in Blightburg. Its rolls are the game's own, grit and opposing included."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal

from movekeeper.engine.game import Move, Outcome
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.condition import cannot_act
from movekeeper.games.blightburg.dice import FULL, MISS, PARTIAL
from movekeeper.games.blightburg.effects import StoreAdvantage, TakeOut
from movekeeper.games.blightburg.inputs import BlightburgRollInput, roll_choices
from movekeeper.games.blightburg.moves.common import needs_lifepath, roll
from movekeeper.games.blightburg.moves.holds import (
    ASK_A_QUESTION,
    READ_BODY_LANGUAGE,
    SHADOW,
    SPEND_SHADOW_HOLD,
)
from movekeeper.games.blightburg.rolling import PlainRoll, StatRoll
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgCondition, BlightburgStat
from movekeeper.language.dialect import GM_MOVE, Dialect, Filled, Need, PlainEffect, Slot
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.paying import PaysAtTheDice, Price


def _leaves(condition: BlightburgCondition) -> PlainEffect:
    text = f"{{who}} is {condition.key}."
    return PlainEffect(text, lambda who: TakeOut(who=who, condition=condition))


class PricedRoll(PaysAtTheDice, StatRoll):
    type: Literal["blightburg.priced-roll"] = "blightburg.priced-roll"


class BlightburgDialect(Dialect):
    effects = GM_MOVE | {
        "subdued": _leaves(BlightburgCondition.SUBDUED),
        "incapacitated": _leaves(BlightburgCondition.INCAPACITATED),
    }
    stats = {stat.label: stat.value for stat in BlightburgStat}
    slots = (
        Slot(FULL, "a full hit", "14+"),
        Slot(PARTIAL, "a partial hit", "9-13"),
        Slot(MISS, "a miss", "8-"),
    )
    hold_givers = {READ_BODY_LANGUAGE.key: ASK_A_QUESTION.key, SHADOW.key: SPEND_SHADOW_HOLD.key}

    def __init__(self, lifepath_moves: Sequence[str]) -> None:
        self._lifepath_moves = lifepath_moves

    def rolled(self, move: Move, outcomes: Sequence[Filled]) -> Move:
        return replace(
            move,
            input=BlightburgRollInput,
            outcomes=[Outcome(o.slot.key, o.slot.label, o.text, o.steps) for o in outcomes],
            choices=roll_choices,
            left_to_player=("exploit",),
        )

    def call_roll(self, turn: Turn, request: Any, stat: str | None, price: Price | None) -> None:
        added = BlightburgStat(stat) if stat else None
        roll(turn, request, PricedRoll(stat=added, price=price) if price else PlainRoll(stat=added))

    def blocked(self, table: Table, character: Character, key: str) -> str | None:
        lacks = needs_lifepath(key)(table, character) if key in self._lifepath_moves else None
        return cannot_act(table, character, key) or lacks

    def forward(self, what: str, source: str, path: Path) -> Step:
        if what != "advantage":
            raise mistake(path, "Blightburg carries only one thing forward. Use advantage.")
        return StoreAdvantage(source=source)

    def needs(self, character: Character) -> Iterator[Need]:
        sheet = sheet_of(character)
        for key in sheet.lifepath_moves:
            yield Need("has it as a lifepath move", key)
        for stored in sheet.stored_advantages:
            if stored.only_move:
                yield Need(f"has an advantage for it from {stored.source}", stored.only_move)
        if sheet.spells:
            yield Need("knows spells", "cast-a-spell")
        if sheet.forgeries:
            yield Need("has a forgery", "read-forgery", as_installed=True)
        if sheet.pacts:
            yield Need("has a pact", "declare-betrayal", as_installed=True)
        if sheet.demon_in_circle:
            yield Need("has a demon in their circle", "banish", as_installed=True)
