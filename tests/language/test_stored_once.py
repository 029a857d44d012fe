"""A campaign's rules are in its log once, and any instance finds them there when it needs them."""

import json

import pytest

from movekeeper.engine.events.homebrew import hash_of
from movekeeper.language import library
from movekeeper.testing import Server, Table
from tests.homebrew.given import BLIGHTBURG, brew
from tests.language.given import game
from tests.language.stored import exported, facts, imported, scores
from tests.support import refused
from tests.support.processes import run

MOVES = """
moves:
  Strike:
    trigger: You swing with the zephyr blade.
    roll: Might
    outcomes:
      Full: {change: {XP: +%d}}
      Partial:
        - choose: What does it cost?
          options: {Blood: {change: {HP: -%d}}, Time: It takes long.}
      Miss: Nothing comes of it.
"""
FIRST, SECOND = game(MOVES % (1, 2)), game(MOVES % (5, 7))


def strike(table, name, *dice):
    return table.move(name, "strike", dice=list(dice))


@pytest.fixture
def changed(server):
    """Ann's choice waits under the first file, and the campaign has gone on to the second."""
    table = Table(server.client, "homebrew", homebrew=FIRST, settings={"enteredDice": "ANYONE"})
    table.prompt = strike(table, "Ann", 4, 4)["prompts"][0]
    brew(table, SECOND)
    return table


def cold(action, *arguments, **named):
    library.forget_all()
    return action(*arguments, **named)


def test_an_instance_that_has_compiled_nothing_serves_every_operation(changed):
    table, gm, ann = changed, changed.gm, changed.characters["Ann"]

    assert cold(gm.game)["moves"][0]["key"] == "strike"
    assert cold(gm.get, "homebrew")["file"] == SECOND
    assert cold(gm.odds, "strike", ann)["outcomes"][0]["fraction"] == "1/6"
    assert cold(gm.playable_moves, ann)["moves"][0]["name"] == "Strike"
    assert cold(gm.join, cold(gm.create_invite)["code"], "Cy")["token"]
    cold(gm.call_pause)
    cold(gm.lift_pause)
    cold(table.players["Ann"].answer, table.prompt, "blood")
    assert scores(gm, "Ann")["hp"] == 8

    assert cold(gm.post, "undo/preview", toVersion=gm.campaign()["version"] - 1)["takesBack"]
    cold(gm.undo, toVersion=gm.campaign()["version"] - 1)
    assert scores(gm, "Ann")["hp"] == 10
    cold(table.players["Ann"].answer, table.prompt, "blood")
    cold(gm.post, f"plays/{table.prompt['playId']}/outcome", outcome="full", reason="A fluke.")
    assert (scores(gm, "Ann")["hp"], scores(gm, "Ann")["xp"]) == (10, 1)

    cold(strike, table, "Bo", 6, 6)
    assert scores(gm, "Bo")["xp"] == 5
    cold(gm.end_session)
    upload = {"content": FIRST, "headers": gm.headers}
    assert cold(gm.http.post, gm.url("homebrew/file"), **upload).json()["moves"] == ["strike"]


def test_a_fork_and_an_import_bring_the_rules_that_a_play_waits_under(changed):
    forked = changed.gm.with_token(cold(changed.gm.post, "fork")["token"])
    copied = cold(imported, changed.gm, exported(changed.gm))
    changed.gm.request("DELETE", "")

    for gm in (forked, copied):
        cold(gm.answer, gm.campaign()["prompts"][0], "blood")
        assert scores(gm, "Ann")["hp"] == 8


def test_reads_and_exports_compile_nothing(changed, monkeypatch):
    library.forget_all()
    monkeypatch.delattr(library, "keep")
    gm, ann = changed.gm, changed.characters["Ann"]

    paths = ["", "/v1/me", "inbox", "log", "log/download", "export", "recap", f"characters/{ann}"]
    for path in (*paths, f"plays/{changed.prompt['playId']}", "homebrew/file"):
        assert gm.http.get(gm.url(path), headers=gm.headers).status_code == 200, path
    assert gm.campaign(version=2)["version"] == 2


def test_the_command_line_fetches_them_too(tmp_path):
    url = f"sqlite:///{tmp_path}/test.sqlite3"
    with Server(database_url=url) as server:
        table = Table(server.client, "homebrew", homebrew=FIRST, settings={"enteredDice": "ANYONE"})
        strike(table, "Ann", 4, 4)
        brew(table, SECOND)

    assert run("reseed", database_url=url).stdout == f"Reseeded {table.id}.\n"


def test_each_set_of_rules_is_stored_once_and_no_reply_has_any(changed, server):
    gm = changed.gm
    replies = [brew(changed, FIRST), brew(changed, SECOND), strike(changed, "Bo", 4, 4)]
    replies += [gm.undo(), gm.campaign(), gm.log(), gm.play(changed.prompt["playId"])]
    history = exported(gm)
    stored = [each["homebrew"] for each in facts(history, "HOMEBREW_STORED")]

    first, second = (each["rules"] for each in stored[:2])
    assert [each["rules"] for each in stored[2:]] == [hash_of(first), hash_of(second)]
    # Each of the four files as it was sent, and two sets of rules.
    assert json.dumps(history).count("zephyr") == 6
    assert "zephyr" not in json.dumps(replies)


def test_a_campaign_cannot_play_by_rules_that_only_another_holds(changed):
    history = exported(changed.gm)
    theirs = facts(history, "HOMEBREW_STORED")[0]["homebrew"]
    theirs["rules"] = hash_of(theirs["rules"])
    with refused(422, "INVALID_INPUT"):
        imported(changed.gm, history)

    history = exported(changed.gm)
    facts(history, "HOMEBREW_STORED")[0]["homebrew"]["rules"] += " "
    with refused(422, "INVALID_INPUT") as caught:
        imported(changed.gm, history)
    assert "names rules that the log does not hold" in str(caught.value)


def test_an_import_cannot_spoil_the_rules_of_a_campaign_that_has_the_same_file(server):
    table = Table(server.client, homebrew=BLIGHTBURG)
    history = exported(table.gm)
    rules = facts(history, "HOMEBREW_STORED")[0]["homebrew"]["rules"]
    adopted = {"type": "EDITION_ADOPTED", "rulesHash": hash_of(rules)}
    history["commits"][0]["entries"].append({"fact": adopted})

    with refused(422, "INVALID_INPUT"):
        cold(imported, table.gm, history)
    assert table.move("Ann", "deceive")["play"]["outcome"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda rules: rules.replace("zephyr", "\\u0000"), "NUL"),
        (lambda rules: rules.replace('"Might"]', '"Might"' + ',"x"' * 400_000 + "]"), "values"),
        (lambda rules: rules.replace('["Might"]', "[" * 90 + "]" * 90), "nests at most"),
        (lambda rules: rules + " " * 2**23, "at most 8388608 characters"),
    ],
)
def test_imported_rules_have_the_limits_of_an_upload(_on_sqlite, change, problem):
    gm = Table(_on_sqlite.client, "homebrew", (), homebrew=FIRST).gm
    history = exported(gm)
    stored = facts(history, "HOMEBREW_STORED")[0]["homebrew"]
    stored["rules"] = change(stored["rules"])

    with refused(422, "INVALID_INPUT") as caught:
        imported(gm, history)
    assert problem in str(caught.value)
