"""Variables within a `JSON` value that is written out in a GraphQL query."""

import pytest

from movekeeper.testing import Server, Table
from tests.support.graphql import GraphQLClient

MOVE = """
mutation($who: ID!, $given: JSON) {
  playMove(input: {move: "deceive", characterId: $who, inputs: {note: %s}}) {
    ... on Result { play { note } }
    ... on Refusal { code }
  }
}
"""


@pytest.fixture(scope="module")
def play():
    with Server() as server:
        table = Table(server.client)
        gm = GraphQLClient(server.client.http, table.gm.token)
        who = table.gm.get()["characters"][0]["id"]
        yield lambda note, **variables: gm.graphql(MOVE % note, who=who, **variables)["playMove"]


def test_a_variable_that_is_left_out_leaves_its_field_out(play):
    assert play("$given", given="A white lie") == {"play": {"note": "A white lie"}}
    assert play("$given") == {"play": {"note": None}}
    assert play("[$given]") == {"code": "INVALID_INPUT"}


def test_a_value_that_is_nested_too_deeply_is_refused(play):
    deep = []
    for _ in range(190):
        deep = [deep]

    assert play("[" * 70 + "$given" + "]" * 70, given=deep) == {"code": "UNREADABLE_BODY"}
