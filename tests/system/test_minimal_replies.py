"""`Prefer: return=minimal`, for a client that wants only the outcome."""

import pytest

from movekeeper.testing import Server, Table

MINIMAL = ("Prefer", "return=minimal")


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture(scope="module")
def table(server):
    return Table(server.client)


def post(client, path, body, *headers):
    return client.http.post(
        client.url(path), json=body, headers=[*client.headers.items(), *headers]
    )


def test_it_has_the_play_and_its_prompts_and_a_repeat_has_the_rest(server):
    table = Table(server.client)
    body = {"characterId": table.characters["Ann"], "targetId": table.characters["Bo"]}
    key = ("Idempotency-Key", "lie")

    short = post(table.players["Ann"], "moves/deceive", body, key, MINIMAL)
    whole = post(table.players["Ann"], "moves/deceive", body, key)

    assert short.headers["Preference-Applied"] == "return=minimal"
    assert "Preference-Applied" not in whole.headers
    short, whole = short.json(), whole.json()
    assert [prompt["kind"] for prompt in short["prompts"]] == ["oppose"]
    assert whole["events"] and whole["changes"]["plays"]
    nothing = {name: [] for name in whole["changes"]} | {"details": None, "refetch": True}
    assert short == whole | {"events": [], "changes": nothing}


def test_a_blind_roll_stays_blind(server):
    table = Table(server.client)
    body = {"characterId": table.characters["Ann"], "audience": "GM"}

    result = post(table.players["Ann"], "moves/deceive", body, MINIMAL).json()

    assert (result["play"]["roll"], result["play"]["outcome"]) == (None, None)


@pytest.mark.parametrize(
    ("sent", "applied"),
    [
        (['respond-async, RETURN = "minimal"; why=speed'], True),
        (["wait=1", "return=minimal", "handling=lenient"], True),
        (["return=minimal, return=representation"], True),
        (["return=representation", "return=minimal"], False),
        (['note="a, return=minimal, b"'], False),
        (["return"], False),
        (['",;='], False),
    ],
)
def test_the_header_is_read_as_its_standard_has_it(table, sent, applied):
    response = post(table.gm, "posts", {"text": "Rain."}, *(("Prefer", each) for each in sent))

    assert response.is_success
    assert ("Preference-Applied" in response.headers) == applied
    assert bool(response.json()["events"]) != applied


def test_the_safety_pause_takes_it_too(server):
    response = post(Table(server.client).gm, "pause", {}, MINIMAL)

    assert (response.headers["Preference-Applied"], response.json()["events"]) == (MINIMAL[1], [])


def test_a_new_thing_and_a_refusal_come_whole(table):
    made = post(table.gm, "characters", {"name": "Cy"}, MINIMAL)
    refused = post(table.gm, "moves/deceive", {}, MINIMAL)

    assert made.json()["changes"]["characters"] == [made.json()["character"]]
    assert refused.json()["field"] == "characterId"
    assert "preference-applied" not in {*made.headers, *refused.headers}
