"""Datasworn's Markdown, as plain text."""

import re
from collections.abc import Callable

from movekeeper.importers.datasworn.ids import modern
from movekeeper.importers.words import clean

LINK = re.compile(r"\[([^\[\]]{1,300})\]\((?:(?:datasworn|id):)?([^()\s]{1,500})\)")
# Such as `{{table>ID}}`, or in a template `{{text>ID}}`.
EMBED = re.compile(r"\{\{(\w{1,30})[:>]([^{}\s]{1,300})\}\}")
BULLET = re.compile(r"(?m)^[ \t]{0,8}[*-] +")
_EMPHASIS = re.compile(r"__|\*\*|(?<![\w*])([_*])(?=\S)([^_*\n]{1,300})(?<=\S)\1(?![\w*])")


def unmarked(text: str) -> str:
    return _EMPHASIS.sub(lambda match: match[2] or "", text)


def plain(text: str, table_name: Callable[[str], str | None] = lambda id_: None) -> str:
    def embedded(match: re.Match[str]) -> str:
        name = table_name(modern(match[2]))
        return f"(Table: {name}.)" if name else ""

    text = unmarked(BULLET.sub("- ", LINK.sub(r"\1", text)))
    return re.sub("\n{3,}", "\n\n", clean(EMBED.sub(embedded, text)))


def sentences(paragraph: str) -> list[str]:
    """A full stop that is one of three ends none."""
    return re.split(r"(?<=[^.][.!?])\s+(?=[^a-z])", " ".join(paragraph.split()))


def capitalised(label: str) -> str:
    return label[:1].upper() + label[1:]
