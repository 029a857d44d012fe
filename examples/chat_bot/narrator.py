"""Telling the chat what happens, from the campaign's stream, wherever it was done."""

import threading
import time
from collections.abc import Iterator

import httpx

from movekeeper.client import Client, Refused
from movekeeper.client.shapes import Commit, LiveCommit, Member

from . import wording
from .chat import Chat
from .commands import asked_of


class Narrator(threading.Thread):
    """The stream is a GM's, so nothing of it but `publicSummary` is passed on. What is whispered
    to a member is read again as that member."""

    def __init__(self, gm: Client, chat: Chat, version: int) -> None:
        super().__init__(daemon=True)
        self._gm = gm
        self._chat = chat
        self._told = version
        self._progress = threading.Condition()

    def wait_for(self, version: int) -> None:
        with self._progress:
            self._progress.wait_for(lambda: self._told >= version, timeout=10)

    def run(self) -> None:
        while True:
            try:
                for commit in self._gm.stream(self._told):
                    self._tell(commit)
            except httpx.HTTPError:
                pass
            except Refused as no:
                if no.status not in (429, 503):
                    self._chat.post(f"I can no longer follow this campaign. {no.detail}")
                    return
            time.sleep(1)

    def _tell(self, commit: LiveCommit) -> None:
        # All is read before anything is said, so a commit that must be tried again is told once.
        whispers = self._whispers(commit)
        if commit["publicSummary"]:
            self._chat.post(commit["publicSummary"])
        for user, lines in whispers:
            self._chat.whisper(user, lines)
        with self._progress:
            self._told = commit["version"]
            self._progress.notify_all()

    def _whispers(self, commit: LiveCommit) -> list[tuple[str, list[str]]]:
        changes = commit["changes"]
        if not (_has_secrets(commit) or changes["prompts"] or changes["refetch"]):
            return []
        whispers = []
        for member in self._gm.campaign()["members"]:
            if (user := member["externalId"]) and (lines := list(self._seen_by(member, commit))):
                whispers.append((user, lines))
        return whispers

    def _seen_by(self, member: Member, commit: LiveCommit) -> Iterator[str]:
        them, version = self._gm.acting_as(member["id"]), commit["version"]
        changes = commit["changes"]
        try:
            if _has_secrets(commit):
                theirs = them.log(after=version - 1, before=version + 1)["commits"]
                yield from (each["summary"] for each in theirs if _has_secrets(each))
            new = {prompt["id"] for prompt in asked_of(member, changes["prompts"])}
            if new or changes["refetch"]:
                for prompt in asked_of(member, them.campaign()["prompts"]):
                    if prompt["id"] in new or changes["refetch"]:
                        yield from wording.question(prompt)
        except Refused as no:
            # They have just left the table.
            if no.code != "NOT_FOUND":
                raise


def _has_secrets(commit: Commit) -> bool:
    return commit["summary"] != (commit["publicSummary"] or "")
