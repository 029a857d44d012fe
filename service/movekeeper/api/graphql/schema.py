"""The GraphQL schema."""

import logging
from datetime import datetime
from functools import cache
from typing import Any

import strawberry
from graphql import GraphQLError
from pydantic_core import to_jsonable_python
from strawberry.schema.config import StrawberryConfig
from strawberry.tools import create_type

from movekeeper.api.graphql.fields import fields_of
from movekeeper.api.graphql.limits import Limits
from movekeeper.api.graphql.subscription import commits_field
from movekeeper.api.graphql.types import family_members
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


@cache
def schema() -> strawberry.Schema:
    offered = [each for each in OPERATIONS if not each.rest_only]
    queries = [field for each in offered if not each.writes for field in fields_of(each)]
    mutations = [field for each in offered if each.writes for field in fields_of(each)]
    return _Schema(
        query=create_type("Query", queries),
        mutation=create_type("Mutation", mutations),
        subscription=create_type("Subscription", [commits_field()]),
        types=family_members(),
        extensions=[Limits],
        config=StrawberryConfig(auto_camel_case=False, scalar_map={datetime: _TIME}),
    )
