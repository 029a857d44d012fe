"""Answering and cancelling prompts, and the GM's ruling on a roll that still waits."""

from typing import Annotated, Any

from pydantic import Field

from movekeeper.commands.decide import check_version, revise
from movekeeper.commands.moves import check_may_enter_dice
from movekeeper.commands.pause import check_not_paused
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.events import plays
from movekeeper.engine.game import Move
from movekeeper.engine.model import Command, Name, Text
from movekeeper.engine.play import Prompt, Sealed
from movekeeper.engine.prompts import Answer, as_offered, check_answer
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Role, State
from movekeeper.engine.steps import question_of
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.viewer import Viewer
from movekeeper.engine.words import key_named, listed, quoted


class Cancellation(Command):
    """Ends a prompt's play where it stands."""

    reason: Text | None = None


class Ruling(Command):
    """The GM's word on how a roll turns out."""

    outcome: Name
    """One of the move's outcomes."""
    reason: Annotated[Text, Field(min_length=1)]


def can_answer(viewer: Viewer, prompt: Prompt) -> bool:
    return viewer.is_gm or (viewer.role is Role.PLAYER and prompt.member_id == viewer.member_id)


def can_cancel(viewer: Viewer, prompt: Prompt, state: State) -> bool:
    """A player may take back their own move, but not once they have seen any of its dice."""
    if viewer.is_gm:
        return True
    play = state.plays[prompt.play_id]
    character = state.characters[play.character_id]
    return prompt.ask.withdrawable and not play.rolls and viewer.controls(character)


def _find_prompt(table: Table, prompt_id: str) -> Prompt:
    """A prompt that is secret from the caller is refused in the same words as a closed one."""
    prompt = table.state.prompts.get(prompt_id)
    if prompt and table.viewer.within(table.state.plays[prompt.play_id].seen_by):
        table.play_id = prompt.play_id
        return prompt
    if table.is_ours(prompt_id):
        message = "That prompt is not open: it has been answered or cancelled."
        raise Refusal(Code.PROMPT_CLOSED, message)
    raise Refusal(Code.NOT_FOUND, "This campaign has no such prompt.")


def prompt_to_answer(table: Table, prompt_id: str) -> Prompt:
    prompt = _find_prompt(table, prompt_id)
    if not can_answer(table.viewer, prompt):
        asked = table.name(prompt.member_id) if prompt.member_id else "the GM"
        raise Refusal(Code.FORBIDDEN, f"That prompt is for {asked} to answer.")
    return prompt


def answer_prompt(table: Table, prompt_id: str, answer: Answer, expected: int | None) -> None:
    stored = prompt_to_answer(table, prompt_id)
    check_not_paused(table.state)
    check_version(expected, table.before.version)
    prompt = revise(table, stored)
    if prompt is None:
        return
    answer = as_offered(prompt.ask, answer)
    check_answer(prompt.ask, answer)
    turn = Turn(table, prompt.play_id)
    unasked_dice = answer.dice is not None and prompt.ask.dice is None
    if unasked_dice:
        check_may_enter_dice(table, turn.character)
    may_wait = _has_a_roll_to_come(turn)
    table.closing = turn.play.closing
    with turn.running():
        _record_answer(turn, prompt, answer)
        turn.dice.enter_next(answer.dice)
        question_of(prompt.step).answered(turn, answer)
    unused = unasked_dice and turn.dice.hand.entered_next is not None
    if unused and not (may_wait or turn.play.side_roll):
        raise Refusal(Code.INVALID_DICE, "No roll follows this answer. Leave `dice` out.", "dice")


def _has_a_roll_to_come(turn: Turn) -> bool:
    """Whether its move says so. Of any further roll, only running the play can tell."""
    play, move = turn.play, turn.move
    if move.outcomes:
        return play.roll is None and play.outcome is None
    return move.rolls_dice and not play.rolls


def _record_answer(turn: Turn, prompt: Prompt, answer: Answer) -> None:
    ask = prompt.ask
    character_id = ask.character_id or turn.play.character_id
    said: dict[str, Any] = {
        "options": answer.options,
        "number": None if ask.sealed else answer.number,
        "text": answer.text,
        "fields": [
            plays.FieldValue(key=key, values=_as_texts(value))
            for key, value in answer.fields.items()
        ],
    }
    answered = plays.PromptAnswered(
        prompt_id=prompt.id,
        character_id=character_id,
        prompt_kind=ask.kind,
        by_gm=turn.table.viewer.is_gm,
        **({} if ask.private else said),
    )
    remark = None
    if ask.text is None and answer.text and answer.text.strip():
        speaker = turn.name(character_id) if prompt.member_id and not answered.by_gm else "The GM"
        remark = f"{speaker} says: {quoted(answer.text)}"
    turn.record(answered, None if ask.private else remark)
    if ask.private:
        seen_by = (prompt.member_id,) if prompt.member_id else GMS_ONLY
        whisper = plays.PrivateAnswerGiven(prompt_id=prompt.id, **said)
        turn.table.record(whisper, seen_by, play=turn.play, text=remark)
    if ask.sealed:
        sealed = Sealed(character_id=character_id, number=answer.number, step=prompt.step)
        turn.record(plays.AnswerSealed(sealed=sealed))


def _as_texts(value: Any) -> tuple[str, ...]:
    if isinstance(value, bool):
        return (str(value).lower(),)
    return tuple(value) if isinstance(value, list | tuple) else (str(value),)


def cancel_prompt(table: Table, prompt_id: str, request: Cancellation) -> None:
    prompt = _find_prompt(table, prompt_id)
    if not can_cancel(table.viewer, prompt, table.state):
        raise Refusal(Code.FORBIDDEN, "Only a GM can cancel that prompt.")
    check_version(request.expected_version, table.before.version)
    turn = Turn(table, prompt.play_id)
    if question_of(prompt.step).ONLY_WORDS and turn.play.agenda:
        # The play goes on when the waiting plays catch up with this command.
        turn.close_prompt(prompt.id, request.reason)
    else:
        turn.cancel(request.reason)


def rule_outcome(table: Table, play_id: str, ruling: Ruling) -> None:
    """Settle a roll by the GM's word. Nobody pays for a bid that was not revealed."""
    check_version(ruling.expected_version, table.before.version)
    play = table.state.plays.get(play_id)
    if play is None and not table.is_ours(play_id):
        raise Refusal(Code.NOT_FOUND, "This campaign has no such play.")
    if play is None or not play.unsettled:
        raise Refusal(Code.RULES_FORBID, "That play has no roll that is still unsettled.")
    table.play_id, table.closing = play.id, play.closing
    impose_outcome(Turn(table, play.id), ruling)


def ruled_outcome(move: Move, ruling: Ruling) -> str:
    keys = {outcome.key: outcome.label for outcome in move.outcomes}
    if (outcome := key_named(ruling.outcome, keys)) not in keys:
        raise Refusal(Code.INVALID_INPUT, f"The outcome is {listed(keys, 'or')}.", "outcome")
    return outcome


def impose_outcome(turn: Turn, ruling: Ruling) -> None:
    outcome = ruled_outcome(turn.move, ruling)
    with turn.running():
        turn.close_prompts("The GM ruled on the outcome.")
        turn.settle(outcome, ruling.reason)
