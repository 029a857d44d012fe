"""Storing a whole history at once. Its rows wait in a temporary file, not in memory."""

import pickle
from collections.abc import Iterator
from typing import IO

from sqlalchemy import exc

from movekeeper.engine.state import State
from movekeeper.store.appender import NewRow
from movekeeper.store.database import Database
from movekeeper.store.snapshots import FOLD
from movekeeper.store.tables import commits, metadata, snapshots

_BATCH_BYTES = 2**16

Rows = list[dict[str, object]]


class NewHistory:
    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._rows: Rows = []
        self._waiting = 0
        self.snapshot_bytes = 0

    def add(self, row: NewRow) -> None:
        values = row.values()
        self._rows.append(values)
        self._waiting += len(str(values["body"]))
        if self._waiting >= _BATCH_BYTES:
            self._flush()

    def add_snapshot(self, state: State) -> None:
        stored = state.stored()
        row = {"campaign_id": state.id, "fold": FOLD, "version": state.version, "state": stored}
        pickle.dump((snapshots.name, [row]), self._spool)
        self.snapshot_bytes += len(stored)

    def _flush(self) -> None:
        if self._rows:
            pickle.dump((commits.name, self._rows), self._spool)
        self._rows, self._waiting = [], 0

    def _batches(self) -> Iterator[tuple[str, Rows]]:
        self._flush()
        end = self._spool.tell()
        self._spool.seek(0)
        while self._spool.tell() < end:
            yield pickle.load(self._spool)

    async def store(self, database: Database) -> bool:
        """All of it, in one transaction. False, with nothing stored, if the id is taken."""
        try:
            async with database.transaction() as connection:
                for table, rows in self._batches():
                    await connection.execute(metadata.tables[table].insert(), rows)
        except exc.IntegrityError:
            return False
        return True
