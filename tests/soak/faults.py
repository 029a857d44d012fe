"""The things that are done to the servers while people play."""

import asyncio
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
}


def plan(count, random):
    kinds = [*KINDS, *random.choices(list(KINDS), list(KINDS.values()), k=count - len(KINDS))]
    random.shuffle(kinds)
    return kinds


class Faults:
    def __init__(self, history, random, instances, postgres, proxy):
        self._history, self._random = history, random
        self._up, self._postgres, self._proxy = list(instances), postgres, proxy
        self._restarts = []

    async def inflict(self, report):
        """Spread over the commands. Play has always resumed before the next one comes."""
        history = self._history
        share = history.planned_commands / (len(history.planned_faults) + 1)
        for number, kind in enumerate(history.planned_faults, 1):
            due = max(number * share, len(history.answers) + 50)
            while len(history.answers) < due:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            try:
                async with asyncio.timeout(PATIENCE):
                    await getattr(self, kind)()
            except TimeoutError:
                raise Surprise(f"The fault {kind} could not be made") from None
            history.faults.append(kind)
            report(f"Fault {number}, at {len(history.answers):,} commands: {kind}")

    async def all_restarted(self):
        await asyncio.gather(*self._restarts)

    async def _signal(self, number):
        while len(self._up) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        instance = self._up.pop(self._random.randrange(len(self._up)))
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
        self._up.append(instance)

    async def kill_instance(self):
        await self._signal(signal.SIGKILL)

    async def stop_instance(self):
        await self._signal(signal.SIGTERM)

    async def crash_postgres(self):
        await asyncio.to_thread(self._postgres.crash)
        await asyncio.to_thread(self._postgres.start)

    async def drop_reply(self):
        self._history.cut_tags += await self._proxy.drop_reply()

    async def drop_reply_and_refuse(self):
        """The instance cannot find out what became of its commit, so the client has to."""
        self._history.cut_tags += await self._proxy.drop_reply(then_refuse=True)
        await asyncio.sleep(0.3)
        self._proxy.refusing = False

    async def delay_commit(self):
        await self._proxy.delay_commit(self._random.choice((0, 0.01, 0.3)))

    async def freeze_database(self):
        self._proxy.freeze()
        await asyncio.sleep(3)
        self._proxy.thaw()


def tally(kinds):
    return ", ".join(f"{kind} {count}" for kind, count in sorted(Counter(kinds).items()))
