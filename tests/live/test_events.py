"""What is particular to server-sent events, and the client that reads them."""

from contextlib import closing

import httpx
import pytest

from movekeeper.api import sse
from movekeeper.client import Client
from movekeeper.testing import Server, Table
from tests.live.streams import Events
from tests.support import member_id, refused
from tests.support.postgres import free_port


def test_without_a_cursor_it_starts_from_now_and_keeps_alive(table, monkeypatch):
    monkeypatch.setattr(sse, "KEEP_ALIVE_SECONDS", 0.05)
    with Events(table.gm) as stream:
        assert stream.response.headers["content-type"].startswith("text/event-stream")
        assert stream.response.headers["x-accel-buffering"] == "no"
        assert next(stream.lines) == ": keep-alive"

        version = table.gm.patch(name="Renamed")["version"]

        assert next(stream)["version"] == version


def test_last_event_id_overrides_the_cursor_in_the_url(table):
    first, _, third, fourth, *_ = table.gm.get("log")["commits"]
    resuming = {"Last-Event-ID": str(third["version"])}

    with Events(table.gm, headers=resuming, after=1, afterTag=first["tag"]) as stream:
        assert next(stream)["events"] == fourth["events"]
    with Events(table.gm, headers=resuming, afterTag=first["tag"]) as stream:
        assert next(stream)["changes"]["refetch"]


def test_a_bad_request_is_refused_before_the_stream_opens(table):
    with refused(422, "INVALID_INPUT", "Last-Event-ID"):
        Events(table.gm, headers={"Last-Event-ID": "soon"})
    with refused(422, "INVALID_INPUT", "after"):
        Events(table.gm, after=-1)
    with refused(401, "UNAUTHENTICATED"):
        Events(table.gm.with_token(table.gm.token[:-1]))


def test_the_client_streams_until_it_is_refused(table):
    ann = table.players["Ann"]
    stream = ann.stream()

    table.gm.patch(name="Here\u2028and there")

    assert next(stream)["changes"]["details"]["name"] == "Here\u2028and there"
    table.gm.delete(f"members/{member_id(ann)}")
    with refused(401, "TOKEN_REVOKED"):
        next(stream)


@pytest.mark.parametrize("restored", [False, True])
def test_the_client_resumes_by_itself_and_notices_a_restored_database(tmp_path, restored):
    file, port = tmp_path / "live.sqlite3", free_port()
    settings = {"database_url": f"sqlite:///{file}", "port": port}
    with Server(**settings) as server:
        token = Table(server.client, players=()).gm.token
    backup = file.read_bytes()
    http = httpx.Client(base_url=server.url, trust_env=False)
    with Server(**settings):
        gm = Client(http, token)
        stream = gm.stream(after=1)
        gm.patch(name="Two")
        assert next(stream)["version"] == 2
    if restored:
        file.write_bytes(backup)

    with Server(**settings), closing(http):
        for name in ["Another two", "Three"] if restored else ["Three"]:
            gm.patch(name=name)

        commit = next(stream)
        stream.close()

    assert (commit["version"], commit["changes"]["refetch"]) == (3, restored)
