"""JSON Schemas of models, with each open family of types spelled out."""

from collections.abc import Callable, Iterable
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from movekeeper.engine.events.base import shown_kinds
from movekeeper.engine.model import FAMILIES, Model, Tagged, own_doc

Schema = dict[str, Any]


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Schema:
        """What the service sends may gain fields in a later release."""
        described = super().model_schema(schema)
        if self.mode == "serialization":
            described.pop("additionalProperties", None)
        return described


def _link_families(node: Any, prefix: str, found: set[str]) -> None:
    if isinstance(node, dict) and "x-family" in node:
        found.add(family := node.pop("x-family"))
        node["$ref"] = prefix + family
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            _link_families(child, prefix, found)


def definitions(
    models: Iterable[tuple[type[Model], JsonSchemaMode]],
    prefix: str,
    family_mode: JsonSchemaMode,
    kinds_in: Callable[[type[Tagged]], list[type[Tagged]]] = shown_kinds,
) -> tuple[dict[tuple[Any, JsonSchemaMode], Schema], dict[str, Schema]]:
    """A reference to each model, and the named schemas that those references need."""
    wanted = dict.fromkeys(models)
    while True:
        references, whole = models_json_schema(
            list(wanted), ref_template=prefix + "{model}", schema_generator=_Generator
        )
        named, families = whole["$defs"], set[str]()
        _link_families(named, prefix, families)
        members = {
            family: [(kind, family_mode) for kind in kinds_in(FAMILIES[family])]
            for family in sorted(families)
        }
        missing = [kind for kinds in members.values() for kind in kinds if kind not in wanted]
        if not missing:
            break
        wanted |= dict.fromkeys(missing)
    for family, kinds in members.items():
        for kind in kinds:
            member = named[references[kind]["$ref"].removeprefix(prefix)]
            member["required"] = list(dict.fromkeys(["type", *member.get("required", [])]))
        shape = {"oneOf": [references[kind] for kind in kinds]} if kinds else {"type": "object"}
        named[family] = {"description": own_doc(FAMILIES[family]), **shape}
    return references, dict(sorted(named.items()))


def schema_of(model: type[Model], mode: JsonSchemaMode = "validation") -> Schema:
    """One self-contained schema."""
    references, named = definitions([(model, mode)], "#/$defs/", mode)
    own = named.pop(references[model, mode]["$ref"].removeprefix("#/$defs/"))
    return own | ({"$defs": named} if named else {})
