import json
import re
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from movekeeper.cli import main
from movekeeper.testing import Server, Table
from tests.support.docs import ROOT, examples
from tests.support.node import npm_install, run

PACKAGE = ROOT / "clients" / "typescript"


@pytest.fixture(scope="module")
def installed():
    npm_install(PACKAGE)


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture(scope="module")
def packed(installed, tmp_path_factory):
    """Packing generates the types, and checks and compiles the client and its examples."""
    folder = tmp_path_factory.mktemp("packed")
    run(PACKAGE, "npm", "pack", "--pack-destination", folder)
    (file,) = folder.iterdir()
    return file


@pytest.fixture(scope="module")
def play(packed, server):
    """Runs an example by its name."""
    return lambda name: run(PACKAGE, "npm", "run", "--silent", name, server.url)


def test_a_project_installs_the_packed_file_and_plays_ironsworn(packed, server, tmp_path):
    for name in ("play.ts", "operations.graphql", "tsconfig.json"):
        shutil.copy(PACKAGE / "examples" / "ironsworn" / name, tmp_path)
    with (tmp_path / "play.ts").open("a") as example:
        example.write("// @ts-expect-error\n")
        example.write('() => me.graphql(FaceDangerDocument, {input: {characterId, stat: "EGDE"}});')
    (tmp_path / "package.json").write_text('{"type": "module"}')
    pinned = json.loads((PACKAGE / "package.json").read_text())["devDependencies"]
    wanted = [f"{name}@{pinned[name]}" for name in ("graphql", "@types/node")]
    quietly = ["--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts"]
    run(tmp_path, "npm", "install", *quietly, packed, *wanted)

    told = run(PACKAGE, "node", "ironsworn.js", server.url, tmp_path).splitlines()

    assert "Swear an Iron Vow" in told[0]
    # Momentum starts at 2. A strong hit gives 2 for a vow, and 1 for facing danger.
    assert told[-2:] == ["STRONG_HIT, then STRONG_HIT.", "Sunniva has 5 health and 5 momentum."]


def test_writes_happen_once_and_a_stream_resumes_on_a_bad_connection(packed, server):
    report = run(PACKAGE, "node", "--test-reporter=tap", "test/faults.js", SERVER=server.url)

    assert "# pass 8" in report


@pytest.mark.parametrize(
    ("game", "path", "selections", "read_first"),
    [
        ("blightburg", "", ["stress", "grit"], "stress"),
        ("ironsworn", "/ironsworn", ["scores {key value}", "health scores {key max}"], "scores"),
    ],
)
def test_apollo_persists_batches_and_keeps_both_readings_of_a_sheet(
    packed, server, game, path, selections, read_first
):
    table = Table(server.client, game, players=("Ann",))
    printed = path and CliRunner().invoke(main, ["game", "schema", game, "--apollo"]).stdout
    given = {
        "SERVER": f"{server.url}/graphql{path}",
        "TOKEN": table.gm.token,
        "CHARACTER": table.characters["Ann"],
        "SELECTIONS": json.dumps([f"... on {game.title()}Sheet {{{s}}}" for s in selections]),
        "DESCRIPTION": printed,
    }

    seen = json.loads(run(PACKAGE, "node", "test/apollo.js", **given))

    assert seen["sent"] == [*["GET hash", "POST text"] * 2, "GET hash", "POST 2 at once"]
    assert seen["batched"] == [game, "GM"]
    kept, stored = seen["kept"][read_first], table.sheet("Ann")[read_first]
    if path:
        kept, stored = ({s["key"]: s["value"] for s in each} for each in (kept, stored))
    assert kept == stored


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
        ["node", PACKAGE / "compile.js"], cwd=tmp_path, capture_output=True, text=True, timeout=120
    )

    assert done.returncode == 1
    assert re.findall(r"^planted\.ts\((\d)", done.stderr, re.MULTILINE) == ["2", "3", "4"]


def test_the_guides_code_is_taken_from_the_example():
    source = "".join(path.read_text() for path in (PACKAGE / "examples").rglob("*.ts"))
    blocks = examples("docs/clients.md", "(?:ts|graphql)")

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

    assert run(PACKAGE, "node", "--input-type=module", "--eval", script) == summary
