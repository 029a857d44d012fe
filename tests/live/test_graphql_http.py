"""Persisted queries, batches, and replies that a client may keep."""

import json
from hashlib import sha256
from types import SimpleNamespace

import pytest
import yaml
from graphql import execute, get_introspection_query, parse

from movekeeper.api.graphql import limits, queries
from movekeeper.api.graphql.persisted import PersistedQueries
from movekeeper.api.graphql.schema import schema
from movekeeper.api.http import BODY_BYTES
from movekeeper.runtime import rates
from movekeeper.testing import Server, Table
from tests.operations.wire import codes
from tests.support.docs import ROOT

SCENE, END_SCENE = "{campaign {scene}}", "mutation {endScene {... on Refusal {code}}}"
MISS = ["PERSISTED_QUERY_NOT_FOUND"]


@pytest.fixture(scope="module")
def clock():
    """The rate limiter's, which stands still."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rates, "time", clock)
        yield clock


@pytest.fixture(scope="module")
def server(clock):
    with Server(rate_limit=100) as server:
        yield server


@pytest.fixture
def gm(server, clock):
    clock.now += 60
    gm = Table(server.client, players=()).gm
    gm.me()
    clock.now += 60
    return gm


def digest(query):
    return sha256(query.encode()).hexdigest()


def hashed(query, **more):
    return {"extensions": {"persistedQuery": {"version": 1, "sha256Hash": digest(query)}}, **more}


def post(client, sent):
    return client.http.post("/graphql", json=sent, headers=client.headers)


def get(client, sent, path="/graphql", **headers):
    params = {k: v if isinstance(v, str) else json.dumps(v) for k, v in sent.items()}
    return client.http.get(client.url(path), params=params, headers=client.headers | headers)


def with_text(query):
    return hashed(query) | {"query": query}


@pytest.mark.parametrize("send", [get, post])
def test_a_hash_stands_for_a_query_once_its_token_has_sent_the_text(gm, send):
    missed = send(gm, hashed(SCENE))
    assert missed.json()["errors"][0]["message"] == "PersistedQueryNotFound"

    replies = [send(gm, each).json() for each in (with_text(SCENE), hashed(SCENE))]

    assert replies == [{"data": {"campaign": {"scene": 1}}}] * 2
    assert codes(send(gm.with_token(gm.add_member("Bo")["token"]), hashed(SCENE))) == MISS


@pytest.mark.parametrize(
    ("answer", "checks"), [("number: 2", 2), ('text: "Yes"', 2), ("number: $bid", 1)]
)
def test_an_answer_in_a_mutations_text_does_not_make_it_quicker_for_a_rival(
    gm, monkeypatch, answer, checks
):
    checked = []
    monkeypatch.setattr(limits, "check", lambda *given: checked.append(1) or queries.check(*given))
    rival = gm.with_token(gm.add_member("Bo")["token"])
    declared = "$prompt: ID!" + ", $bid: Int" * ("$bid" in answer)
    field = f"answerPrompt(input: {{promptId: $prompt, {answer}}})"
    sent = {
        "query": f"mutation Bid({declared}) {{ {field} {{ __typename }} }}",
        "variables": {"prompt": "none"},
    }

    replies = [post(each, sent).json() for each in (gm, gm, rival)]

    assert replies == [{"data": {"answerPrompt": {"__typename": "Refusal"}}}] * 3
    assert len(checked) == checks


def test_a_hash_that_is_not_the_querys_runs_nothing_and_is_not_kept(gm):
    forged = post(gm, hashed(SCENE) | {"query": END_SCENE})

    assert (forged.status_code, codes(forged)) == (400, ["UNREADABLE_BODY"])
    assert (codes(post(gm, hashed(SCENE))), gm.get()["scene"]) == (MISS, 1)


@pytest.mark.parametrize(
    "given", [7, {}, {"version": 2, "sha256Hash": "0" * 64}, {"version": 1, "sha256Hash": "0"}]
)
def test_a_malformed_hash_is_refused(gm, given):
    reply = post(gm, {"extensions": {"persistedQuery": given}})

    assert reply.status_code == 400
    assert "sha256Hash" in reply.json()["errors"][0]["message"]


def test_a_persisted_mutation_does_not_go_by_get(gm):
    post(gm, with_text(END_SCENE))

    assert get(gm, hashed(END_SCENE)).status_code == 405
    assert gm.get()["scene"] == 2


def test_the_store_forgets_what_was_least_used_and_keeps_nothing_huge():
    store, queries = PersistedQueries(100_000), [f"#{n}".ljust(40_000) for n in range(3)]
    queries.append("#".ljust(50_001))

    for query in queries:
        store.keep("token", digest(query), query)

    assert [store.find("token", digest(q)) for q in queries] == [None, *queries[1:3], None]


def test_a_caller_in_debt_can_still_pause_by_a_persisted_query(gm):
    pause = "mutation {callPause {__typename}}"
    while post(gm, [{"query": "{games {__typename}}"}] * 10).status_code == 200:
        pass

    assert codes(post(gm, hashed(pause))) == MISS
    assert post(gm, with_text(pause)).json() == {"data": {"callPause": {"__typename": "Result"}}}
    assert post(gm, with_text(SCENE)).status_code == 429


def test_a_batch_runs_in_order_and_a_fault_stays_with_its_operation(gm):
    queries = [SCENE, END_SCENE, "{nothing}", "subscription {commits {version}}", SCENE]

    replies = post(gm, [*({"query": each} for each in queries), hashed(SCENE), {}]).json()

    assert [replies[at]["data"]["campaign"]["scene"] for at in (0, 4)] == [1, 2]
    faults = [each["errors"][0]["extensions"]["code"] for each in replies if "errors" in each]
    assert faults == ["INVALID_INPUT", "UNREADABLE_BODY", *MISS, "UNREADABLE_BODY"]


@pytest.mark.parametrize(
    ("batch", "status"),
    [
        ([{"query": END_SCENE}] * 11, 413),
        ([{"query": END_SCENE, "variables": {"long": " " * BODY_BYTES}}], 413),
        ([], 400),
        ([{"query": END_SCENE}, {"query": 7}], 400),
    ],
    ids=["eleven", "long", "empty", "malformed"],
)
def test_a_batch_that_is_out_of_bounds_runs_nothing(gm, batch, status):
    assert post(gm, batch).status_code == status
    assert gm.get()["scene"] == 1


def test_each_operation_of_a_batch_is_charged(gm, clock):
    batch = [{"query": "{me {campaignId}}"}] * 10
    post(gm, batch)
    clock.now += 60

    replies = [post(gm, batch).json() for _ in range(21)]

    assert sum(bool(each.get("data")) for reply in replies for each in reply) == 200
    assert replies[-1][-1]["errors"][0]["extensions"]["code"] == "RATE_LIMITED"


def test_introspection_may_be_repeated_and_is_as_the_reference_executor_has_it(gm):
    query = get_introspection_query(input_value_deprecation=True, specified_by_url=True)

    replies = [post(gm, {"query": query}).json() for _ in range(5)]

    assert replies == [execute(schema().executable, parse(query)).formatted] * 5


@pytest.mark.parametrize(
    ("path", "sent"),
    [
        ("/v1/games", {}),
        ("/v1/games/blightburg", {}),
        ("game", {}),
        ("/graphql", {"query": '{game(game: "blightburg") {name} campaignGame {name}}'}),
        ("/graphql", {"query": "{__schema {queryType {name}}}"}),
    ],
)
def test_the_catalogue_and_the_schema_are_not_sent_to_one_who_has_them(gm, path, sent):
    first = get(gm, sent, path)
    tag = first.headers["etag"]

    for held in (tag, f'"other", W/{tag}'):
        again = get(gm, sent, path, **{"If-None-Match": held})
        assert (again.status_code, again.content, again.headers["etag"]) == (304, b"", tag)
    assert get(gm, sent, path, **{"If-None-Match": '"other"'}).content == first.content
    assert first.headers["cache-control"] == "private, no-cache"


def test_openapi_has_the_304_of_each_read_of_the_catalogue():
    paths = yaml.load((ROOT / "openapi.yaml").read_text("utf-8"), yaml.CSafeLoader)["paths"]

    tagged = {path for path, it in paths.items() if "304" in it.get("get", {}).get("responses", ())}

    assert tagged == {"/v1/games", "/v1/games/{game}", "/v1/campaigns/{campaignId}/game"}


def test_a_tag_lapses_with_new_homebrew_and_lets_no_stranger_in(gm):
    held = {"If-None-Match": get(gm, {}, "game").headers["etag"]}
    assert gm.http.get(gm.url("game"), headers=held).status_code == 401

    homebrew = (ROOT / "examples" / "blightburg-homebrew.yaml").read_text()
    gm.request("PUT", "homebrew", {"file": homebrew})

    assert get(gm, {}, "game", **held).status_code == 200


@pytest.mark.parametrize("query", [SCENE, "{games {__typename} campaign {scene}}", "{nothing}"])
def test_no_other_reply_may_be_kept(gm, query):
    headers = get(gm, {"query": query}).headers

    assert (headers["cache-control"], headers.get("etag")) == ("no-store", None)
