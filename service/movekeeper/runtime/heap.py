"""Keeping the interpreter's own pauses short while long rules are compiled, and after.

Compiled, 2,000 moves are a million objects, and a collection that looked at them all would stop
every table for up to a second. So they are frozen as they are made, which hides them from the
collector. Rules that nothing uses any more are then taken apart, and so freed without it.
"""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Lock
from typing import TypeVar

from movekeeper.language import library
from movekeeper.runtime.starting import no_collections

T = TypeVar("T")

# The event loop lets go of the interpreter at each system call, and waits this long to get it back.
_SWITCH_SECONDS = 0.0002
# Anything else that was frozen by chance may linger. At this many blocks of memory, about 1 GB,
# the whole heap is collected after all.
_BLOCKS = 10_000_000
# While freezing, it collects after so many new objects, which take a millisecond or two to look at.
_FEW_OBJECTS = 4000


def _freeze(phase: str, _: object) -> None:
    if phase == "stop":
        gc.freeze()


class Heap:
    """It changes settings of the whole process, so it does nothing until the server turns it on."""

    def __init__(self) -> None:
        self._on = False
        self._lock = Lock()
        self._working = self._freezing = self._playing = 0
        self._usual_switch = sys.getswitchinterval()
        self._usual_thresholds = gc.get_threshold()
        self._ceiling = _BLOCKS

    def turn_on(self) -> None:
        """What has been built so far lives as long as the process."""
        self._on = True
        library.note_disused()
        gc.collect()
        gc.freeze()

    def sharing_the_interpreter(self, work: Callable[[], T], is_long: bool) -> Callable[[], T]:
        """The same work, for a thread that is to let the event loop run often."""
        return self._giving_way(is_long)(work) if self._on else work

    def making_to_keep(self) -> AbstractContextManager[None]:
        """Outside a server, where no table waits, it is quickest not to collect meanwhile."""
        return nullcontext() if self._on else no_collections()

    @contextmanager
    def playing(self) -> Iterator[None]:
        """For a thread that plays by some rules. None are taken apart meanwhile."""
        with self._lock:
            self._playing += 1
        try:
            yield
        finally:
            with self._lock:
                self._playing -= 1

    def tidying(self) -> Callable[[], None] | None:
        """Work for a thread, if any rules have gone out of use. Call this on the event loop, where
        no command is halfway through them."""
        disused = [] if self._playing else library.take_disused()

        def tidy() -> None:
            while disused:
                disused.pop().take_apart()
            self._collect_if_swollen()

        return self.sharing_the_interpreter(tidy, is_long=False) if disused else None

    def _collect_if_swollen(self) -> None:
        if sys.getallocatedblocks() > self._ceiling:
            gc.unfreeze()
            gc.collect()
            gc.freeze()
            self._ceiling = max(_BLOCKS, sys.getallocatedblocks() * 3 // 2)

    @contextmanager
    def _giving_way(self, freezing: bool) -> Iterator[None]:
        self._count(1, freezing)
        try:
            yield
        finally:
            self._count(-1, freezing)

    def _count(self, more: int, freezing: bool) -> None:
        with self._lock:
            self._working += more
            self._freezing += more * freezing
            sys.setswitchinterval(_SWITCH_SECONDS if self._working else self._usual_switch)
            if self._freezing and _freeze not in gc.callbacks:
                gc.callbacks.append(_freeze)
                self._usual_thresholds = gc.get_threshold()
                gc.set_threshold(_FEW_OBJECTS)
            elif not self._freezing and _freeze in gc.callbacks:
                gc.callbacks.remove(_freeze)
                gc.set_threshold(*self._usual_thresholds)


HEAP = Heap()
