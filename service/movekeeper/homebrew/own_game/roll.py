"""The roll of a game that is all data: dice, plus a stat, plus what was taken forward."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.dice import DiceWanted, Die, Faces, Roll
from movekeeper.engine.game import MoveInput
from movekeeper.engine.model import Key, Model, Shift
from movekeeper.engine.steps import Chance, Rolling
from movekeeper.engine.turn import Turn
from movekeeper.homebrew.carrying import HomebrewForward, carrying, spend_forward
from movekeeper.homebrew.own_game.dice import Band, Dice, outcome_of, ways_to_roll
from movekeeper.homebrew.paying import PaysAtTheDice


class HomebrewRollInput(MoveInput):
    GRANTED = {"modifier": limits.CLAIMED_MODIFIER}

    advantage: bool = False
    """The story grants an advantage: roll one more die, and drop the lowest."""
    disadvantage: bool = False
    """The story imposes a disadvantage: roll one more die, and drop the highest."""
    modifier: Shift = 0
    """Added to the total. A player can enter up to 5."""


class HomebrewDie(Die):
    """One die of a roll that is added up."""

    kept: bool
    """False for the die that an advantage or a disadvantage drops."""


class HomebrewBonus(Model):
    """Something added to the dice, and where it comes from."""

    source: str
    value: int


class HomebrewRoll(Roll):
    """The dice that were kept, plus every bonus."""

    type: Literal["HOMEBREW"] = "HOMEBREW"
    dice: tuple[HomebrewDie, ...]
    bonuses: tuple[HomebrewBonus, ...]
    advantages: tuple[str, ...]
    """Each source of advantage, cancelled or not."""
    disadvantages: tuple[str, ...]
    """Each source of disadvantage, cancelled or not."""
    total: int

    def tell(self) -> str:
        parts = [" + ".join(str(die.face) for die in self.dice if die.kept)]
        parts += [f"{die.face} dropped" for die in self.dice if not die.kept]
        parts += [f"{each.source} {each.value:+}" for each in self.bonuses if each.value]
        return f"{self.total} ({', '.join(parts)})"


class SummedRolling(Rolling):
    dice: Dice
    bands: Annotated[tuple[Band, ...], Field(min_length=1)]
    stat: Key | None
    circumstances: HomebrewForward

    def _bearing(self, turn: Turn) -> tuple[HomebrewForward, ...]:
        return (self.circumstances, *carrying(turn.character.sheet).forward)

    def _edge(self, turn: Turn) -> int:
        return max(-1, min(1, sum(f.advantage - f.disadvantage for f in self._bearing(turn))))

    def _bonuses(self, turn: Turn) -> list[HomebrewBonus]:
        sheet = turn.character.sheet
        added = [(each.source, each.bonus) for each in self._bearing(turn) if each.bonus]
        if self.stat and (score := sheet.counters().get(self.stat)):
            added.insert(0, (score.label, sheet.count(self.stat)))
        return [HomebrewBonus(source=source, value=value) for source, value in added]

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        edge = self._edge(turn)
        label = {1: "the lowest is dropped", 0: "all count", -1: "the highest is dropped"}[edge]
        return [DiceWanted(count=self.dice.count + abs(edge), sides=self.dice.sides, label=label)]

    def odds(self, turn: Turn) -> Sequence[Chance]:
        ways = ways_to_roll(self.dice.count, self.dice.sides, self._edge(turn))
        bonus = sum(each.value for each in self._bonuses(turn))
        counts = {band.outcome: 0 for band in self.bands}
        for total, count in ways.items():
            counts[outcome_of(total + bonus, self.bands)] += count
        return [Chance(key, Fraction(count, sum(ways.values()))) for key, count in counts.items()]

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        edge, bonuses, bearing = self._edge(turn), self._bonuses(turn), self._bearing(turn)
        kept = sorted(range(len(faces)), key=lambda at: -edge * faces[at])[: self.dice.count]
        roll = HomebrewRoll(
            dice=tuple(
                HomebrewDie(sides=self.dice.sides, face=face, kept=at in kept)
                for at, face in enumerate(faces)
            ),
            bonuses=tuple(bonuses),
            advantages=tuple(each.source for each in bearing if each.advantage),
            disadvantages=tuple(each.source for each in bearing if each.disadvantage),
            total=sum(faces[at] for at in kept) + sum(each.value for each in bonuses),
            entered=entered,
        )
        turn.show(roll)
        spend_forward(turn)
        turn.settle(outcome_of(roll.total, self.bands))

    def settled(self, turn: Turn, outcome: str) -> None:
        turn.then(*turn.move.outcome(outcome).steps)


class SummedRoll(SummedRolling):
    type: Literal["homebrew.roll"] = "homebrew.roll"


class PricedRoll(PaysAtTheDice, SummedRolling):
    type: Literal["homebrew.priced-roll"] = "homebrew.priced-roll"
