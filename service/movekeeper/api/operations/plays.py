"""Plays and their prompts, and the ends of scenes and game sessions."""

from functools import partial
from typing import Annotated

from pydantic import Field

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import answers, roll_requests, sessions
from movekeeper.engine import limits, prompts
from movekeeper.engine.dice import Faces
from movekeeper.engine.model import Amount, Command, Model, Name, Text
from movekeeper.engine.table import Table
from movekeeper.history.imported_plays import any_imported, refusing_if_imported
from movekeeper.history.late_ruling import ruling_command
from movekeeper.history.past_plays import find_play
from movekeeper.runtime.background import off_loop
from movekeeper.views import catalogue, shown

_CANCEL_IT = "A GM can cancel its prompt."


class Answer(Command):
    """An answer to a prompt: whichever of these its shape asks for."""

    options: Annotated[tuple[Name, ...], Field(max_length=limits.CHARACTERS)] | None = None
    """The keys of the options picked."""
    number: Amount | None = None
    text: Text | None = None
    dice: Faces | None = None
    """Faces rolled by hand: for a `dice` prompt, or for the roll that this answer leads to."""
    fields: Model | None = None


@operation("GET", "plays/{playId}")
async def play(call: Call, play_id: str) -> shown.Play:
    """Read a play, waiting or finished."""
    return await find_play(call.service.campaigns, call.sight, play_id)


@operation("POST", "plays/{playId}/outcome", Who.GM, commits=False)
async def rule_outcome(call: Call, play_id: str, body: answers.Ruling) -> shown.Result:
    """Set a roll's outcome, giving a reason. If it has one already, what came of that is taken
    back, unless something that has happened since depends on it."""
    rule = await ruling_command(call.service.campaigns, call.table(), play_id, body)

    def command(table: Table) -> None:
        with refusing_if_imported(any_imported(table.state, [play_id]), _CANCEL_IT):
            rule(table)

    return await call.result(command)


@operation("POST", "prompts/{promptId}/answer", Who.PLAYER)
async def answer_prompt(call: Call, prompt_id: str, body: Answer) -> shown.Result:
    """Answer a prompt that is put to you. A GM may answer any."""
    answer = prompts.Answer(
        options=body.options or (),
        number=body.number,
        text=body.text,
        dice=body.dice,
        fields=body.fields.model_dump(mode="json", exclude_none=True) if body.fields else {},
    )

    def command(table: Table) -> None:
        prompt = table.state.prompts.get(prompt_id)
        with refusing_if_imported(
            any_imported(table.state, [prompt.play_id] if prompt else []), _CANCEL_IT
        ):
            answers.answer_prompt(table, prompt_id, answer, body.expected_version)

    return await call.result(command)


class RequestOdds(Model):
    """What an answer to a request for a roll would pick."""

    fields: Model | None = None


@operation("POST", "prompts/{promptId}/odds", Who.PLAYER, writes=False)
async def prompt_odds(call: Call, prompt_id: str, body: RequestOdds) -> catalogue.Odds:
    """Count the odds of a roll that you are asked for. This changes nothing."""
    fields = body.fields.model_dump(mode="json", exclude_none=True) if body.fields else {}
    count = partial(roll_requests.requested_odds, call.table(), prompt_id, fields)
    return catalogue.tabulate(*await off_loop(count, "odds", 0))


@operation("POST", "prompts/{promptId}/cancel", Who.PLAYER)
async def cancel_prompt(call: Call, prompt_id: str, body: answers.Cancellation) -> shown.Result:
    """Cancel a prompt, and with it the rest of its play. What has been applied stays."""
    return await call.result(lambda table: answers.cancel_prompt(table, prompt_id, body))


@operation("POST", "scene/end", Who.GM)
async def end_scene(call: Call, body: Command) -> shown.Result:
    """End the scene. What lasts a scene lapses, and what was owed falls due."""
    return await call.result(lambda table: sessions.end_scene(table, body))


@operation("POST", "session/end", Who.GM)
async def end_session(call: Call, body: Command) -> shown.Result:
    """End the scene and then the game session. The next one starts by itself."""
    return await call.result(lambda table: sessions.end_session(table, body))
