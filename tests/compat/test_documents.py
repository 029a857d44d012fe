"""Changes planted in small schemas. An empty list means that the change is harmless."""

import pytest

TEXT, NUMBER, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}


def thing(*required, **fields):
    closed = {"type": "object", "additionalProperties": False}
    return closed | {"properties": fields, "required": list(required)}


def event(tag, **fields):
    return thing("type", *fields, type={"const": tag}, **fields)


def either(*forms):
    return {"anyOf": list(forms)}


def listed(items):
    return {"type": "array", "items": items}


# The old schema of a field `x`, the new one, what breaks in a stored file, and what in a reply.
SHAPES = {
    "reworded": (TEXT, TEXT | {"description": "A name."}, [], []),
    "reordered": (either(TEXT, NULL), {"type": ["null", "string"]}, [], []),
    "nullable": (TEXT, either(TEXT, NULL), [], ["x: may now give null"]),
    "never null": (either(TEXT, NULL), TEXT, ["x: no longer accepts null"], []),
    "another type": (
        listed(TEXT),
        listed(NUMBER),
        ["x[]: no longer accepts strings"],
        ["x[]: may now give integers", "x[]: no longer gives strings"],
    ),
    "fractions": (NUMBER, {"type": "number"}, [], ["x: may now give numbers"]),
    "optional field added": (thing(), thing(a=TEXT), [], []),
    "required field added": (thing(), thing("a", a=TEXT), ["x.a: is now required"], []),
    "made optional": (thing("a", a=TEXT), thing(a=TEXT), [], ["x.a: may now be left out"]),
    "field lost": (thing("a", a=TEXT), thing(), ["x.a: is gone"], ["x.a: is gone"]),
    "opened": (thing(), {"type": "object"}, [], []),
    "anything": (thing("a", a=TEXT), {}, [], ["x: may now give any value"]),
    "closed": ({"type": "object"}, thing(), ["x.*: no longer accepts any value"], []),
    "code added": ({"const": "A"}, {"enum": ["A", "B"]}, [], []),
    "code lost": (
        {"enum": ["A", "B"]},
        {"enum": ["A"]},
        ['x: no longer accepts the value "B"'],
        ['x: no longer gives the value "B"'],
    ),
    "any text": ({"enum": ["A"]}, TEXT, [], ["x: may now give strings"]),
    "event added": (either(event("B")), either(event("A", a=TEXT), event("B")), [], []),
    "event lost": (
        either(event("A"), event("B")),
        either(event("B")),
        ["x: no longer accepts the type A"],
        ["x: no longer gives the type A"],
    ),
    "field lost from one event": (
        either(event("A", a=TEXT), event("B", a=TEXT)),
        either(event("B", a=TEXT), event("A")),
        ["x.a: is gone"],
        ["x.a: is gone"],
    ),
    "limit raised": (TEXT | {"maxLength": 5}, TEXT | {"maxLength": 9}, [], []),
    "limit lifted": (TEXT | {"maxLength": 5, "pattern": "a"}, TEXT, [], []),
    "limit lowered": (
        either(TEXT | {"maxLength": 9}, NULL),
        either(TEXT | {"maxLength": 5}, NULL),
        ["x: maxLength was 9, now 5"],
        [],
    ),
    "limit added": (NUMBER, NUMBER | {"minimum": 0}, ["x: minimum was not set, now 0"], []),
    "floor raised": ({"minimum": 0}, {"minimum": 1}, ["x: minimum was 0, now 1"], []),
    "pattern": ({"pattern": "a"}, {"pattern": "b"}, ["x: pattern was a, now b"], []),
    "format lost": (TEXT | {"format": "date"}, TEXT, [], ["x: format was date, now not set"]),
    "default": ({"default": 1}, {"default": 2}, ["x: the default was 1, now 2"], []),
    "unknown keyword": ({}, {"multipleOf": 2}, ["x: multipleOf was not set, now 2"], []),
    "values of a map": (
        {"patternProperties": {"a": either(TEXT, NULL)}},
        {"patternProperties": {"a": TEXT}},
        ["x.*: no longer accepts null"],
        [],
    ),
    "one of two fields lost": (
        thing() | {"oneOf": [{"required": ["a"]}, {"required": ["b"]}]},
        thing() | {"oneOf": [{"required": ["a"]}]},
        ["x.a: is now required"],
        [],
    ),
}


