"""Following one channel's campaign, through any outage."""

import asyncio
import logging
import time
from contextlib import suppress

import aiohttp
import discord
import httpx

from movekeeper.client import Refused
from movekeeper.client.shapes import Campaign
from movekeeper.discord import seats
from movekeeper.discord.cards import Card
from movekeeper.discord.keeper import Keeper
from movekeeper.discord.links import Link
from movekeeper.discord.postbox import Postbox
from movekeeper.discord.telling import Telling
from movekeeper.discord.text import inert

log = logging.getLogger(__name__)

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 60
# A stream's keep-alives come three times as often.
_SILENCE_SECONDS = 45
_SHUT_OUT = ("UNAUTHENTICATED", "TOKEN_REVOKED", "FORBIDDEN", "NOT_FOUND")
_OUTAGES = (httpx.HTTPError, aiohttp.ClientError, discord.HTTPException, OSError, Refused)


class Narrator:
    """The stream only says when to look. What is told comes from the log, which has no gaps."""

    def __init__(
        self, keeper: Keeper, link: Link, client: discord.Client, streams: httpx.AsyncClient
    ) -> None:
        self.link = link
        self._keeper = keeper
        self._streams = streams
        self._postbox = Postbox(client, keeper.links, link)
        self._news = asyncio.Event()
        self._tasks = [asyncio.create_task(self._listen()), asyncio.create_task(self._narrate())]

    def wake(self) -> None:
        self._news.set()

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _listen(self) -> None:
        gm, wait = self._keeper.gm(self.link), _FIRST_WAIT
        while True:
            with suppress(httpx.HTTPError):
                async with self._streams.stream(
                    "GET", gm.url("stream"), headers=gm.headers, timeout=_SILENCE_SECONDS
                ) as response:
                    async for line in response.aiter_lines():
                        if line.startswith((": open", "data:")):
                            wait = _FIRST_WAIT
                            self.wake()
            # With no stream, as behind a proxy that holds it back, this polls.
            self.wake()
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def _narrate(self) -> None:
        wait = _FIRST_WAIT
        while True:
            self._news.clear()
            try:
                reminder = await self._tell()
                self._keeper.shut.discard(self.link.channel)
                timeout, wait = reminder and max(reminder - time.time(), 0.01), _FIRST_WAIT
            except Exception as error:
                if isinstance(error, discord.Forbidden | discord.NotFound):
                    self._keeper.shut.add(self.link.channel)
                message, is_a_bug = "Channel %s must wait: %r", not isinstance(error, _OUTAGES)
                log.warning(message, self.link.channel, error, exc_info=is_a_bug)
                timeout, wait = wait, min(2 * wait, _LONGEST_WAIT)
            with suppress(TimeoutError):
                async with asyncio.timeout(timeout):
                    await self._news.wait()

    async def _tell(self) -> float | None:
        try:
            campaign = await self._keeper.run(self._read)
        except Refused as no:
            if no.code not in _SHUT_OUT:
                raise
            # The link stays: its token may be the only GM's, and the server the wrong one.
            words = f"I can no longer follow this campaign. {no.detail} Use /campaign unlink."
            await self._postbox.show("lost", Card(inert(words)))
            return None
        return await Telling(self._keeper, self.link, self._postbox, campaign).tell()

    def _read(self) -> Campaign:
        gm = self._keeper.gm(self.link)
        campaign = gm.campaign()
        return gm.campaign() if seats.seat_the_channel(gm, campaign) else campaign
