"""Clocks and other tracks."""

from movekeeper.client import Json
from movekeeper.client.shapes import Option, Track
from movekeeper.discord.cards import pages
from movekeeper.discord.names import as_options, pick
from movekeeper.discord.text import inert
from movekeeper.discord.turn import Reply, Turn

_BOXES_DRAWN = 20


def _name(turn: Turn, track: Track) -> str:
    owners = [each for each in turn.campaign["characters"] if each["id"] == track["characterId"]]
    return "".join(f"{owner['label']}: " for owner in owners) + track["name"]


def _clocks(turn: Turn) -> list[Option]:
    return [{"key": each["id"], "label": _name(turn, each)} for each in turn.campaign["tracks"]]


def _types(turn: Turn) -> list[Option]:
    return as_options(turn.game["trackKinds"], "key", "name")


OFFERS = {"clock": _clocks, "type": _types}


def show(turn: Turn) -> Reply:
    """See the clocks"""
    lines = []
    for track in turn.campaign["tracks"]:
        filled, size = track["filled"], track["size"]
        boxes = "●" * filled + "○" * (size - filled) + " " if size <= _BOXES_DRAWN else ""
        hidden = " (hidden)" if track["hidden"] or track["secret"] else ""
        lines.append(f"{boxes}**{filled}/{size}** {inert(_name(turn, track))}{hidden}")
    return pages("\n".join(lines) or "There are none. Make one with /clock new.", "Clocks")


def new(
    turn: Turn,
    name: str,
    size: int | None = None,
    type: str | None = None,
    hidden: bool = False,
    character: str | None = None,
) -> Reply:
    """Start a clock. A player's is on their character

    Args:
        name: What it counts towards
        size: How many boxes
        type: One of the game's own kinds of track
        hidden: For a GM, keep it from the table
        character: Whose it is
    """
    body: Json = {"size": size} if size is not None else {}
    if type:
        body["kind"] = pick(type, _types(turn), "type of track")
    if hidden:
        body["hidden"] = True
    if character or not turn.is_gm:
        body["characterId"] = turn.character(character)["id"]
    return turn.done(turn.me.create_track(name, **body))


def tick(
    turn: Turn, clock: str, by: int | None = None, reason: str | None = None, reveal: bool = False
) -> Reply:
    """Fill or clear a clock's boxes

    Args:
        clock: Which clock
        by: How many to fill: 1 unless you say. Below zero clears them
        reason: Why, for the log
        reveal: Show a hidden clock to the table. That fills none, unless you say
    """
    track = pick(clock, _clocks(turn), "clock")
    body: Json = {"reveal": True} if reveal else {"by": 1}
    if by is not None:
        body["by"] = by
    return turn.done(turn.me.update_track(track, reason=reason, **body))


def remove(turn: Turn, clock: str) -> Reply:
    """Remove a clock

    Args:
        clock: Which clock
    """
    turn.me.delete(f"tracks/{pick(clock, _clocks(turn), 'clock')}")
    return pages("Done.")
