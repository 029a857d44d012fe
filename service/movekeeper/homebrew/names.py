"""Matching the names that a GM types, and pointing at the place where one is wrong."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar
from unicodedata import category, normalize

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import as_typed, folded, listed, quoted

T = TypeVar("T")
Path = tuple[str | int, ...]

# Unicode counts these as punctuation, but in a name they stand for words.
_SIGNS = "#%&*/@"


def mistake(path: Path, problem: str) -> Refusal:
    field = ".".join(str(part)[:64] for part in path) or None
    return Refusal(Code.INVALID_INPUT, f"{field or 'The homebrew file'}: {problem}", field)


def key_of(name: str) -> str:
    """Gives "devils-cafe" for "Devil's Café". It drops other scripts, so never match by it.

    Stored rules depend on this: it cannot change.
    """
    # One character at a time, since normalising takes the square of the length of a run of accents.
    letters = "".join(normalize("NFKD", normalize("NFKC", each).casefold()) for each in name)
    plain = re.sub("['\u2019\u0300-\u036f]", "", letters)
    return "-".join(re.findall("[a-z0-9]+", plain))[:64].rstrip("-")


def loosely(name: str) -> str:
    """`folded` without spaces and punctuation, so that `turnOff` and `turn-off` match too."""
    whole = folded(name)
    kept = (each for each in whole if each in _SIGNS or category(each)[0] not in "PZ")
    return "".join(kept) or whole


def plain_numbers(text: str) -> str:
    """With the digits 0 to 9 for any script's, and a plain + or - that has no space around it."""
    digits = re.sub(r"\d", lambda digit: str(int(digit[0])), as_typed(text))
    return re.sub(" ?([+-]) ?", r"\1", digits)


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
            advice = f"Use {listed(self._advised, 'or')}." if self._advised else "There are none."
            raise mistake(path, f"{quoted(name, 64)} is not {what}. {advice}")
        return thing
