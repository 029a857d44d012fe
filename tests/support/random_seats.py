"""What the random player knows of its table, and how it sends a command."""

import re
from collections import Counter

from movekeeper.checking.values import Values
from movekeeper.client import Refused


class Seats:
    def __init__(self, gm):
        self.gm = gm
        self.gm_id = gm.get("/v1/me")["member"]["id"]
        self.rng = Values(0)
        # By member id. For a member who was there before, the GM's token acts as them.
        self.clients = {self.gm_id: gm}
        # The ids of members who keep their seat and role, of plays whose prompts stay open, and
        # of characters and threats that no GM touches.
        self.spared = set()
        # The ids of characters and threats that no edit reveals and no answer picks.
        self.kept_hidden = set()
        # The keys of moves that nobody makes.
        self.shunned = set()
        # Each is called with a command's member id, method, path, body, and reply or `Refused`.
        self.watchers = []
        self.commands = 0
        self.refusals = Counter()
        self.read_catalogue()
        self.look()

    def read_catalogue(self):
        """Call this again after changing the campaign's moves."""
        self.game = self.gm.get("game")
        self.moves = {move["key"]: move for move in (*self.game["moves"], *self.game["followUps"])}
        self.rng.keys = list(self.moves)

    def look(self):
        self.view = self.gm.get()
        return self.view

    def things(self, kind):
        return [each for each in self.view[kind] if each["id"] not in self.spared]

    def members(self, role):
        return [each["id"] for each in self.view["members"] if each["role"] == role]

    def is_gm(self, member_id):
        return member_id in self.members("GM")

    def client(self, member_id):
        return self.clients.get(member_id) or self.gm.acting_as(member_id)

    def prompts(self):
        return [
            each
            for each in self.view["prompts"]
            if each["playId"] not in self.spared
            and (each["characterId"] not in self.spared or each["memberId"])
        ]

    def speaker(self, member_id, character_id):
        """Who acts for a character or answers a prompt: mostly its player, sometimes a GM."""
        if member_id in self.members("PLAYER") and (
            character_id in self.spared or self.rng.chance(0.8)
        ):
            return member_id
        return self.rng.choice(self.members("GM"))

    def send(self, member_id, method, path, body=None):
        """The reply, or the `Refused`."""
        self.commands += 1
        client = self.client(member_id)
        if member_id != self.gm_id and self.rng.chance(0.1):
            client = self.gm.acting_as(member_id)
        before = self.view
        try:
            reply = client.request(method, path, body)
        except Refused as refusal:
            reply = refusal
            self.refusals[refusal.code] += 1
            assert refusal.status < 500, f"{method} {path} {body}: {refusal}"
        self.look()
        if isinstance(reply, Refused) or path.endswith("/odds"):
            assert self.view == before, f"{method} {path} {body} changed the campaign: {reply}"
        for watcher in self.watchers:
            watcher(member_id, method, path, body, reply)
        return reply

    def send_what_fits(self, member_id, method, path, body):
        """Send an edit, and again without each field that it is refused for. Of a list, it
        keeps what the refusal names as allowed."""
        while isinstance(reply := self.send(member_id, method, path, body), Refused):
            first, _, rest = (reply.field or "").partition(".")
            within, name = (body[first], rest.split(".")[0]) if first == "sheet" else (body, first)
            if name not in within:
                break
            sent = within.pop(name)
            at = rest.rpartition(".")[2]
            if isinstance(sent, list) and at.isdigit():
                named = re.findall(r"[\w-]+", reply.detail)
                allowed = [each for each in sent if each in named and each != sent[int(at)]]
                within |= {name: allowed} if allowed else {}
        return reply
