"""Selections are read straight from the models, and must come out as graphql-core has them."""

import asyncio

import pytest
from graphql import is_enum_type
from pydantic_core import to_jsonable_python

from movekeeper.api.call import Caller
from movekeeper.api.graphql.fields import Context
from movekeeper.api.graphql.schema import schema
from movekeeper.runtime.service import Service
from movekeeper.settings import Settings
from movekeeper.testing import Server, Table
from tests.support.graphql import GraphQLClient

QUERY = """
query($dice: Boolean!) {
  __typename
  campaign { ...Cast title: name }
  campaign { version members { role } }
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
    enums = [each for each in schema()._schema.type_map.values() if is_enum_type(each)]
    ours = [each for each in enums if not each.name.startswith("__")]

    assert ours
    assert all(name == each.value for kind in ours for name, each in kind.values.items())
