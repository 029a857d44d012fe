"""Temporary files that may grow to a gigabyte, on a disk that the database may share.

A kernel saves up what is written and then sends it to the disk all at once, and every commit waits
behind that. Freeing a long file stops the disk too. So both are done a little at a time.
"""

import asyncio
import logging
import os
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import IO

from movekeeper.engine.refusals import Code, Refusal

log = logging.getLogger(__name__)

STEP_BYTES = 2**22


class Spool:
    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        self.size = self._on_disk = 0

    async def append(self, data: bytes) -> slice:
        """Gives the place to `read` it from."""
        start = self.file.seek(self.size)
        self.size += self.file.write(data)
        if self.size - self._on_disk >= STEP_BYTES:
            self._on_disk = self.size
            self.file.flush()
            await asyncio.to_thread(os.fsync, self.file.fileno())
        return slice(start, self.size)

    def read(self, place: slice) -> bytes:
        self.file.seek(place.start)
        return self.file.read(place.stop - place.start)

    async def empty(self) -> None:
        while self.size:
            self.size = max(0, self.size - STEP_BYTES)
            await asyncio.to_thread(self.file.truncate, self.size)
        self._on_disk = 0


@asynccontextmanager
async def spooling() -> AsyncIterator[Spool]:
    try:
        with tempfile.TemporaryFile() as file:
            spool = Spool(file)
            try:
                yield spool
            finally:
                await spool.empty()
    except OSError as error:
        log.error("A temporary file cannot be written: %s", error)
        message = "The server has no room for temporary files. Tell its operator."
        raise Refusal(Code.UNAVAILABLE, message, retry_after=60) from None
