"""Telling apart members, characters or threats that have the same name."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Protocol

from movekeeper.engine.words import folded

# Each new name is compared with all the others. A label is short, so the cache stays small.
compared = lru_cache(maxsize=4096)(folded)


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def namesake(self) -> int: ...


def label_of(thing: Named) -> str:
    """Such as "Anna", and for the next of that name "Anna (2)"."""
    return _numbered(thing.name, thing.namesake)


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"


def is_label_for(label: str, name: str) -> bool:
    return re.fullmatch(rf"{re.escape(name)}( \(\d+\))?", label) is not None


def free_number(name: str, others: Iterable[Named]) -> int:
    """The lowest number that gives this name a label which none of the others has."""
    taken = {compared(label_of(other)) for other in others}
    return next(number for number in count(1) if compared(_numbered(name, number)) not in taken)
