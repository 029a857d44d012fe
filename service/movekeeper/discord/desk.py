"""Answering interactions: within Discord's three seconds, and to their user alone."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

import aiohttp
import discord
import httpx
from cachetools import LRUCache
from discord import app_commands

from movekeeper.client import Refused
from movekeeper.client.shapes import Option
from movekeeper.discord import limits, prompts
from movekeeper.discord.cards import Card, said
from movekeeper.discord.commands import gm
from movekeeper.discord.forms import Form, entered_in
from movekeeper.discord.keeper import Keeper
from movekeeper.discord.names import Mistake, choice_value, matching
from movekeeper.discord.text import label
from movekeeper.discord.turn import Reply, Turn

log = logging.getLogger(__name__)

# The rest of the three seconds is for the way from Discord and back.
PATIENCE = limits.ANSWER_SECONDS / 2
_FORMS_KEPT = 1000
_UNREACHABLE = "I cannot reach Movekeeper. If that went through, it will be told here later."
_SHUT = (
    "I may not write in this campaign's channel, so all its news waits. Give me back my "
    "permissions there, or in a private thread, mention me to let me in."
)


class _Page:
    """A reply that opens one page of a form."""

    def __init__(self, form: Form, number: int) -> None:
        self.form = form
        self.number = number


Work = Callable[[Turn], Reply | _Page]


def _why(error: Exception) -> str:
    if isinstance(error, Mistake):
        return str(error)
    if isinstance(error, Refused):
        return error.detail
    if isinstance(error, httpx.HTTPError):
        return _UNREACHABLE
    log.error("An interaction failed.", exc_info=error)
    return "Something went wrong in the bot. Its log says what."


class Desk:
    def __init__(self, keeper: Keeper, afterwards: Callable[[int], None]) -> None:
        self._keeper = keeper
        self._afterwards = afterwards
        # By user, channel and id. They may hold secrets, and so are never stored.
        self._forms: LRUCache[tuple[int, int, str], Form] = LRUCache(_FORMS_KEPT)
        self._forms_lock = threading.Lock()

    async def complete(
        self,
        interaction: discord.Interaction,
        typed: str,
        offer: Callable[[Turn], Sequence[Option]],
    ) -> list[app_commands.Choice[str]]:
        """Choices cannot be put off, so there are none if they take too long."""
        turn = Turn(self._keeper, interaction, interaction.channel_id or 0)
        try:
            async with asyncio.timeout(PATIENCE * 1.5):
                options = await self._keeper.run(lambda: matching(typed, offer(turn)))
        except (TimeoutError, Mistake, Refused, httpx.HTTPError):
            return []
        return [
            app_commands.Choice(name=label(each["label"], limits.CHOICE), value=choice_value(each))
            for each in options[: limits.CHOICES]
        ]

    async def press(self, interaction: discord.Interaction) -> None:
        """A button, a menu, or a form that has been filled in."""
        data = cast(dict[str, Any], interaction.data)
        action, channel, *arguments = data["custom_id"].split(":")
        picked = data.get("values", [])
        actions: dict[str, Callable[..., Reply | _Page]] = {
            "pick": prompts.pick,
            "cancel": prompts.cancel,
            "drop": prompts.drop,
            "undo": gm.confirm_undo,
            "answer": lambda turn, _, name: prompts.answer_form(turn, name),
            "make": lambda turn, _, name: prompts.owed_form(turn, name),
            "page": self._turn_to_page,
            "send": lambda turn, _, name: self._send(turn, self._form(turn, name)),
            "filled": lambda turn, _, name: self._fill(turn, name, entered_in(data["components"])),
        }
        await self.serve(
            interaction, lambda t: actions[action](t, picked, *arguments), int(channel)
        )

    async def serve(
        self, interaction: discord.Interaction, work: Work, channel: int | None = None
    ) -> None:
        turn = Turn(self._keeper, interaction, channel or interaction.channel_id or 0)
        working = asyncio.ensure_future(self._keeper.run(partial(self._attempt, turn, work)))
        try:
            await asyncio.wait([working], timeout=PATIENCE)
            if not working.done():
                await interaction.response.defer(ephemeral=True, thinking=not interaction.message)
            await self._reply(turn, await working)
            if turn.once_shown:
                turn.once_shown()
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # It came twice or too late, or Discord is down. The log tells what it did all the same.
            log.warning("Discord took no answer to an interaction: %s", error)
        finally:
            await working
            self._afterwards(turn.channel)

    def _attempt(self, turn: Turn, work: Work) -> list[Card] | _Page:
        try:
            reply = work(turn)
        except Exception as error:
            return said(_why(error))
        if isinstance(reply, list) and turn.channel in self._keeper.shut:
            return [*reply, Card(_SHUT)]
        if not isinstance(reply, Form):
            return reply
        self._keep(turn, reply)
        return _Page(reply, 0) if len(reply.pages) == 1 else [reply.overview(turn.channel)]

    async def _reply(self, turn: Turn, reply: list[Card] | _Page) -> None:
        interaction = turn.interaction
        response, message = interaction.response, interaction.message
        if isinstance(reply, _Page):
            if not response.is_done():
                await response.send_modal(reply.form.page(turn.channel, reply.number))
                return
            # Only a first answer can be a form, so this offers a button that opens it at once.
            reply = [reply.form.overview(turn.channel)]
        if not reply and not response.is_done():
            await response.defer()
        # A form's overview, and the question before an undo, give way to what comes of them.
        control = cast(dict[str, Any], interaction.data).get("custom_id", "")
        gives_way = control.startswith(("filled", "send", "page", "undo"))
        replaces = message is not None and message.flags.ephemeral and gives_way
        for place, card in enumerate(reply):
            drawn = card.drawn()
            if not response.is_done() and replaces:
                await response.edit_message(**drawn)
            elif not response.is_done():
                await response.send_message(ephemeral=True, **drawn)
            elif place == 0 and (replaces or message is None):
                await interaction.edit_original_response(**drawn)
            else:
                await interaction.followup.send(ephemeral=True, **drawn)

    def _keep(self, turn: Turn, form: Form) -> Form:
        with self._forms_lock:
            self._forms[turn.user, turn.channel, form.id] = form
        return form

    def _form(self, turn: Turn, name: str) -> Form:
        with self._forms_lock:
            form = self._forms.get((turn.user, turn.channel, name))
        if form:
            return form
        if name.startswith(prompts.ANSWER):
            return self._keep(turn, prompts.answer_form(turn, name.removeprefix(prompts.ANSWER)))
        if name.startswith(prompts.OWED):
            return self._keep(turn, prompts.owed_form(turn, name.removeprefix(prompts.OWED)))
        raise Mistake("That form is no longer open. Use its command again.")

    def _turn_to_page(self, turn: Turn, picked: Sequence[str], name: str, *_: str) -> _Page:
        form = self._form(turn, name)
        return _Page(form, form.page_picked(picked))

    def _fill(self, turn: Turn, name: str, entered: dict[str, list[str]]) -> list[Card]:
        form = self._form(turn, name)
        form.enter(entered)
        return self._send(turn, form) if len(form.pages) == 1 else [form.overview(turn.channel)]

    def _send(self, turn: Turn, form: Form) -> list[Card]:
        """A form that is refused keeps what was entered. It is sent once, however often pressed."""
        with form.sending:
            with self._forms_lock:
                if self._forms.get((turn.user, turn.channel, form.id)) is not form:
                    raise Mistake("That form has been sent already.")
            try:
                reply = form.send(turn, form.changes())
            except (Mistake, Refused, httpx.HTTPError) as error:
                return [form.overview(turn.channel, _why(error))]
            with self._forms_lock:
                self._forms.pop((turn.user, turn.channel, form.id), None)
        return reply
