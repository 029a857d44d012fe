"""The one installed game that stands for every game written as data."""

import copy
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, Self

from movekeeper.engine.carrying import HomebrewForward, TakeForward
from movekeeper.engine.events.characters import SheetRevised
from movekeeper.engine.game import Choices, Game, Move, MoveInput, Outcome, moves_as_options
from movekeeper.engine.holds import drop_holds
from movekeeper.engine.model import Model
from movekeeper.engine.patches import patch_of, patched, sent
from movekeeper.engine.refusals import refusing_invalid
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, Settings, State
from movekeeper.engine.steps import Step
from movekeeper.engine.summed import Band
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.homebrew.building import HomebrewableGame
from movekeeper.homebrew.dialect import Dialect, Filled, Slot
from movekeeper.homebrew.format import GameRules, MoveRules
from movekeeper.homebrew.keys import Keyed
from movekeeper.homebrew.names import Path, mistake
from movekeeper.homebrew.naming import Naming
from movekeeper.homebrew.own_game.dice import bands_of, dice_of
from movekeeper.homebrew.own_game.roll import HomebrewRollInput, PlainRoll, PricedRoll
from movekeeper.homebrew.own_game.sheet import HomebrewSheet, scores_of
from movekeeper.homebrew.paying import Price


class HomebrewSettings(Settings):
    """The house rules of a game that a homebrew file describes."""

    type: Literal["HOMEBREW"] = "HOMEBREW"


class OwnDialect(Dialect):
    def __init__(self, game: GameRules, naming: Naming) -> None:
        self._naming = naming
        self._dice = dice_of(game.dice, ("game", "dice"))
        self._bands = bands_of(game.bands, naming, ("game", "bands"))
        self.stats = {name: naming.score_key(name) for name in game.stats}
        self.stat_labels = {self.stats[at]: s.name for at, s in game.stats.items() if s.name}
        self.scores = {name: naming.score_key(name) for name in (*game.stats, *game.counters)}

    def _bands_of(self, rules: MoveRules, path: Path) -> dict[Slot, Band]:
        return bands_of(rules.bands, self._naming, (*path, "bands")) if rules.bands else self._bands

    def slots_of(self, rules: MoveRules, path: Path) -> Sequence[Slot]:
        if rules.dice:
            dice_of(rules.dice, (*path, "dice"))
        return list(self._bands_of(rules, path))

    def rolled(self, move: Move, rules: MoveRules, outcomes: Sequence[Filled]) -> Move:
        told = [
            Outcome(o.slot.key, o.slot.label, f"{o.slot.band}: {o.text}", o.steps) for o in outcomes
        ]
        return replace(move, input=HomebrewRollInput, outcomes=told)

    def begin(self, turn: Turn, request: MoveInput) -> None:
        """An undo can bring back a sheet from before the rules last changed."""
        for character in filter(None, (turn.character, turn.target)):
            if (sheet := turn.table.game.fitted_sheet(character.sheet)) != character.sheet:
                reason = "The game's scores have changed."
                turn.record(SheetRevised.between(character.id, character.sheet, sheet, reason))

    def call_roll(
        self, turn: Turn, request: Any, rules: MoveRules, stat: str | None, price: Price | None
    ) -> None:
        rolling = (partial(PricedRoll, price=price) if price else PlainRoll)(
            dice=dice_of(rules.dice, ()) if rules.dice else self._dice,
            bands=tuple(self._bands_of(rules, ()).values()),
            stat=stat,
            circumstances=HomebrewForward(
                source="Circumstances",
                advantage=request.advantage,
                disadvantage=request.disadvantage,
                bonus=request.modifier,
            ),
        )
        turn.call_roll(rolling)

    def forward(self, what: str, source: str, path: Path) -> Step:
        if what in ("advantage", "disadvantage"):
            return TakeForward(forward=HomebrewForward(source=source).but(**{what: True}))
        if not re.fullmatch("[+-]?[1-9][0-9]?", what):
            raise mistake(path, "Use advantage, disadvantage or a number such as +1, up to 99.")
        return TakeForward(forward=HomebrewForward(source=source, bonus=int(what)))


