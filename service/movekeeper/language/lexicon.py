"""What the names in a game's rules stand for."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from movekeeper.engine.words import listed, quoted
from movekeeper.language.expressions.kinds import Field, Home
from movekeeper.language.file.naming import Naming
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import Index, advice, loosely
from movekeeper.language.parts import Card, Deck, Holder, TrackKind

T = TypeVar("T")


class Namesakes(Generic[T]):
    """Cards or moves. Several playbooks may each have one of the same name."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._by_key: dict[str, T] = {}
        self._named: dict[str, dict[str, tuple[T, Card | None]]] = defaultdict(dict)
        self.names: dict[str, None] = {}

    def add(self, thing: T, key: str, names: Iterable[str], playbook: Card | None) -> None:
        self._by_key[key] = thing
        for name in names:
            self.names[name] = None
            self._named[loosely(name)][key] = thing, playbook
            if playbook:
                self._named[loosely(playbook.name + name)][key] = thing, playbook
        self._named.setdefault(loosely(key), {key: (thing, playbook)})

    def all_named(self, name: str) -> list[T]:
        return [thing for thing, _ in self._named.get(loosely(name), {}).values()]

    def get(self, name: str, playbook: Card | None, path: Path) -> T | None:
        """Within a playbook, a name means that playbook's own; and else one of no playbook."""
        found = self._named.get(loosely(name), {})
        for within in (playbook, None) if len(found) > 1 else ():
            if len(fitting := [it for it, whose in found.values() if whose is within]) == 1:
                return fitting[0]
        if len(found) > 1 and name not in self._by_key:
            keys = listed(list(found)[:10], "or")
            raise mistake(path, f"There are several called {quoted(name, 64)}. Use {keys}.")
        return self._by_key[name if len(found) > 1 else next(iter(found))] if found else None

    def look_up(self, name: str, playbook: Card | None, path: Path) -> T:
        if (thing := self.get(name, playbook, path)) is None:
            problem = f"{quoted(name, 64)} is not {self._what}. {advice(name, self.names)}"
            raise mistake(path, problem)
        return thing


class Lexicon:
    """It fills up as a file is read: first with every name, and only then with any step."""

    def __init__(self, naming: Naming) -> None:
        self.naming = naming
        self.shared = Holder(None, "The campaign")
        # The main kind of sheet is under None.
        self.kinds: dict[str | None, Holder] = {}
        self.decks: dict[str, Deck] = {}
        self.cards: dict[str, Card] = {}
        self.track_kinds: dict[str, TrackKind] = {}
        self.card_names: Namesakes[Card] = Namesakes("a card of this game")
        # The key of each move.
        self.move_names: Namesakes[str] = Namesakes("a move of this game")
        # By its loose name: each outcome, each name for several, and each thing that comes on top
        # of one. A result goes by that name if it has any of these keys.
        self.results: dict[str, set[str]] = {}
        self.result_names: list[str] = []
        # The groups of dice in the kinds of roll.
        self.dice_groups: dict[str, str] = {}
        # All that a modifier can be aimed at, as written, by its loose form.
        self.tags: dict[str, str] = {}
        # The modifiers that a request can claim, in the same way.
        self.claims: dict[str, str] = {}
        # In all the expressions so far. Each takes memory once it is compiled.
        self.words_and_signs = 0
        self.by_key: dict[Home, dict[str, Field]] = {home: {} for home in Home}
        self._fields: dict[Home, dict[str, Field]] = {home: {} for home in Home}
        self._aliases: dict[Home, dict[str, Field]] = {home: {} for home in Home}
        self._indexes: dict[Home, Index[Field]] = {}
        self._groups: dict[tuple[Home, str], dict[str, Field]] = defaultdict(dict)

    def add_field(self, field: Field, written: str) -> None:
        """Two kinds may have a field of one name. It is then one field to every expression."""
        first = self.by_key[field.home].setdefault(field.key, field)
        self._fields[field.home].setdefault(written, first)
        if first.type != field.type:
            problem = f"Another field of this name is {first.type}, or has other options."
            raise mistake(field.path, f"{problem} Make the two alike, or rename one.")
        for name in (field.key, field.label):
            self._aliases[field.home].setdefault(name, first)
        self._indexes.pop(field.home, None)
        for group in filter(None, (field.group, "stats" if field.is_stat else None)):
            self._groups[field.home, loosely(group)].setdefault(field.key, first)

    def fields(self, home: Home) -> Index[Field]:
        if home not in self._indexes:
            self._indexes[home] = self.naming.index(self._fields[home], self._aliases[home])
        return self._indexes[home]

    def own_field(self, name: str) -> Field | None:
        """What a name means by itself: a field of a sheet, or else of the campaign."""
        return self.fields(Home.SHEET).get(name) or self.fields(Home.SHARED).get(name)

    def own_group(self, name: str) -> tuple[Field, ...]:
        return self.group(Home.SHEET, name) or self.group(Home.SHARED, name)

    def card_or_deck(self, card: str | None, deck: str) -> Card | Deck | None:
        """What declares the fields of a card that a sheet holds."""
        return self.cards.get(card or "") or self.decks.get(deck)

    def field_names(self, *homes: Home) -> list[str]:
        return [name for home in homes for name in self._fields[home]]

    def is_secret(self, field: Field, kind: Holder | None = None) -> bool:
        """Whether it is for GMs alone on this kind of sheet, or else on every kind that has it."""
        if field.home is not Home.SHEET:
            return field.gm_only
        kinds = [kind] if kind else self.kinds.values()
        alike = [each.fields[field.key] for each in kinds if field.key in each.fields]
        return bool(alike) and all(each.gm_only for each in alike)

    def group(self, home: Home, name: str) -> tuple[Field, ...]:
        return tuple(self._groups.get((home, loosely(name)), {}).values())

    def add_result(self, name: str, held: Iterable[str]) -> None:
        if loosely(name) not in self.results:
            self.result_names.append(name)
        self.results.setdefault(loosely(name), set()).update(held)

    def add_tags(self, *tags: str) -> frozenset[str]:
        self.tags.update({loosely(tag): tag for tag in tags})
        return frozenset(map(loosely, tags))

    def tag(self, name: str, path: Path) -> str:
        if loosely(name) not in self.tags:
            problem = f"No roll has {quoted(name, 64)} as its move, stat, kind or tag."
            raise mistake(path, f"{problem} {advice(name, self.tags.values())}")
        return loosely(name)

    def kind(self, name: str, path: Path) -> Holder:
        return _named(self.kinds, name, "a kind of sheet in this game", path)

    def deck(self, name: str, path: Path) -> Deck:
        return _named(self.decks, name, "a deck of this game", path)

    def track_kind(self, name: str, path: Path) -> TrackKind:
        return _named(self.track_kinds, name, "a kind of track in this game", path)


H = TypeVar("H", Holder, Deck, TrackKind)
K = TypeVar("K", str, str | None)


def _named(things: Mapping[K, H], name: str, what: str, path: Path) -> H:
    keyed = {key: each for key, each in things.items() if key}
    return Index({each.name: each for each in things.values()}, keyed).look_up(name, what, path)
