"""Bringing a game or a character over from another program's files."""

import json
from typing import TYPE_CHECKING

from movekeeper.api import http, inputs, uploads
from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.api.operations.characters import CharacterResult, character_result
from movekeeper.commands.characters import NewCharacter, create_character
from movekeeper.engine.events.characters import CharacterCreated
from movekeeper.engine.game import Game
from movekeeper.engine.model import Id, Model, Name
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid
from movekeeper.engine.words import listed
from movekeeper.importers.archives import opened
from movekeeper.importers.formats import formats
from movekeeper.importers.report import ImportReport
from movekeeper.importers.sources import Allowance, Source
from movekeeper.runtime.background import LASTING, off_loop
from movekeeper.runtime.games import game_of
from movekeeper.runtime.importing import ImportedGame, imported

if TYPE_CHECKING:
    from movekeeper.importers.foundry_pbta.characters import FittedActor


class GameImport(Model):
    """How to import a game."""

    name: Name | None = None
    """What to call it. By default, what its files do."""


@operation("POST", "/v1/games/import/{format}", Who.CREATOR, writes=False, consumes=uploads.FORM)
async def import_game(call: Call, format: str, query: GameImport) -> ImportedGame:
    """Make a game file from `foundry-pbta` or `datasworn` files. Nothing is stored.

    The body is a form with any number of files, or one file by itself. Any may be a zip.
    """
    known = await off_loop(formats, "code", LASTING)
    if (importer := known.get(format)) is None:
        message = f"There is no such format. Use {listed(known, 'or')}."
        raise Refusal(Code.NOT_FOUND, message, "format")

    def work(files: uploads.Files) -> ImportedGame:
        allowance = Allowance()
        sources = (each for file in files for each in opened(file, importer.wants, allowance))
        return imported(importer, sources, query.name)

    return await uploads.with_files(call, work)


class CharacterImport(Model):
    """Whose an imported character is."""

    member_id: Id | None = None
    """Who plays them. A player's own id by default; left out by a GM, nobody does."""
    hidden: bool | None = None
    """Keeps them from everyone but the GMs. By default so, for an NPC that nobody plays."""


class ImportedCharacter(CharacterResult):
    """A character that was made from a Foundry actor."""

    report: ImportReport


def _fitted_actor(source: Source, game: Game) -> "FittedActor":
    # No importer is loaded until it is used.
    from movekeeper.importers.foundry_pbta.characters import fitted_actor

    return fitted_actor(source, game)


@operation(
    "POST", "character-imports", Who.PLAYER, status=201, commits=False, consumes="application/json"
)
async def import_character(call: Call, query: CharacterImport) -> ImportedCharacter:
    """Make a character from an actor of Foundry's PbtA system. The body is its exported file."""
    if call.body == "{}":
        # So that an idempotency key tells one file from another, and a second try has it still.
        call.body = json.dumps({"file": await http.read_text(call.request)})
    source, game = Source("The body", json.loads(call.body)["file"].encode()), game_of(call.state)
    actor = await off_loop(lambda: _fitted_actor(source, game), "sent", len(source.data))
    usually = actor.is_npc and call.viewer.is_gm and query.member_id is None
    body = inputs.of_all_games().filled(NewCharacter)
    with refusing_invalid():
        new = body.model_validate(
            {
                "name": actor.name,
                "sheet": actor.sheet,
                "memberId": query.member_id,
                "hidden": usually if query.hidden is None else query.hidden,
            }
        )
    done = await call.commit(lambda table: create_character(table, new))
    made = character_result(call, done, done.commit.only(CharacterCreated).character_id)
    return ImportedCharacter(**dict(made), report=actor.report.finished())
