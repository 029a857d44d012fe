"""A campaign's own rules, and the copy of them that each play keeps."""

from typing import Literal

from movekeeper.engine.events.base import Fact, Namer, TableEvent, TableFact
from movekeeper.engine.model import Id, Key
from movekeeper.engine.sheets import AnySheet
from movekeeper.engine.state import Homebrew, State
from movekeeper.engine.words import counted


class HomebrewStored(TableFact):
    type: Literal["HOMEBREW_STORED"] = "HOMEBREW_STORED"
    homebrew: Homebrew | None

    def apply(self, state: State) -> State:
        return state.but(homebrew=self.homebrew, rewrites=state.rewrites + 1)


class HomebrewChanged(TableEvent):
    """A GM changed the campaign's homebrew. Read its game again."""

    type: Literal["HOMEBREW_CHANGED"] = "HOMEBREW_CHANGED"
    homebrew_moves: tuple[Key, ...]
    """All the moves that the homebrew now adds or replaces."""
    turned_off: tuple[Key, ...]
    """All the game's own moves that are now turned off."""

    def tell(self, name: Namer) -> str:
        moves = counted(len(self.homebrew_moves), "homebrew move")
        off = f", and {len(self.turned_off)} turned off" if self.turned_off else ""
        return f"The GM changes the rules: {moves}{off}."


class SheetFitted(TableFact):
    """A sheet took the shape that new homebrew gives it."""

    type: Literal["SHEET_FITTED"] = "SHEET_FITTED"
    character_id: Id
    sheet: AnySheet

    def apply(self, state: State) -> State:
        return state.with_character(state.characters[self.character_id], sheet=self.sheet)


class PlayRulesKept(Fact):
    """An undo or a replay can bring a play back at any time, so it carries its own rules."""

    type: Literal["PLAY_RULES_KEPT"] = "PLAY_RULES_KEPT"
    homebrew: str

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, homebrew=self.homebrew)
