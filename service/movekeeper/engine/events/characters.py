"""Characters coming, going and changing, in any game."""

from itertools import islice
from typing import Literal, Self

from movekeeper.engine.covers import differing
from movekeeper.engine.events.base import CharacterEffect, Event, Namer, SheetEffect
from movekeeper.engine.model import Amount, Id, Name, Text
from movekeeper.engine.namesakes import is_label_for
from movekeeper.engine.revisions import Revisions, revised, revisions_between
from movekeeper.engine.sheets import AnySheet, Sheet
from movekeeper.engine.state import Character, State, without
from movekeeper.engine.words import because, listed

_MOST_TOLD = 8
_UNSHOWN = ("type", "revisions", "told")


class CharacterCreated(Event):
    """A character entered the campaign."""

    INTRODUCES = True
    type: Literal["CHARACTER_CREATED"] = "CHARACTER_CREATED"
    character_id: Id
    name: Name
    player_id: Id | None
    """The member who plays this character. Null for an NPC."""
    hidden: bool
    external_id: Name | None
    sheet: AnySheet

    def apply(self, state: State) -> State:
        return state.with_character(
            Character(
                id=self.character_id,
                name=self.name,
                member_id=self.player_id,
                hidden=self.hidden,
                external_id=self.external_id,
                sheet=self.sheet,
            )
        )

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} enters the story{', hidden' if self.hidden else ''}."


class CharacterEdited(CharacterEffect):
    """A character's name, player or external id changed. These are the new ones."""

    type: Literal["CHARACTER_EDITED"] = "CHARACTER_EDITED"
    name: Name
    player_id: Id | None
    external_id: Name | None
    reason: Text | None

    def apply(self, state: State) -> State:
        return state.with_character(
            state.characters[self.character_id],
            name=self.name,
            member_id=self.player_id,
            external_id=self.external_id,
        )

    def tell(self, name: Namer) -> str:
        was = name(self.character_id)
        renamed = "" if is_label_for(was, self.name) else f"now {self.name}, "
        player = name(self.player_id) if self.player_id else "the GM"
        return because(f"{was} is {renamed}played by {player}", self.reason)


class SheetEdited(SheetEffect):
    """A sheet was edited by hand. Each counter that moved has a COUNTER_CHANGED of its own."""

    type: Literal["SHEET_EDITED"] = "SHEET_EDITED"
    edited: tuple[str, ...]
    """The sheet's fields that changed."""
    sheet: AnySheet
    """The whole sheet afterwards."""
    reason: Text | None

    def change(self, sheet: Sheet) -> Sheet:
        return self.sheet


class SheetRevised(SheetEffect):
    """How an edit of a sheet is stored and exported. Clients are shown a SHEET_EDITED."""

    STORED_ONLY = True
    type: Literal["SHEET_REVISED"] = "SHEET_REVISED"
    edited: tuple[str, ...]
    revisions: Revisions
    reason: Text | None
    told: tuple[str, ...] = ()
    """What changed, in words, less what is for GMs alone."""

    @classmethod
    def between(cls, character_id: str, old: Sheet, new: Sheet, reason: str | None) -> Self:
        return cls(character_id=character_id, edited=(), revisions=(), reason=reason).as_seen(
            old, new
        )

    def change(self, sheet: Sheet) -> Sheet:
        return revised(sheet, self.revisions)

    def as_seen(self, before: Sheet, after: Sheet) -> Self:
        fields = type(before).model_fields
        edited = tuple(fields[name].alias or name for name in differing(before, after))
        told = tuple(islice(after.for_players().changes_from(before.for_players()), _MOST_TOLD + 1))
        return self.but(edited=edited, revisions=revisions_between(before, after), told=told)

    def noticed(self, seen: Sheet) -> Self:
        """A play edits a sheet only to fit it to changed rules, which is no secret."""
        return self

    def with_sheet(self, sheet: Sheet) -> SheetEdited:
        shared = {name: value for name, value in self if name not in _UNSHOWN}
        return SheetEdited(**shared, sheet=sheet)

    def tell(self, name: Namer) -> str:
        told = (*self.told[:_MOST_TOLD], "more") if len(self.told) > _MOST_TOLD else self.told
        what = f" ({listed(told)})" if told else ""
        return because(f"{name(self.character_id)}'s sheet is edited{what}", self.reason)


class CounterChanged(SheetEffect):
    """A number on a sheet moved."""

    type: Literal["COUNTER_CHANGED"] = "COUNTER_CHANGED"
    counter: str
    """Its path in the sheet, such as `stress` or `stats.might`."""
    counter_label: str
    before: Amount
    after: Amount
    reason: Text | None = None

    def change(self, sheet: Sheet) -> Sheet:
        return sheet.with_count(self.counter, self.after)

    def noticed(self, seen: Sheet) -> Self | None:
        counter = seen.counters().get(self.counter)
        return self if counter and counter.noticed else None

    def as_seen(self, before: Sheet, after: Sheet) -> Self:
        if (counter := before.counters().get(self.counter)) is None:
            return self
        counts = {"before": before.count(self.counter), "after": after.count(self.counter)}
        return self.but(counter_label=counter.label, **counts)

    def tell(self, name: Namer) -> str:
        goes = "rises" if self.after > self.before else "falls"
        sentence = f"{name(self.character_id)}'s {self.counter_label} {goes} to {self.after}"
        return because(sentence, self.reason)


class GmNotesWritten(Event):
    """The GM's notes on a character changed."""

    type: Literal["GM_NOTES_WRITTEN"] = "GM_NOTES_WRITTEN"
    character_id: Id
    gm_notes: Text | None

    def apply(self, state: State) -> State:
        character = state.characters[self.character_id]
        noted = character.but(gm_notes=self.gm_notes, gm_version=state.version)
        return state.but(characters=state.characters | {noted.id: noted})

    def tell(self, name: Namer) -> str:
        return f"The GM changes their notes on {name(self.character_id)}."


class CharacterHidden(Event):
    """The GM took an NPC out of the players' sight."""

    type: Literal["CHARACTER_HIDDEN"] = "CHARACTER_HIDDEN"
    character_id: Id

    def apply(self, state: State) -> State:
        return state.with_character(state.characters[self.character_id], hidden=True)

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} drops out of sight."


class CharacterRevealed(Event):
    """The GM showed a hidden NPC to the table. What it did while hidden stays secret."""

    INTRODUCES = True
    type: Literal["CHARACTER_REVEALED"] = "CHARACTER_REVEALED"
    character_id: Id
    name: Name

    def apply(self, state: State) -> State:
        return state.with_character(state.characters[self.character_id], hidden=False)

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} steps into view."


class CharacterRemoved(CharacterEffect):
    """A character left the campaign."""

    type: Literal["CHARACTER_REMOVED"] = "CHARACTER_REMOVED"
    reason: Text | None

    def apply(self, state: State) -> State:
        return state.but(
            characters=without(state.characters, self.character_id),
            covers=without(state.covers, self.character_id),
        )

    def tell(self, name: Namer) -> str:
        return because(f"{name(self.character_id)} leaves the story", self.reason)
