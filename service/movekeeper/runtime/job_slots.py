"""Sharing out what imports, forks and game files need: the processor, memory and disk."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from movekeeper.engine import limits
from movekeeper.engine.refusals import Code, Refusal

AT_ONCE = 2
UPLOADED_BYTES = 2 * limits.IMPORT_BYTES
# The memory for request bodies that hold a game file, and for game files that wait to be compiled.
LONG_BODY_BYTES = 2**26
UNREAD_FILE_BYTES = 2**25


class JobTurns:
    """So many jobs run at once, and only one of any one owner's. Others wait as a write would."""

    def __init__(self, what: str, patience: float) -> None:
        self._what = what
        self._patience = patience
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._owners: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, owner: str) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            try:
                async with asyncio.timeout(self._patience):
                    await held.enter_async_context(self._owners.setdefault(owner, asyncio.Lock()))
                    await held.enter_async_context(self._slots)
            except TimeoutError:
                message = f"Other {self._what} are under way. Retry soon."
                raise Refusal(Code.UNAVAILABLE, message, retry_after=10) from None
            yield


class UploadRoom:
    """The bytes of uploads that an instance holds. By default, of imports in temporary files.

    One owner may have one of its shares.
    """

    def __init__(self, what: str = "imports", size: int | None = None, shares: int = 2) -> None:
        self._what, self._size, self._shares = what, size, shares
        self._held: Counter[str] = Counter()

    @contextmanager
    def upload(self, owner: str) -> Iterator[Callable[[int], None]]:
        """Gives a function that takes room for so many more bytes, or refuses."""
        taken = 0

        def take(size: int) -> None:
            nonlocal taken
            held, room = self._held, self._size or UPLOADED_BYTES
            if held[owner] + size > room // self._shares or held.total() + size > room:
                message = f"Other uploads fill the room for {self._what}. Retry when they are done."
                raise Refusal(Code.UNAVAILABLE, message, retry_after=10)
            held[owner] += size
            taken += size

        try:
            yield take
        finally:
            self._held -= Counter({owner: taken})
