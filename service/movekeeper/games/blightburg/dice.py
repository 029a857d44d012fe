"""The arithmetic of a roll: two ten-sided dice, perhaps out of three, plus modifiers."""

import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Literal, Self

from movekeeper.engine.dice import DiceWanted, Die, Roll
from movekeeper.engine.model import Model, unchecked
from movekeeper.engine.steps import Chance

FULL, PARTIAL, MISS = "FULL", "PARTIAL", "MISS"
SIDES = 10


def outcome_of(total: int) -> str:
    return FULL if total >= 14 else PARTIAL if total >= 9 else MISS


class BlightburgDie(Die):
    """One ten-sided die."""

    kept: bool
    """False for the die that an advantage or a disadvantage drops."""


class BlightburgModifier(Model):
    """Something added to the dice, and where it comes from."""

    source: str
    value: int


class BlightburgRoll(Roll):
    """The two dice that were kept, plus every modifier."""

    type: Literal["BLIGHTBURG"] = "BLIGHTBURG"
    dice: tuple[BlightburgDie, ...]
    modifiers: tuple[BlightburgModifier, ...]
    advantages: tuple[str, ...]
    """Each source of advantage, cancelled or not."""
    disadvantages: tuple[str, ...]
    """Each source of disadvantage, cancelled or not."""
    total: int

    def plus(self, source: str, value: int) -> Self:
        if not value:
            return self
        added = unchecked(BlightburgModifier, source=source, value=value)
        return self.but(modifiers=(*self.modifiers, added), total=self.total + value)

    def tell(self) -> str:
        parts = [" + ".join(str(die.face) for die in self.dice if die.kept)]
        edge = "advantage" if len(self.advantages) > len(self.disadvantages) else "disadvantage"
        parts += [f"{edge} drops {die.face}" for die in self.dice if not die.kept]
        parts += [f"{each.source} {each.value:+}" for each in self.modifiers if each.value]
        return f"{self.total} ({', '.join(parts)})"


def _dice_count(edge: int) -> int:
    return 3 if edge else 2


@cache
def _wanted(edge: int) -> DiceWanted:
    label = {1: "the best two count", 0: "both count", -1: "the worst two count"}[edge]
    return DiceWanted(count=_dice_count(edge), sides=SIDES, label=label)


def _kept(faces: Sequence[int], edge: int) -> list[int]:
    """The places of the two dice that count."""
    return sorted(range(len(faces)), key=lambda at: -edge * faces[at])[:2]


@cache
def _ways_to_roll(edge: int) -> Counter[int]:
    throws = itertools.product(range(1, SIDES + 1), repeat=_dice_count(edge))
    return Counter(sum(faces[at] for at in _kept(faces, edge)) for faces in throws)


@dataclass
class Setup:
    """All that bears on a roll before its dice fall. Both the roll and its odds come from this."""

    modifiers: list[BlightburgModifier] = field(default_factory=list)
    advantages: list[str] = field(default_factory=list)
    disadvantages: list[str] = field(default_factory=list)

    def add(self, source: str, value: int) -> None:
        self.modifiers.append(unchecked(BlightburgModifier, source=source, value=value))

    def lean(self, source: str, *, advantage: bool = False, disadvantage: bool = False) -> None:
        if advantage:
            self.advantages.append(source)
        if disadvantage:
            self.disadvantages.append(source)

    @property
    def edge(self) -> int:
        """1 with advantage, -1 with disadvantage, 0 when they cancel."""
        return max(-1, min(1, len(self.advantages) - len(self.disadvantages)))

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def wanted(self) -> DiceWanted:
        return _wanted(self.edge)

    def odds(self) -> list[Chance]:
        ways, counts = _ways_to_roll(self.edge), dict.fromkeys((FULL, PARTIAL, MISS), 0)
        for dice, count in ways.items():
            counts[outcome_of(dice + self.bonus)] += count
        return [Chance(key, Fraction(count, ways.total())) for key, count in counts.items()]

    def roll(self, faces: Sequence[int], entered: bool) -> BlightburgRoll:
        kept = _kept(faces, self.edge)
        return unchecked(
            BlightburgRoll,
            dice=tuple(
                unchecked(BlightburgDie, sides=SIDES, face=face, kept=at in kept)
                for at, face in enumerate(faces)
            ),
            modifiers=tuple(self.modifiers),
            advantages=tuple(self.advantages),
            disadvantages=tuple(self.disadvantages),
            total=sum(faces[at] for at in kept) + self.bonus,
            entered=entered,
        )
