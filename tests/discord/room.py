"""The real bot on a stand-in, with people who use it as Discord's own app lets them."""

import asyncio
import json
import re
import time

import discord

from movekeeper.discord.bot import Bot
from movekeeper.discord.keeper import Keeper
from movekeeper.discord.links import Links
from tests.discord import stand_in
from tests.discord.rules import controls
from tests.discord.stand_in import COMMAND, COMPLETION, FORM, GUILD, PRESS

CHANNEL = 100
ALL_PERMISSIONS = discord.Permissions.all().value
MEMBERS_PERMISSIONS = discord.Permissions(send_messages=True).value


def eventually(find):
    deadline = time.monotonic() + 30
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return found


def text(*messages):
    """As it would be read, with no markup."""
    lines = []
    for embed in (embed for message in messages for embed in message["embeds"]):
        lines += filter(None, (embed.get("title"), embed["description"]))
        lines += (f"{field['name']}: {field['value']}" for field in embed.get("fields", ()))
    return re.sub(r"\\(.)|\*\*|__|`", lambda found: found[1] or "", "\n".join(lines))


def labels(message):
    """Of its buttons, and of its menus' options."""
    return [
        each["label"] for control in controls(message) for each in control.get("options", [control])
    ]


class Room:
    """`told` has, by channel, the version up to which the bot last finished telling."""

    def __init__(self, portal, server, folder, told, served):
        self.server, self.file = server, folder / "bot" / "discord.sqlite3"
        self.call = portal.call
        self.discord = stand_in.StandIn()
        self.call(self.discord.start)
        self.told, self.served = told, served
        self.announced = []
        self.public_url = "https://play.example.org"
        self.gm, self.ann, self.bo = (Person(self, n, name) for n, name in enumerate(NAMES, 1))
        self.keeper = None

    def start_bot(self, url=None):
        self.discord.socket = None
        self.told.clear()
        links = Links(self.file)
        self.keeper = Keeper(url or self.server.url, links, stand_in.TOKEN, None, self.public_url)
        self.call(self._start)
        eventually(lambda: self.discord.socket is not None or self._running.done())
        assert not self._running.done(), self._running.exception()

    async def _start(self):
        self._bot = Bot(self.keeper, self.announced.append)
        self._running = asyncio.create_task(self._bot.start(stand_in.TOKEN))

    def stop_bot(self):
        if self.keeper:
            self.call(self._stop)
            self.keeper.close()
            self.keeper.links.close()
            self.keeper = None

    async def _stop(self):
        await self._bot.close()
        await self._running

    def restart_bot(self):
        self.stop_bot()
        self.start_bot()
        self.settle()

    def api(self, channel=CHANNEL):
        """The campaign's GM, on another client."""
        return self.server.client.with_token(self.keeper.links.get(channel).token)

    def settle(self):
        for link in self.keeper.links.all():
            version = self.api(link.channel).campaign()["version"]
            eventually(lambda: self.told.get(link.channel, 0) >= version)  # noqa: B023

    def play(self, game, **characters):
        """Start a campaign. Ann and Bo join, and each has a character with the given sheet."""
        self.gm.use("campaign start", game=game, name="The Long Night")
        api, ids = self.api(), {}
        for person, (name, sheet) in zip((self.ann, self.bo), characters.items(), strict=False):
            member = api.add_member(person.name, externalId=f"discord:{person.id}")["member"]["id"]
            ids[name] = api.create_character(name, memberId=member, sheet=sheet)["character"]["id"]
        self.settle()
        self.discord.channels[CHANNEL].clear()
        return ids

    def messages(self, channel=CHANNEL):
        return self.discord.channels.get(channel, [])

    def ever_in(self, channel=CHANNEL):
        """All that was ever sent there, with what has since been edited away or deleted."""
        start = f"/channels/{channel}/"
        sent = [body for _, path, body in self.discord.requests if path.startswith(start)]
        return json.dumps([sent, self.messages(channel)], ensure_ascii=False).replace("\\\\", "")


NAMES = ("Gil", "Ann", "Bo")


