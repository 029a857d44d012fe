import pytest

from tests.language.given import value
from tests.rules.forged_in_the_dark.given import (
    BAD,
    CHOICE,
    CRITICAL,
    PARTIAL,
    QUESTION,
    SUCCESS,
    clock,
    crew,
    harm,
    hurt,
    pick,
    shared,
    ticks,
)
from tests.rules.scene import GM, refused


def prowl(scene, who, roll, **inputs):
    return scene.play(who, "action-roll", stat="prowl", roll=roll, **inputs)


def test_the_odds_of_three_dice_and_of_none(scene, ann):
    three = scene.odds(ann, "action-roll", stat="prowl", push=True)
    assert three == {"CRITICAL": "2/27", "SUCCESS": "25/72", "PARTIAL": "49/108", "BAD": "1/8"}
    none = scene.odds(ann, "action-roll", stat="hunt")
    assert none == {"CRITICAL": "0", "SUCCESS": "1/36", "PARTIAL": "2/9", "BAD": "3/4"}


@pytest.mark.parametrize(
    "stat, dice, outcome",
    [
        ("prowl", [6, 6], "CRITICAL"),
        ("prowl", [1, 6], "SUCCESS"),
        ("prowl", [4, 1], "PARTIAL"),
        ("prowl", [3, 3], "BAD"),
        ("hunt", [6, 6], "SUCCESS"),
        ("hunt", [6, 3], "BAD"),
    ],
)
def test_the_best_die_counts_or_with_no_dice_the_worse_of_two(scene, ann, stat, dice, outcome):
    assert scene.play(ann, "action-roll", stat=stat, dice=dice).outcome == outcome


@pytest.mark.parametrize(
    "inputs, roll, filled",
    [
        ({"effect": "zero"}, SUCCESS, 0),
        ({"effect": "limited"}, SUCCESS, 1),
        ({}, SUCCESS, 2),
        ({"effect": "great"}, SUCCESS, 3),
        ({}, CRITICAL, 3),
        ({"effect": "great"}, CRITICAL, 5),
        ({"effect": "zero", "pushEffect": True}, SUCCESS, 1),
    ],
)
def test_effect_ticks_a_clock(scene, ann, inputs, roll, filled):
    vault = clock(scene)
    assert prowl(scene, ann, roll, clock=vault, **inputs).status == "DONE"
    assert ticks(scene, vault) == filled


def test_each_push_costs_two_stress(scene, ann):
    prowl(scene, ann, [6, 1, 1], push=True, pushEffect=True)
    assert value(scene, ann, "stress") == 4


@pytest.mark.parametrize("price, heat, coin", [("story", 0, 2), ("heat", 1, 2), ("coin", 0, 1)])
def test_a_bargain_gives_a_die_and_is_paid_whatever_the_result(scene, ann, price, heat, coin):
    prowl(scene, ann, [1, 1, 1], bargain=True, price=price)
    assert (*shared(scene, "heat", "coin"), value(scene, ann, "stress")) == (heat, coin, 0)


def test_a_bargain_can_cost_harm_or_a_tick(scene, ann):
    alarm = clock(scene)
    prowl(scene, ann, [6, 1, 1], bargain=True, price="clock")
    pick(scene, alarm)
    prowl(scene, ann, [6, 1, 1], bargain=True, price="harm")
    scene.answer(QUESTION, text="Winded")
    assert (ticks(scene, alarm), harm(scene, ann)) == (1, {"Winded": 1})


def test_the_only_clock_in_sight_is_not_ticked_unless_the_gm_picks_it(scene, ann):
    vault = clock(scene)
    scene.play(ann, "face-a-consequence", by=GM, what="clock")
    pick(scene, "take-it")
    assert "hidden clock by 2" in scene.answer(CHOICE).summary
    assert ticks(scene, vault) == 0


def test_a_push_and_a_bargain_do_not_both_give_a_die(scene, ann):
    with refused("MOVE_UNAVAILABLE", "cannot both"):
        prowl(scene, ann, None, push=True, bargain=True)


@pytest.mark.parametrize(
    "stat, track", [("hunt", "insight"), ("wreck", "prowess"), ("attune", "resolve")]
)
def test_a_desperate_roll_marks_xp_in_its_attribute(scene, ann, stat, track):
    played = scene.play(ann, "action-roll", stat=stat, position="desperate", roll=[1, 1])
    assert played.counters == [("Ann", f"{track}-xp", 0, 1)]


@pytest.mark.parametrize(
    "position, roll, others",
    [
        ("risky", PARTIAL, ["reduced-effect", "worse-position"]),
        ("risky", BAD, ["worse-position", "lost-opportunity"]),
        ("desperate", PARTIAL, ["reduced-effect"]),
        ("desperate", BAD, ["lost-opportunity"]),
    ],
)
def test_the_gm_picks_among_the_consequences_of_the_position(scene, ann, position, roll, others):
    prowl(scene, ann, roll, position=position)
    assert scene.asking == [(CHOICE, GM)]
    assert scene.offered(CHOICE) == ["harm", "complication", "heat", "a-clock-ticks", *others]


