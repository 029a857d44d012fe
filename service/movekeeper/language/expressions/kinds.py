"""The kinds of value that an expression can have. Every value is plain JSON, so a play can keep it.

| Kind | Its value |
| choice | The option's label, or None |
| dice | A list of terms, as `dice_sums` has them |
| character, track | The id, or None |
| card | `CHARACTER/KEY` if it is on a sheet, `/KEY` if it is only in the rules, or None |
| field | `HOLDER/KEY`, where the holder is one of the three above or `shared`; or None |
| result | `{"is": [the outcome's key, and all that came on top], "score": 9, "text": "…"}` |
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import TYPE_CHECKING, Any

from movekeeper.language.mistakes import Path

if TYPE_CHECKING:
    from movekeeper.language.expressions.world import World

Run = Callable[["World"], Any]


class Kind(Enum):
    NUMBER = "a number"
    FLAG = "true or false"
    TEXT = "a text"
    CHOICE = "an option"
    DICE = "dice"
    CHARACTER = "a character"
    CARD = "a card"
    TRACK = "a track"
    FIELD = "a field"
    RESULT = "a result"
    LIST = "a list"
    # Of an empty list's items, and of a name whose step has a mistake. It fits anywhere.
    ANY = "anything"


@dataclass(frozen=True)
class Type:
    kind: Kind
    item: "Type | None" = None
    # Of a choice: each label, with the number that it counts as.
    options: tuple[tuple[str, int], ...] = ()
    # Of a field: those that it can be.
    fields: tuple["Field", ...] = ()

    def __str__(self) -> str:
        return f"a list in which each item is {self.item}" if self.item else self.kind.value

    @property
    def nothing(self) -> Any:
        """The value of a name that has not been given one."""
        return _NOTHING.get(self.kind)


_NOTHING = {Kind.NUMBER: 0, Kind.FLAG: False, Kind.TEXT: "", Kind.DICE: [], Kind.LIST: []}
NUMBER, FLAG, TEXT, DICE = Type(Kind.NUMBER), Type(Kind.FLAG), Type(Kind.TEXT), Type(Kind.DICE)
CHARACTER, CARD, TRACK = Type(Kind.CHARACTER), Type(Kind.CARD), Type(Kind.TRACK)
RESULT, ANY = Type(Kind.RESULT), Type(Kind.ANY)


def list_of(item: Type) -> Type:
    return Type(Kind.LIST, item)


def choice_of(options: dict[str, int | None]) -> Type:
    places = enumerate(options.items(), 1)
    numbered = ((label, at if number is None else number) for at, (label, number) in places)
    return Type(Kind.CHOICE, options=tuple(numbered))


@dataclass(frozen=True, slots=True)
class Expr:
    type: Type
    run: Run
    # Its value, if that is a number which never changes.
    constant: int | None = None
    # The fields that it reads, and a word for anything else: see `Reading`.
    reads: frozenset[Any] = frozenset()
    # It names something that is for GMs alone wherever it is. `World.judged` finds the rest.
    secret: bool = False


class Reading(StrEnum):
    CARDS = "cards"
    # Other characters, tracks or hold: what a sheet's own formulas cannot follow.
    TABLE = "table"
    # The target, inputs, dice: what is not known until a move is made.
    PLAY = "play"
    SECRET = "secret"


class Home(StrEnum):
    SHEET = "sheet"
    SHARED = "shared"
    CARD = "card"
    TRACK = "track"


@dataclass(eq=False)
class Field:
    key: str
    label: str
    type: Type
    home: Home
    path: Path = ()
    was: str | None = None
    is_stat: bool = False
    group: str | None = None
    text: str | None = None
    gm_only: bool = False
    locked: bool = False
    quiet: bool = False
    tracked: bool = False
    noticed: bool = True
    # A card's value that is in the rules, and not on the sheet.
    is_fact: bool = False
    computed: bool = False
    formula: Expr | None = None
    least: Expr | None = None
    most: Expr | None = None
    start: Expr | None = None
    # What a roll of this stat adds, if not its value.
    adds: Expr | None = None
    # If that is just another field, that one's name. It will do for this one's in a roll.
    rolled_as: tuple[str, ...] = ()
    # Whether any modifier, or anything taken ongoing, can be aimed at it.
    modifiable: bool = False
    # The modifiers that are aimed at it, by the card or deck that brings them.
    modifiers: dict[Any, list[Any]] = field(default_factory=dict)
