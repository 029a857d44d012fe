"""Remakes docs/table.png: `python -m tests.table.screenshot`."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from movekeeper.testing import Server, Table
from tests.support.docs import ROOT
from tests.table.browsers import Person, chromium

HILDE = {
    "playbook": "fighter",
    "scores": {"strength": 16, "dexterity": 13, "constitution": 15, "intelligence": 8}
    | {"wisdom": 12, "charisma": 9, "hp": 19, "level": 2, "xp": 4, "coin": 22, "rations": 4},
    "cards": ["Dwarf", "Good", "Long Sword", "Chainmail", "Shield"],
}
OSWIN = {
    "playbook": "thief",
    "scores": {"strength": 9, "dexterity": 16, "constitution": 12, "wisdom": 15},
    "cards": ["Dagger", "Leather Armor"],
}
OGRE = {"kind": "monster", "scores": {"hp": 16, "armor": 1}, "texts": {"damage": "d8+5"}}
SIDE_BY_SIDE = """<!doctype html>
<body style="margin: 0; padding: 12px; display: flex; gap: 12px;
  align-items: center; background: #050908; width: max-content">
<img src="data:image/png;base64,{}" style="border: 1px solid #30443f; border-radius: 10px">
<img src="data:image/png;base64,{}" style="border: 7px solid #30443f; border-radius: 26px">"""


def seat(table, player, character, sheet):
    client = table.seat(player)
    made = client.post("characters", name=character, sheet=sheet)["character"]
    # These sheets are whole as they stand, with no choices left to make.
    ready = [{"key": card["key"], "ready": True} for card in made["sheet"]["cards"]]
    table.gm.update_character(made["id"], sheet={"cards": ready})
    return client, made["id"]


def main():
    with Server() as server, chromium() as browser:
        table = Table(
            server.client, "dungeon-world", players=(), name="The Salt Gate", gmName="Gil"
        )
        ann, hilde = seat(table, "Ann", "Hilde", HILDE)
        bo, oswin = seat(table, "Bo", "Oswin", OSWIN)
        ogre = table.gm.post("characters", name="Ogre", sheet=OGRE)["character"]["id"]
        laptop = Person(browser, server.url, {"width": 1200, "height": 1060}).sit(ann)
        phone = Person(browser, server.url, {"width": 360, "height": 740}).sit(bo)

        table.gm.create_track("The garrison wakes", size=6, filled=2)
        table.gm.say("The gate groans open, and something huge stoops under it.")
        server.dice.next_roll(5, 4)
        bo.move("discern-realities", oswin, note="I study the hinges, and then the ogre.")
        expect(phone.region("Your answer")).to_be_visible()
        server.dice.next_roll(4, 3)
        server.dice.next_roll(7)
        ann.move(
            "hack-and-slash", hilde, targetId=ogre, note="I duck the club and go for its knee."
        )

        phone.region("Your answer").get_by_role("checkbox").first.check()
        phone.page.evaluate("scrollTo(0, 0)")
        asking = phone.page.screenshot()
        expect(laptop.region("Latest move")).to_contain_text("Damage")
        laptop.press("Defy Danger")
        laptop.pick("Constitution")
        expect(laptop.region("Odds")).to_contain_text("%")
        laptop.page.evaluate("scrollTo(0, 0)")

        shots = [base64.b64encode(each).decode() for each in (laptop.page.screenshot(), asking)]
        page = browser.new_page(viewport={"width": 1700, "height": 1100})
        page.set_content(SIDE_BY_SIDE.format(*shots))
        picture = Image.open(io.BytesIO(page.locator("body").screenshot())).convert("RGB")
        # A palette makes the file a third of the size.
        picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(ROOT / "docs/table.png")


if __name__ == "__main__":
    main()
