"""What a Python game lets homebrew use. A file can reach nothing else of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from movekeeper.engine.dice import Roll
from movekeeper.engine.effects import OweGmMove, Who
from movekeeper.engine.game import Move
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.language.mistakes import Path, mistake

if TYPE_CHECKING:
    from movekeeper.language.paying import Price


@dataclass(frozen=True)
class PlainEffect:
    """A step that `effect:` may name."""

    # For the catalogue. "{who}" is whom it befalls, in one that takes a `who`.
    text: str
    step: Callable[[Who], Step]

    @property
    def takes_who(self) -> bool:
        return "{who}" in self.text


GM_MOVE = {"gm-move": PlainEffect("The GM is owed a move.", lambda who: OweGmMove())}


@dataclass(frozen=True)
class Slot:
    """An outcome that a rolled move has to fill."""

    key: str
    label: str
    # The totals that give it, such as "7-9".
    band: str | None = None
    # What a file that has its own bands lists it under.
    name: str | None = None
    # It can come with any of the others.
    on_top: bool = False


@dataclass(frozen=True)
class Filled:
    """What a move does on one outcome."""

    slot: Slot
    text: str
    steps: Sequence[Step]


@dataclass(frozen=True)
class Need:
    """Something on a sheet that has no use or meaning without a move."""

    # Follows the character's name: "has a forgery".
    what: str
    move: str
    # Whether homebrew in that move's place will not do.
    as_installed: bool = False


class Dialect:
    effects: Mapping[str, PlainEffect] = GM_MOVE
    # What `roll` may name, each with the value that a request's `stat` gives for it.
    stats: Mapping[str, str] = {}
    slots: Sequence[Slot] = ()
    # The game's own moves that give hold, each with the follow-up that spends it.
    hold_givers: Mapping[str, str] = {}

    def rolled(self, move: Move, outcomes: Sequence[Filled]) -> Move:
        """The move, with the outcomes, input and choices of one of this game's rolls."""
        raise NotImplementedError

    def call_roll(self, turn: Turn, request: Any, stat: str | None, price: "Price | None") -> None:
        """With a price, the roll is one that `PaysAtTheDice`."""
        raise NotImplementedError

    def on_top(self, roll: Roll) -> Sequence[str]:
        """The keys of the slots that a roll gives besides its outcome."""
        return ()

    def blocked(self, table: Table, character: Character, key: str) -> str | None:
        """What keeps a character from the move with this key, whatever the file says."""
        return None

    def forward(self, what: str, source: str, path: Path) -> Step:
        raise mistake(path, "This game's sheets carry nothing forward. Change a counter instead.")

    def needs(self, character: Character) -> Iterable[Need]:
        return ()
