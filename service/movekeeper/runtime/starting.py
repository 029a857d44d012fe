"""Importing the service makes many objects and next to no garbage, so none is looked for."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_collections() -> Iterator[None]:
    was_on, none_frozen = gc.isenabled(), gc.get_freeze_count() == 0
    gc.disable()
    try:
        yield
    finally:
        if none_frozen:
            # This moves them all to the oldest generation, or the next collection would walk them.
            gc.freeze()
            gc.unfreeze()
        if was_on:
            gc.enable()
