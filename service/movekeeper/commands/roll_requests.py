"""Asking a player for a roll."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from itertools import product
from typing import Literal

from pydantic import JsonValue
from pydantic.alias_generators import to_camel, to_snake
from pydantic.fields import FieldInfo

from movekeeper.commands import moves
from movekeeper.commands.answers import prompt_to_answer
from movekeeper.commands.decide import check_version
from movekeeper.commands.left_out import required_choices
from movekeeper.commands.pause import check_not_paused
from movekeeper.engine.audience import GMS_ONLY, Audience
from movekeeper.engine.game import Move, MoveInput
from movekeeper.engine.model import Id, Key
from movekeeper.engine.patches import sent
from movekeeper.engine.play_dice import RollReached
from movekeeper.engine.prompts import (
    Answer,
    Ask,
    FieldKind,
    Option,
    PromptField,
    TextWanted,
    as_offered,
    check_answer,
    options,
)
from movekeeper.engine.refusals import Code, Gone, Refusal, refusing_invalid
from movekeeper.engine.revisions import Untyped
from movekeeper.engine.start_play import open_play
from movekeeper.engine.state import Character, Role
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.viewer import ONLOOKER, Viewer
from movekeeper.engine.words import because, quoted

Inputs = dict[str, JsonValue]

DECLINE = "decline"
_SET_BY_PLAYERS = ("character_id", "note", "expected_version")


def _noun(key: str) -> str:
    return to_snake(key).removesuffix("_id").replace("_", " ")


def _offered(field: FieldInfo, listed: Sequence[Option] | None) -> tuple[Option, ...]:
    """What a move lists for an input, or else all the values of its enum."""
    kind = field.annotation
    if listed is None and isinstance(kind, type) and issubclass(kind, Enum):
        return options({each.value: each.name.replace("_", " ").capitalize() for each in kind})
    return tuple(listed or ())


def _left_to_player(
    table: Table, move: Move, character: Character, inputs: Inputs
) -> list[PromptField]:
    """What the request does not settle. The options are those that the whole table may know of,
    whoever's command makes them be listed anew."""
    needed = {
        to_camel(name): field
        for name, field in required_choices(move.input)
        if inputs.get(to_camel(name)) is None
    }
    optional = [name for name in move.left_to_player if not inputs.get(name)]
    if not needed and not optional:
        return []
    choices = move.choices(table.rehearsing(ONLOOKER), character)
    fields = [
        PromptField(
            key=key,
            label=f"Which {_noun(key)}",
            kind=FieldKind.OPTION,
            required=True,
            options=_offered(field, choices.get(key)),
        )
        for key, field in needed.items()
    ]
    return fields + [
        PromptField(
            key=key, label=f"What to {key}", kind=FieldKind.OPTIONS, options=tuple(choices[key])
        )
        for key in optional
        if choices.get(key)
    ]


def _rehearse(table: Table, move: Move, inputs: Inputs, left: Sequence[PromptField]) -> None:
    """Raise the refusal that the move would get, unless some pick of the player's avoids it."""
    character = table.find_character(str(inputs["characterId"]))
    if obstacle := moves.obstacle(table, move, character):
        raise obstacle
    picks = {each.key: [o.key for o in each.options or ()] for each in left if each.required}
    for key in [key for key, offered in picks.items() if not offered]:
        message = f"{character.label} has no {_noun(key)} to pick."
        raise Refusal(Code.INVALID_INPUT, message, key)
    refusals = []
    for picked in product(*picks.values()):
        try:
            with refusing_invalid():
                request = move.input.model_validate(inputs | dict(zip(picks, picked, strict=True)))
            with suppress(RollReached):
                moves.make_move(table.rehearsing(table.viewer), move, request, asked=True)
            return
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _check_still_possible(
    turn: Turn, move: Move, inputs: Inputs, left: Sequence[PromptField]
) -> None:
    """A request goes once something that it names has, unless the move has only to wait."""
    roller = turn.character
    # The reason is told to the play's audience, so it is found with a player's eyes.
    role = Role.GM if turn.play.seen_by == GMS_ONLY else Role.PLAYER
    try:
        _rehearse(turn.table.rehearsing(Viewer(roller.member_id, role)), move, inputs, left)
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            raise Gone("Something that the roll would involve has left the story.") from None
        if refusal.code not in (Code.PAUSED, Code.ROLL_UNSETTLED):
            raise Gone(refusal.message) from None


def _asking(table: Table, asker_id: str | None, whom: str, move: Move) -> str:
    return f"{table.name(asker_id) if asker_id else 'The GM'} asks {whom} to play {move.name}."


