"""A long temporary file reaches the disk, and leaves it, a little at a time."""

import asyncio
import errno
import os
import threading

import pytest

from movekeeper.engine.refusals import Refusal
from movekeeper.store import spool as spools


async def fill(pieces):
    async with spools.spooling() as spool:
        places = []
        for piece in pieces:
            places.append(await spool.append(piece))
            assert spool.read(places[0]) == pieces[0]
        return [spool.read(place) for place in places]


@pytest.fixture(autouse=True)
def _short_steps(monkeypatch):
    monkeypatch.setattr(spools, "STEP_BYTES", 100)


def test_it_is_written_out_at_each_step_and_not_by_the_event_loop(monkeypatch):
    synced, pieces = [], [bytes([number]) * 60 for number in range(5)]

    def note(descriptor):
        synced.append((os.fstat(descriptor).st_size, threading.current_thread()))

    monkeypatch.setattr(os, "fsync", note)

    assert asyncio.run(fill(pieces)) == pieces
    assert [size for size, _ in synced] == [120, 240]
    assert threading.current_thread() not in [thread for _, thread in synced]


def test_a_disk_that_fills_as_it_is_written_out_gives_a_refusal(monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)

    with pytest.raises(Refusal, match="no room for temporary files"):
        asyncio.run(fill([b"x" * 100]))
