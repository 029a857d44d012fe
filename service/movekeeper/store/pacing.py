"""A commit with a game's rules takes megabytes. Other tables go on between the passes over it."""

import asyncio

LONG_BYTES = 2**18
# A move takes several turns of the event loop, and a wait for the database.
_REST_SECONDS = 0.02


async def let_others_run(length: int = LONG_BYTES) -> None:
    """After a pass over so many bytes, if they are many."""
    if length >= LONG_BYTES:
        await asyncio.sleep(_REST_SECONDS)
