"""What belongs to the whole party and no one sheet: a crew or a supply, threats and clues."""

from movekeeper.client.shapes import Option
from movekeeper.discord import sheets
from movekeeper.discord.cards import pages, said
from movekeeper.discord.fields import Field, nested
from movekeeper.discord.names import Mistake, pick
from movekeeper.discord.turn import Reply, Turn


def _fields(turn: Turn) -> dict[str, Field]:
    return {".".join(each.path): each for each in sheets.shared(turn.game, turn.campaign)}


def _entries(turn: Turn) -> list[Option]:
    return [{"key": key, "label": each.label} for key, each in _fields(turn).items()]


def _entry(turn: Turn, typed: str) -> Field:
    return _fields(turn)[pick(typed, _entries(turn), "shared field")]


OFFERS = {
    "entry": _entries,
    "becomes": lambda turn: _entry(turn, turn.interaction.namespace.entry or "").choices,
}


def show(turn: Turn) -> Reply:
    """See what the party shares, such as its crew, and its threats and clues"""
    return pages(sheets.shared_written(turn.game, turn.campaign), turn.campaign["name"])


def edit(turn: Turn, entry: str, becomes: str | None = None, by: int | None = None) -> Reply:
    """Change something that the party shares

    Args:
        entry: What to change
        becomes: Its new value
        by: For a number, how much to add or take away
    """
    turn.require_gm()
    field = _entry(turn, entry)
    if by is None and becomes is not None:
        turn.me.patch(**nested({field.path: field.read(becomes)}))
    elif by is not None and becomes is None and field.kind == "number":
        moved = nested({field.path: field.value + by})
        turn.me.patch(**moved, expectedVersion=turn.campaign["version"])
    else:
        raise Mistake("Give either what it becomes, or for a number, how much it changes by.")
    return said("Done.")
