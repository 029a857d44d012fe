"""The table page with a long game and a long log: `python -m benchmarks.table_page`.

A small table and a large one take turns, each in Chromium at a phone's size. A time runs from the
press to the frame that shows its result, by the page's own clock.
"""

import statistics
import tempfile
from collections import defaultdict

from movekeeper.testing import Table
from tests.support.long_files import long_file
from tests.support.processes import Instance, run
from tests.table.browsers import PHONE, Person, chromium

ROUNDS = 7
SIZES = [(20, 50), (2000, 5000)]
# Fills in or presses a control, and gives the milliseconds until an element has some words.
TIMED = """async ([control, typed, where, words]) => {
  const started = control ? performance.now() : 0;
  if (typed) Object.assign(control, { value: typed }).dispatchEvent(new Event("input"));
  else control?.click();
  const shows = () => document.querySelector(where)?.textContent.includes(words);
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  do await frame();
  while (!shows() && performance.now() < started + 60_000);
  if (!shows()) throw new Error(`${where} never showed ${words}`);
  return performance.now() - started;
}"""


def seated(server, browser, moves, entries):
    table = Table(server.client, "homebrew", ["Ann"], homebrew=long_file(moves))
    table.gm.say("Mind the heron.")
    for entry in range(entries - 1):
        table.gm.say(f"Line {entry}.") if entry % 2 else table.move("Ann", "strike")
    for owed in table.gm.inbox()["owedMoves"]:
        table.gm.delete(f"owed-moves/{owed['id']}")
    return Person(browser, server.url, PHONE).sit(table.players["Ann"])


def timings(ann, turn):
    def until(where, words, control=None, typed=None):
        return ann.page.evaluate(TIMED, [control and control.element_handle(), typed, where, words])

    ann.turn_to("Play")
    ann.page.reload(wait_until="commit")
    yield "Open the page", until(".moves", "Strike")
    yield "Find a move", until(".move-list", "1 move", ann.field("Find a move"), "strike")
    yield "Open its form, with odds", until(".odds", "%", ann.button("Strike"))
    ann.field("What do you do?").fill(f"Swing {turn}")
    yield "Roll", until(".latest", f"Swing {turn}", ann.button("Roll"))
    ann.turn_to("Log")
    ann.field("Say something").fill(f"Word {turn}")
    yield "Post", until(".log ol", f"Word {turn}", ann.button("Post"))
    yield "Turn to earlier entries", until(".elsewhen", "Earlier", ann.button("Earlier"))
    ann.press("Find in the log")
    sought = ann.field("Words to find")
    yield "Find the oldest entry", until(".elsewhen", "Only what", sought, "heron")
    yield "Read the recap", until(".recap", f"Word {turn}", ann.button("Recap"))


def main():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/tables.sqlite3"
        run("migrate", database_url=url).check_returncode()
        with Instance(url) as server, chromium() as browser:
            people = [seated(server, browser, *size) for size in SIZES]
            times = defaultdict(lambda: ([], []))
            for turn in range(ROUNDS):
                for side, ann in enumerate(people):
                    for act, milliseconds in timings(ann, turn):
                        times[act][side].append(milliseconds)
    for act, sides in times.items():
        small, large = map(statistics.median, sides)
        print(f"{act}: {large / small:.1f}x ({large:.0f} ms against {small:.0f} ms)")


if __name__ == "__main__":
    main()
