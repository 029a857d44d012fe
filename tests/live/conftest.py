from contextlib import ExitStack

import pytest

from movekeeper.testing import Table
from tests.live.streams import Events, Subscription


@pytest.fixture
def table(server):
    return Table(server.client)


@pytest.fixture(params=[Events, Subscription])
def follow(request):
    """Opens a stream by each transport in turn, and closes it after the test."""
    with ExitStack() as stack:
        yield lambda *args, **query: stack.enter_context(request.param(*args, **query))


@pytest.fixture
def watch(follow):
    """Opens a stream from now, and returns once it is surely open."""

    def opened(client, url=None):
        last = client.get("log", order="DESC", limit=1)["commits"][0]["version"]
        stream = follow(client, url, after=last - 1)
        assert next(stream)["version"] == last
        return stream

    return opened
