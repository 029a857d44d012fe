"""A game under the rules of some files: an installed game's, a campaign's own, or both."""

import copy
from collections.abc import Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Self

from movekeeper import language
from movekeeper.engine.events.fields import SharedFitted
from movekeeper.engine.events.homebrew import SheetFitted
from movekeeper.engine.fields import NO_FIELDS, Fields
from movekeeper.engine.game import Game, Move
from movekeeper.engine.model import Model
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import State
from movekeeper.engine.table import Table
from movekeeper.engine.tracks import Track
from movekeeper.language import library, limits
from movekeeper.language.dialect import Dialect

if TYPE_CHECKING:
    from movekeeper.language.building.moves import Listing
    from movekeeper.language.file.format import StoredRules
    from movekeeper.language.lexicon import Lexicon
    from movekeeper.language.rules import Rules

# The rules that an earlier release stored in a play are compiled on the spot, up to this length.
_COMPILED_AT_ONCE = 2**13


def rules_name(edition: str | None, own: str | None) -> str:
    """From the hashes of an installed game's file and a campaign's own."""
    return f"{edition or ''}+{own or ''}"


def hashes_in(name: str) -> list[str]:
    """A play that an earlier release stored has its move's rules themselves in place of a name."""
    return [] if name.startswith("{") else [each for each in name.split("+") if each]


class HomebrewableGame(Game):
    """A game that takes homebrew. One that is written in Python says in its dialect what of it a
    file can use."""

    dialect: Dialect | None = None
    # The rest is set on a game that has files.
    rules: "Rules | None" = None
    rules_name: str | None = None
    listings: Mapping[str, "Listing"] = {}
    # Its files, one on top of another.
    book: "StoredRules | None" = None
    # The length of its rules as they are stored.
    length = 0
    # The game with no file at all.
    _bare: "HomebrewableGame | None" = None

    @property
    def lexicon(self) -> "Lexicon":
        return self.rules.lexicon if self.rules else language.compiling.empty_lexicon()

    def _cache_key(self, name: str) -> Hashable:
        """An import can claim any key for a game of files, which must not stand in for another."""
        return type(self), self.key, name

    def with_homebrew(self, rules: str) -> "HomebrewableGame":
        game: HomebrewableGame | None = library.kept(cache_key := self._cache_key(rules))
        if game is None and ((hashes := hashes_in(rules)) or len(rules) > _COMPILED_AT_ONCE):
            raise library.RulesNeeded(cache_key, hashes, partial(self.loaded, rules), len(rules))
        return game or self.loaded(rules, {})

    def loaded(self, name: str, texts: Mapping[str, str]) -> "HomebrewableGame":
        """The game under the rules of this name, given the text for each of its hashes."""
        bare, found = self._bare or self, library.kept(cache_key := self._cache_key(name))
        length = len(name) + sum(len(texts[each]) for each in hashes_in(name))
        return found or library.keep(cache_key, length, lambda: bare._under(name, texts, length))

    def waiting_length(self, state: State) -> int:
        """The length of the other rules that plays wait under. Counting stops at the limit."""
        waiting = (play for play in state.plays.values() if play.status is PlayStatus.WAITING)
        length = 0
        for name in {play.homebrew for play in waiting} - {self.rules_name}:
            if name and length <= limits.WAITING_LENGTH:
                length += self.with_homebrew(name).length
        return length

    def _under(self, name: str, texts: Mapping[str, str], length: int) -> Self:
        edition, _, own = ("", "", name) if name.startswith("{") else name.partition("+")
        below = texts[edition] if edition else None
        on_top = texts.get(own, own) if own else None
        building, game = language.compiling.building(self, name, below, on_top), copy.copy(self)
        library.belongs_to(game, building.rules)
        rules, game.length = building.build(), length
        listed = (*self.moves, *building.listings)
        game.moves = {key: rules.moves[key] for key in listed if key not in building.turned_off}
        game.rules, game.rules_name = rules, name
        game.listings, game._bare = building.listings, self
        if own:
            game.original = self.loaded(rules_name(edition, None), texts) if edition else self
        game.contents, game.book = language.compiling.contents_of(rules), building.book
        game._take_from(building.book, edition, texts.get(edition))
        return game

    def _take_from(self, book: "StoredRules", edition: str, text: str | None) -> None:
        """Whatever else a kind of game takes from its files."""

    def move_under(self, homebrew: str | None, key: str) -> Move:
        game = self if homebrew == self.rules_name else homebrew and self.with_homebrew(homebrew)
        move = game.rules.moves[key] if game and game.rules else (self._bare or self).moves[key]
        if move.homebrew != homebrew:
            raise KeyError(key)
        return move

    def sheets_after(self, old: Game, state: State, table: Table, cut: bool) -> Mapping[str, Sheet]:
        """Each character's sheet, once these rules have taken the place of the old ones."""
        return {each.id: each.sheet for each in state.characters.values()}

    def shared_after(self, old: Game | None, table: Table, cut: bool) -> Fields:
        """A field that leaves the rules goes too, if it is still at its start."""
        shared, holder = table.state.shared, self.lexicon.shared
        was = old.lexicon if isinstance(old, HomebrewableGame) else None
        fitting = language.fitting.Fitting
        starts = fitting(was, None).fitted(was.shared, NO_FIELDS).entries() if was else ()
        idle = {e.key for e in starts if e.key not in holder.fields and shared.entry(e.key) == e}
        return fitting(self.lexicon, table, afresh=idle, cut=cut).fitted(holder, shared)

    def fit_shared(self, table: Table, shared: Fields) -> None:
        if shared != table.state.shared:
            table.record(SharedFitted(shared=shared))

    def fit_to_rules(self, table: Table) -> None:
        state = table.state
        self.fit_shared(table, self.shared_after(None, table, cut=False))
        for key, sheet in self.sheets_after(self, state, table, cut=False).items():
            if sheet != state.characters[key].sheet:
                table.record(SheetFitted(character_id=key, sheet=sheet))

    def edit_shared(self, table: Table, edit: Model) -> None:
        shared = language.sheet_edits.Editing(self.lexicon, table).shared(table.state.shared, edit)
        language.upkeep.change_shared(self.lexicon, table, shared, None)

    def fitted_track(self, table: Table, track: Track) -> Track:
        if not self.rules:
            return track
        return language.track_fields.edited_track(self.lexicon, table, track)

    def react(self, table: Table) -> None:
        if self.rules:
            language.set_off.set_off_reactions(self.rules, table)
