"""The client's examples run, and pass a strict type check."""

import subprocess
import sys

from tests.support.docs import ROOT, examples

SCRIPT = "\n".join(examples("docs/clients.md", "python"))


def test_the_manuals_examples_run(sqlite_server, capsys):
    sqlite_server.dice.next_roll(3, 4)

    exec(SCRIPT.replace("http://127.0.0.1:8000", sqlite_server.url), {})

    assert "Aldo plays Deceive and rolls 9 (3 + 4, Grit +2)" in capsys.readouterr().out


def test_the_manuals_examples_are_strictly_typed(tmp_path):
    (tmp_path / "manual.py").write_text(SCRIPT, encoding="utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "manual.py"]

    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
