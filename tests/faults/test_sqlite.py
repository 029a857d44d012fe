"""A SQLite file that is locked, full, read by another program, or busy with an import."""

import asyncio
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime

import pytest

from movekeeper.engine.commits import Commit, Entry
from movekeeper.engine.events.plays import Narrated
from movekeeper.store import database, histories
from movekeeper.store.appender import Appender, NewRow
from movekeeper.store.log import Log
from movekeeper.store.schema import migrate
from movekeeper.store.spool import spooling
from movekeeper.testing import Server, Table
from tests.faults.test_outages import at_once, move
from tests.history.campaigns import exported, imported
from tests.live.streams import eventually
from tests.support import refused
from tests.support.processes import Instance, run

NOTE = "The ferryman is her father. "


@pytest.fixture
def file(tmp_path):
    return tmp_path / "test.sqlite3"


@pytest.fixture
def url(file):
    return f"sqlite:///{file}"


def another_program(file):
    return closing(sqlite3.connect(file, isolation_level=None))


def files_with(text, file):
    """By another process: closing a file in this one would drop the server's locks on it."""
    found = subprocess.run(["grep", "-rlF", text, file.parent], capture_output=True, text=True)
    assert found.stderr == ""
    return found.stdout.split()


def with_notes(server):
    table = Table(server.client)
    for times in (1, 30, 300):
        table.gm.patch(gmNotes=NOTE * times)
    return table


def test_behind_a_lock_writes_get_a_503_by_the_deadline_and_reads_go_on(url, file, monkeypatch):
    # A write that waited for its statement would outlast the client's patience.
    monkeypatch.setattr(database, "STATEMENT_SECONDS", 120)
    with Server(database_url=url, write_deadline=1) as server, another_program(file) as locker:
        tables = [Table(server.client, players=["Ann"]) for _ in range(12)]
        locker.execute("BEGIN IMMEDIATE")

        assert at_once([move(table, key) for table in tables for key in "ab"]) == {503}
        assert at_once([table.gm.get for table in tables]) == {200}

        locker.execute("ROLLBACK")
        assert [move(table, "c")()["version"] for table in tables] == [4] * 12


def test_behind_a_lock_a_campaign_with_no_snapshot_is_read(url, file, monkeypatch):
    with Server(database_url=url) as server:
        table = Table(server.client)
        for number in range(100):
            table.gm.patch(name=f"Name {number}")
    monkeypatch.setattr(database, "STATEMENT_SECONDS", 120)
    with Server(database_url=url) as server, another_program(file) as locker:
        locker.execute("DELETE FROM snapshots")
        locker.execute("BEGIN IMMEDIATE")

        assert server.client.with_token(table.gm.token).get()["version"] == 105


def test_an_instance_whose_writes_find_no_room_is_not_ready_until_they_do(url, file):
    with Instance(url) as instance:
        table, http = Table(instance.client), instance.client.http
        limit = instance.process.pid, resource.RLIMIT_FSIZE
        size = file.with_name(f"{file.name}-wal").stat().st_size
        unlimited = resource.prlimit(*limit, (size, resource.RLIM_INFINITY))

        with refused(503, "UNAVAILABLE") as refusal:
            move(table, "once")()

        assert "full" in refusal.value.detail
        assert [http.get(path).status_code for path in ("/readyz", "/healthz")] == [503, 200]
        assert table.gm.get()["version"] == 5

        resource.prlimit(*limit, unlimited)
        assert http.get("/readyz").status_code == 200
        assert move(table, "once")()["version"] == 6
    with another_program(file) as reader:
        assert reader.execute("SELECT * FROM snapshots").fetchall() == []


def test_a_full_disk_is_noticed_before_any_write(url, file, monkeypatch):
    with Server(database_url=url) as server:
        assert server.client.http.get("/readyz").status_code == 200

        monkeypatch.setattr(database, "ROOM_BYTES", shutil.disk_usage(file).total + 1)

        assert server.client.http.get("/readyz").status_code == 503


