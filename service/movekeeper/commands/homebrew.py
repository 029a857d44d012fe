"""Putting a GM's file in the place of a campaign's homebrew."""

from dataclasses import dataclass

from movekeeper.commands.decide import check_version
from movekeeper.engine.events.characters import CounterChanged
from movekeeper.engine.events.homebrew import (
    HomebrewChanged,
    HomebrewFile,
    HomebrewStored,
    SheetFitted,
    hash_of,
)
from movekeeper.engine.game import Game
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, State
from movekeeper.engine.table import Table
from movekeeper.language import limits
from movekeeper.language.compiling import known_in
from movekeeper.language.file.lines import with_lines
from movekeeper.language.file.storing import GameFile, Known, stored_rules
from movekeeper.language.file_game import FileGame
from movekeeper.language.game import HomebrewableGame, rules_name
from movekeeper.language.losses import check_nothing_is_lost, cuts
from movekeeper.language.mistakes import mistake
from movekeeper.language.names import loosely


@dataclass(frozen=True)
class CompiledFile:
    """A file, compiled for one campaign. It takes a while, so it is done ahead of the command."""

    file: GameFile
    # What it took its keys from.
    known: Known
    rules: str
    rules_hash: str
    game: HomebrewableGame


def homebrew_moves(game: Game) -> tuple[str, ...]:
    return tuple(key for key, move in game.moves.items() if move.is_homebrew)


def turned_off(game: Game) -> tuple[str, ...]:
    return tuple(key for key in (game.original or game).moves if key not in game.moves)


def compile_file(file: GameFile, old: Game, state: State | None) -> CompiledFile:
    if not isinstance(old, HomebrewableGame):
        raise Refusal(Code.RULES_FORBID, f"{old.name} takes no homebrew.")
    with with_lines(file.text):
        if file.book.extends and loosely(file.book.extends) != loosely(old.key):
            problem = f"This campaign's game is {old.key}. Start one whose `game` is this instead."
            raise mistake(("extends",), problem)
        known = known_in(old, state)
        rules = stored_rules(file.book, known).stored()
        rules_hash, base = hash_of(rules), old.edition_texts if isinstance(old, FileGame) else {}
        game = old.loaded(
            rules_name(next(iter(base), None), rules_hash), base | {rules_hash: rules}
        )
    return CompiledFile(file, known, rules, rules_hash, game)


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


def _check_room(state: State, stored: HomebrewFile, game: HomebrewableGame) -> None:
    """Files never take the room that play needs: in the log, or in an instance's memory."""
    advice = "Fork it from an earlier version, and send it there."
    long = len(stored.file) + len(stored.rules) > limits.SHORT_RULES
    if long and state.log_bytes > limits.LOG_FOR_RULES:
        message = (
            f"This campaign's log has passed {limits.LOG_FOR_RULES // 2**20} MiB, and takes no "
            f"more long files. {advice}"
        )
    elif len(state.rulebooks) >= limits.RULE_SETS and stored.rules not in state.rulebooks:
        message = f"A campaign may store {limits.RULE_SETS} different files. {advice}"
    elif game.waiting_length(state) > limits.WAITING_LENGTH:
        message = "Plays still wait under too many earlier files. Answer or cancel them first."
    else:
        return
    raise Refusal(Code.LIMIT_REACHED, message)


def is_stale(new: CompiledFile, table: Table) -> bool:
    """Whether the campaign's rules have changed under a file since it was compiled."""
    old = table.game
    assert isinstance(old, HomebrewableGame)
    bases = {getattr(game, "rules_name", None) for game in (new.game.original, old.original or old)}
    return len(bases) > 1 or new.known != known_in(old, table.state)


def change_homebrew(
    table: Table, new: CompiledFile | None, expected: int | None = None, confirmed: bool = False
) -> None:
    check_version(expected, table.before.version)
    old, state, stored = table.game, table.state, None
    game = old.original or old
    if new:
        if is_stale(new, table):
            new = compile_file(new.file, old, state)
        rules = new.rules_hash if new.rules_hash in state.rulebooks else new.rules
        stored, game = HomebrewFile(rules=rules, file=new.file.text), new.game
        _check_room(state, stored, new.game)
    table.game = game
    table.record(HomebrewStored(homebrew=stored))
    table.record(HomebrewChanged(homebrew_moves=homebrew_moves(game), turned_off=turned_off(game)))
    if isinstance(old, HomebrewableGame) and isinstance(game, HomebrewableGame):
        game.fit_shared(table, game.shared_after(old, table, cut=True))
        sheets = game.sheets_after(old, state, table, cut=True)
        if not confirmed:
            check_nothing_is_lost(old, game, state, sheets, table.state.shared)
        for character_id, sheet in sheets.items():
            _refit(table, state.characters[character_id], sheet)
