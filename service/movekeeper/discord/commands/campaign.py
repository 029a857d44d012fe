"""Linking a channel to a campaign, and taking a seat in it."""

from functools import partial

import discord

from movekeeper.client import Client, Refused
from movekeeper.client.shapes import Option
from movekeeper.discord import seats
from movekeeper.discord.cards import Button, Card, said
from movekeeper.discord.fields import Field, Values
from movekeeper.discord.forms import Form
from movekeeper.discord.links import Link
from movekeeper.discord.names import Mistake, as_options, pick
from movekeeper.discord.text import title
from movekeeper.discord.turn import Reply, Turn

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    read_message_history=True,
)
_SEAT_LABEL = "A link from Discord"
# A member can have only so many tokens, so a new link withdraws the oldest beyond these.
_SEAT_LINKS_KEPT = 5
_TAKEN = "This channel has a campaign already. Use another channel or a thread."


def _games(turn: Turn) -> list[Option]:
    return as_options(turn.keeper.client.get("/v1/games")["games"], "key", "name")


OFFERS = {"game": _games}


def _check_channel(turn: Turn) -> None:
    if turn.keeper.links.get(turn.channel):
        raise Mistake(_TAKEN)
    in_thread = isinstance(turn.interaction.channel, discord.Thread)
    unused = "send_messages" if in_thread else "send_messages_in_threads"
    lacking = PERMISSIONS & ~turn.interaction.app_permissions
    if names := [title(name) for name, lacks in lacking if lacks and name != unused]:
        raise Mistake(f"I lack these permissions here: {', '.join(names)}.")


def _follow(turn: Turn, gm: Client) -> list[Card]:
    seats.seat_the_channel(gm, gm.campaign())
    now = gm.campaign()
    assert gm.token
    link = Link(channel=turn.channel, token=gm.token, version=now["version"], tag=now["tag"])
    # A campaign moves from its old channel, which may be deleted and so take no /campaign unlink.
    links = turn.keeper.links
    old = next((o for o in links.all() if turn.keeper.gm(o).campaign_id == gm.campaign_id), None)
    if old:
        link.carry_on_from(old)
    if not links.add(link):
        raise Mistake(_TAKEN)
    if old:
        links.remove(old)
    return said(f"You are the GM of {now['name']}. Secrets come to you as direct messages.")


def start(turn: Turn, game: str, name: str) -> Reply:
    """Start a campaign in this channel, with you as its GM

    Args:
        game: The game to play
        name: The campaign's name
    """
    _check_channel(turn)
    # Whoever knows the key that created a campaign can ask for its GM's token again.
    creator = turn.keeper.client.with_key(turn.keeper.unguessable(turn.key))
    key, who = pick(game, _games(turn), "game"), turn.interaction.user.display_name
    created = creator.create_campaign(name, key, gmName=who)
    gm, (member,) = creator.with_token(created["token"]), created["campaign"]["members"]
    gm.with_key(turn.key).patch(f"members/{member['id']}", externalId=seats.external_id(turn.user))
    return _follow(turn, gm)


def _link(turn: Turn, values: Values) -> list[Card]:
    _check_channel(turn)
    token = (values.get(("token",)) or "").strip()
    if not (token.isascii() and token.isprintable() and token.count("_") == 2):
        raise Mistake("That is not a member's token.")
    given = turn.keeper.client.with_token(token)
    member = given.me()["member"]
    if member["role"] != "GM":
        raise Mistake("That token is not a GM's.")
    mine, once = seats.external_id(turn.user), given.with_key(f"{turn.key}-seat")
    if seat := seats.member_of(turn.user, given.campaign()):
        if seat["role"] != "GM":
            once.patch(f"members/{seat['id']}", role="GM")
    elif member["externalId"] is None:
        once.patch(f"members/{member['id']}", externalId=mine)
    else:
        once.add_member(turn.interaction.user.display_name, "GM", externalId=mine)
    # A token of the bot's own can be revoked by itself.
    own = given.with_key(turn.key).post(f"members/{member['id']}/tokens", label="The Discord bot")
    return _follow(turn, given.with_token(own["token"]))


def link(turn: Turn) -> Reply:
    """Play a campaign that exists in this channel. It asks for a GM's token"""
    _check_channel(turn)
    token = Field(("token",), "A GM's token", "text", required=True)
    return Form(turn.key, "Link a campaign", [token], _link)


def unlink(turn: Turn) -> Reply:
    """Stop playing here. The campaign is kept, and you get a token for it"""
    try:
        turn.require_gm()
    except Refused as no:
        # The bot has been shut out, and so cannot tell who is a GM.
        if no.status not in (401, 403, 404):
            raise
        if not turn.interaction.permissions.manage_channels:
            raise Mistake("Ask somebody who can manage this channel to unlink it.") from None
        turn.keeper.links.remove(turn.link)
        return said("This channel is unlinked.")
    token = turn.me.post(f"members/{turn.member['id']}/tokens", label="On leaving Discord")["token"]
    # Until the GM has been shown this token, the bot's may be the only one that anybody holds.
    turn.once_shown = partial(turn.keeper.links.remove, turn.link)
    return [
        Card(f"This channel is unlinked. Keep this token, to play on or link again:\n`{token}`")
    ]


def join(turn: Turn, name: str | None = None) -> Reply:
    """Take a seat as a player

    Args:
        name: What the table calls you, if not your name here
    """
    if turn.seat:
        return said(f"You have a seat already, as {turn.seat['label']}.")
    name = name or turn.interaction.user.display_name
    turn.gm.with_key(turn.key).add_member(name, externalId=seats.external_id(turn.user))
    return said("You have a seat. Make a character with /character new.")


def seat(turn: Turn) -> Reply:
    """Get a private link to your seat on the table page"""
    if not turn.keeper.public_url:
        raise Mistake("This Movekeeper has no public address. Whoever runs me can give one.")
    tokens = f"members/{turn.member['id']}/tokens"
    earlier = [each for each in turn.me.get(tokens)["tokens"] if each["label"] == _SEAT_LABEL]
    for old in earlier[: 1 - _SEAT_LINKS_KEPT]:
        turn.me.with_key(f"{turn.key}-{old['id']}").delete(f"{tokens}/{old['id']}")
    token = turn.me.post(tokens, label=_SEAT_LABEL)["token"]
    button = Button("Open my seat", url=f"{turn.keeper.public_url}/table#token={token}")
    return [Card("Whoever has this link plays as you, so keep it to yourself.", rows=[[button]])]