class RollRequest(Question):
    type: Literal["roll-request"] = "roll-request"
    move: Key
    inputs: dict[str, Untyped]
    # The player who asked. None for a GM.
    asker_id: Id | None = None

    def ask(self, turn: Turn) -> Ask:
        move, character = turn.move, turn.character
        left = _left_to_player(turn.table, move, character, self.inputs)
        _check_still_possible(turn, move, self.inputs, left)
        note = f" {quoted(turn.play.note)}" if turn.play.note else ""
        return Ask(
            kind="roll-request",
            question=_asking(turn.table, self.asker_id, turn.name(), move) + note,
            character_id=character.id,
            options=options({"roll": "Make the move", DECLINE: "Decline"}),
            text=TextWanted(label="What you do", required=False),
            fields=tuple(left) or None,
            declined_by=DECLINE,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option == DECLINE:
            turn.say(because(f"{turn.name()} declines", answer.text))
            return
        move = turn.move
        with refusing_invalid():
            request = move.input.model_validate(self.inputs | dict(answer.fields))
        request = request.but(dice=answer.dice, note=answer.text or request.note)
        moves.make_move(turn.table, move, request, asked=True)


def requested_odds(table: Table, prompt_id: str, fields: Inputs) -> tuple[Move, moves.Forecast]:
    """The odds of the roll that a prompt asks for, if it were answered with these fields."""
    prompt = prompt_to_answer(table, prompt_id)
    if not isinstance(step := prompt.step, RollRequest):
        raise Refusal(Code.RULES_FORBID, "That prompt asks for no roll, so it has no odds.")
    if step.inputs.get("audience") == Audience.GM and not table.viewer.is_gm:
        raise Refusal(Code.RULES_FORBID, "Only the GM sees this roll, and its odds.")
    answer = as_offered(prompt.ask, Answer(options=("roll",), fields=fields))
    check_answer(prompt.ask, answer)
    move = moves.find_move(table.game, step.move)
    with refusing_invalid():
        request = move.input.model_validate(step.inputs | dict(answer.fields))
    return move, moves.odds(table, move, request, asked=True)


def _check_player_may_ask(table: Table, move: Move, request: MoveInput, asked: Character) -> None:
    """A player says who is to roll and what for, and has one request at a time with each other."""
    viewer, state = table.viewer, table.state
    if not move.players_may_ask:
        viewer.require_gm(f"ask for {move.name}")
    if state.player_of(asked) is None or viewer.controls(asked):
        viewer.require_gm("ask anybody but another player for a roll", "characterId")
    for name, field in type(request).model_fields.items():
        if name not in _SET_BY_PLAYERS and getattr(request, name) != field.default:
            viewer.require_gm(f"set `{to_camel(name)}` for another's roll", to_camel(name))
    check_not_paused(state)
    for prompt in state.prompts.values():
        mine = isinstance(prompt.step, RollRequest) and prompt.step.asker_id == viewer.member_id
        if mine and prompt.member_id == asked.member_id:
            message = f"{asked.label}'s player has not answered your last request. Wait for that."
            raise Refusal(Code.LIMIT_REACHED, message, "characterId")


def request_roll(table: Table, move: Move, request: MoveInput) -> None:
    """Open a prompt that makes the move when it is accepted. It is a play of its own, so that
    the player can be asked for a roll that they will not see.

    The request may lack the move's `required_choices`.
    """
    character, by_gm = table.find_character(request.character_id), table.viewer.is_gm
    if not by_gm:
        _check_player_may_ask(table, move, request, character)
    if request.dice is not None:
        message = "Dice go with the answer to a request. Leave `dice` out."
        raise Refusal(Code.INVALID_DICE, message, "dice")
    if request.enter_all_dice:
        moves.check_may_enter_dice(table, character, "enterAllDice")
    if move.gm_only or not move.outcomes:
        raise Refusal(Code.RULES_FORBID, f"{move.name} is not a roll that a player makes.", "move")
    check_version(request.expected_version, table.before.version)
    moves.check_prompt_room(table)
    inputs = {key: value for key, value in sent(request).items() if key != "expectedVersion"}
    if by_gm:
        _rehearse(table, move, inputs, _left_to_player(table, move, character, inputs))
    # A rehearsal would tell a player of the other's secret rolls.
    elif reason := move.blocked(table, character):
        raise Refusal(Code.MOVE_UNAVAILABLE, reason)
    targets = tuple(filter(None, request.targets()))
    if any(map(table.state.is_hidden, (*targets, *request.mentions()))):
        message = "A player cannot be asked about something hidden. Reveal it, or roll for them."
        raise Refusal(Code.RULES_FORBID, message)
    secret = request.audience is not Audience.TABLE
    asker_id = None if by_gm else table.viewer.member_id
    turn = open_play(
        table,
        move.key,
        character.id,
        targets=targets,
        audience=Audience.GM_AND_ME if secret else Audience.TABLE,
        note=request.note,
        headline=_asking(table, asker_id, character.label, move),
    )
    table.play_id = turn.play_id
    with turn.running():
        turn.ask(RollRequest(move=move.key, inputs=inputs, asker_id=asker_id))
