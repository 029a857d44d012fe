"""A game under a campaign's homebrew."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Self

from movekeeper.engine.game import Game, Move, MoveKind
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import State
from movekeeper.homebrew import limits
from movekeeper.homebrew.dialect import Dialect
from movekeeper.homebrew.format import GameRules, GivenKeys, MoveRules, StoredRules, validated
from movekeeper.homebrew.keys import Keyed
from movekeeper.homebrew.moves import HomebrewMove
from movekeeper.homebrew.names import Index, Path, mistake
from movekeeper.homebrew.naming import Naming, checked_keys, naming_of
from movekeeper.homebrew.reading import stored_data
from movekeeper.homebrew.steps import StepBuilder, Vocabulary

GAMES_KEPT = 1024


class HomebrewableGame(Game):
    """A game that takes homebrew, in the terms of its dialect."""

    dialect: Dialect
    # Under homebrew: the file's moves, and the keys of the moves whose hold those spend.
    listed_moves: Sequence[Keyed] = ()
    holds_spent: frozenset[str] = frozenset()

    def with_homebrew(self, rules: str) -> "HomebrewableGame":
        return _built(self, rules)

    def copy_under(self, rules: GameRules | None, naming: Naming) -> Self:
        """A copy of this game, to be given other moves."""
        if rules:
            problem = f"This campaign plays {self.name}. Remove this, or start a campaign"
            raise mistake(("game",), f"{problem} whose game is `homebrew`.")
        return copy.copy(self)

    def needed_by(self, score_keys: Iterable[str]) -> GameRules | None:
        """What a play that uses these scores has to keep of the file's `game`."""
        return None

    def listed_scores(self, sheets: Iterable[Sheet]) -> Sequence[Keyed]:
        """The scores that files have given the game, and these sheets."""
        return ()

    def sheets_after(self, old: Game, state: State) -> Mapping[str, Sheet]:
        """Each character's sheet, once these rules have taken the place of the old ones."""
        return {each.id: each.sheet for each in state.characters.values()}

    def own_moves(self, naming: Naming) -> Index[Move]:
        moves = (self.original or self).moves
        return naming.index(moves, {move.name: move for move in moves.values()})


def _check_changeable(move: Move | None, path: Path) -> None:
    if move and move.kind is MoveKind.AUTOMATIC:
        problem = f"{move.name} starts by itself, so it cannot be replaced or turned off."
        raise mistake(path, f"{problem} Remove this. A GM can cancel its prompts.")


def _kept_by_a_play(book: StoredRules, game: GameRules | None, name: str, move: MoveRules) -> str:
    kept = book.but(game=game, turn_off=(), moves={name: move}, given_keys=None)
    if len(kept.stored()) > limits.MOVE_LENGTH:
        problem = f"A move has at most {limits.MOVE_LENGTH} characters. Split it."
        raise mistake(("moves", name), problem)
    if given := book.given_keys:
        scores = {*game.stats, *game.counters} if game else ()
        needed = GivenKeys(
            moves={each: key for each, key in given.moves.items() if each in (name, move.spends)},
            scores={each: key for each, key in given.scores.items() if each in scores},
        )
        kept = kept.but(given_keys=needed)
    return kept.stored()


@lru_cache(maxsize=GAMES_KEPT)
def _built(installed: HomebrewableGame, rules: str) -> HomebrewableGame:
    book = validated(StoredRules, stored_data(rules))
    naming = naming_of(book.given_keys)
    game, moves = installed.copy_under(book.game, naming), dict(installed.moves)
    own_moves, turned_off = installed.own_moves(naming), set()
    for at, name in enumerate(book.turn_off):
        own = own_moves.look_up(name, "one of the game's own moves", ("turnOff", at))
        _check_changeable(own, ("turnOff", at))
        turned_off.add(own.key)
    own_keys = Index({key: key for key in moves})
    words = Vocabulary(game.dialect, game.new_sheet().counters(), naming)
    listed, spent = [], set()
    for written, key in checked_keys(((m, naming.move_key(m)) for m in book.moves), ("moves",)):
        key, path, move = own_keys.get(key) or key, ("moves", written), book.moves[written]
        replaced = installed.moves.get(key)
        _check_changeable(replaced, path)
        if key in turned_off:
            raise mistake(path, "This move is in `turnOff` too. Remove it there to replace it.")
        usual = replaced.name if replaced and own_moves.get(written) else naming.label(written)
        brewed = HomebrewMove(move, StepBuilder(words, move.name or usual), path)
        kept = _kept_by_a_play(book, game.needed_by(brewed.counters_used()), written, move)
        moves[key] = brewed.build(key, kept)
        listed.append(Keyed(key, written, moves[key].name, move.was))
        spent |= {brewed.spends} if brewed.spends else set()
    game.original, game.listed_moves, game.holds_spent = installed, listed, frozenset(spent)
    game.moves = {key: move for key, move in moves.items() if key not in turned_off}
    return game
