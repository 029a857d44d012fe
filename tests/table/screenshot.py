"""Remakes docs/table.png: `python -m tests.table.screenshot`."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from movekeeper.testing import Server, Table
from tests.support.docs import ROOT
from tests.table.browsers import Person, chromium

MAREN = {
    "stats": {"might": -1, "rigor": 0, "guile": 2, "insight": 1, "will": 1, "reason": 0},
    "stress": 2,
    "grit": 4,
    "blight": -1,
    "lifepaths": ["Foundling", "Lamplighter", "Smuggler"],
    "traitMeter": [{"name": "Loyal", "marks": 2}, {"name": "Greedy", "marks": 1}],
    "beliefs": {"situation": {"statement": "The fever came up the river on the Margrave's barge."}},
}
OSWIN = {"stats": {"might": 2, "rigor": 1, "guile": -1, "will": 1}, "grit": 3}
SIDE_BY_SIDE = """<!doctype html>
<body style="margin: 0; padding: 12px; display: flex; gap: 12px;
  align-items: center; background: #050908; width: max-content">
<img src="data:image/png;base64,{}" style="border: 1px solid #30443f; border-radius: 10px">
<img src="data:image/png;base64,{}" style="border: 7px solid #30443f; border-radius: 26px">"""


def seat(table, player, character, sheet):
    client = table.seat(player)
    return client, client.post("characters", name=character, sheet=sheet)["character"]["id"]


def main():
    with Server() as server, chromium() as browser:
        table = Table(server.client, players=(), name="The Salt Gate", gmName="Gil")
        ann, maren = seat(table, "Ann", "Maren", MAREN)
        bo, oswin = seat(table, "Bo", "Oswin", OSWIN)
        table.gm.post("characters", name="Tollman")
        laptop = Person(browser, server.url, {"width": 1200, "height": 975}).sit(ann)
        phone = Person(browser, server.url, {"width": 360, "height": 740}).sit(bo)

        server.dice.next_roll(3, 2)
        ann.move("face-danger", maren, stat="RIGOR", offerGrit=False, note="I swim for it.")
        bo.move("oppose", oswin, targetId=maren, stat="WILL")
        server.dice.next_roll(9, 2, 4)
        asked = ann.move("deceive", maren, advantage=True, note="I was never at the docks.")
        own_bid = next(prompt for prompt in asked["prompts"] if prompt["canAnswer"])
        ann.post(f"prompts/{own_bid['id']}/answer", number=2)

        phone.pick("1", within=phone.region("Your answer"))
        bidding = phone.page.screenshot()
        phone.press("Seal my answer")
        expect(laptop.region("Latest move")).to_contain_text("Oswin's grit")
        laptop.press("Face Danger")
        laptop.pick("Guile")
        expect(laptop.region("Odds")).to_contain_text("%")
        laptop.page.evaluate("scrollTo(0, 0)")

        shots = [base64.b64encode(each).decode() for each in (laptop.page.screenshot(), bidding)]
        page = browser.new_page(viewport={"width": 1700, "height": 1020})
        page.set_content(SIDE_BY_SIDE.format(*shots))
        picture = Image.open(io.BytesIO(page.locator("body").screenshot())).convert("RGB")
        # A palette makes the file a third of the size.
        picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(ROOT / "docs/table.png")


if __name__ == "__main__":
    main()
