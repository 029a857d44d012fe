"""Postgres as operators really name it and set it up."""

import asyncio
import select
import socket
from urllib.parse import quote

import psycopg
import pytest
from click.testing import CliRunner
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from movekeeper.cli import main
from movekeeper.store import addresses, database, watchdog
from movekeeper.store.addresses import parse_url, postgres_options
from movekeeper.store.notices import LISTENER_NAME
from movekeeper.testing import Server, Table
from tests.faults.test_outages import move
from tests.kept.opening import FIRST_RELEASE, restore
from tests.live.streams import eventually
from tests.support import refused
from tests.support.postgres import free_port, scratch_database

NAME = "Fjörd 灯 🎲"


def migrate(url):
    return CliRunner().invoke(main, ["migrate", "--database-url", url], catch_exceptions=False)


def sql(url, statement):
    with psycopg.connect(url, autocommit=True, client_encoding="utf8") as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def listeners(url):
    theirs = f"application_name = '{LISTENER_NAME}' AND datname = current_database()"
    return sql(url, f"SELECT count(*) FROM pg_stat_activity WHERE {theirs}")[0][0]


def after(port, url):
    """The same database, behind a first host that is of no use."""
    return url.replace("@", f"@127.0.0.1:{port},")


# The forms in the "Connection URIs" section of libpq's manual.
@pytest.mark.parametrize(
    ("url", "meaning"),
    [
        ("postgresql://h1:123,h2:456/db", {"host": "h1,h2", "port": "123,456", "dbname": "db"}),
        ("postgres://h1,h2:456/db", {"host": "h1,h2", "port": ",456"}),
        ("postgresql://[2001:db8::1234]:7/db", {"host": "2001:db8::1234", "port": "7"}),
        ("postgresql://%2Fvar%2Flib%2Fpostgresql/db", {"host": "/var/lib/postgresql"}),
        ("postgresql:///db?host=/tmp&port=5433", {"host": "/tmp", "port": "5433"}),
        (
            "postgresql://a%40b:p%2Fq+r@h/d%20b",
            {"user": "a@b", "password": "p/q+r", "dbname": "d b"},
        ),
        ("postgresql://h/db?options=-c%20a%3Db+c", {"options": "-c a=b+c"}),
        ("postgresql://h/db?ssl=true", {"sslmode": "require"}),
        ("postgresql://h/db?sslmode=verify-full\n", {"sslmode": "verify-full"}),
        ("postgresql://h/db?connect_timeout=30", {"connect_timeout": "30"}),
        ("postgresql://h/db?keepalives_idle=60", {"keepalives_idle": "60"}),
        ("postgresql://h1,h2/db", {"target_session_attrs": "read-write", "connect_timeout": "3"}),
        ("postgresql://h1,h2/db?target_session_attrs=any", {"target_session_attrs": "any"}),
    ],
)
def test_a_url_means_what_it_means_to_libpq(url, meaning):
    options = postgres_options(parse_url(url))

    assert {key: str(options[key]) for key in meaning} == meaning


def test_a_url_that_repeats_host_is_told_how_to_list_them():
    with pytest.raises(ArgumentError, match="List its hosts with commas"):
        parse_url("postgresql://me@/db?host=h1:5432&host=h2:5432")


def test_libpqs_variable_wins_over_our_default(monkeypatch):
    monkeypatch.setenv("PGCONNECT_TIMEOUT", "30")

    assert "connect_timeout" not in postgres_options(parse_url("postgresql://h/db"))


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("me:hunter%zz@127.0.0.1:1/db", "percent-encoded"),
        ("me:hunter/2@127.0.0.1:1/db", "%2F"),
        ("me:hunter@[::1/db", "IPv6"),
        ("me:hunter@127.0.0.1:1/db?schema=public", '"schema"'),
        ("me:hunter@127.0.0.1:1/db?connect_timeout=soon", "connect_timeout"),
        ("me:hunter@127.0.0.1:1/db?sslmode=always", "sslmode"),
    ],
)
def test_a_wrong_url_gets_its_cause_without_its_password(rest, cause):
    done = migrate(f"postgresql://{rest}")

    assert done.exit_code != 0
    assert (cause in done.output, "hunter" in done.output) == (True, False), done.output


