"""The real operations over a log that is kept in lists, for runs too long for a database.

    with InMemory() as server:
        gm = server.client.with_token(server.client.post("/v1/campaigns", ...)["token"])

Commits are kept as their stored JSON, and every state is its own snapshot. A crash reaches the
test as its own exception. Files, streams, webhooks, erasing and idempotency keys need a real
`Server`.
"""

import asyncio
import json
import re
from collections import defaultdict

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.call import Call
from movekeeper.api.caller import Caller
from movekeeper.api.http import status_of
from movekeeper.client import Client, Refused
from movekeeper.engine.commits import Commit
from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.service import Service
from movekeeper.settings import Settings
from movekeeper.testing import ScriptedDice

ROUTES = [
    (operation, re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", operation.path)))
    for operation in OPERATIONS
    if not operation.rest_only
]


class _Store:
    """Stands in for the log, the appender and the snapshots."""

    def __init__(self):
        self.rows = defaultdict(list)
        self.states = defaultdict(list)

    async def append(self, row):
        rows = self.rows[row.campaign_id]
        assert row.commit.version == len(rows) + 1
        rows.append(row.commit.stored())
        return True

    async def tail(self, campaign_id, after, tag, last):
        return [Commit.model_validate_json(row) for row in self.rows[campaign_id][after:last]]

    async def scan(self, campaign_id, first, last, *, descending=False, mentioning=None, page=0):
        rows = self.rows[campaign_id][max(first, 1) - 1 : max(last, 0)]
        for row in reversed(rows) if descending else rows:
            if (mentioning or "") in row:
                yield Commit.model_validate_json(row)

    async def session_span(self, campaign_id, session):
        versions = [
            commit.version
            for commit in await self.tail(campaign_id, 0, None, None)
            if commit.session == session
        ]
        return (versions[0], versions[-1]) if versions else (1, 0)

    def remember(self, decision):
        self.states[decision.after.id].append(decision.after)

    async def save(self, state):
        pass

    async def latest(self, campaign_id, up_to):
        states = self.states[campaign_id]
        return states[min(up_to, len(states)) - 1] if states and up_to else None


class _Client(Client):
    def request(self, method, path, body=None, *, query=None, key=None):
        caller = Caller(self.token, self._act_as)
        return self.http.serve(method, self.url(path), caller, body or {}, query or {})


class InMemory:
    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._store = _Store()
        self.service = Service(Settings(database_url="sqlite:///never-opened", rate_limit=0))
        campaigns, referee = self.service.campaigns, self.service.referee
        campaigns.log = campaigns._snapshots = referee._appender = self._store
        self.dice = referee.loaded_dice = ScriptedDice()
        # Each is given every `Decision` that is stored.
        self.listeners = referee.listeners = [self._store.remember]
        self.client = _Client(self)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.run_until_complete(self.service.campaigns.close())
        self._loop.close()

    def state(self, campaign_id):
        """The state that the next command would be decided against."""
        return self._loop.run_until_complete(self.service.campaigns.hint(campaign_id))

    def commits(self, campaign_id):
        return [Commit.model_validate_json(row) for row in self._store.rows[campaign_id]]

    def serve(self, method, url, caller, body, query):
        operation, match = next(
            (operation, match)
            for operation, pattern in ROUTES
            if operation.method == method and (match := pattern.fullmatch(url))
        )
        call = Call(self.service, operation, caller, match.groupdict(), query, json.dumps(body))
        try:
            result = self._loop.run_until_complete(call.run())
        except Refusal as no:
            raise Refused(status_of(no.code), no.code.value, no.message, no.field) from None
        return json.loads(result.model_dump_json())
