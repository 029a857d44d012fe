"""From what somebody typed or picked to the thing that they mean."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from movekeeper.client.shapes import Option
from movekeeper.discord import limits
from movekeeper.discord.text import digest, label

_NAMED_IN_A_REFUSAL = 12


class Mistake(Exception):
    """Something for the user to put right. Its message is shown to them alone."""


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def as_options(
    things: Iterable[Mapping[str, Any]], key: str = "id", name: str = "label"
) -> list[Option]:
    return [{"key": thing[key], "label": thing[name]} for thing in things]


def choice_value(option: Option) -> str:
    return option["key"] if len(option["key"].encode()) <= limits.CHOICE else digest(option["key"])


def matching(typed: str, options: Sequence[Option]) -> list[Option]:
    """The options with this in their label, those that start with it first."""
    wanted = _folded(typed)
    places = ((_folded(option["label"]).find(wanted), option) for option in options)
    found = [(place > 0, option) for place, option in places if place >= 0]
    return [option for _, option in sorted(found, key=lambda each: each[0])]


def pick(typed: str, options: Sequence[Option], what: str) -> str:
    """The key of the one option that is meant. Discord sends a choice's value, or any text."""
    wanted = _folded(typed)
    found = (
        [option for option in options if typed == choice_value(option)]
        or [option for option in options if typed == label(option["label"], limits.CHOICE)]
        or [option for option in options if wanted and wanted == _folded(option["label"])]
        or (matching(typed, options) if wanted else [])
    )
    if len(found) == 1:
        return found[0]["key"]
    if not options:
        raise Mistake(f"There is no {what} to pick here.")
    some = (found or options)[:_NAMED_IN_A_REFUSAL]
    listed = ", ".join(option["label"] for option in some)
    more = ", and more" if len(some) < len(found or options) else ""
    fault = "More than one" if found else "No"
    raise Mistake(f'{fault} {what} fits "{typed}". Pick from: {listed}{more}.')
