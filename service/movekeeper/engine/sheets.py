"""What the engine needs to know about any game's character sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic.alias_generators import to_snake

from movekeeper.engine import limits
from movekeeper.engine.model import OneOf, Tagged

T = TypeVar("T")


@dataclass(frozen=True)
class Counter:
    """A number on a sheet that play moves up and down, and stops at its bounds."""

    label: str
    least: int = 0
    most: int = limits.COUNTER
    # A stat is added to rolls. Any other counter is spent and gained.
    is_stat: bool = False
    # Whether anybody at the table would notice it change, even in a secret play.
    noticed: bool = True
    # Where a player may put it by hand, if that is less far than play can take it.
    by_hand: range | None = None
    gm_only: bool = False

    def clamp(self, value: int) -> int:
        return max(self.least, min(self.most, value))


@lru_cache(maxsize=1024)
def _path(counter: str) -> tuple[str | int, ...]:
    return tuple(int(part) if part.isdigit() else to_snake(part) for part in counter.split("."))


def _with(holder: Any, path: Sequence[str | int], value: int) -> Any:
    if not path:
        return value
    at = path[0]
    if isinstance(at, int):
        return (*holder[:at], _with(holder[at], path[1:], value), *holder[at + 1 :])
    return holder.but(**{at: _with(getattr(holder, at), path[1:], value)})


class Sheet(Tagged):
    """A character's sheet. Its fields depend on the game."""

    # Fields that record what the rules granted or imposed. A player cannot edit these.
    KEPT_BY_GM: ClassVar[frozenset[str]] = frozenset()
    # Fields that no rule reads. A player can edit these even while dice are on the table.
    DESCRIPTIVE: ClassVar[frozenset[str]] = frozenset()
    # Lists whose entries make sense only together, and so are secret or shown as one.
    INDIVISIBLE: ClassVar[frozenset[str]] = frozenset()
    # Fields whose contents lapse. What a secret play used up of them shows until the scene ends.
    LAPSING: ClassVar[frozenset[str]] = frozenset()

    def counters(self) -> Mapping[str, Counter]:
        """Each counter by its path in the sheet's JSON, such as `stress` or `stats.might`."""
        return {}

    def for_players(self) -> Self:
        """Without what only a GM is shown. With none of that, it is this very sheet."""
        return self

    def differs_only_for_gms(self, other: "Sheet") -> bool:
        shown = self.for_players()
        return shown is not self and self != other and shown == other.for_players()

    def changes_from(self, old: Self) -> Iterator[str]:
        """What an edit changed, in words for a summary."""
        for name in type(self).model_fields:
            if getattr(self, name) != getattr(old, name):
                yield from self._changes_in(name, old)

    def _changes_in(self, name: str, old: Self) -> Iterator[str]:
        yield name.removesuffix("_id").replace("_", " ")

    def count(self, counter: str) -> int:
        holder: Any = self
        for at in _path(counter):
            holder = holder[at] if isinstance(at, int) else getattr(holder, at)
        return int(holder)

    def with_count(self, counter: str, value: int) -> Self:
        changed: Self = _with(self, _path(counter), value)
        return changed


AnySheet = Annotated[Sheet, OneOf(Sheet)]


def plus(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """One more on a list. The rules add to no full list, but a stored history may have."""
    return (*things, thing)[-limits.LIST_LENGTH :]


def minus(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    return tuple(each for each in things if each != thing)
