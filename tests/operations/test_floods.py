"""Who pays for a flood. The limiter's clock stands still here, so no bucket refills unasked."""

import secrets
from collections import Counter
from contextlib import ExitStack
from itertools import count, islice
from types import SimpleNamespace

import pytest
from graphql import get_introspection_query
from websockets.exceptions import ConnectionClosed

from movekeeper.api import http
from movekeeper.runtime import rates
from movekeeper.testing import Server, Table
from tests.live.streams import Events, hear, open_socket, say
from tests.operations.wire import ask, begin, codes, hold_place, status_on
from tests.support import member_id, refused

BURST = 40
PAUSE = "mutation {callPause {... on Result {version} ... on Refusal {code}}}"


@pytest.fixture(scope="module")
def clock():
    clock = SimpleNamespace(now=0)
    clock.monotonic = lambda: clock.now
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rates, "time", clock)
        yield clock


@pytest.fixture(scope="module")
def server(clock):
    with Server(rate_limit=BURST // 2, max_requests=8, max_streams=4) as server:
        yield server


@pytest.fixture
def tables(server, clock):
    """A table that floods, and one that must not notice. Every bucket is full."""
    clock.now += 60
    noisy, quiet = Table(server.client), Table(server.client)
    clock.now += 60
    yield noisy
    assert quiet.move("Ann", "deceive")["play"]


def get(client, path="/v1/me", headers=None, **query):
    return client.http.get(client.url(path), params=query, headers=client.headers | (headers or {}))


def statuses(responses):
    return Counter(response.status_code for response in responses)


def test_a_members_tokens_share_one_bucket(tables, clock):
    ann = tables.players["Ann"]
    path = f"members/{member_id(ann)}/tokens"
    hers = [ann.with_token(tables.gm.post(path)["token"]) for _ in range(19)]
    clock.now += 60

    assert statuses(get(each) for each in hers * 4) == {200: BURST, 429: 76 - BURST}
    assert get(ann).headers["retry-after"] == "1"
    assert get(tables.players["Bo"]).status_code == 200
    clock.now += 1
    assert get(ann).status_code == 200


def test_a_gm_gains_only_so_much_by_making_up_members_and_forks(tables, clock):
    fork = tables.gm.with_token(tables.gm.post("fork")["token"])
    members = []
    for gm in (tables.gm, fork) * 6:
        clock.now += 60
        code = gm.post("invites", role="PLAYER")["code"]
        members.append(gm.with_token(gm.post("/v1/join", code=code, name="Extra")["token"]))
        get(members[-1])
    clock.now += 60

    # Four members' rates, for four seconds.
    assert statuses(get(each) for each in members * 30) == {200: 8 * BURST, 429: 360 - 8 * BURST}


def run_into_debt(member):
    readings = " ".join(f"a{secrets.token_hex()}: __schema {{description}}" for _ in range(3))
    ask(member, f"{{{readings}}}")
    assert int(get(member).headers["retry-after"]) > 5


def test_one_members_deepest_debt_does_not_stop_the_table(tables):
    get(tables.players["Ann"])
    run_into_debt(tables.players["Ann"])

    assert tables.move("Bo", "deceive")["play"]


def test_the_safety_pause_does_not_wait_for_a_debt(tables, server):
    ann = tables.players["Ann"]
    with open_socket(server.url) as socket:
        say(socket, "connection_init", payload=ann.headers)
        hear(socket)
        run_into_debt(ann)

        first = ann.post("pause")["version"]
        assert ask(ann, PAUSE).json()["data"]["callPause"] == {"version": first + 1}
        say(socket, "subscribe", id="1", payload={"query": PAUSE})
        assert hear(socket)["payload"]["data"]["callPause"] == {"version": first + 2}

    assert tables.gm.get()["paused"]


def test_the_safety_pause_is_no_way_around_the_limit(tables):
    ann = tables.players["Ann"]
    get(ann)
    run_into_debt(ann)

    assert codes(ask(ann, "{campaign {name}} # callPause")) == ["RATE_LIMITED"]
    pauses = (ann.http.post(ann.url("pause"), headers=ann.headers) for _ in range(BURST + 1))
    assert set(statuses(pauses)) == {200, 429}


def test_a_large_reply_or_message_counts_as_several(tables, server, clock):
    tables.gm.patch(gmNotes="\x01" * 10_000)
    clock.now += 60

    # Each of those characters takes six bytes, so the reply has three times 16 KiB and a little.
    assert statuses(get(tables.gm, "") for _ in range(20)) == {200: 10, 429: 10}
    with open_socket(server.url) as socket, pytest.raises(ConnectionClosed) as closed:
        for _ in range(2):
            socket.send('{"type": "ping"}'.ljust(2**20))
            hear(socket)
    assert closed.value.rcvd.code == 1013


def test_made_up_tokens_share_their_addresss_bucket(tables):
    def made_up(address):
        stranger = tables.gm.with_token(f"mk_{secrets.token_hex(8)}_{secrets.token_hex(20)}")
        return get(stranger, headers={"X-Forwarded-For": address})

    assert statuses(made_up("192.0.2.1") for _ in range(50)) == {401: BURST, 429: 10}
    assert made_up("192.0.2.2").status_code == 401
    # Only the last address is the proxy's word. A client can put what it likes before it.
    assert made_up("192.0.2.3, 192.0.2.1").status_code == 429
    assert get(tables.gm, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 200
    assert statuses(made_up(f"2001:db8::{n}") for n in range(50)) == {401: BURST, 429: 10}


def test_a_revoked_token_cannot_use_up_its_members_rate(tables, clock):
    ann = tables.players["Ann"]
    tokens = f"members/{member_id(ann)}/tokens"
    before = {each["id"] for each in tables.gm.get(tokens)["tokens"]}
    stolen = ann.with_token(tables.gm.post(tokens)["token"])
    stolen.get()
    (new,) = {each["id"] for each in tables.gm.get(tokens)["tokens"]} - before
    tables.gm.delete(f"{tokens}/{new}")

    assert set(statuses(get(stolen) for _ in range(60))) == {401, 429}
    assert get(ann).status_code == 200


@pytest.mark.parametrize(
    ("query", "most"),
    [
        ("{__typename}", BURST + 1),
        ("query($v: Int!) {pastCampaign(version: $v) {name}}", BURST + 1),
        ("{noSuchField}", BURST + 1),
        ("{", BURST + 1),
        ("{" + "me {campaignId} " * 200 + "}", 2),
        ("query($a: Boolean = true) {__schema {types {fields(includeDeprecated: $a) {name}}}}", 1),
        (get_introspection_query(descriptions=False), 8),
    ],
    ids=["no field", "no variable", "invalid", "unparsed", "slow", "introspection", "remembered"],
)
def test_a_query_pays_even_if_it_calls_nothing(tables, query, most):
    replies = [ask(tables.players["Ann"], query) for _ in range(most + 1)]

    assert replies[0].status_code == 200
    assert (replies[-1].status_code, codes(replies[-1])) == (429, ["RATE_LIMITED"])
    assert 1 <= int(replies[-1].headers["retry-after"]) <= rates.DEBT_SECONDS


def test_a_query_on_a_socket_pays_too(tables, server):
    with open_socket(server.url) as socket:
        say(socket, "connection_init", payload=tables.gm.headers)
        hear(socket)
        heard = []
        for number in range(BURST + 5):
            say(socket, "subscribe", id=str(number), payload={"query": "{noSuchField}"})
            heard.append(hear(socket)["payload"][0]["extensions"]["code"])

    assert (heard[0], heard[-1]) == ("INVALID_INPUT", "RATE_LIMITED")


def test_a_mutation_counts_once_and_past_the_limit_gets_a_refusal(tables, clock):
    query = "mutation {endScene {... on Refusal {code retryAfter}}}"
    ask(tables.gm, query)
    clock.now += 60
    replies = [ask(tables.gm, query).json()["data"]["endScene"] for _ in range(BURST + 1)]

    assert replies == [{}] * BURST + [{"code": "RATE_LIMITED", "retryAfter": 1}]


def test_a_log_page_or_a_past_version_counts_as_several(tables, clock):
    for _ in range(95):
        clock.now += 1
        tables.gm.patch(name=secrets.token_hex(4))

    for path, query in (("log", {"limit": 100}), ("", {"version": 50})):
        clock.now += 60
        assert statuses(get(tables.gm, path, **query) for _ in range(10)) == {200: 4, 429: 6}


def test_costly_queries_sent_together_do_not_all_get_in_before_the_first_has_paid(tables, clock):
    query = "{campaign {" + " ".join(f"a{n}: name" for n in range(30)) + "}}"
    ask(tables.gm, query)
    clock.now += 60
    with open_socket(str(tables.gm.http.base_url)) as socket:
        say(socket, "connection_init", payload=tables.gm.headers)
        hear(socket)
        for number in range(10):
            say(socket, "subscribe", id=str(number), payload={"query": query})
        payloads = filter(None, (hear(socket).get("payload") for _ in count()))
        answered = ["errors" not in each and "data" in each for each in islice(payloads, 10)]

    # Each reads five things 31 times over, and so counts as 16 requests.
    assert 1 <= sum(answered) <= 3


def test_a_caller_has_a_share_of_the_places_and_a_full_server_says_so(tables, server):
    members = [*tables.players.values(), *Table(server.client).players.values()]
    with ExitStack() as waiting:

        def hold_two(member):
            member.get()
            return [waiting.enter_context(hold_place(member, "characters", 12)) for _ in range(2)]

        held = hold_two(members[0])
        assert get(members[0]).status_code == 429
        assert get(members[1]).status_code == 200
        held += hold_two(members[1])
        # Two members hold half of the places, which is all that one campaign may.
        assert get(tables.gm).status_code == 429
        for member in members[2:]:
            held += hold_two(member)

        full = get(tables.gm)
        assert (full.status_code, full.headers["retry-after"]) == (503, "1")
        assert codes(ask(tables.gm, "{__typename}")) == ["UNAVAILABLE"]
        probes = (get(server.client, path) for path in ("/healthz", "/readyz", "/metrics"))
        assert statuses(probes) == {200: 3}
        assert members[0].post("pause")["version"]
        assert ask(members[0], PAUSE).json()["data"]["callPause"]["version"]
        with Events(tables.gm) as stream:
            for connection in held:
                connection.sendall(b'{"name":"X"}')
            assert [status_on(connection) for connection in held] == [201] * 8
            assert len(stream.take(4)) == 4


def test_a_body_that_never_comes_gives_up_its_place(tables, monkeypatch):
    monkeypatch.setattr(http, "BODY_SECONDS", 0.05)
    for _ in range(3):
        with begin(tables.gm, "characters", 12) as connection:
            assert status_on(connection) == 400


def test_streams_and_sockets_have_places_of_their_own(tables, server):
    with Events(tables.gm), open_socket(server.url), open_socket(server.url) as second:
        with refused(429, "RATE_LIMITED"):
            Events(tables.gm)
        with pytest.raises(ConnectionClosed) as closed:
            hear(second)

        assert closed.value.rcvd.code == 1013
        assert get(tables.gm).status_code == 200