def test_a_second_host_serves_and_is_listened_to_when_the_first_refuses(postgres_url):
    url = after(free_port(), postgres_url)
    with Server(database_url=url, listen_url=url) as server:
        assert Table(server.client).gm.get()["version"] == 5
        eventually(lambda: listeners(postgres_url) == 1)


def test_a_second_host_serves_when_the_first_never_answers(postgres_url, monkeypatch):
    monkeypatch.setattr(addresses, "CONNECT_SECONDS", 2)
    monkeypatch.setattr(watchdog, "PROBE_SECONDS", 1)
    with (
        socket.create_server(("127.0.0.1", 0)) as mute,
        Server(database_url=after(mute.getsockname()[1], postgres_url)) as server,
    ):
        assert Table(server.client).gm.get()["version"] == 5


def test_a_socket_and_options_in_the_url_reach_the_server(postgres, postgres_url):
    sql(postgres_url, "CREATE SCHEMA games")
    folder, name = quote(str(postgres.folder), safe=""), make_url(postgres_url).database
    url = f"postgresql://postgres@{folder}:{postgres.port}/{name}?options=-c%20search_path%3Dgames"

    with Server(database_url=url) as server:
        Table(server.client)
        eventually(lambda: listeners(postgres_url) == 1)

    assert sql(postgres_url, "SELECT count(*) FROM games.commits") == [(5,)]


def test_a_sql_ascii_database_keeps_any_text(postgres):
    with scratch_database(postgres.url, encoding="SQL_ASCII") as url:
        with Server(database_url=url) as server:
            table = Table(server.client, name=NAME, players=[NAME])
        with Server(database_url=url) as server:
            campaign = server.client.with_token(table.gm.token).get()

    assert (campaign["name"], campaign["characters"][0]["name"]) == (NAME, NAME)


def test_a_new_database_with_too_few_letters_is_refused_and_one_in_use_plays_on(postgres):
    with scratch_database(postgres.url, encoding="WIN1252") as url:
        done = migrate(url)
        assert (done.exit_code, "ENCODING 'UTF8'" in done.output) == (1, True)

        restore(FIRST_RELEASE, url)
        with Server(database_url=url) as server:
            table = Table(server.client, name="Fjörd")
            with refused(422, "INVALID_INPUT") as refusal:
                table.gm.patch(name=NAME)

            assert "UTF-8" in refusal.value.detail
            assert table.gm.get()["name"] == "Fjörd"


def test_a_read_only_database_is_read_but_not_ready_until_it_takes_writes(postgres, postgres_url):
    def read_only(value):
        sql(postgres.url, f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")

    name = make_url(postgres_url).database
    with Server(database_url=postgres_url) as server:
        table = Table(server.client)
    read_only("on")

    with Server(database_url=postgres_url) as server:
        table.players["Ann"] = ann = server.client.with_token(table.players["Ann"].token)
        assert server.client.http.get("/readyz").status_code == 503
        with refused(503, "UNAVAILABLE") as refusal:
            move(table, "once")()
        assert "read-only" in refusal.value.detail
        assert ann.get()["version"] == 5

        # Only new connections see this, as only they would find a newly promoted server.
        read_only("off")
        eventually(lambda: server.client.http.get("/readyz").status_code == 200)
        assert move(table, "once")()["version"] == 6


def test_a_write_behind_a_lock_gets_a_503_by_the_deadline(postgres_url, monkeypatch):
    # A write that waited for its statement would outlast the client's patience.
    monkeypatch.setattr(database, "STATEMENT_SECONDS", 120)
    with Server(database_url=postgres_url, write_deadline=1) as server:
        table = Table(server.client)
        with psycopg.connect(postgres_url) as locker:
            locker.execute("LOCK commits IN SHARE MODE")
            with refused(503, "UNAVAILABLE"):
                move(table, "once")()

        assert move(table, "once")()["version"] == 6


def test_a_command_needs_neither_poll_nor_the_default_event_loop(postgres_url, monkeypatch):
    """Windows has no `select.poll`, and psycopg refuses its default loop."""
    with Server(database_url=postgres_url) as server:
        table = Table(server.client)
    monkeypatch.delattr(select, "poll")
    monkeypatch.setattr(asyncio.get_event_loop_policy(), "new_event_loop", None)
    monkeypatch.setattr(watchdog, "_IDLE_SECONDS", 0)

    done = CliRunner().invoke(main, ["reseed", "--database-url", postgres_url])

    assert done.output == f"Reseeded {table.id}.\n"
