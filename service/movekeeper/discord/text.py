"""Making anybody's words safe to show, and short enough."""

import hashlib
import re
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

# Markdown, mentions, links and emoji codes; and at the start of a line, a list.
_ACTIVE = re.compile(r"[\\*_~|`<>\[\]#@]|:(?=\S)|^ *[-+]|(?<=\d)\.(?= )", re.MULTILINE)


def inert(text: str) -> str:
    """As it must be sent for Discord to show it as it was typed."""
    return _ACTIVE.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)


def size(text: str) -> int:
    """In UTF-16, where an emoji is two: the stricter of the ways to count."""
    return len(text.encode("utf-16-le")) // 2


def _start(text: str, longest: int) -> str:
    start = text.encode("utf-16-le")[: 2 * longest].decode("utf-16-le", "ignore")
    # A backslash stays with what it escapes.
    return start[:-1] if (len(start) - len(start.rstrip("\\"))) % 2 else start


def clipped(text: str, longest: int) -> str:
    return text if size(text) <= longest else _start(text, longest - 1) + "…"


def label(text: str, longest: int) -> str:
    """For a button, a menu or a form, which show one line and no markup."""
    return clipped(" ".join(text.split()), longest) or "…"


def parts(text: str, longest: int) -> list[str]:
    """All of a text, cut between lines or words where it can be."""
    found = []
    while size(text) > longest:
        start = _start(text, longest)
        gaps = (start.rfind(gap, longest // 2) + 1 for gap in "\n ")
        cut = next(filter(None, gaps), len(start))
        found.append(text[:cut])
        text = text[cut:]
    return [part for part in (*found, text) if part.strip()]


def digest(key: str) -> str:
    """Stands for a key or an id, which may be too long for a button's or an option's own."""
    return hashlib.sha256(key.encode()).hexdigest()[:12]


def title(key: str) -> str:
    """Words for a name such as `offerGrit`, `targetIds` or `GM_AND_ME`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", re.sub(r"Id(s?)$", r"\1", key))
    return re.sub(r"(?i)\bgm\b", "GM", words.capitalize())


def batches(things: Sequence[T], most: int) -> list[Sequence[T]]:
    return [things[start : start + most] for start in range(0, len(things), most)]
