"""A game's kinds of roll: which dice are thrown, what is read from them, and the exact odds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import TYPE_CHECKING

from movekeeper.engine.formula import Term
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.steps import Chance
from movekeeper.engine.summed import Band, outcome_of
from movekeeper.language import limits
from movekeeper.language.bands import outcome_key
from movekeeper.language.dialect import Slot
from movekeeper.language.expressions.dice_sums import Sum, bounded
from movekeeper.language.expressions.kinds import Expr
from movekeeper.language.expressions.world import World
from movekeeper.language.file.keys import plain_key

if TYPE_CHECKING:
    from movekeeper.language.outcomes import OutcomeEntry

# What the one group of a plain roll, such as 2d6, is called.
SUMMED = "dice"

Faces = dict[str, list[int]]


@dataclass(frozen=True)
class Part:
    """Dice of one size in a roll. They are of a group, or else a modifier adds them."""

    term: Term
    group: str | None = None
    source: str | None = None


@dataclass(eq=False)
class RollKind:
    name: str | None
    slots: Sequence[Slot]
    # From the highest down, if the score alone gives the outcome.
    bands: Sequence[Band] = ()
    # For a plain roll, its dice. Any other has the rest.
    summed: Sum | None = None
    groups: dict[str, Expr] = field(default_factory=dict)
    cancel: dict[str, Expr] = field(default_factory=dict)
    score: Expr | None = None
    tests: Sequence[Expr] = ()
    also: dict[str, Expr] = field(default_factory=dict)
    takes_modifiers: bool = True
    usual: list["OutcomeEntry"] = field(default_factory=list)

    def dice(self, world: World, bonus: int) -> dict[str, Sum]:
        if self.summed:
            return {SUMMED: self.summed}
        world.vars["bonus"] = bonus
        return {name: dice.run(world) for name, dice in self.groups.items()}

    def cancels(self, world: World, group: str | None, face: int) -> bool:
        if (test := self.cancel.get(group or "")) is None:
            return False
        world.vars["face"] = face
        return bool(test.run(world))

    def read(self, world: World, faces: Faces, bonus: int) -> tuple[int, str]:
        """The score and the outcome. `faces` has those that count, by their group."""
        groups = {name: faces.get(name, []) for name in self.groups or [SUMMED]}
        variables = world.vars
        variables.update(groups, bonus=bonus)
        first = next(iter(groups.values()))
        score = self.score.run(world) if self.score else bounded(sum(first) + bonus)
        if self.bands:
            return score, outcome_of(score, self.bands)
        variables["score"] = score
        tests = zip(self.slots, self.tests, strict=True)
        return score, next((slot for slot, test in tests if test.run(world)), self.slots[-1]).key

    def on_top(self, world: World, fallen: Faces) -> list[str]:
        world.vars.update({name: fallen.get(name, []) for name in self.groups})
        return [name for name, test in self.also.items() if test.run(world)]

    def odds(self, world: World, parts: Sequence[Part], bonus: int) -> list[Chance]:
        """Counts each set of faces once, however many orders it can fall in."""
        sets = prod(comb(p.term.count + p.term.sides - 1, p.term.count) for p in parts)
        if sets > limits.THROWS:
            message = "This roll can fall in too many ways for its odds to be counted."
            raise Refusal(Code.LIMIT_REACHED, message)
        ways: Counter[str] = Counter()
        also: Counter[str] = Counter()
        for throw in product(*(list(self._ways(world, part)) for part in parts)):
            counting: Faces = {}
            fallen: Faces = {}
            added, weight = bonus, 1
            for part, (faces, kept, orders) in zip(parts, throw, strict=True):
                weight *= orders
                if part.group:
                    counting.setdefault(part.group, []).extend(kept)
                    fallen.setdefault(part.group, []).extend(faces)
                else:
                    added += sum(kept)
            world.budget.spend(10)
            ways[self.read(world, counting, added)[1]] += weight
            also.update(dict.fromkeys(self.on_top(world, fallen), weight))
        every = ways.total()
        chances = [Chance(slot.key, Fraction(ways[slot.key], every)) for slot in self.slots]
        on_top = ((also_key(name), Fraction(also[name], every), name) for name in self.also)
        return chances + [Chance(*each) for each in on_top]

    def _ways(self, world: World, part: Part) -> Iterator[tuple[list[int], list[int], int]]:
        """Each set of faces, with those of them that count, and the orders that it can fall in."""
        term, sides = part.term, range(1, part.term.sides + 1)
        cancelled = {face for face in sides if self.cancels(world, part.group, face)}
        for faces in combinations_with_replacement(sides, term.count):
            kept = faces[: term.counting] if term.lowest else faces[term.count - term.counting :]
            orders = factorial(term.count) // prod(map(factorial, Counter(faces).values()))
            yield list(faces), [term.sign * face for face in kept if face not in cancelled], orders


def also_key(name: str) -> str:
    return outcome_key(plain_key(name, "also"))
