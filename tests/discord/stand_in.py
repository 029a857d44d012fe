"""Discord's gateway and REST API on loopback, as far as the bot uses them, and as strict."""

import itertools
import json
import re
import secrets
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.discord import rules
from tests.discord.rules import Refusal, need

TOKEN, APPLICATION, GUILD = "a-bots-token", 900, 800
EPHEMERAL = 64
COMMAND, PRESS, COMPLETION, FORM = 2, 3, 4, 5
# Members, presences and the content of messages.
_PRIVILEGED = 1 << 1 | 1 << 8 | 1 << 15
_EPOCH_MS = 1420070400000
# By the type of an interaction, the types of answer that it takes.
_ANSWERS = {COMMAND: (4, 5, 9), PRESS: (4, 5, 6, 7, 9), COMPLETION: (8,), FORM: (4, 5, 6, 7)}
_PARTS = ("content", "embeds", "components")


def user(number, name="Somebody"):
    return {"id": str(number), "username": name, "discriminator": "0", "avatar": None}


BOT = user(APPLICATION, "Movekeeper") | {"bot": True}


@dataclass
class Interaction:
    payload: dict
    at: float
    # The type of its first answer.
    answered: int | None = None
    original: dict | None = None
    replies: list = field(default_factory=list)
    form: dict | None = None
    choices: list | None = None


