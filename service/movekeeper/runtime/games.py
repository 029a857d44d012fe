"""The games that are installed."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from movekeeper.engine.game import Game
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.words import listed
from movekeeper.homebrew.own_game.game import OwnGame
from movekeeper.runtime import stored_types


@cache
def installed_games() -> Mapping[str, Game]:
    """This also registers every stored type, so call it before reading any commit."""
    stored_types.register()
    games: list[Game] = [entry.load() for entry in entry_points(group="movekeeper.games")]
    return {game.key: game for game in (*sorted(games, key=lambda game: game.key), OwnGame())}


def find_game(key: str, code: Code = Code.NOT_FOUND) -> Game:
    games = installed_games()
    if key not in games:
        raise Refusal(code, f"There is no such game here. Pick {listed(games, 'or')}.", "game")
    return games[key]


def game_of(state: State) -> Game:
    """The rules that a campaign plays by now."""
    game = find_game(state.game, Code.UNAVAILABLE)
    return game.with_homebrew(state.homebrew.rules) if state.homebrew else game
