"""Selections are read straight from the models, and must come out as graphql-core has them."""

import asyncio

import pytest
from graphql import is_enum_type
from pydantic_core import to_jsonable_python

from movekeeper.api.caller import Caller
from movekeeper.api.graphql.fields import Context
from movekeeper.api.graphql.links import Links
from movekeeper.api.graphql.schema import schema
from movekeeper.runtime.service import Service
from movekeeper.settings import Settings
from movekeeper.testing import Server, Table
from tests.live.streams import hear, open_socket, say
from tests.support.graphql import GraphQLClient

QUERY = """
query($dice: Boolean!) {
  __typename
  campaign { ...Cast title: name }
  campaign { version members { role characters { name moves { key } member { id } } } }
  node(id: "nothing") { id }
  __type(name: "Role") { kind enumValues { name } }
  past: pastCampaign(version: 4) { __typename characters { __typename name } }
  log { commits { at kinds: events { __typename }
    events { type ... on RollMade { roll { __typename dice @include(if: $dice) { face } } } }
  } }
}
fragment Cast on Campaign { characters { id sheet { ... on BlightburgSheet { age stress } } } }
"""


@pytest.mark.parametrize("query", [QUERY, QUERY.replace("@include(if: $dice)", "")])
def test_a_query_is_answered_as_the_reference_executor_answers_it(query, tmp_path):
    query = query if "@" in query else query.replace("($dice: Boolean!)", "")
    url = f"sqlite:///{tmp_path}/test.sqlite3"

    async def reference(token, variables):
        service = Service(Settings(database_url=url))
        result = await schema().execute(query, variables, Context(service, Caller(token)))
        await service.close()
        assert not result.errors
        return to_jsonable_python(result.data)

    with Server(database_url=url) as server:
        table = Table(server.client)
        table.move("Ann", "deceive")
        gm = GraphQLClient(server.client.http, table.gm.token)
        for dice in (True, False, True):
            expected = asyncio.run(reference(gm.token, {"dice": dice}))

            assert gm.graphql(query, dice=dice) == expected


def test_an_error_in_one_field_names_it_and_ends_the_query(_on_sqlite):
    gm = Table(_on_sqlite.client).gm
    query = '{ campaign { name } lost: character(characterId: "nobody") { name } }'

    reply = gm.http.post("/graphql", json={"query": query}, headers=gm.headers).json()

    (error,) = reply["errors"]
    assert (reply["data"], error["path"], error["extensions"]["code"]) == (
        None,
        ["lost"],
        "NOT_FOUND",
    )


@pytest.mark.parametrize(
    "asked",
    [
        {"query": "query($b: Boolean = true) {campaign @include(if: $b) {id}}"},
        {"query": "query($b: Boolean = true) {...on Query @skip(if: $b) {__schema {description}}}"},
        {
            "query": """mutation($b: Boolean = true) {endScene {...Seen}}
            fragment Seen on Result {version @skip(if: $b)}"""
        },
        {"query": "query($b: Int = 1) {pastCampaign(version: $b) {id}}"},
        {"query": "query A {__typename}", "operationName": "B"},
        {"query": "mutation A {endScene {__typename}} query B {__typename}"},
        {"query": ""},
    ],
    ids=["field", "fragment", "mutation", "argument", "no such name", "no name", "empty"],
)
def test_what_only_running_finds_wrong_is_the_callers_fault_and_changes_nothing(_on_sqlite, asked):
    gm = Table(_on_sqlite.client, players=()).gm
    asked = asked | {"variables": {"b": None}}

    reply = gm.http.post("/graphql", json=asked, headers=gm.headers).json()
    with open_socket(_on_sqlite.url) as socket:
        say(socket, "connection_init", payload=gm.headers)
        hear(socket)
        say(socket, "subscribe", id="1", payload=asked)
        heard = hear(socket)

    (by_http,) = reply["errors"]
    (by_socket,) = heard["payload"] if heard["type"] == "error" else heard["payload"]["errors"]
    assert by_http["extensions"]["code"] in ("INVALID_INPUT", "UNREADABLE_BODY")
    assert by_socket["extensions"]["code"] == "INVALID_INPUT"
    assert gm.get()["version"] == 1


def test_a_switch_that_is_left_out_takes_its_default(_on_sqlite):
    gm = GraphQLClient(_on_sqlite.client.http, Table(_on_sqlite.client).gm.token)
    query = "query($b: Boolean = true) {campaign {scene @include(if: $b) session @skip(if: $b)}}"

    assert gm.graphql(query) == {"campaign": {"scene": 1}}


def test_each_operation_of_a_document_keeps_its_own_plan(_on_sqlite):
    gm = Table(_on_sqlite.client).gm
    query = "query A { campaign { scene } } query B { campaign { session } }"

    replies = [
        gm.http.post("/graphql", json={"query": query, "operationName": name}, headers=gm.headers)
        for name in "ABA"
    ]

    fields = [list(reply.json()["data"]["campaign"]) for reply in replies]
    assert fields == [["scene"], ["session"], ["scene"]]


def test_every_enum_value_is_its_own_name():
    enums = [each for each in schema().executable.type_map.values() if is_enum_type(each)]
    ours = [each for each in enums if not each.name.startswith("__")]

    assert ours
    assert all(name == each.value for kind in ours for name, each in kind.values.items())


def test_a_fault_in_a_link_is_masked_and_nulls_only_that_link(_on_sqlite, monkeypatch):
    def fail(*_):
        raise RuntimeError("a secret")

    gm = Table(_on_sqlite.client, players=("Ann",)).gm
    monkeypatch.setattr(Links, "follow", fail)
    asked = {"query": "{campaign {characters {name member {id}}}}"}

    by_http = gm.http.post("/graphql", json=asked, headers=gm.headers).json()
    with open_socket(_on_sqlite.url) as socket:
        say(socket, "connection_init", payload=gm.headers)
        hear(socket)
        say(socket, "subscribe", id="1", payload=asked)
        assert hear(socket)["payload"] == by_http

    (error,) = by_http["errors"]
    assert by_http["data"] == {"campaign": {"characters": [{"name": "Ann", "member": None}]}}
    assert error["path"] == ["campaign", "characters", 0, "member"]
    assert error["extensions"]["code"] == "INTERNAL_ERROR"
    assert "secret" not in error["message"]
