"""A game under a campaign's homebrew."""

import copy
from functools import lru_cache
from typing import Self

from movekeeper.engine.game import Game, Move, MoveKind
from movekeeper.homebrew import limits
from movekeeper.homebrew.dialect import Dialect
from movekeeper.homebrew.format import GameRules, MoveRules, rulebook_of
from movekeeper.homebrew.moves import HomebrewMove
from movekeeper.homebrew.names import Path, keyed, look_up, loosely, mistake, title_of
from movekeeper.homebrew.reading import stored_data
from movekeeper.homebrew.steps import StepBuilder

GAMES_KEPT = 1024


class HomebrewableGame(Game):
    """A game that takes homebrew, in the terms of its dialect."""

    dialect: Dialect

    def with_homebrew(self, rules: str) -> Game:
        return _built(self, rules)

    def copy_under(self, rules: GameRules | None) -> Self:
        """A copy of this game, to be given other moves."""
        if rules:
            problem = f"This campaign plays {self.name}. Remove this, or start a campaign"
            raise mistake(("game",), f"{problem} whose game is `homebrew`.")
        return copy.copy(self)

    def needed_by(self, move: MoveRules) -> GameRules | None:
        """What a play of this move has to keep of the file's `game`."""
        return None


def _check_changeable(move: Move | None, path: Path) -> None:
    if move and move.kind is MoveKind.AUTOMATIC:
        problem = f"{move.name} starts by itself, so it cannot be replaced or turned off."
        raise mistake(path, f"{problem} Remove this. A GM can cancel its prompts.")


@lru_cache(maxsize=GAMES_KEPT)
def _built(installed: HomebrewableGame, rules: str) -> Game:
    book = rulebook_of(stored_data(rules))
    game, moves = installed.copy_under(book.game), dict(installed.moves)
    turned_off = set()
    for at, name in enumerate(book.turn_off):
        own = look_up(name, installed.moves, "one of the game's own moves", ("turnOff", at))
        _check_changeable(own, ("turnOff", at))
        turned_off.add(own.key)
    own_keys, counters = {loosely(key): key for key in moves}, game.new_sheet().counters()
    for key, written, move in keyed(book.moves, ("moves",)):
        key, path = own_keys.get(loosely(key), key), ("moves", written)
        replaced = installed.moves.get(key)
        _check_changeable(replaced, path)
        if key in turned_off:
            raise mistake(path, "This move is in `turnOff` too. Remove it there to replace it.")
        name = move.name or (replaced.name if replaced else title_of(written))
        kept = book.but(game=game.needed_by(move), turn_off=(), moves={written: move}).stored()
        if len(kept) > limits.MOVE_LENGTH:
            raise mistake(path, f"A move has at most {limits.MOVE_LENGTH} characters. Split it.")
        builder = StepBuilder(game.dialect, counters, name)
        moves[key] = HomebrewMove(move, builder, path).build(key, kept)
    game.original = installed
    game.moves = {key: move for key, move in moves.items() if key not in turned_off}
    return game
