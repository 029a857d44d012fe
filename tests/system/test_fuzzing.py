"""Schemathesis against a running server: no 500, and no reply outside the schema.

It is seeded and short. With MOVEKEEPER_TEST_FUZZ_SECONDS it goes on, seed after seed.
"""

import itertools
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from movekeeper.testing import Table
from tests.support.processes import Instance

SECONDS = int(os.environ.get("MOVEKEEPER_TEST_FUZZ_SECONDS", 0))
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


@pytest.fixture
def instance(postgres_url):
    with Instance(postgres_url) as instance:
        yield instance
        assert '"level": "error"' not in instance.log


def fuzz(instance, folder, location, *options):
    """Yields the campaign of each run, after it."""
    # The document's own links are enough, and inferring more is slow.
    (folder / "schemathesis.toml").write_text("[phases.stateful.inference]\nalgorithms = []\n")
    deadline = time.monotonic() + SECONDS
    for seed in itertools.count(1):
        table = Table(instance.client, ["the-quick", "blightburg"][seed % 2])
        done = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", instance.url + location),
                *("--seed", str(seed), "--max-examples", "10" if SECONDS else "2"),
                *(("--max-time", str(SECONDS // 2)) if SECONDS else ()),
                *("--generation-database", "none", "--suppress-health-check", "all"),
                *options,
            ],
            cwd=folder,
            env=os.environ
            | {
                "SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzzing_hooks.py")),
                "FUZZING_URL": instance.url,
                "FUZZING_TOKEN": table.gm.token,
            },
            capture_output=True,
            text=True,
        )
        print(done.stdout, done.stderr)
        assert done.returncode == 0
        yield table
        if time.monotonic() > deadline:
            return


def moves_made(table):
    commits = table.gm.get("log/download")["commits"]
    made = sum(event["type"] == "PLAY_STARTED" for each in commits for event in each["events"])
    print(f"{made} moves were made, in {len(commits)} commits")
    return made


def test_rest(instance, tmp_path):
    phases = "examples,coverage,fuzzing,stateful" if SECONDS else "fuzzing,stateful"
    # A stream never ends, and a pause would turn away every move after it.
    left_out = "/stream$|^POST .*/pause$"
    if not SECONDS:
        # A move's odds and its request take the same body as the move.
        left_out += "|/moves/[a-z-]+/(odds|request)$"
    options = ("--checks", CHECKS, "--phases", phases, "--exclude-name-regex", left_out)
    runs = fuzz(instance, tmp_path, "/openapi.yaml", *options)

    assert all(moves_made(table) for table in runs)


def test_graphql(instance, tmp_path):
    # These would end the campaign, stop its play, or be given an address that was made up.
    left_out = ("--exclude-name-regex", "eraseCampaign|callPause|Mutation.*Webhook")
    runs = fuzz(
        instance, tmp_path, "/graphql", "--checks", "graphql_errors_are_refusals", *left_out
    )

    assert all(moves_made(table) for table in runs)
