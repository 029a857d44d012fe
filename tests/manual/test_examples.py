"""The manual's shell examples do what their pages say. tests/system runs the README's."""

import json
import shutil

import pytest

from movekeeper.testing import Table, WebhookCatcher
from tests.manual.pages import PAGES, run_examples, shell_examples
from tests.support.docs import ROOT, examples

REEDWALKERS_REPORT = (
    "Wrote Reedwalkers to reeds.yaml.\n"
    "Came over: stats 2, meters 1, impacts 1, moves 1, abilities applied 1, assets 1, oracles 1, "
    "oracle rows 3.\n"
    "Moves: 1 enforced, 0 only told.\n\n"
    "These phrases are conditional or unclear, so they are shown and not applied.\n"
    "  - Wade: If it is night, suffer -2 warmth.\n\n"
    "Datasworn does not say how dice and momentum work. This has Starforged's rules.\n"
    "  - Reedwalkers\n\n"
    "Credit: Reedwalkers, by The Movekeeper project. Licence: MIT.\n"
)


@pytest.fixture
def table(server):
    return Table(server.client)


@pytest.fixture
def run(server, table, tmp_path):
    """Runs a page with the variables that the tutorial leaves a reader with."""
    given = {"URL": server.url, "C": f"{server.url}/v1/campaigns/{table.id}", "GM": table.gm.token}
    return lambda page, **more: run_examples(f"docs/{page}.md", tmp_path, **given, **more)


def test_no_page_has_shell_examples_that_are_not_run():
    run_here = [
        "add-your-game",
        "between-moves",
        "dice",
        "history",
        "homebrew",
        "importing",
        "tutorial",
        "webhooks",
    ]

    assert [page for page in PAGES if shell_examples(page)] == [
        "README.md",
        *(f"docs/{page}.md" for page in run_here),
    ]


def test_the_tutorial_prints_what_it_shows_and_nothing_else(server, tmp_path):
    printed = run_examples("docs/tutorial.md", tmp_path, URL=server.url)

    assert printed == [shown or "" for _, shown in shell_examples("docs/tutorial.md")]


def test_an_export_is_imported(run, table):
    _, reply = run("history")

    copy = json.loads(reply)["campaign"]
    assert copy["id"] != table.id
    assert [each["name"] for each in copy["characters"]] == ["Ann", "Bo"]


def test_a_table_talks_rolls_and_keeps_a_clock(run, table):
    run("between-moves")

    assert [each["filled"] for each in table.players["Ann"].campaign()["tracks"]] == [2]


def test_a_log_is_verified(run, table):
    table.move("Ann", "deceive")
    table.gm.end_session()

    (report,) = run("dice")

    assert report.startswith("OK. Recomputed 1 roll:")


def test_the_homebrew_move_is_sent_and_played(run, server, table, tmp_path):
    (tmp_path / "moves.yaml").write_text(*examples("docs/homebrew.md", "yaml"))
    run("homebrew")
    server.dice.next_roll(5, 5)

    (prompt,) = table.move("Ann", "pick-a-lock")["prompts"]

    assert prompt["question"] == "What does it cost Ann?"


def test_the_game_in_a_file_is_played(run, server, tmp_path):
    (tmp_path / "rooftops.yaml").write_text("".join(examples("docs/add-your-game.md", "yaml")))
    _, reply = run("add-your-game")
    gm = server.client.with_token(json.loads(reply)["token"])
    thief = gm.create_character("Thief", sheet={"playbook": "cat", "scores": {"nerve": 2}})
    thief = thief["character"]["id"]
    for faces in ((1, 2), (6,), (1, 2), (6,), (2, 3)):
        server.dice.next_roll(*faces)

    for _ in range(2):
        gm.move("leap-the-gap", thief)
    leap = gm.move("leap-the-gap", thief, claims=["sure-footed"])

    # Two falls of 6 take all 8 Breath, so 5 on the dice has +2, -1 for limping and +1 claimed.
    assert (leap["play"]["roll"]["total"], leap["play"]["outcome"]) == (7, "CLOSE")
    assert [each["key"] for each in leap["prompts"][0]["options"]] == [
        "a-rope",
        "a-clatter-of-tiles",
    ]
    scores = gm.get(f"characters/{thief}")["sheet"]["scores"]
    assert [each["value"] for each in scores] == [2, 0, 0, 1, 2]


def test_a_foundry_module_and_a_datasworn_package_are_imported_and_played(run, server, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    server.dice.next_roll(2, 4)

    *_, actor, report = run("importing")

    assert actor.startswith("Made Mara")
    assert report == REEDWALKERS_REPORT
    file = (tmp_path / "reeds.yaml").read_text(encoding="utf-8")
    made = server.client.create_campaign("Friday", "homebrew", homebrew=file)
    gm = server.client.with_token(made["token"])
    ila = gm.create_character("Ila", sheet={"scores": {"grit": 2}, "cards": ["Stilts"]})
    server.dice.next_roll(4, 3, 6)
    assert gm.move("wade", ila["character"]["id"], claims=["stilts-1"])["play"]["summary"] == (
        "Ila plays Wade and rolls 7 (action 4, challenge 3 and 6, Grit +2, Stilts 1 +1): "
        "Strong hit. You find the far bank. Take +1 momentum. Ila's Momentum rises to 3. "
        "Ila's Momentum rises to 6: “Stilts 1”"
    )


def test_the_webhook_delivers(run, table):
    with WebhookCatcher() as catcher:
        (reply,) = run("webhooks", RECEIVER=catcher.url)
        version = table.move("Ann", "deceive")["version"]
        (delivery,) = catcher.wait()
        table.gm.delete(f"webhooks/{json.loads(reply)['webhook']['id']}")

    assert delivery.json["data"]["version"] == version


def test_the_edit_moves_a_counter(table):
    (edit,) = examples("docs/api.md", "json")
    table.edit("Ann", stress=3)

    table.gm.update_character(table.characters["Ann"], **json.loads(edit))

    assert table.sheet("Ann")["stress"] == 1
