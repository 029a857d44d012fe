"""Traits, beliefs, compels and the Devil's Seat."""

from typing import Literal

from movekeeper.engine.events.base import Namer
from movekeeper.engine.model import Id, Name
from movekeeper.engine.sheets import minus, plus
from movekeeper.engine.words import listed
from movekeeper.games.blightburg.events.base import BlightburgEffect
from movekeeper.games.blightburg.sheet import BlightburgBeliefs, BlightburgSheet, TraitMeter


class TraitMeterSet(BlightburgEffect):
    """The trait meter was emptied, or given a new pair."""

    type: Literal["TRAIT_METER_SET"] = "TRAIT_METER_SET"
    trait_meter: TraitMeter

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(trait_meter=self.trait_meter)

    def tell(self, name: Namer) -> str | None:
        if not self.trait_meter:
            return None
        pair = listed(trait.name for trait in self.trait_meter)
        return f"{name(self.character_id)}'s trait meter now weighs {pair}."


class DeepTraitGained(BlightburgEffect):
    """A character gained a deep trait."""

    type: Literal["DEEP_TRAIT_GAINED"] = "DEEP_TRAIT_GAINED"
    trait: Name

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(deep_traits=plus(sheet.deep_traits, self.trait))

    def tell(self, name: Namer) -> str:
        return f"{self.trait} is now a deep trait of {name(self.character_id)}."


class DeepTraitRemoved(BlightburgEffect):
    """A character gave up a deep trait."""

    type: Literal["DEEP_TRAIT_REMOVED"] = "DEEP_TRAIT_REMOVED"
    trait: Name

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(deep_traits=minus(sheet.deep_traits, self.trait))

    def tell(self, name: Namer) -> str:
        return f"{self.trait} is no longer a deep trait of {name(self.character_id)}."


class BeliefsRevised(BlightburgEffect):
    """A character's beliefs changed. These are the new ones."""

    type: Literal["BELIEFS_REVISED"] = "BELIEFS_REVISED"
    beliefs: BlightburgBeliefs

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(beliefs=self.beliefs)

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)}'s beliefs change."


class HasCompelledChanged(BlightburgEffect):
    """A character's first compel of a game session came to count, or the game session ended."""

    type: Literal["HAS_COMPELLED_CHANGED"] = "HAS_COMPELLED_CHANGED"
    has_compelled: bool

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(has_compelled=self.has_compelled)


class DevilsSeatChanged(BlightburgEffect):
    """The Devil's Seat for this character was taken or left."""

    type: Literal["DEVILS_SEAT_CHANGED"] = "DEVILS_SEAT_CHANGED"
    holder_id: Id | None
    chosen_by_id: Id | None = None
    """Who chose to take or leave the seat. That unseats nobody else."""

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        # Somebody may hold it in secret from whoever chose.
        holder = sheet.devils_seat_holder_id
        anothers = self.chosen_by_id and holder not in (None, self.chosen_by_id)
        return sheet if anothers else sheet.but(devils_seat_holder_id=self.holder_id)

    def tell(self, name: Namer) -> str | None:
        seat = f"Devil's Seat for {name(self.character_id)}"
        if self.holder_id:
            return f"{name(self.holder_id)} now holds the {seat}."
        return None if self.cause == "scene-end" else f"The {seat} is free."
