"""One run: start everything, play under faults, wait for the feeds, and gather the history."""

import asyncio
import itertools
import signal
import time
import traceback
from contextlib import AsyncExitStack, closing
from random import Random
from typing import NamedTuple

import uvloop
from pydantic_core import to_json

from tests.properties import FILE_GAMES, GAMES
from tests.soak import clients, programs, tables
from tests.soak.clients import PATIENCE, Connection, Surprise
from tests.soak.faults import Faults, plan
from tests.soak.history import Feed, History, read_rows
from tests.soak.servers import Servers


class Size(NamedTuple):
    instances: int = 3
    # At once, for each game. The first has streams, and in the games of `GAMES` a webhook.
    tables: int = 6
    streams: int = 2
    # Campaigns with two rivals each, at least, and the share of all commands that rivals make.
    rivalries: int = 3
    by_rivals: float = 0.1


# So many of each game's tables stray. Every instance then has to read all of their commits.
_STRAYING = 2
# For rivals to keep up with a large share. Only the first few rivalries have streams.
_RIVALRIES_FOR_ALL = 20
# A table then begins a new campaign. Rivals keep theirs for the whole run.
_STEPS_A_CAMPAIGN = 2000
# A table that meets a surprise begins a new campaign too, but so many end the run.
_MOST_SURPRISES = 100
_REPORT_SECONDS = 30


def soak(commands, faults, *, pooled, seed, upgrade, size, report=lambda _: None):
    """SIGTERM ends the play, once the fault in hand is over. The history is whole all the same."""
    history = History(commands, plan(faults, Random(seed), upgrade=upgrade))

    def cut_short(*_):
        history.cut_short = True

    before = signal.signal(signal.SIGTERM, cut_short)
    try:
        uvloop.run(_Run(history, seed, size, report).run(pooled))
    finally:
        signal.signal(signal.SIGTERM, before)
    return history


def costs(seconds, commands):
    each = ", ".join(f"{name} {1000 * spent / commands:.1f}" for name, spent in seconds.items())
    return f"Processor seconds for 1,000 commands: {each}"


def _bearer(token):
    return {"Authorization": f"Bearer {token}"}


