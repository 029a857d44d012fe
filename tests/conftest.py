"""Databases and servers for the tests.

A test that takes `api` or `table` runs four times: by REST and by GraphQL, on Postgres and on
SQLite. One that takes `server` runs once on each database.
"""

import gc
import os

import pytest

from movekeeper.testing import Server, Table
from tests.support.graphql import GraphQLClient
from tests.support.postgres import Postgres, find_binaries, scratch_database
from tests.support.scheduling import schedule

GIVEN_URL = os.environ.get("MOVEKEEPER_TEST_DATABASE_URL")
HAS_POSTGRES = bool(GIVEN_URL or find_binaries())
NO_POSTGRES = (
    "NO POSTGRES: the tests that need it are skipped, and the rest run on SQLite alone. "
    "Install it, or set MOVEKEEPER_TEST_DATABASE_URL."
)


def pytest_sessionstart():
    # As `movekeeper serve` does, since the tests run servers in this process.
    gc.set_threshold(50_000)
    if not HAS_POSTGRES and os.environ.get("CI"):
        raise pytest.UsageError(NO_POSTGRES)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    schedule(items)


def pytest_collection_finish():
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    if not HAS_POSTGRES:
        terminalreporter.section(NO_POSTGRES, sep="!", red=True, bold=True)


@pytest.fixture(scope="session")
def postgres_server():
    """The URL of a server on which the tests may create databases."""
    if not HAS_POSTGRES:
        pytest.skip("needs Postgres")
    if GIVEN_URL:
        yield GIVEN_URL
    else:
        with Postgres(fsync=False) as postgres:
            yield postgres.url


@pytest.fixture
def postgres_url(postgres_server):
    """An empty Postgres database."""
    with scratch_database(postgres_server) as url:
        yield url


@pytest.fixture(params=["postgres", "sqlite"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.sqlite3"
    return request.getfixturevalue("postgres_url")


@pytest.fixture(scope="session")
def _on_postgres(postgres_server):
    with scratch_database(postgres_server) as url, Server(database_url=url) as server:
        yield server


@pytest.fixture(scope="session")
def _on_sqlite():
    with Server() as server:
        yield server


@pytest.fixture(params=["postgres", "sqlite"])
def server(request):
    """A server that other tests share."""
    server = request.getfixturevalue(f"_on_{request.param}")
    server.dice.clear()
    return server


@pytest.fixture(params=["rest", "graphql"])
def api(request, server):
    """A client with no token."""
    return server.client if request.param == "rest" else GraphQLClient(server.client.http)


@pytest.fixture
def dice(server):
    return server.dice


@pytest.fixture
def table(api):
    """Blightburg, with the players Ann and Bo."""
    return Table(api)


@pytest.fixture
def quick(api):
    """The Quick, with the players Ann and Bo."""
    return Table(api, "the-quick")
