"""Appending commits. Those of different campaigns that wait together share one statement."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Select, TextClause, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from movekeeper.engine.commits import Commit
from movekeeper.store.database import Database
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.formats import current_format
from movekeeper.store.pacing import LONG_BYTES, let_others_run
from movekeeper.store.tables import commits

_BATCH = 100
# Taking a connection from the pool costs as much as a statement, so a busy writer keeps its own.
_HOLD_SECONDS = 0.2
_LONG_ENOUGH = 1e6
_COLUMNS = {column.name: str(column.type) for column in commits.columns} | {"parent_tag": "TEXT"}


@dataclass(slots=True)
class NewRow:
    campaign_id: str
    # The tag of the commit that this one was decided after. None for a campaign's first.
    parent_tag: str | None
    commit: Commit
    caller: str
    key_hash: str | None = None
    request_hash: str | None = None
    # By `time.monotonic`: when its sender stops waiting. It is not sent after that.
    deadline: float | None = None
    # The commit's stored form, if that is at hand.
    body: str | None = None

    def seconds_left(self) -> float:
        return _LONG_ENOUGH if self.deadline is None else self.deadline - time.monotonic()

    def values(self) -> dict[str, object]:
        return {
            "campaign_id": self.campaign_id,
            "version": self.commit.version,
            "tag": self.commit.tag,
            "session": self.commit.session,
            "caller": self.caller,
            "key_hash": self.key_hash,
            "request_hash": self.request_hash,
            "format": current_format(),
            "body": self.body or self.commit.stored(),
        }


def _insert(source: str, body: str = "body") -> TextClause:
    """A row goes in only on top of the very commit that it was decided after, and only if its
    version and its idempotency key are free. The order keeps instances from deadlocking."""
    names = ", ".join(column.name for column in commits.columns)
    return text(f"""
        INSERT INTO commits ({names})
        SELECT {names.replace("body", body)} FROM {source}
        WHERE COALESCE(new.parent_tag, '') = COALESCE((
            SELECT tag FROM commits
            WHERE campaign_id = new.campaign_id AND version = new.version - 1
        ), '')
        ORDER BY campaign_id
        ON CONFLICT DO NOTHING
        RETURNING tag
    """)


def recordset(columns: Mapping[str, object], name: str = "") -> str:
    """For Postgres: rows with columns of these types, from the JSON in `:rows`. Given them as
    parameters, Psycopg would send a statement for each."""
    typed = ", ".join(f"{column} {kind}" for column, kind in columns.items())
    return f"json_to_recordset(CAST(:rows AS json)) AS {name}({typed})"


_PICKED = ", ".join(f"json_extract(value, '$.{name}') AS {name}" for name in _COLUMNS)
# SQLite shares our clock, so a row whose wait for the lock outlasted its sender's stays out.
_IN_TIME = "json_extract(value, '$.until') > (julianday('now') - 2440587.5) * 86400"
_SOURCES = {
    "postgresql": recordset(_COLUMNS, "new"),
    "sqlite": f"(SELECT {_PICKED} FROM json_each(:rows) WHERE {_IN_TIME}) AS new",
}
_INSERT = {dialect: _insert(source) for dialect, source in _SOURCES.items()}
# For one long row. Its body goes as it is, and is not made into JSON once more.
_LONG_BODY = {"postgresql": "convert_from(:body, 'UTF8')", "sqlite": ":body"}
_INSERT_LONG = {dialect: _insert(_SOURCES[dialect], body) for dialect, body in _LONG_BODY.items()}


def once_durable(query: Select[Any]) -> Select[Any]:
    """For finding a commit that is then answered as stored. Postgres may show one that its
    synchronous standby lacks. Locking the row is a write, and so waits until the standby has it."""
    return query.with_for_update(read=True, key_share=True)


async def insert(connection: AsyncConnection, rows: list[NewRow]) -> set[str]:
    """The tags of the rows that went in."""
    now, statements, apart = time.time(), _INSERT, {}
    values = [
        r.values() | {"parent_tag": r.parent_tag, "until": now + r.seconds_left()} for r in rows
    ]
    if len(rows) == 1 and len(body := rows[0].body or "") >= LONG_BYTES:
        del values[0]["body"]
        # Psycopg takes twice as long over a text as it takes us to encode it.
        is_postgres = connection.dialect.name == "postgresql"
        statements, apart = _INSERT_LONG, {"body": body.encode() if is_postgres else body}
    parameters = {"rows": to_json(values).decode(), **apart}
    inserted = await connection.execute(statements[connection.dialect.name], parameters)
    return set(inserted.scalars())


_Batch = list[tuple[NewRow, asyncio.Future[bool | None]]]


def _settle(batch: _Batch, tags: set[str] | None) -> None:
    for row, outcome in batch:
        if not outcome.done():
            outcome.set_result(None if tags is None else row.commit.tag in tags)


class Appender:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: _Batch = []
        self._writers: set[asyncio.Task[None]] = set()
        # With two, one statement is prepared while the other waits for the disk.
        self._most_writers = 2 if database.is_postgres else 1
        self._running = 0
        # SQLite has one writer. More would only wait, on connections that readers need.
        self._alone = asyncio.Semaphore(_BATCH if database.is_postgres else 1)

    async def append(self, row: NewRow) -> bool:
        """True once the row is durable. False if it did not go in, and never will."""
        if row.body and len(row.body) >= LONG_BYTES:
            return await self._append_long(row)
        outcome: asyncio.Future[bool | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, outcome))
        if self._running < self._most_writers:
            self._running += 1
            writer = asyncio.create_task(self._write_all())
            self._writers.add(writer)
            writer.add_done_callback(self._writers.discard)
        stored = await outcome
        return await self._append_alone(row) if stored is None else stored

    async def _append_long(self, row: NewRow) -> bool:
        """Other campaigns' rows would wait for it, if they shared its statement."""
        await let_others_run()
        with suppress(Exception):
            return await self._append_alone(row)
        return await self._append_alone(row)

    async def _write_all(self) -> None:
        try:
            while batch := await self._take():
                until = time.monotonic() + _HOLD_SECONDS
                try:
                    async with self._database.connect() as connection:
                        while batch:
                            _settle(batch, await insert(connection, [row for row, _ in batch]))
                            batch = await self._take() if time.monotonic() < until else []
                except Exception:
                    pass  # Each row is then tried alone, so that a bad one fails only itself.
                finally:
                    _settle(batch, None)
        finally:
            self._running -= 1

    async def _take(self) -> _Batch:
        # A statement costs as much as a move, so the moves that are about to be decided join it.
        await asyncio.sleep(0)
        batch: _Batch = []
        while self._waiting and not batch:
            taken, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            for each in taken:
                if each[0].seconds_left() > 0:
                    batch.append(each)
                else:
                    _settle([each], set())
        return batch

    async def _append_alone(self, row: NewRow) -> bool:
        """A statement that failed may still have committed. Sending the same row again is safe,
        and waits for the first if that is in flight; then the tag in its place says who won."""
        place = commits.c.campaign_id == row.campaign_id, commits.c.version == row.commit.version
        in_its_place = once_durable(select(commits.c.tag).where(*place))
        async with self._alone:
            if row.seconds_left() <= 0:
                raise DatabaseAway
            async with self._database.connect() as connection:
                await insert(connection, [row])
                tag = await connection.scalar(in_its_place)
        return bool(tag == row.commit.tag)
