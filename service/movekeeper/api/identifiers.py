"""Names that GraphQL and generated clients can use, for whatever a game file calls things."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import chain, count
from typing import Any

from movekeeper.language.file.keys import plain_key

_SIGNS = {"+": "plus", "-": "minus", "\N{MINUS SIGN}": "minus"}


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

    def _is_free(self, name: str, endings: Sequence[str] = ("",)) -> bool:
        return all(name + ending not in self._taken for ending in endings)

    def claim(self, wanted: str, endings: Sequence[str] = ("",), or_with: str = "") -> str:
        """A name that is free with each of these endings. `or_with` is tried before a number."""
        plain = _not_starting_with_a_digit(wanted)
        tries = chain((plain, plain + or_with), (f"{plain}_{number}" for number in count(2)))
        name = next(each for each in tries if self._is_free(each, endings))
        self._taken.update(name + ending for ending in endings)
        return name

    def claim_all(self, wanted: Sequence[tuple[str, str]]) -> list[str]:
        """Each comes with its `or_with`. No second choice takes away another's first."""
        firsts = [self.claim(name) if self._is_free(name) else None for name, _ in wanted]
        pairs = zip(firsts, wanted, strict=True)
        return [first or self.claim(name, or_with=word) for first, (name, word) in pairs]


def _member_name(label: str) -> str:
    """A sign is spelled out, so that `_1` is never minus one."""
    for sign, word in _SIGNS.items():
        label = re.sub(rf"(?<!\w){re.escape(sign)}(?=\d)", f" {word} ", label)
    return plain_key(label, "option").replace("-", "_").upper()


def enum_of(name: str, about: str, labels: Mapping[str, str], keyed: bool = True) -> type[StrEnum]:
    """`labels` are by value. A `keyed` value outlasts a change of its label, so it names its
    member. Where a member's name does not give its label away, that is told."""
    names, members, told = Identifiers(), {}, [about]
    for value, label in labels.items():
        member = names.claim(_member_name(value if keyed else label))
        members[member] = value
        if member != label.upper().replace(" ", "_"):
            told.append(f"`{member}`: {label}.")
    make: Any = StrEnum
    made: type[StrEnum] = make(name, members)
    made.__doc__ = " ".join(told)
    return made
