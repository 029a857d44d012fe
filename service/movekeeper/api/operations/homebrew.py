"""A campaign's own moves, or its whole game, as a file."""

import json

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
from starlette.responses import Response

from movekeeper.api import http
from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands.homebrew import (
    HomebrewFile,
    change_homebrew,
    homebrew_moves,
    read_homebrew,
    turned_off,
)
from movekeeper.engine.model import Command, Model
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.runtime.games import game_of

_YAML = "application/yaml"
_one_at_a_time: RunVar[CapacityLimiter] = RunVar("homebrew readers")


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


async def read_off_loop(text: str) -> HomebrewFile:
    """A long file takes a good part of a second, for which other campaigns should not wait."""
    if (limiter := _one_at_a_time.get(None)) is None:
        _one_at_a_time.set(limiter := CapacityLimiter(1))
    return await to_thread.run_sync(read_homebrew, text, limiter=limiter)


def _summary(call: Call) -> HomebrewSummary:
    game = game_of(call.state)
    return HomebrewSummary(
        version=call.state.version,
        moves=homebrew_moves(game),
        turned_off=turned_off(game),
    )


async def _change(call: Call, text: str | None, change: RulesChange) -> HomebrewSummary:
    file = None if text is None else await read_off_loop(text)
    expected, confirmed = change.expected_version, change.confirm
    await call.commit(lambda table: change_homebrew(table, file, expected, confirmed))
    return _summary(call)


@operation("GET", "homebrew", Who.GM)
async def homebrew(call: Call) -> Homebrew:
    """Read the campaign's homebrew. Players see its moves in the campaign's game."""
    kept = call.state.homebrew
    return Homebrew(**dict(_summary(call)), file=kept.file if kept else None)


@operation("PUT", "homebrew", Who.GM, commits=False)
async def set_homebrew(call: Call, body: NewHomebrew) -> HomebrewSummary:
    """Replace the campaign's homebrew. Plays that are waiting keep the rules they started with."""
    return await _change(call, body.file, body)


@operation("DELETE", "homebrew", Who.GM)
async def remove_homebrew(call: Call, query: RulesChange) -> HomebrewSummary:
    """Go back to the game as it is installed."""
    return await _change(call, None, query)


@operation("POST", "homebrew/file", Who.GM, commits=False, consumes=_YAML)
async def upload_homebrew(call: Call, query: RulesChange) -> HomebrewSummary:
    """Replace the campaign's homebrew with the file that is the body. It may be YAML or JSON."""
    text = await http.read_text(call.request)
    # So that an idempotency key tells one file from another.
    call.body = json.dumps({"file": text})
    return await _change(call, text, query)


@operation("GET", "homebrew/file", Who.GM, produces=_YAML)
async def download_homebrew(call: Call) -> Response:
    """Download the campaign's homebrew file, as it was sent."""
    if call.state.homebrew is None:
        raise Refusal(Code.NOT_FOUND, "This campaign has no homebrew.")
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(call.state.homebrew.file, media_type=_YAML, headers=headers)
