"""The files that a campaign plays by. Its log holds each once, and the rest goes by its hash."""

from hashlib import sha256
from typing import Literal

from movekeeper.engine.dice import Hex
from movekeeper.engine.events.base import Fact, Namer, TableEvent, TableFact
from movekeeper.engine.model import Id, Key, Model
from movekeeper.engine.sheets import AnySheet
from movekeeper.engine.state import Homebrew, State
from movekeeper.engine.words import counted


def hash_of(rules: str) -> str:
    return sha256(rules.encode()).hexdigest()


def _with_rules(state: State, rules_hash: str) -> State:
    return state.but(rulebooks={rules_hash: state.version} | state.rulebooks)


class RulesStored(TableFact):
    type: Literal["RULES_STORED"] = "RULES_STORED"
    # What a file was read to mean, as JSON.
    rules: str

    def apply(self, state: State) -> State:
        return _with_rules(state, hash_of(self.rules))


class EditionAdopted(TableFact):
    """The campaign follows this form of its installed game's file."""

    type: Literal["EDITION_ADOPTED"] = "EDITION_ADOPTED"
    rules_hash: Hex

    def apply(self, state: State) -> State:
        return state.but(edition=self.rules_hash, rewrites=state.rewrites + 1)


class HomebrewFile(Model):
    # As the GM wrote it, comments and all.
    file: str
    # What it was read to mean, as JSON; or the hash of that, if the log has it already.
    rules: str


class HomebrewStored(TableFact):
    type: Literal["HOMEBREW_STORED"] = "HOMEBREW_STORED"
    homebrew: HomebrewFile | None

    def apply(self, state: State) -> State:
        state = state.but(homebrew=None, rewrites=state.rewrites + 1)
        if self.homebrew is None:
            return state
        rules = self.homebrew.rules
        rules_hash = rules if len(rules) == 64 and rules in state.rulebooks else hash_of(rules)
        homebrew = Homebrew(rules_hash=rules_hash, version=state.version)
        return _with_rules(state, rules_hash).but(homebrew=homebrew)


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
    """A sheet took the shape that new rules give it."""

    type: Literal["SHEET_FITTED"] = "SHEET_FITTED"
    character_id: Id
    sheet: AnySheet

    def apply(self, state: State) -> State:
        return state.with_character(state.characters[self.character_id], sheet=self.sheet)


class PlayRulesKept(Fact):
    """An undo or a replay can bring a play back at any time, so it names the rules it began by."""

    type: Literal["PLAY_RULES_KEPT"] = "PLAY_RULES_KEPT"
    homebrew: str

    def apply(self, state: State) -> State:
        return state.with_play(self.play_id, homebrew=self.homebrew)
