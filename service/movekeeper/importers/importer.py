"""What an importer is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from movekeeper.importers.report import Report
from movekeeper.importers.sources import Source
from movekeeper.language.file_game import FileGame


@dataclass(frozen=True)
class ImportRequest:
    """What a user asks to have imported."""

    sources: Sequence[Source]
    # What to call the game, if not what its files call it.
    name: str | None = None
    # The game that is installed as a file under a key, for a result that `extends` it.
    installed: Callable[[str], FileGame | None] = lambda key: None


@dataclass(frozen=True)
class Draft:
    # A game file as plain data, from `format` on. The report's credits are put into it afterwards.
    game: dict[str, Any]
    report: Report


@dataclass(frozen=True)
class Importer:
    # Its name on the command line and in the route.
    key: str
    # The help of its command.
    about: str
    read: Callable[[ImportRequest], Draft]
    # Whether a file of this name, in a folder or an archive, is worth reading.
    wants: Callable[[str], bool] = lambda name: name.lower().endswith(".json")
