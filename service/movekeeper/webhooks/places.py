"""Sharing an instance's deliveries between campaigns, whatever their receivers do.

Nothing says that two campaigns are one GM's, so a share for each campaign is not enough. Half of
the places are kept for campaigns that have none. If even those run out, the delivery that has
hung longest is cut off, and its campaign then waits for the other half.
"""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from anyio import CancelScope
from cachetools import TTLCache

# No delivery is cut off before it has waited this long for its receiver.
PATIENCE_SECONDS = 1.0
_REMEMBERED_SECONDS = 600


class Place:
    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self.given = asyncio.Event()


class Places:
    def __init__(self, size: int, patience: float = PATIENCE_SECONDS) -> None:
        self._size = size
        self._patience = patience
        self._taken: set[Place] = set()
        self._held: Counter[str] = Counter()
        # By campaign. One that is served goes to the back.
        self._waiting: dict[str, deque[Place]] = {}
        # Those of the waiting campaigns that hold no place, and were not lately cut off.
        self._first_in_line: dict[str, None] = {}
        self._lately_cut: TTLCache[str, None] = TTLCache(100_000, _REMEMBERED_SECONDS)
        # Longest first.
        self._hanging: dict[Place, CancelScope] = {}

    @property
    def crowded(self) -> bool:
        """While it is, a holder should let go after each message."""
        return bool(self._waiting)

    @asynccontextmanager
    async def take(self, campaign_id: str) -> AsyncIterator[Place]:
        place = Place(campaign_id)
        self._waiting.setdefault(campaign_id, deque()).append(place)
        self._line_up(campaign_id)
        self._admit()
        try:
            await place.given.wait()
            yield place
        finally:
            if not place.given.is_set():
                self._stop_waiting(place)
            self._free(place)
            self._admit()

    @contextmanager
    def sending(self, place: Place) -> Iterator[CancelScope]:
        """The scope is cancelled if the receiver hangs and the place is needed."""
        scope = CancelScope()

        def hangs() -> None:
            if place in self._taken:
                self._hanging[place] = scope
                self._admit()

        timer = asyncio.get_running_loop().call_later(self._patience, hangs)
        try:
            yield scope
        finally:
            timer.cancel()
            self._hanging.pop(place, None)

    def _admit(self) -> None:
        while self._first_in_line and (len(self._taken) < self._size or self._cut_off_one()):
            self._give(next(iter(self._first_in_line)))
        while self._waiting and len(self._taken) < self._size / 2:
            self._give(next(iter(self._waiting)))

    def _give(self, campaign_id: str) -> None:
        place = self._waiting[campaign_id][0]
        self._taken.add(place)
        self._held[campaign_id] += 1
        self._stop_waiting(place)
        place.given.set()

    def _cut_off_one(self) -> bool:
        if not self._hanging:
            return False
        place = next(iter(self._hanging))
        self._hanging.pop(place).cancel()
        self._lately_cut[place.campaign_id] = None
        self._free(place)
        return True

    def _stop_waiting(self, place: Place) -> None:
        queue = self._waiting.pop(place.campaign_id)
        queue.remove(place)
        if queue:
            self._waiting[place.campaign_id] = queue
        self._line_up(place.campaign_id)

    def _free(self, place: Place) -> None:
        if place in self._taken:
            self._taken.remove(place)
            self._held -= Counter([place.campaign_id])
            self._line_up(place.campaign_id)

    def _line_up(self, campaign_id: str) -> None:
        holds_back = campaign_id in self._held or campaign_id in self._lately_cut
        if campaign_id in self._waiting and not holds_back:
            self._first_in_line[campaign_id] = None
        else:
            self._first_in_line.pop(campaign_id, None)
