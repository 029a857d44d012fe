"""A move that adds to somebody else's roll while that is unsettled."""

import pytest

from tests.language.given import mistakes, table_of, value
from tests.rules.scene import refused

HELP = """
shared:
  counters: {Team: {start: 3}}
reactions:
  Call for help:
    on: dice
    if: Miss and Team > 0
    steps: {choose: "{me} has {score}. Wait for any help.", options: [Let it stand]}
moves:
  Leap: {trigger: T, roll: dice, outcomes: {Hit: Across., Miss: {change: {HP: -1}}}}
  Help:
    trigger: T
    needs: {unsettled(target): "{target} has no roll to help with."}
    cost: {Team: 1}
    steps: {adjust: +1, who: target}
  Jeer: {trigger: T, steps: {adjust: -1, who: party}}
"""


def test_help_changes_the_outcome_of_a_roll_that_waits():
    scene, ann, bo = table_of(HELP)
    scene.play(ann, "leap", roll=[2, 3])
    for _ in range(3):
        scene.play(bo, "help", targetId=ann)
    scene.play(bo, "jeer")
    assert scene.prompt("homebrew-choice").ask.question.startswith("Ann has 7.")

    settled = scene.answer("homebrew-choice", "let-it-stand")

    assert (settled.outcome, settled.roll.total, value(scene, ann, "hp")) == ("PARTIAL", 7, 10)
    assert [each.source for each in settled.roll.bonuses] == ["Help", "Help", "Help", "Jeer"]


def test_a_settled_roll_is_past_help():
    scene, ann, bo = table_of(HELP)
    scene.play(ann, "leap", roll=[4, 3])
    with refused("MOVE_UNAVAILABLE", "Ann has no roll"):
        scene.play(bo, "help", targetId=ann)
    assert scene.play(bo, "jeer").happened == []


def test_a_secret_roll_is_out_of_an_open_moves_reach():
    scene, ann, bo = table_of(HELP)
    leap = scene.play(ann, "leap", roll=[2, 3], audience="GM_AND_ME")
    with refused("MOVE_UNAVAILABLE", "Ann has no roll"):
        scene.play(bo, "help", targetId=ann)
    assert scene.play(bo, "jeer").state.plays[leap.play.id].roll.total == 5


def test_a_secret_move_is_not_named_on_an_open_roll():
    scene, ann, bo = table_of(HELP)
    leap = scene.play(ann, "leap", roll=[2, 3])
    roll = scene.play(bo, "jeer", audience="GM_AND_ME").state.plays[leap.play.id].roll
    assert [(each.source, each.value) for each in roll.bonuses] == [("Circumstances", -1)]


def test_outside_a_reaction_to_dice_it_must_say_whose_roll():
    (found,) = mistakes("moves: {Cheer: {trigger: T, steps: {adjust: +1}}}")
    assert "needs `who`" in found.problem


@pytest.mark.parametrize(
    "fixing",
    [
        "modifiers: {Cursed: {outcome: Miss}}\nreactions:",
        "reactions:\n  Cursed: {on: dice, steps: {outcome: Miss}}",
    ],
)
@pytest.mark.parametrize("step", ["adjust: +3", "cancel: dice, where: face = 1", "reroll: dice"])
@pytest.mark.parametrize("faces", [[1, 5], [1, 6]], ids=["a miss anyway", "a hit"])
def test_an_outcome_that_holds_whatever_the_dice_outlasts_a_change_to_them(fixing, step, faces):
    scene, ann, _ = table_of(
        fixing,
        f"  Luck: {{on: dice, steps: [{{{step}}}, {{adjust: +6}}]}}",
        "moves: {Leap: {trigger: T, roll: dice, outcomes: {Hit: Across., Miss: Down.}}}",
    )
    played = scene.play(ann, "leap", roll=faces)
    assert played.roll.total >= 7
    assert played.outcome == "MISS"


def test_a_reroll_is_not_offered_where_no_dice_could_change_the_outcome():
    scene, ann, _ = table_of(
        "modifiers: {Cursed: {outcome: Miss}}",
        "reactions:",
        "  Luck: {on: dice, offer: Roll again?, cost: {Ammo: 1}, steps: {reroll: dice}}",
        "  Prayer: {on: dice, offer: Pray?, steps: {outcome: Partial}}",
        "moves: {Leap: {trigger: T, roll: dice, outcomes: {Hit: Across., Miss: Down.}}}",
    )
    scene.play(ann, "leap", roll=[1, 2])
    assert scene.prompt("homebrew-offer").ask.question == "Pray?"
    assert scene.answer("homebrew-offer", "yes").outcome == "PARTIAL"
