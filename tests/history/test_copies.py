"""Export, import and fork."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

import jsonschema_rs
import pytest

from movekeeper.client import Refused
from movekeeper.engine import dice
from movekeeper.engine.events.base import Event, Fact
from movekeeper.engine.model import kinds_of
from movekeeper.history import imports
from movekeeper.history.exported_facts import CARRIED, WITHHELD
from movekeeper.runtime.games import python_games
from movekeeper.testing import Server, Table
from tests.history.campaigns import (
    PHRASE,
    blightburg,
    download,
    exported,
    facts,
    forked,
    game,
    imported,
    local,
    opposed_roll,
    the_quick,
)
from tests.support import member_id, refused

SCHEMA = Path(__file__).parents[2] / "schema/export.schema.json"
both_games = pytest.mark.parametrize("scripted", [blightburg, the_quick])


def test_every_plain_fact_is_either_carried_or_withheld():
    python_games()
    plain = {kind for kind in kinds_of(Fact) if not issubclass(kind, Event)}

    assert plain == CARRIED ^ WITHHELD


@both_games
def test_an_import_is_the_same_game_under_new_ids_and_play_goes_on(server, scripted):
    table = scripted(server.client, seed=PHRASE)
    file = exported(table.gm)

    gm = imported(server.client, file)

    again, campaign = exported(gm), gm.get()
    assert game(gm) == game(table.gm) and campaign["prompts"]
    assert local(gm, again["commits"][:-1]) == local(table.gm, file["commits"])
    assert table.id not in json.dumps(again)
    assert (campaign["version"], campaign["seeded"]) == (file["version"] + 1, False)
    prompt = next(each for each in campaign["prompts"] if each["options"])
    gm.acting_as(prompt["memberId"]).answer(prompt, prompt["options"][0]["key"])
    assert table.gm.get()["version"] == file["version"]


@both_games
def test_an_export_has_one_commit_a_line_and_fits_its_schema(own, scripted):
    text = download(scripted(own.client).gm)

    file = json.loads(text)
    assert [json.loads(line.rstrip(b",")) for line in text.splitlines()[1:-1]] == file["commits"]
    jsonschema_rs.validate(json.loads(SCHEMA.read_text()), file)


def test_the_past_of_an_import_can_be_read_and_undone_to(server):
    table = blightburg(server.client)
    for grit in range(100):
        table.edit("Ann", grit=grit % 2)
    gm = imported(server.client, download(table.gm))

    for version in (1, 9, 10, 11, 100, 101):
        assert game(gm, version=version) == game(table.gm, version=version)
    *log, own = local(gm, gm.get("log", limit=500)["commits"])
    before = local(table.gm, table.gm.get("log", limit=500)["commits"])
    assert log == [commit | {"imported": True} for commit in before]
    assert (own["imported"], own["events"][0]["type"]) == (False, "CAMPAIGN_IMPORTED")
    for _, started in facts(exported(table.gm), "PLAY_STARTED"):
        path = f"plays/{started['playId']}"
        theirs = local(table.gm, table.gm.get(path))
        assert local(gm, gm.get(path.replace(table.id, gm.campaign_id))) == theirs
    # The copy is one commit ahead, and restored characters take the undo's version.
    table.gm.post("invites", role="PLAYER")
    for each in (gm, table.gm):
        each.post("undo", toVersion=9)
    assert game(gm) == game(table.gm)


def test_no_export_holds_a_secret(own):
    table = blightburg(own.client, seed=PHRASE)
    table.gm.post("undo", toVersion=5)
    sealed = opposed_roll(table)
    table.gm.post("undo", toVersion=sealed - 1)
    table.gm.post("undo", toVersion=sealed)

    text = download(table.gm).decode()

    credentials = [table.invite, table.gm.token, *(each.token for each in table.players.values())]
    hashes = [hashlib.sha256(each.encode()).hexdigest() for each in credentials]
    retired, live = (
        [dice.repeatable_secret(PHRASE, number, kind) for kind in dice.SeedKind]
        for number in (1, 2)
    )
    assert all(secret in text for secret in retired)
    assert [each for each in (PHRASE, *credentials, *hashes, *live) if each in text] == []
    file = json.loads(text)
    bids = [fact["sealed"] for _, fact in facts(file, "ANSWER_SEALED")]
    restored = [play for _, fact in facts(file, "GAME_RESTORED") for play in fact["plays"]]
    bids += [bid for play in restored for bid in play["sealed"]]
    assert [bid["number"] for bid in bids] == [None, None]


@pytest.mark.parametrize("copy", [forked, lambda gm: imported(gm, download(gm))])
def test_a_copy_has_the_members_but_no_way_in_and_asks_for_sealed_bids_again(own, copy):
    table = Table(own.client)
    code = table.gm.post("invites", role="GM")["code"]
    opposed_roll(table)

    gm = copy(table.gm)

    campaign = gm.get()
    assert [len(gm.get(f"members/{m['id']}/tokens")["tokens"]) for m in campaign["members"]] == [
        1,
        0,
        0,
    ]
    assert gm.get("invites")["invites"] == []
    with refused(401, "UNAUTHENTICATED"):
        gm.with_token(table.gm.token.replace(table.id, gm.campaign_id)).get()
    with refused(404, "NOT_FOUND"):
        own.client.post("/v1/join", code=code.replace(table.id, gm.campaign_id), name="Cy")
    bos, anns = campaign["prompts"]
    gm.answer(bos, number=0)
    gm.answer(anns, number=1)
    assert [each["sheet"]["grit"] for each in gm.get()["characters"]] == [8, 9]


def test_a_fork_never_shares_a_roll_with_its_parent_even_if_that_is_seeded(table):
    def rolls(gm):
        who = gm.get()["characters"][0]["id"]
        return [gm.move("deceive", who)["play"]["roll"]["dice"] for _ in range(5)]

    parent = Table(table.gm.with_token(None), seed=PHRASE).gm
    first, second = forked(parent), forked(parent)

    assert len({json.dumps(rolls(gm)) for gm in (parent, first, second)}) == 3
    first.post("session/end")
    assert dice.repeatable_secret(PHRASE, 1, "TABLE") not in download(first).decode()
    assert [fact["seedNumber"] for _, fact in facts(exported(first), "SEED_REVEALED")] == [2, 2]


def test_a_fork_at_a_version_seats_its_caller_or_else_the_first_gm(table):
    early = table.gm.get()["version"]
    cy = table.seat("Cy", "GM")
    table.move("Ann", "deceive")

    then, now = forked(cy, atVersion=early, name="What if"), forked(cy)

    assert game(then) == game(table.gm, version=early) | {"name": "What if"}
    assert local(then, member_id(then)) == local(cy, member_id(table.gm))
    assert local(now, member_id(now)) == local(cy, member_id(cy))
    with refused(404, "NOT_FOUND", "atVersion"):
        cy.post("fork", atVersion=early + 3)


def test_a_repeated_fork_gives_the_first_one(table):
    first = table.gm.request("POST", "fork", {}, key="once")
    table.move("Ann", "deceive")

    assert table.gm.request("POST", "fork", {}, key="once") == first
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        table.gm.request("POST", "fork", {"name": "Other"}, key="once")


def test_imports_with_one_key_make_one_campaign_which_stays_erased(server):
    table, key, client = Table(server.client), str(uuid4()), server.client
    file = download(table.gm)
    with refused(400, "UNREADABLE_BODY"):
        imported(client, file[:-9], key)

    with ThreadPoolExecutor(4) as pool:
        gms = list(pool.map(lambda _: imported(client, file, key), range(4)))

    assert len({gm.token for gm in gms}) == 1
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        imported(client, file.replace(b"Ann", b"Eve"), key)
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        client.request("POST", "/v1/campaigns", {"name": "X", "game": "blightburg"}, key=key)
    gms[0].delete("")
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        imported(client, file, key)


def test_importing_needs_an_api_key_and_forking_a_gm():
    with Server(port=None, api_keys=["sesame"]) as server:
        keyholder = server.client.with_token("sesame")
        table = Table(keyholder, players=())
        file = download(table.gm)

        with refused(401, "UNAUTHENTICATED"):
            imported(table.gm, file)
        assert game(imported(keyholder, file)) == game(forked(table.gm))


def test_with_api_keys_a_campaign_has_ten_forks_theirs_included(database_url):
    with Server(port=None, database_url=database_url, api_keys=["sesame"]) as server:
        keyholder = server.client.with_token("sesame")
        family = [Table(keyholder, players=()).gm]
        first = family[0].request("POST", "fork", {}, key="once")
        for _ in range(8):
            family.append(forked(family[-1]))

        with ThreadPoolExecutor(4) as pool:
            racing = [pool.submit(forked, gm) for gm in family[:4]]

        refusals = [each.exception().code for each in racing if each.exception()]
        assert refusals == ["LIMIT_REACHED"] * 3
        assert family[0].request("POST", "fork", {}, key="once") == first
        assert forked(imported(keyholder, download(family[0])))
        family.pop(0).delete("")
        assert forked(family[0])
        with refused(409, "LIMIT_REACHED"):
            forked(family[0])


def test_where_anybody_may_create_campaigns_forks_are_not_counted(own):
    gm = Table(own.client, players=()).gm

    assert len({forked(gm).campaign_id for _ in range(12)}) == 12


@pytest.mark.parametrize(
    "save",
    [
        lambda file: json.dumps(file, ensure_ascii=False).encode("utf-8-sig"),
        lambda file: json.dumps(file, indent=4).replace("\n", "\r\n").encode(),
        lambda file: json.dumps(file, sort_keys=True).encode(),
        lambda file: (bytes([byte]) for byte in json.dumps(file).encode("utf-8-sig")),
    ],
    ids=["bom", "indented-crlf", "sorted", "a-byte-at-a-time"],
)
def test_a_file_as_people_save_it_gives_the_same_game(own, save):
    table = Table(own.client, players=["Zoë 🎲 \\ud83d"])

    assert game(imported(own.client, save(exported(table.gm)))) == game(table.gm)


def test_an_id_that_a_gm_wrote_on_a_sheet_does_not_spoil_the_export(own):
    table = Table(own.client)
    table.edit("Ann", holds=[{"key": "a", "move": "read-person", "count": 1, "targetId": "x_y"}])

    assert game(imported(own.client, download(table.gm))) == game(table.gm)


@pytest.mark.parametrize(("key", "field"), [("blightburg", "holds"), ("the-quick", "held")])
def test_a_lapsed_hold_on_a_foreign_id_does_not_spoil_the_export(own, key, field):
    table = Table(own.client, key)
    hold = {"key": "a", "move": "read-person", "targetId": "f" * 16 + "_1", "count": 1}
    table.edit("Ann", **{field: [hold]})
    table.gm.post("scene/end")

    assert table.sheet("Ann")[field] == []
    assert game(imported(own.client, exported(table.gm))) == game(table.gm)


def test_texts_are_stored_as_they_were_whatever_is_in_them(server):
    table = Table(server.client)
    notes = ["a\nb\r\n", "\\n", '{"a",NULL}', "\u2028🎲", "x" * 10_000]
    for note in notes:
        table.move("Ann", "deceive", note=note)

    copy = exported(imported(server.client, download(table.gm)))

    assert [fact["note"] for _, fact in facts(copy, "PLAY_STARTED")] == notes


@pytest.mark.parametrize("sort_keys", [False, True], ids=["header-first", "header-last"])
def test_a_file_of_many_batches_is_imported_once_and_whole(own, monkeypatch, sort_keys):
    monkeypatch.setattr(imports, "_BATCH", 3000)
    table, key = blightburg(own.client), uuid4().hex
    file = json.dumps(exported(table.gm), sort_keys=sort_keys).encode()

    with pytest.raises(Refused, match="admin: There is no such field"):
        imported(own.client, file[:-1] + b',"admin":true}', key)
    first, again = (imported(own.client, file, key) for _ in range(2))

    assert (game(first), first.token) == (game(table.gm), again.token)
