"""A damaged file is refused with the place and the cause, and leaves nothing behind."""

import copy
import hashlib
import json
import random
import sqlite3
from contextlib import closing
from functools import partial
from uuid import uuid4

import psycopg
import pytest

from movekeeper.client import Refused
from movekeeper.history import imports
from movekeeper.testing import Server, Table
from tests.history.campaigns import blightburg, download, exported, facts, game, imported, the_quick
from tests.support import refused


@pytest.fixture(scope="module")
def original(own):
    return blightburg(own.client, seed="damage").gm


@pytest.fixture
def file(original):
    return exported(original)


def rows(own):
    with closing(sqlite3.connect(own.file)) as database:
        return database.execute("SELECT count(*) FROM commits").fetchone()


def change(kind, **fields):
    """Edit the first fact of a type. Each damage gives the version that should be blamed."""

    def damage(file):
        commit, fact = facts(file, kind)[0]
        fact.update({k: v(fact[k]) if callable(v) else v for k, v in fields.items()})
        return commit["version"]

    return damage


def append(make):
    def damage(file):
        file["commits"][-1]["entries"] += [{"fact": fact} for fact in make(file)]
        return file["version"]

    return damage


def first(file, kind):
    return facts(file, kind)[0][1]


def drop_a_commit(file):
    return file["commits"].pop(4)["version"]


def repeat_a_commit(file):
    file["commits"].insert(4, file["commits"][3])
    return 5


def lose_the_seeds(file):
    entries = file["commits"][0]["entries"]
    entries[:] = [each for each in entries if each["fact"]["type"] != "SEED_COMMITTED"]
    return 1


def skip_a_session(file):
    file["commits"][2]["session"] = 9
    return 3


def crowd(file):
    seat = first(file, "MEMBER_ADDED")
    return [seat | {"memberId": f"{file['campaignId']}_{n}"} for n in range(100)]


def lose_a_character(file):
    who = facts(file, "PLAY_STARTED")[-1][1]["characterId"]
    return [{"type": "CHARACTER_REMOVED", "characterId": who, "reason": None}]


def finish_a_waiting_play(file):
    started = facts(file, "PLAY_STARTED")[-1][1]
    ids = {key: started[key] for key in ("playId", "characterId")}
    return [{"type": "PLAY_FINISHED", "status": "DONE", **ids}]


def ask_what_cannot_be_asked(file):
    stored = first(file, "PROMPT_STORED")
    return [stored | {"prompt": stored["prompt"] | {"step": {"type": "blightburg.spend-grit"}}}]


def rules(text):
    return {"type": "HOMEBREW_STORED", "homebrew": {"rules": text, "file": ""}}


def keep_other_rules(file):
    play_id = facts(file, "PLAY_STARTED")[-1][1]["playId"]
    homebrew = '{"format": 1, "turnOff": ["face-danger"]}'
    return [{"type": "PLAY_RULES_KEPT", "playId": play_id, "homebrew": homebrew}]


def counter(**fields):
    changed = {"type": "COUNTER_CHANGED", "counterLabel": "x", "before": 0, "after": 1} | fields
    return append(lambda f: [changed | {"characterId": first(f, "PLAY_STARTED")["characterId"]}])


def track(filled=0, on_nobody=False):
    def stored(file):
        unused = f"{file['campaignId']}_1"
        whole = {"id": unused, "name": "Dawn", "size": 4, "filled": filled}
        owner = {"characterId": unused} if on_nobody else {}
        return [{"type": "TRACK_STORED", "track": whole | owner}]

    return append(stored)


