"""Connecting to the database."""

import asyncio
import logging
import secrets
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy
from sqlalchemy import URL, Engine, event, exc, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from movekeeper.store.addresses import CONNECT_SECONDS, parse_url, postgres_options
from movekeeper.store.failures import READ_ONLY, DatabaseAway, Unwritable, refusal_for

if TYPE_CHECKING:
    from movekeeper.store.watchdog import Watchdog


log = logging.getLogger(__name__)

# How long a database that does answer is waited for, as behind a lock or a stalled disk.
STATEMENT_SECONDS = 5.0
TRANSACTION_SECONDS = 600.0
# Else a transaction whose instance has vanished would keep its locks for hours.
_NEVER_LEFT_OPEN = text("SET LOCAL idle_in_transaction_session_timeout = '15s'")

# A disk with less than this free counts as full.
ROOM_BYTES = 2**20
# It writes nothing, but Postgres refuses it wherever it would refuse a commit.
_EMPTY_WRITE = text("INSERT INTO commits SELECT * FROM commits WHERE false")
# To see whether writes work again, a dummy snapshot is written. It is larger than most commits.
_TRIAL_BYTES = 2**16
_TRIAL_WRITE = text("""
    INSERT INTO snapshots (campaign_id, fold, version, state) VALUES ('', 0, 0, :filler)
    ON CONFLICT (campaign_id, fold, version) DO UPDATE SET state = excluded.state
""")
_TRIAL_END = text("DELETE FROM snapshots WHERE campaign_id = ''")

# Writers wait while a checkpoint does, so it gives a reader this long and then tries again later.
_CHECKPOINT_MILLISECONDS = 200
_CHECKPOINT_AGAIN_SECONDS = 2.0


def _engine_url(url: URL, sqlite: str = "sqlite") -> URL:
    """For Postgres, all is in the options: SQLAlchemy reads a list of hosts in its own way."""
    is_sqlite = url.get_backend_name() == "sqlite"
    return url.set(drivername=sqlite) if is_sqlite else URL.create(url.drivername)


def _options(url: URL) -> dict[str, Any]:
    if url.get_backend_name() == "sqlite":
        return {"timeout": STATEMENT_SECONDS}
    return postgres_options(url)


def _make_sqlite_durable(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _leave_if_read_only(context: ExceptionContext) -> None:
    """After a failover, new connections find the server that takes writes."""
    if getattr(context.original_exception, "sqlstate", None) == READ_ONLY:
        context.is_disconnect = True


def _configure(engine: Engine) -> Engine:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _make_sqlite_durable)
    else:
        event.listen(engine, "handle_error", _leave_if_read_only)
    return engine


class Database:
    """A pool of connections, on which each statement commits by itself."""

    def __init__(self, url: str, connections: int = 10) -> None:
        self.url = parse_url(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self.engine = create_async_engine(
            _engine_url(self.url, sqlite="sqlite+aiosqlite"),
            connect_args=_options(self.url),
            isolation_level="AUTOCOMMIT",
            pool_size=connections,
            max_overflow=0,
            pool_timeout=CONNECT_SECONDS,
            hide_parameters=True,
        )
        engine = _configure(self.engine.sync_engine)
        self._watchdog: Watchdog | None = None
        if self.is_postgres:
            from movekeeper.store import watchdog

            self._watchdog = watchdog.Watchdog(engine, self.url)
        # Whether a write has found the database full or read-only, and no trial has passed since.
        self._write_refused = False
        self._scrubbing: asyncio.Task[None] | None = None
        self._scrub_due = False
        # Held by whoever stores a history in pieces.
        self.piecing = asyncio.Lock()

    @asynccontextmanager
    async def connect(self, seconds: float | None = None) -> AsyncIterator[AsyncConnection]:
        """It may be held for `STATEMENT_SECONDS`, unless given longer."""
        if self._watchdog and self._watchdog.silent:
            raise DatabaseAway
        watch = self._watchdog and self._watchdog.watch(seconds or STATEMENT_SECONDS)
        try:
            async with self.engine.connect() as connection:
                if watch:
                    watch.connection = connection
                yield connection
            if self._watchdog:
                self._watchdog.heard = True
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if not (refusal := refusal_for(error)):
                raise
            if isinstance(refusal, DatabaseAway):
                log.warning("The database is away: %s", getattr(error, "orig", error))
            self._write_refused |= isinstance(refusal, Unwritable)
            raise refusal from error
        finally:
            if watch:
                watch.end()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        """For the rare write that takes more than one statement."""
        async with self.connect(TRANSACTION_SECONDS) as connection:
            level = "READ COMMITTED" if self.is_postgres else "SERIALIZABLE"
            await connection.execution_options(isolation_level=level)
            async with connection.begin():
                if self.is_postgres:
                    await connection.execute(_NEVER_LEFT_OPEN)
                yield connection

    async def ping(self) -> None:
        """Raise `DatabaseAway` unless it answers and takes writes."""
        async with self.connect() as connection:
            if self.is_postgres:
                await connection.execute(_EMPTY_WRITE)
            else:
                files = await connection.execute(text("PRAGMA database_list"))
                if shutil.disk_usage(Path(files.all()[0].file).parent).free < ROOM_BYTES:
                    raise Unwritable
            if self._write_refused:
                await connection.execute(
                    _TRIAL_WRITE, {"filler": secrets.token_hex(_TRIAL_BYTES // 2)}
                )
                await connection.execute(_TRIAL_END)
                self._write_refused = False

    async def scrub(self) -> None:
        """Have SQLite's files lose what was just deleted: now, or as soon as no reader needs it.

        `secure_delete` blanks it in new pages, but the old ones stay until a checkpoint.
        """
        if self.is_postgres or await self._empty_wal():
            return
        self._scrub_due = True
        if not self._scrubbing or self._scrubbing.done():
            self._scrubbing = asyncio.create_task(self._keep_scrubbing())

    async def _keep_scrubbing(self) -> None:
        while self._scrub_due:
            await asyncio.sleep(_CHECKPOINT_AGAIN_SECONDS)
            self._scrub_due = False
            if not await self._empty_wal():
                self._scrub_due = True

    async def _empty_wal(self) -> bool:
        with suppress(DatabaseAway):
            async with self.connect() as connection:
                try:
                    await connection.exec_driver_sql(
                        f"PRAGMA busy_timeout = {_CHECKPOINT_MILLISECONDS}"
                    )
                    return not await connection.scalar(text("PRAGMA wal_checkpoint(TRUNCATE)"))
                finally:
                    # So that nobody else is given a connection with so short a timeout.
                    await connection.invalidate()
        return False

    async def close(self) -> None:
        if self._scrubbing and self._scrubbing.cancel():
            await asyncio.wait([self._scrubbing])
            if not await self._empty_wal():
                log.warning("Erased data stays in SQLite's files until their last reader ends.")
        if self._watchdog:
            await self._watchdog.close()
        await self.engine.dispose()


def blocking_engine(url: str) -> Engine:
    """For work that is done before there is an event loop."""
    parsed = parse_url(url)
    return _configure(sqlalchemy.create_engine(_engine_url(parsed), connect_args=_options(parsed)))
