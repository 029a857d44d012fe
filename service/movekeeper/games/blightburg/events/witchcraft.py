"""Contracts, spells, demons and the Blight."""

from typing import Literal

from movekeeper.engine.events.base import Namer
from movekeeper.engine.model import Name
from movekeeper.engine.sheets import minus, plus
from movekeeper.engine.words import quoted
from movekeeper.games.blightburg.events.base import BlightburgEffect, Noticeable
from movekeeper.games.blightburg.sheet import BlightburgPact, BlightburgSheet, BlightburgWitch
from movekeeper.games.blightburg.terms import BlightburgDemon, BlightburgSpell


class WitchMade(BlightburgEffect):
    """A character became a witch."""

    type: Literal["WITCH_MADE"] = "WITCH_MADE"
    witch: BlightburgWitch

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(witch=self.witch)

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} is a witch, bound to a demon of {self.witch.demon.key}."


class SpellLearned(BlightburgEffect):
    """A witch gained a spell."""

    type: Literal["SPELL_LEARNED"] = "SPELL_LEARNED"
    spell: BlightburgSpell

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(spells=plus(sheet.spells, self.spell))

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} learns {self.spell.label}."


class LifepathGained(Noticeable):
    """A character gained a lifepath."""

    type: Literal["LIFEPATH_GAINED"] = "LIFEPATH_GAINED"
    lifepath: Name

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(lifepaths=plus(sheet.lifepaths, self.lifepath))

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} gains the lifepath {self.lifepath}."


class OwesResistBlightChanged(BlightburgEffect):
    """A character came to owe a Resist Blight roll, or made it."""

    type: Literal["OWES_RESIST_BLIGHT_CHANGED"] = "OWES_RESIST_BLIGHT_CHANGED"
    owes_resist_blight: bool

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(owes_resist_blight=self.owes_resist_blight)

    def tell(self, name: Namer) -> str | None:
        owes = self.owes_resist_blight
        return f"{name(self.character_id)} will have to Resist Blight." if owes else None


class SummoningCircleChanged(BlightburgEffect):
    """A witch's circle came to hold a demon, or was emptied."""

    type: Literal["SUMMONING_CIRCLE_CHANGED"] = "SUMMONING_CIRCLE_CHANGED"
    demon_in_circle: BlightburgDemon | None

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(demon_in_circle=self.demon_in_circle)

    def tell(self, name: Namer) -> str:
        now = f"holds a demon of {self.demon_in_circle.key}" if self.demon_in_circle else "is empty"
        return f"{name(self.character_id)}'s circle {now}."


class PactSealed(BlightburgEffect):
    """A witch made a pact with a demon."""

    type: Literal["PACT_SEALED"] = "PACT_SEALED"
    pact: BlightburgPact

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(pacts=plus(sheet.pacts, self.pact))

    def tell(self, name: Namer) -> str:
        demon = self.pact.demon_name or "a demon"
        return f"{name(self.character_id)} has a pact with {demon}: {quoted(self.pact.terms)}"


class PactEnded(BlightburgEffect):
    """A pact came to an end."""

    type: Literal["PACT_ENDED"] = "PACT_ENDED"
    pact: BlightburgPact

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(pacts=minus(sheet.pacts, self.pact))

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)}'s pact with {self.pact.demon_name or 'a demon'} is over."
