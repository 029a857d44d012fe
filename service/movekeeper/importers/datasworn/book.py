"""What each part of an import needs to know of the others."""

from dataclasses import dataclass, field

from movekeeper.importers.datasworn import ids, markdown
from movekeeper.importers.datasworn.contents import Contents, Placed
from movekeeper.importers.datasworn.fields import Controls
from movekeeper.importers.datasworn.shapes import Asset, Move
from movekeeper.importers.datasworn.sheet import Sheet
from movekeeper.importers.report import Report
from movekeeper.importers.words import prose
from movekeeper.language.building.moves import Listing
from movekeeper.language.file.sections import PROSE_LENGTH
from movekeeper.language.file_game import FileGame
from movekeeper.language.names import key_of

# The ruleset that is installed already, and the key that it has here.
CLASSIC, IRONSWORN = "classic", "ironsworn"


def installed_move(base: FileGame | None, id_: str) -> Listing | None:
    """The installed game's own move that has this id."""
    parts = ids.segments(id_)
    if not base or not id_.startswith("move:") or parts[0] not in (CLASSIC, "*"):
        return None
    return base.listings.get(key_of(parts[-1]))


@dataclass
class Book:
    contents: Contents
    sheet: Sheet
    report: Report
    # The installed game that the file extends.
    base: FileGame | None
    # The names of the tables that can be rolled, by their oracles' ids.
    tables: dict[str, str] = field(default_factory=dict)
    # The fields of each asset, by its id.
    controls: dict[str, Controls] = field(default_factory=dict)
    # For a move that can be told how much is suffered, the name of that input.
    amounts: dict[str, str] = field(default_factory=dict)
    # An expansion's replacements for each installed move, by that move's name.
    beside: dict[str, list[Placed[Move]]] = field(default_factory=dict)

    def installed(self, id_: str) -> Listing | None:
        return installed_move(self.base, id_)

    def move_name(self, id_: str) -> str | None:
        """Of a move that anybody can make."""
        if own := self.installed(id_):
            return own.written
        move = self.contents.moves.get(id_)
        return move.name if move and not asset_of(move) and not move.retired else None

    def is_in_game(self, move: Placed[Move]) -> bool:
        """An asset that was replaced takes its moves with it."""
        if (asset := asset_of(move)) is None:
            return True
        held = self.contents.assets.get(asset.id)
        return held is not None and held.entry is asset and not held.retired

    def table_name(self, id_: str) -> str | None:
        oracle = self.contents.oracles.get(id_)
        return self.tables.get(oracle.entry.id) if oracle else None

    def plain(self, text: str) -> str:
        return markdown.plain(text, self.table_name)

    def prose(self, whose: str, *paragraphs: str | None) -> str:
        text = "\n\n".join(filter(None, paragraphs))
        if len(text) > PROSE_LENGTH:
            self.report.gap(whose, f"These texts were cut to {PROSE_LENGTH:,} characters.")
        return prose(text)


def asset_of(move: Placed[Move]) -> Asset | None:
    return next((each for each in move.within if isinstance(each, Asset)), None)
