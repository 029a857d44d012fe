import pytest

from movekeeper.store import log
from tests.support import member_id, refused


def test_a_name_is_enough_and_a_gms_character_is_an_npc(table):
    mine = table.players["Ann"].post("characters", name="Second")["character"]
    npc = table.gm.post("characters", name="Guard")["character"]

    assert (mine["memberId"], npc["memberId"]) == (member_id(table.players["Ann"]), None)
    assert (mine["sheet"]["stress"], mine["sheet"]["stats"]["might"]) == (0, 0)
    assert table.players["Bo"].get(f"characters/{npc['id']}") == npc


def test_an_edit_merges_objects_replaces_lists_and_clears_with_null(table):
    table.edit("Ann", stats={"might": 2, "will": 1}, lifepaths=["Soldier", "Monk"], age=30)
    table.edit("Ann", stats={"will": -1}, lifepaths=["Thief"], age=None)

    sheet = table.sheet("Ann")
    assert (sheet["stats"]["might"], sheet["stats"]["will"]) == (2, -1)
    assert (sheet["lifepaths"], sheet["age"]) == (["Thief"], None)


def test_a_sheet_that_was_read_can_be_sent_back(table, quick):
    for each in (table, quick):
        sheet = each.sheet("Ann")
        sent = each.players["Ann"].patch(f"characters/{each.characters['Ann']}", sheet=sheet)
        assert (sent["character"]["sheet"], sent["events"]) == (sheet, [])


def test_a_counter_change_has_before_after_cause_actor_and_reason(table):
    table.edit("Ann", stress=4)
    ann = table.players["Ann"]

    result = ann.patch(
        f"characters/{table.characters['Ann']}",
        deltas=[{"counter": "stress", "by": -9}],
        reason="A week in bed",
    )

    (event,) = result["events"]
    assert (event["counter"], event["before"], event["after"]) == ("stress", 4, 0)
    assert (event["cause"], event["actorId"]) == ("edit", member_id(ann))
    assert event["reason"] == "A week in bed"


def test_a_bad_sheet_is_refused_by_field(table):
    with refused(422, "INVALID_INPUT", "sheet.stats.might"):
        table.edit("Ann", stats={"might": 6})
    with refused(422, "INVALID_INPUT", "sheet.concept"):
        table.edit("Ann", concept="Of another game")
    with refused(422, "INVALID_INPUT", "deltas.0.counter") as refusal:
        table.gm.patch(f"characters/{table.characters['Ann']}", deltas=[{"counter": "hp", "by": 1}])
    assert "stress" in refusal.value.detail


def test_expected_version_on_an_edit_is_the_characters_own(table):
    path = f"characters/{table.characters['Ann']}"
    version = table.gm.get(path)["version"]
    table.edit("Bo", stress=1)

    table.gm.patch(path, name="Anna", expectedVersion=version)
    with refused(409, "VERSION_CONFLICT"):
        table.gm.patch(path, name="Annie", expectedVersion=version)


def test_a_player_edits_only_their_own_character_and_not_what_the_rules_keep(table):
    ann, own = table.players["Ann"], f"characters/{table.characters['Ann']}"

    with refused(403, "FORBIDDEN"):
        ann.patch(f"characters/{table.characters['Bo']}", name="Mine")
    with refused(403, "FORBIDDEN", "gmNotes"):
        ann.patch(own, gmNotes="Be kind to Ann")
    with refused(403, "FORBIDDEN", "sheet.hasCompelled"):
        ann.patch(own, sheet={"hasCompelled": True})
    with refused(403, "FORBIDDEN"):
        table.seat("Cy", "SPECTATOR").post("characters", name="Cy")


def test_removing_a_character_cancels_what_waited_on_them(table):
    played = table.move("Ann", "fight", targetId=table.characters["Bo"])

    changes = table.gm.delete(f"characters/{table.characters['Bo']}")["changes"]

    assert set(changes["removedIds"]) == {table.characters["Bo"], played["prompts"][0]["id"]}
    assert table.gm.get(f"plays/{played['play']['id']}")["status"] == "CANCELLED"


def test_any_text_comes_back_as_it_was_sent(table):
    name = " @everyone <b>Ann</b> **x** 'ä' \"%s\" \\u0000 {roller} \U0001f3b2\r\n"

    made = table.gm.post("characters", name=name, gmNotes=name)["character"]
    summary = table.gm.move("deceive", made["id"])["play"]["summary"]

    assert (made["name"], table.gm.get(f"characters/{made['id']}")["gmNotes"]) == (name, name)
    assert summary.startswith(name)
    for bad in ("a\0b", "  ", "x" * 201):
        with refused(422, "INVALID_INPUT", "name"):
            table.gm.post("characters", name=bad)


def test_the_gm_tracks_threats_in_a_game_that_has_them(table, quick):
    threat = quick.gm.post("threats", name="The Hum", marks=2, echo=True)["threat"]
    path = f"threats/{threat['id']}"

    marked = quick.gm.patch(path, marks=3, expectedVersion=threat["version"])["threat"]
    assert quick.players["Ann"].get()["threats"] == [marked]
    assert (marked["name"], marked["marks"]) == ("The Hum", 3)
    assert quick.gm.delete(path)["changes"]["removedIds"] == [threat["id"]]
    with refused(409, "RULES_FORBID"):
        table.gm.post("threats", name="The Hum")


@pytest.mark.parametrize("order", ["ASC", "DESC"])
def test_the_log_finds_a_characters_commits_however_far_apart(table, monkeypatch, order):
    monkeypatch.setattr(log, "_SEARCHED_AT_ONCE", 3)
    after, versions = table.gm.get()["version"], []
    for gap in (0, 2, 3, 7):
        for _ in range(gap):
            table.gm.post("posts", text="Time passes.")
        versions.append(table.edit("Bo", stress=len(versions) + 1)["version"])

    found = table.gm.get("log", characterId=table.characters["Bo"], after=after, order=order)

    in_order = sorted(versions, reverse=order == "DESC")
    assert [commit["version"] for commit in found["commits"]] == in_order
