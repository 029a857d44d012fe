"""Who may see a play, an event or a secret."""

from movekeeper.engine.model import FastEnum, Id

# Who may see something besides the GMs: the ids of those members, or None for the whole table.
Circle = tuple[Id, ...] | None
GMS_ONLY: Circle = ()


def common(one: Circle, other: Circle) -> Circle:
    """Those who are in both circles."""
    if one is None or other is None:
        return other if one is None else one
    return tuple(each for each in one if each in other)


def includes(one: Circle, other: Circle) -> bool:
    """Whether all who are in the other circle are in the first."""
    return one is None or (other is not None and all(each in one for each in other))


class Audience(FastEnum):
    """Who sees a play: everyone, the GMs and the character's player, or the GMs alone."""

    TABLE = "TABLE"
    GM_AND_ME = "GM_AND_ME"
    GM = "GM"
