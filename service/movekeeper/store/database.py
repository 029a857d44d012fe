"""Connecting to the database, and bringing its schema up to date."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy
from sqlalchemy import URL, Engine, event, exc, make_url, text
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.store.watchdog import Watch, Watchdog

log = logging.getLogger(__name__)

# Any number will do, so long as every instance takes the same lock.
_MIGRATION_LOCK = 0x6D6F7665
_CONNECT_SECONDS = 3
_SQLITE_BUSY_SECONDS = 10
# How long a server that does answer is waited for, as behind a lock or a stalled disk.
STATEMENT_SECONDS = 5.0
TRANSACTION_SECONDS = 600.0
# Else a transaction whose instance has vanished would keep its locks for hours.
_NEVER_LEFT_OPEN = text("SET LOCAL idle_in_transaction_session_timeout = '15s'")
# The kernel gives up on a peer that is gone, as when another server has taken over its name.
_KEEP_ALIVE = {
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "keepalives_count": 5,
    "tcp_user_timeout": 10_000,
}


class DatabaseAway(Refusal):
    def __init__(self) -> None:
        message = "The database is not answering. Retry, with the same idempotency key."
        super().__init__(Code.UNAVAILABLE, message, retry_after=1)


def parse_url(url: str) -> URL:
    """A plain URL, with the driver that we use for it."""
    parsed = make_url(url)
    if parsed.get_backend_name() in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if parsed.get_backend_name() == "sqlite" and parsed.database not in (None, "", ":memory:"):
        return parsed.set(drivername="sqlite")
    raise exc.ArgumentError("It should start with postgresql://, or be sqlite:///PATH.")


def _options(url: URL) -> dict[str, Any]:
    if url.get_backend_name() == "sqlite":
        return {"timeout": _SQLITE_BUSY_SECONDS}
    # Prepared statements would not survive PgBouncer's transaction mode.
    return {"prepare_threshold": None, "connect_timeout": _CONNECT_SECONDS, **_KEEP_ALIVE}


def _make_sqlite_durable(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _configure(engine: Engine) -> Engine:
    if engine.dialect.name == "sqlite":
        event.listen(engine, "connect", _make_sqlite_durable)
    return engine


class Database:
    """A pool of connections, on which each statement commits by itself."""

    def __init__(self, url: str, connections: int = 10) -> None:
        self.url = parse_url(url)
        self.is_postgres = self.url.get_backend_name() == "postgresql"
        self.engine = create_async_engine(
            self.url if self.is_postgres else self.url.set(drivername="sqlite+aiosqlite"),
            connect_args=_options(self.url),
            isolation_level="AUTOCOMMIT",
            pool_size=connections,
            max_overflow=0,
            pool_timeout=_CONNECT_SECONDS,
            hide_parameters=True,
        )
        engine = _configure(self.engine.sync_engine)
        self._watchdog = Watchdog(engine, _options(self.url)) if self.is_postgres else None

    @asynccontextmanager
    async def connect(self, seconds: float | None = None) -> AsyncIterator[AsyncConnection]:
        """It may be held for `STATEMENT_SECONDS`, unless given longer."""
        if self._watchdog and self._watchdog.silent:
            raise DatabaseAway
        watch = self._watchdog and Watch(self._watchdog, seconds or STATEMENT_SECONDS)
        try:
            async with self.engine.connect() as connection:
                if watch:
                    watch.connection = connection
                yield connection
            if self._watchdog:
                self._watchdog.heard = True
        except (exc.DBAPIError, exc.TimeoutError) as error:
            away = isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError)
            if not (away or getattr(error, "connection_invalidated", False)):
                raise
            log.warning("The database is away: %s", getattr(error, "orig", error))
            raise DatabaseAway from error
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
        async with self.connect() as connection:
            await connection.execute(text("SELECT 1"))

    async def close(self) -> None:
        if self._watchdog:
            await self._watchdog.close()
        await self.engine.dispose()


def migrate(url: str) -> None:
    """Apply the migrations that are missing, in one transaction. Other instances wait for it."""
    # Alembic is slow to import, and only this needs it.
    from alembic import command
    from alembic.config import Config
    from alembic.migration import MigrationContext
    from alembic.script import ScriptDirectory

    parsed = parse_url(url)
    engine = _configure(sqlalchemy.create_engine(parsed, connect_args=_options(parsed)))
    try:
        with engine.begin() as connection:
            if engine.dialect.name == "postgresql":
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", "movekeeper.store:migrations")
            known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
            # In a rolling upgrade, an instance of the old release may restart on the new schema.
            if MigrationContext.configure(connection).get_current_revision() in (None, *known):
                command.upgrade(config, "head")
    finally:
        engine.dispose()
