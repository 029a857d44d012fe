"""What is particular to GraphQL's transports."""

import asyncio
import json
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from movekeeper.api.graphql import websocket
from movekeeper.api.http import BODY_BYTES
from movekeeper.runtime.referee import Referee
from movekeeper.testing import Server, Table
from tests.live.streams import Subscription, hear, open_socket, say, versions
from tests.support import node, refused

HERE = Path(__file__).parent
VERSIONS = {"query": "subscription { commits { version } }"}


@pytest.fixture(scope="module")
def server():
    with Server(cors_origins=["https://friend.example"]) as server:
        yield server


@pytest.fixture
def socket(server, table):
    with open_socket(server.url) as socket:
        say(socket, "connection_init", payload=table.gm.headers)
        assert hear(socket) == {"type": "connection_ack"}
        yield socket


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket)
    return closed.value.rcvd.code


def test_the_graphql_http_audit_passes_whole(server):
    node.npm_install(HERE)

    checks = json.loads(node.run(HERE, "node", "audit.js", SERVER=server.url))

    assert len(checks) == 61
    assert [check for check in checks if check["status"] != "ok"] == []


def test_the_graphql_ws_client_subscribes_and_resumes(server):
    node.npm_install(HERE)
    token = Table(server.client, players=()).gm.token

    printed = node.run(HERE, "node", "follow.js", SERVER=server.url, TOKEN=token, AFTER="1")

    names = ["One", "Two", "Three", "Four", "Five"]
    assert json.loads(printed) == {"received": names, "connections": 2}


def test_queries_and_mutations_go_over_the_socket(socket):
    for query, data in [
        ('mutation { updateCampaign(input: {name: "New"}) { __typename } }', "CampaignResult"),
        ("{ campaign { name } }", "New"),
    ]:
        say(socket, "subscribe", id="same", payload={"query": query})

        (reply,) = hear(socket)["payload"]["data"].values()
        assert list(reply.values()) == [data]
        assert hear(socket) == {"id": "same", "type": "complete"}


def test_a_completed_subscription_sends_no_more(socket, table):
    head = table.gm.get()["version"]
    query = f"subscription {{ commits(after: {head - 1}) {{ version }} }}"
    for name in ("done", "kept"):
        say(socket, "subscribe", id=name, payload={"query": query})
        assert hear(socket)["id"] == name

    say(socket, "complete", id="done")
    say(socket, "ping")
    assert hear(socket) == {"type": "pong"}
    for name in ("One", "Two"):
        table.gm.patch(name=name)

    assert [hear(socket)["id"], hear(socket)["id"]] == ["kept", "kept"]


def test_subscribers_who_select_differently_get_their_own_selections(table):
    query = """subscription ($after: Int, $tag: Boolean!) {
        reply: commits(after: $after) { version tag @include(if: $tag) } }"""
    head = table.gm.get()["version"]
    with (
        Subscription(table.gm, selection=query, after=head - 1, tag=True) as tagged,
        Subscription(table.gm, selection=query, after=head - 1, tag=False) as bare,
    ):
        next(tagged), next(bare)

        table.gm.patch(name="Renamed")

        assert (list(next(tagged)), list(next(bare))) == (["version", "tag"], ["version"])


def test_a_bad_subscription_is_refused_with_a_code(table):
    aliases = " ".join(f"a{n}: version" for n in range(31))
    for status, code, query in [
        (413, "TOO_LARGE", f"subscription {{ commits {{ {aliases} }} }}"),
        (422, "INVALID_INPUT", "subscription {"),
        (422, "INVALID_INPUT", "subscription { commits { nothing } }"),
        (422, "INVALID_INPUT", "subscription { commits(after: -1) { version } }"),
        (422, "INVALID_INPUT", "subscription { commits @skip(if: true) { version } }"),
        (422, "INVALID_INPUT", "subscription { __typename }"),
        (422, "INVALID_INPUT", "fragment Alone on Commit { version }"),
    ]:
        with refused(status, code), Subscription(table.gm, selection=query) as stream:
            next(stream)


def test_a_socket_runs_only_so_many_operations(socket, monkeypatch):
    monkeypatch.setattr(websocket, "OPERATIONS_PER_SOCKET", 1)

    for name in ("first", "second"):
        say(socket, "subscribe", id=name, payload=VERSIONS)

    reply = hear(socket)
    assert (reply["id"], reply["payload"][0]["extensions"]["code"]) == ("second", "LIMIT_REACHED")


