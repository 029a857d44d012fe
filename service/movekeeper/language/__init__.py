"""The rules language: reading a game file, checking it, and playing by it.

`file` reads the text, `building` turns it into a game, and `machine` runs that game's `steps`.

A game that is written in Python needs none of that until it has homebrew. So the few modules that
it does import reach the others as attributes of this package, which imports each at its first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "compiling",
    "costs",
    "file_game",
    "fitting",
    "machine",
    "set_off",
    "sheet_edits",
    "track_fields",
    "upkeep",
    "writing",
]

if TYPE_CHECKING:
    from movekeeper.language import (
        compiling,
        costs,
        file_game,
        fitting,
        machine,
        set_off,
        sheet_edits,
        track_fields,
        upkeep,
        writing,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
