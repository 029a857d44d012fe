"""Making a move, and finding out beforehand whether it can be made and how it may go."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from movekeeper.commands.decide import check_version
from movekeeper.commands.pause import pause_refusal
from movekeeper.commands.sizes import no_room_for_own_prompts, prompts_started_by
from movekeeper.engine import limits
from movekeeper.engine.dice import DiceWanted
from movekeeper.engine.events.plays import BlindMoveMade
from movekeeper.engine.game import Game, Move, MoveInput, MoveKind
from movekeeper.engine.play_dice import RollReached, unsettled_message
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import open_play
from movekeeper.engine.state import Character, EnteredDice
from movekeeper.engine.steps import Chance
from movekeeper.engine.table import Table
from movekeeper.engine.words import listed


def find_move(game: Game, key: str) -> Move:
    if key not in game.moves:
        if game.original and key in game.original.moves:
            message = f"This campaign's homebrew turns off {game.original.moves[key].name}."
        else:
            message = f"{game.name} has no such move. Its moves are: {listed(game.moves)}."
        raise Refusal(Code.NOT_FOUND, message, "move")
    return game.moves[key]


def obstacle(table: Table, move: Move, character: Character) -> Refusal | None:
    """Why the caller cannot make this move for this character now, whatever its inputs."""
    viewer = table.viewer
    if not viewer.controls(character):
        return Refusal(Code.FORBIDDEN, f"{character.label} is not your character.", "characterId")
    if move.kind is MoveKind.AUTOMATIC:
        return Refusal(Code.MOVE_UNAVAILABLE, f"{move.name} starts by itself. {move.trigger}")
    if move.gm_only and not viewer.is_gm:
        return Refusal(Code.FORBIDDEN, f"Only a GM can play {move.name}.")
    if paused := pause_refusal(table.state):
        return paused
    if reason := move.blocked(table, character):
        return Refusal(Code.MOVE_UNAVAILABLE, reason)
    rolls_now = move.outcomes and not move.roll_can_wait
    if rolls_now and table.state.has_unsettled_roll(character.id, viewer.within):
        return Refusal(Code.ROLL_UNSETTLED, unsettled_message(character.label))
    return None


def check_prompt_room(table: Table) -> None:
    """Judged before any die is rolled, so that a refusal says nothing about the dice."""
    state, viewer, share = table.state, table.viewer, limits.OPEN_PROMPTS_PER_PLAYER
    if len(state.prompts) >= limits.OPEN_PROMPTS:
        message = f"{limits.OPEN_PROMPTS} prompts are open. Answer or cancel some first."
        raise Refusal(Code.LIMIT_REACHED, message)
    if not viewer.is_gm and prompts_started_by(state, viewer.member_id) >= share:
        raise no_room_for_own_prompts()


def check_may_enter_dice(table: Table, roller: Character | None, field: str = "dice") -> None:
    settings = table.state.settings
    allowed = settings.entered_dice if settings else EnteredDice.GM
    if allowed is EnteredDice.NOBODY:
        message = "This campaign's settings let nobody enter dice."
    elif allowed is EnteredDice.GM and not table.viewer.is_gm:
        message = "This campaign's settings let only a GM enter dice."
    elif roller and not table.viewer.controls(roller):
        message = f"Only {roller.label}'s player or a GM can enter these dice."
    else:
        return
    raise Refusal(Code.FORBIDDEN, message, field)


def make_move(table: Table, move: Move, request: MoveInput, *, asked: bool = False) -> None:
    """A roll that was `asked` for has its inputs from whoever asked, and not from the caller."""
    character = table.find_character(request.character_id)
    if refusal := obstacle(table, move, character):
        raise refusal
    if not (asked or table.viewer.is_gm):
        request.check_claims()
    check_version(request.expected_version, table.before.version)
    if not table.rehearsal:
        check_prompt_room(table)
    targets = move.targets(table, request)
    for target_id in targets:
        field = "targetIds" if "target_ids" in type(request).model_fields else "targetId"
        table.find_character(target_id, field)
    if request.dice is not None:
        if not (move.outcomes or move.rolls_dice):
            message = f"{move.name} rolls no dice. Leave `dice` out."
            raise Refusal(Code.INVALID_DICE, message, "dice")
        check_may_enter_dice(table, character)
    if request.enter_all_dice and not asked:
        check_may_enter_dice(table, character, "enterAllDice")
    turn = open_play(
        table,
        move,
        character.id,
        targets=targets,
        audience=request.audience,
        note=request.note,
        set_off=False,
        mentions=request.mentions(),
        enter_all_dice=request.enter_all_dice,
    )
    table.play_id = turn.play_id
    if maker := turn.play.known_to:
        told = f"Only the GM sees how {character.label}'s {move.name} turns out."
        table.record(BlindMoveMade(character_id=character.id, move=move.key), (maker,), text=told)
    assert move.play is not None, "only automatic moves have nothing to play"
    with turn.running():
        if request.dice is not None and move.outcomes:
            turn.dice.enter(request.dice)
        elif request.dice is not None:
            turn.dice.enter_next(request.dice)
        move.play(turn, request)


class Forecast(NamedTuple):
    chances: Sequence[Chance]
    # Empty if the outcome needs no roll.
    dice: Sequence[DiceWanted] = ()


def odds(table: Table, move: Move, request: MoveInput, *, asked: bool = False) -> Forecast:
    """Rehearse the move up to its roll, and count that roll's outcomes. What is secret from the
    caller does not count, since the odds would give it away."""
    table.rehearsal, table.state = True, table.viewer.world(table.state)
    try:
        make_move(table, move, request.but(dice=None, enter_all_dice=False), asked=asked)
    except RollReached as reached:
        play = reached.turn.play
        if play.side_roll is None:
            rolling, turn = reached.rolling, reached.turn
            return Forecast(rolling.odds(turn), rolling.wanted(turn))
        if play.outcome is None:
            why = f"rolls {play.side_roll.name} first" if move.outcomes else "has no outcomes"
            raise Refusal(Code.RULES_FORBID, f"{move.name} {why}, so it has no odds.") from None
    play = table.state.play(table.play_id)
    if (certain := play.outcome) is None and play.prompt_ids:
        question = table.state.prompts[play.prompt_ids[0]].as_others_see_it.question
        message = f"{move.name} has no odds until this is settled: {question}"
        raise Refusal(Code.RULES_FORBID, message)
    if certain is None:
        raise Refusal(Code.RULES_FORBID, f"{move.name} would roll no dice here, so it has no odds.")
    return Forecast([Chance(each.key, Fraction(each.key == certain)) for each in move.outcomes])
