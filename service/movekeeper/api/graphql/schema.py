"""The GraphQL schemas: one for every game at once, and one for each game alone."""

import logging
from functools import cache, partial
from typing import Any

import strawberry
from graphql import GraphQLError, GraphQLSchema, ValidationRule
from starlette.requests import HTTPConnection
from strawberry.extensions import AddValidationRules
from strawberry.schema.config import StrawberryConfig
from strawberry.tools import create_type

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.game_api import GameApi
from movekeeper.api.graphql.fields import fields_of, node_field
from movekeeper.api.graphql.scalars import SCALARS
from movekeeper.api.graphql.subscription import commits_field
from movekeeper.api.graphql.types import Types
from movekeeper.api.http import internal_error
from movekeeper.api.operations.games import game_named
from movekeeper.engine.game import Game
from movekeeper.runtime.background import LASTING, off_loop

log = logging.getLogger(__name__)


class Schema(strawberry.Schema):
    """`executable` is graphql-core's form of it. Strawberry hands that only to validation rules
    and the like, so a first query is run to be given it."""

    def __init__(self, **parts: Any) -> None:
        found: list[GraphQLSchema] = []

        class NoteSchema(ValidationRule):
            def enter_document(self, *_: Any) -> None:
                found.append(self.context.schema)

        noting = partial(AddValidationRules, [NoteSchema])
        config = StrawberryConfig(auto_camel_case=False, scalar_map=SCALARS)
        super().__init__(**parts, extensions=[noting], config=config)
        self.execute_sync("{ __typename }")
        self.executable = found[0]

    def process_errors(self, errors: list[GraphQLError], execution_context: Any = None) -> None:
        """Our own faults are logged and masked. A client's mistakes are neither."""
        for error in errors:
            cause = error.original_error
            if error.path and cause is not None and not isinstance(cause, GraphQLError):
                log.error("A resolver failed", exc_info=cause)
                masked = internal_error()
                error.message, error.extensions = masked.message, {"code": masked.code}


def _built(api: GameApi) -> Schema:
    types, offered = Types(api), [each for each in OPERATIONS if not each.rest_only]
    queries = [field for each in offered if not each.writes for field in fields_of(types, each)]
    mutations = [field for each in offered if each.writes for field in fields_of(types, each)]
    built = Schema(
        query=create_type("Query", [*queries, node_field(types)]),
        mutation=create_type("Mutation", mutations),
        subscription=create_type("Subscription", [commits_field(types)]),
        types=types.family_members(),
    )
    # Strawberry's wrapper would make objects of the arguments, only for us to take them apart.
    for root in filter(None, (built.executable.query_type, built.executable.mutation_type)):
        for name, field in root.fields.items():
            field.resolve = types.resolvers[name]
    return built


@cache
def schema() -> Schema:
    """That of `/graphql`."""
    return _built(GameApi())


# By key: a game, and its schema. A game that has been installed anew gets a new one.
_of_games: dict[str, tuple[Game, Schema]] = {}


def _ready(game: Game) -> Schema | None:
    built_for, built = _of_games.get(game.key, (None, None))
    return built if built_for is game else None


def schema_of(game: Game) -> Schema:
    """That of `/graphql/{game}`. The first time, this takes a second or more."""
    if (built := _ready(game)) is None:
        _of_games[game.key] = game, (built := _built(GameApi(game)))
    return built


async def schema_at(connection: HTTPConnection) -> Schema:
    """The one that a request's path names. Whatever is kept of a query is kept by its schema."""
    if (key := connection.path_params.get("game")) is None:
        is_built = schema.cache_info().currsize
        return schema() if is_built else await off_loop(schema, "schema", LASTING)
    game = await game_named(key)
    return _ready(game) or await off_loop(lambda: schema_of(game), "schema", LASTING)
