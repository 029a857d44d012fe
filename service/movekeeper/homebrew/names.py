"""Matching the names that a GM types, and pointing at the place where one is wrong."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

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
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKC", name).casefold())
    plain = re.sub("['\u2019\u0300-\u036f]", "", letters)
    return "-".join(re.findall("[a-z0-9]+", plain))[:64].rstrip("-")


def loosely(name: str) -> str:
    """`folded` without spaces and punctuation, so that `turnOff` and `turn-off` match too."""
    whole = folded(name)
    kept = (each for each in whole if each in _SIGNS or unicodedata.category(each)[0] not in "PZ")
    return "".join(kept) or whole


def plain_numbers(text: str) -> str:
    """With the digits 0 to 9 for any script's, and a plain + or - that has no space around it."""
    digits = re.sub(r"\d", lambda digit: str(int(digit[0])), as_typed(text))
    return re.sub(" ?([+-]) ?", r"\1", digits)


class Index(Generic[T]):
    """Things by name. Where two have the same one, the earlier mapping wins."""

    def __init__(self, *names: Mapping[str, T], form: Callable[[str], str] = loosely) -> None:
        self._form = form
        self._advised = next(filter(None, names), ())
        self._things: dict[str, T] = {}
        for name, thing in (pair for each in names for pair in each.items()):
            self._things.setdefault(form(name), thing)

    def get(self, name: str) -> T | None:
        return self._things.get(self._form(name))

    def look_up(self, name: str, what: str, path: Path) -> T:
        if (thing := self.get(name)) is None:
            advice = f"Use {listed(self._advised, 'or')}." if self._advised else "There are none."
            raise mistake(path, f"{quoted(name, 64)} is not {what}. {advice}")
        return thing
