"""What only a GM does."""

from collections.abc import Sequence
from typing import Literal

import discord
from discord import app_commands

from movekeeper.client import Json, Refused
from movekeeper.client.shapes import Option
from movekeeper.discord import seats
from movekeeper.discord.cards import Button, Card, control_id, said
from movekeeper.discord.names import Mistake, as_options, pick
from movekeeper.discord.text import inert
from movekeeper.discord.turn import Reply, Turn


def _members(turn: Turn) -> list[Option]:
    return as_options(m for m in turn.campaign["members"] if not seats.is_the_channels(m))


def _threats(turn: Turn) -> list[Option]:
    return as_options(turn.campaign["threats"])


OFFERS = {"member": _members, "threat": _threats}


def resume(turn: Turn) -> Reply:
    """Lift the safety pause"""
    return turn.done(turn.me.lift_pause())


def undo(turn: Turn) -> Reply:
    """Take back the last play or edit. You see first what would go"""
    try:
        preview = turn.me.post("undo/preview")
    except Refused as no:
        if no.to_version is None:
            raise
        preview = turn.me.post("undo/preview", toVersion=no.to_version)
    name = control_id("undo", turn.channel, preview["expectedVersion"], preview["toVersion"])
    return [Card(inert(preview["summary"]), rows=[[Button("Undo", name, main=True)]])]


def confirm_undo(turn: Turn, _: Sequence[str], expected: str, to: str) -> Reply:
    try:
        return turn.done(turn.me.undo(expectedVersion=int(expected), toVersion=int(to)))
    except Refused as no:
        if no.code != "VERSION_CONFLICT":
            raise
        raise Mistake(
            "Play has gone on since, so nothing was undone. Use /gm undo again."
        ) from None


def end(turn: Turn, what: Literal["scene", "session"]) -> Reply:
    """End the scene, or the game session

    Args:
        what: Which to end
    """
    return turn.done(turn.me.end_scene() if what == "scene" else turn.me.end_session())


def remind(turn: Turn, hours: app_commands.Range[float, 0, 8760]) -> Reply:
    """Set how long a question waits before its player is reminded

    Args:
        hours: At first 24. With 0, nobody is reminded
    """
    turn.require_gm()
    turn.link.remind_hours = hours
    turn.keeper.links.save(turn.link)
    return said(
        f"I will remind people after {hours:g} hours." if hours else "I will remind nobody."
    )


def seat(
    turn: Turn,
    user: discord.User,
    member: str | None = None,
    role: Literal["GM", "Player", "Spectator"] | None = None,
) -> Reply:
    """Give somebody a seat that the campaign has already, or another role

    Args:
        user: Who
        member: The seat that they have on the table page
        role: Their role from now on
    """
    turn.require_gm()
    body: Json = {"role": role.upper()} if role else {}
    theirs = seats.member_of(user.id, turn.campaign)
    if member:
        key, body["externalId"] = pick(member, _members(turn), "member"), seats.external_id(user.id)
    elif theirs and role:
        key = theirs["id"]
    else:
        raise Mistake("Name a member, or for somebody who has joined, a role.")
    if body.get("role", "GM") != "GM" and key == turn.gm.me()["member"]["id"]:
        raise Mistake("I act with that member's token, so they must stay a GM.")
    seated = {each["id"]: each for each in turn.campaign["members"]}
    other_gms = [
        each
        for each in seated.values()
        if each["role"] == "GM" and each["id"] != key and seats.user_of(each) not in (None, user.id)
    ]
    if not other_gms and body.get("role", seated[key]["role"]) != "GM":
        raise Mistake("That would leave nobody here a GM. Make somebody else one first.")
    if theirs and theirs["id"] != key:
        turn.me.with_key(f"{turn.key}-left").patch(f"members/{theirs['id']}", externalId=None)
    turn.me.patch(f"members/{key}", **body)
    return said("Done.")


def threat(turn: Turn, threat: str, marks: int | None = None, hidden: bool | None = None) -> Reply:
    """Make or change a threat, in a game that has them

    Args:
        threat: One to change, or the name of a new one
        marks: How many marks it has
        hidden: Whether it is kept from the table
    """
    body = {
        key: value for key, value in (("marks", marks), ("hidden", hidden)) if value is not None
    }
    known = [each["key"] for each in _threats(turn) if threat in (each["key"], each["label"])]
    if known:
        turn.me.patch(f"threats/{known[0]}", **body)
    else:
        turn.me.post("threats", name=threat, **body)
    return said("Done.")
