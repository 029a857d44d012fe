"""The games that are installed as files: those in the package, and those in `MOVEKEEPER_GAMES`."""

import logging
import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from threading import RLock

from movekeeper.commands.homebrew import known_in
from movekeeper.engine.events.homebrew import hash_of
from movekeeper.engine.model import KEY_PATTERN
from movekeeper.engine.refusals import Refusal
from movekeeper.language.file.format import StoredRules
from movekeeper.language.file.lines import with_lines
from movekeeper.language.file.storing import Known, read_file, stored_rules
from movekeeper.language.file_game import FileGame
from movekeeper.language.game import rules_name
from movekeeper.language.mistakes import mistake
from movekeeper.language.names import key_of

log = logging.getLogger(__name__)

_ENDINGS = ("yaml", "yml", "json")


def _files_in(folder: Traversable) -> dict[str, Traversable]:
    """By key, which comes from the file's name."""
    found = {}
    for file in sorted(folder.iterdir(), key=lambda each: each.name):
        stem, _, ending = file.name.rpartition(".")
        if ending.lower() in _ENDINGS and file.is_file() and not stem.startswith("."):
            if re.fullmatch(KEY_PATTERN, key := key_of(stem)):
                found[key] = file
            else:
                log.error("%s is not installed: its name needs some Latin letters", file.name)
    return found


class GameFiles:
    """Each is read when it is first asked for."""

    def __init__(self) -> None:
        self._lock = RLock()
        # So that files which extend each other in a circle find no game.
        self._reading: set[str] = set()
        self._files = _files_in(files("movekeeper") / "games")
        self._folder: Path | None = None
        self._read: dict[str, tuple[FileGame, StoredRules] | None] = {}

    def use_folder(self, folder: Path | None) -> None:
        """A file there takes the place of one in the package that has its name."""
        with self._lock:
            if folder or self._folder:
                self._files = _files_in(files("movekeeper") / "games")
                self._files |= _files_in(folder) if folder else {}
                self._folder, self._read = folder, {}

    def listed(self) -> list[str]:
        return sorted(key for key in self._files if self._read.get(key, True))

    def is_unread(self, key: str) -> bool:
        return key in self._files and key not in self._read

    def game(self, key: str) -> FileGame | None:
        """None if there is no such file, or it has mistakes. Those are logged."""
        found = self._read.get(key) or self._installed(key)
        return found[0] if found else None

    def texts(self) -> dict[str, str]:
        """Of those that have been read, by hash."""
        games = [each[0] for each in list(self._read.values()) if each]
        return {name: text for game in games for name, text in game.edition_texts.items()}

    def _installed(self, key: str) -> tuple[FileGame, StoredRules] | None:
        if key not in self._files:
            return None
        with self._lock:
            if key not in self._read and key not in self._reading:
                self._reading.add(key)
                try:
                    self._read[key] = self.compiled(key, self._files[key].read_text("utf-8-sig"))
                except (Refusal, OSError, UnicodeDecodeError) as fault:
                    log.error("%s is not installed:\n%s", self._files[key].name, fault)
                    self._read[key] = None
                finally:
                    self._reading.remove(key)
            return self._read.get(key)

    def compiled(self, key: str, text: str) -> tuple[FileGame, StoredRules]:
        """A file as it would be installed under this key."""
        book, known, below = read_file(text).book, Known(), None
        with with_lines(text):
            if book.extends:
                if (base := self._installed(key_of(book.extends))) is None:
                    problem = "An installed file can extend only another file that is installed."
                    raise mistake(("extends",), problem)
                known, below = known_in(base[0], None), base[1]
            rules = stored_rules(book, known, below, installed=True)
            stored = rules.stored()
            edition = hash_of(stored)
            game = FileGame(key).loaded(rules_name(edition, None), {edition: stored})
        assert isinstance(game, FileGame)
        return game, rules


GAME_FILES = GameFiles()
