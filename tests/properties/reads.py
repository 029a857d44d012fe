"""Everything that one member can fetch, in a form in which two campaigns can be compared."""

import itertools
import json
import re
from contextlib import closing, contextmanager

import httpx

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.client import Refused
from tests.support.links import linked_campaign, node

# Campaign ids and tags have 16 hex digits, and the random part of an id or a key has 10.
RANDOM = re.compile(r"(?<![0-9a-f./])(?:[0-9a-f]{16}|[0-9a-f]{10})(?![0-9a-f/])")
TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*(?:Z|\+00:00)?")
CREDENTIAL = re.compile(r"mki?_[0-9a-f_]+")


class Normaliser:
    """Numbers what is random in order of appearance, so that sameness still shows."""

    def __init__(self):
        self._numbers = {}

    def __call__(self, reply):
        if isinstance(reply, Refused):
            reply = [reply.status, reply.code, reply.detail, reply.field]
        text = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        text = TIME.sub("TIME", CREDENTIAL.sub("TOKEN", text))
        return RANDOM.sub(lambda m: f"#{self._numbers.setdefault(m[0], len(self._numbers))}", text)


@contextmanager
def streaming(client, after):
    """Gives a function that reads the stream on, up to a version that the client sees."""
    with closing(client.stream(after)) as commits:

        def up_to(version):
            for commit in commits:
                yield commit
                if commit["version"] >= version:
                    return

        yield up_to


class Reads:
    """Walks the table of operations, with the ids of things both seen and hidden."""

    def __init__(self, player, since, secret_ids):
        view = player.look()
        self.version = view["version"]
        log = player.gm.get("log", after=since, limit=500)["commits"]
        plays = [
            event["playId"]
            for commit in log
            for event in commit["events"]
            if event["type"] == "PLAY_STARTED"
        ]
        characters = [each["id"] for each in view["characters"]]
        self._secret = secret_ids
        self._pcs = [each for each in view["characters"] if each["memberId"]]
        self._rolls = {key: move for key, move in player.moves.items() if move["outcomes"]}
        self._values = {
            "game": [view["game"]],
            "characterId": list(dict.fromkeys([*secret_ids, *characters[-3:]])),
            "playId": list(dict.fromkeys([*secret_ids, *plays[:3], *plays[-2:]])),
            "memberId": [each["id"] for each in view["members"][:3]],
            "version": sorted({*range(since, since + 5), *range(since, self.version, 12)}),
            "session": sorted({1, view["session"]}),
            "order": ["DESC"],
            "after": [since],
            "before": [since + 5],
            "limit": [3, 500],
        }

    def _queries(self, operation):
        yield {}
        for field in operation.query.model_fields.values() if operation.query else ():
            yield from ({field.alias: value} for value in self._values.get(field.alias, ()))

    def _odds(self, member_id):
        """For a character of the member's own, naming each secret thing in each way."""
        own = [each["id"] for each in self._pcs if each["memberId"] == member_id][-1:]
        for key, move in list(self._rolls.items())[:2]:
            plain = {k: v for k, v in move["example"].items() if k != "invoke"}
            named = [name for name in move["inputSchema"]["properties"] if re.search("Ids?$", name)]
            for character_id in own or self._secret[:1]:
                body = plain | {"characterId": character_id}
                yield {"move": key}, {}, body
                for name, thing in itertools.product(named, self._secret):
                    yield {"move": key}, {}, body | {name: [thing] if name[-1] == "s" else thing}

    def _requests(self, operation, member_id):
        if operation.name == "odds":
            return self._odds(member_id)
        # A parameter that is new to this file is tried as a number, and as each secret id.
        values = [self._values.get(name, [1, *self._secret]) for name in operation.params]
        return (
            (
                dict(zip(operation.params, params, strict=True)),
                query,
                {} if operation.body else None,
            )
            for params in itertools.product(*values)
            for query in self._queries(operation)
        )

    def by(self, client, member_id):
        """Each read by name, with its reply. In memory: no files, streams, webhooks or links."""
        real = isinstance(client.http, httpx.Client)
        if real:
            yield "links", linked_campaign(client)
            things = dict.fromkeys([*self._values["characterId"], *self._values["playId"]])
            yield from (("node", node(client, each)) for each in things)
        for operation in OPERATIONS:
            if operation.writes or not operation.who.needs_token:
                continue
            if operation.topic == "webhooks" and not real:
                continue
            if operation.produces == "text/event-stream":
                if real:
                    with streaming(client, 1) as up_to:
                        yield from ((operation.name, each) for each in up_to(self.version))
                continue
            for params, query, body in self._requests(operation, member_id):
                path = operation.path.format(campaignId=client.campaign_id, **params)
                if not operation.produces:
                    try:
                        yield (
                            operation.name,
                            client.request(operation.method, path, body, query=query),
                        )
                    except Refused as refusal:
                        yield operation.name, refusal
                elif real:
                    file = client.http.get(path, params=query, headers=client.headers)
                    assert file.status_code < 500, file.text
                    yield operation.name, f"{file.status_code} {file.text}"
