"""The rules that this instance has compiled. It is only a cache: the texts are in the logs."""

import sys
from collections import deque
from collections.abc import Callable, Hashable, Mapping
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar
from weakref import WeakValueDictionary, finalize

from cachetools import LRUCache

from movekeeper.engine.refusals import Refusal
from movekeeper.language.mistakes import Mistaken

if TYPE_CHECKING:
    from movekeeper.language.rules import Rules

G = TypeVar("G")

# Counted in the interpreter's blocks of memory, which come to some 100 bytes each.
_KEPT = 5_000_000
_LEAST = 2000
_BLOCK_BYTES = 100

_recent: LRUCache[Hashable, tuple[Any, int]] = LRUCache(_KEPT, lambda kept: kept[1])
# So that a command which needs more than `_recent` holds still gets them all.
_in_use: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()
_disused: deque["Rules"] | None = None
_lock = Lock()


class RulesNeeded(Exception):
    """This instance has not compiled these rules. Fetch the `hashes`, `load`, and try again.

    Two with the same `name`, unless it is empty, load the same. `length` is that of any text that
    `load` has besides.
    """

    def __init__(
        self,
        name: Hashable,
        hashes: list[str],
        load: Callable[[Mapping[str, str]], object],
        length: int,
    ) -> None:
        super().__init__(f"Rules that are not compiled: {hashes}")
        self.name, self.hashes, self.load, self.length = name, hashes, load, length


def _copy(refusal: Refusal) -> Refusal:
    """Without its traceback, which holds all that was built."""
    if isinstance(refusal, Mistaken):
        return Mistaken(refusal.mistakes)
    return Refusal(refusal.code, refusal.message, refusal.field)


def kept(name: Hashable) -> Any:
    """The game of this name, or None. Rules that were refused are refused again."""
    with _lock:
        found = _recent.get(name, (None, 0))[0] or _in_use.get(name)
    if isinstance(found, Refusal):
        raise _copy(found)
    return found


def keep(name: Hashable, length: int, build: Callable[[], G]) -> G:
    before = sys.getallocatedblocks()
    try:
        built = build()
    except Refusal as refusal:
        with _lock:
            _recent[name] = _copy(refusal), _LEAST + length // _BLOCK_BYTES
        raise
    # Other threads take and free blocks meanwhile, so this is only about right.
    blocks = max(_LEAST, sys.getallocatedblocks() - before) + 4 * length // _BLOCK_BYTES
    with _lock:
        _recent[name], _in_use[name] = (built, min(_KEPT * 3 // 4, blocks)), built
    return built


def forget_all() -> None:
    with _lock:
        _recent.clear()
        _in_use.clear()


def note_disused() -> None:
    """From now on, rules that have outlived their game wait for `take_disused`."""
    global _disused
    _disused = deque()


def belongs_to(game: object, rules: "Rules") -> None:
    if _disused is not None:
        finalize(game, _disused.append, rules).atexit = False


def take_disused() -> list["Rules"]:
    return [_disused.popleft() for _ in range(len(_disused))] if _disused else []
