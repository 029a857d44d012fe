"""Servers in processes of their own, started as an operator would start them."""

import os
import subprocess
import sys
import tempfile
import time

import httpx

from movekeeper.client import Client
from tests.support.postgres import free_port

MOVEKEEPER = [sys.executable, "-m", "movekeeper"]


def environment(**settings):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("MOVEKEEPER")}
    return clean | {f"MOVEKEEPER_{name.upper()}": str(value) for name, value in settings.items()}


def run(*arguments, **settings):
    command = [*MOVEKEEPER, *map(str, arguments)]
    return subprocess.run(
        command, env=environment(**settings), capture_output=True, text=True, timeout=120
    )


class Instance:
    """`movekeeper serve`. Use it in a `with`, or `start` several and then `wait` for each."""

    def __init__(self, database_url, *arguments, command=MOVEKEEPER, port=None, **settings):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.client = Client(httpx.Client(base_url=self.url, timeout=30), retries=0)
        self._command = [*command, "serve", "--port", str(self.port), *arguments]
        self._environment = environment(
            **{"database_url": database_url, "rate_limit": 0} | settings
        )
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = None

    def start(self):
        self.process = subprocess.Popen(
            self._command, env=self._environment, stdout=self._log, stderr=self._log
        )
        return self

    def wait(self):
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                self.client.http.get("/healthz")
                return self
            except httpx.TransportError:
                time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.log}")

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return (self if self.process else self.start()).wait()

    def __exit__(self, *_):
        self.client.http.close()
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()
            self._log.close()
