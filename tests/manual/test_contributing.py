"""The worked example of adding a move, followed in a scratch copy of the project."""

import shutil
import subprocess
import sys

from tests.support.docs import ROOT, examples
from tests.support.processes import environment

# One process for both, since its imports take longer than either.
SCHEMAS_THEN_TESTS = """
import runpy, sys, pytest
runpy.run_path("scripts/generate.py", run_name="__main__")
sys.exit(pytest.main(sys.argv[1:]))
"""


def test_the_new_move_passes_its_rule_test_and_reaches_both_schemas(tmp_path):
    def run(*command, typed=None):
        variables = environment() | {
            "PYTHONPATH": str(tmp_path / "service"),
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "GIT_CEILING_DIRECTORIES": str(tmp_path.parent),
        }
        done = subprocess.run(
            command, cwd=tmp_path, env=variables, input=typed, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    for folder in ("service", "scripts", "docs/games", "tests/rules", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    files = dict(
        block.removeprefix("# ").split("\n", 1) for block in examples("CONTRIBUTING.md", "python")
    )
    for path, text in files.items():
        (tmp_path / path).write_text(text, encoding="utf-8")
    (listing,) = examples("CONTRIBUTING.md", "diff")
    run("git", "apply", typed=listing)
    page = tmp_path / "docs/games/the-quick.md"
    text = page.read_text(encoding="utf-8")
    rows = examples("CONTRIBUTING.md", "markdown")[0].splitlines()
    for row, before in zip(rows, ("| Try, ", "| `try-price` "), strict=True):
        text = text.replace(f"\n{before}", f"\n{row}\n{before}")
    page.write_text(text, encoding="utf-8")
    _, rule_test = files
    catalogue_test = "tests/rules/the_quick/test_catalogue.py"

    report = run(sys.executable, "-c", SCHEMAS_THEN_TESTS, rule_test, catalogue_test)

    assert "test_watch.py .. " in report
    assert "/moves/keep-watch/odds:" in (tmp_path / "openapi.yaml").read_text(encoding="utf-8")
    assert "quickKeepWatch(" in (tmp_path / "schema/schema.graphql").read_text(encoding="utf-8")
