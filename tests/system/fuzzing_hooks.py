"""Loaded by Schemathesis. It signs requests, and points most of them at things that exist."""

import gc
import os
import re
import zlib
from urllib.parse import quote

import schemathesis

from movekeeper.client import Client

gc.set_threshold(50_000)

gm = Client(os.environ["FUZZING_URL"], os.environ["FUZZING_TOKEN"])
TOKENS = {gm.campaign_id: gm.token}
GM_ID = gm.get("/v1/me")["member"]["id"]
GAME = gm.get("game")
KEYS = {"game": [GAME["key"]], "move": [move["key"] for move in GAME["moves"]]}
LISTS = {
    "characterId": "characters",
    "targetId": "characters",
    "threatId": "threats",
    "promptId": "prompts",
    "playId": "plays",
    "trackId": "tracks",
    "owedMoveId": "owedMoves",
}


def lot_of(*made_up):
    return zlib.crc32(repr(made_up).encode())


def real(case, name, made_up):
    """Mostly a thing of the campaign's, and sometimes what was made up. One seed makes up the same
    values for many operations, so the operation has a part in the lot."""
    lot = lot_of(case.operation.label, made_up)
    if str(made_up).startswith(gm.campaign_id) or lot % 10 == 9:
        return made_up
    known = KEYS.get(name) or [thing["id"] for thing in gm.get()[LISTS[name]]]
    if not known and name == "characterId":
        known = [gm.post("characters", name="Understudy")["character"]["id"]]
    return known[lot % len(known)] if known else made_up


def fill(case, values):
    for name in values.keys() & {*LISTS, *KEYS}:
        values[name] = real(case, name, values[name])


def choose(move, inputs):
    """Mostly, put what is on offer in place of made-up helpers, entries, powers and threats."""
    character = inputs.get("characterId")
    if not str(character).startswith(gm.campaign_id) or lot_of(move, inputs) % 10 == 9:
        return
    url = gm.url(f"characters/{quote(character, safe='', errors='replace')}/moves")
    moves = gm.http.get(url, headers=gm.headers).json().get("moves", ())
    for choice in (choice for each in moves if each["key"] == move for choice in each["choices"]):
        name, keys = choice["input"], [option["key"] for option in choice["options"]]
        made_up = inputs.get(name)
        if isinstance(made_up, str) and keys:
            inputs[name] = keys[lot_of(made_up) % len(keys)]
        elif isinstance(made_up, list) and all(isinstance(each, str) for each in made_up):
            inputs[name] = keys[: len(made_up)]


@schemathesis.hook
def before_call(context, case, kwargs):
    path = case.path_parameters or {}
    # Schemathesis reuses the campaigns that it has made, but those have nobody to make a move.
    named = {*path, *(case.body if isinstance(case.body, dict) else ())}
    if "campaignId" in path and (named & LISTS.keys() or str(path["campaignId"]) not in TOKENS):
        path["campaignId"] = gm.campaign_id
    # The campaign and its GM have to outlast the run, so these go to a spare one.
    erasing = case.method.upper() == "DELETE" and case.operation.path.endswith("{campaignId}")
    if erasing or path.get("memberId") == GM_ID:
        spare = gm.post("/v1/campaigns", name="Spare", game=GAME["key"])
        path["campaignId"] = spare["campaign"]["id"]
        TOKENS[path["campaignId"]] = spare["token"]
    case.headers.pop("Act-As", None)
    if len(str(case.headers.get("Idempotency-Key"))) < 8:
        case.headers.pop("Idempotency-Key", None)
    case.headers["Authorization"] = f"Bearer {TOKENS[path.get('campaignId', gm.campaign_id)]}"
    fill(case, path)
    if isinstance(case.body, dict):
        case.body.pop("expectedVersion", None)
        fill(case, case.body)
        if move := re.search(r"/moves/([a-z-]+)", case.operation.path):
            choose(move[1], case.body)
        # A made-up address must never be called. This one is our own server's.
        if "url" in case.body:
            case.body["url"] = f"{gm.http.base_url}/nowhere"
    elif isinstance(case.body, str) and case.operation.path.startswith("/graphql"):
        case.body = re.sub(
            rf'\b({"|".join(LISTS)}): ("(?:[^"\\]|\\.)*"|-?\d+)',
            lambda found: f"{found[1]}: {quoted(real(case, found[1], found[2]))}",
            case.body,
        )
        # Schemathesis reuses the ids that it has read, and the GM has to outlast the run.
        if re.search(r"\b(removeMember|updateMember|revokeToken)\(", case.body):
            case.body = case.body.replace(GM_ID, f"{gm.campaign_id}_nobody")


def quoted(value):
    return f'"{value}"' if value.startswith(gm.campaign_id) else value


@schemathesis.hook
def after_call(context, case, response):
    if response.status_code == 201 and "campaign" in (reply := response.json()):
        TOKENS[reply["campaign"]["id"]] = reply["token"]


@schemathesis.check
def graphql_errors_are_refusals(context, response, case):
    """The stock check takes any error for a fault, but a query's refusal is an error too.

    A value outside the schema cannot be sent: it comes as an INTERNAL_ERROR in its place.
    """
    assert response.status_code < 500
    for error in response.json().get("errors", ()):
        assert error["extensions"]["code"] != "INTERNAL_ERROR", error
