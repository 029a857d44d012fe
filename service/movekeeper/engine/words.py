"""Small helpers for sentences and for matching the names that people type."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from movekeeper.engine import limits

# Marks that keyboards and word processors swap for one another, under the plain one of each kind.
_ALIKE = {
    "'": "`\u00b4\u02bb\u02bc\u05f3\u2018\u2019\u201a\u201b\u2032",
    '"': "\u05f4\u00ab\u00bb\u201c\u201d\u201e\u201f",
    "-": "\u05be\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58",
}
_PLAIN = {ord(mark): plain for plain, marks in _ALIKE.items() for mark in marks}
# What only shapes or steers the text around it: soft hyphens, Arabic's stretching stroke, joiners,
# marks of writing direction, and the selectors that draw a sign as an emoji.
_UNSEEN = re.compile(
    "[\u00ad\u061c\u0640\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff]"
)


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


def ended(sentence: str) -> str:
    """With a full stop, unless its last word brings its own, as an outcome named "Hit!" does."""
    return sentence if sentence.endswith((".", "!", "?", "…")) else f"{sentence}."


def because(sentence: str, reason: str | None) -> str:
    return f"{sentence}: {quoted(reason)}" if reason else f"{sentence}."


def as_typed(text: str) -> str:
    """Text as a plain keyboard gives it: straight quotes, hyphens, single spaces, narrow forms."""
    words = _UNSEEN.sub("", text).translate(_PLAIN).split()
    # Normalising takes the square of the length of a run of accents. No name has so long a word.
    plain = (unicodedata.normalize("NFKC", w) if len(w) <= limits.NAME_LENGTH else w for w in words)
    return " ".join(" ".join(plain).split())


def folded(name: str) -> str:
    """The form in which two names match, whatever their case, spacing, quotes or Unicode form.

    Letters and accents count, in every script. This is for comparing, and is never stored.
    """
    if name.isascii():
        return " ".join(name.lower().replace("`", "'").split())
    # A Turkish dotted capital I folds to an i with a second dot.
    return as_typed(as_typed(name).casefold().replace("i\u0307", "i"))


def key_named(name: str, labels: Mapping[str, str]) -> str:
    """The key that somebody means: by itself, or as they would type it or its label. A name that
    fits none, or several, comes back as it is."""
    if name not in labels:
        wanted = folded(name)
        for spellings in (labels.keys(), labels.values()):
            keys = [key for key, it in zip(labels, spellings, strict=True) if folded(it) == wanted]
            if len(keys) == 1:
                return keys[0]
    return name
