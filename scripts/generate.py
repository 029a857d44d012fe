"""Writes openapi.yaml and schema/ from the code. `make schemas` runs it."""

import json
from pathlib import Path

from movekeeper.api.graphql.schema import schema
from movekeeper.api.rest import openapi
from movekeeper.engine import views
from movekeeper.engine.json_schema import schema_of

ROOT = Path(__file__).resolve().parent.parent


def _json_schema(model, mode):
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | schema_of(model, mode), indent=1, ensure_ascii=False) + "\n"


def generated():
    """Each generated file's text, by its path."""
    return {
        "openapi.yaml": openapi.as_yaml(),
        "schema/schema.graphql": schema().as_str() + "\n",
        "schema/commit.schema.json": _json_schema(views.LiveCommit, "serialization"),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        (ROOT / path).parent.mkdir(exist_ok=True)
        (ROOT / path).write_text(text, encoding="utf-8")
