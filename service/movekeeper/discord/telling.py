"""Bringing a channel and its players' direct messages up to date with their campaign."""

import time
from dataclasses import replace
from functools import partial

from movekeeper.client import Client, Refused
from movekeeper.client.shapes import Campaign, Member, Play, Prompt
from movekeeper.discord import log, seats
from movekeeper.discord.cards import Card, said
from movekeeper.discord.keeper import Keeper
from movekeeper.discord.links import Link
from movekeeper.discord.plays import play_card
from movekeeper.discord.postbox import Postbox
from movekeeper.discord.prompts import owed_card, prompt_card
from movekeeper.discord.text import inert

_VERSIONS_AT_ONCE = 100
_UNREAD_KEPT = 200
# The rest are in a GM's inbox.
_OWED_SENT = 5
_BLIND = ("BLIND_MOVE_MADE", "BLIND_DICE_ROLLED")
# Outside a play, these bring what even their maker does not know beforehand.
_UNFORESEEN = (*_BLIND, "DICE_ROLLED", "SCENE_ENDED", "SESSION_ENDED")
_WELCOME = "is played here. Take a seat with /join, and see /help."
_RESTORED = "The campaign was restored from a backup, so some of what is above has not happened."


class Reader:
    """The channel, or one user, with the campaign as they see it at one version."""

    def __init__(self, keeper: Keeper, gm: Client, member: Member, version: int) -> None:
        self.member = member
        self.user = seats.user_of(member)
        self._keeper = keeper
        self._client = gm.acting_as(member["id"])
        self._version = version
        self._campaign: Campaign | None = None
        self._plays: dict[str, Play | None] = {}

    async def campaign(self) -> Campaign:
        if self._campaign is None:
            self._campaign = await self._keeper.run(self._read)
        return self._campaign

    def _read(self) -> Campaign:
        """The present is cheaper to read than the past, and is usually what is wanted."""
        now = self._client.campaign()
        return (
            now if now["version"] == self._version else self._client.campaign(version=self._version)
        )

    async def commits(self, after: int, last: int) -> dict[int, log.Commit]:
        return await self._keeper.run(partial(log.commits, self._client, after, last))

    async def taken_back(self, to_version: int, undo: int) -> str:
        return await self._keeper.run(partial(log.taken_back, self._client, to_version, undo))

    async def play(self, play_id: str) -> Play | None:
        """One that belongs where this reader reads: the channel has the open ones."""
        if play_id not in self._plays:
            waiting = {play["id"]: play for play in (await self.campaign())["plays"]}
            try:
                read = partial(self._client.play, play_id)
                self._plays[play_id] = waiting.get(play_id) or await self._keeper.run(read)
            except Refused as no:
                if no.code != "NOT_FOUND":
                    raise
                self._plays[play_id] = None
        play = self._plays[play_id]
        return play if play and (play["publicSummary"] is None) == bool(self.user) else None


