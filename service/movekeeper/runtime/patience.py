"""Waiting for tasks for a set time. `asyncio.wait` would do, but its timer for each is costly."""

import asyncio
from typing import Any


def _end(wait: asyncio.Future[None]) -> None:
    if not wait.done():
        wait.set_result(None)


class Patience:
    """Every wait is as long, so the oldest runs out first and one timer serves them all."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        # When each wait runs out, oldest first.
        self._waits: dict[asyncio.Future[None], float] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def wait_for(self, task: asyncio.Task[Any]) -> None:
        """Until it is done or the time is up. The task is left as it is."""
        loop = task.get_loop()
        wait: asyncio.Future[None] = loop.create_future()
        task.add_done_callback(lambda _: _end(wait))
        self._waits[wait] = loop.time() + self._seconds
        if self._timer is None:
            self._timer = loop.call_later(self._seconds, self._end_overdue, loop)
        try:
            await wait
        finally:
            del self._waits[wait]
            if self._timer and not self._waits:
                self._timer.cancel()
                self._timer = None

    def _end_overdue(self, loop: asyncio.AbstractEventLoop) -> None:
        self._timer, now = None, loop.time()
        for wait, until in self._waits.items():
            if until > now:
                self._timer = loop.call_at(until, self._end_overdue, loop)
                return
            _end(wait)
