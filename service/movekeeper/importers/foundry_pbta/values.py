"""Reading Foundry's data, in which any value may be missing or of another type."""

import re
from typing import Any

from movekeeper.engine.words import as_typed
from movekeeper.importers.words import clean

# Of any number on a sheet.
WIDEST = 999_999

Data = dict[str, Any]


def table(value: Any) -> Data:
    """Foundry turns lists into objects with the keys 0, 1 and so on, so either will do."""
    if isinstance(value, list):
        return {str(at): each for at, each in enumerate(value)}
    return value if isinstance(value, dict) else {}


def tables(value: Any) -> list[Data]:
    return [each for each in table(value).values() if isinstance(each, dict)]


def text(value: Any) -> str:
    return str(value) if type(value) in (str, int, float) else ""


def line(value: Any) -> str:
    return " ".join(clean(text(value)[:2000]).split())


def whole(value: Any) -> int | None:
    """Forms save numbers as texts, such as "+1"."""
    found = re.fullmatch(r"([+-]?[0-9]{1,6})(\.0*)?", as_typed(text(value)[:20]).replace(" ", ""))
    return int(found[1]) if found else None


def is_on(value: Any) -> bool:
    return value in (True, "true", "on", "1")


def system_of(document: Data) -> Data:
    """Before Foundry 10 it was called `data`."""
    return table(document.get("system") or document.get("data"))
