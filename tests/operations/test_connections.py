"""Clients that never read, never finish their request, or are still sending at a shutdown."""

import asyncio
import json
import socket
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from movekeeper.api import connections
from movekeeper.engine.refusals import Refusal
from movekeeper.history import imports
from movekeeper.runtime import job_slots
from movekeeper.testing import Server, Table
from tests.live.streams import Events, eventually
from tests.operations.wire import hold_place, status_on
from tests.support.processes import Instance

IMPORT = "/v1/campaigns/import"


@pytest.fixture(scope="module")
def server():
    with Server(write_deadline=2) as server:
        yield server


def connect(server, sent=b""):
    """With a small buffer, so that it is soon full."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.settimeout(20)
    connection.connect(("127.0.0.1", server.client.http.base_url.port))
    connection.sendall(sent)
    return connection


def get(server, gm, path):
    head = f"GET {gm.url(path)} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {gm.token}"
    return connect(server, f"{head}\r\n\r\n".encode())


def subscribe(server, gm):
    client = ClientProtocol(
        parse_uri("ws://localhost/graphql"), subprotocols=["graphql-transport-ws"]
    )
    client.send_request(client.connect())
    connection = connect(server, b"".join(client.data_to_send()))
    client.receive_data(connection.recv(1000))
    query = "subscription {commits(after: 1) {changes {details {gmNotes}}}}"
    for message in (
        {"type": "connection_init", "payload": gm.headers},
        {"type": "subscribe", "id": "1", "payload": {"query": query}},
    ):
        client.send_text(json.dumps(message).encode())
    connection.sendall(b"".join(client.data_to_send()))
    return connection


def held_for(port, clients_port):
    """The bytes that the server's end has waiting in the kernel, or None once that end is gone."""
    ends = [f"0100007F:{each:04X}" for each in (port, clients_port)]
    table = Path("/proc/net/tcp").read_text().splitlines()
    rows = [row for row in map(str.split, table) if row[1:3] == ends]
    return int(rows[0][4].partition(":")[0], 16) if rows else None


@pytest.mark.skipif(sys.platform != "linux", reason="it is Linux's kernel that sees to it")
def test_a_reply_that_is_never_read_holds_little_and_is_cut_off(server, monkeypatch):
    gm = Table(server.client, players=()).gm
    for number in range(15):
        gm.patch(gmNotes=f"{number:04}" + "\x01" * 9990)
    monkeypatch.setattr(connections, "UNREAD_SECONDS", 1)
    port, most = server.client.http.base_url.port, []
    with ExitStack() as stack:
        reading = stack.enter_context(Events(gm))
        unread = [get(server, gm, path) for path in ("stream?after=1", "export", "log")]
        ends = [
            stack.enter_context(each).getsockname()[1] for each in (*unread, subscribe(server, gm))
        ]

        def all_gone():
            held = [held_for(port, end) for end in ends]
            most.extend(filter(None, held))
            return held == [None] * 4

        eventually(all_gone)

        assert 0 < max(most) < 2**18
        assert gm.patch(name="Still here")["version"] == next(reading)["version"]


def test_a_request_whose_head_never_ends_is_cut_off(server, monkeypatch):
    monkeypatch.setattr(connections, "HEAD_SECONDS", 0.3)
    gm = Table(server.client, players=()).gm
    with Events(gm) as stream, connect(server) as silent, get(server, gm, "/healthz") as second:
        assert status_on(second) == 200
        second.sendall(b"GET /healthz HTTP/1.1\r\nHo")

        assert (silent.recv(1), second.recv(1000)) == (b"", b"")
        assert gm.patch(name="Still here")["version"] == next(stream)["version"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has TCP_CORK")
def test_a_client_that_has_stopped_sending_still_gets_a_reply_that_is_ready(server):
    request = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with connect(server, request) as connection:
        assert status_on(connection) == 200
        # So that the next request and the end of all sending arrive together.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_CORK, 1)
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)

        assert status_on(connection) == 200


@pytest.mark.parametrize("start", [b"GET /", b"GET /healthz HTTP/1.1\r\nCookie: "])
def test_a_head_is_not_kept_past_its_limit(server, start):
    with connect(server, start) as connection, pytest.raises(ConnectionError):
        for _ in range(64):
            connection.sendall(b"x" * 2**20)


def test_slow_uploads_keep_no_fork_or_import_waiting(server):
    gm = Table(server.client).gm
    file = json.dumps(gm.get("export")).encode()
    with ExitStack() as stack:
        slow = [stack.enter_context(hold_place(gm, IMPORT, len(file))) for _ in range(5)]
        for connection in slow:
            connection.sendall(file[:100])

        assert gm.post("fork")["token"]
        assert gm.http.post(IMPORT, content=file).status_code == 201
        for connection in slow:
            connection.sendall(file[100:])
            assert status_on(connection) == 201


def test_uploads_share_their_room_and_a_stalled_one_gives_up_its_part(server, monkeypatch):
    gm = Table(server.client, players=()).gm
    file = json.dumps(gm.get("export")).encode()
    monkeypatch.setattr(job_slots, "UPLOADED_BYTES", 3 * len(file))
    monkeypatch.setattr(imports, "SILENT_SECONDS", 1.5)

    def status(**headers):
        return gm.http.post(IMPORT, content=file, headers=headers).status_code

    with hold_place(gm, IMPORT, len(file)) as stalled:
        stalled.sendall(file[:-1])

        assert (status(), status(**{"X-Forwarded-For": "192.0.2.1"})) == (503, 201)
        assert status_on(stalled) == 400
    assert status() == 201


def test_one_owner_has_one_turn_at_a_time_and_all_have_two():
    async def take_turns():
        forks = job_slots.JobTurns("forks", patience=0.01)

        async def is_free(owner):
            with suppress(Refusal):
                async with forks.turn(owner):
                    return True
            return False

        async with forks.turn("Ann"):
            assert (await is_free("Ann"), await is_free("Bo")) == (False, True)
            async with forks.turn("Bo"):
                assert not await is_free("Cy")
        assert (await is_free("Ann"), await is_free("Cy")) == (True, True)

    asyncio.run(take_turns())


def test_a_request_that_outlasts_a_shutdown_is_told_to_retry(tmp_path):
    with Instance(f"sqlite:///{tmp_path}/test.sqlite3", write_deadline=0.5) as instance:
        client = instance.client
        with hold_place(client, IMPORT, 99) as upload, hold_place(client, "/graphql", 99) as query:
            upload.sendall(b'{"commits": [')
            instance.process.terminate()
            answers = []
            for connection in (upload, query):
                with HTTPResponse(connection) as response:
                    response.begin()
                    assert (response.status, response.headers["Retry-After"]) == (503, "1")
                    answers.append(json.load(response))

        instance.process.wait(20)
        assert answers[0]["code"] == answers[1]["errors"][0]["extensions"]["code"] == "UNAVAILABLE"
        assert "Exception" not in instance.log


@pytest.mark.parametrize("port", [0, None])
def test_on_windows_postgres_gets_the_event_loop_that_psycopg_needs(
    postgres_url, monkeypatch, port
):
    loops = []

    class Noted(asyncio.SelectorEventLoop):
        def __init__(self):
            super().__init__()
            loops.append(self)

    monkeypatch.setattr(connections, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "SelectorEventLoop", Noted)
    with Server(database_url=postgres_url, port=port) as server:
        assert Table(server.client).move("Ann", "deceive")["play"]
        assert any(loop.is_running() for loop in loops)
