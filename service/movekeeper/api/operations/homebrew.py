"""A campaign's own moves, or its whole game, as a file."""

from dataclasses import replace

from pydantic_core import to_json
from starlette.responses import Response

from movekeeper.api.call import Call
from movekeeper.api.costs import BYTES_A_REQUEST
from movekeeper.api.file_bodies import body_with_file
from movekeeper.api.operation import Who, operation
from movekeeper.commands.decide import decide
from movekeeper.commands.homebrew import (
    CompiledFile,
    change_homebrew,
    compile_file,
    homebrew_moves,
    is_stale,
    turned_off,
)
from movekeeper.engine.events.homebrew import HomebrewStored
from movekeeper.engine.game import Game
from movekeeper.engine.model import Command, Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.table import Table
from movekeeper.language.differences import RulesDifference, difference
from movekeeper.language.file.storing import read_file
from movekeeper.language.library import RulesNeeded
from movekeeper.language.limits import FILE_LENGTH
from movekeeper.language.losses import WouldLose
from movekeeper.runtime.background import off_loop
from movekeeper.runtime.games import game_of
from movekeeper.runtime.rulebooks import commit_at

_YAML = "application/yaml"
# However short a file is, it takes this much of the room for those that wait to be read.
_LEAST_ROOM = 2**16


class RulesChange(Command):
    """A change of a campaign's homebrew."""

    confirm: bool = False
    """Go ahead even if that cuts a score, or leaves something on a sheet with no use.
    Otherwise such a change is refused with the list."""


class NewHomebrew(RulesChange):
    """Homebrew to take the place of all that the campaign has."""

    file: str
    """The text of a homebrew file, YAML or JSON."""


class HomebrewSummary(Model):
    """What a campaign's homebrew does to its game."""

    version: int
    moves: tuple[str, ...]
    """The keys of the moves that it adds or replaces."""
    turned_off: tuple[str, ...]


class Homebrew(HomebrewSummary):
    """A campaign's homebrew."""

    file: str | None
    """As it was sent, comments included. Null if the campaign has none."""


class HomebrewDraft(Model):
    """Homebrew to try in the place of all that the campaign has."""

    file: str | None = None
    """The text of a homebrew file. Left out, this tries the campaign with none."""


class HomebrewPreview(RulesDifference):
    """What a change of homebrew would do."""

    expected_version: int
    """Send this with the change, which then does just what is listed here or is refused."""
    losses: tuple[str, ...]
    """What sheets would lose, in sentences. If there is any, the change needs `confirm`."""


def _summary(call: Call, game: Game) -> HomebrewSummary:
    return HomebrewSummary(
        version=call.state.version,
        moves=homebrew_moves(game),
        turned_off=turned_off(game),
    )


async def sent_file(call: Call, text: str, old: Game, state: State | None) -> CompiledFile:
    """Read and compiled, once those that were sent before it have been."""
    with call.service.unread_files.upload(call.charge.owner) as take_room:
        take_room(min(FILE_LENGTH, max(_LEAST_ROOM, len(text))))
        return await off_loop(lambda: compile_file(read_file(text), old, state), "sent", len(text))


async def _change(call: Call, text: str | None, change: RulesChange) -> HomebrewSummary:
    old = game_of(call.state)
    new = None if text is None else await sent_file(call, text, old, call.state)

    def compile_again(stale: CompiledFile, table: Table) -> None:
        nonlocal new
        new = compile_file(stale.file, table.game, table.state)

    def command(table: Table) -> None:
        if (stale := new) and is_stale(stale, table):
            raise RulesNeeded("", [], lambda texts: compile_again(stale, table), len(stale.rules))
        change_homebrew(table, new, change.expected_version, change.confirm)

    await call.commit(command)
    return _summary(call, new.game if new else old.original or old)


async def _file(call: Call) -> str | None:
    if (kept := call.state.homebrew) is None:
        return None
    commit = await commit_at(call.service.campaigns, call.state.id, kept.version)
    stored = commit.only(HomebrewStored).homebrew
    return stored.file if stored else None


@operation("GET", "homebrew", Who.GM)
async def homebrew(call: Call) -> Homebrew:
    """Read the campaign's homebrew. Players see its moves in the campaign's game."""
    return Homebrew(**dict(_summary(call, game_of(call.state))), file=await _file(call))


@operation("PUT", "homebrew", Who.GM, commits=False, takes_file=True)
async def set_homebrew(call: Call, body: NewHomebrew) -> HomebrewSummary:
    """Replace the campaign's homebrew. Plays that are waiting keep the rules they started with."""
    return await _change(call, body.file, body)


@operation("POST", "homebrew/preview", Who.GM, writes=False, takes_file=True)
async def homebrew_preview(call: Call, body: HomebrewDraft) -> HomebrewPreview:
    """Say what a file would add, change and remove, or why it would be refused.

    This changes nothing.
    """
    table = call.table()
    state, old = table.before, table.game
    new = None if body.file is None else await sent_file(call, body.file, old, table.state)
    # It is tried, so that it is refused as the change would be. A test's scripted dice are left.
    trial = replace(table.occasion, loaded_dice=None)
    losses: tuple[str, ...] = ()
    try:
        decide(state, old, call.viewer, trial, lambda tried: change_homebrew(tried, new))
    except WouldLose as refusal:
        losses = refusal.losses
    game = new.game if new else old.original or old
    differs = await off_loop(lambda: difference(old, game), "sent", len(body.file or ""))
    return HomebrewPreview(**dict(differs), expected_version=state.version, losses=losses)


@operation("DELETE", "homebrew", Who.GM)
async def remove_homebrew(call: Call, query: RulesChange) -> HomebrewSummary:
    """Go back to the game as it is installed."""
    return await _change(call, None, query)


@operation("POST", "homebrew/file", Who.GM, commits=False, consumes=_YAML)
async def upload_homebrew(call: Call, query: RulesChange) -> HomebrewSummary:
    """Replace the campaign's homebrew with the file that is the body. It may be YAML or JSON."""
    async with body_with_file(call.request, call.caller, [Who.GM], is_json=False) as text:
        call.charge.pay_afterwards(len(text) // BYTES_A_REQUEST)
        # So that an idempotency key tells one file from another.
        call.body = to_json({"file": text}).decode()
        return await call.with_rules(lambda: _change(call, text, query))


@operation("GET", "homebrew/file", Who.GM, produces=_YAML)
async def download_homebrew(call: Call) -> Response:
    """Download the campaign's homebrew file, as it was sent."""
    if (file := await _file(call)) is None:
        raise Refusal(Code.NOT_FOUND, "This campaign has no homebrew.")
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(file, media_type=_YAML, headers=headers)
