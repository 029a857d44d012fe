"""The GraphQL schema."""

import logging
from datetime import datetime
from functools import cache
from typing import Any

import strawberry
from graphql import GraphQLError, GraphQLInputObjectType, GraphQLSchema, value_from_ast_untyped
from pydantic_core import to_jsonable_python
from strawberry.schema.config import StrawberryConfig
from strawberry.schema.schema_converter import GraphQLCoreConverter
from strawberry.tools import create_type

from movekeeper.api.graphql.fields import fields_of
from movekeeper.api.graphql.limits import Limits
from movekeeper.api.graphql.subscription import commits_field
from movekeeper.api.graphql.types import as_rest_would_send, family_members
from movekeeper.api.http import internal_error
from movekeeper.api.operations import OPERATIONS

log = logging.getLogger(__name__)

_TIME = strawberry.scalar(
    name="DateTime", description="Date with time (isoformat)", serialize=to_jsonable_python
)


class _Schema(strawberry.Schema):
    def process_errors(self, errors: list[GraphQLError], execution_context: Any = None) -> None:
        """Our own faults are logged and masked. A client's mistakes are neither."""
        for error in errors:
            cause = error.original_error
            if error.path and cause is not None and not isinstance(cause, GraphQLError):
                log.error("A resolver failed", exc_info=cause)
                masked = internal_error()
                error.message, error.extensions = masked.message, {"code": masked.code}


def _pass_plain_inputs(executable: GraphQLSchema) -> None:
    """Strawberry would make an object of each input, only for it to be turned back into JSON."""
    declared = GraphQLCoreConverter.DEFINITION_BACKREF
    for kind in executable.type_map.values():
        if isinstance(kind, GraphQLInputObjectType):
            kind.out_type = as_rest_would_send(kind.extensions[declared].origin)  # type: ignore[method-assign,assignment]
    # With this, graphql-core fills in the variables within a value, and drops those not given.
    any_json: Any = executable.type_map["JSON"]
    any_json.coerce_input_literal = value_from_ast_untyped
    for root in filter(None, (executable.query_type, executable.mutation_type)):
        for field in root.fields.values():
            field.resolve = field.extensions[declared].base_resolver.wrapped_func


@cache
def schema() -> strawberry.Schema:
    offered = [each for each in OPERATIONS if not each.rest_only]
    queries = [field for each in offered if not each.writes for field in fields_of(each)]
    mutations = [field for each in offered if each.writes for field in fields_of(each)]
    built = _Schema(
        query=create_type("Query", queries),
        mutation=create_type("Mutation", mutations),
        subscription=create_type("Subscription", [commits_field()]),
        types=family_members(),
        extensions=[Limits],
        config=StrawberryConfig(auto_camel_case=False, scalar_map={datetime: _TIME}),
    )
    _pass_plain_inputs(built._schema)
    return built
