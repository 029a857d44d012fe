"""The published method, and `movekeeper verify`."""

import hashlib
import hmac
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from movekeeper.cli import main
from movekeeper.engine import dice
from movekeeper.testing import Server, Table
from tests.history.campaigns import PHRASE, download, exported, facts, forked, verify

GUIDE = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")


def face(secret, count, sides, attempt=0):
    """From the guide alone."""
    mac = hmac.new(bytes.fromhex(secret), b"%d:%d" % (count, attempt), hashlib.sha256)
    number = int(mac.hexdigest()[:16], 16)
    fair = number < 2**64 // sides * sides
    return number % sides + 1 if fair else face(secret, count, sides, attempt + 1)


def test_the_guides_vectors_hold_for_an_independent_verifier_and_for_the_server():
    secret, published = re.findall(r"^seed\w+ +([0-9a-f]{64})$", GUIDE, re.M)
    vectors = re.findall(r"^\| (\d+) \| (\d+) \| `\w+` \| (\d+) \|$", GUIDE, re.M)

    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest() == published == dice.seed_hash(secret)
    assert len(vectors) >= 6
    for count, sides, shown in (map(int, vector) for vector in vectors):
        assert face(secret, count, sides) == shown == dice.face(secret, count, sides)


@pytest.fixture(scope="module")
def played(own):
    """Open rolls at versions 6 to 8, a replay of the last, and a roll of each other kind."""
    table = Table(own.client, seed=PHRASE)
    for name in ("Ann", "Bo", "Ann"):
        table.move(name, "deceive")
    table.gm.post("undo", outcome="FULL", reason="A kindness")
    table.move("Bo", "deceive", audience="GM")
    table.move("Ann", "deceive", audience="GM_AND_ME")
    table.gm.move("deceive", table.characters["Bo"], dice=[3, 9])
    table.gm.post("session/end")
    table.move("Bo", "deceive")
    return table


@pytest.fixture(params=["export", "a player's log"])
def file(request, played):
    if request.param == "export":
        return exported(played.gm)
    return json.loads(download(played.players["Ann"], "log/download"))


def roll(file, version):
    return next(fact for commit, fact in facts(file, "ROLL_MADE") if commit["version"] == version)


def revealed(file):
    return next(fact for _, fact in facts(file, "SEED_REVEALED") if fact["seed"] == "TABLE")


def remove(file, fact):
    for commit in file["commits"]:
        key = "entries" if "entries" in commit else "events"
        commit[key] = [each for each in commit[key] if each.get("fact", each) is not fact]


def turn(fact):
    die = fact["roll"]["dice"][0]
    die["face"] = die["face"] % 10 + 1


def test_a_player_can_recompute_the_open_rolls_from_their_log(played):
    ann = played.players["Ann"]
    log = json.loads(download(ann, "log/download"))

    assert log["commits"] == ann.get("log")["commits"]
    dice = [die["face"] for version in (6, 7, 8) for die in roll(log, version)["roll"]["dice"]]
    assert dice == [face(revealed(log)["seedSecret"], count, 10) for count in range(6)]


def test_verify_says_what_it_checked_and_what_it_could_not(played):
    code, said = verify(download(played.gm))
    assert (code, said.split(":")[0]) == (0, "OK. Recomputed 5 rolls")
    assert "1 roll from a seed that is not yet revealed" in said
    assert "1 roll entered by hand" in said
    assert played.gm.get()["seedHash"] in said

    code, said = verify(download(played.players["Ann"], "log/download"))
    assert (code, said.split(":")[0]) == (0, "OK. Recomputed 3 rolls")
    assert "1 roll from the secret seed" in said


