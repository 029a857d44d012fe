"""The game as the engine sees it, and what lapses or falls due between scenes."""

from movekeeper.engine.effects import told_as
from movekeeper.engine.game import Choices, moves_as_options
from movekeeper.engine.holds import drop_holds
from movekeeper.engine.model import Model, Name, Names
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.words import listed
from movekeeper.games.the_quick.dice import QuickSettings
from movekeeper.games.the_quick.harms import add_harm
from movekeeper.games.the_quick.homebrew import QuickDialect
from movekeeper.games.the_quick.moves import MOVES
from movekeeper.games.the_quick.sheet import OWED_HARMS, QuickHarm, QuickSheet, sheet_of
from movekeeper.games.the_quick.sheet_edits import check_players_edit
from movekeeper.games.the_quick.sheet_events import PowersFaded, QuickMovesUnlocked
from movekeeper.games.the_quick.threat_edits import QuickThreatRules
from movekeeper.games.the_quick.threat_events import EchoBanLifted, EchoBearerLost, EchoStirred
from movekeeper.games.the_quick.threats import all_threats
from movekeeper.language.game import HomebrewableGame


class QuickAnswerFields(Model):
    """The further inputs that prompts in The Quick may ask for."""

    invoke: Names | None = None
    """The entries to invoke, in a roll that was asked for."""
    threat_name: Name | None = None
    """The name of a threat that the answer makes."""


class TheQuick(HomebrewableGame):
    key = "the-quick"
    name = "The Quick"
    prefix = "quick"
    credit = "The Quick is by Ville Takanen, Petri Leinonen and Teemu Rantanen (Myrrys)."
    sheet = QuickSheet
    settings = QuickSettings
    moves = {move.key: move for move in MOVES}
    answer_fields = QuickAnswerFields
    threats = QuickThreatRules()
    dialect = QuickDialect()

    def sheet_choices(self) -> Choices:
        every = moves_as_options(self.moves.values())
        return {"lockedMoves": every, "move": every}

    def sheet_edited(self, table: Table, character: Character) -> None:
        before = table.before.characters.get(character.id)
        old, new = sheet_of(before) if before else QuickSheet(), sheet_of(character)
        if before and not table.viewer.is_gm:
            check_players_edit(table, before, character)
        if set(new.locked_moves) - {*old.locked_moves, *table.game.moves}:
            message = f"The moves that can be locked are: {listed(table.game.moves)}."
            raise Refusal(Code.INVALID_INPUT, message, "sheet.lockedMoves")

    def character_removed(self, table: Table, character: Character) -> None:
        drop_holds(table, lambda hold: hold.target_id == character.id)
        for threat in all_threats(table):
            if threat.echo and character.id in threat.echo.grounder_ids:
                table.record(EchoBanLifted(threat_id=threat.id, character_id=character.id))
            if threat.echo and threat.echo.bearer_id == character.id:
                table.record(EchoBearerLost(threat_id=threat.id))

    def scene_ended(self, table: Table) -> None:
        drop_holds(table)
        for character in table.state.characters.values():
            sheet = sheet_of(character)
            if sheet.tapped_powers:
                table.record(PowersFaded(character_id=character.id))
            for _ in range(sheet.owed_harms):
                add_harm(table, character.id, QuickHarm())
            with told_as(table, None):
                table.change(character.id, OWED_HARMS, -sheet.owed_harms)
        for threat in all_threats(table):
            if threat.echo and threat.echo.grounded:
                table.record(EchoStirred(threat_id=threat.id))

    def session_ended(self, table: Table) -> None:
        for character in table.state.characters.values():
            if sheet_of(character).locked_moves:
                table.record(QuickMovesUnlocked(character_id=character.id))
