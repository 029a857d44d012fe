"""The GM asking a player for a roll."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, JsonValue, ValidationInfo

from movekeeper.engine.commands import moves
from movekeeper.engine.decide import check_version
from movekeeper.engine.game import Move, MoveInput
from movekeeper.engine.model import Key, Rehome
from movekeeper.engine.patches import sent
from movekeeper.engine.prompts import Answer, Ask, FieldKind, PromptField, options
from movekeeper.engine.refusals import Code, Gone, Refusal, refusing_invalid
from movekeeper.engine.starts import open_play
from movekeeper.engine.state import GMS_ONLY, Audience, Role
from movekeeper.engine.steps import Question
from movekeeper.engine.table import Table
from movekeeper.engine.turn import RollReached, Turn
from movekeeper.engine.viewer import ONLOOKER, Viewer
from movekeeper.engine.words import quoted


def _rehome(value: Any, info: ValidationInfo) -> Any:
    """Which of a move's inputs are ids is not known here, so any that looks like one moves."""
    if isinstance(value, dict):
        return {key: _rehome(each, info) for key, each in value.items()}
    if isinstance(value, list):
        return [_rehome(each, info) for each in value]
    if isinstance(value, str) and isinstance(info.context, Rehome):
        return info.context(value)
    return value


def _rehearse(table: Table, move: Move, request: MoveInput) -> None:
    """Raise the refusal that the move would get."""
    with suppress(RollReached):
        trial = table.rehearsing(table.viewer)
        moves.make_move(trial, move, request.but(expected_version=None), asked=True)


def _check_still_possible(turn: Turn, move: Move, inputs: dict[str, JsonValue]) -> None:
    """A request goes once something that it names has, unless the move has only to wait."""
    roller = turn.character
    # The reason is told to the play's audience, so it is found with a player's eyes.
    role = Role.GM if turn.play.seen_by == GMS_ONLY else Role.PLAYER
    table = turn.table.rehearsing(Viewer(roller.member_id, role))
    try:
        with refusing_invalid():
            request = move.input.model_validate(inputs)
        _rehearse(table, move, request)
    except Refusal as refusal:
        if refusal.code is Code.NOT_FOUND:
            raise Gone("Something that the roll would involve has left the story.") from None
        if refusal.code not in (Code.PAUSED, Code.ROLL_UNSETTLED):
            raise Gone(refusal.message) from None


class RollRequest(Question):
    type: Literal["roll-request"] = "roll-request"
    move: Key
    inputs: Annotated[dict[str, JsonValue], AfterValidator(_rehome)]

    def ask(self, turn: Turn) -> Ask:
        # Judged as a player would see things, whoever's command makes it be asked anew.
        table, character = turn.table.rehearsing(ONLOOKER), turn.character
        move = turn.move
        _check_still_possible(turn, move, self.inputs)
        left = [name for name in move.left_to_player if not self.inputs.get(name)]
        choices = move.choices(table, character) if left else {}
        fields = tuple(
            PromptField(
                key=name,
                label=f"What to {name}",
                kind=FieldKind.OPTIONS,
                options=tuple(choices[name]),
            )
            for name in left
            if choices.get(name)
        )
        note = f" {quoted(turn.play.note)}" if turn.play.note else ""
        return Ask(
            kind="roll-request",
            question=f"The GM asks {turn.name()} to play {move.name}.{note}",
            character_id=character.id,
            options=options({"roll": "Make the move", "decline": "Decline"}),
            fields=fields or None,
        )

    def answered(self, turn: Turn, answer: Answer) -> None:
        if answer.option == "decline":
            turn.say(f"{turn.name()} declines.")
            return
        move = turn.move
        with refusing_invalid():
            request = move.input.model_validate(self.inputs | dict(answer.fields))
        moves.make_move(turn.table, move, request.but(dice=answer.dice), asked=True)


def request_roll(table: Table, move: Move, request: MoveInput) -> None:
    """Open a prompt that makes the move when it is accepted. It is a play of its own, so that
    the player can be asked for a roll that they will not see."""
    if request.dice is not None:
        message = "Dice go with the answer to a request. Leave `dice` out."
        raise Refusal(Code.INVALID_DICE, message, "dice")
    if move.gm_only or not move.outcomes:
        raise Refusal(Code.RULES_FORBID, f"{move.name} is not a roll that a player makes.", "move")
    check_version(request.expected_version, table.before.version)
    moves.check_prompt_room(table)
    _rehearse(table, move, request)
    if any(map(table.state.is_hidden, (*request.targets(), *request.mentions()))):
        message = "A player cannot be asked about something hidden. Reveal it, or roll for them."
        raise Refusal(Code.RULES_FORBID, message)
    secret = request.audience is not Audience.TABLE
    name = table.character(request.character_id).name
    turn = open_play(
        table,
        move.key,
        request.character_id,
        targets=request.targets(),
        audience=Audience.GM_AND_ME if secret else Audience.TABLE,
        note=request.note,
        headline=f"The GM asks {name} to play {move.name}.",
    )
    table.play_id = turn.play_id
    inputs = {key: value for key, value in sent(request).items() if key != "expectedVersion"}
    with turn.running():
        turn.ask(RollRequest(move=move.key, inputs=inputs))
