"""The client's types say what openapi.yaml says, and its public names are these and no more."""

import inspect
import re
import subprocess
import sys
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest
import yaml

from movekeeper import client
from movekeeper.client import shapes
from movekeeper.engine import state
from tests.support.docs import ROOT

TYPED = {name: kind for name, kind in vars(shapes).items() if is_typeddict(kind)}
SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
# Later releases add to the codes, so the client leaves them open.
OPEN = {"Code": "string"}
FAMILIES = {"Sheet", "Roll", "Settings", "Event"}


@pytest.fixture(scope="module")
def schemas():
    text = (ROOT / "openapi.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.CSafeLoader)["components"]["schemas"]


def in_python(kind):
    """The set of things that a value may be."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return frozenset().union(*map(in_python, arguments))
    if origin is Literal:
        return frozenset(map(repr, arguments))
    if origin is list:
        return frozenset({("array", in_python(arguments[0]))})
    if kind == shapes.Json:
        return frozenset({"object"})
    return frozenset({kind.__name__ if is_typeddict(kind) else SCALARS[kind]})


def in_openapi(schema, schemas):
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        if "enum" in schemas[name] and name not in OPEN:
            return frozenset(map(repr, schemas[name]["enum"]))
        if name in FAMILIES:
            return in_openapi({"anyOf": schemas[name]["oneOf"]}, schemas)
        return frozenset({OPEN.get(name, name)})
    if "const" in schema or "enum" in schema:
        return frozenset(map(repr, schema.get("enum") or [schema["const"]]))
    if "anyOf" in schema:
        return frozenset().union(*(in_openapi(each, schemas) for each in schema["anyOf"]))
    if schema["type"] == "array":
        return frozenset({("array", in_openapi(schema["items"], schemas))})
    return frozenset({schema["type"]})


def keys_of(kind):
    return {key: in_python(each) for key, each in get_type_hints(kind).items()}


def properties_of(schema, schemas):
    assert set(schema["required"]) == set(schema["properties"])
    return {key: in_openapi(each, schemas) for key, each in schema["properties"].items()}


def test_a_shape_has_the_keys_and_types_of_its_schema(schemas):
    for name in TYPED.keys() - {"Threat"}:
        assert keys_of(TYPED[name]) == properties_of(schemas[name], schemas), name


def test_a_threat_has_what_every_games_threats_have(schemas):
    keys = keys_of(shapes.Threat)

    fields = state.Threat.model_fields | state.Threat.model_computed_fields
    assert keys.keys() == {field.alias for field in fields.values()}
    for each in schemas["Threat"]["oneOf"]:
        own = properties_of(schemas[each["$ref"].rpartition("/")[2]], schemas)
        assert keys.items() <= (own | {"type": {"string"}}).items()


def test_the_public_names_are_exact(schemas):
    assert client.__all__ == ["Client", "Json", "Refused", "shapes"]
    assert TYPED.keys() | FAMILIES | {"Audience", "Json", "Role"} <= set(shapes.__all__)
    assert set(shapes.__all__) - schemas.keys() == {"Json"}


def test_a_type_checker_tells_sheets_rolls_and_events_apart(tmp_path):
    program = """from movekeeper.client.shapes import Result
def read(result: Result) -> None:
    sheet = result["changes"]["characters"][0]["sheet"]
    if sheet["type"] == "BLIGHTBURG":
        print(sheet["stress"] + 1)
        print(sheet["harms"])
    for event in result["events"]:
        if event["type"] == "ROLL_MADE" and event["roll"]["type"] == "BLIGHTBURG":
            print(event["roll"]["total"] + 1)
            print(event["roll"]["totl"])
"""
    # The shapes alone are checked in a second, where the client would bring in all of httpx.
    (tmp_path / "shapes.py").write_text(inspect.getsource(shapes))
    (tmp_path / "program.py").write_text(program.replace("movekeeper.client.", ""))

    check = [sys.executable, "-m", "mypy", "--strict", "program.py"]
    found = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True).stdout

    assert re.findall(r"(\d+): error", found) == ["6", "10"]


def test_importing_the_client_imports_none_of_the_server():
    script = "import sys, movekeeper.client; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert {name.split(".")[1] for name in modules if name.startswith("movekeeper.")} == {"client"}
    assert not {"pydantic", "sqlalchemy", "starlette", "strawberry"} & set(modules)
