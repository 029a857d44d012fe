"""A campaign's queue of writes, filled while a lock in Postgres holds up the first of them."""

import resource
import selectors
from collections import Counter
from contextlib import ExitStack

import psycopg
import pytest

from movekeeper.store import database
from movekeeper.testing import Server, Table
from tests.operations.wire import begin, status_on
from tests.support import refused

ROOM = 1000
PATIENCE = 120


@pytest.fixture
def server(postgres_url, monkeypatch):
    """Nothing but the queue's own limit can turn a write away."""
    monkeypatch.setattr(database, "STATEMENT_SECONDS", PATIENCE)
    # Both ends of every connection are in this process.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 3 * ROOM), hard))
    with Server(
        database_url=postgres_url, max_requests=3 * ROOM, write_deadline=PATIENCE
    ) as server:
        yield server


def test_1000_writes_wait_their_turn_and_any_more_are_refused_at_once(server, postgres_url):
    gm = Table(server.client, players=()).gm
    before = gm.get()["version"]
    with (
        ExitStack() as connections,
        selectors.DefaultSelector() as replies,
        psycopg.connect(postgres_url) as locker,
    ):
        locker.execute("LOCK commits IN SHARE MODE")
        waiting = []
        for _ in range(ROOM + 1):
            waiting.append(connections.enter_context(begin(gm, "scene/end", 0)))
            replies.register(waiting[-1], selectors.EVENT_READ)

        assert len(replies.select(PATIENCE / 2)) == 1
        for _ in range(ROOM):
            with refused(503, "UNAVAILABLE") as caught:
                gm.post("scene/end")
        assert "more writes than it can take" in caught.value.detail
        assert gm.get()["version"] == before

        locker.rollback()
        assert Counter(map(status_on, waiting)) == {200: ROOM, 503: 1}
    assert gm.post("scene/end")["version"] == before + ROOM + 1
