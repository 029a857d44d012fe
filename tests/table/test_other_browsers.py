"""One short scene in Firefox, and in WebKit, which is Safari's engine."""

import os

import pytest

from tests.table.other_browsers import FIREFOX, WEBKIT, firefox, webkit

BROWSERS = {
    "Firefox": (firefox, FIREFOX, "`firefox-esr` or `firefox`"),
    "WebKit": (webkit, WEBKIT, "`WebKitWebDriver` and `Xvfb`"),
}


@pytest.fixture(params=BROWSERS)
def ann(request, tmp_path):
    start, installed, programs = BROWSERS[request.param]
    if not installed:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"The scene in {request.param} needs {programs} on PATH.")
    with start(tmp_path) as visitor:
        yield visitor


def test_a_player_joins_rolls_and_pauses(new_table, instance, ann):
    table = new_table(players=[], settings={"enteredDice": "ANYONE"})
    code = table.gm.post("invites", role="PLAYER")["code"]
    ann.open(f"{instance.url}/table#invite={code}")
    ann.write("Your name", "Ann")
    ann.press("Join the table")
    ann.reads("h1", "A test")
    (member,) = (each for each in table.gm.campaign()["members"] if each["name"] == "Ann")
    maren = table.gm.post("characters", name="Maren", memberId=member["id"])["character"]["id"]

    ann.press("Deceive")
    # On 2d10, 28 of 100 throws make 14 or more.
    ann.reads(".bar", "28%")
    ann.write("What do you do?", "I lie")
    ann.open()
    ann.reads("form input", "I lie")
    ann.press("More options", "Roll real dice", "Roll")
    ann.write("Die 1 (d10)", "8")
    ann.write("Die 2 (d10)", "7")
    ann.press("Answer")
    ann.reads(".latest", "A full hit")
    ann.reads(".latest", "I lie")

    ann.press("Sheet", "Raise Grit", "Raise Grit", "Safety pause")
    ann.reads(".masthead", "Play is paused")
    ann.reads(".track[aria-busy=false] b", "2")
    assert table.gm.character(maren)["sheet"]["grit"] == 2
    assert ann.run("() => document.documentElement.scrollWidth <= innerWidth")
