"""Whatever play accepts exports and imports, and a small change is stored as a small one."""

import json

import pytest

from movekeeper.engine import limits
from movekeeper.testing import Table
from tests.support import refused
from tests.support.in_memory import InMemory


@pytest.fixture
def quick(_on_sqlite):
    return Table(_on_sqlite.client, "the-quick")


def harms(count):
    return {"harms": [{"description": f"{n:03}" + "x" * 9_997} for n in range(count)]}


def test_a_sheet_has_a_size(quick):
    with refused(409, "LIMIT_REACHED"):
        quick.gm.create_character("Job", sheet=harms(100))
    with refused(409, "LIMIT_REACHED"):
        quick.edit("Ann", **harms(27))
    with refused(409, "LIMIT_REACHED"):
        quick.gm.post("threats", name="Rot", facts=["x" * 10_000] * 27)
    assert len(quick.edit("Ann", **harms(25))["character"]["sheet"]["harms"]) == 25


def test_small_edits_do_not_creep_past_it(quick):
    quick.edit("Ann", harms=[*harms(25)["harms"], {"description": "x" * 8000}])
    with refused(409, "LIMIT_REACHED"):
        for length in range(400, 4000, 400):
            quick.gm.patch(f"characters/{quick.characters['Ann']}", gmNotes="x" * length)


def test_an_edit_at_both_ends_of_a_list_stores_only_those(quick):
    sheet = harms(20)
    quick.edit("Ann", **sheet)
    first, *rest, last = sheet["harms"]

    quick.edit("Ann", harms=[first | {"permanent": True}, *rest[1:], last | {"permanent": True}])

    assert len(json.dumps(quick.gm.get("export")["commits"][-1])) < 11_000
    assert [harm["permanent"] for harm in quick.sheet("Ann")["harms"]] == [
        True,
        *[False] * 17,
        True,
    ]


def test_a_campaign_that_play_has_filled_exports_imports_and_plays_on(quick):
    for number in range(8):
        quick.players["Ann"].create_character(f"Ann {number}", sheet=harms(25))
    with refused(409, "LIMIT_REACHED"):
        quick.players["Ann"].create_character("More than her share", sheet=harms(25))
    with refused(409, "LIMIT_REACHED"):
        for number in range(26):
            quick.gm.create_character(f"NPC {number}", sheet=harms(25))
    assert len(quick.gm.get()["characters"]) == 2 + 8 + 25

    (price,) = quick.move("Bo", "try")["prompts"]
    quick.players["Bo"].answer(price, "succeed-with-harm", text="A cut")
    copy = quick.gm.request("POST", "/v1/campaigns/import", quick.gm.get("export"))["campaign"]

    sheets = [[each["sheet"] for each in it["characters"]] for it in (copy, quick.gm.get())]
    assert sheets[0] == sheets[1]


def test_a_campaign_from_before_the_limits_plays_on_and_imports(quick, monkeypatch):
    with monkeypatch.context() as unbounded:
        for name in ("SHEET_BYTES", "CAST_BYTES"):
            unbounded.setattr(limits, name, 2**30)
        made = [quick.gm.create_character(f"Job {n}", sheet=harms(99)) for n in range(20)]
    job = made[0]["character"]["id"]

    quick.gm.patch(f"characters/{job}", sheet={"age": 70})
    (price,) = quick.gm.move("try", job, dice=[1] * 40)["prompts"]
    quick.gm.answer(price, "succeed-with-harm")
    with refused(409, "LIMIT_REACHED"):
        quick.gm.patch(f"characters/{job}", gmNotes="x" * 10_000)
    copy = quick.gm.request("POST", "/v1/campaigns/import", quick.gm.get("export"))["campaign"]

    assert len(copy["characters"][2]["sheet"]["harms"]) == 100


def test_a_request_that_would_record_more_than_an_import_takes_is_refused(quick):
    version = quick.gm.get()["version"]
    for _ in range(10):
        made = quick.gm.create_character("Job", sheet=harms(25))["character"]["id"]
    everyone = quick.gm.get()["characters"][2:]
    for each in everyone:
        quick.gm.delete(f"characters/{each['id']}")

    with refused(409, "LIMIT_REACHED"):
        quick.gm.post("undo", toVersion=version + 10)
    quick.gm.post("undo", toVersion=version + 15)
    quick.gm.post("undo", toVersion=version + 10)
    assert quick.gm.get()["characters"][-1]["id"] == made


def test_a_full_log_takes_no_more_but_can_be_forked_from_earlier(quick, monkeypatch):
    version = quick.gm.get()["version"]
    monkeypatch.setattr(limits, "LOG_BYTES", len(json.dumps(quick.gm.get("export"))) + 20_000)

    with refused(409, "LIMIT_REACHED"):
        for _ in range(30):
            quick.move("Ann", "take-the-low-road")
    assert quick.gm.post("fork", atVersion=version)["campaign"]["version"] == version + 1


def stored_by(pairs, sheet):
    """The bytes that so many pairs of an edit and its undo add to the log."""
    with InMemory() as server:
        table = Table(server.client, "the-quick")
        table.edit("Ann", **sheet)
        before = server.state(table.gm.campaign_id).version
        for age in range(pairs):
            table.edit("Ann", age=age)
            table.gm.post("undo")
        assert table.sheet("Ann")["age"] is None
        return sum(len(each.stored()) for each in server.commits(table.gm.campaign_id)[before:])


def test_an_edit_and_its_undo_store_only_what_they_change():
    assert stored_by(5, harms(25)) == pytest.approx(stored_by(5, {"concept": "Medium"}), rel=0.01)


def test_undos_store_no_more_as_they_add_up():
    assert stored_by(300, {}) < 10.2 * stored_by(30, {})


def test_the_log_gives_each_edit_the_sheet_as_it_then_was(quick):
    for age in range(3):
        quick.edit("Ann", age=age)
        quick.edit("Ann", shadowDice=age + 1)

    ascending, descending = (quick.gm.get("log", order=way)["commits"] for way in ("ASC", "DESC"))

    assert ascending == descending[::-1] == quick.gm.get("log/download")["commits"]
    edits = [e for c in ascending for e in c["events"] if e["type"] == "SHEET_EDITED"]
    assert [(e["sheet"]["age"], e["sheet"]["shadowDice"]) for e in edits] == [
        (0, 0),
        (1, 1),
        (2, 2),
    ]
