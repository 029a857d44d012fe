"""From plain data to the text of a game file, laid out for a person who will go on editing it.

A YAML library would not do: our reader forgives what word processors do to a file, so it reads
some characters as plain spaces unless they are escaped.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

_WIDTH = 100
# YAML looks no further than 1,024 characters for the colon after a key.
_LONGEST_KEY = 1000
_ESCAPED = (
    "\x00-\x09\x0b-\x1f\x7f-\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
    "\ud800-\udfff\ufeff\ufffe\uffff"
)
_NEEDS_ESCAPE = re.compile(f"[{_ESCAPED}]")
_NEEDS_QUOTES = re.compile(
    rf"""^(?:[\s!"#%&'*,:>?@\[\]`{{|}}]|-(?!\w)|\.\.\.|(?:~|null)?\Z)|:\s|\s#|[\s:]\Z|[\n{_ESCAPED}]"""
)
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,:?\[\]{}]")
_SHORT_ESCAPES = {"\n": r"\n", '"': r"\"", "\\": r"\\"}


def _scalar(value: Any, in_brackets: bool = False) -> str:
    if not isinstance(value, str):
        return "null" if value is None else str(value).lower()
    if not (
        _NEEDS_QUOTES.search(value) or (in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(value))
    ):
        return value
    escaped = re.sub(
        f'[\n"\\\\{_ESCAPED}]', lambda m: _SHORT_ESCAPES.get(m[0]) or f"\\u{ord(m[0]):04x}", value
    )
    return f'"{escaped}"'


def _is_nested(value: Any) -> bool:
    return isinstance(value, Mapping | list | tuple)


def _in_brackets(value: Any) -> str | None:
    """A short list or mapping of a few words each, on one line."""
    entries = list(value.values() if isinstance(value, Mapping) else value)
    if any(each is None or _is_nested(each) or str(each).count(" ") > 3 for each in entries):
        return None
    if isinstance(value, Mapping):
        pairs = (f"{_scalar(str(k), True)}: {_scalar(v, True)}" for k, v in value.items())
        return f"{{{', '.join(pairs)}}}"
    return f"[{', '.join(_scalar(each, True) for each in entries)}]"


def _is_paragraphs(value: Any) -> bool:
    plain = isinstance(value, str) and "\n" in value and value == value.strip()
    return plain and not _NEEDS_ESCAPE.search(value) and " \n" not in value


def _entry(lead: str, value: Any, indent: str) -> Iterator[str]:
    """`lead` is a key with its colon, or a list's dash."""
    inner = f"{indent}  "
    if value is None:
        yield f"{indent}{lead}"
    elif _is_paragraphs(value):
        yield f"{indent}{lead} |-"
        yield from (line and f"{inner}{line}" for line in value.split("\n"))
    elif not _is_nested(value):
        yield f"{indent}{lead} {_scalar(value)}"
    elif not value:
        yield f"{indent}{lead} {_in_brackets(value)}"
    elif lead == "-":
        first, *rest = _block(value, inner)
        yield from (f"{indent}- {first.removeprefix(inner)}", *rest)
    elif (short := _in_brackets(value)) and len(indent + lead + short) < _WIDTH:
        yield f"{indent}{lead} {short}"
    else:
        yield f"{indent}{lead}"
        yield from _block(value, inner)


def _block(value: Any, indent: str) -> Iterator[str]:
    if not isinstance(value, Mapping):
        for each in value:
            yield from _entry("-", each, indent)
        return
    for key, each in value.items():
        if len(written := _scalar(str(key))) > _LONGEST_KEY:
            yield f"{indent}? {written}"
            written = ""
        yield from _entry(f"{written}:", each, indent)


def game_file(game: Mapping[str, Any], heading: str = "") -> str:
    """Dicts, lists, texts, whole numbers, flags and None, in their order, under a comment."""
    comment = (f"# {_NEEDS_ESCAPE.sub(' ', line)}".rstrip() for line in heading.splitlines())
    parts = ["\n".join(comment), *("\n".join(_block({k: v}, "")) for k, v in game.items())]
    return "\n\n".join(filter(None, parts)) + "\n"


def filled(entries: Mapping[str, Any]) -> dict[str, Any]:
    """Without the keys that would say nothing. A 0 stays."""
    return {
        key: value
        for key, value in entries.items()
        if value is not False and value not in (None, "", [], {}, ())
    }
