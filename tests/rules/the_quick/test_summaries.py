"""Summaries say what a player would, and leave the bookkeeping out."""

import pytest

from tests.rules.the_quick.rolls import AS_PLANNED_AND, ONLY, told_to_the_table


def test_a_power_is_told_with_its_price(scene, ann):
    assert scene.play(ann, "tap-a-power", power="Second sight").summary == (
        "Ann plays Tap a Power. Second sight works. Ann will take a Harm when the scene ends."
    )
    assert scene.end_scene().summary == "Scene 1 ends. Ann's power fades. Ann takes a Harm."


def test_the_gods_favour_is_told_as_it_comes_and_goes(scene, ann):
    called = scene.play(ann, "call-the-old-gods", **AS_PLANNED_AND)
    assert called.summary.endswith("Ann is favoured for three more rolls.")
    tries = [scene.play(ann, "try", roll=[4, 4, 4]).summary for _ in range(3)]
    assert [told.partition("as planned. ")[2] for told in tries] == [
        "Ann pulls it off.",
        "Ann pulls it off.",
        "The gods' favour leaves Ann. Ann pulls it off.",
    ]


@pytest.mark.parametrize(
    ("faces", "told"),
    [
        (
            [5, 2, 1, 3],
            "0 successes and 0 perils (Advantage 5, 2; Aspect 1, 3; a 1 cancelled a success)",
        ),
        (
            [5, 6, 1, 1],
            "0 successes and 0 perils (Advantage 5, 6; Aspect 1, 1; 1s cancelled 2 successes)",
        ),
        (
            [5, 6, 1, 2],
            "1 success and 0 perils (Advantage 5, 6; Aspect 1, 2; a 1 cancelled a success)",
        ),
        ([2, 2, 1, 1], "0 successes and 0 perils (Advantage 2, 2; Aspect 1, 1)"),
        ([1, 5, 2, 2], "1 success and 0 perils (Advantage 1, 5; Aspect 2, 2)"),
    ],
)
def test_a_1_is_told_of_when_it_cancels_a_success(scene, ann, faces, told):
    played = scene.play(ann, "try", extraAdvantage=2, extraAspect=2, roll=faces)
    assert f"rolls {told}:" in played.summary


def test_a_shadow_die_is_gained(scene, ann):
    played = scene.play(ann, "walk-without-rhythm", **AS_PLANNED_AND)
    assert played.summary.endswith("Ann gains a shadow die.")


@pytest.mark.parametrize("harmed", [0, 1])
def test_a_push_that_harms_nobody_in_sight_says_so(scene, ann, harmed):
    ghost = scene.npc("Ghost", hidden=True)
    scene.play(ann, "cross-the-line", **ONLY)
    assert scene.answer("line-price", "push").summary == "Ann pushes on, whoever it harms."
    played = scene.answer("deal-harms", *[ghost] * harmed)
    assert told_to_the_table(played) == "Nobody in sight is harmed."
