"""A haunting at a flooded station."""

from collections.abc import Callable

from movekeeper.client import Client
from movekeeper.demo.story import Story
from movekeeper.testing import Table


def play_the_quick(client: Client, seed: str, say: Callable[[str], None]) -> None:
    table = Table(client, "the-quick", (), name="The Last Train", seed=seed)
    table.add_player("Ilse", concept="Night courier", specialties=["Archives"], flaw="Curious")
    table.add_player("Joona", concept="Medium", motivation="Quiet", powers=["Second sight"])
    story = Story(table, say)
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
