import pytest

from tests.history.campaigns import exported, verify
from tests.support.many_rolls import many_rolls_table


@pytest.fixture
def table(api, monkeypatch):
    return many_rolls_table(api, monkeypatch, seed="several rolls")


def test_a_play_lists_its_rolls_by_name_and_a_blind_one_none(table):
    play = table.move("Ann", "foresee", dice=[6, 6])["play"]

    assert [roll["name"] for roll in play["rolls"]] == ["Omen", "Foresee", "Damage"]
    assert play["roll"] == play["rolls"][1]
    assert table.move("Ann", "volley", audience="GM")["play"]["rolls"] == []


def test_side_rolls_count_in_statistics_and_are_told_in_the_recap(table):
    play = table.move("Ann", "foresee", dice=[6, 6])["play"]

    (anns,) = table.gm.get("dice-statistics")["players"]
    assert anns["rolls"] == 3
    assert [(each["sides"], each["count"]) for each in anns["dice"]] == [(4, 1), (6, 2), (8, 1)]
    assert f"Damage: {play['rolls'][2]['total']} (" in table.gm.get("recap")["markdown"]


def test_a_replay_keeps_the_rolls_before_the_outcome(table):
    before = table.move("Ann", "foresee", dice=[6, 6])["play"]["rolls"]

    assert table.gm.undo(outcome="MISS", reason="It was dark")["play"]["rolls"] == before[:2]


def test_a_waiting_side_roll_and_a_late_ruling_survive_an_import(server, monkeypatch):
    table = many_rolls_table(server.client, monkeypatch)
    play = table.move("Ann", "strike", dice=[1, 1], enterAllDice=True)["play"]
    table.gm.post(f"plays/{play['id']}/outcome", outcome="HIT", reason="He slipped")

    imported = server.client.request("POST", "/v1/campaigns/import", exported(table.gm))

    (prompt,) = imported["campaign"]["prompts"]
    rolls = server.client.with_token(imported["token"]).answer(prompt, dice=[8])["play"]["rolls"]
    assert [(roll["name"], roll["total"]) for roll in rolls] == [("Strike", 2), ("Damage", 8)]


@pytest.mark.parametrize("tampered", ["SIDE_ROLL_MADE", "ROLL_CHANGED"])
def test_verify_checks_side_rolls_and_rerolls(server, monkeypatch, tampered):
    table = many_rolls_table(server.client, monkeypatch, seed="several rolls")
    table.gm.answer(table.move("Ann", "gamble")["prompts"][0], "reroll")
    table.gm.end_session()
    file = exported(table.gm)
    assert verify(file)[0] == 0

    facts = (entry["fact"] for commit in file["commits"] for entry in commit["entries"])
    for die in next(fact for fact in facts if fact["type"] == tampered)["roll"]["dice"]:
        die["face"] = die["face"] % 6 + 1

    assert "has a changed roll" in verify(file)[1]
