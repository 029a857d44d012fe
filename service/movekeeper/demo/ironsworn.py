"""A vow, from the oath to its fulfilment."""

from collections.abc import Callable

from movekeeper.client import Client
from movekeeper.demo.story import Story
from movekeeper.testing import Table

# Eight of a track's ten boxes, in ticks.
_NEARLY_THERE = 32


def play_ironsworn(client: Client, seed: str, say: Callable[[str], None]) -> None:
    table = Table(client, "ironsworn", (), name="The Winter Grain", seed=seed)
    table.add_player("Sunniva", scores={"edge": 2, "heart": 3, "iron": 1, "shadow": 1, "wits": 2})
    story = Story(table, say)

    def move(narration: str, key: str, **inputs: object) -> str | None:
        return story.beat(narration, table.move("Sunniva", key, **inputs))

    move(
        "Raiders have emptied the village's barn. Sunniva lays her hand on her axe.",
        "swear-an-iron-vow",
        name="Bring back the winter grain",
        rank="Troublesome",
        bond=True,
    )
    move("She reads the ruts that their sledges left.", "gather-information")
    move("Is their camp across the river?", "ask-the-oracle", odds="Likely")
    move("By dusk she has found it.", "reach-a-milestone")
    move("She slips past the sentry.", "face-danger", stat="edge")
    move("One way or another, she is in their chief's tent.", "reach-a-milestone")
    move("She offers him peace for the grain.", "compel", stat="heart")
    move("By morning the sledges are hers.", "reach-a-milestone")
    while move("She hauls the grain home.", "fulfill-your-vow") == "MISS":
        story.beat("Half of the sacks hold sand. She will not let it end so.")
        while table.gm.campaign()["tracks"][0]["filled"] < _NEARLY_THERE:
            move("She finds more of what was hidden.", "reach-a-milestone")
    story.beat("The GM ends the game session.", table.gm.end_session())
