"""The game's fixed vocabularies."""

from functools import cached_property
from typing import Self

from movekeeper.engine.model import FastEnum
from movekeeper.engine.words import folded


class Term(FastEnum):
    """A value that is read in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str):
            return None
        return cls.__members__.get(folded(value).upper().replace("-", "_"))

    @cached_property
    def key(self) -> str:
        """Its form as a prompt's option."""
        return self.lower().replace("_", "-")

    @cached_property
    def label(self) -> str:
        return self.capitalize().replace("_", " ")


class BlightburgStat(Term):
    """One of the six stats."""

    MIGHT = "MIGHT"
    RIGOR = "RIGOR"
    GUILE = "GUILE"
    INSIGHT = "INSIGHT"
    WILL = "WILL"
    REASON = "REASON"


class BlightburgCondition(Term):
    """Whether a character is still on their feet. It clears when the scene ends."""

    ABLE = "ABLE"
    SUBDUED = "SUBDUED"
    INCAPACITATED = "INCAPACITATED"


class BlightburgTroops(Term):
    """Weakened troops are at a disadvantage in their next even battle. Broken ones cannot fight."""

    FRESH = "FRESH"
    WEAKENED = "WEAKENED"
    BROKEN = "BROKEN"


class BlightburgDemon(Term):
    """The two kinds of demon."""

    DEATH = "DEATH"
    LUST = "LUST"


class BlightburgSpell(Term):
    """One of the six spells."""

    TERROR = "TERROR"
    COMPULSION = "COMPULSION"
    ILLUSION = "ILLUSION"
    CURSE = "CURSE"
    DIVINATION = "DIVINATION"
    TELEKINESIS = "TELEKINESIS"


class BlightburgAdvantageFit(Term):
    """Which roll spends a stored advantage: the next, the next against its target, or one that
    names it in `exploit`."""

    NEXT_ROLL = "NEXT_ROLL"
    TARGET = "TARGET"
    EXPLOIT = "EXPLOIT"
