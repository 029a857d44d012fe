"""The published schemas: up to date, and as the contract says."""

import json
import subprocess
import sys
from collections import defaultdict

import pytest
from graphql import (
    build_client_schema,
    get_introspection_query,
    get_named_type,
    is_abstract_type,
    is_leaf_type,
    is_object_type,
)

from movekeeper.api.graphql.schema import schema
from movekeeper.api.rest.openapi import document
from movekeeper.engine.game import MoveKind
from movekeeper.runtime.games import python_games
from movekeeper.views.catalogue import mutation_name
from scripts.generate import ROOT
from tests.support.graphql import LINKED_FIELDS, GraphQLClient


@pytest.fixture(scope="module")
def graphql():
    return schema().executable


def test_the_committed_schemas_are_not_stale():
    """They are made in a process of their own, since in this one tests have defined steps too."""
    code = "import json, scripts.generate as it; print(json.dumps(it.generated()))"
    generated = json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))
    stale = [path for path, text in generated.items() if (ROOT / path).read_text("utf-8") != text]

    assert not stale, "Run `make schemas`."


def test_tools_can_introspect_the_schema_within_the_limits(_on_sqlite):
    introspection = GraphQLClient(_on_sqlite.client.http).graphql(get_introspection_query())

    assert "blightburgFaceDanger" in build_client_schema(introspection).mutation_type.fields


def test_every_move_has_a_typed_mutation_and_a_request_schema_with_a_valid_example(graphql):
    paths = document()["paths"]
    for game in python_games().values():
        for move in (move for move in game.moves.values() if move.kind is not MoveKind.AUTOMATIC):
            (argument,) = graphql.mutation_type.fields[mutation_name(game, move)].args.values()
            post = paths[f"/v1/campaigns/{{campaignId}}/moves/{move.key}"]["post"]
            body = post["requestBody"]["content"]["application/json"]

            rest_fields = {field.alias for field in move.input.model_fields.values()}
            assert get_named_type(argument.type).fields.keys() == rest_fields | {"idempotencyKey"}
            assert move.input.model_validate(body["example"], by_name=False).character_id


def test_a_field_name_has_one_type_across_the_members_of_a_union_or_interface(graphql):
    def shape(kind):
        named = get_named_type(kind)
        shared = named.interfaces[0] if is_object_type(named) and named.interfaces else named
        return str(kind).replace(named.name, shared.name)

    # Anything may be a node, so a query that selects several kinds of node may need an alias.
    types = (kind for name, kind in graphql.type_map.items() if name != "Node")
    for abstract in filter(is_abstract_type, types):
        shapes = defaultdict(set)
        for member in graphql.get_possible_types(abstract):
            for name, field in member.fields.items():
                shapes[name].add(shape(field.type))
        assert {name: each for name, each in shapes.items() if len(each) > 1} == {}, abstract.name


def reachable(graphql, *names):
    found, waiting = {}, [graphql.type_map[name] for name in names]
    while waiting:
        kind = get_named_type(waiting.pop())
        if found.setdefault(kind.name, kind) is kind and not is_leaf_type(kind):
            fields = kind.fields.items()
            inner = [it.type for name, it in fields if (kind.name, name) not in LINKED_FIELDS]
            inner += graphql.get_possible_types(kind) if is_abstract_type(kind) else []
            waiting += [each for each in inner if get_named_type(each).name not in found]
    return found


def test_sheets_rolls_and_events_are_typed_throughout(graphql):
    found = reachable(graphql, "Sheet", "Roll", "Event")

    assert "BlightburgStats" in found
    assert "JSON" not in found


def test_the_past_and_the_log_cannot_overwrite_a_clients_cache(graphql):
    def with_ids(*names):
        found = reachable(graphql, *names)
        return {name for name, kind in found.items() if "id" in getattr(kind, "fields", {})}

    assert "Character" in with_ids("Campaign")
    assert with_ids("Campaign").isdisjoint(with_ids("PastCampaign", "Commit"))
