"""What a game that is a file has besides its moves, for a client to draw sheets and lists from."""

from enum import StrEnum

from movekeeper.engine.model import Model


class FieldType(StrEnum):
    """A number is among a sheet's `scores`, a flag among its `flags`, and the rest in `texts`."""

    NUMBER = "NUMBER"
    FLAG = "FLAG"
    TEXT = "TEXT"
    CHOICE = "CHOICE"
    DICE = "DICE"
    CHARACTER = "CHARACTER"


class GameField(Model):
    """A field of a sheet, a card, a track or the campaign."""

    key: str
    label: str
    field_type: FieldType
    text: str | None
    group: str | None
    options: tuple[str, ...]
    """For a choice, the labels that it can have."""
    computed: bool
    gm_only: bool
    locked: bool
    """Only the rules and a GM change it."""
    quiet: bool
    """It is the rules' own bookkeeping, which a sheet can fold away."""
    tracked: bool
    """It changes often in play, so its card should have a control for it."""
    adds: str | None
    """For a stat, the key of the score that its rolls add, if that is another."""


class SheetKind(Model):
    """A kind of sheet. The first is the PCs'."""

    key: str | None
    name: str
    making: str | None
    """How to fill in a new one."""
    fields: tuple[GameField, ...]


class CardValue(Model):
    """A fact about a card, or what one of its fields starts at."""

    key: str
    label: str
    value: str
    usual: bool
    """The card does not say, and this is its deck's."""


class GameCard(Model):
    """Something that a sheet can hold."""

    key: str
    name: str
    text: str | None
    playbook: str | None
    """The key of the playbook that it belongs to."""
    tags: tuple[str, ...]
    values: tuple[CardValue, ...]
    fields: tuple[GameField, ...]
    """Those that it has besides its deck's."""
    requires: tuple[str, ...]
    replaces: tuple[str, ...]
    gives: tuple[str, ...]
    leaves: str | None
    """What of its entry in the book is left to the table, besides the story."""


class GameDeck(Model):
    """A kind of card. The playbooks are the deck `playbook`."""

    key: str
    name: str
    text: str | None
    fields: tuple[GameField, ...]
    blank: bool
    """Players can write cards of their own."""
    copies: bool
    locked: bool
    cards: tuple[GameCard, ...]


class GameTrackKind(Model):
    """A kind of track."""

    key: str
    name: str
    text: str | None
    size: int | None
    ticks: int
    """How much of its size is drawn in one box."""
    fields: tuple[GameField, ...]


class GameTable(Model):
    """A table. The move `roll-on-a-table` rolls on it."""

    name: str
    text: str | None
    group: str | None
    dice: str


class Contents(Model):
    kinds: tuple[SheetKind, ...] = ()
    """The kinds of sheet, for a game that is a file."""
    shared_fields: tuple[GameField, ...] = ()
    decks: tuple[GameDeck, ...] = ()
    track_kinds: tuple[GameTrackKind, ...] = ()
    tables: tuple[GameTable, ...] = ()
