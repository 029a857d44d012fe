"""A Blightburg character sheet."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, Field

from movekeeper.engine import limits
from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.forward import ForwardSheet
from movekeeper.engine.holds import Hold, HoldSheet
from movekeeper.engine.model import BOUNDED, Count, Id, Key, Model, Name, Names, Shift, Text
from movekeeper.engine.patches import OnEntry
from movekeeper.engine.sheets import Counter
from movekeeper.engine.state import Character
from movekeeper.engine.words import folded
from movekeeper.games.blightburg.carrying import (
    BlightburgHold,
    BlightburgStoredAdvantage,
    HoldChanged,
    StoredAdvantageEnded,
    StoredAdvantageGained,
)
from movekeeper.games.blightburg.terms import (
    BlightburgCondition,
    BlightburgDemon,
    BlightburgSpell,
    BlightburgStat,
    BlightburgTroops,
)

LEAST_BLIGHT, MOST_BLIGHT = -3, 2
MOST_LIFEPATHS = 6
MOST_STAT = 5
_NOT_A_PAIR = "Should hold two different traits, or none"

S = TypeVar("S", bound=str)
# Blight can wear Might down past anything that may be typed in.
StatValue = Annotated[Shift, OnEntry(Annotated[int, Field(ge=-MOST_STAT, le=MOST_STAT)])]


def distinct(names: tuple[S, ...]) -> tuple[S, ...]:
    """Each name once, as it was first spelled."""
    first: dict[str, S] = {}
    for name in names:
        first.setdefault(folded(name), name)
    return tuple(first.values())


class BlightburgStats(Model):
    """What a character adds to their rolls."""

    might: StatValue = 0
    rigor: StatValue = 0
    guile: StatValue = 0
    insight: StatValue = 0
    will: StatValue = 0
    reason: StatValue = 0


class BlightburgBelief(Model):
    """Something that a character believes, and what they mean to do about it."""

    statement: Text | None = None
    goal: Text | None = None
    next_step: Text | None = None


class BlightburgBeliefs(Model):
    """A character's three beliefs."""

    situation: BlightburgBelief = BlightburgBelief()
    relationship: BlightburgBelief = BlightburgBelief()
    personal: BlightburgBelief = BlightburgBelief()


class BlightburgTrait(Model):
    """One side of the trait meter."""

    name: Name
    marks: Count = 0


def _a_pair(traits: tuple[BlightburgTrait, ...]) -> tuple[BlightburgTrait, ...]:
    if len(traits) == 1:
        raise ValueError(_NOT_A_PAIR)
    return traits


def _different(traits: tuple[BlightburgTrait, ...]) -> tuple[BlightburgTrait, ...]:
    if len({folded(trait.name) for trait in traits}) != len(traits):
        raise ValueError(_NOT_A_PAIR)
    return traits


TraitMeter = Annotated[tuple[BlightburgTrait, ...], Field(max_length=2), AfterValidator(_a_pair)]
# Names are matched only as they are entered. What is stored reads back as it was written.
_DIFFERENT_TRAITS = OnEntry(Annotated[TraitMeter, AfterValidator(_different)])
_DISTINCT_NAMES = OnEntry(Annotated[Names, AfterValidator(distinct)])


class BlightburgWitch(Model):
    """The contract that made a character a witch."""

    demon: BlightburgDemon
    obligation: Text | None = None


class BlightburgWitchMarks(Model):
    """How many marks of each degree the Blight has left on a body."""

    minor: Count = 0
    moderate: Count = 0
    severe: Count = 0


class BlightburgOpposition(Model):
    """A PC who opposes a roll, and how."""

    character_id: Id
    stat: BlightburgStat
    advantage: bool = False
    """The opposer's, and so a disadvantage on the roll."""
    disadvantage: bool = False
    """The opposer's, and so an advantage on the roll."""
    exploit: Annotated[tuple[Key, ...], BOUNDED] = ()
    """The opposer's stored advantages that they spend when the dice fall."""


class BlightburgForgery(Model):
    """A forged document that nobody has read yet."""

    key: Key
    document: Name
    extra_fact: Text | None = None


class BlightburgPact(Model):
    """A deal with a demon that neither side has broken."""

    key: Key
    terms: Text
    demon_name: Name | None = None


