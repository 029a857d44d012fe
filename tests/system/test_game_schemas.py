"""`/graphql/{game}`, and the command that prints its schema."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from click.testing import CliRunner
from graphql import build_schema, get_named_type, is_enum_type, parse, validate, validate_schema
from jsonschema import Draft202012Validator

from movekeeper.api.graphql import schema as schemas
from movekeeper.api.rest.openapi import document
from movekeeper.cli import main
from movekeeper.engine.game import MoveKind
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.games import find_game
from movekeeper.testing import Server, Table
from tests.live.streams import hear, open_socket, say
from tests.support.docs import ROOT
from tests.support.graphql import GraphQLClient, ask

GAMES = ("blightburg", "the-quick", "dungeon-world", "ironsworn", "forged-in-the-dark", "homebrew")
SWORN, DUNGEON = "/graphql/ironsworn", "/graphql/dungeon-world"
FACE_DANGER = """mutation($who: ID!) {
  ironswornFaceDanger(input: {characterId: $who, stat: %s, dice: [4, 5, 9]}) {
    ... on Result { play { outcome } }
    ... on Refusal { code message }
  }
}"""
AWKWARD = """
format: 1
game:
  name: 'A \"\"\" game'
  kind: Герой
  dice: 2d6
  bands: {Hit: 7+, Miss: 6-}
  stats: {Wit: {name: Cunning}, Сила: , Ум: , 2nd Wind: , Type: , Id: }
  counters: {Scores: , Type Score: , Class: , Kind Key: , A1 B: , Self: }
  flags: {__typename: , Sent: }
  texts:
    Mood: {options: ["true", "null", "-1", "1", "+1", 好, Café, Cafe, mro, _x_]}
    Kind: {options: [Name, Value]}
  kinds:
    3 Rats: {counters: {Class: }}
shared:
  counters: {Name: , 9 Lives: }
moves:
  Move: {trigger: A., roll: any, outcomes: {Hit: Good., Miss: Bad.}}
  Move Odds: {trigger: B., steps: Said.}
  Sheet: {trigger: C., steps: Said.}
  Удар: {trigger: D., steps: Said.}
  Бег: {trigger: E., steps: Said.}
  1st Aid:
    trigger: F.
    inputs:
      2nd: {options: [Да, "1"]}
      idempotency key: {min: 0, max: 9}
      move: {options: [Left, Right], many: true}
      from: false
    steps: "{idempotency key}, {move}."
