"""Taking turns at the database, so that most of its connections are left to moves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class Turns:
    """A campaign is in the line once at a time, however many webhooks or requests it has."""

    def __init__(self, database_connections: int) -> None:
        self._connections = asyncio.Semaphore(max(1, database_connections // 4))
        self._in_line: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, campaign_id: str) -> AsyncIterator[None]:
        async with self._in_line.setdefault(campaign_id, asyncio.Lock()), self._connections:
            yield
