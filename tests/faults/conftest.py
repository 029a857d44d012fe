import pytest

from movekeeper.store import database, watchdog
from tests.soak.proxy import threaded_proxy
from tests.support.postgres import Postgres, find_binaries


@pytest.fixture(scope="package")
def postgres():
    """A server of these tests' own: on loopback, with its `pg_dump`, and theirs to crash."""
    if not find_binaries():
        pytest.skip("needs a Postgres of its own")
    with Postgres() as postgres:
        yield postgres


@pytest.fixture
def postgres_server(postgres):
    return postgres.url


@pytest.fixture
def link(postgres_url):
    with threaded_proxy(postgres_url) as link:
        yield link


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "STATEMENT_SECONDS", 1)
    monkeypatch.setattr(watchdog, "SUSPECT_SECONDS", 0.1)
