"""Small helpers for sentences and for matching the names that people type."""

import unicodedata
from collections.abc import Iterable


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Such as "a", "a and b" or "a, b and c"."""
    *rest, last = [str(item) for item in items] or ["none"]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def counted(number: int, one: str, many: str | None = None) -> str:
    """Such as "1 die" or "2 dice"."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def quoted(text: str, longest: int = 200) -> str:
    """Somebody's words inside a summary, cut short where they would swamp it."""
    return f"“{text}”" if len(text) <= longest else f"“{text[: longest - 1]}…”"


def because(sentence: str, reason: str | None) -> str:
    return f"{sentence}: {quoted(reason)}" if reason else f"{sentence}."


def folded(name: str) -> str:
    """The form in which two names match, whatever their case, outer spaces or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).strip()
