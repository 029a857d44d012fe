"""Fights, holds, advantages, forgeries and opposed rolls."""

from typing import Literal, Self

from movekeeper.engine.events.base import Event, Namer
from movekeeper.engine.model import Count, Id, Key, Shift
from movekeeper.games.blightburg.events.base import BlightburgEffect, Noticeable, minus, plus
from movekeeper.games.blightburg.sheet import (
    BlightburgForgery,
    BlightburgHold,
    BlightburgOpposition,
    BlightburgSheet,
    BlightburgStoredAdvantage,
)
from movekeeper.games.blightburg.terms import (
    BlightburgAdvantageFit,
    BlightburgCondition,
    BlightburgTroops,
)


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


class HoldChanged(BlightburgEffect):
    """Hold was gained, spent or lost. At 0 it leaves the sheet."""

    type: Literal["HOLD_CHANGED"] = "HOLD_CHANGED"
    hold_key: Key
    move: Key
    held_on_id: Id | None
    """The hold's target."""
    before: Shift
    after: Shift

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        holds = tuple(hold for hold in sheet.holds if hold.key != self.hold_key)
        if self.after:
            hold = BlightburgHold(
                key=self.hold_key, move=self.move, target_id=self.held_on_id, count=self.after
            )
            holds = plus(holds, hold)
        return sheet.but(holds=holds)

    def as_seen(self, before: BlightburgSheet, after: BlightburgSheet) -> Self:
        counts = (hold.count for hold in before.holds if hold.key == self.hold_key)
        return self.but(before=next(counts, 0))

    def tell(self, name: Namer) -> str | None:
        """It speaks of this hold alone, since the character may have others."""
        who = name(self.character_id)
        on = f" on {name(self.held_on_id)}" if self.held_on_id else ""
        if self.cause in ("scene-end", "session-end", "edit"):
            return None
        if self.after >= self.before:
            in_all = f", which makes {self.after}" if self.before else ""
            return f"{who} gains {self.after - self.before} hold{on}{in_all}."
        if self.after:
            return f"{who} has {self.after} left of that hold{on}."
        return f"{who} has used up that hold{on}."


class StoredAdvantageGained(BlightburgEffect):
    """A character gained an advantage for a later roll."""

    type: Literal["STORED_ADVANTAGE_GAINED"] = "STORED_ADVANTAGE_GAINED"
    stored_advantage: BlightburgStoredAdvantage

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(stored_advantages=plus(sheet.stored_advantages, self.stored_advantage))

    def tell(self, name: Namer) -> str:
        who, stored = name(self.character_id), self.stored_advantage
        if stored.fits is BlightburgAdvantageFit.EXPLOIT:
            return f"{who} has an advantage to exploit, from the {stored.source}."
        roll = stored.only_move.replace("-", " ").title() if stored.only_move else "roll"
        if stored.fits is BlightburgAdvantageFit.TARGET and stored.target_id:
            roll += f" against {name(stored.target_id)}"
        return f"{who} has an advantage on their next {roll}."


class StoredAdvantageEnded(BlightburgEffect):
    """A stored advantage was spent on a roll, or lapsed."""

    type: Literal["STORED_ADVANTAGE_ENDED"] = "STORED_ADVANTAGE_ENDED"
    stored_advantage: BlightburgStoredAdvantage

    def on(self, sheet: BlightburgSheet) -> BlightburgSheet:
        return sheet.but(stored_advantages=minus(sheet.stored_advantages, self.stored_advantage))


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