class StandIn:
    def __init__(self):
        self.commands = []
        self.intents = None
        # By channel, the messages that are there now. A user's direct channel has their id.
        self.channels = {}
        self.threads, self.archived, self.closed = set(), set(), set()
        self.interactions = {}
        # Each request as (method, path, body), each refusal, and each (channel, user) notified.
        self.requests, self.refusals, self.pings = [], [], []
        self.down = False
        # Given a request's method, path and body, it may return a refusal for it.
        self.refuse = lambda *_: None
        # The next message is posted, but its sender is told of a failure. Then all is down.
        self.lose_an_answer = False
        # Seconds by which its clock has been put on.
        self.later = 0
        self.socket = None
        self._nonces = {}
        self._count = itertools.count(1)
        self._sequence = itertools.count(1)

    async def start(self):
        app = web.Application()
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api, self.gateway = f"http://{address}/api/v10", f"ws://{address}/"

    async def stop(self):
        await self._runner.cleanup()

    def now(self):
        return time.time() + self.later

    def new_id(self):
        return str((int(self.now() * 1000) - _EPOCH_MS) << 22 | next(self._count))

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            op, data = (sent := frame.json())["op"], sent["d"]
            if op == 1:
                await socket.send_json({"op": 11})
            elif data["token"] != TOKEN:
                await socket.close(code=4004)
            elif op == 2 and data["intents"] & _PRIVILEGED:
                await socket.close(code=4014)
            elif op == 2:
                self.intents = data["intents"]
                ready = {"user": BOT, "guilds": [], "session_id": "s"}
                await self._dispatch(socket, "READY", ready | {"resume_gateway_url": self.gateway})
                self.socket = socket
            elif op == 6:
                await self._dispatch(socket, "RESUMED", {})
                self.socket = socket
        return socket

    async def _dispatch(self, socket, name, data):
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    async def ask_to_reconnect(self):
        socket, self.socket = self.socket, None
        await socket.send_json({"op": 7, "d": None})

    def channel(self, number):
        common = {"id": str(number), "name": "table", "guild_id": str(GUILD), "position": 0}
        if number not in self.threads:
            return common | {"type": 0}
        metadata = {
            "archived": number in self.archived,
            "auto_archive_duration": 60,
            "archive_timestamp": "2026-01-01T00:00:00+00:00",
        }
        counts = {"message_count": 0, "member_count": 0, "parent_id": "1", "owner_id": "1"}
        return common | counts | {"type": 11, "thread_metadata": metadata}

    async def deliver(self, payload):
        """Send the bot an interaction. One with an id is sent again."""
        if "id" not in payload:
            payload = payload | {"id": self.new_id(), "token": secrets.token_hex(8), "version": 1}
            payload |= {"application_id": str(APPLICATION), "attachment_size_limit": 1}
            self.interactions[payload["token"]] = Interaction(payload, self.now())
        await self._dispatch(self.socket, "INTERACTION_CREATE", payload)
        return self.interactions[payload["token"]]

    async def _rest(self, request):
        path = "/" + request.match_info["path"]
        body = await request.json() if request.can_read_body else None
        self.requests.append((request.method, path, body))
        try:
            if self.down:
                raise Refusal(503, 0, "Unavailable")
            if refusal := self.refuse(request.method, path, body):
                raise refusal
            by_token = path.startswith(("/interactions", "/webhooks"))
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refusal(401, 0, "Unauthorized")
            status, reply = 200, self._route(request.method, path, body, request.query)
        except Refusal as no:
            self.refusals.append((no.code, str(no)))
            status, reply = no.status, {"code": no.code, "message": str(no)}
        if reply is None:
            return web.Response(status=204)
        return web.Response(
            body=json.dumps(reply).encode(), status=status, content_type="application/json"
        )

    def _route(self, method, path, body, query):
        match method, *(int(p) if re.fullmatch(r"\d{1,19}", p) else p for p in path.split("/")[1:]):
            case "GET", "users", "@me":
                return BOT
            case "GET", "oauth2", "applications", "@me":
                about = {"name": "Movekeeper", "description": "", "icon": None, "verify_key": ""}
                rights = {"bot_public": False, "bot_require_code_grant": False, "owner": user(1)}
                return {"id": str(APPLICATION), **about, **rights}
            case "PUT", "applications", _, "commands":
                need(len(body) <= 100, "too many commands")
                for command in body:
                    rules.check_command(command)
                self.commands = body
                return [each | {"id": self.new_id(), "application_id": "900"} for each in body]
            case "POST", "users", "@me", "channels":
                who = body["recipient_id"]
                return {"id": str(who), "type": 1, "recipients": [user(who)]}
            case "GET", "channels", channel:
                return self.channel(channel)
            case "PATCH", "channels", channel if body == {"archived": False}:
                self.archived.discard(channel)
                return self.channel(channel)
            case "GET", "channels", channel, "messages":
                after = int(query["after"])
                later = [each for each in self.channels.get(channel, []) if int(each["id"]) > after]
                return later[: int(query["limit"])][::-1]
            case "POST", "channels", channel, "messages":
                return self._post(channel, body)
            case (("PATCH" | "DELETE"), "channels", channel, "messages", number):
                found = [
                    each for each in self.channels.get(channel, []) if each["id"] == str(number)
                ]
                if not found:
                    raise Refusal(404, 10008, "Unknown Message")
                if channel in self.archived:
                    raise Refusal(400, 50083, "Thread is archived")
                return (
                    self._edit(found[0], body) if body else self.channels[channel].remove(found[0])
                )
            case "POST", "interactions", _, _, "callback":
                return self._answer(self.interactions[path.split("/")[3]], body)
            case "POST", "webhooks", _, _:
                return self._reply(self._still_open(path), body)
            case "PATCH", "webhooks", _, _, "messages", "@original":
                interaction = self._still_open(path)
                interaction.replies.append(self._edit(interaction.original, body))
                return interaction.original
        raise Refusal(404, 0, f"The stand-in has no {method} {path}")

    def _message(self, channel, body):
        message = {"id": self.new_id(), "channel_id": str(channel), "author": BOT, "type": 0}
        blank = {"content": "", "embeds": [], "components": [], "flags": body.get("flags", 0)}
        return message | blank | {key: body[key] for key in _PARTS if body.get(key)}

    def _edit(self, message, body):
        changed = {key: body[key] or type(message[key])() for key in _PARTS if key in body}
        rules.check_message(message | changed)
        message |= changed
        return message

    def _post(self, channel, body):
        rules.check_message(body)
        if channel in self.closed:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        earlier, at = self._nonces.get(body.get("nonce"), (None, 0))
        if body.get("enforce_nonce") and earlier and self.now() - at < 120:
            return earlier
        message = self._message(channel, body)
        self._nonces[body.get("nonce")] = message, self.now()
        self.archived.discard(channel)
        self.channels.setdefault(channel, []).append(message)
        self.pings += [(channel, who) for who in rules.pinged(body)]
        if self.lose_an_answer:
            self.lose_an_answer, self.down = False, True
            raise Refusal(503, 0, "Unavailable")
        return message

    def _still_open(self, path):
        interaction = self.interactions[path.split("/")[3]]
        if interaction.answered is None:
            raise Refusal(404, 10015, "Unknown Webhook")
        if self.now() - interaction.at > 15 * 60:
            raise Refusal(401, 50027, "Invalid Webhook Token")
        return interaction

    def _reply(self, interaction, body, *, thinking=False):
        channel = int(interaction.payload["channel"]["id"])
        message = self._message(channel, body)
        if not thinking:
            rules.check_message(body)
            interaction.replies.append(message)
        if not message["flags"] & EPHEMERAL:
            self.channels.setdefault(channel, []).append(message)
            self.pings += [(channel, who) for who in rules.pinged(body)]
        return message

    def _answer(self, interaction, body):
        if interaction.answered:
            raise Refusal(400, 40060, "Interaction has already been acknowledged.")
        if self.now() - interaction.at > 3:
            raise Refusal(404, 10062, "Unknown interaction")
        kind, data, payload = body["type"], body.get("data") or {}, interaction.payload
        need(kind in _ANSWERS[payload["type"]], "this interaction takes no such answer")
        if kind in (4, 5):
            interaction.original = self._reply(interaction, data, thinking=kind == 5)
        elif kind in (6, 7):
            need("message" in payload, "there is no message to update")
            interaction.original = payload["message"]
            if kind == 7:
                interaction.replies.append(self._edit(interaction.original, data))
        elif kind == 8:
            rules.check_choices(data)
            interaction.choices = data["choices"]
        else:
            rules.check_form(data)
            interaction.form = data
        interaction.answered = kind
        return {"interaction": {"id": payload["id"], "type": payload["type"]}}
