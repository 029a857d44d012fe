"""Reading a GM's file, and putting it in the place of a campaign's homebrew."""

from dataclasses import dataclass

from movekeeper.engine.decide import check_version
from movekeeper.engine.events.homebrew import HomebrewChanged, HomebrewStored, SheetFitted
from movekeeper.engine.game import Game
from movekeeper.engine.state import Homebrew
from movekeeper.engine.table import Table
from movekeeper.homebrew.building import HomebrewableGame
from movekeeper.homebrew.format import Rulebook, rulebook_of
from movekeeper.homebrew.names import look_up
from movekeeper.homebrew.reading import plain_data


@dataclass(frozen=True)
class HomebrewFile:
    """A file that fits the format. Whether it fits a game is still to be seen."""

    text: str
    book: Rulebook


def read_homebrew(text: str) -> HomebrewFile:
    return HomebrewFile(text.removeprefix("\ufeff"), rulebook_of(plain_data(text)))


def homebrew_moves(game: Game) -> tuple[str, ...]:
    return tuple(key for key, move in game.moves.items() if move.homebrew)


def turned_off(game: Game) -> tuple[str, ...]:
    return tuple(key for key in (game.original or game).moves if key not in game.moves)


def _check_follow_ups(game: HomebrewableGame, book: Rulebook) -> None:
    """Judged of a whole file alone, since a play keeps only its own move."""
    own = [key for key in game.dialect.hold_givers if key not in homebrew_moves(game)]
    givers = own + [name for name, move in book.moves.items() if any(s.hold for s in move.walk())]
    for name, move in book.moves.items():
        if move.spends:
            path = ("moves", name, "spends")
            look_up(move.spends, dict.fromkeys(givers), "a move that gives hold", path)


def change_homebrew(table: Table, file: HomebrewFile | None, expected: int | None = None) -> None:
    check_version(expected, table.before.version)
    game, homebrew = table.game.original or table.game, None
    if file:
        homebrew = Homebrew(rules=file.book.stored(), file=file.text)
        game = game.with_homebrew(homebrew.rules)
        if isinstance(game, HomebrewableGame):
            _check_follow_ups(game, file.book)
    table.game = game
    table.record(HomebrewStored(homebrew=homebrew))
    table.record(HomebrewChanged(homebrew_moves=homebrew_moves(game), turned_off=turned_off(game)))
    for character in table.state.characters.values():
        if (fitted := game.fitted_sheet(character.sheet)) != character.sheet:
            table.record(SheetFitted(character_id=character.id, sheet=fitted))
