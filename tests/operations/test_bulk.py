"""Wrong input in bulk costs about what reading it does, on a process whose memory is capped."""

import json
import re
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError

from movekeeper.api.all_operations import BODIES, OPERATIONS
from movekeeper.engine import bulk, limits
from movekeeper.engine.model import Model
from tests.live.streams import hear, open_socket, say
from tests.operations.wire import ask, codes
from tests.support import refused

CREATE = "mutation($i: CreateCharacterInput!) {createCharacter(input: $i) {__typename}}"
COPIED = """mutation($v: JSON %s) {
  playMove(input: {move: "deceive", characterId: "x", inputs: {note: [%s]}}) {__typename}
}"""


def tight(data):
    return json.dumps(data, separators=(",", ":"))


def keys(count):
    return {f"{n:x}": 0 for n in range(count)}


def sheet(**fields):
    return tight({"name": "Cy", "sheet": fields})


@pytest.fixture
def gm(table, capped):
    """Whatever this GM sends, the server's memory peaks less than 64 MiB higher."""
    if sys.platform != "linux":
        pytest.skip("needs /proc")
    process = Path(f"/proc/{capped.process.pid}")

    def peak():
        return int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]) * 1024

    (process / "clear_refs").write_text("5")  # Forgets the peak so far.
    before = peak()
    yield table.gm
    assert peak() - before < 64 * 2**20


def post(client, path, content):
    return client.http.post(client.url(path), content=content, headers=client.headers).json()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        (lambda: sheet(deepTraits=[1] * 500_000), "sheet.deepTraits"),
        (lambda: sheet(holds=[{}] * 330_000), "sheet.holds"),
        (lambda: sheet(holds=[{}] * 9000), "sheet.holds.0.key"),
        (lambda: sheet(stats=keys(100_000)), "sheet.stats"),
        (lambda: sheet(scores={"x" * 500_000: keys(9000)}), "sheet.scores"),
        (lambda: '{"sheet": {' + '"x":0,' * 170_000 + '"x":0}}', "sheet"),
    ],
    ids=["entries", "objects", "fewer objects", "keys", "long key", "one key repeated"],
)
def test_a_body(gm, body, field):
    problem = post(gm, "characters", body())

    assert (problem["status"], problem["code"], problem["field"]) == (422, "INVALID_INPUT", field)


@pytest.mark.parametrize(
    ("query", "variables", "code"),
    [
        (CREATE, {"i": {"name": "Cy", "sheet": {"deepTraits": [""] * 240_000}}}, "INVALID_INPUT"),
        (CREATE, {"i": keys(80_000)}, "INVALID_INPUT"),
        (COPIED % ("", "$v " * 1600), {"v": [1] * 9000}, "TOO_LARGE"),
        (COPIED % ("", "$v " * 1600), {"v": "x" * 900_000}, "TOO_LARGE"),
        (COPIED % (f'= "{"x" * 900_000}"', "$v " * 1600), {}, "TOO_LARGE"),
        ("\n" * 400_000 + "{a b c d e f g h i j}", {}, "TOO_LARGE"),
    ],
    ids=["entries", "keys", "copied list", "copied text", "copied default", "lines"],
)
def test_graphql_with_no_token_and_on_a_socket(gm, capped, query, variables, code):
    assert codes(ask(capped.client, query, **variables)) == [code]
    with open_socket(capped.url) as socket:
        say(socket, "connection_init", payload=gm.headers)
        hear(socket)
        say(socket, "subscribe", id="1", payload={"query": query, "variables": variables})
        assert [error["extensions"]["code"] for error in hear(socket)["payload"]] == [code]


@pytest.mark.parametrize(
    ("spoil", "field"),
    [
        (lambda file: file["commits"][1].update(entries=[1] * 450_000), "commits.1.entries.0"),
        (lambda file: file["commits"][1].update(keys(200_000)), "commits.1"),
        (lambda file: file.update(keys(200_000)), None),
    ],
    ids=["entries", "keys", "header"],
)
def test_an_import(gm, spoil, field):
    spoil(file := gm.get("export"))

    problem = post(gm, "/v1/campaigns/import", tight(file))

    assert (problem["code"], problem["field"]) == ("INVALID_INPUT", field)


def test_a_query_string(gm):
    with refused(422, "INVALID_INPUT") as caught:
        gm.get("log", **keys(101))

    assert caught.value.detail == "A URL has at most 100 parameters."


def test_a_model_of_any_game_stops_at_a_collections_first_wrong_entry():
    class Arrow(Model):
        length: int

    class Volley(Model):
        arrows: tuple[Arrow, ...] | None
        type: list[list[int]]
        default: dict[str, Arrow]

    wrong = {"arrows": [{}] * 9, "type": [["x"] * 9] * 9, "default": keys(9)}
    with pytest.raises(ValidationError) as caught:
        Volley.model_validate(wrong)

    places = [error["loc"] for error in caught.value.errors()]
    assert places == [("arrows", 0, "length"), ("type", 0, 0), ("default", "0")]


def test_the_fullest_body_that_any_operation_takes_is_within_the_limit():
    def most(schema, named):
        if "$ref" in schema:
            return most(named[schema["$ref"].rpartition("/")[2]], named)
        if arms := schema.get("anyOf"):
            return max(most(arm, named) for arm in arms)
        if inner := schema.get("items") or schema.get("additionalProperties"):
            each = 1 if inner is True else most(inner, named)
            return 1 + schema.get("maxItems", limits.LIST_LENGTH) * each
        # An edit changes only the cards that it names, so many full ones can come a few at a time.
        parts = schema.get("properties", {}).items()
        return 1 + sum(most(one_of(v) if k == "cards" else v, named) for k, v in parts)

    def one_of(schema):
        arms = schema.get("anyOf")
        return {"anyOf": [one_of(arm) for arm in arms]} if arms else schema | {"maxItems": 1}

    bodies = {*BODIES.values(), *(each.body for op in OPERATIONS for each in op.variants)}
    schemas = [body.model_json_schema() for body in bodies]

    assert 1000 < max(most(each, each.get("$defs")) for each in schemas) <= bulk.VALUES
