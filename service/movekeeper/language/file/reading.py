"""From a file's text to plain data, within the limits.

Every scalar is read as text, and the format decides which are numbers. So `no`, `on`, `010` and
`1:30` stay what the GM wrote, which YAML's own types would not let them.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import quoted
from movekeeper.language import limits
from movekeeper.language.mistakes import Path, Unreadable, mistake

_TOO_DEEP = f"A homebrew file nests at most {limits.DEPTH} deep. Flatten its choices."
_QUOTE_IT = (
    "Indent with spaces, and put quotes around any text that holds a colon or starts with a sign."
)

_JSON_IS_STRICT = "JSON takes only straight quotes, no comments, and no comma after the last item."
# The lines that come with a block of code when it is copied from a chat or a page.
_FENCED = re.compile(r"(?s)(\s*+)```\w*+(.*)```\s*+")
_ODD = "\t\u00a0\u2000-\u200a\u202f\u205f\u3000"
# A run of spaces in which at least one is not the plain one.
_SPACES = re.compile(f"(?<! ) *+[{_ODD}][ {_ODD}]*+")
_ANY_ODD = re.compile(f"[{_ODD}]")
# One that starts a line is YAML's own sign for a key.
_QUESTION_MARK = re.compile(r"(?m)(^[ -]*+\?(?=\s))|\?")
# `trigger:When`, or a key with the wide colon that a Chinese or Japanese keyboard gives.
_CRAMPED_KEY = re.compile(r"[ -]*+[^:\uff1a#\"']++(\uff1a|:\S)(?!.*: )")
_CUT_SHORT = re.compile(r" +#\w")
_PIECE = 2**16
_BROKEN = re.compile("[\x00\ud800-\udfff]")


class _Pairs(list[tuple[Any, Any]]):
    """A mapping as it was written, with any key that it repeats."""


def _too_large(message: str) -> Refusal:
    return Refusal(Code.TOO_LARGE, message)


def _unreadable(line: int, problem: str) -> Refusal:
    return Unreadable(line + 1, problem)


def _in_pieces(text: str) -> Iterator[str]:
    """Of whole lines. No other thread runs during one search of a text, however long that is."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _PIECE) + 1 or len(text)
        yield text[start:end]
        start = end


class _Yaml:
    """Builds from the parser's events, so that nothing too deep or too long is ever built."""

    def __init__(self, text: str, loader: Any = yaml.BaseLoader) -> None:
        self._text = text
        # PyYAML ends a text at a question mark inside brackets, which YAML does not. So it is
        # given another character, that the file does not have, in the place of each.
        used = {letter for piece in _in_pieces(text) for letter in set(piece)}
        self._mark = next(chr(n) for n in range(0x10FFFD, 0, -1) if chr(n) not in used)
        pieces = _in_pieces(text)
        masked = "".join([_QUESTION_MARK.sub(lambda m: m[1] or self._mark, it) for it in pieces])
        self._events = yaml.parse(masked, loader)
        self._anchors: dict[str, Any] = {}
        self._unused: dict[str, int] = {}
        self._count = 0

    def document(self) -> Any:
        found: list[Any] = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if found:
                    raise _unreadable(_line(event), "A second document starts. Remove the `---`.")
                found.append(self._node(event, 0))
        for anchor, line in self._unused.items():
            problem = f"Nothing refers to the anchor &{anchor[:64]}."
            raise _unreadable(line, f"{problem} Remove it, or if it is text, put it in quotes.")
        return found[0] if found else None

    def _node(self, event: Any, depth: int) -> Any:
        self._count += 1
        _check_size(self._count, depth)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                problem = "This alias has no finished anchor above it."
                raise _unreadable(_line(event), f"{problem} Quote any text that starts with *.")
            self._unused.pop(event.anchor, None)
            return self._anchors[event.anchor]
        if event.tag:
            raise _unreadable(_line(event), "Tags are not read. Quote any text that starts with !.")
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        else:
            items, lines = [], []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append(self._node(inner, depth + 1))
                lines.append(_line(inner) + 1)
            value = self._collection(items, lines, isinstance(event, yaml.MappingStartEvent))
        if event.anchor:
            self._anchors[event.anchor], self._unused[event.anchor] = value, _line(event)
        return value

    def _collection(self, items: list[Any], lines: list[int], is_mapping: bool) -> Any:
        return _Pairs(zip(items[::2], items[1::2], strict=True)) if is_mapping else items

    def _scalar(self, event: Any) -> str | None:
        value = str(event.value).replace(self._mark, "?")
        if event.style:
            return value
        if _CUT_SHORT.match(self._text, event.end_mark.index):
            problem = "All after the # would be dropped as a comment. Put the text in quotes"
            raise _unreadable(event.end_mark.line, f"{problem}, or a space after the #.")
        return None if value in ("", "~", "null") else value


