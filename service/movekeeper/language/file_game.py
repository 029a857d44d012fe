"""A game that is all files: one that is installed, or a campaign's own."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal

from movekeeper.engine.events.homebrew import EditionAdopted, RulesStored
from movekeeper.engine.forward import drop_forward
from movekeeper.engine.game import Choices, Game, Move, moves_as_options
from movekeeper.engine.holds import drop_holds
from movekeeper.engine.model import Model
from movekeeper.engine.patches import patch_of, patched, sent
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal, refusing_invalid
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character, Settings, State
from movekeeper.engine.table import Table
from movekeeper.language.expressions.kinds import Home
from movekeeper.language.file.format import StoredRules
from movekeeper.language.fitting import Fitting
from movekeeper.language.game import HomebrewableGame
from movekeeper.language.names import loosely
from movekeeper.language.sheet import HomebrewSheet, own
from movekeeper.language.sheet_edits import Editing
from movekeeper.language.steps.carrying import SCENE, SESSION
from movekeeper.language.upkeep import work_out_sheet

OWN = "homebrew"
_PLAIN_FIELDS = {"notes", "held", "forward"}


class HomebrewSettings(Settings):
    """The house rules of a game that a file describes."""

    type: Literal["HOMEBREW"] = "HOMEBREW"


class FileGame(HomebrewableGame):
    """Until it has a file, it has no fields and no moves."""

    name = "A game of your own"
    prefix = "homebrew"
    credit = "This game is by whoever wrote the campaign's homebrew file."
    sheet = HomebrewSheet
    settings = HomebrewSettings
    moves: dict[str, Move] = {}

    def __init__(self, key: str = OWN) -> None:
        self.key = key
        self._blank = HomebrewSheet()
        # The hash and the text of its installed file.
        self.edition, self._text = "", ""

    def _take_from(self, book: StoredRules, edition: str, text: str | None) -> None:
        assert book.game and book.game.name
        self.name, self.credit = book.game.name, book.game.credit or self.credit
        self.edition, self._text = edition, text or ""
        fitting = Fitting(self.lexicon, None)
        fitting.world.shared_draft = fitting.fitted(self.lexicon.shared, fitting.world.shared)
        self._blank = fitting.sheet(HomebrewSheet())

    @property
    def edition_texts(self) -> dict[str, str]:
        return {self.edition: self._text} if self.edition else {}

    def before_command(self, table: Table) -> None:
        """A campaign follows its game's installed file, and no value is lost when that changes."""
        state = table.state
        if self.edition and self.edition != state.edition:
            if self.edition not in state.rulebooks:
                table.record(RulesStored(rules=self._text))
            table.record(EditionAdopted(rules_hash=self.edition))
            self.fit_to_rules(table)

    def sheets_after(self, old: Game, state: State, table: Table, cut: bool) -> Mapping[str, Sheet]:
        """A field that leaves the rules goes from each sheet on which it is still at its start,
        unless a waiting play's rules have it."""
        assert isinstance(old, FileGame)
        used = set(self.lexicon.by_key[Home.SHEET])
        for name in (
            {play.homebrew for play in state.plays.values() if play.homebrew} if cut else ()
        ):
            used.update(self.with_homebrew(name).lexicon.by_key[Home.SHEET])
        kinds = {own(each.sheet).kind for each in state.characters.values()}
        starts = {kind: HomebrewSheet(kind=kind) for kind in kinds}
        for kind, blank in starts.items():
            with suppress(Refusal):
                starts[kind] = Fitting(old.lexicon, None).sheet(blank)

        def fitted(sheet: HomebrewSheet) -> HomebrewSheet:
            leaving = (each for each in starts[sheet.kind].entries() if each.key not in used)
            idle = {
                e.key
                for e in leaving
                if e.computed or getattr(sheet.entry(e.key), "value", None) == e.value
            }
            fitting = Fitting(self.lexicon, table, afresh=idle, cut=cut, lenient=not cut)
            cards = tuple(map(Fitting(self.lexicon, table).card, sheet.cards))
            return fitting.sheet(sheet if cards == sheet.cards else sheet.but(cards=cards))

        return {each.id: fitted(own(each.sheet)) for each in state.characters.values()}

    def new_sheet(self) -> Sheet:
        return self._blank

    def sheet_choices(self) -> Choices:
        lexicon = self.lexicon
        playbooks = (card for card in lexicon.cards.values() if card.deck.of_playbooks)
        listed = {
            "kind": [
                Option(key=key, label=kind.name) for key, kind in lexicon.kinds.items() if key
            ],
            "playbook": [Option(key=card.key, label=card.name) for card in playbooks],
        }
        return {"move": moves_as_options(self.moves.values())} | {
            k: v for k, v in listed.items() if v
        }

    def edited_sheet(self, table: Table, sheet: Sheet | None, patch: Model | None) -> Sheet:
        given, patch_model = sent(patch) if patch else {}, patch_of(HomebrewSheet)
        with refusing_invalid("sheet"):
            edit = patch_model.model_validate(given)
        edited = Editing(self.lexicon, table).sheet(own(sheet) if sheet else None, edit)
        if not (plain := {name: given[name] for name in _PLAIN_FIELDS & given.keys()}):
            return edited
        edited = own(patched(edited, patch_model.model_validate(plain), "sheet"))
        return Fitting(self.lexicon, table).sheet(edited)

    def cleared_sheet(self, table: Table, sheet: Sheet) -> Sheet:
        cleared = dict.fromkeys(patch_of(HomebrewSheet).model_fields.keys() - {"kind", "type"})
        return self.edited_sheet(table, sheet, patch_of(HomebrewSheet).model_validate(cleared))

    def check_delta(self, table: Table, sheet: Sheet, counter: str, field: str) -> None:
        kind = self.lexicon.kinds.get(own(sheet).kind)
        if (rules := kind and kind.fields.get(counter)) and rules.computed:
            message = (
                f"{rules.label} is worked out from the rest of the sheet. Change that instead."
            )
            raise Refusal(Code.INVALID_INPUT, message, field)
        if rules and rules.locked:
            table.viewer.require_gm(f"edit {rules.label}", field)

    def sheet_edited(self, table: Table, character: Character) -> None:
        work_out_sheet(self.lexicon, table, character.id, None)

    def character_removed(self, table: Table, character: Character) -> None:
        drop_holds(table, lambda hold: hold.target_id == character.id)
        drop_forward(table, lambda carried: carried.target_id == character.id)

    def _end(self, table: Table, word: str) -> None:
        before = table.state.characters
        drop_forward(table, lambda carried: loosely(carried.until or "") == word)
        for key in [key for key, each in table.state.characters.items() if each is not before[key]]:
            work_out_sheet(self.lexicon, table, key, None, lenient=True)

    def scene_ended(self, table: Table) -> None:
        drop_holds(table)
        self._end(table, SCENE)

    def session_ended(self, table: Table) -> None:
        self._end(table, SESSION)