@pytest.mark.parametrize(("old", "new", "stored", "reply"), SHAPES.values(), ids=list(SHAPES))
def test_what_breaks_depends_on_the_direction(repository, old, new, stored, reply):
    def write(field):
        for name in ("commit", "export", "homebrew"):
            repository.write(f"schema/{name}.schema.json", thing(x=field) | {"title": name})

    write(old)
    repository.commit()
    write(new)

    assert repository.breaks() == [
        *(f"commit.{each}" for each in reply),
        *(f"export.{each}" for each in stored),
        *(f"homebrew.{each}" for each in stored),
    ]


def test_a_break_in_a_schema_that_contains_itself_is_named_once(repository):
    def steps(**fields):
        step = {"$ref": "#/$defs/Step"}
        named = {"Step": thing(then=listed(step), otherwise=listed(step), **fields)}
        return thing(first=step, last=either(step, NULL)) | {"$defs": named}

    found = repository.change("schema/homebrew.schema.json", steps(say=TEXT), steps())

    assert found == ["Step.say: is gone"]


def api(path="/rolls", **changes):
    operation = {
        "operationId": "roll",
        "security": [{"token": []}],
        "parameters": [query("sides")],
        "requestBody": as_json(thing(note=TEXT)),
        "responses": {"200": as_json(thing("face", face=NUMBER))},
    }
    return {"paths": {path: {"post": operation | changes}}}


def query(name, **more):
    return {"name": name, "in": "query", "schema": NUMBER} | more


def as_json(schema):
    return {"content": {"application/json": {"schema": schema}}}


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"summary": "Roll a die"}, None),
        ({"path": "/throws"}, ": is gone"),
        ({"operationId": "throw"}, ": operationId was roll, now throw"),
        ({"security": []}, None),
        ({"security": [{"apiKey": []}]}, ": can no longer be called with token"),
        ({"parameters": [query("count"), query("sides")]}, None),
        ({"parameters": []}, " request.query.sides: is gone"),
        ({"parameters": [query("sides", required=True)]}, " request.query.sides: is now required"),
        ({"requestBody": as_json(thing(note=either(TEXT, NULL)))}, None),
        (
            {"requestBody": as_json(thing("note", note=TEXT))},
            " request.body.application/json.note: is now required",
        ),
        ({"responses": {"200": as_json(thing("face", "kept", face=NUMBER, kept=TEXT))}}, None),
        ({"responses": {"201": as_json(thing("face", face=NUMBER))}}, " reply.200: is gone"),
        (
            {"responses": {"200": as_json(thing("face", face=either(NUMBER, NULL)))}},
            " reply.200.application/json.face: may now give null",
        ),
    ],
)
def test_a_change_to_a_route(repository, change, told):
    found = repository.change("openapi.yaml", api(), api(**change))

    assert found == ([f"POST /rolls{told}"] if told else [])


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ("roll(sides: Int, count: Int): Int! name: String! more: Int", None),
        ("roll(sides: Int): Int!", "name"),
        ("roll(sides: Int): Int name: String", "Query.roll"),
        ("roll(sides: Int!): Int! name: String", "sides"),
    ],
)
def test_a_change_to_the_graphql_schema(repository, fields, named):
    old = "type Query { roll(sides: Int): Int! name: String }"

    found = repository.change("schema/schema.graphql", old, f"type Query {{ {fields} }}")

    assert [named in each for each in found] == [True] * bool(named)
