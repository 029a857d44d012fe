"""OpenAPI's named schemas, in the form from which generators make good clients."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from pydantic.json_schema import JsonSchemaMode

from movekeeper.engine.json_schema import Schema, definitions
from movekeeper.engine.model import Model, Tagged

_PREFIX = "#/components/schemas/"

References = dict[tuple[Any, JsonSchemaMode], Schema]


def _public(name: str) -> str:
    """A model that is both sent and answered has two schemas, which are named as in GraphQL."""
    return name.removesuffix("-Output").replace("-Input", "Input")


def _with_public_names(schema: Schema) -> Schema:
    renamed: Schema = json.loads(
        re.sub(f'{_PREFIX}[^"]+', lambda found: _public(found[0]), json.dumps(schema))
    )
    return renamed


def _describe_defaults(schema: Schema) -> None:
    """Generators make a field with a default required, and in a PATCH a null would clear it."""
    for name, field in schema.get("properties", {}).items():
        default = field.pop("default", None)
        if default not in (None, []) and name not in schema.get("required", ()):
            told = f"{field.get('description', '')} Default: {json.dumps(default)}."
            field["description"] = told.strip()


def _discriminate(family: Schema, named: dict[str, Schema]) -> None:
    kinds = [each["$ref"] for each in family["oneOf"]]
    tags = (named[kind.removeprefix(_PREFIX)]["properties"]["type"]["const"] for kind in kinds)
    mapping = dict(zip(tags, kinds, strict=True))
    family["discriminator"] = {"propertyName": "type", "mapping": mapping}


def components(
    models: Iterable[tuple[type[Model], JsonSchemaMode]],
    kinds_in: Callable[[type[Tagged]], list[type[Tagged]]],
) -> tuple[References, dict[str, Schema]]:
    """A reference to each model, and the schemas by name."""
    references, defined = definitions(models, _PREFIX, "serialization", kinds_in)
    named = {_public(name): _with_public_names(schema) for name, schema in defined.items()}
    assert len(named) == len(defined), "two models have one public name"
    for name, schema in named.items():
        schema["title"] = name
        _describe_defaults(schema)
        if "oneOf" in schema:
            _discriminate(schema, named)
    return {key: _with_public_names(ref) for key, ref in references.items()}, named
