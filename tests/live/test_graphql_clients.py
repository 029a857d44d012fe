"""urql and Relay, run for real. Apollo is run with the TypeScript client."""

import json
from pathlib import Path

import pytest

from movekeeper.testing import Table
from tests.support import node

HERE = Path(__file__).parent


@pytest.fixture
def table(_on_sqlite):
    return Table(_on_sqlite.client, players=("Ann",))


def run(script, table, **given):
    node.npm_install(HERE)
    server = str(table.gm.http.base_url).rstrip("/")
    return json.loads(node.run(HERE, "node", script, SERVER=server, TOKEN=table.gm.token, **given))


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_urql_sends_a_querys_text_only_when_asked_to(table, method):
    seen = run("urql.js", table, BY_GET="yes" * (method == "GET"))

    query = [f"{method} hash", f"{method} text"]
    assert seen == {"sent": [*query, "POST hash", "POST text", query[0]], "scenes": [1, 2]}


def test_relay_keeps_a_past_character_apart_from_the_live_one(table, tmp_path):
    character = table.characters["Ann"]
    before = table.gm.update_character(character, name="Aldo")["version"]
    table.gm.update_character(character, name="Berit")

    seen = run("relay.js", table, FOLDER=str(tmp_path), VERSION=str(before), CHARACTER=character)

    assert seen == {"now": "Berit", "node": "Berit", "then": "Aldo"}
