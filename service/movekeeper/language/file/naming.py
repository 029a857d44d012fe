"""What the names in a campaign's stored rules mean."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from movekeeper.engine.words import quoted
from movekeeper.language.file.format import GivenKeys
from movekeeper.language.mistakes import Path, mistake
from movekeeper.language.names import Index, key_of, loosely

T = TypeVar("T")


class Naming:
    """For rules that are stored with the key of each name."""

    # Whether braces are part of a sentence, unless they hold `roller` or `target`.
    plain_braces = False

    def __init__(self, given: GivenKeys) -> None:
        self._given = given

    def index(self, *names: Mapping[str, T]) -> Index[T]:
        return Index(*names)

    def move_key(self, name: str) -> str:
        return self._given.moves.get(name, "")

    def score_key(self, name: str) -> str:
        return self._given.scores.get(name, "")

    def label(self, name: str) -> str:
        """A name as it was written, unless it was written as a key, such as `pick-a-lock`."""
        is_key = re.fullmatch("[a-z0-9]+([_-][a-z0-9]+)+", name)
        return re.sub("[_-]", " ", name).capitalize() if is_key else name

    def band_label(self, name: str) -> str:
        return self.label(name)


class LatinNaming(Naming):
    """For the first release's rules, which have no keys. A name is its Latin letters and digits."""

    plain_braces = True

    def __init__(self) -> None:
        super().__init__(GivenKeys())

    def index(self, *names: Mapping[str, T]) -> Index[T]:
        return Index(*names, forms=[lambda name: key_of(name).replace("-", "")])

    def move_key(self, name: str) -> str:
        return key_of(name)

    def score_key(self, name: str) -> str:
        return key_of(name)

    def label(self, name: str) -> str:
        is_key = re.fullmatch("[a-z0-9_-]+|[A-Z0-9_-]+", name)
        return key_of(name).replace("-", " ").capitalize() if is_key else name

    def band_label(self, name: str) -> str:
        return self.label(name).lower()


def naming_of(given: GivenKeys | None) -> Naming:
    return LatinNaming() if given is None else Naming(given)


def checked_keys(keys: Iterable[tuple[str, str]], path: Path) -> Iterator[tuple[str, str]]:
    """Names with their keys. Stored rules may have come in an import, which nobody vouches for."""
    seen = {""}
    for name, key in keys:
        if loosely(key) in seen:
            raise mistake((*path, name), f"{quoted(name, 64)} has no key of its own.")
        seen.add(loosely(key))
        yield name, key
