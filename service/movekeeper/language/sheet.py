"""The sheet of a game that is a file. It describes itself, so it needs no rules to be read."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from movekeeper.engine.carrying import CarryingSheet
from movekeeper.engine.field_edits import FieldsEdit, FlagValues, ScoreValues, TextValues
from movekeeper.engine.fields import Fields, HomebrewFlag, HomebrewScore, HomebrewText
from movekeeper.engine.model import BOUNDED, Key, Name, Text
from movekeeper.engine.patches import OnEntry
from movekeeper.engine.sheets import Counter, Sheet
from movekeeper.language import limits


class HomebrewCard(Fields):
    """A playbook, a move that was learned, a spell, an item, a bond or the like."""

    key: Key
    """Tells it from the sheet's other cards."""
    card: Key | None
    """Which of the catalogue's cards it is. Null for one that a player wrote."""
    deck: Key
    name: Name
    text: Text | None = None
    """What its player wrote on it."""
    ready: bool = True
    """False while the choices that come with it have still to be made."""


class HomebrewCardInput(FieldsEdit):
    """A card to add, or with the `key` of one that the sheet holds, changes to that one."""

    key: Name | None = None
    card: Name | None = None
    """One of the catalogue's, by its key or name."""
    deck: Name | None = None
    """With no `card`, this adds a card of your own."""
    name: Name | None = None
    text: Text | None = None
    ready: bool | None = None
    remove: bool = False


def _named_cards(cards: Any) -> Any:
    if not isinstance(cards, list):
        return cards
    return tuple({"card": each} if isinstance(each, str) else each for each in cards)


_HELD = Field(max_length=limits.CARDS_HELD)
_CardEdits = Annotated[
    tuple[HomebrewCardInput, ...],
    _HELD,
    BeforeValidator(_named_cards, json_schema_input_type=list[HomebrewCardInput | str]),
]


class _Counters(Mapping[str, Counter]):
    """A sheet has dozens, and a change needs the bounds of one."""

    def __init__(self, scores: Mapping[str, HomebrewScore]) -> None:
        self._scores = scores

    def __getitem__(self, key: str) -> Counter:
        return self._scores[key].bounds

    def __iter__(self) -> Iterator[str]:
        return iter(self._scores)

    def __len__(self) -> int:
        return len(self._scores)


class HomebrewSheet(Fields, CarryingSheet):
    """A character in a game that a file describes."""

    KEPT_BY_GM = frozenset({"held", "forward"})
    DESCRIPTIVE = frozenset({"notes"})
    LAPSING = frozenset({"held", "forward"})

    type: Literal["HOMEBREW"] = "HOMEBREW"
    kind: Annotated[Key | None, OnEntry(Name)] = None
    """Null for the game's main kind, which is the PCs'. It cannot change once a sheet is made."""
    playbook: Annotated[Key | None, OnEntry(Name)] = None
    """A new one brings its starting cards, and takes away the old one's."""
    scores: Annotated[tuple[HomebrewScore, ...], BOUNDED, OnEntry(ScoreValues)] = ()
    """Stats and counters. An edit changes only those that it names."""
    flags: Annotated[tuple[HomebrewFlag, ...], BOUNDED, OnEntry(FlagValues)] = ()
    """An edit changes only those that it names."""
    texts: Annotated[tuple[HomebrewText, ...], BOUNDED, OnEntry(TextValues)] = ()
    """An edit changes only those that it names."""
    cards: Annotated[tuple[HomebrewCard, ...], _HELD, OnEntry(_CardEdits)] = ()
    """An edit adds, changes or removes only those that it names."""
    notes: Text | None = None
    """Whatever else the game wants written down."""

    def counters(self) -> Mapping[str, Counter]:
        return _Counters({score.key: score for score in self.scores})

    def count(self, counter: str) -> int:
        for score in self.scores:
            if score.key == counter:
                return score.value
        raise KeyError(counter)

    def with_count(self, counter: str, value: int) -> Self:
        scores = (each.but(value=value) if each.key == counter else each for each in self.scores)
        return self.but(scores=tuple(scores))

    def for_players(self) -> Self:
        return self.without_gm_only()

    def _changes_in(self, name: str, old: Self) -> Iterator[str]:
        if name in ("scores", "flags", "texts"):
            was = {each.key: each.value for each in getattr(old, name)}
            for each in getattr(self, name):
                if not each.computed and each.value != was.get(each.key, each.value):
                    state = " marked" if each.value else " cleared"
                    yield each.label + (state if name == "flags" else "")
        elif name == "cards":
            had = {each.key: each for each in old.cards}
            for card in self.cards:
                if card != (before := had.pop(card.key, None)):
                    yield card.name if before else f"{card.name} added"
            yield from (f"{card.name} removed" for card in had.values())
        elif name != "playbook":
            yield from super()._changes_in("hold" if name == "held" else name, old)

    def card(self, key: str) -> HomebrewCard | None:
        return next((each for each in self.cards if each.key == key), None)

    def with_card(self, card: HomebrewCard) -> Self:
        return self.but(cards=tuple(({c.key: c for c in self.cards} | {card.key: card}).values()))

    def without_card(self, key: str) -> Self:
        cards = tuple(each for each in self.cards if each.key != key)
        return self.but(cards=cards, playbook=None if self.playbook == key else self.playbook)


def own(sheet: Sheet) -> HomebrewSheet:
    assert isinstance(sheet, HomebrewSheet)
    return sheet
