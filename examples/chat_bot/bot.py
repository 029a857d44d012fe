"""Hearing a message: who said it, and what they are told."""

import httpx

from movekeeper.client import Client, Refused

from .chat import Chat, Message
from .commands import COMMANDS, Reply, Turn
from .reading import Misread, first_word

_HELP = [
    "!join [NAME]: take a seat at the table",
    "!pause: stop play. Whisper it, and nobody learns who asked",
    *(f"!{name} {command.__doc__}".replace(" :", ":") for name, command in COMMANDS.items()),
]


class Bot:
    """It stores nothing: a member's `externalId` is their user in the chat."""

    def __init__(self, gm: Client, chat: Chat) -> None:
        self._gm = gm
        self._chat = chat

    def hear(self, message: Message) -> int | None:
        """Do what a message asks. Gives the version that it made, if it made one."""
        if not message.text.startswith("!"):
            return None
        try:
            reply = self._obey(message)
        except Misread as why:
            reply = [str(why)]
        except Refused as no:
            # The chat delivered a message twice, and the game has moved on since the first time.
            if no.code == "IDEMPOTENCY_KEY_REUSED":
                return None
            reply = [no.detail]
        except httpx.HTTPError:
            reply = ["I cannot reach the server. If that went through, I will say so later."]
        if isinstance(reply, int):
            return reply
        self._chat.whisper(message.user, reply)
        return None

    def _obey(self, message: Message) -> Reply:
        name, text = first_word(message.text[1:])
        name, key = name.lower(), f"chat-{message.id}"
        if name == "help":
            return _HELP
        if name == "pause":
            # No seat is needed, and no message id is sent: that could be traced to its author.
            return self._gm.call_pause()["version"]
        if name != "join" and name not in COMMANDS:
            raise Misread("I do not know that command. !help lists mine.")
        members = self._gm.campaign()["members"]
        member = next((each for each in members if each["externalId"] == message.user), None)
        if name == "join":
            if member:
                return [f"You already have a seat, as {member['label']}."]
            once = self._gm.with_key(key)
            return once.add_member(text or message.user, externalId=message.user)["version"]
        if member is None:
            raise Misread("Take a seat first, with !join.")
        me = self._gm.acting_as(member["id"]).with_key(key)
        return COMMANDS[name](Turn(me, member, me.campaign(), text, message.private))
