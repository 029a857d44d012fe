"""Storing a whole history at once. Its rows wait in a temporary file, not in memory."""

import asyncio
import pickle
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Table, delete, exc, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from movekeeper.engine.state import State
from movekeeper.store.appender import NewRow, recordset
from movekeeper.store.database import TRANSACTION_SECONDS, Database
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.snapshots import FOLD, Snapshots
from movekeeper.store.spool import Spool
from movekeeper.store.tables import commits, snapshots

_BATCH_BYTES = 2**18
# SQLite has one writer at a time, so it is given a longer history in pieces of this size.
PIECE_BYTES = 2**20
_PIECE_ROWS = 500
# The kernel saves up a table's new pages, and holds up every commit when it writes them. With this
# it has no more of them than fit in Postgres's `shared_buffers`.
_WRITE_STEADILY = text("SET LOCAL backend_flush_after = '256kB'")

_c = commits.c
Rows = list[dict[str, Any]]


@asynccontextmanager
async def _giving_way() -> AsyncIterator[None]:
    """Rest for as long as the block took. SQLite's waiting writers only look now and then."""
    began = time.monotonic()
    yield
    await asyncio.sleep(time.monotonic() - began)


async def _remove(database: Database, campaign_id: str) -> None:
    """Delete an unfinished history, a piece at a time, and its marker last."""
    ours = _c.campaign_id == campaign_id
    marked = select(_c.version).where(ours, _c.version == 0).correlate(None).exists()
    newest = select(_c.version).where(ours).order_by(_c.version.desc()).limit(_PIECE_ROWS)
    piece = delete(commits).where(ours, marked, _c.version.in_(newest.correlate(None)))
    removed = 1
    while removed:
        async with _giving_way(), database.connect() as connection:
            removed = (await connection.execute(piece)).rowcount


async def _insert(connection: AsyncConnection, table: Table, rows: Rows) -> None:
    """A row's last column is JSON on one line. Postgres takes those apart from the rest, as the
    lines of one text, in half the time that it needs to read them out of other JSON."""
    if connection.dialect.name != "postgresql" or len(rows) == 1:
        await connection.execute(table.insert(), rows)
        return
    *names, last = table.columns.keys()
    rest = recordset({name: table.columns[name].type for name in names})
    statement = text(f"""
        INSERT INTO {table.name} ({", ".join(names)}, {last})
        SELECT * FROM ROWS FROM ({rest}, unnest(string_to_array(:lines, chr(10)))) AS new
    """)
    lines = "\n".join([row.pop(last) for row in rows])
    await connection.execute(statement, {"rows": to_json(rows).decode(), "lines": lines})


class NewHistory:
    def __init__(self, spool: Spool) -> None:
        self._spool = spool
        self._places: dict[Table, list[slice]] = {commits: [], snapshots: []}
        self._first: dict[str, Any] = {}
        self._rows: Rows = []
        self._count = 0
        self._waiting = 0
        self.snapshot_bytes = 0

    async def add(self, row: NewRow) -> None:
        values = row.values()
        self._count += 1
        if not self._first:
            self._first = values
            return
        # So that a long row is in a batch of its own, and is not made into JSON once more.
        if self._waiting + (length := len(str(values["body"]))) > _BATCH_BYTES:
            await self._flush()
        self._rows.append(values)
        self._waiting += length

    async def add_snapshot(self, state: State) -> None:
        stored = state.stored()
        row = {"campaign_id": state.id, "fold": FOLD, "version": state.version, "state": stored}
        await self._put_by(snapshots, [row | {"tag": state.tag}])
        self.snapshot_bytes += len(stored)

    async def _put_by(self, table: Table, rows: Rows) -> None:
        self._places[table].append(await self._spool.append(pickle.dumps(rows)))

    async def _flush(self) -> None:
        if self._rows:
            await self._put_by(commits, self._rows)
        self._rows, self._waiting = [], 0

    def _batches(self, table: Table, most: int) -> Iterator[Rows]:
        """One table's rows, about so many bytes at a time."""
        batch: Rows = []
        size = 0
        for place in self._places[table]:
            if batch and size + place.stop - place.start > most:
                yield batch
                batch, size = [], 0
            batch += pickle.loads(self._spool.read(place))
            size += place.stop - place.start
        if batch:
            yield batch

    async def store(self, database: Database) -> bool:
        """All of it or none. False, with nothing stored, if the id is taken."""
        await self._flush()
        try:
            if database.is_postgres or self._spool.size <= PIECE_BYTES:
                async with database.transaction() as connection:
                    await self._store_whole(connection)
                return True
            async with database.piecing:
                return await self._store_in_pieces(database)
        except exc.IntegrityError:
            return False

    async def _store_whole(self, connection: AsyncConnection) -> None:
        if connection.dialect.name == "postgresql":
            await connection.execute(_WRITE_STEADILY)
        await connection.execute(commits.insert(), self._first)
        for table in (commits, snapshots):
            for rows in self._batches(table, _BATCH_BYTES):
                await _insert(connection, table, rows)

    async def _store_in_pieces(self, database: Database) -> bool:
        """A campaign exists once it has its first commit, so that goes in last. Until then a row
        at version 0 keeps the id, and marks what a server that was stopped has left behind."""
        campaign_id = self._first["campaign_id"]
        ours = _c.campaign_id == campaign_id
        async with database.connect(TRANSACTION_SECONDS) as connection:
            left = list(await connection.scalars(select(_c.campaign_id).where(_c.version == 0)))
        for each in left:
            await _remove(database, each)
        async with database.transaction() as connection:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
            if await connection.scalar(select(_c.version).where(ours).limit(1)) is not None:
                return False
            await connection.execute(commits.insert(), self._first | {"version": 0, "body": ""})
        try:
            for rows in self._batches(commits, PIECE_BYTES):
                async with _giving_way(), database.transaction() as connection:
                    await connection.execute(commits.insert(), rows)
            async with database.transaction() as connection:
                await connection.execute(delete(commits).where(ours, _c.version == 0))
                await connection.execute(commits.insert(), self._first)
                # Another process on the same file may have taken the pieces for left behind.
                if await connection.scalar(select(func.count()).where(ours)) != self._count:
                    raise DatabaseAway
        except Exception:
            with suppress(DatabaseAway):
                await _remove(database, campaign_id)
            raise
        with suppress(DatabaseAway):
            await self._store_snapshots(Snapshots(database))
        return True

    async def _store_snapshots(self, kept: Snapshots) -> None:
        for rows in self._batches(snapshots, PIECE_BYTES):
            async with _giving_way():
                for row in rows:
                    await kept.save_stored(
                        row["campaign_id"], row["version"], row["tag"], row["state"]
                    )
