import pytest

from tests.language.given import value
from tests.rules.forged_in_the_dark.given import CHOICE, QUESTION, harm, hurt, pick
from tests.rules.scene import GM, refused


def wound(scene, who, level):
    return scene.play(who, "face-a-consequence", by=GM, severity=level, injury="New")


def test_an_attribute_counts_the_actions_that_have_a_dot(scene, ann):
    assert [value(scene, ann, key) for key in ("insight", "prowess", "resolve")] == [1, 2, 1]


@pytest.mark.parametrize(
    "dice, stress", [([1, 1], 8), ([2, 3], 6), ([4, 1], 5), ([5, 5], 4), ([6, 1], 3), ([6, 6], 2)]
)
def test_resisting_costs_six_less_the_best_die(scene, ann, dice, stress):
    scene.edit(ann, scores={"stress": 3})
    scene.play(ann, "resistance-roll", stat="prowess", dice=dice)
    assert value(scene, ann, "stress") == stress


@pytest.mark.parametrize("dice, stress", [([6, 2], 7), ([6, 6], 3)])
def test_resisting_with_no_dice_takes_the_worse_and_has_no_critical(scene, bo, dice, stress):
    scene.edit(bo, scores={"stress": 3})
    scene.play(bo, "resistance-roll", stat="resolve", dice=dice)
    assert value(scene, bo, "stress") == stress


def test_a_consequence_is_resisted_once_and_each_armour_takes_a_level_more(scene, ann):
    wound(scene, ann, 4)
    pick(scene, "resist")
    assert scene.asking == [(CHOICE, GM)]
    pick(scene, "prowess", roll=[5, 1])
    assert scene.offered(CHOICE) == ["take-it", "use-armor"]
    assert pick(scene, "use-armor", "use-heavy-armor").status == "DONE"
    assert (harm(scene, ann), value(scene, ann, "load-carried")) == ({"New": 1}, 5)


@pytest.mark.parametrize(
    "attribute, roll", [("insight", [4]), ("prowess", [4, 1]), ("resolve", [4])]
)
def test_the_gm_may_let_resistance_avoid_it_all(scene, ann, attribute, roll):
    wound(scene, ann, 3)
    assert pick(scene, "resist", f"{attribute}-to-avoid-it", roll=roll).status == "DONE"
    assert (harm(scene, ann), value(scene, ann, "stress")) == ({}, 2)


def test_special_armour_needs_an_ability_and_a_new_load_restores_it(scene, ann):
    scene.edit(ann, cards=[{"deck": "ability", "name": "Hard", "flags": {"special-armor": True}}])
    wound(scene, ann, 2)
    pick(scene, "use-special-armor", "use-armor")
    wound(scene, ann, 1)
    assert scene.offered(CHOICE) == ["take-it", "resist", "use-heavy-armor"]
    pick(scene, "take-it")
    scene.play(ann, "choose-load")
    wound(scene, ann, 1)
    assert scene.offered(CHOICE) == ["take-it", "resist", "use-armor", "use-special-armor"]


@pytest.mark.parametrize("pack, limit", [("light", 3), ("normal", 5), ("heavy", 6)])
def test_load_limits_items_and_armour(scene, ann, pack, limit):
    scene.play(ann, "choose-load", pack=pack)
    scene.play(ann, "use-an-item", weight=limit - 1)
    with refused("MOVE_UNAVAILABLE", "only 1 load"):
        scene.play(ann, "use-an-item", weight=2)
    wound(scene, ann, 1)
    assert scene.offered(CHOICE) == ["take-it", "resist"]


@pytest.mark.parametrize(
    "had, level, row",
    [
        ({"A": 1}, 1, 1),
        ({"A": 1, "B": 1}, 1, 2),
        ({"A": 2, "B": 2}, 1, 1),
        ({"A": 2, "B": 2}, 2, 3),
        ({"A": 1, "B": 1, "C": 2, "D": 2}, 1, 3),
    ],
)
def test_harm_moves_up_past_a_full_row_and_clears_the_healing_clock(scene, ann, had, level, row):
    hurt(scene, ann, **had)
    scene.edit(ann, scores={"healing": 3})
    wound(scene, ann, level)
    pick(scene, "take-it")
    assert (harm(scene, ann), value(scene, ann, "healing")) == (had | {"New": row}, 0)


def test_fatal_harm_kills(scene, ann):
    wound(scene, ann, 4)
    pick(scene, "take-it")
    with refused("MOVE_UNAVAILABLE", "are over"):
        scene.play(ann, "action-roll", stat="prowl")


@pytest.mark.parametrize(
    "fate, dead, asking", [("death", True, []), ("a-lasting-loss", False, [(QUESTION, GM)])]
)
def test_a_second_severe_harm_is_a_catastrophe(scene, ann, fate, dead, asking):
    hurt(scene, ann, Impaled=3)
    wound(scene, ann, 3)
    pick(scene, "take-it", fate)
    assert (value(scene, ann, "dead"), scene.asking) == (dead, asking)


@pytest.mark.parametrize(
    "move, inputs",
    [
        ("resistance-roll", {"stat": "prowess", "dice": [2, 1]}),
        ("action-roll", {"stat": "prowl", "push": True, "dice": [6, 1, 1]}),
    ],
)
def test_the_last_stress_box_brings_trauma(scene, ann, move, inputs):
    scene.edit(ann, scores={"stress": 7}, flags={"cold": True})
    scene.play(ann, move, **inputs)
    assert "cold" not in scene.offered(CHOICE)
    pick(scene, "haunted")
    keys = ("stress", "trauma", "vice-satisfied", "retired")
    assert [value(scene, ann, key) for key in keys] == [0, 2, True, False]


@pytest.mark.parametrize(
    "stash, fate", [(10, "the gutter"), (11, "a hovel"), (21, "a modest home"), (40, "a fine home")]
)
def test_a_fourth_trauma_ends_a_career(scene, ann, stash, fate):
    traumas = {"cold": True, "soft": True, "vicious": True}
    scene.edit(ann, scores={"stress": 9, "stash": stash}, flags=traumas)
    assert fate in pick(scene, "haunted").summary
    assert value(scene, ann, "retired")
