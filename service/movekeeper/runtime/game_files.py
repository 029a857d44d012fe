"""The games that are installed as files: those in the package, and those in `MOVEKEEPER_GAMES`."""

import logging
import re
from collections.abc import Container
from contextlib import suppress
from importlib.resources import files
from importlib.resources.abc import Traversable
from os import SEEK_END
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

from movekeeper import language
from movekeeper.engine.model import KEY_PATTERN
from movekeeper.engine.refusals import Refusal
from movekeeper.language.names import key_of
from movekeeper.runtime.heap import HEAP

if TYPE_CHECKING:
    from movekeeper.language.compiling import Installed
    from movekeeper.language.file_game import FileGame

log = logging.getLogger(__name__)

_ENDINGS = ("yaml", "yml", "json")


def _files_in(folder: Traversable, taken: Container[str] = ()) -> dict[str, Traversable]:
    """By key, which comes from the file's name."""
    found = {}
    for file in sorted(folder.iterdir(), key=lambda each: each.name):
        stem, _, ending = file.name.rpartition(".")
        if ending.lower() in _ENDINGS and file.is_file() and not stem.startswith("."):
            if not re.fullmatch(KEY_PATTERN, key := key_of(stem)):
                log.error("%s is not installed: its name needs some Latin letters", file.name)
            elif key in taken or key in found:
                log.error("%s is not installed: another game has the key %s", file.name, key)
            else:
                found[key] = file
    return found


class GameFiles:
    """Each is read when it is first asked for."""

    def __init__(self) -> None:
        self._lock = RLock()
        # So that files which extend each other in a circle find no game.
        self._reading: set[str] = set()
        self._files = _files_in(files("movekeeper") / "games")
        self._in_folder: dict[str, Traversable] = {}
        self._read: dict[str, Installed | None] = {}

    def use_folder(self, folder: Path | None, taken: Container[str] = ()) -> None:
        """A file there takes the place of one in the package that has its name."""
        with self._lock:
            if folder or self._in_folder:
                self._in_folder, self._read = _files_in(folder, taken) if folder else {}, {}
                self._files = _files_in(files("movekeeper") / "games") | self._in_folder

    def read_folder(self) -> None:
        """So that its mistakes are logged now, and no table waits for it later."""
        for key in self._in_folder:
            self._installed(key)

    def listed(self) -> list[str]:
        return sorted(key for key in self._files if self._read.get(key, True))

    def is_unread(self, key: str) -> bool:
        return key in self._files and key not in self._read

    def length(self, key: str) -> int:
        with suppress(OSError), self._files[key].open("rb") as file:
            return file.seek(0, SEEK_END)
        return 0

    def game(self, key: str) -> "FileGame | None":
        """None if there is no such file, or it has mistakes. Those are logged."""
        found = self._installed(key) if self.is_unread(key) else self._read.get(key)
        return found[0] if found else None

    def texts(self) -> dict[str, str]:
        """Of those that have been read, by hash."""
        games = [each[0] for each in list(self._read.values()) if each]
        return {name: text for game in games for name, text in game.edition_texts.items()}

    def _installed(self, key: str) -> "Installed | None":
        with self._lock:
            if self.is_unread(key) and key not in self._reading:
                self._reading.add(key)
                try:
                    with HEAP.making_to_keep():
                        self._read[key] = self._unless_faulty(key, self._files[key])
                finally:
                    self._reading.remove(key)
            return self._read.get(key)

    def _unless_faulty(self, key: str, file: Traversable) -> "Installed | None":
        try:
            return self.compiled(key, file.read_text("utf-8-sig"), key not in self._in_folder)
        except UnicodeDecodeError:
            log.error("%s is not installed: save it as UTF-8", file.name)
        except (Refusal, OSError) as fault:
            log.error("%s is not installed:\n%s", file.name, fault)
        except Exception:
            log.exception("%s is not installed", file.name)
        return None

    def compiled(self, key: str, text: str, is_ours: bool = False) -> "Installed":
        """A file as it would be installed under this key."""
        return language.compiling.installed(key, text, is_ours, self._installed)


GAME_FILES = GameFiles()
