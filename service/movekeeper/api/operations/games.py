"""The catalogue of games."""

from movekeeper.api.call import Call
from movekeeper.api.catalogues import catalogue_of
from movekeeper.api.operation import Who, operation
from movekeeper.engine.game import Game
from movekeeper.engine.model import Model
from movekeeper.engine.refusals import Code
from movekeeper.runtime.background import off_loop
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.games import find_game, game_keys, game_of, installed_game
from movekeeper.views import catalogue


class GameList(Model):
    """The games that this server referees."""

    games: tuple[catalogue.GameTitle, ...]


async def _read_first(key: str) -> None:
    if GAME_FILES.is_unread(key):
        await off_loop(lambda: installed_game(key), "stored", GAME_FILES.length(key))


async def game_named(key: str, code: Code = Code.NOT_FOUND) -> Game:
    await _read_first(key)
    return find_game(key, code)


@operation("GET", "/v1/games", Who.ANYONE)
async def games(call: Call) -> GameList:
    """List the games."""
    for key in game_keys():
        await _read_first(key)
    return GameList(games=tuple(catalogue.title(find_game(key)) for key in game_keys()))


@operation("GET", "/v1/games/{game}", Who.ANYONE)
async def game(call: Call, game: str) -> catalogue.Game:
    """Describe a game: its moves with their inputs and outcomes, and its sheet."""
    return await catalogue_of(call, await game_named(game))


@operation("GET", "game")
async def campaign_game(call: Call) -> catalogue.Game:
    """Describe the game as this campaign plays it."""
    return await catalogue_of(call, game_of(call.state))
