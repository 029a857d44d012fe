"""A play as one message, with its dice."""

from collections.abc import Mapping, Sequence
from typing import Any

from movekeeper.client.shapes import Campaign, Play, Roll
from movekeeper.discord import limits
from movekeeper.discord.cards import Card
from movekeeper.discord.text import inert, parts, size, title

_ROLLS = 12
_GAP = " … "


def _face(die: Mapping[str, Any]) -> str:
    face = f"`{'-' if die.get('subtracted') else ''}{die['face']}`"
    return face if die.get("kept", True) and not die.get("cancelled") else f"~~{face}~~"


def _faces(roll: Roll) -> str:
    """Dice that count in different ways, as action and challenge dice do, are named."""
    groups: dict[str, list[str]] = {}
    for die in roll["dice"]:
        groups.setdefault(str(die.get("group") or die.get("kind") or ""), []).append(_face(die))
    faces = " · ".join(
        " ".join([inert(title(name)), *of] if name and len(groups) > 1 else of)
        for name, of in groups.items()
    )
    total = roll.get("total")
    if total is not None and [total] != [die["face"] for die in roll["dice"]]:
        faces += f" → **{total}**"
    return faces + (" (by hand)" if roll["entered"] else "")


def _within(story: str, room: int) -> str:
    """A story that is too long keeps its start and its end."""
    if size(story) <= room:
        return story
    pieces = parts(story, (room - len(_GAP)) // 3)
    return pieces[0] + _GAP + "".join(pieces[1:][-2:])


def _waiting_for(play: Play, campaign: Campaign) -> Sequence[str]:
    names = {member["id"]: member["label"] for member in campaign["members"]}
    asked = (each["memberId"] for each in campaign["prompts"] if each["playId"] == play["id"])
    return list(dict.fromkeys(names.get(member or "", "the GM") for member in asked))


def play_card(play: Play, campaign: Campaign) -> Card:
    """`campaign` is as the same reader sees it."""
    story = inert(play["publicSummary"] or play["summary"])
    fields = [
        (roll["name"] or "Dice", _faces(roll)) for roll in play["rolls"][-_ROLLS:] if roll["dice"]
    ]
    if play["status"] == "WAITING" and (names := _waiting_for(play, campaign)):
        fields.append(("Waiting for", f"{inert(', '.join(names))} (see /inbox)"))
    heading = "Undone" if play["undone"] else "Cancelled" if play["status"] == "CANCELLED" else ""
    return Card(_within(story, limits.EMBED_TEXT), heading, fields)
