"""A fight, to the monster's death."""

from collections.abc import Callable

from movekeeper.client import Client
from movekeeper.demo.story import Story
from movekeeper.testing import Table

_WISHES = ("stay-clear", "a-penalty-to-casting", "accept")


def play_dungeon_world(client: Client, seed: str, say: Callable[[str], None]) -> None:
    table = Table(client, "dungeon-world", (), name="The Toll Bridge", seed=seed)
    hilde = table.add_player(
        "Hilde",
        playbook="fighter",
        scores={"strength": 16, "constitution": 15},
        cards=["Long Sword", "Scale Armor"],
    )
    table.add_player(
        "Orrin",
        playbook="wizard",
        scores={"intelligence": 16},
        cards=[{"card": "Magic Missile", "scores": {"prepared": 1}}],
    )
    monster = {"kind": "monster", "scores": {"hp": 16, "armor": 1}, "texts": {"damage": "d8+2"}}
    ogre = table.gm.create_character("The ogre", sheet=monster)["character"]["id"]
    story = Story(table, say)

    def attack(narration: str, name: str, key: str) -> str | None:
        return story.beat(narration, table.move(name, key, targetId=ogre), _WISHES)

    def is_dead(character_id: str) -> bool:
        sheet = table.gm.character(character_id)["sheet"]
        flags = sheet["flags"] if sheet["type"] == "HOMEBREW" else []
        return any(flag["key"] == "dead" and flag["value"] for flag in flags)

    attack("An ogre bars the bridge. Orrin opens with a spell.", "Orrin", "wizard-cast-a-spell")
    while not is_dead(ogre):
        outcome = attack("Hilde wades in with her sword.", "Hilde", "hack-and-slash")
        if outcome != "SUCCESS" and not is_dead(ogre):
            blow = table.gm.move("monster-attack", ogre, targetId=hilde)
            story.beat("The GM has the ogre swing its club.", blow, _WISHES)
    story.beat("The bridge is theirs. The GM ends the game session.", table.gm.end_session())
