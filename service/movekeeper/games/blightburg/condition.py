"""What being incapacitated rules out: acting, and being talked to."""

from dataclasses import dataclass

from movekeeper.engine.game import Move
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgCondition


@dataclass(frozen=True, kw_only=True)
class BlightburgMove(Move):
    """A plain `Move` has these defaults, and homebrew has those of the move that it replaces."""

    # False if it is the player's doing, befalls the character, or only gives something up.
    is_act: bool = True
    # Whether its target has to listen, read or respond.
    needs_response: bool = False


def is_incapacitated(character: Character) -> bool:
    return sheet_of(character).condition is BlightburgCondition.INCAPACITATED


def taken_out(character: Character) -> str:
    condition = sheet_of(character).condition.key
    return f"{character.label} is {condition} until the scene ends or their sheet is edited."


def _installed(table: Table, key: str) -> BlightburgMove | None:
    move = (table.game.original or table.game).moves.get(key)
    return move if isinstance(move, BlightburgMove) else None


def cannot_act(table: Table, character: Character, key: str) -> str | None:
    """Why a character's condition keeps them from the move with this key, if it does."""
    if not is_incapacitated(character):
        return None
    move = _installed(table, key)
    return taken_out(character) if move is None or move.is_act else None


def cannot_respond(table: Table, target: Character, key: str) -> str | None:
    """Why a character's condition keeps them from being that move's target, if it does."""
    move = _installed(table, key) if is_incapacitated(target) else None
    return taken_out(target) if move and move.needs_response else None