"""


@pytest.fixture
def server(_on_sqlite):
    return _on_sqlite


def executable(key):
    return schemas.schema_of(find_game(key)).executable


def query(client, text, at, **variables):
    return GraphQLClient.graphql(client, text, at, **variables)


def code_of(reply):
    (error,) = reply["errors"]
    return error["extensions"]["code"]


@pytest.mark.parametrize("key", GAMES)
def test_a_games_schema_has_its_own_moves_and_nothing_of_another_games(key):
    own, common = executable(key), executable("homebrew")
    moves = [it for it in find_game(key).moves.values() if it.kind is not MoveKind.AUTOMATIC]
    rolls = sum(bool(move.outcomes) for move in moves)
    marks = ("blightburg", "quick", "dungeonworld", "ironsworn", "forgedinthedark")
    others = [mark for mark, game in zip(marks, GAMES, strict=False) if game != key]
    names = [*own.type_map, *own.query_type.fields, *own.mutation_type.fields]

    assert len(own.mutation_type.fields) == len(common.mutation_type.fields) + len(moves) + rolls
    assert len(own.query_type.fields) == len(common.query_type.fields) + rolls
    assert [name for name in names if name.lower().startswith(tuple(others))] == []
    assert ("PactSealed" in names, "EchoOpened" in names) == (key == GAMES[0], key == GAMES[1])
    assert ("grit" in own.type_map["SheetInput"].fields) == (key == "blightburg")


def test_the_schema_of_all_games_has_no_type_of_any_file():
    assert "ironsworn" not in " ".join(schemas.schema().executable.type_map).lower()


@pytest.mark.parametrize(
    ("right", "wrong", "text"),
    [
        (
            "DEXTERITY",
            "DEXTERTY",
            '{dungeonWorldDefyDangerOdds(input: {characterId: "a", stat: %s}) {__typename}}',
        ),
        (
            "HP",
            "HQ",
            'mutation {updateCharacter(input: {characterId: "a", deltas: {score: %s, by: 1}})'
            " {__typename}}",
        ),
        ("strength", "strenght", "{campaign {characters {sheet {%s}}}}"),
        (
            "weak",
            "week",
            'mutation {createCharacter(input: {name: "A", sheet: {%s: true}}) {__typename}}',
        ),
        (
            "WIZARD",
            "WIZZARD",
            'mutation {createCharacter(input: {name: "A", sheet: {playbook: %s}}) {__typename}}',
        ),
    ],
)
def test_a_misspelling_fails_against_the_schema_alone(right, wrong, text):
    assert validate(executable("dungeon-world"), parse(text % right)) == []
    assert wrong in validate(executable("dungeon-world"), parse(text % wrong))[0].message


def test_the_manuals_queries_fit_the_schemas_that_they_name():
    page = (ROOT / "docs/graphql.md").read_text("utf-8")
    queries = re.findall(r"```graphql\n# /graphql/?(\S*)\n(.*?)```", page, re.DOTALL)

    assert len(queries) >= 2
    for key, text in queries:
        assert validate(executable(key) if key else schemas.schema().executable, parse(text)) == []


@pytest.mark.parametrize("key", GAMES[2:5])
def test_every_typed_move_of_a_file_reaches_its_rules_with_its_enums(server, key):
    """The rules may refuse a move, as one that needs a card, but never for what was sent."""
    table, outcomes = Table(server.client, key, players=["Ann"]), {}
    common = executable("homebrew").mutation_type.fields
    result = "... on Refusal { code } ... on Result { prompts { id } }"
    for name, field in executable(key).mutation_type.fields.items():
        if name in common or name.endswith("Request"):
            continue
        kind, given = field.args["input"].type, {"characterId": table.characters["Ann"]}
        for input_name, each in get_named_type(kind).fields.items():
            if input_name != "audience" and is_enum_type(enum := get_named_type(each.type)):
                given[input_name] = list(enum.values)[-1]
        text = f"mutation($given: {kind}) {{ {name}(input: $given) {{ {result} }} }}"
        reply = query(table.gm, text, f"/graphql/{key}", given=given)[name]
        outcomes[name] = reply.get("code")
        for prompt in reply.get("prompts", ())[:1]:
            table.gm.cancel(prompt)

    ruled = (None, "MOVE_UNAVAILABLE", "RULES_FORBID")
    assert {name: code for name, code in outcomes.items() if code not in ruled} == {}
    assert list(outcomes.values()).count(None) >= 15


def test_a_game_file_is_played_and_edited_through_its_own_types(server):
    table = Table(server.client, "ironsworn", settings={"enteredDice": "ANYONE"})
    ann, who = table.players["Ann"], table.characters["Ann"]
    edit = """mutation($who: ID!, $sheet: SheetInput) {
      updateCharacter(input: {characterId: $who, sheet: $sheet}) {
        ... on CharacterResult { character { sheet { kind edge health wounded } } } }
      updateCampaign(input: {shared: {supply: 2}}) {
        ... on CampaignResult { campaign { shared { supply } } } }
    }"""

    edited = query(table.gm, edit, SWORN, who=who, sheet={"edge": 3, "health": 1, "wounded": True})
    played = query(ann, FACE_DANGER % "EDGE", SWORN, who=who)
    cleared = query(table.gm, edit, SWORN, who=who, sheet={"wounded": None})

    sheet = {"kind": "IRONSWORN", "edge": 3, "health": 1, "wounded": True}
    assert edited["updateCharacter"]["character"]["sheet"] == sheet
    assert edited["updateCampaign"]["campaign"]["shared"] == {"supply": 2}
    # 4 and an Edge of 3 beat the 5, and not the 9.
    assert played["ironswornFaceDanger"]["play"]["outcome"] == "WEAK_HIT"
    assert cleared["updateCharacter"]["character"]["sheet"] == sheet | {"wounded": False}


def test_a_delta_and_a_track_are_typed_and_still_take_any_key(server):
    table = Table(server.client, "ironsworn", players=["Ann"])
    track = "{ ... on TrackResult { track { kind trackKind } } ... on Refusal { field } }"
    text = f"""mutation($who: ID!, $deltas: [DeltaInput!]) {{
      updateCharacter(input: {{characterId: $who, deltas: $deltas}}) {{
        ... on CharacterResult {{ character {{ sheet {{ health spirit }} }} }}
        ... on Refusal {{ field }} }}
      vow: createTrack(input: {{name: "A", trackKind: VOW}}) {track}
      other: createTrack(input: {{name: "B", kind: "siege", trackKind: null}}) {track}
      both: createTrack(input: {{name: "C", kind: "foe", trackKind: VOW}}) {track}
    }}"""

    def sent(*deltas):
        return query(table.gm, text, SWORN, who=table.characters["Ann"], deltas=deltas)

    assert sent({"score": "HEALTH", "by": -2}, {"counter": "spirit", "by": -1}) == {
        "updateCharacter": {"character": {"sheet": {"health": 3, "spirit": 4}}},
        "vow": {"track": {"kind": "vow", "trackKind": "VOW"}},
        "other": {"track": {"kind": "siege", "trackKind": None}},
        "both": {"field": "kind"},
    }
    assert sent({"by": 1})["updateCharacter"] == {"field": "deltas.0.counter"}


@pytest.mark.parametrize("key", GAMES[2:5])
def test_no_name_in_a_shipped_games_schema_is_numbered(key):
    kinds = executable(key).type_map
    fields = [name for kind in kinds.values() for name in getattr(kind, "fields", ())]

    assert [name for name in (*kinds, *fields) if re.search(r"_\d+$", name)] == []


def test_a_campaign_with_homebrew_works_there(server):
    file = """
      format: 1
      game: {counters: {Luck: {start: 2}}, kinds: {Ghost: {counters: {Chill: }}}}
      moves: {Whistle: {trigger: You whistle., steps: {change: {Luck: +1}}}}
    """
    table = Table(server.client, "ironsworn", homebrew=file)
    both = """mutation($who: ID!) {
      playMove(input: {move: "whistle", characterId: $who}) { __typename }
      createCharacter(input: {name: "Wisp", sheet: {kindKey: "ghost"}}) { __typename }
    }"""
    sheets = "{ campaign { characters { sheet { kind kindKey health scores { key value } } } } }"
    who = table.characters["Ann"]

    query(table.gm, both, SWORN, who=who)

    assert query(table.gm, FACE_DANGER % "WITS", SWORN, who=who)["ironswornFaceDanger"]["play"]
    ann, _, wisp = query(table.players["Bo"], sheets, SWORN)["campaign"]["characters"]
    assert {"key": "luck", "value": 3} in ann["sheet"]["scores"]
    chill = [{"key": "chill", "value": 0}]
    assert wisp["sheet"] == {"kind": None, "kindKey": "ghost", "health": None, "scores": chill}


def test_a_campaign_of_another_game_is_told_where_to_go_and_nothing_is_changed(server):
    table = Table(server.client, "the-quick")
    code, version = table.gm.post("invites", role="PLAYER")["code"], table.gm.get()["version"]
    refusal = "{ ... on Refusal { message } }"
    writes = f"""mutation($code: String!) {{
      endScene {refusal}
      join(input: {{code: $code, name: "Cy"}}) {refusal}
      createCampaign(input: {{name: "A", game: "the-quick"}}) {refusal}
    }}"""

    refused = query(table.gm, writes, SWORN, code=code).values()
    (read,) = ask(table.gm, "{ campaign { name } }", SWORN)["errors"]
    with open_socket(server.url, SWORN) as socket:
        say(socket, "connection_init", payload=table.gm.headers)
        hear(socket)
        say(socket, "subscribe", id="1", payload={"query": "subscription { commits { version } }"})
        (followed,) = hear(socket)["payload"]

    assert ["/graphql/the-quick" in it["message"] for it in (*refused, read, followed)] == [
        True
    ] * 5
    assert table.gm.get()["version"] == version


def test_a_game_that_is_not_installed_is_not_found(server):
    reply = server.client.http.post("/graphql/chess", json={"query": "{ __typename }"})

    assert (reply.status_code, code_of(reply.json())) == (404, "NOT_FOUND")


@pytest.mark.parametrize("path", ["/graphql/pause", "/v1/campaigns/0/moves/pause"])
def test_a_game_or_a_move_called_pause_is_not_taken_for_the_safety_pause(server, path):
    """The safety pause has places of its own, and never keeps its caller's request id."""
    reply = server.client.http.post(path, json={}, headers={"X-Request-Id": "mine"})

    assert reply.headers["x-request-id"] == "mine"


