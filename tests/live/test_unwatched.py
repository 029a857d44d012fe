"""What commits cost when nobody waits for them, and that those who do wait are not held up."""

import time

from sqlalchemy import Engine, event

from movekeeper.runtime import feed
from movekeeper.store import notices
from movekeeper.testing import Server, Table
from tests.live.streams import Events


def test_commits_that_nobody_follows_add_only_a_few_statements_a_second(postgres_url):
    def note(connection, cursor, statement, *_):
        statements.append(statement)

    statements = []
    with Server(database_url=postgres_url) as server:
        gm = Table(server.client, players=()).gm
        began = time.monotonic()
        event.listen(Engine, "before_cursor_execute", note)
        for _ in range(30):
            gm.post("scene/end")
            time.sleep(0.02)
    event.remove(Engine, "before_cursor_execute", note)

    most = 3 + 2 * (time.monotonic() - began)
    assert 0 < sum("pg_notify" in each for each in statements) <= most
    assert sum("FROM webhooks" in each for each in statements) <= most


def test_a_first_subscriber_on_another_instance_ends_the_wait_between_notices(
    postgres_url, monkeypatch
):
    monkeypatch.setattr(feed, "POLL_SECONDS", 3600)
    monkeypatch.setattr(notices, "_UNASKED_GATHER_SECONDS", 3600)
    monkeypatch.setattr(notices, "_ASKED_SECONDS", 3600)
    with Server(database_url=postgres_url) as writer, Server(database_url=postgres_url) as reader:
        gm = Table(writer.client).gm
        Table(reader.client)
        with Events(gm, reader.url) as stream:
            for name in ("One", "Two", "Three"):
                assert gm.patch(name=name)["version"] == next(stream)["version"]
