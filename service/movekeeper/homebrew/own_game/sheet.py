"""The sheet of a game that is all data. It describes its own scores, so it needs no rules."""

from collections.abc import Container, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from movekeeper.engine import limits
from movekeeper.engine.carrying import CarryingSheet
from movekeeper.engine.model import Key, Model, Name, Shift, Text
from movekeeper.engine.patches import OnEntry
from movekeeper.engine.sheets import Counter
from movekeeper.homebrew import limits as file_limits
from movekeeper.homebrew.format import GameRules
from movekeeper.homebrew.names import Index, mistake
from movekeeper.homebrew.naming import Naming, checked_keys


class HomebrewScoreKind(StrEnum):
    """A stat is added to rolls. A counter is spent and gained."""

    STAT = "STAT"
    COUNTER = "COUNTER"


class HomebrewScore(Model):
    """A stat or a counter, with its value."""

    key: Key
    label: Name
    kind: HomebrewScoreKind
    value: Shift
    min: Shift
    max: Shift

    @property
    def bounds(self) -> Counter:
        return Counter(self.label, self.min, self.max, self.kind is HomebrewScoreKind.STAT)

    def taking_over(self, old: "HomebrewScore") -> "HomebrewScore":
        """With the old one's value. If that is out of bounds, with the old bound as well."""
        return self.but(
            value=old.value,
            min=self.min if old.value >= self.min else old.min,
            max=self.max if old.value <= self.max else old.max,
        )


class HomebrewScoreInput(Model):
    """A new value for one score. The rest is ignored, so you can send back what you read."""

    key: Name
    value: Shift | None
    """Null puts it back to where it starts."""
    label: str | None = None
    kind: HomebrewScoreKind | None = None
    min: Shift | None = None
    max: Shift | None = None


def _as_entries(scores: Any) -> Any:
    if isinstance(scores, dict):
        return tuple({"key": key, "value": value} for key, value in scores.items())
    return tuple(scores) if isinstance(scores, list) else scores


_BOUNDED = Field(max_length=limits.LIST_LENGTH)
_Entries = Annotated[
    tuple[HomebrewScoreInput, ...],
    _BOUNDED,
    BeforeValidator(
        _as_entries, json_schema_input_type=dict[str, Shift | None] | list[HomebrewScoreInput]
    ),
]


class HomebrewSheet(CarryingSheet):
    """A character in a game that a homebrew file describes."""

    KEPT_BY_GM = frozenset({"held", "forward"})
    DESCRIPTIVE = frozenset({"notes"})
    LAPSING = frozenset({"held", "forward"})

    type: Literal["HOMEBREW"] = "HOMEBREW"
    scores: Annotated[tuple[HomebrewScore, ...], _BOUNDED, OnEntry(_Entries)] = ()
    """Stats and counters. An edit changes only those that it names."""
    notes: Text | None = None
    """Whatever else the game wants written down."""

    def counters(self) -> Mapping[str, Counter]:
        return {score.key: score.bounds for score in self.scores}

    def count(self, counter: str) -> int:
        return {score.key: score.value for score in self.scores}[counter]

    def with_count(self, counter: str, value: int) -> Self:
        scores = (each.but(value=value) if each.key == counter else each for each in self.scores)
        return self.but(scores=tuple(scores))

    def fitted_to(self, blank: "HomebrewSheet") -> Self:
        """With the scores of a new sheet. No value changes, and other scores stay."""
        had = {score.key: score for score in self.scores}
        scores = [each.taking_over(had.pop(each.key, each)) for each in blank.scores]
        return self.but(scores=(*scores, *had.values())[: limits.LIST_LENGTH])

    def cut_to(self, blank: "HomebrewSheet", dropped: Container[tuple[str, int]]) -> Self:
        """Fitted, and held to a new sheet's bounds. Scores with a key and value in `dropped` go."""
        bounds = blank.counters()
        scores = (
            each.but(value=bounds[each.key].clamp(each.value)) if each.key in bounds else each
            for each in self.scores
            if (each.key, each.value) not in dropped
        )
        return self.but(scores=tuple(scores)).fitted_to(blank)

    def with_entries(
        self, entries: Sequence[HomebrewScoreInput], blank: "HomebrewSheet", keys: Mapping[str, str]
    ) -> Self:
        """`keys` gives a score's key by the name that the file lists it under."""
        known = {score.key: score for score in self.scores}
        named = Index(
            {name: known[key] for name, key in keys.items()},
            known,
            {score.label: score for score in reversed(self.scores)},
        )
        scores = dict(known)
        for entry in entries:
            path = ("sheet", "scores", entry.key)
            score = known.get(entry.key) or named.look_up(entry.key, "a score on this sheet", path)
            if entry.value is None:
                scores.pop(score.key, None)
            elif score.min <= entry.value <= score.max:
                scores[score.key] = score.but(value=entry.value)
            else:
                raise mistake(path, f"Give a number from {score.min} to {score.max}.")
        return self.but(scores=tuple(scores.values())).fitted_to(blank)


def scores_of(game: GameRules, naming: Naming) -> Iterator[HomebrewScore]:
    names = (*game.stats, *game.counters)
    keys = dict(checked_keys(((name, naming.score_key(name)) for name in names), ("game",)))
    for section, kind, usual, most in (
        ("stats", HomebrewScoreKind.STAT, Counter("", -3, 3), file_limits.STATS),
        ("counters", HomebrewScoreKind.COUNTER, Counter(""), file_limits.COUNTERS),
    ):
        if len(getattr(game, section)) > most:
            raise mistake(("game", section), f"There can be at most {most} of these. Remove some.")
        for written, rules in getattr(game, section).items():
            key, path = keys[written], ("game", section, written)
            low = usual.least if rules.min is None else rules.min
            high = usual.most if rules.max is None else rules.max
            start = max(low, min(high, 0)) if rules.start is None else rules.start
            if not low <= start <= high:
                problem = f"It would start at {start}, with a min of {low} and a max of {high}."
                raise mistake(path, f"{problem} Put `start` between `min` and `max`.")
            label = rules.name or naming.label(written)
            yield HomebrewScore(key=key, label=label, kind=kind, value=start, min=low, max=high)
