"""The package as its users get it: installed outside the checkout, with only what it asks for."""

import shutil
import subprocess
import sys

import pytest

from movekeeper.demo import SCENES
from movekeeper.testing import Table
from tests.support.docs import ROOT, examples
from tests.support.processes import Instance, environment


def run(folder, *command, **variables):
    done = subprocess.run(
        command, cwd=folder, env=environment() | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(home):
    return sys.executable, "-m", "pip", "--python", home / "bin/python", "install", "--no-compile"


def uv(home):
    return "uv", "pip", "install", "--python", home / "bin/python"


def install(home, installer, *what):
    run(home, *installer(home), "--constraint", ROOT / "requirements.txt", *what)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A new virtual environment, with the wheel and pytest in it."""
    home = tmp_path_factory.mktemp("installed")
    run(ROOT, sys.executable, "-m", "build", "--no-isolation", "--outdir", home)
    run(home, sys.executable, "-m", "venv", "--without-pip", home)
    install(home, uv if shutil.which("uv") else pip, *home.glob("*.whl"), "pytest")
    return home


def test_the_demo_plays_each_game(home):
    story = run(home, home / "bin/movekeeper", "demo")

    assert story.count("===== ") == len(SCENES)


def test_the_readmes_first_roll_works_with_postgres_behind_it(home, postgres_url):
    script = "\n".join(examples("README.md", "bash"))

    with Instance(postgres_url, command=[home / "bin/movekeeper"]) as instance:
        (summary,) = run(home, "bash", "-euc", script, URL=instance.url).splitlines()

    assert summary.startswith("Aldo plays Fight and rolls ")


def test_the_test_kits_examples_pass_in_a_project_of_their_own(home, tmp_path):
    *tests, conftest, _ = examples("docs/test-kit.md", "python")
    (tmp_path / "test_mine.py").write_text("\n".join(tests))
    assert f"{len(tests)} passed" in run(tmp_path, home / "bin/pytest")

    (tmp_path / "conftest.py").write_text(conftest)
    assert f"{len(tests)} passed" in run(tmp_path, home / "bin/pytest")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout")
def test_installed_from_a_git_url_it_serves_from_the_users_data_folder(home, tmp_path):
    install(home, pip, "--no-deps", "--force-reinstall", f"git+{ROOT.as_uri()}")
    in_a_new_home = ["env", "-u", "XDG_DATA_HOME", f"HOME={tmp_path}", home / "bin/movekeeper"]

    with Instance("", command=in_a_new_home) as instance:
        assert Table(instance.client).move("Ann", "deceive")["play"]["status"] == "DONE"

    assert list(tmp_path.rglob("movekeeper.sqlite3"))
    assert run(home, home / "bin/movekeeper", "demo").count("===== ") == len(SCENES)
