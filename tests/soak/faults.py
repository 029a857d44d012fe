"""The things that are done to the servers while people play."""

import asyncio
import itertools
import signal
from collections import Counter

from tests.soak.clients import PATIENCE, Surprise

# Each is a method of `Faults`. A run has one of each, and then more by these weights.
KINDS = {
    "kill_instance": 4,
    "stop_instance": 1,
    "crash_postgres": 3,
    "drop_reply": 4,
    "drop_reply_and_refuse": 4,
    "delay_commit": 3,
    "freeze_database": 1,
    "fail_over": 1,
    # A database is upgraded once, since the last release cannot read all that this one writes.
    "upgrade": 0,
}
# Seconds for which a standby is cut off before a failover. The longest outlasts a statement.
_CUT_OFF = (7, 0, 0.5)


def plan(count, random, *, upgrade):
    kinds = [kind for kind in KINDS if upgrade or kind != "upgrade"]
    kinds += random.choices(list(KINDS), list(KINDS.values()), k=count - len(kinds))
    random.shuffle(kinds)
    return sorted(kinds, key=lambda kind: kind != "upgrade")


class Faults:
    def __init__(self, history, random, servers):
        self._history, self._random, self._servers = history, random, servers
        self._down, self._restarts = set(), []
        self._cut_off = itertools.cycle(_CUT_OFF)
        self._share = history.commands_a_fault

    @property
    def _proxy(self):
        return self._servers.proxy

    async def _play_until(self, commands):
        history = self._history
        while len(history.answers) < commands and not history.cut_short:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def inflict(self, report):
        """Spread over the commands. Play has always resumed before the next one comes."""
        history = self._history
        for number, kind in enumerate(history.planned_faults, 1):
            await self._play_until(max(number * self._share, len(history.answers) + 30))
            if history.cut_short:
                return
            try:
                async with asyncio.timeout(10 * PATIENCE):
                    await getattr(self, kind)()
            except TimeoutError:
                raise Surprise(f"The fault {kind} could not be made") from None
            history.faults.append(kind)
            report(f"Fault {number}, at {len(history.answers):,} commands: {kind}")

    async def all_restarted(self):
        await asyncio.gather(*self._restarts)

    async def _signal(self, number):
        while len(self._servers.instances) - len(self._down) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        instance = self._random.choice([i for i in self._servers.instances if i not in self._down])
        self._down.add(instance)
        if instance.process.poll() is not None:
            raise Surprise(f"An instance had died by itself:\n{instance.log[-2000:]}")
        instance.process.send_signal(number)
        self._restarts.append(asyncio.create_task(self._restart(instance)))

    async def _restart(self, instance):
        await asyncio.to_thread(instance.process.wait, PATIENCE)
        # One that starts while the database is away exits, and its supervisor tries again.
        for attempts_left in reversed(range(10)):
            try:
                await asyncio.to_thread(instance.start().wait)
                break
            except AssertionError:
                if not attempts_left:
                    raise
        self._down.remove(instance)

    async def kill_instance(self):
        await self._signal(signal.SIGKILL)

    async def stop_instance(self):
        await self._signal(signal.SIGTERM)

    async def crash_postgres(self):
        await asyncio.to_thread(self._servers.pair.primary.crash)
        await asyncio.to_thread(self._servers.pair.primary.start)

    async def fail_over(self):
        """The commits that wait for the standby while it is cut off die with the primary."""
        pair = self._servers.pair
        await asyncio.to_thread(pair.cut_off_standby)
        await asyncio.sleep(next(self._cut_off))
        await asyncio.to_thread(pair.fail_over)
        self._servers.follow_primary()
        await asyncio.to_thread(pair.rejoin)

    async def upgrade(self):
        """As the manual says, and with play between the steps."""
        servers, answers = self._servers, self._history.answers
        await servers.migrate()
        for place in range(len(servers.instances)):
            await self._play_until(len(answers) + self._share / 2)
            await servers.upgrade(place)

    async def drop_reply(self):
        self._history.cut_tags += await self._proxy.drop_reply()

    async def drop_reply_and_refuse(self):
        """The instance cannot find out what became of its commit, so the client has to."""
        self._history.cut_tags += await self._proxy.drop_reply(then_refuse=True)
        # A busy instance may be slow to look, so this lasts until the writer has had its reply.
        waiting = set(self._history.attempts)
        while waiting & self._history.attempts:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        self._proxy.refusing = False

    async def delay_commit(self):
        await self._proxy.delay_commit(self._random.choice((0, 0.01, 0.3)))

    async def freeze_database(self):
        self._proxy.freeze()
        await asyncio.sleep(3)
        self._proxy.thaw()


def tally(kinds):
    return ", ".join(f"{kind} {count}" for kind, count in sorted(Counter(kinds).items()))
