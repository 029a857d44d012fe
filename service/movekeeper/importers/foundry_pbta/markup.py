"""From Foundry's HTML, with its links and inline rolls, to paragraphs and lists of plain text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import unescape
from typing import Any

from movekeeper.importers.foundry_pbta.values import text
from movekeeper.importers.report import Report
from movekeeper.importers.sources import MIB, too_large
from movekeeper.importers.words import clean

_LONGEST = 60_000
_IN_ALL = 12 * MIB
# Even an empty text takes work, so each counts as this much more.
_LEAST = 200
_PICTURE = re.compile(r"data:[\w/+]{1,40};base64,[\w+/=]*")
# Python's own parser takes minutes over a page of tags that never close.
_TAG = re.compile(
    r"""(?s)<!--.*?(?:-->|\Z)|<(/?)([a-zA-Z][\w:-]*+)((?:="[^"]{0,1000}+"|[^<>]){0,2000}+)>"""
)
_CLASSES = re.compile(r"""(?i)\bclass ?= ?(?:"([^"]*)|'([^']*)|(\S*))""")
_LINK = re.compile(r"@\w{2,30}\[([^\[\]]{1,300})\](?:\{([^{}]{1,500})\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w{1,12} )?([^\[\]]{1,200})\]\](?:\{([^{}]{1,500})\})?")
_LONG_NUMBER = re.compile(r"&#[0-9]{9,}")
_ID = re.compile(r"[A-Za-z0-9]{16}")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "div", "section", "br", "hr", "tr", "blockquote", "dt", "dd", "summary", *_HEADINGS}
_UNSHOWN = {"script", "style", "template"}
_DEEPEST = 8


@dataclass
class Line:
    words: str = ""
    # In a list, how deep, from 1.
    depth: int = 0
    is_heading: bool = False


@dataclass
class Passage:
    lines: Sequence[Line] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.lines)

    def __str__(self) -> str:
        return "\n".join(
            f"{'  ' * (each.depth - 1)}- {each.words}" if each.depth else each.words
            for each in self.lines
        )


class _Lines:
    def __init__(self, html: str) -> None:
        self.lines = [Line()]
        self.has_secret = False
        self._depth = 0
        # The element that is being left out, and how many of its name are open.
        self._hiding: tuple[str, int] | None = None
        # Where each open underline began. One with nothing in it is a blank to fill in.
        self._underlines: list[tuple[str, Line, int]] = []
        at = 0
        for tag in _TAG.finditer(html):
            self._words(html[at : tag.start()])
            closes, name, attributes = tag.groups("")
            at = tag.end()
            if closes:
                self._close(name.lower())
            elif name:
                self._open(name.lower(), attributes)
        self._words(html[at:])

    def _open(self, tag: str, attributes: str) -> None:
        given = _CLASSES.search(attributes)
        classes, line = "".join(given.groups("")).split() if given else [], self.lines[-1]
        if self._hiding:
            self._hiding = self._hiding[0], self._hiding[1] + (tag == self._hiding[0])
        elif tag in _UNSHOWN or ("secret" in classes and "revealed" not in classes):
            self._hiding = tag, 1
            self.has_secret |= tag not in _UNSHOWN
        elif tag in ("ul", "ol"):
            self._depth += 1
        elif tag == "li":
            self.lines.append(Line(depth=min(_DEEPEST, self._depth or 1)))
        elif tag in _BLOCKS and self._depth:
            line.words += " "
        elif tag in _BLOCKS:
            self.lines.append(Line(is_heading=tag in _HEADINGS))
        elif tag in ("td", "th") and line.words.strip():
            line.words += " | "
        elif tag == "u" or "underline" in attributes:
            self._underlines.append((tag, line, len(line.words)))

    def _close(self, tag: str) -> None:
        if self._hiding:
            name, still_open = self._hiding[0], self._hiding[1] - (tag == self._hiding[0])
            self._hiding = (name, still_open) if still_open else None
        elif tag in ("ul", "ol"):
            self._depth = max(0, self._depth - 1)
            self.lines.append(Line(depth=min(_DEEPEST, self._depth)))
        elif tag in _BLOCKS and not self._depth:
            self.lines.append(Line())
        elif self._underlines and self._underlines[-1][0] == tag:
            _, line, start = self._underlines.pop()
            if len(line.words) > start + 1 and line.words[start:].isspace():
                line.words = f"{line.words[:start]}____"

    def _words(self, html: str) -> None:
        if not self._hiding:
            self.lines[-1].words += unescape(_LONG_NUMBER.sub("", html))


class Markup:
    """`names` has the name of each document by its id, for links that have no words."""

    def __init__(self, report: Report, names: Mapping[str, str] = {}) -> None:
        self._report, self._names, self._read = report, names, 0

    def passage(self, html: Any, whose: str) -> Passage:
        source = _PICTURE.sub("", text(html))
        if len(source) > _LONGEST:
            self._report.gap(whose, f"Only the first {_LONGEST:,} characters of a text are read.")
        source = source[:_LONGEST]
        self._read += len(source) + _LEAST
        if self._read > _IN_ALL:
            raise too_large(f"An import reads at most {_IN_ALL // MIB} MiB of text.")
        parser = _Lines(source if "<" in source else source.replace("\n", "<br>"))
        if parser.has_secret:
            self._report.gap(whose, "A secret passage is left out, since everybody would see it.")
        lines: list[Line] = []
        # Of the items that are open, but for any that is empty and only holds a list.
        depths: list[int] = []
        for each in parser.lines:
            if words := " ".join(clean(self._unlinked(each.words, whose)).split()):
                depths = [depth for depth in depths if depth < each.depth]
                depths += [each.depth] if each.depth else []
                lines.append(Line(words, len(depths), each.is_heading))
        return Passage(lines)

    def plain(self, html: Any, whose: str) -> str:
        return str(self.passage(html, whose))

    def _unlinked(self, words: str, whose: str) -> str:
        def named(link: re.Match[str]) -> str:
            last = link[1].partition("#")[0].rpartition(".")[2]
            if name := link[2] or self._names.get(last) or ("" if _ID.fullmatch(last) else last):
                return name
            self._report.gap(whose, "A link has no words, and leads to nothing in these files.")
            return "(a missing link)"

        return _INLINE_ROLL.sub(lambda roll: roll[2] or roll[1], _LINK.sub(named, words))
