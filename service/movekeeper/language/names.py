"""Matching the names that a GM types, and saying what was meant where one is wrong."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, TypeVar
from unicodedata import category, normalize

from movekeeper.engine.words import as_typed, folded, listed, quoted
from movekeeper.language.mistakes import Path, mistake

T = TypeVar("T")

# Unicode counts these as punctuation, but in a name they stand for words.
_SIGNS = "#%&*/@"
_ASCII_PUNCTUATION = re.compile(r"[ !\"'(),\-.:;?\[\\\]_{}]")
# No more names than this are listed in a message.
_LISTED = 30
_SHORT = 100


def key_of(name: str) -> str:
    """Gives "devils-cafe" for "Devil's Café". It drops other scripts, so never match by it.

    Stored rules depend on this: it cannot change.
    """
    # One character at a time, since normalising takes the square of the length of a run of accents.
    apart = (normalize("NFKD", normalize("NFKC", each).casefold()) for each in name)
    letters = name.lower() if name.isascii() else "".join(apart)
    plain = re.sub("['\u2019\u0300-\u036f]", "", letters)
    return "-".join(re.findall("[a-z0-9]+", plain))[:64].rstrip("-")


def loosely(name: str) -> str:
    """`folded` without spaces and punctuation, so that `turnOff` and `turn-off` match too."""
    return _remembered(name) if len(name) <= _SHORT else _loosely(name)


def _loosely(name: str) -> str:
    whole = folded(name)
    if whole.isascii():
        return _ASCII_PUNCTUATION.sub("", whole) or whole
    kept = (each for each in whole if each in _SIGNS or category(each)[0] not in "PZ")
    return "".join(kept) or whole


_remembered = lru_cache(maxsize=4096)(_loosely)


def plain_numbers(text: str) -> str:
    """With the digits 0 to 9 for any script's, and a plain + or - that has no space around it."""
    if text.isascii() and " " not in text and text.isprintable() and "`" not in text:
        return text
    digits = re.sub(r"\d", lambda digit: str(int(digit[0])), as_typed(text))
    return re.sub(" ?([+-]) ?", r"\1", digits)


def likely(name: str, names: Iterable[str]) -> str | None:
    """Advice that gives the name which was probably meant."""
    known = {each.casefold(): each for each in names}
    close = get_close_matches(name[:64].casefold(), known, 1, 0.75)
    return f"Did you mean {known[close[0]]}?" if close else None


def advice(name: str, names: Iterable[str]) -> str:
    names = list(names)
    some = [*names[:_LISTED], "another"] if len(names) > _LISTED else names
    listing = f"Use {listed(some, 'or')}." if names else "There are none."
    guess = likely(name, names) if len(names) > 1 else None
    return f"{guess} {listing}" if guess and len(names) <= _LISTED else guess or listing


class Index(Generic[T]):
    """Things by name. A match in an earlier form wins, and then one in an earlier mapping."""

    def __init__(
        self, *names: Mapping[str, T], forms: Sequence[Callable[[str], str]] = (folded, loosely)
    ) -> None:
        self._advised = next(filter(None, names), ())
        last_first = [pair for each in names for pair in each.items()][::-1]
        self._things = {form: {form(name): thing for name, thing in last_first} for form in forms}

    def get(self, name: str) -> T | None:
        found = (things.get(form(name)) for form, things in self._things.items())
        return next((thing for thing in found if thing is not None), None)

    def look_up(self, name: str, what: str, path: Path) -> T:
        if (thing := self.get(name)) is None:
            raise mistake(path, f"{quoted(name, 64)} is not {what}. {advice(name, self._advised)}")
        return thing
