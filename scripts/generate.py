"""Writes openapi.yaml, schema/ and the Python client's shapes. `make schemas` runs it."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from movekeeper.api.graphql.apollo import for_apollo
from movekeeper.api.graphql.schema import schema
from movekeeper.api.rest import openapi
from movekeeper.engine.json_schema import schema_of
from movekeeper.history.exported_facts import WITHHELD
from movekeeper.history.exports import Export
from movekeeper.language.file import format as homebrew
from movekeeper.views import shown
from scripts.python_shapes import python_shapes

ROOT = Path(__file__).resolve().parent.parent


def _json_schema(schema):
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | schema, indent=1, ensure_ascii=False) + "\n"


def _export_schema():
    """Without the facts that no export holds."""
    schema = schema_of(Export)
    for kind in WITHHELD:
        del schema["$defs"][kind.__name__]
        schema["$defs"]["Fact"]["oneOf"].remove({"$ref": f"#/$defs/{kind.__name__}"})
    return schema


def generated():
    """Each generated file's text, by its path."""
    return {
        "openapi.yaml": openapi.as_yaml(),
        "schema/schema.graphql": schema().as_str() + "\n",
        "schema/apollo-cache.json": for_apollo(schema().executable),
        "schema/commit.schema.json": _json_schema(schema_of(shown.LiveCommit, "serialization")),
        "schema/export.schema.json": _json_schema(_export_schema()),
        "schema/homebrew.schema.json": _json_schema(homebrew.json_schema()),
        "service/movekeeper/client/shapes.py": python_shapes(openapi.document()),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        (ROOT / path).parent.mkdir(exist_ok=True)
        (ROOT / path).write_text(text, encoding="utf-8")
