"""One use of a command, a button or a form: who did it, and at which table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import discord

from movekeeper.client import Client
from movekeeper.client.shapes import Campaign, Character, Game, Member, Option, PlayableMove, Result
from movekeeper.discord import seats
from movekeeper.discord.cards import Card, said
from movekeeper.discord.forms import Form
from movekeeper.discord.keeper import Keeper, playable_moves
from movekeeper.discord.links import Link
from movekeeper.discord.names import Mistake, as_options, pick

# For the user alone. What the table may see is told from the log, wherever it was done.
Reply = list[Card] | Form


@dataclass
class Turn:
    keeper: Keeper
    interaction: discord.Interaction
    # The campaign's channel, also for a press in a direct message.
    channel: int
    # Called once Discord has taken the reply.
    once_shown: Callable[[], None] | None = None

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def key(self) -> str:
        return str(self.interaction.id)

    @cached_property
    def link(self) -> Link:
        if link := self.keeper.links.get(self.channel):
            return link
        raise Mistake("This channel has no campaign. Use /campaign start or /campaign link.")

    @cached_property
    def gm(self) -> Client:
        """With the bot's own powers. What a user asks for goes through `me`."""
        return self.keeper.gm(self.link)

    @cached_property
    def seat(self) -> Member | None:
        return seats.member_of(self.user, self.gm.campaign())

    @property
    def member(self) -> Member:
        if self.seat is None:
            raise Mistake("You have no seat in this campaign. Take one with /join.")
        return self.seat

    @property
    def is_gm(self) -> bool:
        return self.member["role"] == "GM"

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Mistake("Only a GM can do that.")

    @cached_property
    def me(self) -> Client:
        """Acts and sees as the user's member. It makes one write, under the interaction's id."""
        return self.gm.acting_as(self.member["id"]).with_key(self.key)

    @cached_property
    def campaign(self) -> Campaign:
        return self.me.campaign()

    @cached_property
    def game(self) -> Game:
        return self.keeper.game(self.link)

    def characters(self) -> list[Option]:
        """Those that the user sees, their own first."""
        mine = self.member["id"]
        return as_options(sorted(self.campaign["characters"], key=lambda c: c["memberId"] != mine))

    def character(self, typed: str | None) -> Character:
        """The one that is named, or else the user's only one."""
        everyone = self.campaign["characters"]
        if typed:
            key = pick(typed, self.characters(), "character")
            return next(each for each in everyone if each["id"] == key)
        own = [each for each in everyone if each["memberId"] == self.member["id"]]
        if len(own) == 1:
            return own[0]
        if own or (self.is_gm and everyone):
            raise Mistake("Say who, with the option character.")
        raise Mistake("You have no character. Make one with /character new.")

    def moves_of(self, character: str) -> Sequence[PlayableMove]:
        return playable_moves(self.me, character, self.campaign["tag"])

    def done(self, result: Result) -> list[Card]:
        """A secret is repeated here, since the user's direct messages may be closed."""
        play = result["play"]
        lines = [play["summary"]] if play and play["publicSummary"] is None else []
        asked = (self.member["id"], None) if self.is_gm else (self.member["id"],)
        if any(prompt["memberId"] in asked for prompt in result["prompts"]):
            lines.append("A question waits for you. If you do not see it, open /inbox.")
        elif self.link.unread.get(self.user):
            lines = [*(lines or ["Done."]), "Secrets that I could not send you wait in /inbox."]
        return said("\n".join(lines) or "Done.")
