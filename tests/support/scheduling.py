"""Which tests share a worker of `make test`, and in what order the workers take them.

A folder goes to one worker whole, so that its servers start once. These folders share none, and
are dealt out file by file. They come last, the quickest at the end, so the workers finish together.
"""

from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
BY_FILE = ("system", "properties", "homebrew", "api", "rules")


def _place(item):
    parts = item.path.relative_to(TESTS).with_suffix("").parts
    if parts[0] in BY_FILE:
        return 1 + BY_FILE.index(parts[0]), ".".join(parts)
    return 0, parts[0]


def schedule(items):
    items.sort(key=_place)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(_place(item)[1]))
