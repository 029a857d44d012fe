"""The rules that this instance has compiled. It is only a cache: the texts are in the logs."""

from collections.abc import Callable, Mapping
from threading import Lock
from typing import Any, TypeVar

from cachetools import LRUCache

from movekeeper.language.mistakes import Mistaken

G = TypeVar("G")

# Counted in characters of stored rules. Compiled, each takes some 60 bytes.
_KEPT = 12 * 2**20
_LEAST = 2**12

_compiled: LRUCache[tuple[str, str], tuple[Any, int]] = LRUCache(_KEPT, lambda kept: kept[1])
_lock = Lock()


class RulesNeeded(Exception):
    """This instance has not compiled these rules. Fetch the `hashes`, `load`, and try again."""

    def __init__(self, hashes: list[str], load: Callable[[Mapping[str, str]], object]) -> None:
        super().__init__(f"Rules that are not compiled: {hashes}")
        self.hashes, self.load = hashes, load


def kept(game: str, name: str) -> Any:
    """The game under these rules, or None. Rules that were refused are refused again."""
    with _lock:
        found, _ = _compiled.get((game, name), (None, 0))
    if isinstance(found, Mistaken):
        raise Mistaken(found.mistakes)
    return found


def keep(game: str, name: str, size: int, build: Callable[[], G]) -> G:
    try:
        built = build()
    except Mistaken as mistaken:
        with _lock:
            _compiled[game, name] = Mistaken(mistaken.mistakes), _LEAST
        raise
    with _lock:
        _compiled[game, name] = built, min(_KEPT // 3, max(_LEAST, size))
    return built


def forget_all() -> None:
    with _lock:
        _compiled.clear()
