"""A game session of each game, played over HTTP and told from a spectator's log."""

from collections.abc import Callable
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


class _Story:
    def __init__(self, table: Table, say: Callable[[str], None]) -> None:
        self.table = table
        self._say = say
        self._spectator = table.seat("A spectator", "SPECTATOR")
        self._told = self._spectator.campaign()["version"]
        self._by_member: dict[str | None, Client] = {
            player.me()["member"]["id"]: player for player in table.players.values()
        }

    def beat(self, narration: str, result: Result | None = None) -> str | None:
        """Tell what was just done, then answer and tell each prompt. Gives the play's outcome."""
        self._say(f"\n{narration}")
        self._catch_up()
        while prompts := self.table.gm.campaign()["prompts"]:
            prompt = prompts[0]
            self._say(f"    ? {prompt['question']}")
            self._by_member.get(prompt["memberId"], self.table.gm).answer(prompt, **_reply(prompt))
            self._catch_up()
        play = result["play"] if result else None
        return self.table.gm.play(play["id"])["outcome"] if play else None

    def _catch_up(self) -> None:
        for commit in self._spectator.log(after=self._told)["commits"]:
            self._told = commit["version"]
            if commit["summary"]:
                self._say(f"  {commit['summary']}")


def _reply(prompt: Prompt) -> dict[str, Any]:
    """An answer from the prompt's shape alone."""
    reply: dict[str, Any] = {}
    if prompt["options"] and prompt["pick"]:
        reply["options"] = [option["key"] for option in prompt["options"][: prompt["pick"]["min"]]]
    if prompt["number"]:
        reply["number"] = min(2, prompt["number"]["max"])
    if prompt["text"] and (prompt["text"]["required"] or prompt["kind"] in _WORDS):
        reply["text"] = _WORDS.get(prompt["kind"], "So be it.")
    required = [field["key"] for field in prompt["fields"] or () if field["required"]]
    return reply | ({"fields": {key: _NAMES[key] for key in required}} if required else {})


def play_blightburg(client: Client, seed: str, say: Callable[[str], None]) -> None:
    table = Table(client, "blightburg", (), name="The Bell Foundry", seed=seed)
    meter = [{"name": "Proud", "marks": 2}, {"name": "Humble"}]
    aldo = table.add_player(
        "Aldo", stats={"might": 2, "insight": 1}, grit=3, lifepaths=["Soldier"], traitMeter=meter
    )
    table.add_player(
        "Berit",
        stats={"guile": 2},
        grit=4,
        blight=2,
        lifepaths=["Midwife", "Smuggler"],
        witch={"demon": "DEATH"},
        spells=["ILLUSION"],
    )
    story = _Story(table, say)
    story.beat("Aldo climbs the foundry wall.", table.move("Aldo", "face-danger", stat="MIGHT"))
    story.beat(
        "Berit swears that she has never been inside. Aldo has his doubts.",
        table.move("Berit", "deceive", targetId=aldo),
    )
    story.beat(
        "Berit's player suggests that Aldo is too proud to ask for help.",
        table.move("Berit", "compel", targetId=aldo, trait="Proud"),
    )
    narration = "The watch is coming. Berit makes the door look like a wall."
    while story.beat(narration, table.move("Berit", "cast-a-spell", spell="ILLUSION")) == "MISS":
        narration = "She tries again."
    story.beat("The GM ends the game session.", table.gm.end_session())


def play_the_quick(client: Client, seed: str, say: Callable[[str], None]) -> None:
    table = Table(client, "the-quick", (), name="The Last Train", seed=seed)
    table.add_player("Ilse", concept="Night courier", specialties=["Archives"], flaw="Curious")
    table.add_player("Joona", concept="Medium", motivation="Quiet", powers=["Second sight"])
    story = _Story(table, say)
    made = table.gm.post("threats", name="The Drowned Conductor", marks=5, echo=True)
    threat = made["threat"]["id"]
    story.beat("Something haunts the flooded station.")
    story.beat(
        "Ilse forces the gate.", table.move("Ilse", "try", invoke=["Night courier", "Curious"])
    )
    story.beat(
        "She searches the stationmaster's office.",
        table.move("Ilse", "dig-deeper", invoke=["Archives"]),
    )
    story.beat(
        "Joona opens his eyes wide.", table.move("Joona", "tap-a-power", power="Second sight")
    )
    narration = "He looks for the Conductor on the other side."
    while table.gm.campaign()["threats"][0]["marks"] < 6:
        scry = table.move("Joona", "rip-the-veil", threatId=threat, invoke=["Medium", "Quiet"])
        story.beat(narration, scry)
        narration = "He looks again."
    story.beat(
        "Now they know enough to send it on its way.",
        table.move("Joona", "severing", threatId=threat, invoke=["Medium", "Quiet"]),
    )
    story.beat("The GM ends the game session.", table.gm.end_session())
