"""A move is paid for once, when it can no longer be taken back."""

import pytest

from movekeeper.testing import Table
from tests.history.campaigns import exported, imported
from tests.homebrew.given import brewed, values
from tests.rules.scene import GM, refused
from tests.support.random_player import RandomPlayer

OWN = """format: 1
game:
  name: Hunt
  dice: d6
  bands: {Hit: 4+, Miss: 3-}
  counters: {Ammo: {start: 1}, Noise: }
moves:
  Shoot:
    trigger: You fire.
    cost: {Ammo: 1}
    steps: [{change: {Noise: +1}}, {forward: +2}]
    roll: dice
    outcomes: {Hit: , Miss: }
  Barter:
    trigger: You offer a round.
    cost: {Ammo: 1}
    steps:
      - They haggle.
      - {choose: Deal?, who: target, options: {Deal: {change: {Ammo: +3}}, No: }}
  Watch: {trigger: You wait., steps: {hold: 1}}
  Recall: {trigger: You think back., spends: Watch, steps: {ask: What was it?}}
  Pounce: {trigger: You leap., spends: Watch, roll: dice, outcomes: {Hit: , Miss: }}
"""
BLIGHTBURG = """format: 1
moves:
  Press:
    trigger: You lean on them.
    cost: {grit: 1}
    target: true
    roll: Will
    outcomes: {full: , partial: , miss: }
"""
QUICK = """format: 1
moves:
  Shed:
    trigger: You shake off your shadow.
    cost: {shadowDice: 1}
    roll: dice
    outcomes: {as-planned: , only: , complication: }
"""
COUNTERS = {"blightburg": "grit", "the-quick": "shadowDice", "homebrew": "Ammo"}
UNPAID, PAID = {"Ammo": 1, "Noise": 0}, {"Ammo": 0, "Noise": 1}


@pytest.fixture
def scene():
    return brewed("homebrew", OWN)


@pytest.fixture
def ann(scene):
    return scene.pc("Ann")


@pytest.mark.parametrize("by_gm", [False, True])
def test_a_move_taken_back_at_its_dice_prompt_leaves_nothing_behind(scene, ann, by_gm):
    before = scene.sheet(ann)
    scene.play(ann, "shoot", dice=[])
    scene.cancel("dice", by=GM if by_gm else ann)
    assert scene.sheet(ann) == before
    assert scene.play(ann, "shoot", roll=[2]).outcome == "HIT"
    assert values(scene, ann) == PAID


def test_the_steps_before_a_roll_count_in_its_odds_and_its_entered_dice(scene, ann):
    assert scene.odds(ann, "shoot") == {"HIT": "5/6", "MISS": "1/6"}
    scene.play(ann, "shoot", dice=[])
    assert scene.answer("dice", dice=[2]).roll.total == 4
    assert (values(scene, ann), scene.sheet(ann).forward) == (PAID, ())


def test_a_ruling_before_the_dice_is_paid_for(scene, ann):
    scene.rule(scene.play(ann, "shoot", dice=[]), "MISS")
    assert values(scene, ann) == PAID


@pytest.mark.parametrize(("first", "inputs"), [("shoot", {"dice": []}), ("barter", {})])
def test_one_ammo_does_not_pay_for_two_waiting_moves(scene, ann, first, inputs):
    scene.play(ann, first, **inputs)
    with refused("MOVE_UNAVAILABLE", "Ann cannot pay 1 Ammo: a move that is waiting needs it."):
        scene.play(ann, "barter")
    scene.edit(ann, scores={"ammo": 2})
    assert scene.play(ann, "barter").status == "WAITING"


@pytest.mark.parametrize(("move", "inputs"), [("shoot", {"dice": []}), ("barter", {})])
def test_a_move_that_can_no_longer_be_paid_for_ends(scene, ann, move, inputs):
    scene.play(ann, move, **inputs)
    assert "Ann can no longer pay for it." in scene.edit(ann, scores={"ammo": 0}).summary
    assert scene.asking == []


def test_a_move_with_no_roll_is_paid_for_at_its_answer(scene, ann):
    bo = scene.pc("Bo")
    scene.play(ann, "barter", targetId=bo)
    scene.cancel("homebrew-choice")
    scene.play(ann, "barter", targetId=bo)
    scene.remove(bo)
    assert (scene.asking, values(scene, ann)) == ([], UNPAID)

    scene.play(ann, "barter")
    paid = scene.answer("homebrew-choice", "deal")
    assert paid.counters == [("Ann", "ammo", 1, 0), ("Ann", "ammo", 0, 3)]


