"""What is left unloaded until it is needed, and the short cuts that starting up takes."""

import re
import subprocess
import sys
from importlib.resources import files

import pytest
from starlette.routing import Match

from movekeeper import language
from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.on_demand import first_routes
from movekeeper.engine.model import Model
from movekeeper.language.file.reading import plain_data

FIRST_MOVE = """
import gc, sys
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.testing import Server, Table, WebhookCatcher

with Server() as server:
    table = Table(server.client)
    table.edit("Ann", grit=2)
    server.dice.next_roll(4, 4)
    table.players["Ann"].answer(table.move("Ann", "deceive")["prompts"][0], number=1)
    assert gc.isenabled() and all(map(GAME_FILES.is_unread, GAME_FILES.listed()))
    print(*sys.modules)

    # Each of these needs more than has been loaded before it.
    Table(server.client, "the-quick", ())
    file = "format: 1\\ngame: {name: Lamps, dice: 2d6, bands: {Lit: 7+, Out: 6-}, stats: [Wits]}"
    own = Table(server.client, "homebrew", (), homebrew=file)
    own.add_player("Cy", scores={"wits": 1})
    with WebhookCatcher() as catcher:
        table.gm.request("POST", "webhooks", {"url": catcher.url})
        table.edit("Ann", grit=0)
        assert catcher.wait(1)
    assert server.client.http.post("/graphql", json={"query": "{ __typename }"}).json()["data"]
"""
SERVED = """
import sys
from movekeeper.api.app import create_app
from movekeeper.settings import Settings

create_app(Settings(database_url="sqlite:///never-opened"))
print(*sys.modules)
"""
FOR_OTHER_REQUESTS = {
    *("aiodns", "yaml", "movekeeper.games.the_quick", "movekeeper.history.imports"),
    *("movekeeper.importers", "movekeeper.webhooks", "movekeeper.api.sse"),
    *(f"movekeeper.language.{name}" for name in language.__all__),
}


def loaded_by(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return set(done.stdout.split())


def test_a_move_by_rest_in_the_kit_loads_nothing_that_only_other_requests_need():
    unneeded = {"alembic", "cryptography", "graphql", "psycopg", "strawberry"}
    unneeded |= {"sqlalchemy.dialects.postgresql", *FOR_OTHER_REQUESTS}
    assert unneeded & loaded_by(FIRST_MOVE) == set()


def test_a_served_instance_has_loaded_that_before_any_table_could_wait_for_it():
    assert FOR_OTHER_REQUESTS - loaded_by(SERVED) == set()


def test_the_kits_first_routes_take_no_request_that_is_meant_for_a_later_one():
    *first, _ = first_routes(load=None)
    for operation in OPERATIONS:
        path = re.sub(r"{\w+}", "x", operation.path)
        request = {"type": "http", "method": operation.method, "path": path}
        takers = [each.path for each in first if each.matches(request)[0] is Match.FULL]
        assert takers[:1] in ([], [operation.path])


@pytest.mark.parametrize("key", ["dungeon-world", "forged-in-the-dark", "ironsworn"])
def test_both_parsers_read_the_same_from_a_file_of_ours(key):
    text = (files("movekeeper") / "games" / f"{key}.yaml").read_text("utf-8")
    assert repr(plain_data(text, is_ours=True)) == repr(plain_data(text))


class Lantern(Model):
    """It gives light."""

    oil: int
    """How many hours
    are left."""
    lit: bool
    motto: str = """Shine
on"""
    """What is engraved on it."""


def test_a_docstring_under_a_field_describes_it_wherever_its_class_is_written():
    class Torch(Lantern):
        wet: bool
        """It will not light."""

    described = {name: field.description for name, field in Torch.model_fields.items()}
    assert described == {
        "oil": "How many hours\nare left.",
        "lit": None,
        "motto": "What is engraved on it.",
        "wet": "It will not light.",
    }
