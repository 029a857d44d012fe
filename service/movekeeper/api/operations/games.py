"""The catalogue of games."""

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.engine.model import Model
from movekeeper.runtime.games import find_game, game_of, installed_games
from movekeeper.views import catalogue


class GameList(Model):
    """The games that this server referees."""

    games: tuple[catalogue.GameTitle, ...]


@operation("GET", "/v1/games", Who.ANYONE)
async def games(call: Call) -> GameList:
    """List the games."""
    return GameList(games=tuple(map(catalogue.title, installed_games().values())))


@operation("GET", "/v1/games/{game}", Who.ANYONE)
async def game(call: Call, game: str) -> catalogue.Game:
    """Describe a game: its moves with their inputs and outcomes, and its sheet."""
    return catalogue.describe(find_game(game))


@operation("GET", "game")
async def campaign_game(call: Call) -> catalogue.Game:
    """Describe the game as this campaign plays it."""
    return catalogue.describe(game_of(call.state))
