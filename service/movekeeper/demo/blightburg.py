"""A break-in at a bell foundry."""

from collections.abc import Callable

from movekeeper.client import Client
from movekeeper.demo.story import Story
from movekeeper.testing import Table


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
    story = Story(table, say)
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