def test_a_query_that_one_schema_took_is_checked_anew_by_another(server):
    gm = Table(server.client, "ironsworn").gm
    text = "{ campaign { characters { sheet { edge } } } }"

    assert "errors" not in ask(gm, text, SWORN)
    assert code_of(ask(gm, text, DUNGEON)) == code_of(ask(gm, text)) == "INVALID_INPUT"


def test_a_games_page_for_trying_queries_finds_its_scripts(server):
    page = server.client.http.get(SWORN, headers={"Accept": "text/html"})

    assert '<script src="../vendor/graphiql.min.js">' in page.text


@pytest.fixture
def awkward(tmp_path):
    """`play` and the move `Move` would make `playMove`."""
    for name in ("play", "13th"):
        (tmp_path / f"{name}.yaml").write_text(AWKWARD, "utf-8")
    yield tmp_path
    GAME_FILES.use_folder(None)


def printed(*arguments):
    done = CliRunner().invoke(main, ["game", "schema", *map(str, arguments)])
    assert done.exit_code == 0, done.output
    return done.stdout


def test_any_names_give_valid_schemas(awkward):
    graphql = build_schema(printed("13th", "--games", awkward))
    rest = yaml.load(printed("play", "--games", awkward, "--openapi"), yaml.CSafeLoader)

    assert validate_schema(graphql) == []
    moods = list(graphql.type_map["_13thMood"].values)
    assert (len(moods), moods[2:5]) == (10, ["MINUS_1", "_1", "PLUS_1"])
    # What is shown under a new name keeps its key, and so its name in a client.
    for name in ("_13thMoveStat", "_13thScore"):
        stats = graphql.type_map[name]
        assert "WIT" in stats.values and "Cunning" in stats.description
        assert "Сила" in stats.description
    assert "_13thSheet_2Input" in graphql.type_map
    assert "id" not in graphql.type_map["_13thSheet"].fields
    ids = [each["operationId"] for path in rest["paths"].values() for each in path.values()]
    assert len(set(ids)) == len(ids)
    assert {"playMove", "playMove_2", "playMove_2Odds", "playMoveOdds"} <= set(ids)


