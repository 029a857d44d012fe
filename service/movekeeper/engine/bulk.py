"""Refusing data by its bulk, before it is validated.

A validator spends far more on a wrong value than a parser spent on reading it, and reports every
unknown key, each with its whole path. So the values are counted first, and the keys measured.
"""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from movekeeper.engine.refusals import Code, Refusal

VALUES = 25_000
KEY_LENGTH = 1000
# A text this short is quick to validate, whatever it holds.
SHORT = 4096
_HOLDERS = (dict, tuple, list)


class Bulk(NamedTuple):
    values: int
    characters: int


def _refusal(path: tuple[object, ...], cause: str) -> Refusal:
    field = ".".join(map(str, path))[:200] or None
    return Refusal(Code.INVALID_INPUT, f"{field or 'The body'}: {cause}.", field)


def weigh(data: Any, *within: str, most: float = VALUES) -> Bulk:
    """What JSON data holds, unless that is too much. An object is a dict or a tuple of pairs."""
    values, characters = 1, len(data) if isinstance(data, str) else 0
    waiting: list[tuple[Any, tuple[object, ...]]] = []
    if isinstance(data, _HOLDERS):
        waiting.append((data, within))
    while waiting:
        holder, path = waiting.pop()
        values += len(holder)
        if values > most:
            raise _refusal(path, f"There are too many entries. A request has at most {most} values")
        entries: Iterable[tuple[Any, Any]]
        if isinstance(holder, list):
            entries = enumerate(holder)
        elif len(holder) > VALUES:
            raise _refusal(path, f"An object has at most {VALUES} keys")
        else:
            entries = holder.items() if isinstance(holder, dict) else holder
        for key, value in entries:
            if type(key) is str:
                if len(key) > KEY_LENGTH:
                    raise _refusal(path, f"A key has at most {KEY_LENGTH} characters")
                characters += len(key)
            if type(value) is str:
                characters += len(value)
            elif value and isinstance(value, _HOLDERS):
                waiting.append((value, (*path, key)))
    return Bulk(values, characters)


def check_text(text: str) -> None:
    """Weigh a JSON text. Text that is not JSON is left to the validator, which says why."""
    if len(text) <= SHORT:
        return
    try:
        # As pairs, since the validator looks at a key each time that it is repeated.
        data = json.loads(text, object_pairs_hook=tuple)
    except (ValueError, RecursionError):
        return
    weigh(data)