class Telling:
    """One round, up to the version of `campaign`, which is the GM's view.

    It can fail at any point and be done again. A message's key is its kind, its reader and what
    it is about. Nothing that is sent comes from the GM's view: it is read as its reader.
    """

    def __init__(self, keeper: Keeper, link: Link, postbox: Postbox, campaign: Campaign) -> None:
        self._keeper = keeper
        self._link = link
        self._postbox = postbox
        self._campaign = campaign
        self._gm = keeper.gm(link)
        members, version = campaign["members"], campaign["version"]
        self._channel = Reader(
            keeper, self._gm, next(filter(seats.is_the_channels, members)), version
        )
        self._people = [Reader(keeper, self._gm, m, version) for m in members if seats.user_of(m)]
        # The keys of the messages that are about something open.
        self._open: set[str] = set()
        self._reminders: list[float] = []

    async def tell(self) -> float | None:
        """Gives the time of the next reminder, if one is to come."""
        self._postbox.campaign_name = self._campaign["name"]
        if not self._link.welcomed:
            await self._postbox.show("told", Card(inert(f"{self._campaign['name']} {_WELCOME}")))
            self._link.welcomed = True
            self._move_on(self._link.version, self._link.tag)
        while (
            self._link.version != self._campaign["version"]
            or self._link.tag != self._campaign["tag"]
        ):
            await self._tell_next_commits()
        await self._show_waiting_plays()
        for prompt in self._campaign["prompts"]:
            await self._ask(prompt)
        await self._show_owed_moves()
        await self._close_the_rest()
        return min(self._reminders, default=None)

    def _move_on(self, version: int, tag: str) -> None:
        self._link.version, self._link.tag = version, tag
        for key in [key for key in self._link.messages if key.startswith("told")]:
            self._postbox.forget(key)
        self._keeper.links.save(self._link)

    async def _tell_next_commits(self) -> None:
        after, newest = self._link.version, self._campaign["version"]
        last = min(after + _VERSIONS_AT_ONCE, newest)
        commits = await self._keeper.run(partial(log.commits, self._gm, after - 1, last))
        told = commits.pop(after, None)
        if after >= newest or (told and told["tag"] != self._link.tag):
            await self._postbox.show("told restored", Card(_RESTORED))
            self._keeper.forget_game(self._link)
            self._link.unread.clear()
            self._move_on(newest, self._campaign["tag"])
            return
        public = await self._channel.commits(after, last)
        people = self._people if any(map(log.has_secrets, commits.values())) else []
        private = [(person, await person.commits(after, last)) for person in people]
        for version, commit in commits.items():
            if any(event["type"] == "HOMEBREW_CHANGED" for event in commit["events"]):
                self._keeper.forget_game(self._link)
            if version in public:
                await self._tell_the_channel(public[version])
            for person, theirs in private:
                if version in theirs and log.has_secrets(theirs[version]):
                    await self._whisper(person, theirs[version])
        tag = commits[last]["tag"] if last in commits else ""
        self._move_on(last, self._campaign["tag"] if last == newest else tag)

    async def _say(self, reader: Reader, commit: log.Commit, text: str) -> bool:
        sent = [
            await self._postbox.show(f"told {reader.user} {commit['tag']} {n}", card, reader.user)
            for n, card in enumerate(said(text))
        ]
        return all(sent)

    async def _show_play(self, reader: Reader, play_id: str) -> bool:
        if (play := await reader.play(play_id)) is None:
            return True
        card = play_card(play, await reader.campaign())
        return await self._postbox.show(f"play {reader.user} {play_id}", card, reader.user)

    async def _tell_the_channel(self, commit: log.Commit) -> None:
        # Even the channel's own seat can be whispered to, from the table page.
        besides = [each["sentence"] or "" for each in commit["events"] if not each["playId"]]
        text = " ".join(
            filter(None, [commit["publicSummary"]] if log.has_secrets(commit) else besides)
        )
        for event in commit["events"]:
            if "toVersion" in event:
                text += await self._channel.taken_back(event["toVersion"], commit["version"])
        await self._say(self._channel, commit, text)
        for play_id in log.play_ids(commit):
            await self._show_play(self._channel, play_id)

    async def _whisper(self, person: Reader, commit: log.Commit) -> None:
        secret_plays = [each for each in log.play_ids(commit) if await person.play(each)]
        is_gm = person.member["role"] == "GM"
        by_the_rules = any(e["playId"] or e["type"] in _UNFORESEEN for e in commit["events"])
        # People know what they wrote or edited themselves.
        if commit["memberId"] == person.member["id"] and not by_the_rules:
            return
        sentences = [
            event["sentence"]
            for event in commit["events"]
            if event["sentence"]
            and event["sentence"] not in (commit["publicSummary"] or "")
            and event["playId"] not in secret_plays
            and not (is_gm and event["type"] in _BLIND)
        ]
        sent = [await self._say(person, commit, " ".join(sentences))]
        sent += [await self._show_play(person, play_id) for play_id in secret_plays]
        if person.user and not all(sent):
            unread = {*self._link.unread.get(person.user, ()), commit["version"]}
            self._link.unread[person.user] = sorted(unread)[-_UNREAD_KEPT:]

    async def _show_waiting_plays(self) -> None:
        any_secret = any(play["publicSummary"] is None for play in self._campaign["plays"])
        for reader in [self._channel, *(self._people if any_secret else ())]:
            for play in (await reader.campaign())["plays"]:
                self._open.add(f"play {reader.user} {play['id']}")
                await self._show_play(reader, play["id"])

    async def _as_seen_by(self, reader: Reader, prompt: Prompt) -> Prompt | None:
        return next(
            (p for p in (await reader.campaign())["prompts"] if p["id"] == prompt["id"]), None
        )

    async def _ask(self, prompt: Prompt) -> None:
        """In the channel if the table sees all that the player does, and otherwise in private."""
        asked = [
            person
            for person in self._people
            if person.member["id"] == prompt["memberId"]
            or (prompt["memberId"] is None and person.member["role"] == "GM")
        ]
        public = await self._as_seen_by(self._channel, prompt)
        # The channel's seat can answer only if it has just been made a GM's, and so sees too much.
        is_open = prompt["memberId"] and not prompt["sealed"] and public and not public["canAnswer"]
        if not (is_open and await self._channel.play(prompt["playId"])):
            public = None
        if public and not asked:
            await self._put(public, None, None)
        for person in asked:
            if own := await self._as_seen_by(person, prompt):
                rights = {"canAnswer": own["canAnswer"], "canCancel": own["canCancel"]}
                in_channel = public is not None and {**public, **rights} == own
                await self._put(own, None if in_channel else person.user, person.user)

    async def _put(self, prompt: Prompt, place: int | None, asked: int | None) -> None:
        about = f"{place} {prompt['id']} {asked}"
        card = replace(prompt_card(prompt, self._link.channel), mention=asked)
        self._open |= {f"ask {about}", f"remind {about}"}
        await self._postbox.show(f"ask {about}", card, place)
        if not asked or not self._link.remind_hours or self._campaign["paused"]:
            return
        due = self._link.messages[f"ask {about}"].at + self._link.remind_hours * 3600
        if due > time.time():
            self._reminders.append(due)
        else:
            await self._postbox.show(f"remind {about}", replace(card, title="Still waiting"), place)

    async def _show_owed_moves(self) -> None:
        owed_moves = self._campaign["owedMoves"]
        for gm in (person for person in self._people if person.member["role"] == "GM"):
            self._open |= {f"owed {gm.user} {owed['id']}" for owed in owed_moves}
            for owed in owed_moves[-_OWED_SENT:]:
                card = owed_card(owed, self._campaign, self._link.channel)
                await self._postbox.show(f"owed {gm.user} {owed['id']}", card, gm.user)

    async def _close_the_rest(self) -> None:
        """A play's message stays, as it ended. Questions that have closed are deleted."""
        readers = {reader.user: reader for reader in (self._channel, *self._people)}
        for key, posted in list(self._link.messages.items()):
            if key in self._open:
                continue
            if not key.startswith("play"):
                await self._postbox.delete(key)
                continue
            if posted.user in readers:
                await self._show_play(readers[posted.user], key.split()[-1])
            self._postbox.forget(key)
        self._keeper.links.save(self._link)
