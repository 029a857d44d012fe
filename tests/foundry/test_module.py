import json
import re
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from movekeeper.testing import Server
from tests.support.node import npm_install, run

MODULE = Path(__file__).parents[2] / "clients" / "foundry"


@pytest.fixture(scope="module")
def installed():
    npm_install(MODULE)
    return MODULE


def test_the_module_plays_against_a_real_server(installed, postgres_url):
    with Server(database_url=postgres_url) as server:
        printed = run(installed, "npm", "test", MOVEKEEPER_TEST_URL=server.url)

    assert re.search(r"\bpass [1-9]\d+", printed), printed


def test_the_module_fits_foundrys_published_types(installed):
    run(installed, "npm", "run", "check")


def test_the_zip_holds_all_that_the_module_loads_and_no_tooling(tmp_path):
    run(tmp_path, sys.executable, MODULE / "build.py", "module.zip")

    with ZipFile(tmp_path / "module.zip") as archive:
        names = set(archive.namelist())
        manifest = json.loads(archive.read("module.json"))
        scripts = "".join(archive.read(name).decode() for name in names if name.endswith(".js"))

    assert names == {
        "module.json",
        manifest["license"],
        *manifest["esmodules"],
        *manifest["styles"],
        *(language["path"] for language in manifest["languages"]),
        *(f"scripts/{name}" for name in re.findall(r'^import .* "\./(.+)";$', scripts, re.M)),
    }
