"""Running an importer. Its result is compiled as an installed file would be, or nobody gets it."""

from collections.abc import Iterable

from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.importers.importer import Importer, ImportRequest
from movekeeper.importers.report import ImportReport
from movekeeper.importers.sources import Source, in_order
from movekeeper.importers.words import prose
from movekeeper.importers.writer import game_file
from movekeeper.runtime.game_files import GAME_FILES

_MADE_BY = "Made by `movekeeper game import"
_ADVICE = """Importing again writes this file anew,
so keep your own changes in a file that `extends` it."""


class ImportedGame(Model):
    """A game file that was made from another program's files."""

    file: str
    """Its text, to send as a campaign's homebrew or to install."""
    name: str
    extends: str | None
    """The `game` of a campaign that can take it. If null, that is `homebrew`."""
    report: ImportReport


def imported(
    importer: Importer, sources: Iterable[Source], name: str | None = None
) -> ImportedGame:
    draft = importer.read(ImportRequest(in_order(sources), name, GAME_FILES.game))
    data, extends = draft.game, draft.game.get("extends")
    if credit := draft.report.credit_text():
        below = GAME_FILES.game(extends) if extends else None
        section = data.setdefault("game", {})
        section["credit"] = prose(f"{below.credit}\n{credit}" if below else credit)
    text = game_file(data, f"{_MADE_BY} {importer.key}`. {_ADVICE}")
    try:
        game, _ = GAME_FILES.compiled("imported", text)
    except Refusal as refusal:
        code = Code.TOO_LARGE if refusal.code is Code.TOO_LARGE else Code.INVALID_INPUT
        problem = "These files would give a game file that cannot be played, so none was made."
        raise Refusal(code, f"{problem}\n{refusal.message}") from None
    return ImportedGame(file=text, name=game.name, extends=extends, report=draft.report.finished())


def is_imported(file: bytes) -> bool:
    return _MADE_BY.encode() in file.partition(b"\n")[0]
