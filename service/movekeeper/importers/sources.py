"""The files that an importer is given, and how large they may be."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import quoted

MIB = 2**20
FILES = 10_000
FILE_BYTES = 16 * MIB
# Of all the files that are read, unpacked.
TOTAL_BYTES = 64 * MIB
# Parsed, a value takes far more room than its text. Starforged has about 100,000.
VALUES = 2_000_000


def unreadable(name: str, problem: str) -> Refusal:
    """Gives, for example: “moves.json” is cut off."""
    return Refusal(Code.UNREADABLE_BODY, f"{quoted(name, 120)} {problem}")


def too_large(message: str) -> Refusal:
    return Refusal(Code.TOO_LARGE, message)


class Allowance:
    """What is left of the limits, for files that are counted before they are read."""

    def __init__(self) -> None:
        self._files = self._bytes = 0

    def take(self, name: str, size: int) -> None:
        self._files, self._bytes = self._files + 1, self._bytes + size
        if size > FILE_BYTES:
            limit = f"{FILE_BYTES // MIB} MiB"
            raise too_large(f"{quoted(name, 120)} is larger than {limit}, the most for one file.")
        if self._files > FILES:
            raise too_large(f"An import reads at most {FILES:,} files.")
        if self._bytes > TOTAL_BYTES:
            raise too_large(f"An import reads at most {TOTAL_BYTES // MIB} MiB, once unpacked.")


@dataclass(frozen=True, order=True)
class Source:
    """A file. Its name has forward slashes, and starts at the folder that the user gave."""

    name: str
    data: bytes

    def text(self) -> str:
        wide = self.data.startswith((b"\xff\xfe", b"\xfe\xff"))
        try:
            return self.data.decode("utf-16" if wide else "utf-8-sig")
        except UnicodeDecodeError:
            raise unreadable(self.name, "is not text in UTF-8, or is cut off.") from None

    def json(self) -> Any:
        return parsed_json(self.name, self.text())


def parsed_json(name: str, text: str, line: int | None = None) -> Any:
    """`line` is for a text that is one line of its file."""
    if not text.strip():
        raise unreadable(name, "is empty.")
    # In pieces, since no other thread runs during one search.
    marks = (text.count(mark, at, at + MIB) for mark in ",[{" for at in range(0, len(text), MIB))
    if sum(marks) > VALUES:
        raise too_large(f"{quoted(name, 120)} holds more than {VALUES:,} values.")
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        cause = re.sub(r"line \d+", f"line {line}", str(error)) if line else str(error)
        problem = "is cut off" if cause.startswith("EOF") else "is not valid JSON"
        raise unreadable(name, f"{problem}: {cause}.") from None


def in_order(sources: Iterable[Source]) -> list[Source]:
    """Within the limits, each once, and in an order that does not depend on how they were given."""
    found, allowance = sorted(set(sources)), Allowance()
    for source in found:
        allowance.take(source.name, len(source.data))
    if not found:
        raise Refusal(Code.INVALID_INPUT, "There is no file here that can be imported.")
    return found
