"""Reading a GM's file, and putting it in the place of a campaign's homebrew."""

from dataclasses import dataclass

from movekeeper.commands.decide import check_version
from movekeeper.engine.events.characters import CounterChanged
from movekeeper.engine.events.homebrew import HomebrewChanged, HomebrewStored, SheetFitted
from movekeeper.engine.game import Game
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, Homebrew, State
from movekeeper.engine.table import Table
from movekeeper.homebrew.building import HomebrewableGame
from movekeeper.homebrew.format import GivenKeys, Rulebook, StoredRules, validated
from movekeeper.homebrew.keys import Listed, keys_for
from movekeeper.homebrew.losses import check_nothing_is_lost, cuts
from movekeeper.homebrew.names import Index, loosely, mistake
from movekeeper.homebrew.reading import plain_data
from movekeeper.homebrew.steps import ANY_STAT, NO_STAT


@dataclass(frozen=True)
class HomebrewFile:
    """A file that fits the format. Whether it fits a game is still to be seen."""

    text: str
    book: Rulebook


def read_homebrew(text: str) -> HomebrewFile:
    return HomebrewFile(text.removeprefix("\ufeff"), validated(Rulebook, plain_data(text)))


def homebrew_moves(game: Game) -> tuple[str, ...]:
    return tuple(key for key, move in game.moves.items() if move.homebrew)


def turned_off(game: Game) -> tuple[str, ...]:
    return tuple(key for key in (game.original or game).moves if key not in game.moves)


def _move_keys(book: Rulebook, old: HomebrewableGame) -> dict[str, str]:
    """The key of each move in the file, and of each move that a `spends` names."""
    own = {key: move.name for key, move in (old.original or old).moves.items()}
    entries = [Listed(name, move.was, ("moves",)) for name, move in book.moves.items()]
    keys = keys_for(entries, "move", old.listed_moves, own)
    givers = {own[key]: key for key in old.dialect.hold_givers if key not in keys.values()}
    giving = {name: move for name, move in book.moves.items() if any(s.hold for s in move.walk())}
    givers |= {name: keys[name] for name in giving}
    labels = {move.name: keys[name] for name, move in giving.items() if move.name}
    index = Index(givers, {key: key for key in givers.values()}, labels)
    for name, move in book.moves.items():
        if move.spends:
            path = ("moves", name, "spends")
            key = index.look_up(move.spends, "a move that gives hold", path)
            if keys.setdefault(move.spends, key) != key:
                raise mistake(path, "That move gives no hold. Name one that does.")
    return keys


def _score_keys(book: Rulebook, old: HomebrewableGame, state: State) -> dict[str, str]:
    entries = [
        Listed(name, rules.was, ("game", section))
        for section in ("stats", "counters")
        for name, rules in getattr(book.game, section, {}).items()
    ]
    for entry in entries:
        if loosely(entry.name) in (ANY_STAT, NO_STAT):
            raise mistake((*entry.section, entry.name), "`roll` needs this word. Rename it.")
    earlier = old.listed_scores(each.sheet for each in state.characters.values())
    return keys_for(entries, "score", earlier, {}, reserved=(ANY_STAT, NO_STAT))


def _refit(table: Table, character: Character, sheet: Sheet) -> None:
    """A cut is an event of its own, so that the log keeps the number that was lost."""
    for key, label, before, after in cuts(character.sheet, sheet):
        cut = CounterChanged(
            character_id=character.id,
            counter=key,
            counter_label=label,
            before=before,
            after=after,
            reason="The rules have changed.",
        )
        table.record(cut)
    if sheet != character.sheet:
        table.record(SheetFitted(character_id=character.id, sheet=sheet))


def change_homebrew(
    table: Table, file: HomebrewFile | None, expected: int | None = None, confirmed: bool = False
) -> None:
    check_version(expected, table.before.version)
    old, state, homebrew = table.game, table.state, None
    game = old.original or old
    if file:
        if not isinstance(old, HomebrewableGame):
            raise Refusal(Code.RULES_FORBID, f"{old.name} takes no homebrew.")
        book = file.book
        keys = GivenKeys(scores=_score_keys(book, old, state), moves=_move_keys(book, old))
        stored = StoredRules.model_construct(**dict(book), given_keys=keys).stored()
        homebrew, game = Homebrew(rules=stored, file=file.text), game.with_homebrew(stored)
    sheets = game.sheets_after(old, state) if isinstance(game, HomebrewableGame) else {}
    if isinstance(old, HomebrewableGame) and isinstance(game, HomebrewableGame) and not confirmed:
        check_nothing_is_lost(old, game, state, sheets)
    table.game = game
    table.record(HomebrewStored(homebrew=homebrew))
    table.record(HomebrewChanged(homebrew_moves=homebrew_moves(game), turned_off=turned_off(game)))
    for character_id, sheet in sheets.items():
        _refit(table, state.characters[character_id], sheet)