class _Run:
    def __init__(self, history, seed, size, report):
        self._history, self._size, self._report = history, size, report
        self._seeds, self._keys = Random(seed), itertools.count()
        self._stack = AsyncExitStack()
        self._servers = Servers(self._stack)
        self._gms = {}

    def _random(self):
        return Random(self._seeds.random())

    def _connect(self, port):
        return self._stack.enter_context(closing(Connection(port, self._history, self._random())))

    def _line(self, *, strays):
        connection = self._connect(self._servers.port)
        parts = connection, self._servers, self._history, self._random(), self._keys
        return tables.Line(*parts, strays=strays)

    async def run(self, pooled):
        history, servers = self._history, self._servers
        async with self._stack:
            old = "upgrade" in history.planned_faults
            await servers.start(self._size.instances, pooled=pooled, old=old)
            receiver = await clients.receiver(history, self._random())
            self._stack.callback(receiver.close)
            self._receiver = f"http://127.0.0.1:{receiver.sockets[0].getsockname()[1]}/"
            try:
                await self._play()
            except* Surprise as group:
                history.surprises += map(str, group.exceptions)
            except* Exception:
                # The soak's own mistake fails the run, but what was played is still checked.
                history.surprises.append(traceback.format_exc())
            primary = servers.pair.primary
            history.rows = read_rows(primary.url) if programs.listening(primary.port) else {}
            history.surprises += (f"Logged: {line}" for line in servers.logged_errors())

    def _going(self):
        history = self._history
        enough = history.cut_short or len(history.answers) >= history.planned_commands
        return not (enough and self._inflicting.done())

    async def _play(self):
        history, size, started = self._history, self._size, time.monotonic()
        faults = Faults(history, self._random(), self._servers)
        self._stack.push_async_callback(faults.all_restarted)
        async with asyncio.TaskGroup() as tasks:
            self._inflicting = tasks.create_task(faults.inflict(self._report))
            watching = tasks.create_task(self._watch(started))
            rivalries = max(size.rivalries, round(size.by_rivals * _RIVALRIES_FOR_ALL))
            players = [
                *(self._table(game, n) for game in GAMES + FILE_GAMES for n in range(size.tables)),
                *(self._rivalry(followed=n < size.rivalries) for n in range(rivalries)),
            ]
            await asyncio.wait(map(tasks.create_task, players))
            watching.cancel()
            history.seconds = time.monotonic() - started
            history.processor_seconds = self._servers.processor_seconds()
            await faults.all_restarted()
            await self._ask_every_instance()

    async def _watch(self, started):
        history, commands, seconds = self._history, 0, self._servers.processor_seconds()
        while True:
            for _ in range(_REPORT_SECONDS):
                await asyncio.sleep(1)
                spent = self._servers.processor_seconds()
            more, commands = len(history.answers) - commands, len(history.answers)
            self._report(
                f"{time.monotonic() - started:,.0f} s: {commands:,} commands, "
                f"{len(history.faults)} faults, {len(history.surprises)} surprises. "
                + costs(spent - seconds, more or 1)
            )
            seconds = spent

    async def _rivalry(self, *, followed):
        lines = [self._line(strays=followed) for _ in range(2)]
        token = await lines[0].create("blightburg")
        self._gms[lines[0].campaign] = token
        for line in lines:
            line.game, line.campaign = None, lines[0].campaign
        seats = [await tables.seat_rival(lines[0], _bearer(token), name) for name in ("Ann", "Bo")]
        pace = self._size.by_rivals, self._going
        play = asyncio.gather(
            *(tables.rival(a, *b, *pace) for a, b in zip(lines, seats, strict=True))
        )
        await (self._followed(lines, token, play, hooked=False) if followed else play)

    async def _table(self, game, number):
        while game in FILE_GAMES and self._servers.old_ports and self._going():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        line, history = self._line(strays=number < _STRAYING), self._history
        while self._going():
            token = await line.create(game)
            self._gms[line.campaign] = token
            play = self._campaign(line, token)
            await (play if number else self._followed([line], token, play, hooked=game in GAMES))
            if len(history.surprises) >= _MOST_SURPRISES:
                raise Surprise("The run was given up.")

    async def _campaign(self, line, token):
        try:
            await tables.play_at_random(line, token, _STEPS_A_CAMPAIGN, self._going)
        except Exception:
            surprise = f"In {line.game}, {line.campaign}: {traceback.format_exc(limit=-3)[:3000]}"
            self._history.surprises.append(surprise)
            self._report(surprise)

    async def _followed(self, lines, token, play, *, hooked):
        """Play with streams open, and then wait for them and for the webhook to catch up."""
        history, port, campaign = self._history, self._servers.port, lines[0].campaign
        base = f"/v1/campaigns/{campaign}"
        streams = [Feed(campaign, lines[0].version) for _ in range(self._size.streams)]
        hooks = [Feed(campaign, lines[0].version)] if hooked else []
        history.streams += streams
        history.webhooks += hooks
        if hooked:
            url, body = f"{base}/webhooks", {"url": self._receiver}
            headers = _bearer(token) | {"Idempotency-Key": "webhook"}
            await lines[0].connection.request("POST", url, headers, body | {"viewAs": "GM"})
        async with asyncio.TaskGroup() as tasks:
            subscribers = [
                tasks.create_task(clients.subscribe(port, history, self._random(), feed, token))
                for feed in streams
            ]
            await play
            # The play's own last commit may be an empty one, which no feed would bring.
            last = await lines[0].write("PATCH", base, _bearer(token), {"name": "It is over"})
            await _let_finish(streams + hooks, last["version"])
            for subscriber in subscribers:
                subscriber.cancel()

    async def _ask_every_instance(self):
        connections = [self._connect(instance.port) for instance in self._servers.instances]
        for campaign, token in self._gms.items():
            url, headers = f"/v1/campaigns/{campaign}", _bearer(token)
            shown = [await each.request("GET", url, headers) for each in connections]
            self._history.endings[campaign] = [(s["version"], hash(to_json(s))) for s in shown]


async def _let_finish(feeds, head):
    last, moved = None, time.monotonic()
    while time.monotonic() - moved < PATIENCE:
        reached = [max(feed.received, default=(feed.after,))[0] for feed in feeds]
        if min(reached) >= head:
            return
        if reached != last:
            last, moved = reached, time.monotonic()
        await asyncio.sleep(0.2)
