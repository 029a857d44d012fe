import pytest

from tests.language.given import value
from tests.rules.forged_in_the_dark.given import (
    BAD,
    CHOICE,
    PARTIAL,
    QUESTION,
    SUCCESS,
    clock,
    harm,
    hurt,
    pick,
    ticks,
)
from tests.rules.scene import GM, refused


def test_one_assistant_gives_one_die_to_the_next_action_roll(scene, ann, bo):
    assert scene.play(bo, "assist", targetId=ann).counters == [("Bo", "stress", 0, 1)]
    with refused("MOVE_UNAVAILABLE", "already"):
        scene.play(scene.pc("Cy"), "assist", targetId=ann)
    scene.play(ann, "resistance-roll", stat="prowess", roll=SUCCESS)
    assert scene.play(ann, "action-roll", stat="prowl", roll=[1, 1, 6]).outcome == "SUCCESS"
    assert scene.sheet(ann).forward == ()


@pytest.mark.parametrize("move", ["assist", "protect"])
def test_help_needs_a_teammate(scene, ann, move):
    with refused("MOVE_UNAVAILABLE", "Name a teammate as the target"):
        scene.play(ann, move)


@pytest.mark.parametrize(
    "benefit, filled, xp", [("better-effect", 3, 1), ("better-position", 2, 0)]
)
def test_a_set_up_helps_whoever_follows_it_in_the_scene(scene, ann, bo, benefit, filled, xp):
    vault = clock(scene)
    scene.play(ann, "set-up", stat="tinker", benefit=benefit, roll=SUCCESS)
    inputs = {"stat": "prowl", "position": "desperate", "following": ann, "clock": vault}
    scene.play(bo, "action-roll", roll=[6], **inputs)
    assert (ticks(scene, vault), value(scene, bo, "prowess-xp")) == (filled, xp)
    scene.end_scene()
    assert scene.choices(bo, "action-roll")["following"] == []


def test_a_set_up_that_fails_gives_nothing(scene, ann, bo):
    scene.play(ann, "set-up", stat="tinker", roll=BAD)
    pick(scene, "lost-opportunity", "take-it")
    assert scene.choices(bo, "action-roll")["following"] == []


def test_a_protector_can_step_in_once_the_consequence_is_named(scene, ann, bo):
    scene.play(ann, "face-a-consequence", by=GM, injury="Stabbed")
    assert "pass-it-to-a-protector" not in scene.offered(CHOICE)
    scene.play(bo, "protect", targetId=ann)
    pick(scene, "pass-it-to-a-protector")
    assert scene.asking == [(CHOICE, bo)]
    pick(scene, "resist", "prowess", roll=[4])
    pick(scene, "take-it")
    assert (harm(scene, ann), harm(scene, bo)) == ({}, {"Stabbed": 1})
    assert (value(scene, bo, "stress"), scene.sheet(bo).held) == (2, ())


def test_a_group_takes_its_best_result_and_the_leader_pays_for_each_bad_one(scene, ann, bo):
    cy, di, vault = scene.pc("Cy"), scene.pc("Di"), clock(scene)
    scene.play(
        ann, "lead-a-group-action", stat="prowl", position="desperate", clock=vault, roll=BAD
    )
    pick(scene, "push-for-a-die", roll=[6, 6])
    pick(scene, "roll", roll=[6, 2])
    assert pick(scene, "stay-out").status == "DONE"
    assert ticks(scene, vault) == 3
    assert [value(scene, who, "stress") for who in (ann, bo, cy, di)] == [2, 2, 0, 0]
    assert [value(scene, who, "prowess-xp") for who in (ann, bo, cy, di)] == [1, 1, 1, 0]


def test_harm_from_a_group_action_falls_on_all_who_rolled(scene, ann, bo):
    scene.pc("Cy")
    scene.play(ann, "lead-a-group-action", stat="prowl", team=[bo], roll=PARTIAL)
    pick(scene, "take-a-devils-bargain")
    scene.answer("homebrew-input", "story", roll=[4, 1])
    pick(scene, "harm")
    for who in (ann, bo):
        assert scene.asking == [(CHOICE, who)]
        pick(scene, "take-it")
        scene.answer(QUESTION, text="Scorched")
    assert (harm(scene, ann), harm(scene, bo)) == ({"Scorched": 2}, {"Scorched": 2})
    assert scene.asking == []


def test_somebody_with_severe_harm_pushes_through_it_to_join(scene, ann, bo):
    hurt(scene, bo, Impaled=3)
    scene.play(ann, "lead-a-group-action", stat="prowl", roll=SUCCESS)
    pick(scene, "roll")
    scene.answer("homebrew-input", roll=[4])
    assert value(scene, bo, "stress") == 2
