"""Optional stats, results that are passed back in, and questions that follow the table."""

import pytest

from tests.language.given import table_of, value
from tests.rules.scene import refused


@pytest.mark.parametrize("stats", ["Might", "any"])
def test_with_dice_among_its_stats_a_roll_may_add_none(stats):
    scene, ann, _ = table_of(f"""
moves:
  Try:
    trigger: T
    roll: [{stats}, dice]
    outcomes: {{Hit: {{say: By luck., if: stat == nothing}}, Miss: }}
""")
    scene.edit(ann, scores={"might": 2})
    lucky, mighty = (scene.play(ann, "try", roll=[4, 4], **it) for it in ({}, {"stat": "might"}))
    assert (lucky.roll.total, mighty.roll.total) == (8, 10)
    assert ("By luck." in lucky.summary, "By luck." in mighty.summary) == (True, False)
    with refused("INVALID_INPUT"):
        scene.play(ann, "try", stat="charm")


def test_a_step_can_pass_on_the_value_that_its_result_replaces():
    scene, ann, _ = table_of("""
procedures:
  Double: {inputs: {n: 0}, steps: {let: {result: 2 * n}}}
moves:
  Count: {trigger: T, inputs: {n: 0}, roll: n, outcomes: {Hit: , Miss: }}
  Grow:
    trigger: T
    steps:
      - let: {size: 3}
      - {do: Double, with: {n: size}, as: size}
      - {play: Count, with: {n: size}, as: rolled}
      - {play: Count, with: {n: rolled.score}, as: rolled}
      - change: {XP: rolled.score}
""")
    scene.play(ann, "grow", roll=[[1, 1], [1, 2]])
    assert value(scene, ann, "xp") == 6 + 2 + 3


def test_a_question_gains_the_option_that_a_move_on_its_character_opens():
    scene, ann, bo = table_of("""
moves:
  Cover: {trigger: T, target: true, steps: {hold: 1}}
  Dodge:
    trigger: T
    steps:
      choose: Where to?
      options:
        Down:
        Away:
        Behind a friend: {if: "any(me in holding(Cover, c) for c in party)", steps: Safe.}
""")
    scene.play(ann, "dodge")
    assert scene.offered("homebrew-choice") == ["down", "away"]
    scene.play(bo, "cover", targetId=ann)
    assert scene.offered("homebrew-choice") == ["down", "away", "behind-a-friend"]
