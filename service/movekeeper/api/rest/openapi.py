"""The OpenAPI document, from the table of operations."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from typing import Any

import yaml
from pydantic.json_schema import JsonSchemaMode

from movekeeper.api.all_operations import OPERATIONS
from movekeeper.api.caching import CATALOGUE
from movekeeper.api.game_api import GameApi
from movekeeper.api.http import PROBLEM_JSON, Problem
from movekeeper.api.operation import CAMPAIGN, Operation, Variant, Who
from movekeeper.api.operations.moves import FORMS
from movekeeper.api.rest.components import References, components
from movekeeper.api.rest.preferences import MINIMAL
from movekeeper.api.rest.typed_bodies import rest_bodies
from movekeeper.api.sse import MEDIA_TYPE as EVENT_STREAM
from movekeeper.engine import limits
from movekeeper.engine.game import Game
from movekeeper.engine.json_schema import Schema, schema_of
from movekeeper.engine.model import Model, own_doc
from movekeeper.runtime.games import python_games
from movekeeper.views import shown

_EXAMPLE_ID = "0123456789abcdef_0123456789"

# Where a reply holds the id that other operations take in their path or body.
_IDS = {
    "createCampaign": {"campaignId": "/campaign/id"},
    "importCampaign": {"campaignId": "/campaign/id"},
    "forkCampaign": {"campaignId": "/campaign/id"},
    "me": {"campaignId": "/campaignId"},
    "addMember": {"memberId": "/member/id"},
    "issueToken": {"tokenId": "/tokenId"},
    "createInvite": {"inviteId": "/invite/id"},
    "createCharacter": {"characterId": "/character/id"},
    "createThreat": {"threatId": "/threat/id"},
    "playMove": {"playId": "/play/id", "promptId": "/prompts/0/id"},
    "requestRoll": {"promptId": "/prompts/0/id"},
    "answerPrompt": {"promptId": "/prompts/0/id"},
}

_HEADERS = {
    "Idempotency-Key": "Makes the write safe to repeat: the same key gives the first result.",
    "Act-As": "With a GM's token, act and see as the member with this id.",
    "If-None-Match": "The `ETag` of a reply that you hold. If it is still good, you get a 304.",
    "Prefer": f"With `{MINIMAL}`, the result has its `play` and `prompts`, but its `events` and "
    "`changes` are empty, and `changes.refetch` is true.",
}
_APPLIED = {
    "description": f"`{MINIMAL}`, if `Prefer` asked for that.",
    "schema": {"type": "string"},
}
_TAGGED = {"ETag": {"description": "For `If-None-Match`.", "schema": {"type": "string"}}}


def _links(operation: Operation, operations: Sequence[Operation]) -> Iterator[tuple[str, Schema]]:
    for name, pointer in _IDS.get(operation.name, {}).items():
        found = f"$response.body#{pointer}"
        known = {each: f"$request.path.{each}" for each in _path_params(operation)} | {name: found}
        for other in operations:
            wanted = _path_params(other)
            if name in wanted and known.keys() >= set(wanted):
                yield other.name, {"parameters": {each: known[each] for each in wanted}}
            for variant in other.variants if name == "characterId" else ():
                if other.name == "playMove":
                    campaign = {"campaignId": known["campaignId"]}
                    yield variant.name, {"parameters": campaign, "requestBody": {name: found}}


def _path_params(operation: Operation) -> list[str]:
    return ["campaignId"] * operation.path.startswith(CAMPAIGN) + list(operation.params)


def _parameters(operation: Operation, typed: bool) -> Iterator[Schema]:
    for name in _path_params(operation):
        if not (typed and name == "move"):
            known = {"examples": list(python_games())} if name == "game" else {}
            text = {"type": "string", "minLength": 1, **known}
            yield {"name": name, "in": "path", "required": True, "schema": text}
    query = schema_of(operation.query) if operation.query else {}
    for name, field in query.get("properties", {}).items():
        # A query string cannot say null: leaving the parameter out does that.
        schema: Schema = dict(field["anyOf"][0] if "anyOf" in field else field)
        if reference := schema.pop("$ref", None):
            schema = query["$defs"][reference.rpartition("/")[2]] | schema
        schema.pop("description", None)
        about = {"description": field["description"]} if "description" in field else {}
        required = {"required": True} if name in query.get("required", ()) else {}
        yield {"name": name, "in": "query", **about, **required, "schema": schema}
    if operation.idempotent:
        yield {"$ref": "#/components/parameters/Idempotency-Key"}
    if operation.who.needs_token:
        yield {"$ref": "#/components/parameters/Act-As"}
    if operation.name in CATALOGUE:
        yield {"$ref": "#/components/parameters/If-None-Match"}
    if operation.can_be_minimal:
        yield {"$ref": "#/components/parameters/Prefer"}


def _describe(
    operation: Operation,
    variants: Sequence[Variant],
    refs: References,
    operations: Sequence[Operation],
) -> Schema:
    """An operation, or its typed form for one move. Two games may share a move's key."""
    summary, _, more = operation.description.partition(". ")
    reply: Schema = {"description": own_doc(operation.result)}
    if operation.produces == EVENT_STREAM:
        events = "Server-sent events. The `data` of each is a `LiveCommit`."
        reply = {"description": events, "content": {EVENT_STREAM: {}}}
    elif operation.produces:
        reply = {"description": summary, "content": {operation.produces: {}}}
    elif operation.status != 204:
        reply["content"] = {"application/json": {"schema": refs[operation.result, "serialization"]}}
    if operation.can_be_minimal:
        reply["headers"] = {"Preference-Applied": {"$ref": "#/components/headers/Applied"}}
    leads_to = _links(operation, operations)
    if links := {name: {"operationId": name, **link} for name, link in leads_to}:
        reply["links"] = links
    replies = {str(operation.status): reply}
    if operation.name in CATALOGUE:
        reply["headers"] = _TAGGED
        replies["304"] = {
            "description": "The reply that you hold is still good.",
            "headers": _TAGGED,
        }
    refusal = {"$ref": "#/components/responses/Refusal"}
    described: Schema = {
        "operationId": variants[0].name if variants else operation.name,
        "tags": [variants[0].game if variants else operation.topic],
        "summary": summary.rstrip("."),
        "description": " ".join(
            filter(None, [*(v.description for v in variants), more, operation.who.value])
        ),
        "security": {Who.ANYONE: [], Who.CREATOR: [{"apiKey": []}, {}]}.get(
            operation.who, [{"token": []}]
        ),
        "parameters": list(_parameters(operation, typed=bool(variants))),
        "responses": replies | {"4XX": refusal, "503": refusal},
    }
    if operation.consumes:
        return described | {"requestBody": {"required": True, "content": {operation.consumes: {}}}}
    if variants:
        bodies = [refs[variant.body, "validation"] for variant in variants]
        body = {
            "schema": bodies[0] if len(bodies) == 1 else {"anyOf": bodies},
            "example": {"characterId": _EXAMPLE_ID, **variants[0].example},
        }
    elif operation.name in FORMS:
        body = {"schema": {"$ref": "#/components/schemas/AnyMoveInput"}}
    elif operation.body:
        body = {"schema": refs[operation.body, "validation"]}
    else:
        return described
    return described | {"requestBody": {"required": True, "content": {"application/json": body}}}


