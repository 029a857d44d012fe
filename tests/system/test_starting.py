"""What is left unloaded until it is needed, and the short cuts that starting up takes."""

import subprocess
import sys
from importlib.resources import files

import pytest

from movekeeper.engine.model import Model
from movekeeper.language.file.reading import plain_data

FIRST_MOVE = """
import gc, sys
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.testing import Server, Table

with Server() as server:
    Table(server.client).move("Ann", "deceive")
    assert gc.isenabled() and all(map(GAME_FILES.is_unread, GAME_FILES.listed()))
    print(*sys.modules)
    assert server.client.http.post("/graphql", json={"query": "{ __typename }"}).json()["data"]
"""


def test_a_move_by_rest_on_sqlite_loads_nothing_that_only_other_requests_need():
    done = subprocess.run([sys.executable, "-c", FIRST_MOVE], capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    unneeded = {"alembic", "cryptography", "graphql", "psycopg", "strawberry"}
    unneeded |= {"movekeeper.importers.datasworn", "movekeeper.importers.foundry_pbta"}
    assert unneeded & set(done.stdout.split()) == set()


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