@pytest.mark.parametrize("by", ["gm", "operator"])
def test_erased_notes_are_in_no_file(url, file, by):
    with Server(database_url=url) as server:
        table = with_notes(server)
        assert files_with(NOTE, file)

        if by == "gm":
            table.gm.delete("")
        else:
            assert run("campaigns", "delete", table.id, "--yes", database_url=url).returncode == 0

        assert files_with(NOTE, file) == []


def test_erased_notes_go_once_a_reader_lets_go_of_them(url, file, monkeypatch):
    monkeypatch.setattr(database, "_CHECKPOINT_AGAIN_SECONDS", 0.1)
    with Server(database_url=url) as server, another_program(file) as backup:
        table = with_notes(server)
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM commits").fetchall()

        table.gm.delete("")
        assert Table(server.client).gm.get()["version"] == 5

        backup.execute("ROLLBACK")
        eventually(lambda: files_with(NOTE, file) == [])


def row(campaign_id, version):
    told = Entry(fact=Narrated(character_id="somebody", narration="x" * 9000))
    at = datetime.now(UTC)
    commit = Commit(version=version, tag="a", at=at, session=1, member_id=None, entries=(told,))
    return NewRow(campaign_id, None, commit, "gm")


def stored_rows(file):
    with another_program(file) as reader:
        return dict(reader.execute("SELECT campaign_id, count(*) FROM commits GROUP BY 1"))


async def store_long(pool, campaign_id):
    async with spooling() as spool:
        history = histories.NewHistory(spool)
        for version in range(1, 401):
            await history.add(row(campaign_id, version))
        return await history.store(pool)


def part_way_through_a_long_history(url, file, monkeypatch, act):
    monkeypatch.setattr(histories, "PIECE_BYTES", 2**16)
    migrate(url)

    async def main():
        pool = database.Database(url)
        try:
            storing = asyncio.create_task(store_long(pool, "long"))
            while stored_rows(file).get("long", 0) < 2 and not storing.done():  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            await act(pool, storing)
        finally:
            await pool.close()

    asyncio.run(main())


def test_others_write_while_a_long_history_is_stored_and_see_none_of_it(url, file, monkeypatch):
    async def act(pool, storing):
        assert await Appender(pool).append(row("other", 1))
        assert not await Appender(pool).append(row("long", 1))
        assert await Log(pool).campaign_ids() == ["other"]

        assert await asyncio.gather(storing, store_long(pool, "long")) == [True, False]
        assert await Log(pool).campaign_ids() == ["long", "other"]

    part_way_through_a_long_history(url, file, monkeypatch, act)

    assert stored_rows(file) == {"long": 400, "other": 1}


@pytest.mark.parametrize("next_id", ["long", "another"])
def test_what_a_stopped_import_left_is_removed_by_the_next(url, file, monkeypatch, next_id):
    async def act(pool, storing):
        storing.cancel()
        await asyncio.wait([storing])
        assert await Log(pool).campaign_ids() == []

        assert await store_long(pool, next_id)

    part_way_through_a_long_history(url, file, monkeypatch, act)

    assert stored_rows(file) == {next_id: 400}


def test_a_history_that_is_stored_in_pieces_is_whole_with_its_snapshots(url, file, monkeypatch):
    monkeypatch.setattr(histories, "PIECE_BYTES", 2**16)
    with Server(database_url=url) as server:
        table = Table(server.client)
        for number in range(100):
            table.gm.patch(gmNotes=f"{number} {NOTE * 100}")
        copy = imported(server.client, exported(table.gm))

    with Server(database_url=url) as server, another_program(file) as reader:
        kept = reader.execute(
            "SELECT version FROM snapshots WHERE campaign_id = ?", [copy.campaign_id]
        )
        assert kept.fetchall() == [(100,)]
        again = server.client.with_token(copy.token)
        assert again.get()["version"] == 106
        assert again.get(version=6)["gmNotes"].startswith("0 The ferryman")
