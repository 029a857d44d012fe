"""Matching the names that a GM types, and pointing at the place where one is wrong."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import TypeVar

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import folded, listed, quoted

T = TypeVar("T")
Path = tuple[str | int, ...]


def mistake(path: Path, problem: str) -> Refusal:
    field = ".".join(str(part)[:64] for part in path) or None
    return Refusal(Code.INVALID_INPUT, f"{field or 'The homebrew file'}: {problem}", field)


def key_of(name: str) -> str:
    """Gives "devils-cafe" for "Devil's Café". Stored rules depend on this: it cannot change."""
    letters = unicodedata.normalize("NFKD", folded(name))
    plain = re.sub("['\u2019\u0300-\u036f]", "", letters)
    return "-".join(re.findall("[a-z0-9]+", plain))[:64].rstrip("-")


def title_of(name: str) -> str:
    """A name as it was written, unless it was written as a key."""
    is_key = re.fullmatch("[a-z0-9_-]+|[A-Z0-9_-]+", name)
    return key_of(name).replace("-", " ").capitalize() if is_key else name


def loosely(name: str) -> str:
    """The form in which `turnOff`, `turn-off` and `TURN_OFF` match."""
    return key_of(name).replace("-", "")


def look_up(name: str, known: Mapping[str, T], what: str, path: Path) -> T:
    for key, thing in known.items():
        if loosely(key) == loosely(name):
            return thing
    advice = f"Use {listed(known, 'or')}." if known else "There are none."
    raise mistake(path, f"{quoted(name, 64)} is not {what}. {advice}")


def keyed(things: Mapping[str, T], path: Path) -> Iterator[tuple[str, str, T]]:
    """Each entry's key, its name as written, and itself."""
    seen: dict[str, str] = {}
    for name, thing in things.items():
        if not key_of(name):
            problem = "A key needs a letter from a to z, or a digit. Give one, and put this name"
            raise mistake((*path, name), f"{problem} under it as `name`.")
        if (first := seen.setdefault(loosely(name), name)) != name:
            raise mistake((*path, name), f"This is the same as {quoted(first)}. Rename one.")
        yield key_of(name), name, thing
