"""What play changes on the sheet of a game that is a file, besides its counters."""

from typing import Literal, Self

from movekeeper.engine.events.base import Event, Namer, SheetEffect
from movekeeper.engine.fields import HomebrewFlag, HomebrewScore, HomebrewText
from movekeeper.engine.model import Text
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.words import because, quoted
from movekeeper.language.sheet import HomebrewCard, own


class FlagChanged(SheetEffect):
    """A flag on a sheet was marked or cleared."""

    type: Literal["FLAG_CHANGED"] = "FLAG_CHANGED"
    flag: HomebrewFlag
    reason: Text | None = None

    def change(self, sheet: Sheet) -> Sheet:
        return own(sheet).with_entries(self.flag)

    def noticed(self, seen: Sheet) -> Self | None:
        return self if self.flag.noticed else None

    def tell(self, name: Namer) -> str:
        does = "marks" if self.flag.value else "clears"
        return because(f"{name(self.character_id)} {does} {self.flag.label}", self.reason)


class TextChanged(SheetEffect):
    """A text on a sheet was written or emptied."""

    type: Literal["TEXT_CHANGED"] = "TEXT_CHANGED"
    written: HomebrewText
    names_character: bool = False
    """Its value is a character's id."""

    def change(self, sheet: Sheet) -> Sheet:
        return own(sheet).with_entries(self.written)

    def noticed(self, seen: Sheet) -> Self | None:
        return self if self.written.noticed else None

    def tell(self, name: Namer) -> str:
        value = self.written.value
        now = "empty" if not value else name(value) if self.names_character else quoted(value)
        return f"{name(self.character_id)}'s {self.written.label} is now {now}."


class FieldsWorkedOut(SheetEffect):
    """Values or bounds that follow from the rest of a sheet changed. These are they now."""

    type: Literal["FIELDS_WORKED_OUT"] = "FIELDS_WORKED_OUT"
    scores: tuple[HomebrewScore, ...] = ()
    flags: tuple[HomebrewFlag, ...] = ()
    texts: tuple[HomebrewText, ...] = ()

    def change(self, sheet: Sheet) -> Sheet:
        return own(sheet).with_entries(*self.scores, *self.flags, *self.texts)

    def noticed(self, seen: Sheet) -> Self | None:
        shown = {
            name: tuple(each for each in getattr(self, name) if each.noticed)
            for name in ("scores", "flags", "texts")
        }
        return self.but(**shown) if any(shown.values()) else None


class CardGained(SheetEffect):
    """A sheet got a card."""

    type: Literal["CARD_GAINED"] = "CARD_GAINED"
    card: HomebrewCard
    is_playbook: bool = False

    def change(self, sheet: Sheet) -> Sheet:
        holding = own(sheet).with_card(self.card)
        return holding.but(playbook=self.card.key) if self.is_playbook else holding

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} gains {self.card.name}."


class CardChanged(SheetEffect):
    """A field of a card changed. This is the card now."""

    type: Literal["CARD_CHANGED"] = "CARD_CHANGED"
    card: HomebrewCard

    def change(self, sheet: Sheet) -> Sheet:
        assert own(sheet).card(self.card.key), "a view without the card has nothing to change"
        return own(sheet).with_card(self.card)


class CardLost(SheetEffect):
    """A card left a sheet."""

    type: Literal["CARD_LOST"] = "CARD_LOST"
    card: HomebrewCard

    def change(self, sheet: Sheet) -> Sheet:
        return own(sheet).without_card(self.card.key)

    def tell(self, name: Namer) -> str:
        return f"{name(self.character_id)} no longer has {self.card.name}."


class RulesCutShort(Event):
    """Some of the reactions to a command were left out, since the game's rules did too much."""

    type: Literal["RULES_CUT_SHORT"] = "RULES_CUT_SHORT"
    reason: Text | None

    def tell(self, name: Namer) -> str:
        return f"Some reactions are left out. {self.reason}"
