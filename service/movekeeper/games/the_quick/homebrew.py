"""What homebrew can use in The Quick. Its rolls are the game's own pools."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from movekeeper.engine.carrying import HomebrewForward, TakeForward
from movekeeper.engine.dice import Roll
from movekeeper.engine.game import Move, Outcome
from movekeeper.engine.play_dice import RollReached
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.the_quick.dice import AS_PLANNED, COMPLICATION, ONLY, QuickRoll
from movekeeper.games.the_quick.effects import GiveClue, LockMove, OpenEcho
from movekeeper.games.the_quick.harms import TakeHarm
from movekeeper.games.the_quick.moves.common import locked, rolled_move
from movekeeper.games.the_quick.pool import QuickRollInput
from movekeeper.games.the_quick.roll import PlainRoll, QuickRolling
from movekeeper.games.the_quick.sheet import QuickHarmKind, sheet_of
from movekeeper.language.dialect import GM_MOVE, Dialect, Filled, Need, PlainEffect, Slot
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.paying import PaysAtTheDice, Price


def _harm(kind: QuickHarmKind, words: str) -> PlainEffect:
    return PlainEffect(f"{{who}} takes {words}.", lambda who: TakeHarm(who=who, kind=kind))


class PricedRoll(PaysAtTheDice, QuickRolling):
    type: Literal["quick.priced-roll"] = "quick.priced-roll"


class QuickDialect(Dialect):
    effects = GM_MOVE | {
        "harm": _harm(QuickHarmKind.UNSPECIFIED, "a Harm"),
        "physical-harm": _harm(QuickHarmKind.PHYSICAL, "a physical Harm"),
        "psychological-harm": _harm(QuickHarmKind.PSYCHOLOGICAL, "a psychological Harm"),
        "supernatural-harm": _harm(QuickHarmKind.SUPERNATURAL, "a supernatural Harm"),
        "clue": PlainEffect("The GM gives a clue.", lambda who: GiveClue()),
        "echo": PlainEffect("An Echo opens.", lambda who: OpenEcho()),
        "lock-move": PlainEffect("This move locks for the game session.", lambda who: LockMove()),
    }
    slots = (
        Slot(AS_PLANNED, "as planned"),
        Slot(ONLY, "there is a catch"),
        Slot(COMPLICATION, "a complication", on_top=True),
    )

    def rolled(self, move: Move, outcomes: Sequence[Filled]) -> Move:
        *either, on_top = (Outcome(o.slot.key, o.slot.label, o.text, o.steps) for o in outcomes)
        return rolled_move(
            key=move.key,
            name=move.name,
            trigger=move.trigger,
            input=QuickRollInput,
            example={},
            outcomes=either,
            complication=on_top,
        )

    def call_roll(self, turn: Turn, request: Any, stat: str | None, price: Price | None) -> None:
        if price is None:
            PlainRoll.call(turn, request)
            return
        # Paying can change the pool, so it is built and checked on a table where all is paid.
        try:
            PlainRoll.call(price.as_if_paid(turn), request)
        except RollReached as reached:
            pool = {name: value for name, value in reached.rolling if name != "type"}
        turn.call_roll(PricedRoll(**pool, price=price))

    def on_top(self, roll: Roll) -> Sequence[str]:
        return [COMPLICATION] if isinstance(roll, QuickRoll) and roll.complication else []

    def needs(self, character: Character) -> Iterator[Need]:
        sheet = sheet_of(character)
        for key in sheet.locked_moves:
            yield Need("has it locked", key)
        if sheet.powers:
            yield Need("has powers", "tap-a-power")

    def forward(self, what: str, source: str, path: Path) -> Step:
        if what != "advantage":
            raise mistake(path, "The Quick carries only an Advantage die forward. Use advantage.")
        return TakeForward(forward=HomebrewForward(source=source, advantage=True))

    def blocked(self, table: Table, character: Character, key: str) -> str | None:
        return locked(character, key)
