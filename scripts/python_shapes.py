"""The Python client's `shapes.py`, from the replies in the OpenAPI document."""

import json
import keyword
import textwrap

from movekeeper.engine.state import Threat

HEAD = '''"""The API's replies, under the names that openapi.yaml gives them.

A `Sheet`, a `Roll`, the `Settings` and an `Event` are each one of several shapes, which a type
checker tells apart by `type`. `make schemas` writes this file.
"""

# fmt: off
from typing import Any, Literal, TypedDict
'''
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
BASES = {
    "Campaign": "CampaignDetails",
    "CharacterResult": "Result",
    "LiveCommit": "Commit",
    "TrackResult": "Result",
    "WaitingPrompt": "Prompt",
}


def _bracketed(opening, parts, closing):
    if len(line := opening + " ".join(parts) + closing) <= 100:
        return line
    # A part is never broken at its own spaces.
    whole = " ".join(part.replace(" ", "\0") for part in parts)
    lines = textwrap.wrap(whole, 96, break_on_hyphens=False, break_long_words=False)
    return "\n    ".join([opening, *lines]).replace("\0", " ") + "\n" + closing


def _listed(opening, values):
    *first, last = map(json.dumps, values)
    return _bracketed(opening, [*(f"{each}," for each in first), last], "]")


class _Shapes:
    def __init__(self, schemas):
        self._schemas = schemas
        # Each comes after those that it names.
        self.written = {"Json": "Json = dict[str, Any]"}

    def type_of(self, schema):
        if "$ref" in schema:
            return self.named(schema["$ref"].rpartition("/")[2])
        if arms := schema.get("anyOf") or schema.get("oneOf"):
            return " | ".join(dict.fromkeys(map(self.type_of, arms)))
        if "const" in schema or "enum" in schema:
            return _listed("Literal[", schema.get("enum") or [schema["const"]])
        if schema.get("type") == "array":
            return f"list[{self.type_of(schema.get('items', {}))}]"
        if schema.get("type") == "object":
            return "Json"
        return SCALARS[schema["type"]] if "type" in schema else "Any"

    def named(self, name):
        # Callers compare a refusal's code with text of their own, and there are always more.
        if name == "Code":
            return "str"
        if name not in self.written:
            text = self._define(name, self._schemas[name])
            self.written[name] = text
        return name

    def _define(self, name, schema):
        if "enum" in schema:
            return _listed(f"{name} = Literal[", schema["enum"])
        if "oneOf" not in schema:
            return self._typed_dict(name, schema["properties"])
        first, *others = map(self.type_of, schema["oneOf"])
        if name != "Threat":
            return _bracketed(f"{name} = (", [first, *(f"| {each}" for each in others)], ")")
        # A `Threat` has the keys of any game's threats, and each game's own shape has more.
        common = {f.alias for f in (Threat.model_fields | Threat.model_computed_fields).values()}
        keys = {k: v for k, v in self._schemas[first]["properties"].items() if k in common}
        return self._typed_dict(name, keys | {"type": {"type": "string"}})

    def _typed_dict(self, name, properties):
        base = self.named(BASES[name]) if name in BASES else "TypedDict"
        inherited = self._schemas[base]["properties"] if name in BASES else {}
        keys = {k: self.type_of(each) for k, each in properties.items() if k not in inherited}
        if any(keyword.iskeyword(key) for key in keys):
            lines = "".join(f'    "{key}": {kind},\n' for key, kind in keys.items())
            return f'{name} = TypedDict("{name}", {{\n{lines}}})'
        lines = "".join(f"\n    {key}: {kind}" for key, kind in keys.items())
        return f"class {name}({base}):{lines or ' ...'}"


def python_shapes(document):
    shapes = _Shapes(document["components"]["schemas"])
    for path in document["paths"].values():
        for operation in path.values():
            for reply in operation["responses"].values():
                if schema := reply.get("content", {}).get("application/json", {}).get("schema"):
                    shapes.type_of(schema)
    shapes.named("LiveCommit")
    names = _listed("__all__ = [", sorted(shapes.written))
    return f"{HEAD}\n{names}\n\n" + "\n\n\n".join(shapes.written.values()) + "\n"
