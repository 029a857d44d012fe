"""A reader for each transport, with the same manners, so that one test can run on both."""

import json
import time
from contextlib import ExitStack

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from movekeeper.api.http import status_of
from movekeeper.client import Refused
from tests.support.graphql import document

PATIENCE = 20


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.02)


def versions(commits):
    return [commit["version"] for commit in commits]


def open_socket(url, path="/graphql", **options):
    options = {"subprotocols": ["graphql-transport-ws"], "close_timeout": 0.2} | options
    return connect(f"{url.replace('http', 'ws')}{path}", proxy=None, compression=None, **options)


def say(socket, kind, **more):
    socket.send(json.dumps({"type": kind, **more}))


def hear(socket):
    return json.loads(socket.recv(PATIENCE))


class _Stream(ExitStack):
    """An iterator of commits. It raises `Refused`, or ends if the server closes it."""

    def __iter__(self):
        return self

    def take(self, count):
        return [next(self) for _ in range(count)]

    def until(self, version):
        commits = [next(self)]
        while commits[-1]["version"] < version:
            commits.append(next(self))
        return commits


class Events(_Stream):
    def __init__(self, client, url=None, headers=None, **query):
        super().__init__()
        http = self.enter_context(
            httpx.Client(base_url=url or client.http.base_url, verify=False, trust_env=False)
        )
        sent = {"params": query, "headers": client.headers | (headers or {}), "timeout": PATIENCE}
        self.response = self.enter_context(http.stream("GET", client.url("stream"), **sent))
        if self.response.is_error:
            with self:
                raise _refused(json.loads(self.response.read()))
        self.lines = self.response.iter_lines()
        assert [next(self.lines), next(self.lines)] == [": open", ""]

    def __next__(self):
        first = next(line for line in self.lines if line and not line.startswith(":"))
        data = json.loads(next(self.lines).removeprefix("data: "))
        if first == "event: refusal":
            assert list(self.lines) == [""]
            raise _refused(data)
        assert first == f"id: {data['version']}"
        return data


def _refused(problem):
    return Refused(problem["status"], problem["code"], problem["detail"], problem["field"])


class Subscription(_Stream):
    def __init__(self, client, url=None, selection=None, **variables):
        super().__init__()
        self.socket = self.enter_context(open_socket(url or str(client.http.base_url)))
        say(self.socket, "connection_init", payload=client.headers)
        assert hear(self.socket) == {"type": "connection_ack"}
        query = selection or document("Subscription", "commits")
        say(self.socket, "subscribe", id="1", payload={"query": query, "variables": variables})

    def __next__(self):
        try:
            message = hear(self.socket)
        except ConnectionClosed as closed:
            assert closed.rcvd.code == 1012
            raise StopIteration from None
        if message["type"] == "error":
            (error,) = message["payload"]
            code, field = error["extensions"]["code"], error["extensions"].get("field")
            raise Refused(status_of(code), code, error["message"], field)
        assert message["type"] == "next" and "errors" not in message["payload"], message
        commit = message["payload"]["data"]["reply"]
        if "at" in commit:
            commit["at"] = commit["at"].replace("+00:00", "Z")  # As REST spells UTC.
        return commit
