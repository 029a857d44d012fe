"""The roll of a game that is all data: dice, plus a stat, plus what was taken forward."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.carrying import HomebrewForward, spend_all_forward
from movekeeper.engine.dice import DiceWanted, Faces
from movekeeper.engine.forward import forward_of
from movekeeper.engine.game import MoveInput
from movekeeper.engine.model import Key, Shift
from movekeeper.engine.steps import Chance, Rolling
from movekeeper.engine.summed import Band, Bonus, Setup, SummedDie, SummedRoll, outcome_of
from movekeeper.engine.turn import Turn
from movekeeper.homebrew.own_game.dice import Dice
from movekeeper.homebrew.paying import PaysAtTheDice


class HomebrewRollInput(MoveInput):
    GRANTED = {"modifier": limits.CLAIMED_MODIFIER}

    advantage: bool = False
    """The story grants an advantage: roll one more die, and drop the lowest."""
    disadvantage: bool = False
    """The story imposes a disadvantage: roll one more die, and drop the highest."""
    modifier: Shift = 0
    """Added to the total. A player can enter up to 5."""


class HomebrewDie(SummedDie):
    """One die of a roll that is added up."""


class HomebrewBonus(Bonus):
    """Something added to the dice, and where it comes from."""


class HomebrewRoll(SummedRoll):
    """The dice that were kept, plus every bonus."""

    DIE, BONUS, BONUSES = HomebrewDie, HomebrewBonus, "bonuses"
    LABELS = {1: "the lowest is dropped", 0: "all count", -1: "the highest is dropped"}

    type: Literal["HOMEBREW"] = "HOMEBREW"
    dice: tuple[HomebrewDie, ...]
    bonuses: tuple[HomebrewBonus, ...]


class SummedRolling(Rolling):
    dice: Dice
    bands: Annotated[tuple[Band, ...], Field(min_length=1)]
    stat: Key | None
    circumstances: HomebrewForward

    def _setup(self, turn: Turn) -> Setup:
        setup, sheet = Setup(HomebrewRoll, self.dice.count, self.dice.sides), turn.character.sheet
        if self.stat and (score := sheet.counters().get(self.stat)):
            setup.add(score.label, sheet.count(self.stat))
        setup.apply(self.circumstances, *forward_of(turn.character))
        return setup

    def wanted(self, turn: Turn) -> Sequence[DiceWanted]:
        return self._setup(turn).wanted()

    def odds(self, turn: Turn) -> Sequence[Chance]:
        return self._setup(turn).odds(self.bands)

    def rolled(self, turn: Turn, faces: Faces, entered: bool) -> None:
        roll = self._setup(turn).roll(faces, entered)
        turn.show(roll)
        spend_all_forward(turn)
        turn.settle(outcome_of(roll.total, self.bands))

    def settled(self, turn: Turn, outcome: str) -> None:
        turn.then(*turn.move.outcome(outcome).steps)


class PlainRoll(SummedRolling):
    type: Literal["homebrew.roll"] = "homebrew.roll"


class PricedRoll(PaysAtTheDice, SummedRolling):
    type: Literal["homebrew.priced-roll"] = "homebrew.priced-roll"