def _models(operations: Sequence[Operation]) -> Iterator[tuple[type[Model], JsonSchemaMode]]:
    yield Problem, "serialization"
    yield shown.LiveCommit, "serialization"
    for operation in operations:
        if not operation.produces:
            yield operation.result, "serialization"
        for body in filter(None, (operation.body, *(v.body for v in operation.variants))):
            yield body, "validation"


def document(game: Game | None = None) -> Schema:
    """With a game, it has that game's types and no other's."""
    api = GameApi(game)
    operations = [
        replace(each, body=body, variants=api.variants(each))
        for each, body in zip(OPERATIONS, rest_bodies(api, OPERATIONS), strict=True)
    ]
    refs, schemas = components(_models(operations), api.kinds)
    schemas["AnyMoveInput"] = schemas["MoveInput"] | {
        "title": "AnyMoveInput",
        "description": "What every move takes, and the inputs in the move's own `inputSchema`.",
        "additionalProperties": True,
    }
    paths: dict[str, Schema] = defaultdict(dict)
    for operation in operations:
        paths[operation.path][operation.method.lower()] = _describe(operation, (), refs, operations)
    for operation in operations:
        for move in dict.fromkeys(variant.move for variant in operation.variants):
            typed = [variant for variant in operation.variants if variant.move == move]
            path = operation.path.replace("{move}", move)
            paths[path][operation.method.lower()] = _describe(operation, typed, refs, operations)
    header = {"type": "string", "minLength": 1, "maxLength": limits.NAME_LENGTH}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": f"Movekeeper: {game.name}" if game else "Movekeeper",
            "version": version("movekeeper"),
            "description": "A referee for tabletop role-playing games. Expect later releases "
            "to add fields, enum values such as refusal codes, prompt kinds, and types of event, "
            "sheet and roll.",
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "paths": dict(paths),
        "components": {
            "securitySchemes": {
                "token": {"type": "http", "scheme": "bearer", "description": "A member's token."},
                "apiKey": {"type": "http", "scheme": "bearer", "description": "An API key."},
            },
            "parameters": {
                name: {"name": name, "in": "header", "description": about, "schema": header}
                for name, about in _HEADERS.items()
            },
            "headers": {"Applied": _APPLIED},
            "responses": {
                "Refusal": {
                    "description": "A refusal. A 429 or a 503 comes with `Retry-After`.",
                    "content": {PROBLEM_JSON: {"schema": refs[Problem, "serialization"]}},
                }
            },
            "schemas": schemas,
        },
    }


class _WithoutAnchors(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def in_yaml(described: Schema) -> str:
    return yaml.dump(
        described, Dumper=_WithoutAnchors, sort_keys=False, allow_unicode=True, width=100
    )


@cache
def as_yaml() -> str:
    return in_yaml(document())
