"""From a file's text to plain data, within the limits.

Every scalar is read as text, and the format decides which are numbers. So `no`, `on`, `010` and
`1:30` stay what the GM wrote, which YAML's own types would not let them.
"""

import json
import re
from typing import Any

import yaml
from pydantic_core import from_json

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import quoted
from movekeeper.homebrew import limits
from movekeeper.homebrew.names import Path, mistake

_TOO_DEEP = f"A homebrew file nests at most {limits.DEPTH} deep. Flatten its choices."
_QUOTE_IT = (
    "Indent with spaces, and put quotes around any text that holds a colon or starts with a sign."
)


class _Pairs(list[tuple[Any, Any]]):
    """A mapping as it was written, with any key that it repeats."""


def _too_large(message: str) -> Refusal:
    return Refusal(Code.TOO_LARGE, message)


def _unreadable(line: int, problem: str) -> Refusal:
    return Refusal(Code.UNREADABLE_BODY, f"Line {line + 1} of the homebrew file: {problem}")


class _Yaml:
    """Builds from the parser's events, so that nothing too deep or too long is ever built."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._events = yaml.parse(text, yaml.BaseLoader)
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
            value = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                value.append(self._node(inner, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                value = _Pairs(zip(value[::2], value[1::2], strict=True))
        if event.anchor:
            self._anchors[event.anchor], self._unused[event.anchor] = value, _line(event)
        return value

    def _scalar(self, event: Any) -> str | None:
        if event.style:
            return str(event.value)
        if re.compile(r" +#\w").match(self._text, event.end_mark.index):
            problem = "All after the # would be dropped as a comment. Put the text in quotes"
            raise _unreadable(event.end_mark.line, f"{problem}, or a space after the #.")
        return None if event.value in ("", "~", "null") else str(event.value)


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
        if re.search("[\x00\ud800-\udfff]", text):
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


def _parse(text: str) -> Any:
    try:
        if text.lstrip().startswith("{"):
            return json.loads(text, object_pairs_hook=_Pairs, parse_int=str, parse_float=str)
        return _Yaml(text).document()
    except RecursionError:
        raise _too_large(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise _unreadable(error.lineno - 1, f"This is not valid JSON. {error.msg}.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        raise _unreadable(line, f"This is not valid YAML ({error.problem}). {_QUOTE_IT}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position)
        raise _unreadable(line, "There is a control character here. Remove it.") from None
    except (ValueError, OverflowError):
        message = "The homebrew file has an escape or a directive that YAML cannot read."
        raise Refusal(Code.UNREADABLE_BODY, message) from None


def plain_data(text: str) -> Any:
    """Dicts, lists, strings and None. A file that starts with a brace is JSON."""
    if len(text) > limits.FILE_LENGTH:
        raise _too_large(f"A homebrew file has at most {limits.FILE_LENGTH} characters.")
    return _Unfolding()(_parse(text.removeprefix("\ufeff")), ())


def stored_data(rules: str) -> Any:
    """Rules that a campaign holds. They may have come in an import, which nobody vouches for."""
    if len(rules) > limits.STORED_LENGTH:
        raise _too_large(f"Stored homebrew has at most {limits.STORED_LENGTH} characters.")
    try:
        return from_json(rules)
    except ValueError:
        raise mistake(
            (), "Its stored rules are not JSON. Restore them from the original."
        ) from None