@dataclass(frozen=True)
class Located:
    """A mapping or a list. Each entry has its key or its place, its line and its value."""

    entries: list[tuple[Any, int, Any]]
    is_mapping: bool


class _LocatingYaml(_Yaml):
    def _collection(self, items: list[Any], lines: list[int], is_mapping: bool) -> Located:
        if is_mapping:
            return Located(list(zip(items[::2], lines[::2], items[1::2], strict=True)), True)
        return Located(list(zip(range(len(items)), lines, items, strict=True)), False)


def _line(event: Any) -> int:
    return int(event.start_mark.line)


def _check_size(values: int, depth: int) -> None:
    if depth > limits.DEPTH:
        raise _too_large(_TOO_DEEP)
    if values > limits.VALUES:
        raise _too_large(f"A homebrew file has at most {limits.VALUES} values, aliases included.")


class _Unfolding:
    """Spells out aliases while counting, and refuses what a dict would quietly drop."""

    def __init__(self) -> None:
        self._values = self._length = 0

    def __call__(self, value: Any, path: Path) -> Any:
        self._values += 1
        _check_size(self._values, len(path))
        if isinstance(value, _Pairs):
            return self._mapping(value, path)
        if isinstance(value, list):
            return [self(each, (*path, at)) for at, each in enumerate(value)]
        if value is None:
            return None
        text = str(value).lower() if isinstance(value, bool) else str(value)
        self._length += len(text)
        if self._length > limits.FILE_LENGTH:
            limit = f"at most {limits.FILE_LENGTH} characters, aliases included"
            raise _too_large(f"A homebrew file has {limit}.")
        if _BROKEN.search(text):
            raise mistake(path, "This holds a NUL or half of a surrogate pair. Remove it.")
        return text

    def _mapping(self, pairs: _Pairs, path: Path) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key, value in pairs:
            if not isinstance(key, str):
                raise mistake(path, f"A key here is not text. {_QUOTE_IT}")
            if self(key, path) in mapping:
                raise mistake((*path, key), f"{quoted(key, 64)} is here twice. Keep one.")
            mapping[key] = self(value, (*path, key))
        return mapping


def _plain_layout(text: str) -> str:
    """Web pages and word processors put in no-break spaces, which YAML takes for letters.

    Those between words stay. So do tabs that indent a line, since their width is anybody's guess.
    """

    def plain(run: re.Match[str]) -> str:
        before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
        if after in ("", *"\r\n#]}") or before in (*":,[{-",):
            return " " * len(run[0])
        return re.sub("[^\t]", " ", run[0]) if before in ("", "\r", "\n") else run[0]

    return _SPACES.sub(plain, text) if _ANY_ODD.search(text) else text


