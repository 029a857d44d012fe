"""A file may have 4 MiB, and only a file makes a request longer than 1 MiB."""

import gc
import json
import weakref

import pytest
from click.testing import CliRunner

from movekeeper.cli import main
from movekeeper.language import library, limits
from movekeeper.runtime import job_slots
from movekeeper.testing import Server, Table
from tests.homebrew.given import brew, brewed
from tests.language.given import game, mistakes
from tests.language.stored import exported, imported
from tests.operations.wire import begin, status_on
from tests.support import refused
from tests.support.long_files import long_file

MIB = 2**20
SHORT = long_file(2)
SET = "mutation($input: SetHomebrewInput!) { setHomebrew(input: $input) { __typename } }"


def of_length(size):
    """As JSON, which is quick to read. Its letters take three times their bytes once escaped."""
    game = {"name": "Long", "dice": "2d6", "bands": {"Hit": "7+", "Miss": "6-"}}
    moves = {
        f"Tale {n}": {"trigger": "Tell.", "text": 'é"' + "é" * 9990} for n in range(size // 20_100)
    }
    text = json.dumps({"format": 1, "game": game, "moves": moves}, ensure_ascii=False)
    return text + " " * (size - len(text.encode()))


LONGEST = of_length(4 * MIB)


@pytest.fixture(scope="module")
def guarded():
    """With an API key, and a rate limit that one such file uses up."""
    with Server(api_keys=["k" * 32], rate_limit=100) as server:
        yield server


def table_on(guarded):
    return Table(guarded.client.with_token("k" * 32), "homebrew", ("Ann",), homebrew=SHORT)


def test_the_longest_file_is_sent_played_exported_imported_forked_and_verified(
    _on_postgres, tmp_path
):
    table = Table(_on_postgres.client, "homebrew", ("Ann",), homebrew=LONGEST)
    table.gm.roll("2d6")
    table.gm.end_session()
    history = exported(table.gm)
    (file := tmp_path / "export.json").write_text(json.dumps(history, sort_keys=True))

    assert "OK. Recomputed 1 roll" in CliRunner().invoke(main, ["verify", str(file)]).output
    library.forget_all()
    for gm in (imported(table.gm, history), table.gm.with_token(table.gm.post("fork")["token"])):
        assert gm.get("homebrew")["file"] == LONGEST
        ann = gm.campaign()["characters"][0]["id"]
        assert gm.move("tale-207", ann)["play"]["status"] == "DONE"


@pytest.mark.parametrize("way", ["raw", "put", "graphql"])
def test_a_file_has_four_mebibytes_whichever_way_it_is_sent_and_is_paid_for(guarded, way):
    def send(gm, file):
        if way == "raw":
            return gm.http.post(gm.url("homebrew/file"), content=file, headers=gm.headers)
        if way == "put":
            body, headers = json.dumps({"file": file}), gm.headers
            return gm.http.put(gm.url("homebrew"), content=body, headers=headers)
        query = SET.replace("__typename", "... on Refusal { code }")
        asked = {"query": query, "variables": {"input": {"file": file}}}
        return gm.http.post("/graphql", json=asked, headers=gm.headers)

    assert "TOO_LARGE" in send(table_on(guarded).gm, LONGEST + " ").text
    gm = table_on(guarded).gm
    assert "code" not in send(gm, LONGEST).text


def test_no_more_is_read_from_a_caller_who_may_not_send_a_file(guarded):
    table = table_on(guarded)
    asked = {"query": SET, "variables": {"input": {"file": "#" * MIB}}}

    for client in (guarded.client, guarded.client.with_token("wrong"), table.players["Ann"]):
        for path in ("/graphql", "/v1/campaigns"):
            with begin(client, path, MIB + 1) as unsent:
                assert status_on(unsent) == 413
        in_pieces = iter([json.dumps(asked["variables"]["input"]).encode()])
        reply = client.http.put(table.gm.url("homebrew"), content=in_pieces, headers=client.headers)
        assert reply.status_code == 413
    with begin(table.players["Ann"], "homebrew/file", 4 * MIB) as unsent:
        assert status_on(unsent) == 403


def test_nothing_but_a_file_makes_a_gms_request_longer(table):
    gm, long = table.gm, "x" * MIB
    post = "mutation($text: String!) { createPost(input: {text: $text}) { __typename } }"
    for asked in (
        {"query": post, "variables": {"text": long}},
        {"query": f'mutation {{ setHomebrew(input: {{file: "{long}"}}) {{ __typename }} }}'},
        {"query": SET, "variables": {"input": {"file": SHORT}, "more": [[]] * 400_000}},
    ):
        assert gm.http.post("/graphql", json=asked, headers=gm.headers).status_code == 413
    two = {"file": long, "more": long}
    assert gm.http.put(gm.url("homebrew"), json=two, headers=gm.headers).status_code == 413


def test_files_leave_a_campaign_room_to_play(server, monkeypatch):
    table = Table(server.client, "homebrew", homebrew=SHORT, settings={"enteredDice": "ANYONE"})
    monkeypatch.setattr(limits, "LOG_FOR_RULES", 1000)
    monkeypatch.setattr(limits, "RULE_SETS", 2)
    with refused(409, "LIMIT_REACHED"):
        brew(table, of_length(MIB // 2))
    brew(table, long_file(3))
    with refused(409, "LIMIT_REACHED"):
        brew(table, long_file(4))

    monkeypatch.setattr(limits, "WAITING_LENGTH", 1000)
    asked = table.move("Ann", "trick-1", stat="wits", dice=[4, 4])
    with refused(409, "LIMIT_REACHED"):
        brew(table, SHORT)
    table.gm.cancel(asked["prompts"][0])
    assert brew(table, SHORT)["moves"] == ["strike", "trick-1"]


def test_a_games_expressions_have_a_limit_between_them(monkeypatch):
    monkeypatch.setattr(limits, "WORDS_AND_SIGNS", 100)
    sums = "{let: {a: Might" + " + Might" * 19 + "}}"

    assert brewed("homebrew", game(f"moves: {{Add: {{trigger: Add., steps: [{sums}]}}}}"))
    found = mistakes(f"moves: {{Add: {{trigger: Add., steps: [{sums}, {sums}, {sums}]}}}}")
    assert "at most 100 names, numbers and signs" in found[0].problem


def test_files_that_wait_to_be_read_have_only_so_much_room(monkeypatch):
    monkeypatch.setattr(job_slots, "UNREAD_FILE_BYTES", MIB)
    with Server(port=None) as server:
        table = Table(server.client, "homebrew", (), homebrew=SHORT)
        with refused(503, "UNAVAILABLE"):
            brew(table, SHORT.ljust(MIB // 4 + 1))
        assert brew(table, SHORT.ljust(MIB // 4))["moves"]


def test_rules_that_are_taken_apart_are_freed_without_the_collector():
    rules = brewed("homebrew", long_file(4)).game.rules
    library.forget_all()
    gc.collect()
    parts = [weakref.ref(each) for each in (*rules.places.values(), *rules.file_moves.values())]

    gc.disable()
    try:
        rules.take_apart()
        assert parts and not any(part() for part in parts)
    finally:
        gc.enable()
