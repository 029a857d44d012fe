"""The fields of a game that is a file. Each describes itself, so reading one takes no rules."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Annotated, Any, Self

from movekeeper.engine.model import BOUNDED, Amount, FastEnum, Key, Model, Name, TextOrId
from movekeeper.engine.sheets import Counter


class _Entry(Model):
    key: Key
    label: Name
    group: Name | None = None
    """A heading that it shares with other fields."""
    computed: bool = False
    """The rules work it out, and an edit cannot change it."""
    gm_only: bool = False
    """Nobody but a GM is shown it."""
    noticed: bool = True
    """Whether the table sees a secret play change it."""


class HomebrewScoreKind(FastEnum):
    """A stat is added to rolls. A counter is spent and gained."""

    STAT = "STAT"
    COUNTER = "COUNTER"


class HomebrewScore(_Entry):
    """A stat or a counter, with its value."""

    kind: HomebrewScoreKind
    value: Amount
    min: Amount
    max: Amount
    bonus: Amount = 0
    """How much of its value comes from modifiers."""

    @property
    def bounds(self) -> Counter:
        is_stat = self.kind is HomebrewScoreKind.STAT
        return Counter(self.label, self.min, self.max, is_stat, self.noticed, gm_only=self.gm_only)


class HomebrewFlag(_Entry):
    """Something that is so or is not, such as a debility."""

    value: bool


class HomebrewText(_Entry):
    """Some words, the label of an option, a dice formula or a character's id."""

    value: TextOrId | None


AnyEntry = HomebrewScore | HomebrewFlag | HomebrewText
_GM_ONLY = attrgetter("gm_only")
_LISTS = {HomebrewScore: "scores", HomebrewFlag: "flags", HomebrewText: "texts"}


def by_list(entries: Sequence[AnyEntry]) -> dict[str, Any]:
    """As the `scores`, `flags` and `texts` that hold them."""
    return {name: tuple(e for e in entries if type(e) is kind) for kind, name in _LISTS.items()}


class Fields(Model):
    scores: Annotated[tuple[HomebrewScore, ...], BOUNDED] = ()
    flags: Annotated[tuple[HomebrewFlag, ...], BOUNDED] = ()
    texts: Annotated[tuple[HomebrewText, ...], BOUNDED] = ()

    def entries(self) -> tuple[AnyEntry, ...]:
        return (*self.scores, *self.flags, *self.texts)

    def entry(self, key: str) -> AnyEntry | None:
        for entries in (self.scores, self.flags, self.texts):
            for each in entries:
                if each.key == key:
                    return each
        return None

    def with_entries(self, *entries: AnyEntry) -> Self:
        """Each in the place of the one that has its key, or else at the end."""
        lists = {name: {each.key: each for each in getattr(self, name)} for name in _LISTS.values()}
        for entry in entries:
            lists[_LISTS[type(entry)]][entry.key] = entry
        return self.but(**{name: tuple(each.values()) for name, each in lists.items()})

    def without_gm_only(self) -> Self:
        if not any(map(_GM_ONLY, self.scores + self.flags + self.texts)):
            return self
        lists = {name: getattr(self, name) for name in _LISTS.values()}
        return self.but(**{n: tuple(e for e in each if not e.gm_only) for n, each in lists.items()})


NO_FIELDS = Fields()
