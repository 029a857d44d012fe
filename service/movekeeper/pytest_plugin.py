"""The test kit as pytest fixtures. Installing Movekeeper is all that it takes to have them.

pytest loads this for every project in the environment, so it imports the kit only when asked.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from movekeeper.testing import ScriptedDice, Server, Table, WebhookCatcher


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "movekeeper(game, players, **campaign): what movekeeper_table is set up with"
    )


@pytest.fixture(scope="session")
def movekeeper_settings() -> dict[str, Any]:
    """Override this to pass keywords to `Server`, such as `port` or `database_url`."""
    return {}


@pytest.fixture(scope="session")
def movekeeper_server(movekeeper_settings: dict[str, Any]) -> Iterator["Server"]:
    """One server for the whole run, on a scratch database and a loopback port."""
    from movekeeper.testing import Server

    with Server(**movekeeper_settings) as server:
        yield server


@pytest.fixture
def movekeeper_dice(movekeeper_server: "Server") -> Iterator["ScriptedDice"]:
    """Says what the next rolls will be. Any that a test leaves unused are dropped."""
    yield movekeeper_server.dice
    movekeeper_server.dice.clear()


@pytest.fixture
def movekeeper_table(request: pytest.FixtureRequest, movekeeper_server: "Server") -> "Table":
    """A new campaign of Blightburg, with a GM and the players Ann and Bo."""
    from movekeeper.testing import Table

    marker = request.node.get_closest_marker("movekeeper") or pytest.mark.movekeeper
    return Table(movekeeper_server.client, *marker.args, **marker.kwargs)


@pytest.fixture
def movekeeper_webhook(movekeeper_table: "Table") -> Iterator["WebhookCatcher"]:
    """Catches the table's commits from here on, as a spectator sees them."""
    from movekeeper.client import Refused
    from movekeeper.testing import WebhookCatcher

    with WebhookCatcher() as catcher:
        webhook = movekeeper_table.gm.post("webhooks", url=catcher.url)["webhook"]
        yield catcher
        # The test may have deleted it, or the whole campaign.
        with suppress(Refused):
            movekeeper_table.gm.delete(f"webhooks/{webhook['id']}")
