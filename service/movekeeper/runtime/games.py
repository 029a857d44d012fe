"""The games that are installed, and the rules that a campaign plays by."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, EntryPoints, entry_points

from movekeeper import language
from movekeeper.engine.game import Game
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.words import listed
from movekeeper.language.game import rules_name
from movekeeper.language.library import RulesNeeded
from movekeeper.language.mistakes import Mistaken
from movekeeper.runtime import stored_types
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.starting import no_collections

# The games that are packages, as they are loaded.
_loaded: dict[str, Game] = {}


@cache
def _packages() -> EntryPoints:
    return entry_points(group="movekeeper.games")


@cache
def _load(package: EntryPoint) -> Game:
    with no_collections():
        game: Game = package.load()
    return _loaded.setdefault(game.key, game)


@cache
def python_games() -> Mapping[str, Game]:
    """Those that have types of their own, and `homebrew`, which has the types of every file.

    This also registers every stored type, so call it before reading another process's commits.
    """
    stored_types.register()
    games = sorted(map(_load, _packages()), key=lambda game: game.key)
    return {game.key: game for game in (*games, language.file_game.FileGame())}


def loaded_games() -> Collection[Game]:
    """All of `python_games`, or if nothing has asked for all yet, those that have been played."""
    return (python_games() if python_games.cache_info().currsize else _loaded).values()


def game_keys() -> list[str]:
    """In the catalogue's order. A file that has mistakes is among them until it has been read."""
    *typed, own = python_games()
    return [*typed, *GAME_FILES.listed(), own]


def installed_game(key: str) -> Game | None:
    """No other game is loaded for one whose entry point, or file, is named by its key."""
    if key not in _loaded:
        for package in _packages():
            if package.name == key:
                _load(package)
    return _loaded.get(key) or GAME_FILES.game(key) or python_games().get(key)


def find_game(key: str, code: Code = Code.NOT_FOUND) -> Game:
    if (game := installed_game(key)) is None:
        raise Refusal(
            code, f"There is no such game here. Pick {listed(game_keys(), 'or')}.", "game"
        )
    return game


def game_of(state: State) -> Game:
    """The rules that a campaign plays by now. This raises `RulesNeeded` if they are not compiled.

    A campaign follows its game's installed file. If that has gone, or no longer fits the
    campaign's own file, it plays on by the form of it that its log has.
    """
    own, key = state.homebrew.rules_hash if state.homebrew else None, state.game
    if GAME_FILES.is_unread(key):
        raise RulesNeeded(key, [], lambda texts: GAME_FILES.game(key), GAME_FILES.length(key))
    if state.edition is None:
        game = find_game(key, Code.UNAVAILABLE)
        return game.with_homebrew(rules_name(None, own)) if own else game
    if installed := GAME_FILES.game(key):
        with suppress(Mistaken):
            return installed.with_homebrew(rules_name(installed.edition, own)) if own else installed
    return language.file_game.FileGame(key).with_homebrew(rules_name(state.edition, own))