def test_hold_is_spent_in_the_same_way(scene, ann):
    scene.play(ann, "watch")
    scene.play(ann, "pounce", dice=[])
    with refused("MOVE_UNAVAILABLE", "Ann has no hold from Watch"):
        scene.play(ann, "recall")
    scene.cancel("dice", by=ann)

    scene.play(ann, "recall")
    scene.answer("homebrew-question", text="A limp.")
    assert scene.sheet(ann).held == ()


def test_a_follow_up_outlasts_the_scene_that_its_hold_lapses_with(scene, ann):
    scene.play(ann, "watch")
    scene.play(ann, "recall")
    scene.end_scene()
    assert scene.answer("homebrew-question", text="A limp.").status == "DONE"


def test_hold_that_outlasts_its_scene_is_still_spent():
    scene = brewed(
        "blightburg", BLIGHTBURG + "  Peek: {trigger: T, spends: Shadow, steps: {ask: A}}"
    )
    scene.edit(ann := scene.pc("Ann"), holds=[{"key": "a", "move": "shadow", "count": 2}])
    scene.play(ann, "peek")
    scene.end_scene()
    scene.answer("homebrew-question")
    assert [hold.count for hold in scene.sheet(ann).holds] == [1]


def test_an_opposed_move_is_paid_for_at_its_dice_and_that_grit_cannot_be_bid():
    scene = brewed("blightburg", BLIGHTBURG)
    ann, bo, cy = scene.pc("Ann", grit=3), scene.pc("Bo"), scene.pc("Cy")
    scene.play(ann, "press", targetId=bo)
    scene.cancel("oppose", by=ann)
    scene.play(ann, "press", targetId=cy)
    scene.remove(cy)
    assert (scene.asking, scene.sheet(ann).grit) == ([], 3)

    scene.play(ann, "press", targetId=bo)
    assert scene.answer("oppose", "yield").counters == [("Ann", "grit", 3, 2)]

    waiting = scene.play(ann, "press", targetId=bo)
    scene.answer("oppose", "will", roll=[4, 4])
    assert scene.prompt("bid-grit", ann).ask.number.max == 1
    scene.rule(waiting, "MISS")
    assert scene.sheet(ann).grit == 1


def test_in_the_quick_the_pool_is_the_one_after_paying():
    scene = brewed("the-quick", QUICK)
    scene.edit(ann := scene.pc("Ann"), shadowDice=2)
    scene.play(ann, "shed", dice=[])
    assert [each.count for each in scene.prompt("dice").ask.dice] == [1]
    scene.cancel("dice", by=ann)
    assert scene.sheet(ann).shadow_dice == 2
    assert scene.play(ann, "shed", roll=[3]).counters == [("Ann", "shadowDice", 2, 1)]


def test_a_price_survives_an_export_and_a_replay_pays_it_once(server):
    table = Table(server.client, "homebrew", players=("Ann",), homebrew=OWN)
    table.edit("Ann", scores={"ammo": 5})
    table.gm.move("shoot", table.characters["Ann"], dice=[])
    gm = imported(server.client, exported(table.gm))

    gm.answer(gm.get()["prompts"][0], dice=[1])
    gm.post("undo", outcome="HIT", reason="A lucky shot")

    assert [score["value"] for score in gm.get()["characters"][0]["sheet"]["scores"]] == [4, 1]


@pytest.mark.parametrize(
    ("game", "file", "sheet", "move"),
    [
        ("blightburg", BLIGHTBURG, {"grit": 2}, "press"),
        ("the-quick", QUICK, {"shadowDice": 2}, "shed"),
        ("homebrew", OWN, {"scores": {"ammo": 2}}, "shoot"),
    ],
    ids=["blightburg", "the-quick", "homebrew"],
)
def test_each_game_imports_its_unpaid_plays_and_plays_on(server, game, file, sheet, move):
    tip = f"  Tip: {{trigger: T, cost: {{{COUNTERS[game]}: 1}}, steps: {{ask: Who?}}}}"
    table = Table(server.client, game, players=("Ann",), homebrew=file + tip)
    table.edit("Ann", **sheet)
    table.gm.move(move, table.characters["Ann"], dice=[])
    table.move("Ann", "tip")

    gm = imported(server.client, exported(table.gm))

    assert [each["kind"] for each in gm.get()["prompts"]] == ["dice", "homebrew-question"]
    RandomPlayer(gm, seed=1).finish()
    assert gm.get()["prompts"] == []