def _own(sheet: Sheet) -> HomebrewSheet:
    assert isinstance(sheet, HomebrewSheet)
    return sheet


class OwnGame(HomebrewableGame):
    """Until its campaign has a file, it has no scores and no moves."""

    key = "homebrew"
    name = "A game of your own"
    prefix = "homebrew"
    credit = "Whoever writes the campaign's homebrew file."
    sheet = HomebrewSheet
    settings = HomebrewSettings
    moves: dict[str, Move] = {}
    dialect: Dialect = Dialect()

    def __init__(self) -> None:
        self._blank = HomebrewSheet()
        self._rules: GameRules | None = None

    def copy_under(self, rules: GameRules | None, naming: Naming) -> Self:
        if rules is None:
            raise mistake(("game",), "This is missing. Add it, with a name, dice and bands.")
        game = copy.copy(self)
        game.name, game.credit = rules.name, rules.credit or self.credit
        game._blank, game._rules = HomebrewSheet(scores=tuple(scores_of(rules, naming))), rules
        game.dialect = OwnDialect(rules, naming)
        return game

    def needed_by(self, score_keys: Iterable[str]) -> GameRules | None:
        assert self._rules is not None, "only a game with rules has moves"
        keys, wanted = self.dialect.scores, set(score_keys)
        stats, counters = self._rules.stats.items(), self._rules.counters.items()
        return self._rules.but(
            credit=None,
            stats={name: each for name, each in stats if keys[name] in wanted},
            counters={name: each for name, each in counters if keys[name] in wanted},
        )

    def listed_scores(self, sheets: Iterable[Sheet]) -> Sequence[Keyed]:
        written = {**self._rules.stats, **self._rules.counters} if self._rules else {}
        counters = self._blank.counters()
        scores = {
            key: Keyed(key, name, counters[key].label, written[name].was)
            for name, key in self.dialect.scores.items()
        }
        for score in (score for sheet in sheets for score in _own(sheet).scores):
            if score.key not in scores:
                scores[score.key] = Keyed(score.key, score.label, score.label)
        return list(scores.values())

    def sheets_after(self, old: Game, state: State) -> Mapping[str, Sheet]:
        """A score that leaves the rules goes from each sheet on which it is still at its start,
        unless a waiting play uses it."""
        installed, used = self.original or self, set(self._blank.counters())
        for rules in {play.homebrew for play in state.plays.values() if play.homebrew}:
            used.update(installed.with_homebrew(rules).new_sheet().counters())
        starts = _own(old.new_sheet()).scores
        dropped = {(each.key, each.value) for each in starts if each.key not in used}
        characters = state.characters.values()
        return {each.id: _own(each.sheet).cut_to(self._blank, dropped) for each in characters}

    def new_sheet(self) -> Sheet:
        return self._blank

    def sheet_choices(self) -> Choices:
        return {"move": moves_as_options(self.moves.values())}

    def fitted_sheet(self, sheet: Sheet) -> Sheet:
        return _own(sheet).fitted_to(self._blank)

    def patched_sheet(self, sheet: Sheet, patch: Model | None) -> Sheet:
        edit, fitted = sent(patch) if patch else {}, _own(sheet).fitted_to(self._blank)
        with refusing_invalid("sheet"):
            checked: Any = patch_of(HomebrewSheet).model_validate(edit)
        if "scores" in edit:
            cleared = self._blank.scores
            names = self.dialect.scores
            entered = fitted.with_entries(checked.scores or (), self._blank, names).scores
            fitted = fitted.but(scores=cleared if checked.scores is None else entered)
        rest = {name: value for name, value in edit.items() if name != "scores"}
        return patched(fitted, patch_of(HomebrewSheet).model_validate(rest), "sheet")

    def character_removed(self, table: Table, character: Character) -> None:
        drop_holds(table, lambda hold: hold.target_id == character.id)

    def scene_ended(self, table: Table) -> None:
        drop_holds(table)
