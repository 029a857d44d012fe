"""Letting other tables go on during long work: many commits, or one that takes megabytes."""

import asyncio
import time

LONG_BYTES = 2**18
# A move takes several turns of the event loop, and a wait for the database.
_REST_SECONDS = 0.02
# A move may wait this long at each of its turns.
_TURN_SECONDS = 0.0005


async def let_others_run(length: int = LONG_BYTES) -> None:
    """After a pass over so many bytes, if they are many."""
    if length >= LONG_BYTES:
        await asyncio.sleep(_REST_SECONDS)


class Turns:
    """For a loop over many commits, which calls `give_way` at each."""

    def __init__(self) -> None:
        self._ends = time.monotonic() + _TURN_SECONDS

    async def give_way(self, length: int = 0) -> None:
        """Others get a turn if this one has had its own, and many after a pass over many bytes."""
        if length >= LONG_BYTES or time.monotonic() >= self._ends:
            await asyncio.sleep(_REST_SECONDS if length >= LONG_BYTES else 0)
            self._ends = time.monotonic() + _TURN_SECONDS
