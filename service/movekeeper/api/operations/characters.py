"""Characters and their sheets."""

import asyncio
import time

from movekeeper.api.call import Call
from movekeeper.api.catalogues import pay_for_moves
from movekeeper.api.operation import Who, operation
from movekeeper.commands import characters
from movekeeper.commands.decide import Decision
from movekeeper.engine.events.characters import CharacterCreated
from movekeeper.engine.model import Model
from movekeeper.views import catalogue, shown
from movekeeper.views.results import see_result
from movekeeper.views.visibility import each_seen

# A long list of moves gives other requests a turn this often.
_TURN_SECONDS = 0.002


class CharacterResult(shown.Result):
    """What a write did, with the character that it was about."""

    character: shown.Character


class PlayableMoves(Model):
    """Every move and follow-up of the game, for one character."""

    moves: tuple[catalogue.PlayableMove, ...]


def _seen(call: Call, character_id: str) -> shown.Character:
    found = call.viewer.find_character(call.state, character_id, None)
    return each_seen(call.sight.character, [found])[0]


def character_result(call: Call, decision: Decision, character_id: str) -> CharacterResult:
    result = see_result(decision, call.viewer)
    return CharacterResult(**dict(result), character=_seen(call, character_id))


@operation("POST", "characters", Who.PLAYER, status=201)
async def create_character(call: Call, body: characters.NewCharacter) -> CharacterResult:
    """Make a character. Made by a GM with no `memberId`, it is an NPC."""
    done = await call.commit(lambda table: characters.create_character(table, body))
    return character_result(call, done, done.commit.only(CharacterCreated).character_id)


@operation("GET", "characters/{characterId}")
async def character(call: Call, character_id: str) -> shown.Character:
    """Read a character and their sheet."""
    return _seen(call, character_id)


@operation("PATCH", "characters/{characterId}", Who.PLAYER)
async def update_character(
    call: Call, character_id: str, body: characters.CharacterEdit
) -> CharacterResult:
    """Edit your character, or as a GM any. This is also how an NPC is hidden or revealed."""
    done = await call.commit(lambda table: characters.edit_character(table, character_id, body))
    return character_result(call, done, character_id)


@operation("DELETE", "characters/{characterId}", Who.PLAYER)
async def remove_character(
    call: Call, character_id: str, query: characters.Removal
) -> shown.Result:
    """Take a character out of the campaign, cancelling what waits on them."""
    return await call.result(lambda table: characters.remove_character(table, character_id, query))


@operation("GET", "characters/{characterId}/moves")
async def playable_moves(call: Call, character_id: str) -> PlayableMoves:
    """List the moves that you can make for a character now, and why not the others."""
    table = call.table()
    pay_for_moves(call, table.game)
    moves, since = [], time.monotonic()
    for move in catalogue.playable_moves(table, table.find_character(character_id, None)):
        moves.append(move)
        if time.monotonic() - since > _TURN_SECONDS:
            await asyncio.sleep(0)
            since = time.monotonic()
    return PlayableMoves(moves=tuple(moves))
