"""Names that GraphQL and generated clients can use, for whatever a game file calls things."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import count
from typing import Any

from movekeeper.language.file.keys import plain_key


def _not_starting_with_a_digit(name: str) -> str:
    return f"_{name}" if name[:1].isdigit() else name


def capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def pascal(key: str) -> str:
    """Gives "FaceDanger" for "face-danger"."""
    return "".join(map(capital, re.findall("[A-Za-z0-9]+", key)))


def small(name: str) -> str:
    return name[:1].lower() + name[1:]


class Identifiers:
    """Hands out each name once. Whoever asks for one that has gone gets it with `_2` after it."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)

    def claim(self, wanted: str, endings: Sequence[str] = ("",)) -> str:
        """A name that is free with each of these endings."""
        name, numbers = (plain := _not_starting_with_a_digit(wanted)), count(2)
        while any(name + ending in self._taken for ending in endings):
            name = f"{plain}_{next(numbers)}"
        self._taken.update(name + ending for ending in endings)
        return name


def enum_of(name: str, about: str, labels: Mapping[str, str]) -> type[StrEnum]:
    """`labels` are by value. Where a member's name does not give its label away, it is told."""
    names, members, told = Identifiers(), {}, [about]
    for value, label in labels.items():
        member = names.claim(plain_key(label, "option").replace("-", "_").upper())
        members[member] = value
        if member != label.upper().replace(" ", "_"):
            told.append(f"`{member}`: {label}.")
    make: Any = StrEnum
    made: type[StrEnum] = make(name, members)
    made.__doc__ = " ".join(told)
    return made