DAMAGE = {
    "an overfull track": (track(filled=5), "fuller than its size"),
    "a track on nobody": (track(on_nobody=True), "A track's character is not"),
    "a gap": (drop_a_commit, "Version 6 is in its place"),
    "a repeat": (repeat_a_commit, "Version 4 is in its place"),
    "a session": (skip_a_session, "at session: The game session is 1"),
    "a last session": (
        append(lambda file: [{"type": "SESSION_ENDED", "session": 2**31 - 3}]),
        "The scene or session is out of range",
    ),
    "an unknown event": (change("ROLL_MADE", type="ROLL_FUDGED"), "'ROLL_FUDGED' is not a type"),
    "an unknown field": (change("MEMBER_ADDED", admin=True), "fact.admin: There is no such field"),
    "a long name": (change("MEMBER_ADDED", name="x" * 201), "fact.name: String should have at"),
    "a NUL": (change("PLAY_OPENED", moveName="a\0"), "fact.moveName: No text may hold a NUL"),
    "a huge number": (change("ROLL_MADE", roll=lambda r: r | {"total": 2**40}), "roll.total"),
    "a face": (
        change("ROLL_MADE", roll=lambda r: r | {"dice": [r["dice"][0] | {"face": 11}]}),
        "roll.dice.0: A die with 10 sides has no face 11",
    ),
    "step data": (
        change("PROMPT_STORED", prompt=lambda p: p | {"step": p["step"] | {"hasCompelled": []}}),
        "fact.prompt.step.hasCompelled",
    ),
    "a foreign id": (change("PLAY_STARTED", targetIds=["f" * 16 + "_1"]), "targetIds.0: ffff"),
    "a foreign sheet": (
        change("CHARACTER_CREATED", sheet={"type": "THE_QUICK"}),
        "fact.sheet: THE_QUICK belongs to another game",
    ),
    "an unknown game": (change("CAMPAIGN_CREATED", game="chess"), "no such game here"),
    "no GM": (change("MEMBER_ADDED", role="PLAYER"), "no GM"),
    "no seeds": (lose_the_seeds, "no SEED_COMMITTED"),
    "an absent player": (change("CHARACTER_CREATED", playerId=lambda id: id + "0"), "player"),
    "an absent play": (change("ROLL_MADE", playId=lambda id: id + "0"), "ROLL_MADE does not"),
    "an undo ahead": (change("UNDONE", toVersion=999), "an earlier version"),
    "unreadable rules": (append(lambda file: [rules("{")]), "rules cannot be played"),
    "rules of no shape": (append(lambda file: [rules("[1]")]), "rules cannot be played"),
    "a play's rules": (append(keep_other_rules), "is not in its rules"),
    "a second start": (append(lambda file: [first(file, "CAMPAIGN_CREATED")]), "has only one"),
    "no such counter": (counter(counter="holds"), "no such counter"),
    "a sheet out of range": (counter(counter="blight", after=99), "bad sheet.blight"),
    "too many members": (append(crowd), "limit of 100 members"),
    "a prompt with no character": (append(lose_a_character), "character has gone"),
    "a prompt with no play": (append(finish_a_waiting_play), "finished play has an open prompt"),
    "a step out of place": (append(ask_what_cannot_be_asked), "cannot go on"),
}


def line_by_line(file):
    """Laid out as an export is, which an import reads in a quicker way."""
    compact = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)
    header = compact({key: value for key, value in file.items() if key != "commits"})
    lines = ",\n".join(map(compact, file["commits"]))
    return f'{header[:-1]},"commits":[\n{lines}\n]}}\n'.encode()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (b'"tag":"1","at"', "at tag: This key is there twice"),
        (b'"x":"a\\u0000","at"', "at x: No text may hold a NUL"),
        (b'"x":"\\ud83d","at"', "half of a character"),
        (b'"x":[2147483648],"at"', "at x.0: No number may be above"),
        (b'"x":-1e+22,"at"', "at x: No number may be above"),
        (b'"x":NaN,"at"', "not JSON"),
        (b'"x":%b,"at"' % (b'["]",' * 62 + b"1" + b"]" * 62), "Nothing may be nested"),
    ],
)
def test_a_late_line_is_read_as_strictly_as_the_first(own, file, spoil, cause):
    *before, line, last, end = line_by_line(file).splitlines(keepends=True)
    spoiled = b"".join([*before, line.replace(b'"at"', spoil), last, end])

    with pytest.raises(Refused, match=cause) as refusal:
        imported(own.client, spoiled)

    assert "half" in cause or f"Version {file['version'] - 1}," in refusal.value.detail


def test_a_file_is_the_same_request_however_it_is_laid_out(own, file):
    key = uuid4().hex
    copies = [imported(own.client, layout, key) for layout in (file, line_by_line(file))]
    assert copies[0].token == copies[1].token


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_is_refused_with_its_place_and_cause(own, file, kind):
    damage, cause = DAMAGE[kind]
    version, before = damage(file), rows(own)

    with refused(422, "INVALID_INPUT") as refusal:
        imported(own.client, file)

    assert refusal.value.detail.replace(":", ",").startswith(f"Version {version},")
    assert cause in refusal.value.detail
    assert refusal.value.field.split(".")[:2] == ["commits", str(version - 1)]
    assert rows(own) == before


def test_a_step_of_another_game_is_refused(own, file):
    quick = exported(the_quick(own.client).gm)
    step = first(quick, "PROMPT_STORED")["prompt"]["step"]
    change("PROMPT_STORED", prompt=lambda prompt: prompt | {"step": step})(file)

    with pytest.raises(Refused, match=r"prompt\.step: .* belongs to another game"):
        imported(own.client, file)


@pytest.mark.parametrize(
    ("header", "field"),
    [
        ({"formatVersion": 99}, "formatVersion"),
        ({"format": "movekeeper-log"}, "format"),
        ({"campaignId": "x"}, "campaignId"),
        ({"version": 99}, "version"),
        ({"commits": []}, "version"),
        ({"commits": {}}, None),
        ({"commits": [7]}, "commits.0"),
    ],
)
def test_a_bad_header_is_refused_by_name(own, file, header, field):
    with refused(422, "INVALID_INPUT", field):
        imported(own.client, file | header)


