"""Datasworn's ids, in the form that they have had since 0.1.0: `move:classic/fate/heal`."""

import re

_OLD_KINDS = {"moves": "move", "oracles": "oracle_rollable", "assets": "asset"}
_OLD_COLLECTIONS = {
    "moves": "move_category",
    "oracles": "oracle_collection",
    "assets": "asset_collection",
}
_OLD_ASSET_MOVE = re.compile(r"(.+)/abilities/([^/]+)/moves/([^/]+)")


def modern(id_: str) -> str:
    """So that packages of different versions can name each other's entries."""
    parts = id_.split("/")
    if ":" in id_ or len(parts) < 3:
        return id_
    package, kind, *path = parts
    if kind == "collections" and path[0] in _OLD_COLLECTIONS:
        return f"{_OLD_COLLECTIONS[path[0]]}:{'/'.join([package, *path[1:]])}"
    if move := _OLD_ASSET_MOVE.fullmatch("/".join(path)):
        return f"asset.ability.move:{package}/{'.'.join(move.groups())}"
    return f"{_OLD_KINDS.get(kind, kind)}:{'/'.join([package, *path])}"


def segments(id_: str) -> list[str]:
    """The package first, and the entry's own key last."""
    return re.split("[/.]", id_.partition(":")[2])


def matches(pattern: str, id_: str) -> bool:
    """In a pattern, `*` is any one segment, and `**` any number of them."""
    if pattern.partition(":")[0] != id_.partition(":")[0]:
        return False
    have, reached = segments(id_), {0}
    for wanted in segments(pattern):
        if wanted == "**":
            reached = set(range(min(reached), len(have) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(have) and wanted in ("*", have[at])}
        if not reached:
            return False
    return len(have) in reached
