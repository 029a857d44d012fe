"""Reading the sheet config that a module's script spells out. The script is never run."""

import re
from collections.abc import Callable, Iterator
from typing import Any

_ASSIGNED = re.compile(r"\bgame\.pbta\.sheetConfig\s*=\s*(?=\{)")
# Only those that open a line, since elsewhere these signs may be within a text or a pattern.
_COMMENT = re.compile(r"(?ms)^[ \t]*+(?://[^\n]*+|/\*.*?(?:\*/|\Z))")
_GAP = re.compile(r"(?s)(?:\s|//[^\n]*+|/\*.*?\*/)*+")
_TEXT = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\$]|\\.|\$(?!\{))*+`"""
_TOKEN = re.compile(rf"(?s){_TEXT}|[+-]?[\w$.]{{1,100}}|[{{}}\[\]():,+]")
_ESCAPE = re.compile(r"(?s)\\(u[0-9a-fA-F]{4}|.)")
_LETTERS = {"n": "\n", "t": "\t", "r": "", "\n": ""}
_WORDS = {"true": True, "false": False}
_NOTHING = ("null", "undefined", "Infinity", "-Infinity", "+Infinity")
_TRANSLATORS = ("game.i18n.localize", "game.i18n.format")
_DEEPEST = 20
_TOKENS = 300_000
_JOINED = 10_000


class NeedsRunning(Exception):
    """The script works something out, so only Foundry knows its value."""


def _unquoted(token: str) -> str:
    def letter(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _LETTERS.get(code, code)

    return _ESCAPE.sub(letter, token[1:-1])


class _Literal:
    def __init__(self, script: str, start: int, translated: Callable[[str], str]) -> None:
        self._script, self._at, self._translated = script, start, translated
        self._taken = 0
        self._next = ""
        self._take()

    def _take(self, wanted: str | None = None) -> str:
        self._taken += 1
        if (wanted and self._next != wanted) or self._taken > _TOKENS:
            raise NeedsRunning
        gap = _GAP.match(self._script, self._at)
        found = _TOKEN.match(self._script, gap.end() if gap else self._at)
        taken, self._next = self._next, found[0] if found else ""
        self._at = found.end() if found else self._at
        return taken

    def _each_until(self, end: str) -> Iterator[None]:
        while self._next != end:
            yield None
            if self._next != end:
                self._take(",")
        self._take()

    def _key(self) -> str:
        key = self._take()
        self._take(":")
        return _unquoted(key) if key.startswith(('"', "'")) else key

    def _argument(self, depth: int) -> Any:
        self._take("(")
        value = self.value(depth + 1)
        self._take(")")
        return value

    def value(self, depth: int = 0) -> Any:
        terms = [self._term(depth)]
        while self._next == "+":
            self._take()
            terms.append(self._term(depth))
        if len(terms) == 1:
            return terms[0]
        if not all(isinstance(each, str) for each in terms) or sum(map(len, terms)) > _JOINED:
            raise NeedsRunning
        return "".join(terms)

    def _term(self, depth: int) -> Any:
        if depth > _DEEPEST or not (token := self._take()):
            raise NeedsRunning
        if token == "{":
            return {self._key(): self.value(depth + 1) for _ in self._each_until("}")}
        if token == "[":
            return [self.value(depth + 1) for _ in self._each_until("]")]
        if token in _TRANSLATORS:
            return self._translated(str(self._argument(depth)))
        if token == "Array":
            # `Array(4).fill(false)` is a row of empty boxes, whose number is also in a `max`.
            self._argument(depth)
            self._take(".fill")
            if self._argument(depth) is not False:
                raise NeedsRunning
            return []
        if token[0] in "\"'`":
            return _unquoted(token)
        if re.fullmatch(r"[+-]?[0-9]{1,9}", token):
            return int(token)
        if token in _WORDS or token in _NOTHING:
            return _WORDS.get(token)
        raise NeedsRunning


def config_in(script: str, translated: Callable[[str], str]) -> Any:
    """The object that it gives to `game.pbta.sheetConfig`, the TOML that it holds, or None."""
    script = _COMMENT.sub("", script)
    found = [each.end() for each in _ASSIGNED.finditer(script)]
    if len(found) > 1:
        raise NeedsRunning
    if found:
        return _Literal(script, found[0], translated).value()
    texts = (each for each in script.split("`")[1:-1] if "[rollResults" in each)
    if (toml := next((each for each in texts if "rollFormula" in each), None)) is None:
        return None
    if "${" in toml:
        raise NeedsRunning
    return _unquoted(f"`{toml}`")
