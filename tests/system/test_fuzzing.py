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

from movekeeper.api.game_api import GameApi
from movekeeper.api.operations import OPERATIONS
from movekeeper.runtime.games import find_game
from movekeeper.testing import Table
from tests.support.postgres import scratch_database
from tests.support.processes import Instance

SECONDS = int(os.environ.get("MOVEKEEPER_TEST_FUZZ_SECONDS", 0))
GAMES = ("the-quick", "blightburg")
EACH_GAME = (*GAMES, "dungeon-world", "ironsworn", "forged-in-the-dark")
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


@pytest.fixture(scope="module")
def instance(postgres_server):
    with scratch_database(postgres_server) as url, Instance(url) as instance:
        # It is built when first asked for, which Schemathesis may not wait out.
        instance.client.http.get("/openapi.yaml").raise_for_status()
        yield instance
        assert '"level": "error"' not in instance.log


def furnished(client, game):
    """In The Quick, half of the moves need a power or an Echo."""
    table = Table(client, game)
    if game == "the-quick":
        for name in table.players:
            table.edit(name, concept="Detective", aspects=["Stubborn"], powers=["Second sight"])
        for name in ("The Hum", "The Damp", "The Choir"):
            table.gm.post("threats", name=name, marks=6, echo=True)
    return table


def fuzz(instance, folder, location, *options, only=None):
    """Yields the campaign of each run, after it."""
    # The document's own links are enough, and inferring more is slow.
    (folder / "schemathesis.toml").write_text("[phases.stateful.inference]\nalgorithms = []\n")
    seconds = SECONDS // len(EACH_GAME) if only else SECONDS
    deadline = time.monotonic() + seconds
    for seed in itertools.count(1):
        game, other = GAMES[seed % 2], GAMES[1 - seed % 2]
        table = furnished(instance.client, only or game)
        # The other game's moves are all refused, and would use up the time before this one's.
        timed = ("--max-time", str(max(1, seconds // 2)), "--exclude-tag", other)
        done = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", instance.url + location),
                *("--seed", str(seed), "--max-examples", "10" if SECONDS else "2"),
                *(timed if SECONDS else ()),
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


@pytest.mark.parametrize("game", EACH_GAME)
def test_each_games_graphql(instance, tmp_path, game):
    """What is its own: its sheet, and its moves. A short run takes a few that need no card."""
    api, location = GameApi(find_game(game)), f"/graphql/{game}"
    names = ["node", "updateCharacter", "updateCampaign"]
    for operation in OPERATIONS:
        typed = [(each.name, api.game.moves[each.move]) for each in api.variants(operation)]
        basic = [name for name, move in typed if move.outcomes and not move.brought_by]
        names += dict(typed) if SECONDS else basic[: 3 if operation.name == "playMove" else 1]
    instance.client.http.post(location, json={"query": "{__typename}"}).raise_for_status()
    options = ("--include-name-regex", rf"\.({'|'.join(names)})$")
    options += ("--checks", "graphql_errors_are_refusals")

    runs = fuzz(instance, tmp_path, location, *options, only=game)

    assert all(moves_made(table) for table in runs)