class BlightburgSheet(HoldSheet, ForwardSheet):
    """A Blightburg character."""

    KEPT_BY_GM: ClassVar[frozenset[str]] = frozenset(
        {
            "holds",
            "stored_advantages",
            "forgeries",
            "pacts",
            "demon_in_circle",
            "opposed_by",
            "devils_seat_holder_id",
            "owes_resist_blight",
            "has_compelled",
        }
    )

    HOLDS, FORWARD, FORWARD_LABEL = "holds", "stored_advantages", "stored advantages"
    DESCRIPTIVE = frozenset({"age", "appearance", "beliefs"})
    INDIVISIBLE = frozenset({"trait_meter"})
    LAPSING = frozenset(
        {"holds", "stored_advantages", "opposed_by", "devils_seat_holder_id", "owes_resist_blight"}
    )

    type: Literal["BLIGHTBURG"] = "BLIGHTBURG"
    age: Count | None = None
    appearance: Text | None = None
    stats: BlightburgStats = BlightburgStats()
    blight: Annotated[int, Field(ge=LEAST_BLIGHT, le=MOST_BLIGHT)] = 0
    stress: Count = 0
    grit: Count = 0
    condition: BlightburgCondition = BlightburgCondition.ABLE
    lifepaths: Annotated[tuple[Name, ...], Field(max_length=MOST_LIFEPATHS)] = ()
    lifepath_moves: Annotated[tuple[Key, ...], BOUNDED, AfterValidator(distinct)] = ()
    """The lifepath moves that this character can play."""
    beliefs: BlightburgBeliefs = BlightburgBeliefs()
    trait_meter: Annotated[TraitMeter, _DIFFERENT_TRAITS] = ()
    """Two opposed traits, or none."""
    deep_traits: Annotated[Names, _DISTINCT_NAMES] = ()
    witch: BlightburgWitch | None = None
    spells: Annotated[tuple[BlightburgSpell, ...], BOUNDED, AfterValidator(distinct)] = ()
    witch_marks: BlightburgWitchMarks = BlightburgWitchMarks()
    troops: BlightburgTroops = BlightburgTroops.FRESH
    holds: Annotated[tuple[BlightburgHold, ...], BOUNDED] = ()
    stored_advantages: Annotated[tuple[BlightburgStoredAdvantage, ...], BOUNDED] = ()
    forgeries: Annotated[tuple[BlightburgForgery, ...], BOUNDED] = ()
    pacts: Annotated[tuple[BlightburgPact, ...], BOUNDED] = ()
    demon_in_circle: BlightburgDemon | None = None
    """The demon that this witch's summoning circle holds."""
    opposed_by: BlightburgOpposition | None = None
    """Who has declared that they oppose this character's next roll."""
    devils_seat_holder_id: Id | None = None
    """Who holds the Devil's Seat for this character."""
    owes_resist_blight: bool = False
    has_compelled: bool = False
    """Whether they have compelled anyone in this game session, leaving aside open compels."""

    def counters(self) -> Mapping[str, Counter]:
        return _COUNTERS | {
            f"traitMeter.{side}.marks": Counter(f"tally for {trait.name}", noticed=False)
            for side, trait in enumerate(self.trait_meter)
        }

    def hold_changed(self, character_id: str, hold: Hold, after: int) -> SheetEffect:
        return HoldChanged(
            character_id=character_id,
            hold_key=hold.key,
            move=hold.move,
            held_on_id=hold.target_id,
            before=hold.count,
            after=after,
        )

    def forward_gained(self, character_id: str, modifier: Any) -> SheetEffect:
        return StoredAdvantageGained(character_id=character_id, stored_advantage=modifier)

    def forward_ended(self, character_id: str, modifier: Any) -> SheetEffect:
        return StoredAdvantageEnded(character_id=character_id, stored_advantage=modifier)

    def stat(self, stat: BlightburgStat) -> int:
        return self.count(f"stats.{stat.key}")

    def meter_side(self, trait: str) -> int | None:
        """Where a trait is on the meter, if it is."""
        names = [folded(each.name) for each in self.trait_meter]
        return names.index(folded(trait)) if folded(trait) in names else None

    def traits(self) -> tuple[str, ...]:
        return distinct((*(trait.name for trait in self.trait_meter), *self.deep_traits))


_COUNTERS = {
    "stress": Counter("stress"),
    "grit": Counter("grit"),
    "blight": Counter("Blight", LEAST_BLIGHT, MOST_BLIGHT, noticed=False),
    **{
        f"stats.{stat.key}": Counter(
            stat.label, -limits.COUNTER, is_stat=True, by_hand=range(-MOST_STAT, MOST_STAT + 1)
        )
        for stat in BlightburgStat
    },
    **{
        f"witchMarks.{degree}": Counter(f"count of {degree} witch marks")
        for degree in ("minor", "moderate", "severe")
    },
}


def sheet_of(character: Character) -> BlightburgSheet:
    assert isinstance(character.sheet, BlightburgSheet)
    return character.sheet
