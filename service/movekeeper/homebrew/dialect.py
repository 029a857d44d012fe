"""What a game lets homebrew use. Nothing that is not offered here can be reached from a file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from movekeeper.engine.effects import OweGmMove, Who
from movekeeper.engine.game import Move, MoveInput
from movekeeper.engine.state import Character
from movekeeper.engine.steps import Step
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.homebrew.format import MoveRules
from movekeeper.homebrew.names import Path, mistake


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


@dataclass(frozen=True)
class Filled:
    """What a move does on one outcome."""

    slot: Slot
    text: str
    steps: Sequence[Step]


class Hold(Protocol):
    @property
    def key(self) -> str: ...
    @property
    def move(self) -> str: ...
    @property
    def target_id(self) -> str | None: ...
    @property
    def count(self) -> int: ...


class Dialect:
    effects: Mapping[str, PlainEffect] = GM_MOVE
    # What `roll` may name, each with the value that a request's `stat` gives for it.
    stats: Mapping[str, str] = {}
    slots: Sequence[Slot] = ()
    # The game's own moves that give hold.
    hold_givers: Sequence[str] = ()

    def slots_of(self, rules: MoveRules, path: Path) -> Sequence[Slot]:
        for key in ("dice", "bands"):
            if getattr(rules, key):
                raise mistake((*path, key), f"This game has {key} of its own. Remove this.")
        return self.slots

    def rolled(self, move: Move, rules: MoveRules, outcomes: Sequence[Filled]) -> Move:
        """The move, with the outcomes, input and choices of one of this game's rolls."""
        raise NotImplementedError

    def call_roll(self, turn: Turn, request: Any, rules: MoveRules, stat: str | None) -> None:
        raise NotImplementedError

    def blocked(self, table: Table, character: Character, key: str) -> str | None:
        """What keeps a character from the move with this key, whatever the file says."""
        return None

    def begin(self, turn: Turn, request: MoveInput) -> None:
        """Before anything else in a play of a homebrew move."""

    def forward(self, what: str, source: str, path: Path) -> Step:
        raise mistake(path, "This game's sheets carry nothing forward. Change a counter instead.")

    def gain_hold(self, count: int, path: Path) -> Step:
        raise mistake(path, "This game's sheets keep no hold. Offer a choice instead.")

    def holds(self, character: Character) -> Sequence[Hold]:
        return ()

    def spend_hold(self, turn: Turn, hold: Any) -> None:
        raise NotImplementedError
