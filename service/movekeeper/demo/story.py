"""Telling a game session from a spectator's log, and answering its prompts."""

from collections.abc import Callable, Sequence
from typing import Any

from movekeeper.client import Client
from movekeeper.client.shapes import Prompt, Result
from movekeeper.testing import Table

# What our players and GM say, by the kind of prompt. To any other, they give the first options.
_WORDS = {
    "clue": "The trains have not run since the flood, yet the platform clock is wound.",
    "threat-fact": "It keeps the timetable of the night on which it drowned.",
    "danger-cost": "You get over the wall, but your cloak stays on the spikes.",
}
_NAMES = {"firstTrait": "Patient", "secondTrait": "Vengeful"}


class Story:
    def __init__(self, table: Table, say: Callable[[str], None]) -> None:
        self.table = table
        self._say = say
        self._spectator = table.seat("A spectator", "SPECTATOR")
        self._told = self._spectator.campaign()["version"]
        self._by_member: dict[str | None, Client] = {
            player.me()["member"]["id"]: player for player in table.players.values()
        }

    def beat(
        self, narration: str, result: Result | None = None, wishes: Sequence[str] = ()
    ) -> str | None:
        """Tell what was just done, then answer and tell each prompt. Gives the play's outcome.

        `wishes` are the options to pick wherever they are offered."""
        self._say(f"\n{narration}")
        self._catch_up()
        while prompts := self.table.gm.campaign()["prompts"]:
            prompt = prompts[0]
            self._say(f"    ? {prompt['question']}")
            asked = self._by_member.get(prompt["memberId"], self.table.gm)
            asked.answer(prompt, **_reply(prompt, wishes))
            self._catch_up()
        play = result["play"] if result else None
        return self.table.gm.play(play["id"])["outcome"] if play else None

    def _catch_up(self) -> None:
        for commit in self._spectator.log(after=self._told)["commits"]:
            self._told = commit["version"]
            if commit["summary"]:
                self._say(f"  {commit['summary']}")


def _reply(prompt: Prompt, wishes: Sequence[str]) -> dict[str, Any]:
    """An answer from the prompt's shape alone."""
    reply: dict[str, Any] = {}
    if prompt["options"] and prompt["pick"]:
        keys = sorted((each["key"] for each in prompt["options"]), key=lambda k: k not in wishes)
        reply["options"] = keys[: prompt["pick"]["min"]]
    if prompt["number"]:
        reply["number"] = min(2, prompt["number"]["max"])
    if prompt["text"] and (prompt["text"]["required"] or prompt["kind"] in _WORDS):
        reply["text"] = _WORDS.get(prompt["kind"], "So be it.")
    required = [field["key"] for field in prompt["fields"] or () if field["required"]]
    return reply | ({"fields": {key: _NAMES[key] for key in required}} if required else {})
