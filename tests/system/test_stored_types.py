"""Any process can read whatever another has stored. In this one, other tests have imported all."""

import json
import subprocess
import sys

from movekeeper.runtime.stored_types import MODULES
from movekeeper.testing import Server
from tests.kept.opening import FIRST_RELEASE, read, restore
from tests.support.processes import run

# Prints the modules that define stored types: those that the list and the games bring, and all.
SURVEY = """
import importlib, json, pkgutil
import movekeeper
from movekeeper.engine.model import Tagged, kinds_of
from movekeeper.runtime.games import python_games

def modules():
    return sorted({k.__module__ for family in Tagged.__subclasses__() for k in kinds_of(family)})

python_games()
loaded = modules()
for module in pkgutil.walk_packages(movekeeper.__path__, "movekeeper."):
    if ".migrations." not in module.name:
        importlib.import_module(module.name)
print(json.dumps([loaded, modules()]))
"""


def test_every_stored_type_is_listed_or_comes_with_its_game():
    loaded, everywhere = json.loads(subprocess.check_output([sys.executable, "-c", SURVEY]))

    assert loaded == everywhere
    outside_games = {each for each in everywhere if not each.startswith("movekeeper.games.")}
    assert outside_games == {f"movekeeper.{each}" for each in MODULES}


def test_each_command_works_on_campaigns_that_have_every_stored_type(database_url):
    def operator(*arguments):
        done = run(*arguments, database_url=database_url)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    campaigns = {
        each[""]["name"]: each[""] for each in restore(FIRST_RELEASE, database_url).values()
    }
    ids = sorted(each["id"] for each in campaigns.values())
    requested, erased = campaigns["Blightburg"]["id"], campaigns["The Quick"]["id"]

    assert operator("migrate") == ["The schema is up to date."]
    assert [line.split("\t")[0] for line in operator("campaigns", "list")] == ids
    assert operator("reseed") == [f"Reseeded {each}." for each in ids]
    (token,) = operator("token", requested)
    assert operator("campaigns", "delete", erased, "--yes") == [f"Erased {erased}."]

    with Server(database_url=database_url) as server:
        now = server.client.with_token(token).get()
    assert now["version"] == campaigns["Blightburg"]["version"] + 2
    assert "roll-request" in {prompt["kind"] for prompt in now["prompts"]}


def test_verify_reads_exports_that_have_every_stored_type(tmp_path):
    said = {}
    for export in FIRST_RELEASE.glob("*.export.json.gz"):
        (tmp_path / "export.json").write_text(read(export), encoding="utf-8")
        done = run("verify", tmp_path / "export.json")
        assert done.returncode == 0, done.stdout + done.stderr
        said[export.name.split(".")[0]] = done.stdout

    assert said["homebrew"].startswith("OK. Recomputed 1 roll")
