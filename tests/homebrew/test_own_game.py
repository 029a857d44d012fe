"""A whole game as data. Expected values follow from examples/night-ferry.yaml."""

import itertools
from collections import Counter

import pytest

from movekeeper.engine.summed import Setup
from movekeeper.language.throws import HomebrewRoll
from movekeeper.testing import Table
from tests.history.campaigns import exported, imported
from tests.homebrew.given import FERRY, brew, odds, playable
from tests.support import refused

CURRENT = "brave-the-current"


@pytest.fixture
def ferry(api):
    return Table(api, "homebrew", homebrew=FERRY)


def scores(table, name):
    return {score["key"]: score["value"] for score in table.sheet(name)["scores"]}


def set_scores(table, name, **values):
    table.edit(name, scores=[{"key": key, "value": value} for key, value in values.items()])


def test_an_edit_changes_only_the_scores_that_it_names(ferry):
    set_scores(ferry, "Ann", Oar=2, oil=0, coins=7)
    set_scores(ferry, "Ann", oil=None)
    ferry.gm.patch(f"characters/{ferry.characters['Ann']}", deltas=[{"counter": "chill", "by": 9}])
    ferry.edit("Ann", **ferry.sheet("Ann"))

    assert scores(ferry, "Ann") == {
        "oar": 2,
        "eye": 0,
        "tongue": 0,
        "chill": 5,
        "oil": 2,
        "coins": 7,
    }
    with refused(422, "INVALID_INPUT", "sheet.scores.oar"):
        set_scores(ferry, "Ann", oar=4)
    with refused(422, "INVALID_INPUT", "sheet.scores.luck"):
        set_scores(ferry, "Ann", luck=1)


def test_by_rest_scores_can_be_an_object(server):
    ferry = Table(server.client, "homebrew", players=(), homebrew=FERRY)
    ferry.add_player("Cy", scores={"eye": 3, "oil": 1})
    ferry.edit("Cy", scores={"oar": -1})
    assert list(scores(ferry, "Cy").values()) == [-1, 3, 0, 0, 1, 0]


def test_forward_counts_in_the_odds_and_lasts_one_roll(ferry, dice):
    plain = {"CLEAR_WATER": "1/6", "CHOPPY": "5/12", "AGROUND": "5/12"}
    assert odds(ferry, "Ann", CURRENT, stat="oar") == plain
    dice.next_roll(5, 5)
    assert ferry.move("Ann", CURRENT, stat="oar")["play"]["outcome"] == "CLEAR_WATER"
    bettered = {"CLEAR_WATER": "5/18", "CHOPPY": "4/9", "AGROUND": "5/18"}
    assert odds(ferry, "Ann", CURRENT, stat="oar") == bettered

    dice.next_roll(2, 6, 3)
    play = ferry.move("Ann", CURRENT, stat="eye", disadvantage=True)["play"]

    assert [die["kept"] for die in play["roll"]["dice"]] == [True, False, True]
    assert (play["roll"]["total"], play["outcome"]) == (6, "AGROUND")
    assert (scores(ferry, "Ann")["chill"], ferry.sheet("Ann")["forward"]) == (1, [])
    assert odds(ferry, "Ann", "cast-the-lead") == {"DEEP": "2/3", "SHALLOW": "1/3"}


def test_a_follow_up_asks_the_holds_target_until_the_scene_ends(ferry, dice):
    dice.next_roll(6, 4)
    ferry.move("Ann", "size-up-a-passenger", targetId=ferry.characters["Bo"])
    (choice,) = playable(ferry, "Ann", "ask-what-they-carry")["choices"]
    assert [option["label"] for option in choice["options"]] == ["2 on Bo"]

    (prompt,) = ferry.move("Ann", "ask-what-they-carry")["prompts"]
    assert prompt["question"] == "What is Bo taking to the far bank?"
    ferry.players["Bo"].answer(prompt, text="A key.")
    assert [hold["count"] for hold in ferry.sheet("Ann")["held"]] == [1]
    ferry.gm.post("scene/end")
    with refused(409, "MOVE_UNAVAILABLE"):
        ferry.move("Ann", "ask-what-they-carry")


def test_new_rules_refit_sheets_and_lose_no_score(ferry, dice):
    set_scores(ferry, "Ann", chill=2)
    dice.next_roll(4, 4)
    waiting = ferry.move("Ann", CURRENT, stat="oar")

    brew(ferry, FERRY.replace("Chill", "Dread").replace("Brave the", "Ride the"), confirm=True)
    ferry.gm.answer(waiting["prompts"][0], "warmth")
    assert [scores(ferry, "Ann")[key] for key in ("chill", "dread")] == [3, 0]

    ferry.gm.post("undo", toVersion=waiting["version"] - 1)
    dice.next_roll(1, 1)
    ferry.move("Ann", "ride-the-current", stat="oar")
    set_scores(ferry, "Ann", chill=None)
    assert (scores(ferry, "Ann").get("chill"), scores(ferry, "Ann")["dread"]) == (None, 1)


@pytest.mark.parametrize(("count", "sides"), [(1, 20), (2, 6), (3, 4)])
@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_the_odds_agree_with_every_throw_counted_out(count, sides, edge):
    throws = itertools.product(range(1, sides + 1), repeat=count + abs(edge))
    counted = Counter(sum(sorted(faces, reverse=edge > 0)[:count]) for faces in throws)
    setup = Setup(HomebrewRoll, count, sides)
    setup.lean("Luck", advantage=edge > 0, disadvantage=edge < 0)
    assert setup.dice.ways() == counted


def test_an_import_brings_the_game_and_the_rules_of_a_waiting_play(server):
    ferry = Table(server.client, "homebrew", homebrew=FERRY)
    server.dice.next_roll(4, 4)
    ferry.move("Ann", "name-the-fare", targetId=ferry.characters["Bo"])
    brew(ferry, newer := FERRY.replace("Coins: +1", "Coins: +5"))

    gm = imported(server.client, exported(ferry.gm))
    gm.answer(gm.get()["prompts"][0], "in-coin")

    assert gm.get("homebrew")["file"] == newer
    assert gm.get()["characters"][0]["sheet"]["scores"][-1]["value"] == 1
