"""What the bot needs of a chat service, and a terminal that stands in for one."""

import re
import unicodedata
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Message:
    id: str
    """The same each time that the service delivers this message."""
    user: str
    text: str
    private: bool


class Chat(Protocol):
    """Lines hold users' own words, so it is for each service to make them inert."""

    def post(self, line: str) -> None: ...

    def whisper(self, user: str, lines: Iterable[str]) -> None: ...


_LINE = re.compile(
    r"(?:\[(?P<id>[\w-]+)\] )?(?P<user>[\w.-]+)(?P<private> whispers)?: *(?P<text>.*)", re.ASCII
)
_CONTROLS = ("Cc", "Cf", "Zl", "Zp")


def _inert(line: str) -> str:
    """One line, with no escape sequence, reversed text or mention."""
    kept = (" " if unicodedata.category(each) in _CONTROLS else each for each in line)
    return "".join(kept).replace("@", "\N{FULLWIDTH COMMERCIAL AT}")


class Terminal:
    """`ann: TEXT` is said in the channel, and `ann whispers: TEXT` to the bot alone."""

    def messages(self, lines: Iterable[str]) -> Iterator[Message]:
        for line in filter(None, map(str.strip, lines)):
            if said := _LINE.fullmatch(line):
                message_id = said["id"] or uuid.uuid4().hex
                yield Message(message_id, said["user"].lower(), said["text"], bool(said["private"]))
            else:
                self._write("terminal", ["Say who speaks, as in `ann: !help`."])

    def post(self, line: str) -> None:
        self._write("table", [line])

    def whisper(self, user: str, lines: Iterable[str]) -> None:
        self._write(f"to {user}", lines)

    def _write(self, where: str, lines: Iterable[str]) -> None:
        print("".join(_inert(f"[{where}] {line}") + "\n" for line in lines), end="", flush=True)
