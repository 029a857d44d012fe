"""Noticing that Postgres has stopped answering, where it has not closed its connections."""

import asyncio
import logging
import selectors
import socket
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import psycopg
from sqlalchemy import URL, Dialect, Engine, event, exc
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.pool import ConnectionPoolEntry

from movekeeper.store.addresses import (
    CONNECT_SECONDS,
    extra_connect_seconds,
    host_count,
    postgres_options,
)

log = logging.getLogger(__name__)

# A wait this long has the server asked, on a new connection, whether it is still there.
SUSPECT_SECONDS = 0.5
PROBE_SECONDS = 2.0
_PROBE_STEPS = 20
# No server restarts in less, so a connection in steady use needs no checking.
_IDLE_SECONDS = 0.05
# A commit that is cancelled while it waits for a standby becomes visible, and a failover would
# then lose what readers have seen. So that one is left to wait.
_CANCEL = """
    SELECT pg_cancel_backend(pid) FROM pg_stat_activity
    WHERE pid = %s AND usename = current_user AND wait_event IS DISTINCT FROM 'SyncRep'
"""

Driver = psycopg.AsyncConnection[Any]


def _sever(driver: Driver) -> None:
    """Whoever waits on it fails at once. Cancelling them would wait for the server to agree."""
    with suppress(psycopg.Error, OSError), socket.socket(fileno=socket.dup(driver.fileno())) as end:
        end.shutdown(socket.SHUT_RDWR)


def _refuse_if_closed(connection: Any, entry: ConnectionPoolEntry, _: object) -> None:
    """An idle connection has nothing to read but a farewell. The pool then opens another."""
    now = time.monotonic()
    if now - entry.info.get("taken", now) > _IDLE_SECONDS:
        with selectors.DefaultSelector() as waiting:
            waiting.register(connection.driver_connection.fileno(), selectors.EVENT_READ)
            if waiting.select(0):
                raise exc.DisconnectionError
    entry.info["taken"] = now


class Watchdog:
    """While the server is `silent`, nobody should wait for it. A probe finds when it is back."""

    def __init__(self, engine: Engine, url: URL) -> None:
        self.silent = False
        # Whether any use of the pool has gone well since the probe began.
        self.heard = False
        self._options = postgres_options(url)
        self._options["autocommit"] = True
        # The probe keeps its own time, but only a timeout takes it on to a second host.
        if host_count(url) == 1:
            self._options["connect_timeout"] = 0
        self._extra_seconds = extra_connect_seconds(url)
        self._drivers: WeakSet[Driver] = WeakSet()
        self._probing = False
        self._tasks: set[asyncio.Task[None]] = set()
        event.listen(engine, "do_connect", self._connect)
        event.listen(engine, "checkout", _refuse_if_closed)

    def _connect(self, dialect: Dialect, _: object, arguments: Any, options: Any) -> Any:
        if self.silent:
            raise psycopg.OperationalError("It has gone silent.")
        connection = dialect.connect(*arguments, **options)
        self._drivers.add(connection.driver_connection)
        return connection

    def watch(self, seconds: float) -> "Watch":
        return Watch(self, seconds)

    def suspect(self) -> None:
        if not self._probing:
            self._probing = True
            self._start(self._probe())

    def give_up_on(self, connection: AsyncConnection) -> None:
        held = connection.sync_connection
        if held and not (held.closed or held.invalidated):
            log.warning("A statement took too long, and its connection is being closed.")
            if driver := held.connection.driver_connection:
                with suppress(psycopg.Error):
                    self._start(self._cancel(driver.info.backend_pid))
                _sever(driver)

    async def _cancel(self, backend: int) -> None:
        """Otherwise statements that wait for a lock would pile up in the server."""
        options: dict[str, Any] = self._options | {"connect_timeout": CONNECT_SECONDS}
        with suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(**options) as driver:
                self._drivers.add(driver)
                await driver.execute(_CANCEL, [backend])

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _probe(self) -> None:
        try:
            while not await self._answers():
                if not self.silent:
                    log.warning("The database is away: it has gone silent.")
                self.silent = True
                for driver in list(self._drivers):
                    _sever(driver)
            self.silent = False
            await asyncio.sleep(SUSPECT_SECONDS)
        finally:
            self.silent = self._probing = False

    async def _answers(self) -> bool:
        """It waits in many short steps, so that a busy process gives the server longer."""
        opened: list[Driver] = []

        async def ask() -> bool:
            try:
                opened.append(await psycopg.AsyncConnection.connect(**self._options))
                try:
                    # PgBouncer lets a client in whether or not there is a server behind it.
                    await opened[0].execute("SELECT 1")
                finally:
                    await opened[0].close()
            except psycopg.Error as error:
                # A refusal is an answer too: callers get theirs as quickly.
                return not isinstance(error, psycopg.errors.ConnectionTimeout)
            return True

        self.heard = False
        asking = asyncio.create_task(ask())
        try:
            step = PROBE_SECONDS / _PROBE_STEPS
            for _ in range(_PROBE_STEPS + round(self._extra_seconds / step)):
                await asyncio.wait([asking], timeout=step)
                if asking.done():
                    return asking.result() or self.heard
            return self.heard
        finally:
            if opened:
                _sever(opened[0])
            else:
                asking.cancel()
            await asyncio.wait([asking])

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


class Watch:
    """One use of a connection, from the wait for it until it is given back."""

    __slots__ = ("_left", "_timer", "_watchdog", "connection")

    def __init__(self, watchdog: Watchdog, seconds: float) -> None:
        self.connection: AsyncConnection | None = None
        self._watchdog = watchdog
        self._left = seconds
        self._timer = asyncio.get_running_loop().call_later(SUSPECT_SECONDS, self._tick)

    def _tick(self) -> None:
        """Ticks are counted, not the clock, so that a stall of this process is not held against
        the server."""
        self._watchdog.suspect()
        if self.connection:
            self._left -= SUSPECT_SECONDS
            if self._left <= 0:
                self._watchdog.give_up_on(self.connection)
                return
        self._timer = asyncio.get_running_loop().call_later(SUSPECT_SECONDS, self._tick)

    def end(self) -> None:
        self._timer.cancel()
