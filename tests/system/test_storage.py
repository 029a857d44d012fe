"""What the database holds, and what happens when that is not what an instance expects."""

import json
from contextlib import contextmanager

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from movekeeper.store import formats
from movekeeper.store.addresses import parse_url
from movekeeper.store.schema import migrate, upgrade
from movekeeper.store.tables import REVISION, commits, metadata, snapshots
from movekeeper.testing import Server, Table
from tests.support import member_id, refused
from tests.support.postgres import Postgres, find_binaries


@contextmanager
def connected(url):
    engine = sa.create_engine(parse_url(url))
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def execute(url, statement):
    with connected(url) as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else None


def dump(url):
    return repr([execute(url, table.select()) for table in metadata.sorted_tables])


@pytest.mark.parametrize("by_migrations", [True, False])
def test_a_new_database_has_the_tables_that_the_migrations_make(database_url, by_migrations):
    if by_migrations:
        with connected(database_url) as connection:
            upgrade(connection, None)
    else:
        migrate(database_url)
        migrate(database_url)

    with connected(database_url) as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == REVISION
        # Alembic does not compare which rows an index has.
        where = f"{connection.dialect.name}_where"
        indexes = sa.inspect(connection).get_indexes("commits")
        assert {
            each["name"]: str(each["dialect_options"][where]).strip("()") for each in indexes
        } == {
            "commits_by_key": "key_hash IS NOT NULL",
            "commits_by_session": "session >= 0",
        }


def test_an_instance_starts_on_a_later_releases_schema(database_url):
    migrate(database_url)
    execute(database_url, sa.text("UPDATE alembic_version SET version_num = 'later'"))

    with Server(database_url=database_url) as server:
        assert Table(server.client).gm.get()["version"] == 5


def test_an_open_prompt_and_a_used_key_survive_a_restart(database_url):
    with Server(database_url=database_url) as server:
        table = Table(server.client)
        table.edit("Ann", grit=2)
        server.dice.next_roll(4, 4)
        body = {"characterId": table.characters["Ann"]}
        waiting = table.players["Ann"].request("POST", "moves/deceive", body, key="once")

    with Server(database_url=database_url) as server:
        ann = server.client.with_token(table.players["Ann"].token)
        assert ann.get()["prompts"] == waiting["prompts"]
        assert ann.answer(waiting["prompts"][0], number=1)["play"]["outcome"] == "PARTIAL"
        assert ann.request("POST", "moves/deceive", body, key="once") == waiting


def test_snapshots_are_kept_at_intervals_and_can_be_thrown_away(database_url):
    with Server(database_url=database_url) as server:
        table = Table(server.client)
        for _ in range(200):
            table.move("Ann", "deceive")
        expected = [table.gm.get(version=version) for version in (99, 100, 101, 205)]
    kept = sa.select(snapshots.c.version).order_by(snapshots.c.version)
    assert execute(database_url, kept) == [(100,), (200,)]

    for damage in (snapshots.update().values(state="{}"), snapshots.delete()):
        execute(database_url, damage)
        with Server(database_url=database_url) as server:
            gm = server.client.with_token(table.gm.token)
            assert [gm.get(version=each["version"]) for each in expected] == expected
        assert execute(database_url, kept) == [(100,), (200,)]


def test_a_cache_that_is_ahead_of_a_restored_database_leaves_no_gap(database_url):
    with Server(database_url=database_url) as first, Server(database_url=database_url) as second:
        table = Table(first.client)
        backup = table.gm.get()["version"]
        table.edit("Ann", grit=7)
        execute(database_url, commits.delete().where(commits.c.version > backup))
        second.client.with_token(table.gm.token).patch(name="Another future")

        moved = table.move("Bo", "deceive")

        assert (moved["version"], table.sheet("Ann")["grit"]) == (backup + 2, 0)
        assert table.gm.get()["name"] == "Another future"


@pytest.mark.parametrize(
    "newer", [{"format": 99}, {"body": sa.func.replace(commits.c.body, "COUNTER_", "FUTURE_")}]
)
def test_a_commit_from_a_newer_release_is_never_skipped(database_url, newer):
    with Server(database_url=database_url) as server:
        table, other = Table(server.client), Table(server.client, players=())
        version = table.edit("Ann", grit=1)["version"]
    execute(database_url, commits.update().where(commits.c.version == version).values(newer))

    with Server(database_url=database_url) as server:
        with refused(503, "UNAVAILABLE"):
            server.client.with_token(table.gm.token).get()
        assert server.client.with_token(other.gm.token).get()["version"] == 1


def test_an_older_format_is_upgraded_on_read(database_url, monkeypatch):
    with Server(database_url=database_url) as server:
        table = Table(server.client, name="Old spelling")

    def respell(commit):
        return json.loads(json.dumps(commit).replace("Old spelling", "New spelling"))

    monkeypatch.setattr(formats, "UPGRADES", [*formats.UPGRADES, respell])
    with Server(database_url=database_url) as server:
        assert server.client.with_token(table.gm.token).get()["name"] == "New spelling"


def test_the_database_holds_no_token_code_or_key_and_after_erasing_nothing(database_url):
    with Server(database_url=database_url) as server:
        table = Table(server.client, name="A memorable name")
        invite = table.gm.request("POST", "invites", {"role": "GM"}, key="a-memorable-key")
        for _ in range(100):
            table.move("Ann", "deceive")
        stored = dump(database_url)
        assert "A memorable name" in stored
        for secret in (table.gm.token[-40:], invite["code"][-40:], "a-memorable-key"):
            assert secret not in stored

        table.gm.delete("")

    assert "A memorable name" not in dump(database_url)
    assert "Ann" not in dump(database_url)


def test_nothing_stored_says_who_called_the_pause(database_url):
    with Server(database_url=database_url) as server:
        table = Table(server.client)
        callers = [member_id(player) for player in table.players.values()]
        versions = [player.post("pause")["version"] for player in table.players.values()]

    anns, bos = execute(database_url, commits.select().where(commits.c.version.in_(versions)))
    assert anns.caller == bos.caller
    assert not any(caller in repr((anns, bos)) for caller in callers)


@pytest.mark.skipif(not find_binaries(), reason="needs a Postgres of its own to crash")
def test_while_the_database_is_away_callers_get_503_and_then_service_returns():
    with Postgres() as postgres, Server(database_url=postgres.url) as server:
        table = Table(server.client)
        answered = table.move("Ann", "deceive")["version"]
        postgres.crash()

        for request in (table.gm.get, lambda: table.move("Ann", "deceive")):
            with refused(503, "UNAVAILABLE"):
                request()
        ready, healthy = map(server.client.http.get, ("/readyz", "/healthz"))
        assert (ready.status_code, ready.headers["retry-after"], healthy.status_code) == (
            503,
            "1",
            200,
        )

        postgres.start()
        assert table.move("Ann", "deceive")["version"] == answered + 1
