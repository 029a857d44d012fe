"""The recap and the dice statistics."""

import html

import pytest
from markdown_it import MarkdownIt

from movekeeper.history import recaps
from movekeeper.testing import Table
from movekeeper.views.recap import as_text
from tests.support import member_id, refused


def test_a_recap_tells_what_its_reader_saw_and_what_still_stands(table, dice):
    dice.next_roll(5, 5)
    waiting = table.move("Ann", "face-danger", stat="WILL")
    table.move("Bo", "fight")
    table.gm.post("undo")
    table.gm.post("scene/end")
    dice.next_roll(1, 1)
    table.move("Bo", "deceive", audience="GM_AND_ME", note="A whisper")
    told = table.gm.answer(waiting["prompts"][0], "tough-choice")["play"]["summary"]
    table.gm.post("session/end")

    recap = table.players["Ann"].get("recap", session=1)

    assert recap["next"] is None
    assert recap["markdown"].splitlines()[:11] == [
        "# A test: game session 1",
        "",
        "## Scene 1",
        "",
        "- Ann enters the story.",
        "- Bo enters the story.",
        f"- {told}",
        "",
        "## Scene 2",
        "",
        "- Bo's stress rises to 1.",
    ]
    assert "A whisper" in table.players["Bo"].get("recap", session=1)["markdown"]
    assert table.gm.get("recap") == {
        "session": 2,
        "markdown": "# A test: game session 2\n",
        "next": None,
    }
    with refused(404, "NOT_FOUND", "session"):
        table.gm.get("recap", session=3)


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x> [a](b) ![c](d) <http://e>",
        "*a* _b_ `c` ~~d~~ &amp; \\* | e",
        "a\n\n# b\r\n---",
        *("# a", "- a", "+ a", "> a", "1. a", "123456789) a", "---", "    a", "```"),
    ],
)
def test_peoples_text_stays_text(text):
    page = MarkdownIt().enable(["strikethrough", "table"]).render(f"- {as_text(text)}\n")

    assert page == f"<ul>\n<li>{html.escape(' '.join(text.split()))}</li>\n</ul>\n"


def test_names_are_text_in_a_recap(own):
    table = Table(own.client, players=["**Ann**"], name="<b>")

    page = MarkdownIt().render(table.gm.get("recap")["markdown"])

    assert "<h1>&lt;b&gt;: game session 1</h1>" in page and "<li>**Ann** enters" in page


def test_statistics_count_each_visible_die_once_for_who_rolled_it(table, dice):
    ann, bo = (member_id(table.players[name]) for name in ("Ann", "Bo"))
    for faces in ((10, 10), (10, 2), (1, 1)):
        dice.next_roll(*faces)
    table.move("Ann", "deceive")
    table.gm.post("undo")
    table.move("Ann", "deceive")
    table.gm.post("undo", outcome="MISS", reason="No")
    table.move("Bo", "deceive", audience="GM")
    table.gm.post("session/end")
    table.gm.patch(f"characters/{table.characters['Ann']}", memberId=bo)
    table.gm.move("deceive", table.characters["Ann"], dice=[3, 4])

    anns, bos = table.players["Bo"].get("dice-statistics")["players"]

    tally = {"sides": 10, "entered": False, "count": 4, "faces": [0, 1, 0, 0, 0, 0, 0, 0, 0, 3]}
    # The mean of four fair d10s has a standard error of 1.436.
    fair = {"expectedPerFace": 0.4, "mean": 8, "expectedMean": 5.5, "standardScore": 1.741}
    assert anns == {"memberId": ann, "name": "Ann", "rolls": 2, "dice": [tally | fair]}
    assert [(each["entered"], each["mean"]) for each in bos["dice"]] == [(True, 3.5)]
    assert [each["rolls"] for each in table.gm.get("dice-statistics")["players"]] == [2, 2]
    assert table.gm.get("dice-statistics", session=2)["players"] == [bos]


def test_a_long_history_is_read_a_stretch_at_a_time(own, monkeypatch):
    def pages(path):
        after = 0
        while after is not None:
            yield (page := table.gm.get(path, after=after))
            after = page["next"]

    def bullets(markdown):
        return [line for line in markdown.splitlines() if line.startswith("- ")]

    table = Table(own.client)
    for _ in range(6):
        table.move("Ann", "deceive")
    whole = table.gm.get("recap")["markdown"]
    monkeypatch.setattr(recaps, "STRETCH", 4)

    assert [sum(p["rolls"] for p in page["players"]) for page in pages("dice-statistics")] == [
        0,
        3,
        3,
    ]
    assert bullets("".join(page["markdown"] for page in pages("recap"))) == bullets(whole)


def test_a_replay_is_told_in_the_game_session_that_it_goes_back_to(table, dice):
    dice.next_roll(1, 1)
    missed = table.move("Ann", "deceive")
    table.gm.end_session()

    table.gm.undo(toVersion=missed["version"] - 1, outcome="FULL", reason="Misread")
    table.gm.end_session()

    recaps = [table.gm.get("recap", session=each)["markdown"] for each in (1, 2)]
    assert ["Misread" in each for each in recaps] == [True, False]
