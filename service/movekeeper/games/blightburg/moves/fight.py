"""Fight, against an NPC or a PC."""

from collections.abc import Sequence
from typing import Literal

from movekeeper.engine.effects import OweGmMove, Who
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.games.blightburg.condition import taken_out
from movekeeper.games.blightburg.dice import FULL, MISS, PARTIAL, BlightburgRoll
from movekeeper.games.blightburg.effects import StoreAdvantage, TakeOut, stress
from movekeeper.games.blightburg.moves.common import full, miss, partial, rolling_move, rolls
from movekeeper.games.blightburg.rolling import StatRoll
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgCondition, BlightburgStat

BREAKING_POINT = 6
# The stress that each side takes when the target is a PC.
_BLOWS = {
    FULL: {Who.TARGET: 3},
    PARTIAL: {Who.ROLLER: 2, Who.TARGET: 2},
    MISS: {Who.ROLLER: 3},
}


class FightRoll(StatRoll):
    type: Literal["blightburg.fight"] = "blightburg.fight"

    def steps(self, turn: Turn, outcome: str) -> Sequence[Step]:
        if target := self.pc_target(turn):
            return self._against_pc(turn.character, target, outcome)
        before = sheet_of(turn.character).stress
        if outcome == FULL:
            return [TakeOut(who=Who.TARGET)]
        if outcome == MISS:
            return [stress(3), *([TakeOut()] if before + 3 >= BREAKING_POINT else []), OweGmMove()]
        if self._had_advantage(turn):
            return [stress(2), TakeOut(who=Who.TARGET)]
        if before + 2 >= BREAKING_POINT:
            return [stress(2), TakeOut()]
        return [stress(2), StoreAdvantage(source="An opening", only_move="fight", lapses=False)]

    def settled(self, turn: Turn, outcome: str) -> None:
        super().settled(turn, outcome)
        if outcome == PARTIAL and turn.play.roll is None:
            # The GM ruled it before the dice, and an advantage has counted all the same.
            self.use_up(turn)

    def _had_advantage(self, turn: Turn) -> bool:
        roll = turn.play.roll
        sources = roll if isinstance(roll, BlightburgRoll) else self.setup(turn)
        return len(sources.advantages) > len(sources.disadvantages)

    def _against_pc(self, roller: Character, target: Character, outcome: str) -> list[Step]:
        blows = _BLOWS[outcome]
        after = {
            who: sheet_of(character).stress + blows.get(who, 0)
            for who, character in ((Who.ROLLER, roller), (Who.TARGET, target))
        }
        worst, tied = max(after.values()), after[Who.ROLLER] == after[Who.TARGET]
        condition = BlightburgCondition.INCAPACITATED if tied else BlightburgCondition.SUBDUED
        # A tie fells both. Otherwise only somebody who was hurt can fall.
        at_risk = after if tied else blows
        beaten = [who for who in at_risk if after[who] == worst >= BREAKING_POINT]
        return [
            *(stress(by, who) for who, by in blows.items()),
            *(TakeOut(who=who, condition=condition) for who in beaten),
        ]


def _blocked(table: Table, character: Character) -> str | None:
    able = sheet_of(character).condition is BlightburgCondition.ABLE
    return None if able else taken_out(character)


FIGHT = rolling_move(
    key="fight",
    name="Fight",
    trigger="You set upon one person at close quarters. Roll Might.",
    example={"advantage": True, "note": "I swing from behind the door."},
    play=rolls(BlightburgStat.MIGHT, FightRoll),
    blocked=_blocked,
    outcomes=(
        full(
            "You subdue an NPC. A PC takes 3 stress, and may be taken out at 6 or more. "
            "A tie there fells you both."
        ),
        partial(
            "Take 2 stress. With an advantage you subdue an NPC; without, you are subdued at 6 or "
            "more, or else store an advantage. A PC takes 2 as well, and either may be taken out."
        ),
        miss("Take 3 stress, and risk being taken out. Against an NPC, the GM is owed a move."),
    ),
)
