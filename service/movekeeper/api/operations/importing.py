"""Bringing a game over from another program's files."""

from movekeeper.api import uploads
from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.engine.model import Model, Name
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.words import listed
from movekeeper.importers.archives import opened
from movekeeper.importers.formats import formats
from movekeeper.importers.sources import Allowance
from movekeeper.runtime.importing import ImportedGame, imported


class GameImport(Model):
    """How to import a game."""

    name: Name | None = None
    """What to call it. By default, what its files do."""


@operation("POST", "/v1/games/import/{format}", Who.CREATOR, writes=False, consumes=uploads.FORM)
async def import_game(call: Call, format: str, query: GameImport) -> ImportedGame:
    """Make a game file from `foundry-pbta` or `datasworn` files. Nothing is stored.

    The body is a form with any number of files, or one file by itself. Any may be a zip.
    """
    if (importer := formats().get(format)) is None:
        message = f"There is no such format. Use {listed(formats(), 'or')}."
        raise Refusal(Code.NOT_FOUND, message, "format")

    def work(files: uploads.Files) -> ImportedGame:
        allowance = Allowance()
        sources = (each for file in files for each in opened(file, importer.wants, allowance))
        return imported(importer, sources, query.name)

    return await uploads.with_files(call, work)
