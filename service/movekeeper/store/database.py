"""Connecting to the database, and bringing its schema up to date."""

import asyncio
import logging
import secrets
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy
from sqlalchemy import URL, Connection, Engine, event, exc, text
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.store.addresses import CONNECT_SECONDS, parse_url, postgres_options
from movekeeper.store.failures import READ_ONLY, DatabaseAway, Unwritable, refusal_for
from movekeeper.store.tables import REVISION, metadata

if TYPE_CHECKING:
    from movekeeper.store.watchdog import Watchdog

__all__ = ["TRANSACTION_SECONDS", "Database", "DatabaseAway", "migrate", "parse_url"]

log = logging.getLogger(__name__)

# Any number will do, so long as every instance takes the same lock.
_MIGRATION_LOCK = 0x6D6F7665
# Where Alembic notes the last migration that a database has had.
_REVISIONS = sqlalchemy.Table(
    "alembic_version",
    sqlalchemy.MetaData(),
    sqlalchemy.Column("version_num", sqlalchemy.String(32), nullable=False),
    sqlalchemy.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)
# How long a database that does answer is waited for, as behind a lock or a stalled disk.
STATEMENT_SECONDS = 5.0
TRANSACTION_SECONDS = 600.0
# Else a transaction whose instance has vanished would keep its locks for hours.
_NEVER_LEFT_OPEN = text("SET LOCAL idle_in_transaction_session_timeout = '15s'")

# A disk with less than this free counts as full.
ROOM_BYTES = 2**20
# It writes nothing, but Postgres refuses it wherever it would refuse a commit.
_EMPTY_WRITE = text("INSERT INTO commits SELECT * FROM commits WHERE false")
# The snapshot of no campaign, and larger than an ordinary commit.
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


def _check_encoding(connection: Connection) -> None:
    """SQL_ASCII stores whatever bytes it is given, and so will do."""
    encoding = connection.scalar(text("SHOW server_encoding"))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise Refusal(
            Code.UNAVAILABLE,
            f"The database is in {encoding}, which cannot hold all that players type. "
            "Make one with: CREATE DATABASE movekeeper ENCODING 'UTF8' TEMPLATE template0",
        )


def _revision(connection: Connection) -> str | None:
    if not sqlalchemy.inspect(connection).has_table(_REVISIONS.name):
        return None
    return connection.scalar(sqlalchemy.select(_REVISIONS))


def _create(connection: Connection) -> None:
    """All that the migrations would make of an empty database."""
    metadata.create_all(connection, checkfirst=False)
    _REVISIONS.create(connection, checkfirst=True)
    connection.execute(_REVISIONS.insert().values(version_num=REVISION))


def upgrade(connection: Connection, revision: str | None) -> None:
    # Alembic is slow to import, and only this needs it.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "movekeeper.store:migrations")
    known = {each.revision for each in ScriptDirectory.from_config(config).walk_revisions()}
    # In a rolling upgrade, an instance of the old release may restart on the new schema.
    if revision in (None, *known):
        command.upgrade(config, "head")


def migrate(url: str) -> None:
    """Apply the migrations that are missing, in one transaction. Other instances wait for it."""
    parsed = parse_url(url)
    engine = _configure(
        sqlalchemy.create_engine(_engine_url(parsed), connect_args=_options(parsed))
    )
    try:
        with engine.begin() as connection:
            if engine.dialect.name == "postgresql":
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            else:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            if (revision := _revision(connection)) is None:
                if engine.dialect.name == "postgresql":
                    _check_encoding(connection)
                _create(connection)
            elif revision != REVISION:
                upgrade(connection, revision)
    finally:
        engine.dispose()
