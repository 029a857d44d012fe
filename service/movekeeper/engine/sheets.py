"""What the engine needs to know about any game's character sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from pydantic.alias_generators import to_snake

from movekeeper.engine import limits
from movekeeper.engine.model import OneOf, Tagged


@dataclass(frozen=True)
class Counter:
    """A number on a sheet that play moves up and down, and stops at its bounds."""

    label: str
    least: int = 0
    most: int = limits.COUNTER

    def clamp(self, value: int) -> int:
        return max(self.least, min(self.most, value))


def _with(holder: Any, path: Sequence[str], value: int) -> Any:
    if not path:
        return value
    if isinstance(holder, tuple):
        at = int(path[0])
        return (*holder[:at], _with(holder[at], path[1:], value), *holder[at + 1 :])
    name = to_snake(path[0])
    return holder.but(**{name: _with(getattr(holder, name), path[1:], value)})


class Sheet(Tagged):
    """A character's sheet. Its fields depend on the game."""

    # Fields that record what the rules granted or imposed. A player cannot edit these.
    KEPT_BY_GM: ClassVar[frozenset[str]] = frozenset()

    def counters(self) -> Mapping[str, Counter]:
        """Each counter by its path in the sheet's JSON, such as `stress` or `stats.might`."""
        return {}

    def count(self, counter: str) -> int:
        holder: Any = self
        for part in counter.split("."):
            is_list = isinstance(holder, tuple)
            holder = holder[int(part)] if is_list else getattr(holder, to_snake(part))
        return int(holder)

    def with_count(self, counter: str, value: int) -> Self:
        changed: Self = _with(self, counter.split("."), value)
        return changed


AnySheet = Annotated[Sheet, OneOf(Sheet)]
