"""All that a run plays against. In a run with an upgrade, it starts on the last release."""

import asyncio
import re
import time
from collections import Counter
from contextlib import suppress
from os import sysconf
from pathlib import Path

from sqlalchemy import make_url

from tests.soak import programs
from tests.soak.clients import PATIENCE, Surprise
from tests.soak.proxy import Proxy
from tests.support import processes
from tests.support.processes import Instance
from tests.support.standby import Pair

# Short, so that a dead instance's webhooks are taken over within the run.
_SETTINGS = {
    "webhook_allow": "127.0.0.1",
    "webhook_timeout": 2,
    "webhook_retry": 0.05,
    "webhook_poll": 0.5,
}
# As the files in deploy/ require. The last release has no such setting.
_NEW_SETTINGS = {"webhook_keys": "a-key-that-guards-nothing"}
# How the last release meets a commit of this one, and a webhook that this one has encrypted.
_EXPECTED_OF_THE_OLD = re.compile(r"A commit cannot be read|Webhook \S+ could not be delivered")


def logged_errors(instance):
    return re.findall(r'(?m)^.*(?:"level": "error"|Traceback).*$', instance.log)


def _either(urls):
    hosts = ",".join(f"127.0.0.1:{make_url(url).port}" for url in urls)
    return f"postgresql://postgres@{hosts}/postgres"


def _processor_seconds(pid):
    """With those of its children, living or dead. This needs Linux."""
    process = Path(f"/proc/{pid}")
    ticks = process.joinpath("stat").read_text().rpartition(")")[2].split()[11:15]
    seconds = sum(map(int, ticks)) / sysconf("SC_CLK_TCK")
    for child in process.joinpath(f"task/{pid}/children").read_text().split():
        with suppress(OSError):
            seconds += _processor_seconds(child)
    return seconds


class Servers:
    def __init__(self, stack):
        self._stack = stack
        self._spent = {}

    async def start(self, instances, *, pooled, old):
        stack = self._stack
        self.pair = stack.enter_context(Pair())
        both = (self.pair.primary, self.pair.standby)
        if pooled:
            url, self._lead_to = stack.enter_context(programs.pgbouncer(self.pair.primary))
            self._proxies = dict.fromkeys(both, await stack.enter_async_context(Proxy(url)))
            self._url = self.proxy.url
            listen, new_listen = both[0].url, _either(each.url for each in both)
        else:
            self._lead_to = lambda _: None
            self._proxies = {s: await stack.enter_async_context(Proxy(s.url)) for s in both}
            self._url = _either(each.url for each in self._proxies.values())
        old_settings = _SETTINGS | ({"listen_url": listen} if pooled else {})
        self._settings = _SETTINGS | _NEW_SETTINGS | ({"listen_url": new_listen} if pooled else {})
        url, settings = self._url, self._settings
        if old:
            command = stack.enter_context(programs.last_release())
            url, settings = self.proxy.url, old_settings | {"command": command}
        self.instances = [self._own(Instance(url, **settings)) for _ in range(instances)]
        self._old = list(self.instances) if old else []
        # The ports at which the last release still answers.
        self.old_ports = {each.port for each in self._old}
        for instance in self.instances:
            await asyncio.to_thread(instance.wait)
        self.port = stack.enter_context(programs.nginx(each.port for each in self.instances))

    def _own(self, instance):
        self._stack.push_async_callback(asyncio.to_thread, instance.start().__exit__)
        self._stack.callback(instance.kill)
        return instance

    @property
    def proxy(self):
        """The one on the way to the primary."""
        return self._proxies[self.pair.primary]

    @property
    def mixed(self):
        return 0 < len(self.old_ports) < len(self.instances)

    def follow_primary(self):
        """Instances find it by themselves. PgBouncer has to be told."""
        self._lead_to(self.pair.primary)

    async def migrate(self):
        done = await asyncio.to_thread(processes.run, "migrate", database_url=self._url)
        if done.returncode:
            raise Surprise(f"The migration failed: {done.stderr}")

    async def upgrade(self, place):
        old = self.instances[place]
        old.process.terminate()
        await asyncio.to_thread(old.process.wait, PATIENCE)
        self.instances[place] = self._own(Instance(self._url, port=old.port, **self._settings))
        await asyncio.to_thread(self.instances[place].wait)
        self.old_ports.remove(old.port)

    def logged_errors(self):
        for instance in {*self._old, *self.instances}:
            for line in logged_errors(instance):
                if not (instance in self._old and _EXPECTED_OF_THE_OLD.search(line)):
                    yield line

    def processor_seconds(self):
        """So far. Call it often: a process that has ended counts as it was when last seen."""
        pids = [("instances", each.process.pid) for each in self.instances]
        for server in self._proxies:
            with suppress(OSError, IndexError):
                file = server.folder / "data" / "postmaster.pid"
                pids.append(("Postgres", int(file.read_text().split()[0])))
        for name, pid in pids:
            with suppress(OSError):
                self._spent[name, pid] = _processor_seconds(pid)
        spent = Counter({"players": time.process_time()})
        for (name, _), seconds in self._spent.items():
            spent[name] += seconds
        return spent
