"""The kinds of sheet, card and track that a file declares, as its rules know them."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from movekeeper.language.expressions.kinds import Field
from movekeeper.language.file.format import CardRules, DeckRules
from movekeeper.language.mistakes import Path

if TYPE_CHECKING:
    from movekeeper.language.steps.nodes import Node


@dataclass(eq=False)
class Holder:
    """A kind of thing that has fields."""

    # None for the main kind of sheet, and for the campaign.
    key: str | None
    name: str
    fields: dict[str, Field] = field(default_factory=dict)
    # The same, with each after all that it is worked out from.
    in_order: list[Field] = field(default_factory=list)
    # Whether any value or bound is worked out, and whether any is so from the campaign's fields.
    has_formulas: bool = False
    follows_shared: bool = False
    # The keys of its fields from which nothing is worked out.
    in_no_formula: frozenset[str] = frozenset()
    # How to fill in a new one.
    making: str | None = None


@dataclass(eq=False)
class TrackKind(Holder):
    size: int | None = None
    ticks: int = 1
    text: str | None = None


@dataclass(eq=False)
class Deck:
    key: str
    name: str
    rules: DeckRules
    path: Path
    fields: dict[str, Field] = field(default_factory=dict)
    # Its facts, and where its fields start.
    values: dict[str, Any] = field(default_factory=dict)
    cards: list["Card"] = field(default_factory=list)
    of_playbooks: bool = False


@dataclass(eq=False)
class Card:
    key: str
    name: str
    # What the file lists it under.
    written: str
    deck: Deck
    rules: CardRules
    path: Path
    playbook: "Card | None" = None
    fields: dict[str, Field] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    requires: list["Card"] = field(default_factory=list)
    replaces: list["Card"] = field(default_factory=list)
    gives: list["Card"] = field(default_factory=list)
    taken: "Node | None" = None


# What brings a move, a modifier or a reaction. None stands for the game itself.
Source = Card | Deck | None
