"""Nobody edits their way past the rules, or takes up the room that the others need."""

import pytest

from movekeeper.testing import Table
from tests.homebrew.given import FERRY
from tests.support import refused


@pytest.fixture
def table(_on_sqlite):
    _on_sqlite.dice.clear()
    return Table(_on_sqlite.client)


@pytest.fixture
def dice(_on_sqlite):
    return _on_sqlite.dice


def edit(table, name, **body):
    return table.players[name].patch(f"characters/{table.characters[name]}", **body)


def remove(table, name):
    return table.players[name].delete(f"characters/{table.characters[name]}")


def might(by):
    return [{"counter": "stats.might", "by": by}]


def test_a_players_delta_goes_no_further_than_setting_the_stat_would(table):
    for by in (900, 6, -6):
        with refused(422, "INVALID_INPUT", "deltas.0.by"):
            edit(table, "Ann", deltas=might(by))
    with refused(422, "INVALID_INPUT", "deltas.1.by"):
        edit(table, "Ann", deltas=might(3) + might(3))

    assert edit(table, "Ann", deltas=might(5))["character"]["sheet"]["stats"]["might"] == 5


def test_a_delta_brings_back_a_stat_that_is_out_of_range(table):
    table.gm.patch(f"characters/{table.characters['Ann']}", deltas=might(-8))

    assert edit(table, "Ann", deltas=might(1))["character"]["sheet"]["stats"]["might"] == -7
    with refused(422, "INVALID_INPUT"):
        edit(table, "Ann", deltas=might(-1))


@pytest.mark.parametrize("game", ["blightburg", "homebrew"])
def test_only_a_gm_grants_a_modifier_above_five(_on_sqlite, game):
    table = Table(_on_sqlite.client, game, homebrew=FERRY if game == "homebrew" else None)
    move = next(each for each in table.gm.get("game")["moves"] if each["outcomes"])
    key, inputs = move["key"], move["example"]

    with refused(422, "INVALID_INPUT", "modifier"):
        table.move("Ann", key, **inputs | {"modifier": 6})
    assert table.move("Ann", key, **inputs | {"modifier": 5})["play"]["roll"]
    asked = table.gm.move(f"{key}/request", table.characters["Bo"], **inputs | {"modifier": 99})
    assert table.players["Bo"].answer(asked["prompts"][0], "roll")["play"]["roll"]["total"] > 99


def test_a_player_who_has_seen_the_dice_cannot_change_what_bears_on_them(table, dice):
    table.edit("Ann", grit=1)
    dice.next_roll(4, 4)
    (offer,) = table.move("Ann", "deceive")["prompts"]

    for body in ({"sheet": {"grit": 9}}, {"deltas": [{"counter": "grit", "by": 8}]}):
        with refused(409, "ROLL_UNSETTLED", "sheet.grit"):
            edit(table, "Ann", **body)
    with refused(409, "ROLL_UNSETTLED"):
        remove(table, "Ann")
    edit(table, "Ann", sheet={"appearance": "Sweating"})
    edit(table, "Bo", sheet={"grit": 9})
    table.edit("Ann", grit=2)

    table.players["Ann"].answer(offer, number=2)
    edit(table, "Ann", sheet={"grit": 9})
    remove(table, "Ann")


def test_the_target_of_a_fight_cannot_slip_out_of_it(table, dice):
    table.edit("Ann", grit=1)
    table.edit("Bo", stress=5)
    (oppose,) = table.move("Ann", "fight", targetId=table.characters["Bo"])["prompts"]
    with refused(409, "ROLL_UNSETTLED"):
        remove(table, "Bo")
    dice.next_roll(10, 10)
    table.players["Bo"].answer(oppose, "might")

    with refused(409, "ROLL_UNSETTLED", "sheet.stress"):
        edit(table, "Bo", sheet={"stress": 0})


def test_a_player_cannot_remove_a_character_to_escape_what_the_dice_decided(table, dice):
    dice.next_roll(5, 5)
    assert table.move("Ann", "resist-blight")["prompts"][0]["kind"] == "blight-cost"

    with refused(409, "RULES_FORBID"):
        remove(table, "Ann")


def test_a_player_can_remove_a_character_whose_move_they_could_take_back(table):
    table.move("Ann", "fight", targetId=table.characters["Bo"])
    remove(table, "Ann")
    assert table.gm.get()["prompts"] == []


def test_a_blind_roll_holds_up_no_edit(table, dice):
    table.edit("Ann", grit=1)
    dice.next_roll(4, 4)
    table.move("Ann", "deceive", audience="GM")

    assert edit(table, "Ann", sheet={"stress": 1})["character"]["sheet"]["stress"] == 1


def test_one_players_blind_rolls_leave_room_for_everybody_else(_on_sqlite):
    quick = Table(_on_sqlite.client, "the-quick")
    for _ in range(50):
        quick.move("Ann", "try", audience="GM")

    with refused(409, "LIMIT_REACHED"):
        quick.move("Ann", "try", audience="GM")
    assert quick.move("Bo", "try")["prompts"]
    quick.gm.cancel(quick.gm.get()["prompts"][0])
    quick.move("Ann", "try", audience="GM")


def test_one_player_cannot_fill_the_cast(table):
    for number in range(99):
        table.players["Ann"].create_character(f"Ann {number}")

    with refused(409, "LIMIT_REACHED"):
        table.players["Ann"].create_character("One more")
    table.players["Bo"].create_character("Bo's second")


def test_edits_that_open_prompts_count_against_a_players_share(table):
    resolving = {"traitMeter": [{"name": "Brave", "marks": 3}, {"name": "Timid"}]}
    with refused(409, "LIMIT_REACHED"):
        for _ in range(51):
            edit(table, "Ann", sheet=resolving)
    assert len(table.gm.get()["prompts"]) == 50


def test_an_opposer_with_nothing_to_bid_stays_until_the_roll_is_settled(table):
    table.edit("Ann", grit=1)
    table.move("Bo", "oppose", targetId=table.characters["Ann"], stat="WILL")
    table.move("Ann", "deceive")

    with refused(409, "ROLL_UNSETTLED"):
        remove(table, "Bo")
