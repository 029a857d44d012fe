"""One roll of a game that is a file: its dice with all that bears on them, and how it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, Literal

from movekeeper.engine.dice import DiceWanted
from movekeeper.engine.formula import Formula
from movekeeper.engine.model import unchecked
from movekeeper.engine.steps import Chance
from movekeeper.engine.summed import Bonus, Setup, SummedDie, SummedRoll
from movekeeper.engine.words import listed
from movekeeper.language.expressions import dice_sums
from movekeeper.language.expressions.world import World
from movekeeper.language.modifiers import Bearing
from movekeeper.language.roll_kinds import SUMMED, Faces, Part, RollKind


class HomebrewDie(SummedDie):
    """One die of a roll in a game that a file describes."""

    group: str | None = None
    """In a roll that is not simply added up, its group, such as "challenge"."""
    added_by: str | None = None
    """The modifier that adds it."""
    subtracted: bool = False
    cancelled: bool = False
    """A rule has struck it out, so it is not `kept`."""

    def tell(self) -> str:
        note = "" if self.kept else " cancelled" if self.cancelled else " dropped"
        return f"{'-' if self.subtracted else ''}{self.face}{note}"


_ODDITIES = attrgetter("group", "added_by", "subtracted", "cancelled")


class HomebrewBonus(Bonus):
    """Something added to the roll, and where it comes from."""


class HomebrewRoll(SummedRoll):
    """Its `total` is the dice that were kept plus every bonus, or what its game reads instead."""

    DIE, BONUS, BONUSES = HomebrewDie, HomebrewBonus, "bonuses"
    LABELS = {1: "the lowest is dropped", 0: "all count", -1: "the highest is dropped"}

    type: Literal["HOMEBREW"] = "HOMEBREW"
    dice: tuple[HomebrewDie, ...]
    bonuses: tuple[HomebrewBonus, ...]
    reading: str | None = None
    """The outcome that it gives as it stands."""
    also: tuple[str, ...] = ()
    """What comes on top of the outcome, such as a match."""

    def tell(self) -> str:
        if not any(map(any, map(_ODDITIES, self.dice))):
            return super().tell()
        parts = []
        for (group, source), dice in groupby(self.dice, attrgetter("group", "added_by")):
            faces = [die.tell() for die in dice]
            told = listed(faces) if group else " + ".join(faces).replace("+ -", "- ")
            parts.append(f"{group or source} {told}" if group or source else told)
        parts += [f"{each.source} {each.value:+}" for each in self.bonuses if each.value]
        return f"{self.total} ({', '.join((*parts, *self.also))})"

    def faces(self, counting: bool = True) -> Faces:
        """By group. Those that modifiers add are not among them."""
        faces: Faces = {}
        for die in self.dice:
            if die.added_by is None and (die.kept or not counting):
                faces.setdefault(die.group or SUMMED, []).append(
                    die.face * (1 - 2 * die.subtracted)
                )
        return faces

    def read_by(self, kind: RollKind, world: World) -> "HomebrewRoll":
        bonus = sum([each.value for each in self.bonuses])
        for die in self.dice:
            if die.added_by and die.kept:
                bonus += -die.face if die.subtracted else die.face
        total, outcome = kind.read(world, self.faces(), bonus)
        also = kind.on_top(world, self.faces(counting=False)) if kind.also else ()
        return self.but(total=total, reading=outcome, also=tuple(also))


@lru_cache(maxsize=1024)
def _wanted(part: Part) -> DiceWanted:
    term = part.term
    dropped = term.count - term.counting
    if part.source or part.group != SUMMED:
        label = part.source or part.group or ""
    elif dropped < 2 and term.sign > 0:
        label = HomebrewRoll.LABELS[dropped and (-1 if term.lowest else 1)]
    else:
        label = term.label()
    return unchecked(DiceWanted, count=term.count, sides=term.sides, label=label)


@lru_cache(maxsize=1024)
def _die(
    sides: int, face: int, kept: bool, group: str | None, added_by: str | None, subtracted: bool
) -> HomebrewDie:
    return unchecked(
        HomebrewDie,
        sides=sides,
        face=face,
        kept=kept,
        group=group,
        added_by=added_by,
        subtracted=subtracted,
    )


@dataclass
class Throw(Setup):
    """A roll with any dice. An advantage or a disadvantage is for the first of them."""

    parts: list[Part] = field(default_factory=list)
    bearings: Sequence[Bearing] = ()
    _added: list[Part] = field(default_factory=list)

    @classmethod
    def under(cls, bearings: Sequence[Bearing], first: tuple[str, int] | None = None) -> "Throw":
        throw = cls(HomebrewRoll, 0, 0, bearings=bearings)
        if first:
            throw.add(*first)
        for each in bearings:
            throw.lean(each.source, advantage=each.lean > 0, disadvantage=each.lean < 0)
            formula = dice_sums.formula_of(each.dice)
            throw._added += [Part(term, source=each.source) for term in formula.terms]
            if formula.plus:
                throw.add(each.source, formula.plus)
        return throw

    def with_dice(self, groups: dict[str, dice_sums.Sum]) -> "Throw":
        for group, dice in groups.items():
            formula = dice_sums.formula_of(dice)
            self.parts += [Part(term, group) for term in formula.terms]
            if formula.plus:
                self.add("added", formula.plus)
        if self.parts and (edge := self.edge):
            term = self.parts[0].term
            leaning = replace(term, count=term.count + 1, keep=term.counting, lowest=edge < 0)
            if term.keep is None or term.lowest == (edge < 0):
                self.parts[0] = replace(self.parts[0], term=leaning)
            else:
                self.parts[0] = replace(self.parts[0], term=replace(term, count=term.count - 1))
        self.parts += self._added
        return self

    def chances(self, kind: RollKind, world: World) -> Sequence[Chance]:
        return self.odds(kind.bands) if kind.summed else kind.odds(world, self.parts, self.bonus)

    def forced(self, kind: RollKind) -> str | None:
        """The outcome that a modifier gives it, whatever the dice show."""
        given = {key for each in self.bearings if each.rules for key in each.rules.outcome}
        return next((slot.key for slot in kind.slots if slot.key in given), None) if given else None

    @property
    def dice(self) -> Formula:
        return Formula(tuple(part.term for part in self.parts))

    def wanted(self) -> list[DiceWanted]:
        return [_wanted(part) for part in self.parts]

    def roll(self, faces: Sequence[int], entered: bool) -> HomebrewRoll:
        dice: list[HomebrewDie] = []
        counted = 0
        for part in self.parts:
            term, group = part.term, None if part.group == SUMMED else part.group
            own = faces[len(dice) : len(dice) + term.count]
            for face, kept in zip(own, term.kept(own), strict=True):
                dice.append(_die(term.sides, face, kept, group, part.source, term.sign < 0))
                counted += term.sign * face * kept
        bonuses: Any = tuple(self.bonuses)
        return unchecked(
            HomebrewRoll,
            dice=tuple(dice),
            bonuses=bonuses,
            advantages=tuple(self.advantages),
            disadvantages=tuple(self.disadvantages),
            total=dice_sums.bounded(counted + self.bonus),
            entered=entered,
        )


def with_cancelled(roll: HomebrewRoll, places: Sequence[int]) -> HomebrewRoll:
    if not places:
        return roll
    struck = (
        d.but(kept=False, cancelled=True) if at in places else d for at, d in enumerate(roll.dice)
    )
    return roll.but(dice=tuple(struck))


def as_it_fell(roll: HomebrewRoll, kind: RollKind, world: World) -> HomebrewRoll:
    """Without the dice that its kind of roll always cancels, and read."""
    dice = enumerate(roll.dice) if kind.cancel else ()
    places = [at for at, die in dice if die.kept and kind.cancels(world, die.group, die.face)]
    return with_cancelled(roll, places).read_by(kind, world)
