"""Sending, editing and deleting a campaign's messages, each exactly once."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime

import discord

from movekeeper.discord.cards import Card, footer
from movekeeper.discord.links import Link, Links, Posted

log = logging.getLogger(__name__)

_UNKNOWN_MESSAGE, _THREAD_IS_ARCHIVED = 10008, 50083
# Too many edits of old messages, direct messages opened too fast, and a thread that is closed.
_TRY_LATER = (30046, 40003, _THREAD_IS_ARCHIVED, 160005)
_REFUSED = "Discord would not take what belongs here. See /inbox, or the table page."
# By how many seconds this machine's clock may be ahead of Discord's.
_CLOCK_ERROR = 120
_SEARCHED = 300


class Postbox:
    """Each message has a key. A failure that may pass is raised, to be tried again."""

    def __init__(self, client: discord.Client, links: Links, link: Link) -> None:
        self._client = client
        self._links = links
        self._link = link
        self._shown: dict[str, Card] = {}
        self._direct: dict[int, int] = {}
        # For each message's footer, which in a direct message says what table it is from.
        self.campaign_name = ""

    async def show(self, key: str, card: Card, user: int | None = None) -> bool:
        """Send a message, or edit the one with this key. False if it cannot be delivered."""
        posted = self._link.messages.get(key)
        if posted and (posted.refused or self._shown.get(key) == card):
            return not posted.refused
        delivered = True
        try:
            await self._deliver(key, card, user)
        except discord.HTTPException as error:
            # A channel that is shut may open again, and then catches up.
            if error.code in _TRY_LATER or error.status not in (
                (400, 403, 404) if user else (400,)
            ):
                raise
            if error.status == 400:
                log.warning("Discord refused a message: %s", error)
            if user:
                delivered, posted = False, self._link.messages[key]
                posted.refused = not posted.id
            else:
                await self._deliver(key, Card(_REFUSED, mention=card.mention), None)
        self._links.save(self._link)
        if delivered:
            self._shown[key] = card
        return delivered

    async def _deliver(self, key: str, card: Card, user: int | None) -> None:
        posted = self._link.messages.get(key)
        if posted and not posted.id:
            posted.id = await self._find(posted)
        if posted and posted.id and await self._edit(posted, card):
            return
        # One that was not found keeps its mark, in case Discord is still at work on it.
        mark = posted.mark if posted and not posted.id else secrets.token_hex(4)
        posted = self._link.messages[key] = Posted(user=user, mark=mark, at=time.time())
        self._links.save(self._link)
        drawn = card.drawn(footer(self.campaign_name, mark))
        posted.id = (await (await self._place(user)).send(nonce=mark, **drawn)).id

    def forget(self, key: str) -> None:
        """Leave a message as it stands. The link is saved by whoever moves its place on."""
        self._link.messages.pop(key, None)
        self._shown.pop(key, None)

    async def delete(self, key: str) -> None:
        posted = self._link.messages[key]
        try:
            if message_id := not posted.refused and (posted.id or await self._find(posted)):
                message = (await self._place(posted.user)).get_partial_message(message_id)
                await self._in_open_thread(message.delete)
        except (discord.NotFound, discord.Forbidden) as error:
            if not posted.user and error.code != _UNKNOWN_MESSAGE:
                raise
        self.forget(key)
        self._links.save(self._link)

    async def _place(self, user: int | None) -> discord.PartialMessageable:
        if user and user not in self._direct:
            self._direct[user] = (await self._client.create_dm(discord.Object(user))).id
        channel = self._direct[user] if user else self._link.channel
        return self._client.get_partial_messageable(channel)

    async def _find(self, posted: Posted) -> int | None:
        """A message that may have been sent. Discord's own check of nonces lasts only minutes."""
        since = datetime.fromtimestamp(posted.at - _CLOCK_ERROR, UTC)
        async for message in (await self._place(posted.user)).history(after=since, limit=_SEARCHED):
            marked = any(
                (embed.footer.text or "").endswith(posted.mark) for embed in message.embeds
            )
            if marked and message.author == self._client.user:
                return message.id
        return None

    async def _edit(self, posted: Posted, card: Card) -> bool:
        """False if somebody has deleted the message."""
        assert posted.id
        message = (await self._place(posted.user)).get_partial_message(posted.id)
        drawn = card.drawn(footer(self.campaign_name, posted.mark))
        try:
            await self._in_open_thread(lambda: message.edit(**drawn))
        except discord.NotFound as error:
            if error.code != _UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def _in_open_thread(self, change: Callable[[], Awaitable[object]]) -> None:
        """Discord archives a quiet thread, and lets nothing in it change until it is reopened."""
        try:
            await change()
        except discord.HTTPException as error:
            if error.code != _THREAD_IS_ARCHIVED:
                raise
            thread = await self._client.fetch_channel(self._link.channel)
            if isinstance(thread, discord.Thread):
                await thread.edit(archived=False)
            await change()
