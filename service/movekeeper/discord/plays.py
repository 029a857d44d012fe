"""A play as one message, with its dice."""

from collections.abc import Sequence

from movekeeper.client.shapes import Campaign, Play, Roll
from movekeeper.discord import limits
from movekeeper.discord.cards import Card
from movekeeper.discord.text import inert, parts, size

_ROLLS = 12
_GAP = " … "


def _faces(roll: Roll) -> str:
    faces = (
        f"`{d['face']}`" if d.get("kept", True) else f"~~`{d['face']}`~~" for d in roll["dice"]
    )
    total = f" → **{roll.get('total')}**" if "total" in roll else ""
    return (" ".join(faces) or "No dice") + total + (" (by hand)" if roll["entered"] else "")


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
    fields = [(roll["name"] or "Dice", _faces(roll)) for roll in play["rolls"][-_ROLLS:]]
    if play["status"] == "WAITING" and (names := _waiting_for(play, campaign)):
        fields.append(("Waiting for", f"{inert(', '.join(names))} (see /inbox)"))
    heading = "Undone" if play["undone"] else "Cancelled" if play["status"] == "CANCELLED" else ""
    return Card(_within(story, limits.EMBED_TEXT), heading, fields)
