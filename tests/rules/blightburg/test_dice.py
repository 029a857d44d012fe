from collections import Counter
from fractions import Fraction

import pytest

from movekeeper.commands import moves
from movekeeper.commands.decide import decide
from movekeeper.games.blightburg import GAME
from tests.rules.blightburg.given import MISS, PARTIAL, modifiers
from tests.rules.scene import GM, read, refused


@pytest.mark.parametrize(
    ("faces", "outcome"),
    [([4, 4], "MISS"), ([4, 5], "PARTIAL"), ([6, 7], "PARTIAL"), ([7, 7], "FULL")],
)
def test_a_hit_starts_at_9_and_a_full_hit_at_14(scene, ann, faces, outcome):
    assert scene.play(ann, "deceive", roll=faces).outcome == outcome


@pytest.mark.parametrize(
    ("edge", "kept", "total"),
    [("advantage", [False, True, True], 14), ("disadvantage", [True, False, True], 7)],
)
def test_a_third_die_is_rolled_and_one_is_dropped(scene, ann, edge, kept, total):
    roll = scene.play(ann, "deceive", roll=[2, 9, 5], **{edge: True}).roll
    assert [die.kept for die in roll.dice] == kept
    assert roll.total == total


def test_advantage_and_disadvantage_cancel_and_both_are_shown(scene, ann):
    roll = scene.play(ann, "deceive", advantage=True, disadvantage=True, roll=PARTIAL).roll
    assert (roll.advantages, roll.disadvantages) == (("Circumstances",), ("Circumstances",))
    assert [die.kept for die in roll.dice] == [True, True]


@pytest.mark.parametrize("against", [False, True])
def test_two_advantages_give_one_extra_die_even_against_a_disadvantage(scene, ann, against):
    scene.play(ann, "fight", roll=PARTIAL)
    played = scene.play(ann, "fight", advantage=True, disadvantage=against, roll=[1, 7, 7])
    assert played.roll.total == 14


def test_a_roll_shows_every_die_and_the_source_of_every_modifier(scene):
    ann = scene.pc("Ann", stats={"guile": 2}, grit=1)
    scene.play(ann, "deceive", advantage=True, modifier=-1, roll=[3, 6, 6])
    played = scene.answer("spend-grit", number=1)
    assert modifiers(played) == [("Guile", 2), ("Circumstances", -1), ("Grit", 1)]
    assert played.play.headline == (
        "Ann plays Deceive and rolls 14 "
        "(6 + 6, advantage drops 3, Guile +2, Circumstances -1, Grit +1): a full hit."
    )


@pytest.mark.parametrize(
    ("guile", "inputs", "odds"),
    [
        (0, {}, {"FULL": "7/25", "PARTIAL": "11/25", "MISS": "7/25"}),
        (1, {"advantage": True}, {"FULL": "311/500", "PARTIAL": "309/1000", "MISS": "69/1000"}),
    ],
)
def test_the_odds_are_exact(scene, guile, inputs, odds):
    ann = scene.pc("Ann", stats={"guile": guile})
    assert scene.odds(ann, "deceive", **inputs) == odds


@pytest.mark.parametrize("inputs", [{}, {"advantage": True}, {"disadvantage": True}])
def test_the_servers_dice_follow_the_odds(scene, ann, inputs):
    move, rolls, seen = GAME.moves["deceive"], 1500, Counter()
    request = read(move.input, {"characterId": ann} | inputs)
    state, occasion = scene.state, scene.table().occasion
    for _ in range(rolls):
        done = decide(state, GAME, scene.gm, occasion, lambda t: moves.make_move(t, move, request))
        state = done.after
        seen[state.plays[done.commit.play_id].outcome] += 1
    due = {key: rolls * Fraction(p) for key, p in scene.odds(ann, "deceive", **inputs).items()}
    # Chi-squared with two degrees of freedom: fair dice pass 999 times in 1000.
    assert sum((seen[key] - count) ** 2 / count for key, count in due.items()) < 13.8


def test_grit_is_spent_after_the_dice_and_before_any_effect(scene):
    ann = scene.pc("Ann", grit=12)
    rolled = scene.play(ann, "deceive", roll=MISS)
    assert (rolled.outcome, rolled.counters) == (None, [])
    assert scene.prompt("spend-grit").ask.number.max == 9
    played = scene.answer("spend-grit", number=6)
    assert (played.outcome, played.counters) == ("PARTIAL", [("Ann", "grit", 12, 6)])


@pytest.mark.parametrize(
    ("grit", "faces", "inputs", "offered"),
    [
        (0, [4, 4], {}, False),
        (1, [4, 4], {}, True),
        (1, [4, 3], {}, False),
        (9, [7, 7], {}, False),
        (9, [4, 4], {"offerGrit": False}, False),
        (20, [1, 1], {"modifier": -3}, False),
    ],
)
def test_grit_is_offered_only_if_it_can_better_the_outcome(scene, grit, faces, inputs, offered):
    ann = scene.pc("Ann", grit=grit)
    scene.play(ann, "deceive", roll=faces, **inputs)
    assert scene.asking == [("spend-grit", ann)] * offered


def test_the_offer_of_grit_follows_an_edit_of_the_pool(scene):
    ann = scene.pc("Ann", grit=5)
    scene.play(ann, "deceive", roll=[4, 4])
    scene.edit(ann, grit=0)
    with refused("INVALID_ANSWER", "from 0 to 0"):
        scene.answer("spend-grit", number=1)
    assert scene.answer("spend-grit", number=0).outcome == "MISS"


def test_no_grit_is_paid_for_a_roll_whose_target_has_left(scene):
    ann, guard = scene.pc("Ann", grit=5), scene.npc("Guard")
    scene.play(ann, "fight", targetId=guard, roll=[4, 4])
    scene.remove(guard)
    assert (scene.asking, scene.sheet(ann).grit) == ([], 5)


def test_the_dice_prompt_asks_for_as_many_dice_as_the_roll_takes(scene, ann):
    scene.play(ann, "deceive", advantage=True, dice=[])
    assert [(d.count, d.sides) for d in scene.prompt("dice").ask.dice] == [(3, 10)]
    roll = scene.answer("dice", dice=[1, 7, 7]).roll
    assert (roll.total, roll.entered) == (14, True)


def test_the_gm_can_rule_on_a_roll_before_its_dice(scene, ann):
    waiting = scene.play(ann, "fight", dice=[], by=GM)
    played = scene.rule(waiting, "PARTIAL")
    assert played.happened == ["PROMPT_CANCELLED", "COUNTER_CHANGED", "STORED_ADVANTAGE_GAINED"]
