"""The game as the engine sees it: its moves, and what lapses or falls due between them."""

from dataclasses import replace
from typing import Literal

from movekeeper.engine.forward import drop_forward
from movekeeper.engine.game import Choices, Move, moves_as_options
from movekeeper.engine.holds import drop_holds
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character, Settings
from movekeeper.engine.table import Table
from movekeeper.engine.words import listed
from movekeeper.games.blightburg.condition import cannot_act
from movekeeper.games.blightburg.events.action import ConditionChanged, OppositionEnded
from movekeeper.games.blightburg.events.traits import DevilsSeatChanged, HasCompelledChanged
from movekeeper.games.blightburg.homebrew import BlightburgDialect
from movekeeper.games.blightburg.inputs import BlightburgAnswerFields
from movekeeper.games.blightburg.moves import (
    basic,
    battle,
    blight,
    compel,
    demons,
    end_of_session,
    fight,
    forgery,
    holds,
    lifepaths,
    open_compels,
    oppose,
    pacts,
    spells,
    traits,
)
from movekeeper.games.blightburg.sheet import BlightburgSheet, sheet_of
from movekeeper.games.blightburg.terms import BlightburgCondition
from movekeeper.language.game import HomebrewableGame

_LIFEPATH_MOVES = (
    battle.LEAD_INTO_BATTLE,
    lifepaths.INTERROGATE,
    holds.SHADOW,
    forgery.FORGE,
    lifepaths.ORATE,
    lifepaths.POISON,
)
_MOVES = (
    basic.FACE_DANGER,
    fight.FIGHT,
    basic.THREATEN,
    basic.DECEIVE,
    holds.READ_BODY_LANGUAGE,
    basic.MANIPULATE,
    basic.CONVINCE,
    *_LIFEPATH_MOVES,
    oppose.OPPOSE,
    compel.TAKE_THE_DEVILS_SEAT,
    compel.COMPEL,
    blight.RESIST_BLIGHT,
    end_of_session.END_OF_SESSION,
    traits.TRAIT_RESOLUTION,
    demons.SEEK_A_CONTRACT,
    demons.SUMMON,
    pacts.SEAL_A_PACT,
    spells.CAST_A_SPELL,
    holds.ASK_A_QUESTION,
    holds.SPEND_SHADOW_HOLD,
    holds.STOP_SHADOWING,
    oppose.WITHDRAW_OPPOSITION,
    forgery.READ_FORGERY,
    compel.LEAVE_THE_DEVILS_SEAT,
    demons.BANISH,
    pacts.DECLARE_BETRAYAL,
)


def _unless_incapacitated(move: Move) -> Move:
    def blocked(table: Table, character: Character) -> str | None:
        return cannot_act(table, character, move.key) or move.blocked(table, character)

    return replace(move, blocked=blocked)


class BlightburgSettings(Settings):
    """A Blightburg campaign's house rules."""

    type: Literal["BLIGHTBURG"] = "BLIGHTBURG"


class Blightburg(HomebrewableGame):
    key = "blightburg"
    name = "Blightburg"
    prefix = "blightburg"
    credit = "Blightburg is by Mikko Karttunen (2019)."
    sheet = BlightburgSheet
    settings = BlightburgSettings
    moves = {move.key: _unless_incapacitated(move) for move in _MOVES}
    answer_fields = BlightburgAnswerFields
    dialect = BlightburgDialect(lifepath_moves=[move.key for move in _LIFEPATH_MOVES])

    def sheet_choices(self) -> Choices:
        every = moves_as_options(self.moves.values())
        lifepath = moves_as_options(_LIFEPATH_MOVES)
        return {"lifepathMoves": lifepath, "move": every, "onlyMove": every}

    def sheet_edited(self, table: Table, character: Character) -> None:
        keys = [move.key for move in _LIFEPATH_MOVES]
        for at, key in enumerate(sheet_of(character).lifepath_moves):
            if key not in keys:
                message = f"{key} is not a lifepath move. Those are: {listed(keys)}."
                raise Refusal(Code.INVALID_INPUT, message, f"sheet.lifepathMoves.{at}")
        open_compels.count_lapsing_compels(table)
        traits.resolve_if_due(table, character.id)

    def character_removed(self, table: Table, character: Character) -> None:
        open_compels.count_lapsing_compels(table)
        drop_holds(table, lambda hold: hold.target_id == character.id)
        drop_forward(table, lambda stored: stored.target_id == character.id)
        for other in table.state.characters.values():
            sheet = sheet_of(other)
            if sheet.opposed_by and sheet.opposed_by.character_id == character.id:
                table.record(OppositionEnded(character_id=other.id))
            if sheet.devils_seat_holder_id == character.id:
                table.record(DevilsSeatChanged(character_id=other.id, holder_id=None))

    def scene_ended(self, table: Table) -> None:
        drop_holds(table, lambda hold: hold.move != holds.SHADOW.key)
        drop_forward(table, lambda stored: stored.lapses)
        for character in table.state.characters.values():
            who, sheet = character.id, sheet_of(character)
            if sheet.opposed_by:
                table.record(OppositionEnded(character_id=who))
            if sheet.devils_seat_holder_id:
                table.record(DevilsSeatChanged(character_id=who, holder_id=None))
            if sheet.condition is not BlightburgCondition.ABLE:
                table.record(ConditionChanged(character_id=who, condition=BlightburgCondition.ABLE))
            blight.call_in_debt(table, character)

    def session_ended(self, table: Table) -> None:
        compelling = open_compels.count_open_compels(table)
        drop_holds(table)
        for character in table.state.characters.values():
            if character.member_id:
                end_of_session.end_session_for(table, character, character.id in compelling)
            if sheet_of(character).has_compelled:
                table.record(HasCompelledChanged(character_id=character.id, has_compelled=False))
