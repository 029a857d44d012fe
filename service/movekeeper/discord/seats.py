"""Which member a Discord user is. The campaign keeps that, as the member's `externalId`."""

import re

from movekeeper.client import Client
from movekeeper.client.shapes import Campaign, Member

_THE_CHANNEL = "discord:channel"


def external_id(user: int) -> str:
    return f"discord:{user}"


def user_of(member: Member) -> int | None:
    found = re.fullmatch(r"discord:([0-9]{1,19})", member["externalId"] or "")
    return int(found[1]) if found else None


def member_of(user: int, campaign: Campaign) -> Member | None:
    return next((each for each in campaign["members"] if user_of(each) == user), None)


def is_the_channels(member: Member) -> bool:
    return member["externalId"] == _THE_CHANNEL


def seat_the_channel(gm: Client, campaign: Campaign) -> bool:
    """The channel is read as a spectator, so that the server decides what it may see.

    True if that seat had to be made, or to be made a spectator's again.
    """
    seat = next(filter(is_the_channels, campaign["members"]), None)
    if seat is None:
        gm.add_member("Discord", "SPECTATOR", externalId=_THE_CHANNEL)
    elif seat["role"] != "SPECTATOR":
        gm.patch(f"members/{seat['id']}", role="SPECTATOR")
    return seat is None or seat["role"] != "SPECTATOR"
