"""A throwaway Postgres with a synchronous standby, which can take each other's place."""

import time
from contextlib import ExitStack

import psycopg

from tests.support.postgres import Postgres

# pg_rewind needs the hints, and the log since the last checkpoint that the two servers share.
_SETTINGS = """
wal_log_hints = on
max_wal_size = 128MB
wal_keep_size = 256MB
wal_retrieve_retry_interval = 100ms
"""


def ask(server, statement):
    with psycopg.connect(server.url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def wait_until(server, condition):
    deadline = time.monotonic() + 120
    while not ask(server, f"SELECT {condition}"):
        assert time.monotonic() < deadline, f"Postgres never came to {condition}"
        time.sleep(0.02)


def _set(server, setting, value):
    ask(server, f"ALTER SYSTEM SET {setting} = '{value}'")
    ask(server, "SELECT pg_reload_conf()")


def _follow(server, primary):
    (server.folder / "data" / "standby.signal").touch()
    settings = server.folder / "data" / "postgresql.auto.conf"
    settings.write_text(f"primary_conninfo = '{primary.url}'\n")


class _First(Postgres):
    def fill(self):
        super().fill()
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(_SETTINGS)


class _Copy(Postgres):
    def __init__(self, primary):
        super().__init__()
        self._primary = primary

    def fill(self):
        self.run("pg_basebackup", "-d", self._primary.url, "--checkpoint=fast", "--no-sync")
        _follow(self, self._primary)


class Pair:
    def __enter__(self):
        with ExitStack() as stack:
            self.primary = stack.enter_context(_First())
            self.standby = stack.enter_context(_Copy(self.primary))
            self._make_synchronous()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _make_synchronous(self):
        """When this returns, the standby has every commit that has been answered."""
        caught_up = "EXISTS (SELECT FROM pg_stat_replication WHERE state = 'streaming' AND {})"
        wait_until(self.primary, caught_up.format("true"))
        _set(self.primary, "synchronous_standby_names", "*")
        wait_until(self.primary, caught_up.format("sync_state = 'sync'"))
        reached = ask(self.primary, "SELECT pg_current_wal_flush_lsn()")
        wait_until(self.primary, caught_up.format(f"flush_lsn >= '{reached}'"))

    def cut_off_standby(self):
        """From now on, commits wait."""
        _set(self.standby, "primary_conninfo", "")
        wait_until(self.standby, "NOT EXISTS (SELECT FROM pg_stat_wal_receiver)")

    def reconnect_standby(self):
        _set(self.standby, "primary_conninfo", self.primary.url)

    def fail_over(self):
        """The new primary has no standby until `rejoin`, and waits for none."""
        self.primary.crash()
        assert ask(self.standby, "SELECT pg_promote(true, 120)")
        self.primary, self.standby = self.standby, self.primary

    def rejoin(self):
        ask(self.primary, "CHECKPOINT")
        self.standby.run("pg_rewind", "--source-server", self.primary.url, "--no-sync")
        _follow(self.standby, self.primary)
        self.standby.start()
        self._make_synchronous()
