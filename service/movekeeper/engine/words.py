"""Small helpers for sentences and for matching the names that people type."""

import unicodedata
from collections.abc import Iterable


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    *rest, last = [str(item) for item in items] or ["none"]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(number: int, one: str, many: str | None = None) -> str:
    """ "1 die", "2 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def quoted(text: str, longest: int = 200) -> str:
    """Somebody's words inside a summary, cut short where they would swamp it."""
    return f"“{text}”" if len(text) <= longest else f"“{text[: longest - 1]}…”"


def folded(name: str) -> str:
    """The form in which two names match, whatever their case, outer spaces or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()