TAMPERING = {
    "a face": (lambda file: turn(roll(file, 7)), "7 has a changed roll"),
    "two faces": (lambda file: [turn(roll(file, v)) for v in (9, 6)], "6 has a changed roll"),
    "a replay": (lambda file: turn(roll(file, 9)), "9 has a changed roll"),
    "a roll dropped": (lambda file: remove(file, roll(file, 6)), "7 follows a dropped roll"),
    "the last dropped": (
        lambda file: [remove(file, roll(file, version)) for version in (8, 9)],
        "13 follows a dropped roll: no roll has dice 4 to 5",
    ),
    "a roll repeated": (
        lambda file: roll(file, 7).update({key: roll(file, 6)[key] for key in ("roll", "draw")}),
        "7 has a repeated roll",
    ),
    "a commit repeated": (
        lambda file: file["commits"].append(file["commits"][-1]),
        "14 was repeated",
    ),
    "a roll from nowhere": (lambda file: roll(file, 7).update(draw=None), "7 has a roll that was"),
    "a live roll moved": (
        lambda file: roll(file, 14)["draw"].update(first=2),
        "14 follows a dropped roll",
    ),
    "the seed": (lambda file: revealed(file).update(seedSecret="0" * 64), "13 reveals a changed"),
    "the count": (lambda file: revealed(file).update(diceDrawn=4), "13 counts 4 dice"),
    "the reveal dropped": (lambda file: remove(file, revealed(file)), "13 drops the TABLE seed"),
}


@pytest.mark.parametrize("kind", TAMPERING)
def test_verify_names_the_first_tampering(file, kind):
    tamper, named = TAMPERING[kind]
    tamper(file)

    code, said = verify(file)

    assert (code, said[: 16 + len(named)]) == (1, f"FAILED. Version {named}")


@pytest.mark.parametrize("version", [3, 14])
def test_an_export_may_lack_no_commit(played, version):
    file = exported(played.gm)
    del file["commits"][version - 1]

    code, said = verify(file)

    assert (code, said.split("\n")[0]) == (
        1,
        f"FAILED. Version {version} was dropped from the file.",
    )


def test_adding_grit_may_not_change_the_faces(own):
    table = Table(own.client)
    table.edit("Ann", grit=9)
    waiting = table.gm.move("deceive", table.characters["Ann"], dice=[4, 4])
    table.gm.answer(waiting["prompts"][0], number=1)
    file = exported(table.gm)
    assert verify(file)[0] == 0

    turn(facts(file, "ROLL_CHANGED")[0][1])

    assert "FAILED. Version 8 has a changed roll" in verify(file)[1]


def test_imported_history_is_not_vouched_for(played):
    gm = forked(played.gm)
    file = exported(gm)
    turn(roll(file, 7))

    code, said = verify(file)

    assert (code, "Recomputed" in said) == (0, False)
    assert "7 rolls in the imported history" in said
    assert "does not hold together. Version 7 has a changed roll" in said


@pytest.mark.parametrize("text", ["", "{}", '{"commits": [{"version": "x"}]}'])
def test_an_unreadable_file_is_told_apart_from_a_false_one(text):
    code, said = verify(text)

    assert (code, said[:6]) == (2, "Error:")


def test_after_a_restore_reseed_brings_new_dice_and_verify_follows(tmp_path):
    def rolls(table):
        return [table.move("Ann", "deceive")["play"]["roll"]["dice"] for _ in range(5)]

    def copy(source, target):
        with closing(sqlite3.connect(source)) as one, closing(sqlite3.connect(target)) as other:
            one.backup(other)

    live, backup = tmp_path / "live", tmp_path / "backup"
    reseed = ["reseed", "--database-url", f"sqlite:///{live}"]
    with Server(port=None, database_url=f"sqlite:///{live}") as server:
        table, other = Table(server.client, seed=PHRASE), Table(server.client, players=())
        rolls(table)
        copy(live, backup)
        lost = rolls(table)
        copy(backup, live)

        assert CliRunner().invoke(main, reseed).output.count("Reseeded") == 2
        assert CliRunner().invoke(main, [*reseed, other.id]).output == f"Reseeded {other.id}.\n"
        assert CliRunner().invoke(main, [*reseed, "nobody"]).exit_code == 1

        assert rolls(table) != lost
        table.gm.post("session/end")
        code, said = verify(download(table.players["Bo"], "log/download"))
    assert (code, said.split(":")[0]) == (0, "OK. Recomputed 10 rolls")
    assert "The operator changed the seeds at version 11." in said
