"""Posts, free dice and the safety pause."""

from typing import Literal

import discord

from movekeeper.client import Json
from movekeeper.discord import seats
from movekeeper.discord.cards import Card, said
from movekeeper.discord.fields import Field, Values
from movekeeper.discord.forms import Form
from movekeeper.discord.names import Mistake
from movekeeper.discord.turn import Reply, Turn

Secret = Literal["The GM and me", "The GM alone"]


def audience(secret: Secret | None) -> str:
    return {None: "TABLE", "The GM and me": "GM_AND_ME", "The GM alone": "GM"}[secret]


def _speaker(turn: Turn, character: str | None) -> Json:
    return {"characterId": turn.character(character)["id"]} if character else {}


def say(
    turn: Turn,
    text: str | None = None,
    character: str | None = None,
    to: discord.User | None = None,
    secret: Secret | None = None,
) -> Reply:
    """Put some words in the campaign's log

    Args:
        text: What is said or told. Leave it out for a form, which takes paragraphs
        character: Who says it, if not you
        to: Whisper it to this player. The GM reads it too
        secret: Who reads it, if not the table
    """
    body = _speaker(turn, character) | {"audience": audience(secret)}
    if to:
        if (hearer := seats.member_of(to.id, turn.campaign)) is None:
            raise Mistake(f"{to.display_name} has no seat in this campaign.")
        body["toMemberIds"] = [hearer["id"]]

    def send(turn: Turn, values: Values) -> list[Card]:
        return turn.done(turn.me.say(values.get(words.path) or "", **body))

    words = Field(("text",), "What is said or told", "text", required=True)
    return send(turn, {words.path: text}) if text else Form(turn.key, "Say", [words], send)


def roll(
    turn: Turn,
    dice: str,
    note: str | None = None,
    character: str | None = None,
    secret: Secret | None = None,
) -> Reply:
    """Roll any dice

    Args:
        dice: Such as 2d6+1 or 4d6kh3
        note: What the roll is for
        character: Who rolls, if not you
        secret: Who sees it, if not the table
    """
    body = _speaker(turn, character) | {"audience": audience(secret), "note": note}
    for event in turn.me.roll(dice, **body)["events"]:
        if event["type"] == "DICE_ROLLED":
            return said(f"You rolled {event['total']}.")
    return said("Only the GM sees how it falls.")


def pause(turn: Turn) -> Reply:
    """Stop play, for safety. Nobody is shown who asked"""
    # It is sent as nobody, and without the interaction's id, which could be traced to its user.
    turn.gm.with_key(turn.keeper.unguessable(turn.key)).call_pause()
    return said("Play is paused. Nobody is told that it was you.")
