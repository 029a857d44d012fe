"""One run: start everything, play under faults, wait for the feeds, and gather the history."""

import asyncio
import itertools
import re
import time
from contextlib import AsyncExitStack, closing
from random import Random

import uvloop

from tests.soak import clients, programs
from tests.soak.clients import Connection, Surprise
from tests.soak.faults import Faults, plan
from tests.soak.history import Feed, History, read_rows
from tests.soak.proxy import Proxy
from tests.support.postgres import Postgres
from tests.support.processes import Instance

INSTANCES = 3
# How many campaigns have players who roam between instances, streams, and a webhook.
ROAMING, STREAMED, HOOKED = 12, 3, 2
STREAMS_EACH = 6
# Short, so that a dead instance's webhooks are taken over within the run.
_SETTINGS = {
    "webhook_allow": "127.0.0.1",
    "webhook_timeout": 2,
    "webhook_retry": 0.05,
    "webhook_poll": 0.5,
}
# A feed that is behind and has had nothing for this long is not waited for.
_STALLED_SECONDS = 20


def logged_errors(instance):
    return re.findall(r'(?m)^.*(?:"level": "error"|Traceback).*$', instance.log)


def soak(commands, faults, *, pooled, seed, campaigns=48, report=lambda _: None):
    history = History(commands, plan(faults, Random(seed)))
    uvloop.run(_Run(history, seed, report).run(pooled, campaigns))
    return history


class _Run:
    def __init__(self, history, seed, report):
        self._history, self._report = history, report
        self._seeds = Random(seed)
        self._stack = AsyncExitStack()
        self._gms, self._seats = {}, []

    def _random(self):
        return Random(self._seeds.random())

    def _connect(self, port):
        return self._stack.enter_context(closing(Connection(port, self._history, self._random())))

    async def run(self, pooled, campaigns):
        history = self._history
        async with self._stack:
            await self._start(pooled)
            await asyncio.gather(*map(self._seat_table, range(campaigns)))
            try:
                await self._play()
            except* Surprise as group:
                history.surprises += map(str, group.exceptions)
            history.rows = read_rows(self._postgres.url) if self._postgres_is_up() else {}
            for instance in self._instances:
                history.surprises += (f"Logged: {line}" for line in logged_errors(instance))

    def _postgres_is_up(self):
        return programs.listening(self._postgres.port)

    async def _start(self, pooled):
        stack = self._stack
        self._postgres = postgres = stack.enter_context(Postgres())
        url = stack.enter_context(programs.pgbouncer(postgres)) if pooled else postgres.url
        self._proxy = await stack.enter_async_context(Proxy(url))
        settings = _SETTINGS | ({"listen_url": postgres.url} if pooled else {})
        self._instances = [Instance(self._proxy.url, **settings) for _ in range(INSTANCES)]
        for instance in self._instances:
            stack.push_async_callback(asyncio.to_thread, instance.start().__exit__)
            stack.callback(instance.kill)
        for instance in self._instances:
            await asyncio.to_thread(instance.wait)
        self._port = stack.enter_context(programs.nginx(each.port for each in self._instances))
        receiver = await clients.receiver(self._history, self._random())
        stack.callback(receiver.close)
        self._receiver = f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}/"

    async def _seat_table(self, number):
        connection, steps = self._connect(self._port), itertools.count()

        async def post(path, token, **body):
            key = f"seating-table-{number}-{next(steps)}"
            return await connection.request("POST", f"/v1/campaigns{path}", token, body, key)

        created = await post("", "", name=f"Table {number}", game="blightburg")
        campaign, gm = created["campaign"]["id"], created["token"]
        for name in ("Ann", "Bo"):
            token = (await post(f"/{campaign}/members", gm, name=name, role="PLAYER"))["token"]
            made = await post(f"/{campaign}/characters", token, name=name)
            self._seats.append((campaign, token, made["character"]["id"], number < ROAMING))
        self._gms[campaign] = gm
        self._history.starts[campaign] = start = made["version"]
        if number < STREAMED:
            self._history.streams += [Feed(campaign, start) for _ in range(STREAMS_EACH)]
        if number < HOOKED:
            self._history.webhooks.append(Feed(campaign, start))
            await post(f"/{campaign}/webhooks", gm, url=self._receiver, viewAs="GM")
        connection.close()

    async def _play(self):
        history, started = self._history, time.monotonic()
        faults = Faults(history, self._random(), self._instances, self._postgres, self._proxy)
        self._stack.push_async_callback(faults.all_restarted)
        async with asyncio.TaskGroup() as tasks:
            subscribers = [
                tasks.create_task(
                    clients.subscribe(
                        self._port, history, self._random(), feed, self._gms[feed.campaign]
                    )
                )
                for feed in history.streams
            ]
            inflicting = tasks.create_task(faults.inflict(self._report))
            numbers = itertools.takewhile(
                lambda number: number < history.planned_commands or not inflicting.done(),
                itertools.count(),
            )
            keys = (f"soak-{number}" for number in numbers)
            players = [
                tasks.create_task(
                    clients.play(self._connect(self._port), history, self._random(), seat, keys)
                )
                for seat in self._seats
            ]
            await asyncio.wait(players)
            history.seconds = time.monotonic() - started
            await faults.all_restarted()
            await self._let_feeds_finish()
            await self._ask_every_instance()
            for subscriber in subscribers:
                subscriber.cancel()

    async def _let_feeds_finish(self):
        history, heads = self._history, dict(self._history.starts)
        for answer in history.answers:
            heads[answer.campaign] = max(heads[answer.campaign], answer.version)
        feeds, last, moved = history.streams + history.webhooks, None, time.monotonic()
        while time.monotonic() - moved < _STALLED_SECONDS:
            reached = [max(feed.received, default=(feed.after,))[0] for feed in feeds]
            if all(at >= heads[feed.campaign] for feed, at in zip(feeds, reached, strict=True)):
                return
            if reached != last:
                last, moved = reached, time.monotonic()
            await asyncio.sleep(0.2)

    async def _ask_every_instance(self):
        connections = [self._connect(instance.port) for instance in self._instances]
        for campaign, gm in self._gms.items():
            self._history.endings[campaign] = [
                await each.request("GET", f"/v1/campaigns/{campaign}", gm) for each in connections
            ]