@pytest.mark.parametrize(
    "roll, option, other",
    [(PARTIAL, "withdraw", "accept-a-minor-consequence"), (BAD, "press-on", "withdraw")],
)
def test_a_controlled_roll_can_end_with_no_effect_and_no_cost(scene, ann, roll, option, other):
    vault = clock(scene)
    prowl(scene, ann, roll, position="controlled", clock=vault)
    assert (scene.asking, set(scene.offered(CHOICE))) == ([(CHOICE, ann)], {option, other})
    assert (pick(scene, option).status, ticks(scene, vault)) == ("DONE", 0)


@pytest.mark.parametrize(
    "position, level, heat", [("controlled", 1, 1), ("risky", 2, 1), ("desperate", 3, 2)]
)
def test_a_consequence_is_as_severe_as_the_position(scene, ann, position, level, heat):
    alarm = clock(scene)
    prowl(scene, ann, PARTIAL, position=position)
    if position == "controlled":
        pick(scene, "accept-a-minor-consequence")
    scene.answer(CHOICE, "harm", "heat", "a-clock-ticks")
    pick(scene, "take-it")
    scene.answer(QUESTION, text="Cut")
    pick(scene, "take-it", "take-it", alarm)
    assert (harm(scene, ann), ticks(scene, alarm)) == ({"Cut": level}, level)
    assert shared(scene, "heat") == (heat,)


@pytest.mark.parametrize("answer, filled", [("take-it", 1), ("use-armor", 2)])
def test_reduced_effect_takes_a_level_unless_it_is_stopped(scene, ann, answer, filled):
    vault = clock(scene)
    prowl(scene, ann, PARTIAL, clock=vault)
    pick(scene, "reduced-effect", answer)
    assert ticks(scene, vault) == filled


def test_a_bad_result_has_no_effect_and_its_complication_is_put_to_the_gm(scene, ann):
    vault = clock(scene)
    prowl(scene, ann, BAD, clock=vault)
    scene.answer(CHOICE, "complication", "lost-opportunity")
    pick(scene, "take-it")
    scene.answer(QUESTION, text="A dog barks.", by=GM)
    assert "The chance is gone" in pick(scene, "take-it").summary
    assert ticks(scene, vault) == 0


def test_a_worse_position_holds_for_the_next_roll_alone(scene, ann):
    prowl(scene, ann, BAD)
    pick(scene, "worse-position", "take-it")
    prowl(scene, ann, SUCCESS)
    prowl(scene, ann, SUCCESS)
    assert value(scene, ann, "prowess-xp") == 1


def test_harm_takes_effect_and_a_die_unless_it_has_no_bearing(scene, ann):
    vault = clock(scene)
    hurt(scene, ann, Drained=1, Cut=2, Burnt=2)
    prowl(scene, ann, [6], clock=vault)
    assert ticks(scene, vault) == 1
    prowl(scene, ann, SUCCESS, clock=vault, ignoring=["Drained", "Cut", "Burnt"])
    assert ticks(scene, vault) == 3


def test_severe_harm_needs_help_or_a_push(scene, ann, bo):
    hurt(scene, ann, Impaled=3)
    with refused("MOVE_UNAVAILABLE", "severe harm"):
        prowl(scene, ann, None)
    prowl(scene, ann, SUCCESS, pushThrough=True)
    scene.play(bo, "assist", targetId=ann)
    prowl(scene, ann, [6, 1, 1])
    assert value(scene, ann, "stress") == 2


def test_an_ability_that_a_player_writes_is_claimed_for_its_dice(scene, ann):
    ability = {"deck": "ability", "name": "Cat", "scores": {"action-dice": 1, "extra-load": 2}}
    scene.edit(ann, by=ann, cards=[ability])
    assert prowl(scene, ann, [1, 1, 6], claims=["Cat"]).outcome == "SUCCESS"
    assert value(scene, ann, "load-limit") == 7


@pytest.mark.parametrize(
    "inputs, roll, filled",
    [
        ({}, [3], 1),
        ({"rating": 0}, [6, 4], 2),
        ({"stat": "prowl", "modifier": -1}, [6], 3),
        ({"stat": "hunt"}, [6, 6], 3),
        ({"stat": "tier"}, [6, 1, 6], 5),
    ],
)
def test_a_fortune_roll_takes_any_trait_and_may_tick_a_clock(scene, ann, inputs, roll, filled):
    crew(scene, tier=3)
    plot = clock(scene)
    scene.play(ann, "fortune-roll", clock=plot, roll=roll, **inputs)
    assert ticks(scene, plot) == filled


@pytest.mark.parametrize(
    "roll, told", [(CRITICAL, "Tell all"), (SUCCESS, "well"), (PARTIAL, "part"), (BAD, "little")]
)
def test_gathering_information_asks_the_gm(scene, ann, roll, told):
    scene.play(ann, "gather-information", stat="prowl", roll=roll)
    assert scene.asking == [(QUESTION, GM)]
    assert told in scene.prompt(QUESTION).ask.question


def test_a_flashback_costs_what_the_gm_asks(scene, ann):
    assert scene.play(ann, "flashback", strain=2).counters == [("Ann", "stress", 0, 2)]
