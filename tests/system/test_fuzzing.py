"""Schemathesis against a running server: no 500, and no reply outside the schema.

It is seeded and short. With MOVEKEEPER_TEST_FUZZ_SECONDS it lasts that long in all: a third for
REST, a sixth for the common GraphQL schema, and a tenth for the whole of each game's.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.game_api import GameApi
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
GRAPHQL_CHECKS = ("--checks", "graphql_errors_are_refusals")
# But for what would end the campaign, stop its play, or be given an address that was made up.
ALL_OF_GRAPHQL = ("--exclude-name-regex", "eraseCampaign|callPause|(create|update)Webhook")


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


def run(instance, folder, game, location, *options):
    """Gives the number of moves that were made, and what Schemathesis printed."""
    table = furnished(instance.client, game)
    # The document's own links are enough, and inferring more is slow.
    (folder / "schemathesis.toml").write_text("[phases.stateful.inference]\nalgorithms = []\n")
    done = subprocess.run(
        [
            *(sys.executable, "-m", "schemathesis.cli", "run", instance.url + location),
            *("--generation-database", "none", "--suppress-health-check", "all"),
            *("--request-timeout", "120", *options),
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
    return moves_made(table), done.stdout


def fuzz(instance, folder, game, location, *options, share, briefly=()):
    """Every operation is tried first, however long that takes, with the options in `briefly`. A
    long run then goes on for what is left of this share of its time."""
    deadline, where = time.monotonic() + share * SECONDS, (instance, folder, game, location)
    moves, printed = run(*where, *options, *briefly, "--seed", "1", "--max-examples", "2")
    selected, tested = re.search(r"Selected: (\d+)/\d+\s+Tested: (\d+)", printed).groups()
    assert tested == selected
    if (left := int(deadline - time.monotonic())) > 0:
        longer = ("--seed", "2", "--max-examples", "10", "--max-time", str(left))
        moves += run(*where, *options, *longer)[0]
    assert moves


def moves_made(table):
    commits = table.gm.get("log/download")["commits"]
    made = sum(event["type"] == "PLAY_STARTED" for each in commits for event in each["events"])
    print(f"{made} moves were made, in {len(commits)} commits")
    return made


@pytest.mark.parametrize("game", GAMES if SECONDS else ["blightburg"])
def test_rest(instance, tmp_path, game):
    # A stream never ends, and a pause would turn away every move after it.
    left_out = "/stream$|^POST .*/pause$"
    if not SECONDS:
        # A move's odds and its request take the same body as the move.
        left_out += "|/moves/[a-z-]+/(odds|request)$"
    options = ("--checks", CHECKS, "--exclude-name-regex", left_out)
    if SECONDS:
        # The other game's moves are all refused, and would use up the time before this one's.
        options += ("--exclude-tag", *(each for each in GAMES if each != game))
    briefly = ("--phases", "fuzzing,stateful")

    fuzz(instance, tmp_path, game, "/openapi.yaml", *options, share=1 / 6, briefly=briefly)


@pytest.mark.parametrize("game", GAMES if SECONDS else ["blightburg"])
def test_graphql(instance, tmp_path, game):
    fuzz(instance, tmp_path, game, "/graphql", *GRAPHQL_CHECKS, *ALL_OF_GRAPHQL, share=1 / 12)


def a_few_of_its_own(game):
    """Its sheet, and some moves that need no card."""
    api, names = GameApi(find_game(game)), ["node", "updateCharacter", "updateCampaign"]
    for operation in OPERATIONS:
        typed = [(each.name, api.game.moves[each.move]) for each in api.variants(operation)]
        basic = [name for name, move in typed if move.outcomes and not move.brought_by]
        names += basic[: 3 if operation.name == "playMove" else 1]
    return "--include-name-regex", rf"\.({'|'.join(names)})$"


@pytest.mark.parametrize("game", EACH_GAME)
def test_each_games_graphql(instance, tmp_path, game):
    location, chosen = f"/graphql/{game}", ALL_OF_GRAPHQL if SECONDS else a_few_of_its_own(game)
    instance.client.http.post(location, json={"query": "{__typename}"}).raise_for_status()

    fuzz(instance, tmp_path, game, location, *GRAPHQL_CHECKS, *chosen, share=1 / 10)
