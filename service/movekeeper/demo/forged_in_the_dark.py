"""A score, with a clock to fill and a consequence that is resisted."""

from collections.abc import Callable

from movekeeper.client import Client
from movekeeper.demo.story import Story
from movekeeper.testing import Table


def play_forged_in_the_dark(client: Client, seed: str, say: Callable[[str], None]) -> None:
    table = Table(client, "forged-in-the-dark", (), name="The Tollhouse Job", seed=seed)
    wren = table.add_player("Wren", scores={"tinker": 2, "prowl": 2, "finesse": 1, "study": 2})
    table.add_player("Osk", scores={"wreck": 2, "skirmish": 2, "command": 2, "survey": 1})
    story = Story(table, say)

    strongroom = table.gm.create_track("The strongroom", size=4)["track"]["id"]
    story.beat(
        "A month of tolls lies in the tollhouse, and the crew knows a way in by the drain.",
        table.move("Wren", "engagement-roll", advantages=1),
    )
    story.beat("Osk holds the lantern.", table.move("Osk", "assist", targetId=wren))
    narration = "Wren starts on the strongroom's locks."
    while table.gm.campaign()["tracks"][0]["filled"] < 4:
        attempt = table.move("Wren", "action-roll", stat="tinker", clock=strongroom)
        story.beat(narration, attempt, wishes=["heat", "press-on"])
        narration = "She tries the next lock."
    story.beat(
        "The door swings open, and a spring drives a needle at her wrist.",
        table.gm.move("face-a-consequence", wren, injury="Numb hand"),
        wishes=["resist", "prowess", "use-armor"],
    )
    story.beat("They leave as they came.", table.move("Wren", "payoff", loot=6, theirTier=1))
    story.beat("By morning the watch has heard.", table.move("Osk", "take-heat"))
