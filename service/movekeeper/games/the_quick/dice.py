"""What the dice are worth, and the exact odds of a pool."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from movekeeper.engine.dice import Die, Roll
from movekeeper.engine.model import FastEnum
from movekeeper.engine.state import Settings
from movekeeper.engine.steps import Chance
from movekeeper.engine.words import counted

SIDES = 6
# The lowest face that is a success or a peril.
HIGH = 4
AS_PLANNED = "AS_PLANNED"
ONLY = "ONLY"
COMPLICATION = "COMPLICATION"


class QuickDieKind(FastEnum):
    """Advantage and Aspect dice give successes, and Calamity dice give perils."""

    ADVANTAGE = "ADVANTAGE"
    ASPECT = "ASPECT"
    CALAMITY = "CALAMITY"


class QuickCancellingDie(FastEnum):
    """The kind of die that takes a success away when it shows a 1."""

    ASPECT = "ASPECT"
    ADVANTAGE = "ADVANTAGE"
    NONE = "NONE"


class QuickSettings(Settings):
    """The house rules of a campaign of The Quick."""

    type: Literal["THE_QUICK"] = "THE_QUICK"
    cancelling_die: QuickCancellingDie = QuickCancellingDie.ASPECT


class QuickDie(Die):
    """One die of a pool."""

    kind: QuickDieKind
    source: str
    """What put it in the pool, such as an entry on the sheet or a threat."""


class QuickRoll(Roll):
    """A rolled pool: its Advantage dice, then its Aspect dice, then its Calamity dice."""

    type: Literal["THE_QUICK"] = "THE_QUICK"
    dice: tuple[QuickDie, ...]
    successes: int
    """After any were cancelled, and never below 0."""
    perils: int
    complication: bool
    """Whether perils outnumber successes."""

    def tell(self) -> str:
        if not self.dice:
            return "no dice"
        faces = {k: [str(die.face) for die in self.dice if die.kind is k] for k in QuickDieKind}
        shown = "; ".join(f"{k.title()} {', '.join(each)}" for k, each in faces.items() if each)
        made = sum(die.face >= HIGH for die in self.dice if die.kind is not QuickDieKind.CALAMITY)
        if (lost := made - self.successes) > 0:
            shown += (
                "; a 1 cancelled a success" if lost == 1 else f"; 1s cancelled {lost} successes"
            )
        successes = counted(self.successes, "success", "successes")
        return f"{successes} and {counted(self.perils, 'peril')} ({shown})"


def _worth(kind: QuickDieKind, face: int, cancelling: QuickCancellingDie) -> int:
    if face == 1 and kind.value == cancelling.value:
        return -1
    return int(face >= HIGH)


def score(dice: Sequence[QuickDie], cancelling: QuickCancellingDie, entered: bool) -> QuickRoll:
    totals = Counter[QuickDieKind]()
    for die in dice:
        totals[die.kind] += _worth(die.kind, die.face, cancelling)
    successes = max(0, totals[QuickDieKind.ADVANTAGE] + totals[QuickDieKind.ASPECT])
    perils = totals[QuickDieKind.CALAMITY]
    return QuickRoll(
        dice=tuple(dice),
        entered=entered,
        successes=successes,
        perils=perils,
        complication=perils > successes,
    )


def _ways(kinds: Iterable[QuickDieKind], cancelling: QuickCancellingDie) -> Counter[int]:
    """In how many ways these dice can add up to each total."""
    ways = Counter({0: 1})
    for kind in kinds:
        die = Counter(_worth(kind, face, cancelling) for face in range(1, SIDES + 1))
        before, ways = ways, Counter()
        for total, count in before.items():
            for worth, faces in die.items():
                ways[total + worth] += count * faces
    return ways


def chances(kinds: Sequence[QuickDieKind], cancelling: QuickCancellingDie) -> list[Chance]:
    """The two outcomes, which add up to 1, and the complication, which may come with either."""
    good = _ways((kind for kind in kinds if kind is not QuickDieKind.CALAMITY), cancelling)
    bad = _ways((kind for kind in kinds if kind is QuickDieKind.CALAMITY), cancelling)
    as_planned = Fraction(sum(ways for net, ways in good.items() if net > 0), good.total())
    complicated = sum(
        good[net] * bad[perils] for net in good for perils in bad if perils > max(0, net)
    )
    return [
        Chance(AS_PLANNED, as_planned),
        Chance(ONLY, 1 - as_planned),
        Chance(COMPLICATION, Fraction(complicated, good.total() * bad.total()), "a complication"),
    ]
