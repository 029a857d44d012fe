"""Every pane, with all in it opened, has no serious fault by axe, is big enough to touch,
and is in players' words.

The sweep finds the panes and drawers by itself, so a new one is covered the day it is added.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.node import npm_install
from tests.table.browsers import LAPTOP, PHONE
from tests.table.reading import api_words_on

HERE = Path(__file__).parent
# Gives whether it found more to open. Of a row of like buttons, as in the log, one will do.
OPEN_MORE = """() => {
  const shut = document.querySelectorAll("details:not([open]), button[aria-expanded=false]");
  window.opened ??= new Set();
  const count = opened.size;
  for (const each of shut) {
    const opener = each.querySelector("summary") ?? each;
    const kind = `${each.closest("section")?.ariaLabel} ${opener.textContent}`;
    if (!each.checkVisibility() || opened.has(kind)) continue;
    opened.add(kind);
    opener.click();
  }
  return opened.size > count;
}"""
TWO_FRAMES = "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); }"
SERIOUS_FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}"""
# A tick or a choice can also be touched by its label. A link in a sentence is as tall as its line.
SMALL_TARGETS = """() => {
  const controls = "a[href], button, input, select, textarea, summary, [role=button]";
  const isBig = (each) => {
    const { width, height } = each.getBoundingClientRect();
    return Math.min(width, height) >= 43.5;
  };
  const isTick = (each) => ["checkbox", "radio", "file"].includes(each.type);
  const inSentence = (each) => each.matches("p > a") && each.parentNode.childNodes.length > 1;
  return [...document.querySelectorAll(controls)]
    .filter((each) => each.checkVisibility() && !inSentence(each))
    .filter((each) => ![each, ...(isTick(each) ? each.labels : [])].some(isBig))
    .map((each) => `under 44 px: ${each.outerHTML.slice(0, 160)}`);
}"""


@pytest.fixture(scope="module")
def axe():
    npm_install(HERE)
    return (HERE / "node_modules/axe-core/axe.min.js").read_text()


class Sweep:
    def __init__(self, person, axe):
        self.person, self.axe, self.faults = person, axe, {}
        self.awaited = set()
        person.page.on("request", lambda sent: "/stream?" in sent.url or self.awaited.add(sent))
        for end in ("requestfinished", "requestfailed"):
            person.page.on(end, lambda sent: self.awaited.discard(sent))

    def settle(self):
        """Wait until what a drawer reads as it opens has come, and is drawn."""
        for _ in range(2):
            self.person.page.evaluate(TWO_FRAMES)
            while self.awaited:
                self.person.page.evaluate(TWO_FRAMES)

    def look(self, where):
        page = self.person.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {self.axe} }}")
        found = page.evaluate(SERIOUS_FAULTS) + page.evaluate(SMALL_TARGETS)
        found += api_words_on(page)
        if self.person.sideways_scroll():
            found.append(f"{where} scrolls sideways")
        for fault in found:
            self.faults.setdefault(fault, where)

    def finds_nothing(self):
        assert "\n".join(f"{at}: {fault}" for fault, at in self.faults.items()) == ""

    def open_all(self, where):
        self.settle()
        while self.person.page.evaluate(OPEN_MORE):
            self.settle()
        self.look(where)

    def every_pane(self):
        tabs = self.person.page.get_by_role("navigation", name="Panes").get_by_role("button")
        assert tabs.count() >= 4
        for tab in tabs.all():
            tab.click()
            self.open_all(tab.text_content())

    def editor(self):
        self.person.turn_to("Sheet")
        self.person.press("Edit")
        self.open_all("The sheet's editor")


def test_the_lobby_and_an_invitation(person, new_table, axe):
    table = new_table(players=[])
    gil = person(PHONE).sit(table.gm)
    sweep = Sweep(gil, axe)

    gil.arrive()
    expect(gil.button("Start the campaign")).to_be_visible()
    sweep.open_all("The lobby")
    gil.page.goto(f"{gil.site}/table#invite={table.gm.post('invites', role='PLAYER')['code']}")
    expect(gil.button("Start the campaign")).to_have_count(0)
    sweep.open_all("An invitation")

    sweep.finds_nothing()


def busy(table, move, **inputs):
    """A table with something of every kind on it."""
    table.gm.post("tracks", name="The tide", size=6, filled=2)
    table.gm.post("posts", text="Rain again.")
    table.gm.post("rolls", formula="2d6", audience="GM")
    table.gm.post("undo")
    table.move("Bo", move, **inputs)
    table.gm.post(f"moves/{move}/request", characterId=table.characters["Ann"], **inputs)
    return table


def test_a_gm_on_a_phone(person, new_table, axe):
    table = busy(new_table("the-quick"), "try")
    table.gm.post("threats", name="Rot", facts=["It eats names"])
    gm = person(PHONE).sit(table.gm)
    gm.excused.append("status of 409 .*/preview")
    sweep = Sweep(gm, axe)

    sweep.every_pane()
    table.gm.post("pause")
    sweep.editor()

    sweep.finds_nothing()


@pytest.mark.parametrize(
    ("game", "playbook", "move", "screen"),
    [
        ("dungeon-world", "wizard", "Hack and Slash", PHONE),
        ("ironsworn", None, "Face Danger", LAPTOP),
    ],
)
def test_a_player(person, new_table, axe, game, playbook, move, screen):
    table = new_table(game)
    if playbook:
        table.edit("Ann", playbook=playbook)
    busy(table, "discern-realities" if playbook else "gather-information")
    ann = person(screen).sit(table.players["Ann"])
    sweep = Sweep(ann, axe)

    if screen is PHONE:
        sweep.every_pane()
        ann.turn_to("Play")
    else:
        sweep.open_all("All panes")
    ann.field("Find a move").fill(move)
    ann.press(move, within=ann.region("Moves"))
    sweep.open_all("A move's form")

    sweep.finds_nothing()
