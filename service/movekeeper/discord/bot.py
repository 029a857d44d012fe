"""The connection to Discord, with a narrator for each linked channel."""

import asyncio
from collections.abc import Callable

import discord
from discord import app_commands

from movekeeper.discord.commands.campaign import PERMISSIONS
from movekeeper.discord.desk import Desk
from movekeeper.discord.keeper import Keeper
from movekeeper.discord.narrator import Narrator
from movekeeper.discord.tree import command_tree


class Bot(discord.Client):
    """`announce` is given the link that adds the bot to a server."""

    def __init__(self, keeper: Keeper, announce: Callable[[str], None]) -> None:
        # Interactions need no intent. This one, which is not privileged, lists the servers.
        intents = discord.Intents(guilds=True)
        super().__init__(
            intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self._keeper = keeper
        self._announce = announce
        self._desk = Desk(keeper, self._look_again)
        self._tree: app_commands.CommandTree = command_tree(self, self._desk)
        self._narrators: dict[int, Narrator] = {}
        self._stopping: set[asyncio.Task[None]] = set()
        self._streams = keeper.for_streams()

    async def setup_hook(self) -> None:
        await self._tree.sync()
        assert self.application_id, "it is read on logging in"
        self._announce(discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS))
        for link in self._keeper.links.all():
            self._look_again(link.channel)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        kinds = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in kinds:
            await self._desk.press(interaction)

    async def on_resumed(self) -> None:
        for narrator in self._narrators.values():
            narrator.wake()

    def _look_again(self, channel: int) -> None:
        """A command may have linked, moved or unlinked a campaign, or changed its reminders."""
        links = self._keeper.links
        for each in [
            c for c, narrator in self._narrators.items() if narrator.link is not links.get(c)
        ]:
            stopping = asyncio.create_task(self._narrators.pop(each).stop())
            self._stopping.add(stopping)
            stopping.add_done_callback(self._stopping.discard)
            self._keeper.shut.discard(each)
        if channel in self._narrators:
            self._narrators[channel].wake()
        elif (link := links.get(channel)) and not self.is_closed():
            self._narrators[channel] = Narrator(self._keeper, link, self, self._streams)

    async def close(self) -> None:
        await asyncio.gather(*self._stopping, *(each.stop() for each in self._narrators.values()))
        await self._streams.aclose()
        await super().close()
