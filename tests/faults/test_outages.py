"""A database that is away in every manner but the polite one of refusing connections."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest
from sqlalchemy import text

from movekeeper.client import Refused
from movekeeper.store import database, watchdog
from movekeeper.store.failures import DatabaseAway
from movekeeper.testing import Server, Table
from tests.live.streams import Events, eventually
from tests.support import refused

WAITING = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"


def status(request):
    try:
        request()
    except Refused as refusal:
        return refusal.status
    return 200


def at_once(requests):
    with ThreadPoolExecutor(len(requests)) as threads:
        return set(threads.map(status, requests))


def move(table, key):
    body = {"characterId": table.characters["Ann"]}
    return partial(table.players["Ann"].request, "POST", "moves/deceive", body, key=key)


def test_a_frozen_database_gets_everyone_a_503_and_then_service_returns(link):
    proxy, portal = link
    with Server(database_url=proxy.url) as server:
        table, http = Table(server.client), server.client.http
        before = table.gm.get()["version"]
        # More reads than connections, and writes that queue behind one another.
        moves = [move(table, f"key {number}") for number in range(20)]
        with Events(table.gm) as stream:
            portal.call(proxy.freeze)

            started = time.monotonic()
            assert at_once([*moves, *[table.gm.get] * 20]) == {503}
            # It takes 2.5 seconds. Were each to wait in its turn, it would take a minute.
            assert time.monotonic() - started < 8

            # Now that it is known, not even one wait for a connection.
            assert [http.get("/readyz", timeout=1.5).status_code for _ in range(3)] == [503] * 3
            assert http.get("/healthz").status_code == 200

            portal.call(proxy.thaw)
            eventually(lambda: http.get("/readyz").status_code == 200)
            expected = list(range(before + 1, before + 21))
            assert sorted(again()["version"] for again in moves) == expected
            assert [commit["version"] for commit in stream.take(20)] == expected


def test_connections_that_lead_nowhere_are_given_up_for_new_ones(link, impatient):
    proxy, portal = link
    with Server(database_url=proxy.url) as server:
        table = Table(server.client)
        at_once([table.gm.get] * 20)
        before = table.gm.get()["version"]
        portal.call(proxy.lose_connections)

        assert at_once([table.gm.get, move(table, "once")]) <= {200, 503}

        assert at_once([table.gm.get] * 20) == {200}
        assert move(table, "once")()["version"] == before + 1


def test_statements_stuck_behind_a_lock_get_a_503_and_do_not_pile_up(postgres_url, impatient):
    with Server(database_url=postgres_url) as server:
        table = Table(server.client)
        before = table.gm.get()["version"]
        with (
            psycopg.connect(postgres_url) as locker,
            psycopg.connect(postgres_url, autocommit=True) as observer,
        ):
            locker.execute("LOCK commits")

            assert at_once([table.gm.get, move(table, "once")]) == {503}

            eventually(lambda: observer.execute(WAITING).fetchone() == (0,))
        assert move(table, "once")()["version"] == before + 1


def test_a_slow_statement_on_a_server_that_answers_is_left_to_finish(link, impatient):
    proxy, portal = link

    async def slowly():
        pool = database.Database(proxy.url)
        try:
            async with pool.transaction() as connection:
                return await connection.scalar(text("SELECT 7 FROM pg_sleep(1.3)"))
        finally:
            await pool.close()

    assert portal.call(slowly) == 7


def test_a_transaction_whose_instance_has_stalled_lets_go_of_its_locks(link, monkeypatch):
    proxy, portal = link
    sooner = text(database._NEVER_LEFT_OPEN.text.replace("15s", "100ms"))
    monkeypatch.setattr(database, "_NEVER_LEFT_OPEN", sooner)

    async def stall():
        pool = database.Database(proxy.url)
        try:
            async with pool.transaction() as connection:
                await connection.execute(text("SELECT pg_advisory_xact_lock(1)"))
                async with pool.connect() as other:
                    await other.execute(text("SELECT pg_advisory_xact_lock(1)"))
                    waited.append(True)
        finally:
            await pool.close()

    waited = []
    with pytest.raises(DatabaseAway):
        portal.call(stall)
    assert waited


def test_no_read_fails_on_a_connection_from_before_a_restart(postgres, postgres_url):
    with Server(database_url=postgres_url) as server:
        table = Table(server.client)
        at_once([table.gm.get] * 20)
        # Notices and webhooks would otherwise meet the dead connections first.
        time.sleep(0.2)

        postgres.crash()
        postgres.start()

        assert at_once([table.gm.get] * 20) == {200}


def test_a_commit_whose_reply_is_lost_is_found_and_not_made_again(link):
    proxy, portal = link
    with Server(database_url=proxy.url) as server:
        table = Table(server.client)
        before = table.gm.get()["version"]

        cut = portal.start_task_soon(proxy.drop_reply)
        eventually(lambda: proxy.trap)
        assert move(table, "first")()["version"] == before + 1
        assert len(cut.result(5)) == 1

        portal.start_task_soon(partial(proxy.drop_reply, then_refuse=True))
        eventually(lambda: proxy.trap)
        with refused(503, "UNAVAILABLE"):
            move(table, "second")()
        proxy.refusing = False

        assert table.gm.get()["version"] == before + 2
        assert move(table, "second")()["version"] == before + 2


def test_an_instance_that_is_busy_does_not_blame_the_database(postgres_url, impatient, monkeypatch):
    monkeypatch.setattr(watchdog, "PROBE_SECONDS", 0.5)

    async def while_busy():
        pool = database.Database(postgres_url)
        try:
            async with pool.transaction() as connection:
                for _ in range(10):
                    time.sleep(0.2)  # noqa: ASYNC251
                    await asyncio.sleep(0)
                return await connection.scalar(text("SELECT 7"))
        finally:
            await pool.close()

    assert asyncio.run(while_busy()) == 7