def test_awkward_names_are_played_and_others_are_served_while_their_schema_is_built(
    awkward, monkeypatch
):
    began, go_on, build = threading.Event(), threading.Event(), schemas.GameApi

    def held_up(game):
        began.set()
        assert go_on.wait(30)
        return build(game)

    with Server(games=awkward) as server, ThreadPoolExecutor() as pool:
        table, at = Table(server.client, "play"), "/graphql/play"
        assert query(table.gm, "{ __typename }", "/graphql")
        monkeypatch.setattr(schemas, "GameApi", held_up)
        text = """mutation($who: ID!) {
          play1stAid(input: {characterId: $who, _2Nd: _1, idempotencyKey_2: 7, move: [RIGHT]}) {
            ... on Result { play { status summary } } }
          updateCharacter(input: {characterId: $who, sheet:
            {mood: NULL, idScore: 1, typeScore: 4, type_2: 2}}) {
            ... on CharacterResult { character { sheet { mood idScore typeScore type_2 } } } }
        }"""
        first = pool.submit(query, table.gm, text, at, who=table.characters["Ann"])
        assert began.wait(30)
        assert table.gm.post("scene/end")["version"]
        go_on.set()
        played, edited = first.result().values()
        scores = {each["key"]: each["value"] for each in table.sheet("Ann")["scores"]}
        scores = {key: value for key, value in scores.items() if value}

    assert played["play"]["status"] == "DONE"
    assert played["play"]["summary"].endswith("7, Right.")
    assert edited["character"]["sheet"] == {
        "mood": "NULL",
        "idScore": 1,
        "typeScore": 4,
        "type_2": 2,
    }
    assert scores == {"id": 1, "type-score": 4, "type": 2}


def test_a_games_openapi_types_its_moves_and_sheet_as_the_server_takes_them(server):
    described, table = document(find_game("ironsworn")), Table(server.client, "ironsworn")
    who = table.characters["Ann"]

    def fits(method, path, body):
        operation = described["paths"][f"/v1/campaigns/{{campaignId}}/{path}"][method]
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        return Draft202012Validator(described | schema).is_valid(body)

    edit, move = {"sheet": {"scores": {"edge": 2}}}, {"characterId": who, "stat": "edge"}
    assert fits("patch", "characters/{characterId}", edit)
    assert fits("post", "moves/face-danger", move)
    assert table.gm.patch(f"characters/{who}", **edit) and table.gm.post(
        "moves/face-danger", **move
    )
    assert not fits("patch", "characters/{characterId}", {"sheet": {"scores": {"egde": 2}}})
    deltas = [{"deltas": [{"counter": each, "by": 1}]} for each in ("health", "helth")]
    assert [fits("patch", "characters/{characterId}", each) for each in deltas] == [True, False]
    tracks = [{"name": "A", "kind": each} for each in ("vow", "clock", "wow")]
    assert [fits("post", "tracks", each) for each in tracks] == [True, True, False]
    assert not fits("post", "moves/face-danger", move | {"stat": "egde"})
    assert not [name for name in described["components"]["schemas"] if "Blightburg" in name]
