import json
import re
import subprocess

import pytest

from movekeeper.testing import Server, Table
from tests.support.docs import ROOT, examples
from tests.support.node import npm_install, run

EXAMPLE = ROOT / "clients" / "typescript"


@pytest.fixture(scope="module")
def installed():
    npm_install(EXAMPLE)


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture(scope="module")
def play(installed, server):
    """Generates the types, checks and compiles the examples, and runs one by its name."""
    run(EXAMPLE, "npm", "run", "build")
    return lambda name: run(EXAMPLE, "npm", "run", "--silent", name, server.url)


def test_the_graphql_example_plays_a_move_answers_its_prompt_and_follows_the_commits(play):
    rolled, answered, move, outcome, answer = play("graphql").splitlines()

    assert rolled == "Rolled 3 and 4, for 9"
    assert answered == "What does the danger cost Aldo? A worse outcome"
    assert move.startswith("Commit 3: Aldo plays Face Danger")
    assert outcome == "Outcome: PARTIAL"
    assert answer.startswith("Commit 4: ")


def test_the_rest_example_reads_a_refusal_a_roll_and_a_sheet(play):
    refused, rolled, sheet = play("rest").splitlines()

    assert refused.startswith("Refused: This roll takes 2 dice")
    assert (rolled, sheet) == ("Rolled 5: MISS", "Aldo has 1 stress")


def test_the_build_refuses_a_type_error_and_any_however_it_comes(installed, tmp_path):
    lines = [
        "export const fine: unknown = 1;",
        'export const wrong: number = "six";',
        "export type Written = any[];",
        'export const returned: number = JSON.parse("1");',
    ]
    (tmp_path / "planted.ts").write_text("\n".join(lines))
    options = {"strict": True, "lib": ["es5"], "types": [], "skipLibCheck": True}
    (tmp_path / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))

    done = subprocess.run(
        ["node", EXAMPLE / "compile.js"], cwd=tmp_path, capture_output=True, text=True, timeout=120
    )

    assert done.returncode == 1
    assert re.findall(r"^planted\.ts\((\d)", done.stderr, re.MULTILINE) == ["2", "3", "4"]


def test_the_guides_code_is_taken_from_the_example():
    source = "".join(path.read_text() for path in (EXAMPLE / "src").glob("*.*"))
    blocks = examples("docs/typescript.md", "(?:ts|graphql)")

    assert blocks
    assert [block for block in blocks if block not in source] == []


def test_the_manuals_subscription_follows_on_from_a_campaign(installed, server):
    (example,) = examples("docs/live-updates.md", "js")
    table = Table(server.client)
    campaign = table.gm.campaign()
    summary = table.move("Ann", "deceive")["play"]["summary"]
    given = f"""
        globalThis.WebSocket = (await import("ws")).default;
        const [token, campaign] = {json.dumps([table.gm.token, campaign])};
        console.log = (line) => process.stdout.write(line, () => process.exit());
    """
    address = server.url.removeprefix("http://")
    script = given + re.sub(r"(?<=ws://)[^/]+", address, example)

    assert run(EXAMPLE, "node", "--input-type=module", "--eval", script) == summary
