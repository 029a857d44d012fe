"""Reading an export or a log file piece by piece, in bounded memory, however it is laid out."""

import codecs
import re
from contextlib import suppress
from typing import Any

import ijson
from pydantic import ValidationError
from pydantic_core import from_json, to_json

from movekeeper.engine import limits
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid
from movekeeper.history.exports import Header

VALUE_BYTES = 2**21
# With its overhead, a commit counts as up to six times its bytes.
COMMIT_SIZE = 8 * limits.COMMIT_BYTES
DEPTH = 64
# Where an entry has a game file or its stored rules, which may be as long as the whole commit.
_RULES = (["fact", "rules"], ["fact", "homebrew", "rules"], ["fact", "homebrew", "file"])
# A commit that changes the rules has every sheet too.
_CHANGES_OF_RULES = ("HOMEBREW_STORED", "EDITION_ADOPTED", "SHEET_FITTED")
_COMMIT_WITH_RULES_SIZE = 6 * (limits.CAST_BYTES + limits.COMMIT_BYTES)
# What any key, value or bracket adds to a commit's size, besides its characters.
_OVERHEAD = 16
# The parser would turn half of a surrogate pair into a question mark.
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f]..)|.)", re.IGNORECASE)
_LONGEST_ESCAPE = 12
# In a line's outline, a colon stands before every value and a number is all zeros.
_OUTLINE = bytes.maketrans(b",[123456789.", b"::0000000000")
# There it finds every number that is above the limit, and some others.
_MAY_BE_LARGE = re.compile(rb":0(?:0{9}|0*e)")


def damaged(version: int, cause: str, *path: object, code: Code = Code.INVALID_INPUT) -> Refusal:
    """A fault in the commit that stands where this version should."""
    within = ".".join(map(str, path))[:200]
    place = f"Version {version}, at {within}" if within else f"Version {version}"
    field = f"commits.{version - 1}.{within}".rstrip(".")
    return Refusal(code, f"{place}: {cause[:500].rstrip('.')}.", field)


