"""What being incapacitated rules out: acting, and being talked to."""

from movekeeper.engine.state import Character
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgCondition

# Moves that are the player's doing, that befall a character, or that only give something up.
_NOT_ACTS = frozenset(
    {
        "compel",
        "take-the-devils-seat",
        "leave-the-devils-seat",
        "resist-blight",
        "read-forgery",
        "declare-betrayal",
        "withdraw-opposition",
        "stop-shadowing",
    }
)
# Moves whose target has to listen, read or respond.
_ADDRESSED = frozenset(
    {
        "threaten",
        "deceive",
        "read-body-language",
        "ask-a-question",
        "manipulate",
        "convince",
        "interrogate",
        "read-forgery",
        "compel",
    }
)


def is_incapacitated(character: Character) -> bool:
    return sheet_of(character).condition is BlightburgCondition.INCAPACITATED


def taken_out(character: Character) -> str:
    condition = sheet_of(character).condition.key
    return f"{character.label} is {condition} until the scene ends or their sheet is edited."


def cannot_act(character: Character, move: str) -> str | None:
    """Why a character's condition keeps them from the move with this key, if it does."""
    return taken_out(character) if is_incapacitated(character) and move not in _NOT_ACTS else None


def cannot_respond(target: Character, move: str) -> str | None:
    """Why a character's condition keeps them from being that move's target, if it does."""
    return taken_out(target) if move in _ADDRESSED and is_incapacitated(target) else None
