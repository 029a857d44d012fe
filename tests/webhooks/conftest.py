"""Here the shared servers may reach 127.0.0.1, and retry quickly."""

import pytest

from movekeeper.testing import Server, Table
from movekeeper.testing.webhooks import WebhookCatcher
from tests.support.postgres import scratch_database
from tests.webhooks import QUICK


@pytest.fixture(scope="package")
def _hooked_postgres(postgres_server):
    with scratch_database(postgres_server) as url, Server(database_url=url, **QUICK) as server:
        yield server


@pytest.fixture(scope="package")
def _hooked_sqlite():
    with Server(**QUICK) as server:
        yield server


@pytest.fixture(params=["postgres", "sqlite"])
def server(request):
    server = request.getfixturevalue(f"_hooked_{request.param}")
    server.dice.clear()
    return server


@pytest.fixture
def catcher():
    with WebhookCatcher() as catcher:
        yield catcher


@pytest.fixture(autouse=True)
def _no_webhook_outlives_its_test(request):
    """It would go on retrying, at a port that may by then be somebody else's."""
    tables = [name for name in ("table", "quick", "rest") if name in request.fixturenames]
    tables = [request.getfixturevalue(name) for name in tables]
    yield
    for table in tables:
        for webhook in table.gm.get("webhooks")["webhooks"]:
            table.gm.delete(f"webhooks/{webhook['id']}")


@pytest.fixture
def rest(server):
    """A table for tests of delivery, where GraphQL would add nothing."""
    return Table(server.client)
