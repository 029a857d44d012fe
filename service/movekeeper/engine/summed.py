"""A roll whose dice are added up, with all that modifies it, and the odds of its outcomes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import compress
from typing import Any, ClassVar, Protocol, Self

from movekeeper.engine.dice import DiceWanted, Die, Roll
from movekeeper.engine.formula import Formula, Term
from movekeeper.engine.model import Model, unchecked
from movekeeper.engine.steps import Chance


class Modifier(Protocol):
    """Something that bears on a roll."""

    @property
    def source(self) -> str: ...
    @property
    def advantage(self) -> bool: ...
    @property
    def disadvantage(self) -> bool: ...
    @property
    def bonus(self) -> int: ...


def in_words(modifier: Modifier) -> str:
    if modifier.advantage or modifier.disadvantage:
        return "advantage" if modifier.advantage else "disadvantage"
    return f"{modifier.bonus:+}"


class Band(Model):
    """An outcome, and the lowest total that gives it. The last band takes all lower totals too."""

    outcome: str
    least: int


def outcome_of(total: int, bands: Sequence[Band]) -> str:
    """`bands` go from the highest down."""
    for band in bands:
        if total >= band.least:
            break
    return band.outcome


class SummedDie(Die):
    kept: bool
    """False for the die that an advantage or a disadvantage drops."""


class Bonus(Model):
    source: str
    value: int


class SummedRoll(Roll):
    """A subclass has a list of bonuses, and gives everything the names that its clients see."""

    DIE: ClassVar[type[SummedDie]]
    BONUS: ClassVar[type[Bonus]]
    # The field that lists the bonuses.
    BONUSES: ClassVar[str]
    # By edge, what a prompt says of the dice to roll.
    LABELS: ClassVar[Mapping[int, str]]
    # How a summary tells a die that does not count.
    DROPPED: ClassVar[str] = "{face} dropped"

    dice: tuple[SummedDie, ...]
    advantages: tuple[str, ...]
    """Each source of advantage, cancelled or not."""
    disadvantages: tuple[str, ...]
    """Each source of disadvantage, cancelled or not."""
    total: int

    def plus(self, source: str, value: int) -> Self:
        """With a bonus that came after the dice."""
        if not value:
            return self
        bonuses = (*getattr(self, self.BONUSES), unchecked(self.BONUS, source=source, value=value))
        return self.but(total=self.total + value, **{self.BONUSES: bonuses})

    def tell(self) -> str:
        parts = [" + ".join(kept := [str(die.face) for die in self.dice if die.kept])]
        if len(kept) < len(self.dice):
            edge = "advantage" if len(self.advantages) > len(self.disadvantages) else "disadvantage"
            parts += [self.DROPPED.format(face=d.face, edge=edge) for d in self.dice if not d.kept]
        for bonus in getattr(self, self.BONUSES):
            if bonus.value:
                parts.append(f"{bonus.source} {bonus.value:+}")
        return f"{self.total} ({', '.join(parts)})"


@lru_cache(maxsize=256)
def _dice(count: int, sides: int, edge: int) -> Formula:
    """With an edge, one more die is rolled, and the worst or the best is dropped."""
    return Formula((Term(count + abs(edge), sides, keep=count, lowest=edge < 0),))


@lru_cache(maxsize=256)
def _wanted(count: int, sides: int, label: str) -> DiceWanted:
    return unchecked(DiceWanted, count=count, sides=sides, label=label)


@lru_cache(maxsize=1024)
def _die(kind: type[SummedDie], sides: int, face: int, kept: bool) -> SummedDie:
    return unchecked(kind, sides=sides, face=face, kept=kept)


@dataclass
class Setup:
    """All that bears on a roll before its dice fall. Both the roll and its odds come from this."""

    kind: type[SummedRoll]
    count: int
    sides: int
    bonuses: list[Bonus] = field(default_factory=list)
    advantages: list[str] = field(default_factory=list)
    disadvantages: list[str] = field(default_factory=list)

    def add(self, source: str, value: int) -> None:
        self.bonuses.append(unchecked(self.kind.BONUS, source=source, value=value))

    def lean(self, source: str, *, advantage: bool = False, disadvantage: bool = False) -> None:
        if advantage:
            self.advantages.append(source)
        if disadvantage:
            self.disadvantages.append(source)

    def apply(self, *modifiers: Modifier) -> None:
        for each in modifiers:
            self.lean(each.source, advantage=each.advantage, disadvantage=each.disadvantage)
            if each.bonus:
                self.add(each.source, each.bonus)

    @property
    def edge(self) -> int:
        """1 with advantage, -1 with disadvantage, 0 when they cancel."""
        net = len(self.advantages) - len(self.disadvantages)
        return (net > 0) - (net < 0)

    @property
    def bonus(self) -> int:
        return sum([each.value for each in self.bonuses])

    @property
    def dice(self) -> Formula:
        return _dice(self.count, self.sides, self.edge)

    def wanted(self) -> list[DiceWanted]:
        edge = self.edge
        return [_wanted(self.count + abs(edge), self.sides, self.kind.LABELS[edge])]

    def odds(self, bands: Sequence[Band]) -> list[Chance]:
        ways, bonus, counts = self.dice.ways(), self.bonus, {band.outcome: 0 for band in bands}
        for total, count in ways.items():
            counts[outcome_of(total + bonus, bands)] += count
        return [Chance(key, Fraction(count, sum(ways.values()))) for key, count in counts.items()]

    def roll(self, faces: Sequence[int], entered: bool) -> SummedRoll:
        counting = self.dice.kept(faces) if self.edge else [True] * self.count
        die, sides = self.kind.DIE, self.sides
        dice = [_die(die, sides, face, kept) for face, kept in zip(faces, counting, strict=True)]
        bonuses: dict[str, Any] = {self.kind.BONUSES: tuple(self.bonuses)}
        return unchecked(
            self.kind,
            dice=tuple(dice),
            advantages=tuple(self.advantages),
            disadvantages=tuple(self.disadvantages),
            total=sum(compress(faces, counting)) + self.bonus,
            entered=entered,
            **bonuses,
        )
