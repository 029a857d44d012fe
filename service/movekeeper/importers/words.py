"""Other people's words, made fit for each place in a game file."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from movekeeper.engine.limits import NAME_LENGTH
from movekeeper.engine.words import as_typed
from movekeeper.language.file.sections import BRACE, PROSE_LENGTH, SENTENCE_LENGTH
from movekeeper.language.file.step_format import looks_like_a_step
from movekeeper.language.names import loosely

_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BREAKS = ("\n\n", "\n", ". ", " ")


def clean(text: str) -> str:
    """Without control characters, or spaces at the ends of its lines."""
    lines = (_UNWRITABLE.sub("", line).rstrip() for line in text.splitlines())
    return "\n".join(lines).strip()


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1].rstrip()}…"


def prose(text: str) -> str:
    """For a `text` or a `credit`, where nothing is filled in. Report one that is cut short."""
    return cut(clean(text), PROSE_LENGTH)


def literal(text: str) -> str:
    """For a sentence, such as a question or an option, in which braces would be an expression."""
    return clean(text).replace("{", BRACE)


def _pieces(text: str) -> Iterator[str]:
    at = 0
    while at < len(text):
        piece = text[at : at + SENTENCE_LENGTH]
        while (over := len(literal(piece)) - SENTENCE_LENGTH) > 0:
            piece = piece[: -max(1, over // len(BRACE))]
        if at + len(piece) < len(text):
            ends = (piece.rfind(each) + len(each) for each in _BREAKS)
            piece = piece[: next((end for end in ends if end > len(piece) // 2), len(piece))]
        at += len(piece)
        yield literal(piece)


def told(text: str) -> list[Any]:
    """The steps that say all of this, word for word: none if it is empty, several if it is long."""
    pieces = filter(None, _pieces(clean(text)))
    return [{"say": each} if looks_like_a_step(each) else each for each in pieces]


class Names:
    """Gives out names that the language tells apart, for the entries of one list."""

    def __init__(self, taken: Iterable[str] = (), longest: int = NAME_LENGTH) -> None:
        self._taken, self._longest = set(map(loosely, taken)), longest
        self._numbers: dict[str, int] = {}

    def __contains__(self, name: str) -> bool:
        return loosely(name) in self._taken

    def new(self, wanted: str, *hints: str) -> str:
        """The name itself if it is free, or else with a hint or a number after it in brackets."""
        name = cut(" ".join(clean(wanted).split()), self._longest)
        name = name if as_typed(name) else "Unnamed"
        endings = iter([cut(" ".join(clean(hint).split()), 40) for hint in hints if hint.strip()])
        found = name
        while found in self:
            if not (ending := next(endings, "")):
                number = self._numbers[loosely(name)] = self._numbers.get(loosely(name), 1) + 1
                ending = str(number)
            found = f"{cut(name, self._longest - len(ending) - 3)} ({ending})"
        self._taken.add(loosely(found))
        return found
