"""Breaking changes in the generated files: the GraphQL schema, OpenAPI and the JSON Schemas."""

import json
from collections.abc import Iterator
from pathlib import Path

import graphql
import yaml

from scripts.compat.shapes import Comparison, Schema, resolved


def graphql_breaks(old: Path, new: Path) -> Iterator[str]:
    schemas = [graphql.build_schema(path.read_text(encoding="utf-8")) for path in (old, new)]
    return (change.description for change in graphql.find_breaking_changes(*schemas))


def breaks(old: Path, new: Path, *, reply: bool) -> set[str]:
    before, after = (json.loads(path.read_bytes()) for path in (old, new))
    return Comparison(before, after, reply=reply).breaks(before, after, before.get("title", "file"))


def rest_breaks(old: Path, new: Path) -> Iterator[str]:
    before, after = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in (old, new))
    requests = Comparison(before, after, reply=False)
    replies = Comparison(before, after, reply=True)
    remaining = dict(_operations(after))
    for route, was in _operations(before):
        if not (now := remaining.get(route)):
            yield f"{route}: is gone"
            continue
        if was["operationId"] != now["operationId"]:
            yield f"{route}: operationId was {was['operationId']}, now {now['operationId']}"
        if {} not in now["security"]:
            for lost in (each for each in was["security"] if each not in now["security"]):
                yield f"{route}: can no longer be called with {', '.join(lost) or 'no token'}"
        yield from requests.breaks(was["request"], now["request"], f"{route} request")
        yield from replies.breaks(was["replies"], now["replies"], f"{route} reply")


def _operations(document: Schema) -> Iterator[tuple[str, Schema]]:
    """Each operation, with all that it takes as one schema, and all that it gives as another."""
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            described = {
                "operationId": operation["operationId"],
                "security": operation.get("security") or [{}],
                "request": _request(operation, document),
                "replies": _replies(operation, document),
            }
            yield f"{method.upper()} {path}", described


def _request(operation: Schema, document: Schema) -> Schema:
    parameters = [resolved(each, document) for each in operation.get("parameters", ())]
    parts = {f"{each['in']}.{each['name']}": each for each in parameters}
    if body := operation.get("requestBody"):
        parts["body"] = body | {"schema": _content(body)}
    return {
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


def _replies(operation: Schema, document: Schema) -> Schema:
    replies = operation["responses"].items()
    return {"properties": {status: _content(resolved(each, document)) for status, each in replies}}


def _content(message: Schema) -> Schema:
    content = message.get("content", {})
    return {"properties": {kind: each.get("schema", {}) for kind, each in content.items()}}
