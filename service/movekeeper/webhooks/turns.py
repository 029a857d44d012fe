"""Taking turns at the database, so that most of its connections are left to moves."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from movekeeper.store.families import family_of


class DatabaseTurns:
    """A campaign and its forks are in the line once at a time, however much they have to do."""

    def __init__(self, database_connections: int) -> None:
        self._connections = asyncio.Semaphore(max(1, database_connections // 4))
        self._in_line: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def take(self, campaign_id: str) -> AsyncIterator[None]:
        family = self._in_line.setdefault(family_of(campaign_id), asyncio.Lock())
        async with family, self._connections:
            yield