class Person:
    def __init__(self, room, number, name, channel=CHANNEL):
        self.room, self.id, self.name, self.channel = room, number, name, channel
        self.permissions, self.bots_permissions = MEMBERS_PERMISSIONS, ALL_PERMISSIONS
        self.waits = True

    @property
    def direct(self):
        return self.room.messages(self.id)

    def _send(self, kind, data, message=None):
        room, me = self.room, stand_in.user(self.id, self.name)
        channel = int(message["channel_id"]) if message else self.channel
        payload = {"type": kind, "data": data, "app_permissions": str(self.bots_permissions)}
        if channel == self.id:
            payload |= {"user": me, "channel": {"id": str(channel), "type": 1, "recipients": [me]}}
        else:
            member = {"user": me, "roles": [], "flags": 0, "permissions": str(self.permissions)}
            payload |= {"member": member, "guild_id": str(GUILD)}
            payload |= {"channel": room.discord.channel(channel)}
        sent = room.call(room.discord.deliver, payload | ({"message": message} if message else {}))
        if kind == COMPLETION:
            eventually(lambda: sent.answered)
        elif self.waits is not None:
            eventually(lambda: int(sent.payload["id"]) in room.served)
            assert sent.answered, "the user saw the interaction fail"
            if self.waits:
                room.settle()
        return sent

    def _command(self, kind, name, given, focused=None):
        first, *rest = name.split()
        declared = next(each for each in self.room.discord.commands if each["name"] == first)
        if rest:
            declared = next(each for each in declared["options"] if each["name"] == rest[0])
        known = {each["name"]: each for each in declared.get("options", ())}
        options, users = [], {}
        assert focused or all(key in given for key, each in known.items() if each["required"])
        for key, value in given.items():
            if isinstance(value, Person):
                users[str(value.id)] = stand_in.user(value.id, value.name)
                value = str(value.id)
            assert value in [
                each["value"] for each in known[key].get("choices", [{"value": value}])
            ]
            assert key != focused or known[key]["autocomplete"]
            option = {"name": key, "type": known[key]["type"], "value": value}
            options.append(option | {"focused": key == focused})
        if rest:
            options = [{"name": rest[0], "type": 1, "options": options}]
        data = {"id": "1", "type": 1, "name": first, "options": options}
        return self._send(kind, data | {"resolved": {"users": users}})

    def use(self, command, /, **options):
        return self._command(COMMAND, command, options)

    def reads(self, command, /, **options):
        return text(*self.use(command, **options).replies)

    def offered(self, command, /, **options):
        """By name, the choices for the last of the options, as far as it has been typed."""
        choices = self._command(COMPLETION, command, options, list(options)[-1]).choices
        return {each["name"]: each["value"] for each in choices}

    def press(self, message, *wanted):
        """Press the button with a label, or pick the options with these labels from a menu."""
        for control in controls(message):
            data = {"custom_id": control.get("custom_id"), "component_type": control["type"]}
            if control.get("label") == wanted[0]:
                return self._send(PRESS, data, message)
            if values := _picked(control, wanted):
                assert control["min_values"] <= len(values) <= control["max_values"]
                return self._send(PRESS, data | {"values": values}, message)
        raise AssertionError(f"{wanted} is not among {labels(message)}")

    def fill(self, opened, entries):
        """Send a form. `entries` has, by a field's label, a text or a list of options' labels."""
        assert opened.form, text(*opened.replies)
        assert set(entries) <= {each["label"] for each in opened.form["components"]}, opened.form
        components = []
        for field in opened.form["components"]:
            inner, entry = field["component"], entries.get(field["label"])
            if inner["type"] == 4:
                given = {"value": (inner.get("value") or "") if entry is None else entry}
                assert given["value"] or not inner["required"]
            else:
                defaults = [each["value"] for each in inner["options"] if each["default"]]
                given = {"values": defaults if entry is None else _picked(inner, entry)}
                assert inner["min_values"] <= len(given["values"]) <= inner["max_values"]
            given |= {"type": inner["type"], "custom_id": inner["custom_id"]}
            components.append({"type": 18, "component": given})
        data = {"custom_id": opened.form["custom_id"], "components": components}
        return self._send(FORM, data, opened.payload.get("message"))


def _picked(menu, wanted):
    return [each["value"] for each in menu.get("options", ()) if each["label"] in wanted]
