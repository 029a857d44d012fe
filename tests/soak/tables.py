"""Who plays: a whole table at random, or two rivals who write to one campaign at once."""

import asyncio
from urllib.parse import urlencode

from greenlet import getcurrent, greenlet

from movekeeper.client import Client, Refused
from tests.soak.history import Answer, Read, key_hash
from tests.soak.mutations import as_mutation
from tests.support.random_between import BETWEEN_MOVES
from tests.support.random_player import RandomPlayer

# Shares of a straying table's requests that go to any instance, where they meet a stale cache.
_STRAYS, _STRAYS_IN_AN_UPGRADE = 0.05, 0.5
# Shares of a rival's commands.
_EDITS, _READS_AFTER_A_MOVE = 0.04, 0.01
# Once in so many steps, starting soon, a table tries an undo and changes its rules.
_STEPS_UNDER_RULES, _FIRST_CHANGE = 250, 8
# A pause is anonymous, so its commit has no key by which to match it with its answer.
_NEVER = ("pause",)
_HOUSE_RULES = """
format: 1
moves:
  Catch Your Breath:
    trigger: You stop for a moment.
    steps:
      - choose: What does {roller} do with it?
        options:
          Rest: They rest.
          %s: They stay on their feet.
"""


class Line:
    """One connection to one campaign, which puts all that it is answered in the history."""

    def __init__(self, connection, servers, history, random, keys, *, strays):
        self.connection, self.servers, self.history = connection, servers, history
        self.random, self._keys, self._strays = random, keys, strays
        self.game = self.campaign = None
        # Of the last write that was answered.
        self.version = 0

    def _route(self):
        strays = _STRAYS_IN_AN_UPGRADE if self.servers.mixed else _STRAYS * self._strays
        return None if self.random.random() < strays else self.campaign

    async def create(self, game):
        """Gives the GM's token."""
        key, body = f"a-new-campaign-{self.key()}", {"name": "A long night", "game": game}
        created = await self.connection.request(
            "POST", "/v1/campaigns", {"Idempotency-Key": key}, body
        )
        self.game, self.campaign = game, created["campaign"]["id"]
        self._note(key, created["campaign"], "/v1/campaigns", "by REST")
        return created["token"]

    def key(self):
        return f"soak-{next(self._keys)}"

    async def read(self, method, url, headers, body=None):
        return await self.connection.request(method, url, headers, body, self._route())

    async def write(self, method, url, headers, body=None, query=None, key=None):
        if self.history.faults_lag:
            await asyncio.sleep(0.3)
        key, way = key or self.key(), self.random.choice(("by REST", "by GraphQL"))
        if way == "by REST":
            whole = f"{url}?{urlencode(query)}" if query else url
            request = method, whole, headers | {"Idempotency-Key": key}, body
        else:
            mutation = as_mutation(method, url, body or query or {}, key)
            request = "POST", "/graphql", headers, mutation
        try:
            reply = await self.connection.request(*request, self._route())
        except Refused as refusal:
            self.history.counts["refused"] += 1
            self.history.refusals[self.campaign, key_hash(key)] = method, url, refusal.code
            raise
        self._note(key, reply, url, way)
        return reply

    def _note(self, key, reply, url, way):
        counts, self.version = self.history.counts, reply["version"]
        roll = "/moves/" in url and reply["play"] and reply["play"]["roll"]
        faces = tuple(die["face"] for die in roll["dice"]) if roll else ()
        self.history.answers.append(
            Answer(self.campaign, key_hash(key), self.version, faces, self.connection.asked_at)
        )
        counts[way] += 1
        counts[f"in {self.game}" if self.game else "by rivals"] += 1
        counts["answers to prompts"] += url.endswith("/answer")
        counts["undos"] += url.endswith("/undo")
        counts["changes of rules"] += url.endswith("/homebrew")
        if self.servers.mixed:
            old = self.connection.answered_by in self.servers.old_ports
            counts["by the last release, beside this one"] += old
            counts["by this release, beside the last"] += not old