@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (lambda text: b"", 400, "not JSON"),
        (lambda text: b"[]", 422, "not a Movekeeper file"),
        (lambda text: text[: text.index(b'{"version":4') + 40], 400, "Version 4"),
        (lambda text: text + text, 400, "not JSON"),
        (lambda text: text.decode().encode("utf-16"), 400, "not UTF-8"),
        (lambda text: text.replace(b"Ann", b"\\ud83d"), 400, "half of a character"),
        (lambda text: text.replace(b'"session":1', b'"session":NaN'), 400, "at session"),
        (lambda text: text.replace(b'"at"', b'"tag":"1","at"'), 422, "at tag: This key is there"),
        (lambda text: b'{"commits":' + b"[" * 100_000, 422, "nested"),
        (lambda text: b'{"commits":[{"tag":"' + b"x" * 2**22, 413, "at tag: One value"),
        (lambda text: b'{"commits":[[' + b"{}," * 2**19, 413, "larger than one commit"),
    ],
)
def test_an_unreadable_file_is_refused(own, original, spoil, status, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        imported(own.client, spoil(download(original)))

    assert refusal.value.status == status


def test_a_file_past_the_limit_is_refused_with_or_without_a_length(own, original, monkeypatch):
    text = download(original)
    monkeypatch.setattr(imports, "FILE_BYTES", len(text) - 1)

    for body in (text, iter([text])):
        with refused(413, "TOO_LARGE"):
            imported(own.client, body)


def test_a_state_past_the_limit_is_refused(own, original, monkeypatch):
    monkeypatch.setattr(imports, "STATE_BYTES", 3000)

    with pytest.raises(Refused, match="state is past the limit"):
        imported(own.client, download(original))


def test_smuggled_credentials_seeds_and_erasures_have_no_effect(own, original, file):
    digest, secret = hashlib.sha256(b"token").hexdigest(), "5" * 64
    opens = first(file, "TOKEN_ISSUED")["tokenId"]
    seeds = {"seedNumber": 7, "secrets": {"TABLE": secret, "SECRET": secret}, "phrase": "mine"}
    smuggled = [
        {"type": "CREDENTIAL_STORED", "opensId": opens, "digest": digest},
        {"type": "SEEDS_STORED", **seeds},
        {"type": "CAMPAIGN_ERASED"},
    ]
    append(lambda file: smuggled)(file)

    gm = imported(own.client, file)

    assert (game(gm), gm.get()["seeded"]) == (game(original), False)
    with closing(sqlite3.connect(own.file)) as database:
        stored = "".join(body for (body,) in database.execute("SELECT body FROM commits"))
    assert digest not in stored and secret not in stored


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@pytest.mark.parametrize("scripted", [blightburg, the_quick])
def test_no_random_edit_makes_the_server_fail(own, scripted):
    whole, rng, taken = exported(scripted(own.client, seed="edits").gm), random.Random(1), 0
    for _ in range(50):
        file = copy.deepcopy(whole)
        spots = list(places(file))
        holder, key = rng.choice(spots)
        alike = [node[k] for node, k in spots if k == key]
        holder[key] = copy.deepcopy(rng.choice([None, 0, "", [], *rng.choices(alike, k=8)]))
        if rng.random() < 0.2:
            del holder[key]
        try:
            gm = imported(own.client, file)
        except Refused as refusal:
            assert refusal.status == 422, refusal
        else:
            taken += 1
            gm.get("log")
            gm.post("undo", toVersion=rng.randint(1, whole["version"]))
    assert 0 < taken < 50


def test_an_import_that_fails_while_it_is_stored_leaves_nothing_to_block_a_retry(postgres_url):
    with Server(port=None, database_url=postgres_url) as server:
        table, key = Table(server.client), str(uuid4())
        for grit in range(110):
            table.edit("Ann", grit=grit % 2)
        with psycopg.connect(postgres_url, autocommit=True) as database:
            database.execute("""
                CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS
                'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
                CREATE TRIGGER cut BEFORE INSERT ON commits FOR EACH ROW
                WHEN (NEW.version = 112) EXECUTE FUNCTION cut()
            """)
            with refused(503, "UNAVAILABLE"):
                imported(server.client, download(table.gm), key)
            ids = "SELECT campaign_id FROM commits UNION SELECT campaign_id FROM snapshots"
            assert database.execute(ids).fetchall() == [(table.id,)]
            database.execute("DROP TRIGGER cut ON commits")

        assert game(imported(server.client, download(table.gm), key)) == game(table.gm)
