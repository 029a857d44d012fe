"""Finding the line of each mistake. It is done only for a file that has some."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from movekeeper.language.file.reading import Located, located
from movekeeper.language.mistakes import Mistake, Mistaken, Path
from movekeeper.language.names import loosely


def _child(node: Any, step: str | int) -> tuple[int, Any] | None:
    """The line and the value at one more step of a path."""
    if not isinstance(node, Located):
        return None
    if isinstance(step, int):
        # A list of one may be written without its dash.
        return (0, node) if node.is_mapping else next(iter(node.entries[step:]), (0, 0, None))[1:]
    for key, line, value in node.entries:
        name = key if node.is_mapping else value
        if isinstance(name, str) and loosely(name) == loosely(step):
            return line, value
    # A name may be inside an item of a list, or of a group of fields.
    inner = (_child(value, step) for _, _, value in node.entries if _is_within(node, value))
    return next(filter(None, inner), None)


def _is_within(node: Located, value: Any) -> bool:
    return isinstance(value, Located) and not (node.is_mapping and value.is_mapping)


def _line_of(node: Any, path: Path) -> int | None:
    """That of the place itself, or of the nearest one around it that the file has."""
    line = None
    for at, step in enumerate(path):
        found = _child(node, step) or (
            _child(node, int(step) - 1)
            if str(step).isdecimal() and path[at - 1] == "rows" and len(str(step)) < 6
            else None
        )
        if found:
            line, node = found[0] or line, found[1]
        elif step != "steps":
            break
    return line


def lined(text: str, mistakes: Sequence[Mistake]) -> list[Mistake]:
    whole = located(text) if mistakes else None
    return [replace(each, line=_line_of(whole, each.path)) for each in mistakes]


@contextmanager
def with_lines(text: str) -> Iterator[None]:
    try:
        yield
    except Mistaken as mistaken:
        raise Mistaken(lined(text, mistaken.mistakes)) from None