@pytest.mark.parametrize(
    ("code", "messages"),
    [
        (4400, ["{"]),
        (4400, ['{"type": "subscribe", "id": "1"}']),
        (4400, [json.dumps({"type": "é" * 200})]),
        (4409, [json.dumps({"type": "subscribe", "id": "1", "payload": VERSIONS})] * 2),
        (4429, ['{"type": "connection_init"}']),
        (1009, [" " * (BODY_BYTES + 1)]),
    ],
)
def test_breaking_the_protocol_closes_the_socket(socket, code, messages):
    for message in messages:
        socket.send(message)

    assert closing_code(socket) == code


def test_a_socket_must_first_say_who_it_is(server, table, monkeypatch):
    ann = table.players["Ann"]
    for payload in (None, {"Authorization": 7}, ann.acting_as("somebody").headers):
        with open_socket(server.url) as socket:
            say(socket, "connection_init", payload=payload)
            assert closing_code(socket) == 4403
    with open_socket(server.url) as socket:
        say(socket, "subscribe", id="1", payload=VERSIONS)
        assert closing_code(socket) == 4401
    with open_socket(server.url, subprotocols=["graphql-ws"]) as socket:
        assert closing_code(socket) == 4406
    monkeypatch.setattr(websocket, "INIT_SECONDS", 0.05)
    with open_socket(server.url) as socket:
        assert closing_code(socket) == 4408


def test_a_page_may_connect_from_the_servers_own_origin_or_a_listed_one(server):
    for origin in (server.url, "https://friend.example"):
        with open_socket(server.url, origin=origin) as socket:
            say(socket, "ping")
            assert hear(socket) == {"type": "pong"}
    with (
        pytest.raises(InvalidStatus, match="403"),
        open_socket(server.url, origin="https://stranger.example"),
    ):
        pass


def test_members_who_see_the_same_share_one_execution(table, monkeypatch):
    head, executed, reply_to = table.gm.get()["version"], [], websocket.reply_to
    with ExitStack() as stack:
        clients = (table.gm, *table.players.values())
        streams = [stack.enter_context(Subscription(each, after=head - 1)) for each in clients]
        assert versions(map(next, streams)) == [head] * 3
        monkeypatch.setattr(websocket, "reply_to", lambda it: executed.append(it) or reply_to(it))

        table.gm.patch(name="Renamed", gmNotes="Secret")

        notes = [next(stream)["changes"]["details"]["gmNotes"] for stream in streams]
    assert (notes, len(executed)) == (["Secret", None, None], 2)


def test_a_mutation_that_its_client_completes_counts_until_it_ends(socket, monkeypatch):
    async def held_up(*arguments):
        await asyncio.to_thread(refused_one.wait, 20)
        return await commit(*arguments)

    refused_one, commit = threading.Event(), Referee.commit
    monkeypatch.setattr(Referee, "commit", held_up)
    monkeypatch.setattr(websocket, "OPERATIONS_PER_SOCKET", 2)

    for name in ("first", "second", "third"):
        say(socket, "subscribe", id=name, payload={"query": "mutation { endScene { __typename } }"})
        say(socket, "complete", id=name)

    try:
        reply = hear(socket)
    finally:
        refused_one.set()
    assert (reply["id"], reply["payload"][0]["extensions"]["code"]) == ("third", "LIMIT_REACHED")


def test_a_sockets_mutations_take_places_among_the_requests(monkeypatch):
    let_go, commit = threading.Event(), Referee.commit

    async def held(referee, write):
        await asyncio.to_thread(let_go.wait, 20)
        return await commit(referee, write)

    with Server(max_requests=1) as server, open_socket(server.url) as socket:
        say(socket, "connection_init", payload=Table(server.client).gm.headers)
        hear(socket)
        monkeypatch.setattr(Referee, "commit", held)
        mutation = {"query": "mutation { endScene { ... on Refusal { code } } }"}

        for name in ("first", "second"):
            say(socket, "subscribe", id=name, payload=mutation)

        try:
            reply = hear(socket)
        finally:
            let_go.set()
    assert (reply["id"], reply["payload"]["data"]) == (
        "second",
        {"endScene": {"code": "UNAVAILABLE"}},
    )
