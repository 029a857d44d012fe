"""Fights, forgeries and opposed rolls."""

from typing import Literal

from movekeeper.engine.events.base import Event, Namer
from movekeeper.engine.model import Count, Id
from movekeeper.engine.sheets import minus, plus
from movekeeper.games.blightburg.events.base import BlightburgEffect, Noticeable
from movekeeper.games.blightburg.sheet import (
    BlightburgForgery,
    BlightburgOpposition,
    BlightburgSheet,
)
from movekeeper.games.blightburg.terms import BlightburgCondition, BlightburgTroops


class ConditionChanged(Noticeable):
    """A character was subdued or incapacitated, or recovered."""

    type: Literal["CONDITION_CHANGED"] = "CONDITION_CHANGED"
    condition: BlightburgCondition

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(condition=self.condition)

    def tell(self, name: Namer) -> str:
        able = self.condition is BlightburgCondition.ABLE
        return (
            f"{name(self.character_id)} is {'back on their feet' if able else self.condition.key}."
        )


class TroopsChanged(Noticeable):
    """The state of a character's troops changed."""

    type: Literal["TROOPS_CHANGED"] = "TROOPS_CHANGED"
    troops: BlightburgTroops

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(troops=self.troops)

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)}'s troops are {self.troops.key}."


class ForgeryMade(BlightburgEffect):
    """A character forged a document."""

    type: Literal["FORGERY_MADE"] = "FORGERY_MADE"
    forgery: BlightburgForgery

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(forgeries=plus(sheet.forgeries, self.forgery))

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} has a forgery ready: “{self.forgery.document}”."


class ForgeryUsed(BlightburgEffect):
    """A forgery left its maker's sheet."""

    type: Literal["FORGERY_USED"] = "FORGERY_USED"
    forgery: BlightburgForgery

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(forgeries=minus(sheet.forgeries, self.forgery))


class OppositionDeclared(BlightburgEffect):
    """A PC declared that they oppose this character's next roll."""

    type: Literal["OPPOSITION_DECLARED"] = "OPPOSITION_DECLARED"
    opposition: BlightburgOpposition
    replaces_id: Id | None = None
    """Whose declaration this takes the place of, since they can no longer make it good."""

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        """An earlier declaration stands, even one that was secret from whoever makes this."""
        earlier = sheet.opposed_by and sheet.opposed_by.character_id
        free = earlier in (None, self.opposition.character_id, self.replaces_id)
        return sheet.but(opposed_by=self.opposition) if free else sheet

    def tell(self, name: Namer) -> str:
        opposer, stat = name(self.opposition.character_id), self.opposition.stat.label
        return f"{opposer} will oppose {name(self.character_id)}'s next roll with {stat}."


class OppositionEnded(BlightburgEffect):
    """A declared opposition met its roll, was withdrawn, or lapsed."""

    type: Literal["OPPOSITION_ENDED"] = "OPPOSITION_ENDED"
    withdrawn_by_id: Id | None = None
    """The opposer, if they withdrew it."""

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        declared = sheet.opposed_by
        anothers = declared and self.withdrawn_by_id not in (None, declared.character_id)
        return sheet if anothers else sheet.but(opposed_by=None)


class BidsRevealed(Event):
    """Both grit bids on an opposed roll were shown. Each is cut to what its bidder has left."""

    BEFORE_RESULT = True
    type: Literal["BIDS_REVEALED"] = "BIDS_REVEALED"
    character_id: Id
    opposer_id: Id
    roller_bid: Count
    opposer_bid: Count

    def tell(self, name: Namer) -> str:
        return (
            f"{name(self.character_id)} bids {self.roller_bid} grit, "
            f"and {name(self.opposer_id)} bids {self.opposer_bid}."
        )