def _not_yaml(text: str, error: yaml.MarkedYAMLError) -> Refusal:
    """The parser reads a key with a bad colon as text, and trips only at the next key."""
    lines = re.split("\r\n|[\r\n\x85\u2028\u2029]", text)
    line = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    if error.context_mark and "scanning" in (error.context or ""):
        line = error.context_mark.line
    above = (at for at in reversed(range(line)) if lines[at].strip(" \t")[:1] not in ("", "#"))
    runs_on = "mapping values" in (error.problem or "")
    for at in (line, next(above, line) if runs_on else line):
        if _CRAMPED_KEY.match(lines[at]):
            return _unreadable(at, "A key needs a plain colon and a space after it.")
    return _unreadable(line, f"This is not valid YAML ({error.problem}). {_QUOTE_IT}")


def _in_python(value: Any) -> Any:
    """The JSON parser lets other threads run only while it calls a function like this."""
    return value


def _parse(text: str, loader: Any) -> Any:
    try:
        if text.lstrip().startswith(("{", "//", "/*")):
            return json.loads(
                text,
                object_pairs_hook=lambda pairs: _Pairs(_in_python(pairs)),
                parse_int=_in_python,
                parse_float=_in_python,
            )
        return _Yaml(text, loader).document()
    except RecursionError:
        raise _too_large(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        problem = f"This is not valid JSON. {error.msg}. {_JSON_IS_STRICT}"
        raise _unreadable(error.lineno - 1, problem) from None
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(text, error) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position)
        raise _unreadable(line, "There is a control character here. Remove it.") from None
    except (ValueError, OverflowError):
        message = "The homebrew file has an escape or a directive that YAML cannot read."
        raise Refusal(Code.UNREADABLE_BODY, message) from None


def _plain_text(text: str) -> str:
    if len(text) > limits.FILE_LENGTH or len(text.encode(errors="replace")) > limits.FILE_LENGTH:
        raise _too_large(f"A homebrew file has at most {limits.FILE_LENGTH} bytes.")
    text = text.removeprefix("\ufeff")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    return "".join([_plain_layout(piece) for piece in _in_pieces(text)])


def plain_data(text: str, *, is_ours: bool = False) -> Any:
    """Dicts, lists, strings and None. A file that starts with a brace is JSON.

    LibYAML is far quicker than PyYAML's own parser, but it differs in what it refuses, and not
    every server has it. So it reads only the files that come with the package.
    """
    loader = yaml.CBaseLoader if is_ours and yaml.__with_libyaml__ else yaml.BaseLoader
    return _Unfolding()(_parse(_plain_text(text), loader), ())


def located(text: str) -> Any:
    """The same with the line of each entry, for a file that `plain_data` has read. JSON is read
    as the YAML that it also is. If it is not quite that, no line is known."""
    try:
        return _LocatingYaml(_plain_text(text).replace("\t", " ")).document()
    except (yaml.YAMLError, Refusal, ValueError):
        return None


def _check_stored(data: Any) -> None:
    waiting, values = [(data, 0)], 0
    while waiting:
        value, depth = waiting.pop()
        # Stored, a step that was written alone is in a list, and a sentence is under `say`.
        _check_size(values := values + 1, depth // 2 - 1)
        if isinstance(value, str):
            if _BROKEN.search(value):
                raise mistake((), "Its stored rules hold a NUL or half of a surrogate pair.")
        elif isinstance(value, dict):
            waiting += ((each, depth + 1) for pair in value.items() for each in pair)
        elif isinstance(value, list):
            waiting += ((each, depth + 1) for each in value)


def stored_data(rules: str) -> Any:
    """Rules that a campaign holds. They may have come in an import, which nobody vouches for."""
    if len(rules) > limits.STORED_LENGTH:
        raise _too_large(f"Stored homebrew has at most {limits.STORED_LENGTH} characters.")
    try:
        data = json.loads(rules, object_hook=_in_python)
    except RecursionError:
        raise _too_large(_TOO_DEEP) from None
    except ValueError:
        problem = "Its stored rules are not JSON. Restore them from the original."
        raise mistake((), problem) from None
    _check_stored(data)
    return data
