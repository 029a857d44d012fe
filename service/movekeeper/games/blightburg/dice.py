"""A Blightburg roll: two ten-sided dice, perhaps out of three, plus modifiers."""

from typing import Literal

from movekeeper.engine.summed import Band, Bonus, SummedDie, SummedRoll

FULL, PARTIAL, MISS = "FULL", "PARTIAL", "MISS"
BANDS = Band(outcome=FULL, least=14), Band(outcome=PARTIAL, least=9), Band(outcome=MISS, least=0)


class BlightburgDie(SummedDie):
    """One ten-sided die."""


class BlightburgModifier(Bonus):
    """Something added to the dice, and where it comes from."""


class BlightburgRoll(SummedRoll):
    """The two dice that were kept, plus every modifier."""

    DIE, BONUS, BONUSES = BlightburgDie, BlightburgModifier, "modifiers"
    LABELS = {1: "the best two count", 0: "both count", -1: "the worst two count"}
    DROPPED = "{edge} drops {face}"

    type: Literal["BLIGHTBURG"] = "BLIGHTBURG"
    dice: tuple[BlightburgDie, ...]
    modifiers: tuple[BlightburgModifier, ...]