async def _without_blocking(function):
    """Run code that knows nothing of the event loop. Threads would do too, at far more cost."""
    child = greenlet(function)
    wanted = child.switch()
    while not child.dead:
        try:
            got = await wanted
        except BaseException as error:
            wanted = child.throw(error)
        else:
            wanted = child.switch(got)


class _Client(Client):
    """Its `http` is a `Line`. It works only within `_without_blocking`."""

    def request(self, method, path, body=None, *, query=None, key=None):
        line, url, wait_for = self.http, self.url(path), getcurrent().parent.switch
        if method != "GET" and not path.endswith("/odds"):
            return wait_for(line.write(method, url, self.headers, body, query))
        url += f"?{urlencode(query)}" if query else ""
        return wait_for(line.read(method, url, self.headers, body))


class _Player(RandomPlayer):
    def __init__(self, line, token, never=()):
        self._line, self.view = line, None
        super().__init__(_Client(line, token), line.random.random(), (*never, *_NEVER))

    def look(self):
        """Only after a write that was answered. Had a refused one left a commit, the checker
        would find it."""
        line = self._line
        if not self.view or self.view["version"] < line.version:
            self.view = {"tracks": [], "owedMoves": []} | self.gm.get()
            line.history.reads.append(Read(line.campaign, line.version, self.view["version"]))
        return self.view

    def read_catalogue(self):
        super().read_catalogue()
        self.game = {"kinds": [], "sharedFields": []} | self.game

    def change_rules(self):
        if self.rng.chance(0.3):
            self.send(self.gm_id, "DELETE", "homebrew")
        else:
            body = {"file": _HOUSE_RULES % self.rng.choice(("Keep watch", "Walk on"))}
            self.send(self.gm_id, "PUT", "homebrew", body)
        self.read_catalogue()


async def play_at_random(line, token, steps, going):
    """Until the upgrade is over, it keeps to what the last release can do, and expects nothing
    of the rules, which differ between the two."""

    def play():
        early = bool(line.servers.old_ports)
        player = _Player(line, token, BETWEEN_MOVES if early else ())
        for step in range(steps):
            if not going():
                return
            if early and not line.servers.old_ports:
                early, clients, player = False, player.clients, _Player(line, token)
                player.clients = clients
            try:
                if step % _STEPS_UNDER_RULES == _FIRST_CHANGE:
                    player.undo()
                    player.change_rules()
                player.step()
            # A KeyError is of a move that one release lists and the other's catalogue lacks.
            except (AssertionError, KeyError):
                if not early:
                    raise

    await _without_blocking(play)


async def seat_rival(line, gm, name):
    base = f"/v1/campaigns/{line.campaign}"
    seated = await line.write("POST", f"{base}/members", gm, {"name": name, "role": "PLAYER"})
    headers = {"Authorization": f"Bearer {seated['token']}"}
    made = await line.write("POST", f"{base}/characters", headers, {"name": name})
    return headers, made["character"]["id"]


async def rival(line, headers, character, share, going):
    """A player who alone edits their character, and so knows what a read must show. Rivals wait
    whenever they have made their share of all commands, and then set off together."""
    base, value, history = f"/v1/campaigns/{line.campaign}", None, line.history
    while going():
        if history.counts["by rivals"] > share * len(history.answers):
            await asyncio.sleep(0.2 - asyncio.get_running_loop().time() % 0.2)
            continue
        key, editing = line.key(), value is None or line.random.random() < _EDITS
        if editing:
            request = "PATCH", f"{base}/characters/{character}", headers, {"externalId": key}
        else:
            body = {"characterId": character, "note": key}
            request = "POST", f"{base}/moves/deceive", headers, body
        await line.write(*request, key=key)
        value = key if editing else value
        if editing or line.random.random() < _READS_AFTER_A_MOVE:
            shown = await line.connection.request("GET", base, headers)
            (own,) = (each for each in shown["characters"] if each["id"] == character)
            history.reads.append(
                Read(line.campaign, line.version, shown["version"], value, own["externalId"])
            )