class HistoryReader:
    """`feed` it the file in small pieces. The header may come last, so `finish` gives that."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")()
        self._events = ijson.sendable_list()
        self._parser = ijson.basic_parse_coro(self._events, use_float=True)
        self._unscanned = ""
        self._top: dict[str, Any] = {}
        # The objects and lists that are open, and the key or index in each that is being read.
        self._open: list[Any] = []
        self._path: list[Any] = []
        self._commits: list[Any] = []
        self.count = self._size = self._rules_size = self._quiet = 0
        self._most = COMMIT_SIZE
        # Whether the file so far ends within a text, and halfway through an escape; and the pieces
        # of that text that the parser has not been given.
        self._in_text = self._in_escape = False
        self._held_back: list[bytes] = []
        self._after_comma = False

    def feed(self, piece: bytes) -> list[Any]:
        """The commits that this piece completes, as plain data. An empty piece is the end."""
        try:
            text = self._decoder.decode(piece, final=not piece)
            self._check_escapes(text, final=not piece)
            self._parse(text.encode(), final=not piece)
            if not piece:
                self._parser.close()
        except UnicodeDecodeError:
            raise self._refusal("The file is not UTF-8 text", Code.UNREADABLE_BODY) from None
        except ijson.JSONError as error:
            self._build()
            said = error.args[0]
            said = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
            cause = f"The file is cut short or is not JSON ({said.splitlines()[0].rstrip('.')})"
            raise self._refusal(cause, Code.UNREADABLE_BODY) from None
        self._quiet = 0 if self._events else self._quiet + len(piece)
        most = limits.COMMIT_WITH_RULES_BYTES if self._in_text and self._at_rules else VALUE_BYTES
        if self._quiet > most:
            raise self._refusal(f"One value has at most {most} bytes", Code.TOO_LARGE)
        self._build()
        done = self._commits[:]
        self._commits.clear()
        self._after_comma = piece.endswith(b",\n") and not self._in_text
        return done

    def plain_line(self, line: bytes) -> tuple[bytes, Any] | None:
        """Far quicker than `feed`, for a short line that is one commit and a comma, just as an
        export writes it. This gives its JSON and its data, or None if the line must be fed."""
        between = self._after_comma and len(self._open) == 2 and self._open[1] is self._commits
        if not (between and line.startswith(b"{") and line.endswith(b"},\n")):
            return None
        text = line[:-2]
        # An upper bound on its depth: each opening bracket, but for an object after its sibling.
        depth = len(self._open) + text.count(b"{") + text.count(b"[") - text.count(b"},{")
        outline = text.translate(_OUTLINE, b"-")
        if depth > DEPTH or b"\\u0000" in text or _MAY_BE_LARGE.search(outline):
            return None
        with suppress(ValueError):
            # So it has no key twice, and no half of a character.
            if to_json(data := from_json(text, allow_inf_nan=False)) == text:
                self.count += 1
                return text, data
        return None

    def finish(self) -> Header:
        self.feed(b"")
        if "format" not in self._top or self._top.get("commits") is not self._commits:
            message = "This is not a Movekeeper file, which has a `format` and a list of `commits`."
            raise Refusal(Code.INVALID_INPUT, message)
        with refusing_invalid():
            return Header.model_validate(self._besides_commits)

    def header_so_far(self) -> Header | None:
        """If all of it has been read, and it is valid. Only `finish` vouches for the file."""
        with suppress(ValidationError, Refusal):
            return Header.model_validate(self._besides_commits, by_name=False)
        return None

    @property
    def _besides_commits(self) -> dict[str, Any]:
        return {key: value for key, value in self._top.items() if key != "commits"}

    @property
    def _at_rules(self) -> bool:
        return self._path[:3] == ["commits", None, "entries"] and self._path[4:] in _RULES

    def _parse(self, piece: bytes, final: bool) -> None:
        """A text goes to the parser once it has ended, or each piece would have it start over."""
        bare = (b"\\" * self._in_escape + piece).replace(b"\\\\", b"").replace(b'\\"', b"")
        quotes, self._in_escape = bare.count(b'"'), bare.endswith(b"\\")
        self._held_back.append(piece)
        if quotes or final or not self._in_text:
            self._in_text ^= bool(quotes % 2)
            whole, self._held_back = b"".join(self._held_back), []
            if whole:
                self._parser.send(whole)

    def _weigh(self, text: str) -> None:
        if len(text) > VALUE_BYTES // 64 and self._at_rules:
            self._rules_size += len(text)
        else:
            self._size += len(text)
        if text in _CHANGES_OF_RULES:
            self._most = _COMMIT_WITH_RULES_SIZE

    def _refusal(self, cause: str, code: Code = Code.INVALID_INPUT) -> Refusal:
        path = [step for step in self._path if step is not None]
        if len(self._open) > 1 and self._open[1] is self._commits:
            return damaged(self.count + 1, cause, *path[1:], code=code)
        return Refusal(code, f"{cause}.", ".".join(map(str, path))[:200] or None)

    def _check_escapes(self, text: str, final: bool) -> None:
        text = self._unscanned + text
        scanned = len(text) if final else max(0, len(text) - _LONGEST_ESCAPE)
        for escape in _ESCAPE.finditer(text):
            if escape.start() >= scanned:
                break
            if escape[1]:
                message = f"The file holds {escape[0]}, which is only half of a character."
                raise Refusal(Code.UNREADABLE_BODY, message)
            scanned = max(scanned, escape.end())
        self._unscanned = text[scanned:]

    def _build(self) -> None:
        opened, path = self._open, self._path
        for event, value in self._events:
            self._size += _OVERHEAD
            if type(value) is str:
                self._weigh(value)
                if "\0" in value:
                    raise self._refusal("No text may hold a NUL character")
            elif event == "number" and abs(value) > limits.VERSION:
                raise self._refusal(f"No number may be above {limits.VERSION}")
            if self._size > self._most or self._rules_size > limits.COMMIT_WITH_RULES_BYTES:
                raise self._refusal("This is larger than one commit may be", Code.TOO_LARGE)
            if event == "map_key":
                path[-1] = value
                if value in opened[-1]:
                    raise self._refusal("This key is there twice")
            elif event in ("start_map", "start_array"):
                self._start(event == "start_map")
            elif event in ("end_map", "end_array"):
                path.pop()
                self._put(opened.pop())
            else:
                self._put(value)
        self._events.clear()

    def _start(self, is_object: bool) -> None:
        if len(self._open) == DEPTH:
            raise self._refusal(f"Nothing may be nested more than {DEPTH} deep")
        if is_object:
            self._open.append({} if self._open else self._top)
            self._path.append(None)
        elif self._path == ["commits"]:
            self._open.append(self._commits)
            self._path.append(None)
        else:
            self._open.append([])
            self._path.append(0)

    def _put(self, value: Any) -> None:
        if not self._open:
            return
        holder = self._open[-1]
        if type(holder) is dict:
            holder[self._path[-1]] = value
            return
        holder.append(value)
        if holder is self._commits:
            self.count, self._most = self.count + 1, COMMIT_SIZE
            self._size = self._rules_size = 0
        else:
            self._path[-1] += 1
