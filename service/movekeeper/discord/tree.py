"""The slash commands, as Discord is told of them."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from typing import Any

import discord
from discord import app_commands

from movekeeper.client.shapes import Option
from movekeeper.discord.cards import pages
from movekeeper.discord.commands import campaign, characters, clocks, gm, inbox, moves, shared, talk
from movekeeper.discord.desk import Desk
from movekeeper.discord.turn import Reply, Turn

Offer = Callable[[Turn], Sequence[Option]]

_GROUPS = {
    "campaign": "Start, link or unlink this channel's campaign",
    "character": "Make and change characters",
    "clock": "Clocks and other tracks",
    "gm": "What only a GM can do",
}
_COMMANDS: dict[str, Callable[..., Reply]] = {
    "campaign start": campaign.start,
    "campaign link": campaign.link,
    "campaign unlink": campaign.unlink,
    "join": campaign.join,
    "seat": campaign.seat,
    "character new": characters.new,
    "character edit": characters.edit,
    "character gain": characters.gain,
    "character lose": characters.lose,
    "sheet": characters.sheet,
    "shared": shared.show,
    "move": moves.move,
    "odds": moves.odds,
    "oracle": moves.oracle,
    "ask": moves.ask,
    "roll": talk.roll,
    "say": talk.say,
    "pause": talk.pause,
    "inbox": inbox.inbox,
    "clock list": clocks.show,
    "clock new": clocks.new,
    "clock tick": clocks.tick,
    "clock remove": clocks.remove,
    "gm resume": gm.resume,
    "gm undo": gm.undo,
    "gm end": gm.end,
    "gm remind": gm.remind,
    "gm seat": gm.seat,
    "gm threat": gm.threat,
    "gm shared": shared.edit,
}
# By the name of an option, what it offers as one types, in whichever command has it.
_OFFERS: Mapping[str, Offer] = {
    "character": Turn.characters,
    **campaign.OFFERS,
    **characters.OFFERS,
    **moves.OFFERS,
    **clocks.OFFERS,
    **gm.OFFERS,
    **shared.OFFERS,
}


def _help(turn: Turn) -> Reply:
    """List the commands"""
    lines = (
        f"**/{name}** {(run.__doc__ or '').splitlines()[0]}" for name, run in _COMMANDS.items()
    )
    return pages("\n".join(lines), "Commands")


def _command(
    name: str, run: Callable[..., Reply], desk: Desk
) -> app_commands.Command[Any, ..., None]:
    """discord.py reads the options from the signature and the docstring of `run`."""

    @wraps(run)
    async def callback(interaction: discord.Interaction, **options: Any) -> None:
        await desk.serve(interaction, partial(run, **options))

    def completer(offer: Offer) -> Any:
        async def complete(interaction: discord.Interaction, typed: str) -> Any:
            return await desk.complete(interaction, typed, offer)

        return complete

    command: app_commands.Command[Any, ..., None] = app_commands.command(name=name)(callback)
    for option in command.parameters:
        if option.name in _OFFERS:
            command.autocomplete(option.name)(completer(_OFFERS[option.name]))
    return command


def command_tree(client: discord.Client, desk: Desk) -> app_commands.CommandTree:
    tree = app_commands.CommandTree(
        client,
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )
    groups = {name: app_commands.Group(name=name, description=of) for name, of in _GROUPS.items()}
    for whole, run in (_COMMANDS | {"help": _help}).items():
        group, _, name = whole.rpartition(" ")
        (groups[group] if group else tree).add_command(_command(name, run, desk))
    for each in groups.values():
        tree.add_command(each)
    return tree
