"""Streams between instances, and when a reader, an instance or the database fails."""

from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from movekeeper.runtime import feed, subscriptions
from movekeeper.store.notices import LISTENER_NAME
from movekeeper.testing import Server, Table
from tests.live.streams import Events, Subscription, eventually, versions
from tests.support import member_id, refused
from tests.support.postgres import Postgres, find_binaries, scratch_database
from tests.support.processes import Instance

LISTENERS = f"""
    FROM pg_stat_activity WHERE datname = current_database()
    AND application_name = '{LISTENER_NAME}' AND query LIKE 'LISTEN%' AND state = 'idle'
"""


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@pytest.fixture(scope="module")
def pair(postgres_server):
    """Two servers on a database. They never poll, so only a notice can wake a stream."""
    with pytest.MonkeyPatch.context() as patch, scratch_database(postgres_server) as url:
        patch.setattr(feed, "POLL_SECONDS", 3600)
        with (
            Server(database_url=url) as writer,
            Server(database_url=url, database_connections=2) as reader,
        ):
            yield url, writer, reader


def test_a_client_that_missed_five_commits_gets_just_those_from_another_instance(postgres_url):
    first, second = Instance(postgres_url).start(), Instance(postgres_url).start()
    with first, second:
        table = Table(second.client)
        ann, start = table.players["Ann"], table.gm.get()["version"]
        with (
            Events(ann, first.url, after=start) as events,
            Subscription(ann, first.url, after=start) as subscription,
        ):
            table.gm.patch(name="Seen")
            seen = next(events)
            assert next(subscription) == seen

            first.process.terminate()

            # A stream that outlasted the grace for requests would be cut, not closed.
            assert (list(events), list(subscription)) == ([], [])
        missed = [table.gm.patch(name=f"Missed {n}")["version"] for n in range(5)]
        cursor = {"after": seen["version"], "afterTag": seen["tag"]}
        with Events(ann, **cursor) as events, Subscription(ann, **cursor) as subscription:
            for stream in (events, subscription):
                names = [commit["changes"]["details"]["name"] for commit in stream.take(5)]
                assert names == [f"Missed {n}" for n in range(5)]
            table.gm.patch(name="Next")
            assert versions([next(events), next(subscription)]) == [missed[-1] + 1] * 2


def test_a_burst_on_two_instances_reaches_new_subscribers_once_and_in_order(pair, follow):
    _, *servers = pair
    token, streams = Table(servers[0].client, players=()).gm.token, []
    gms = [server.client.with_token(token) for server in servers]

    with ThreadPoolExecutor(4) as pool:
        for n, _ in enumerate(pool.map(lambda n: gms[n % 2].patch(name=f"N{n}"), range(40))):
            if n % 7 == 0:
                streams.append(follow(gms[n % 2], after=1))

    last = gms[0].patch(name="Last")["version"]
    for stream in streams:
        assert versions(stream.until(last)) == list(range(2, 43))


def test_revoking_and_erasing_reach_streams_on_another_instance(pair, watch):
    _, writer, reader = pair
    table = Table(writer.client)
    ann, bo = (watch(player, reader.url) for player in table.players.values())

    table.gm.delete(f"members/{member_id(table.players['Ann'])}")
    with refused(401, "TOKEN_REVOKED"):
        next(ann)
    next(bo)
    table.gm.delete("")
    with refused(404, "NOT_FOUND"):
        next(bo)


def test_idle_subscribers_hold_no_connection(pair, watch):
    """Six streams on six campaigns, and a pool of two that requests still get."""
    _, _, reader = pair
    tables = [Table(reader.client, players=()) for _ in range(6)]

    streams = [watch(table.gm) for table in tables]

    for table, stream in zip(tables, streams, strict=True):
        assert table.gm.patch(name="Renamed")["version"] == next(stream)["version"]


def test_killing_the_listening_connection_loses_nothing(pair, watch):
    url, writer, reader = pair
    table = Table(writer.client, players=())
    stream = watch(table.gm, reader.url)
    eventually(lambda: len(sql(url, f"SELECT pid {LISTENERS}")) == 2)

    sql(url, f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}")

    for name in ("While it was deaf", "Once it listens again"):
        assert table.gm.patch(name=name)["version"] == next(stream)["version"]


def test_a_restored_database_makes_open_streams_refetch(postgres_url, watch, monkeypatch):
    monkeypatch.setattr(feed, "POLL_SECONDS", 0.05)
    with Server(database_url=postgres_url) as server:
        gm = Table(server.client, players=()).gm
        gm.patch(name="Lost")
        with watch(gm) as stream:
            sql(postgres_url, "DELETE FROM commits WHERE version > 1")

            leap = next(stream)
            gm.patch(name="Made again")

            assert (leap["version"], leap["changes"]["refetch"]) == (1, True)
            assert next(stream)["changes"]["details"]["name"] == "Made again"


@pytest.mark.skipif(not find_binaries(), reason="needs a Postgres that it may crash")
def test_a_stream_outlives_a_crash_of_the_database(monkeypatch, caplog):
    monkeypatch.setattr(feed, "POLL_SECONDS", 0.05)
    with Postgres() as postgres, Server(database_url=postgres.url) as reader:
        gm = Table(reader.client, players=()).gm
        with Events(gm) as stream:
            postgres.crash()
            eventually(lambda: "The database is away" in caplog.text)
            postgres.start()

            with Server(database_url=postgres.url) as writer:
                version = writer.client.with_token(gm.token).patch(name="Back")["version"]

            assert next(stream)["version"] == version


def test_a_subscriber_that_stops_reading_is_dropped_and_others_go_on(watch, monkeypatch):
    monkeypatch.setattr(subscriptions, "QUEUED_COMMITS", 5)
    with Server() as server:
        gm = Table(server.client, players=()).gm
        with watch(gm) as stalled, watch(gm) as reading:
            # Over 10 MB, which is more than the sockets' buffers hold.
            for n in range(100):
                version = gm.patch(gmNotes=f"{n:04}" + "\x01" * 9990)["version"]
                assert next(reading)["version"] == version

            got = []
            with refused(503, "UNAVAILABLE"):
                while True:
                    got.append(next(stalled))

    assert versions(got) == list(range(2, 2 + len(got)))
