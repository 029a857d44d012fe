import pytest

from tests.rules.ironsworn.given import CHOICE, MISS, STRONG, WEAK, Saga

HOUND = {"deck": "companion", "name": "Hound", "scores": {"health": 1}}
MARKS = {"Troublesome": 12, "Dangerous": 8, "Formidable": 4, "Extreme": 2, "Epic": 1}


@pytest.mark.parametrize(
    ("move", "stat", "dice", "gain"),
    [
        ("face-danger", "wits", STRONG, 1),
        ("secure-an-advantage", "iron", WEAK, 1),
        ("gather-information", None, STRONG, 2),
        ("gather-information", None, WEAK, 1),
        ("compel", "shadow", STRONG, 1),
        ("compel", "iron", WEAK, 1),
        ("battle", "heart", STRONG, 2),
        ("enter-the-fray", "wits", STRONG, 2),
        ("swear-an-iron-vow", None, STRONG, 2),
        ("swear-an-iron-vow", None, WEAK, 1),
        ("face-death", None, STRONG, 0),
        ("face-desolation", None, STRONG, 0),
    ],
)
def test_outcomes_that_only_give_momentum(move, stat, dice, gain):
    saga = Saga()
    played = saga.move(move, dice, **({"stat": stat} if stat else {}))
    assert (saga.value("momentum"), played.status) == (2 + gain, "DONE")


@pytest.mark.parametrize(
    ("move", "stat", "dice"),
    [
        *((move, "edge", MISS) for move in ("face-danger", "secure-an-advantage", "battle")),
        *((move, "edge", MISS) for move in ("strike", "clash")),
        *((move, "heart", MISS) for move in ("compel", "enter-the-fray")),
        *((move, None, MISS) for move in ("gather-information", "heal", "resupply", "make-camp")),
        *((move, None, MISS) for move in ("undertake-a-journey", "sojourn", "draw-the-circle")),
        *((move, None, MISS) for move in ("forge-a-bond", "test-your-bond")),
        ("battle", "edge", WEAK),
        ("clash", "edge", WEAK),
    ],
)
def test_outcomes_that_pay_the_price(move, stat, dice):
    saga = Saga()
    saga.move(move, dice, **({"stat": stat} if stat else {}))
    assert saga.owes_a_price
    assert saga.values("momentum", "supply") == (2, 5)


@pytest.mark.parametrize(
    ("option", "roll", "left"),
    [
        ("lose-1-momentum", None, (1, 5, 5, 5)),
        ("endure-1-harm", WEAK, (2, 4, 5, 5)),
        ("endure-1-stress", WEAK, (2, 5, 4, 5)),
        ("lose-1-supply", None, (2, 5, 5, 4)),
    ],
)
def test_face_danger_has_a_cost_on_a_weak_hit(option, roll, left):
    saga = Saga()
    saga.move("face-danger", WEAK, stat="edge")
    saga.pick(option, roll=roll)
    assert saga.values("momentum", "health", "spirit", "supply") == left


@pytest.mark.parametrize(
    ("option", "momentum", "scores"), [("take-control", 2, [6, 5]), ("prepare-to-act", 4, [5, 5])]
)
def test_secure_an_advantage(option, momentum, scores):
    saga = Saga()
    saga.move("secure-an-advantage", STRONG, stat="edge")
    saga.pick(option)
    assert saga.value("momentum") == momentum
    assert [saga.move("resupply", STRONG).roll.total for _ in scores] == scores


@pytest.mark.parametrize(
    ("move", "inputs", "score"),
    [
        ("gather-information", {}, 6),
        ("compel", {"stat": "heart"}, 7),
        ("compel", {"stat": "iron"}, 6),
        ("sojourn", {}, 7),
        ("draw-the-circle", {}, 7),
        ("swear-an-iron-vow", {}, 7),
    ],
)
def test_a_bond_adds_one(move, inputs, score):
    assert Saga().move(move, STRONG, bond=True, **inputs).roll.total == score


def test_healing_yourself_rolls_the_lower_of_wits_and_iron():
    saga = Saga(wits=3, iron=1, health=1, flags={"wounded": True})
    assert saga.move("heal", STRONG).roll.total == 5
    assert saga.values("health", "wounded") == (3, False)


@pytest.mark.parametrize(("cost", "left"), [("lose-1-supply", (4, 2)), ("lose-1-momentum", (5, 1))])
def test_healing_an_ally_rolls_wits_and_the_healer_pays(cost, left):
    saga = Saga(wits=3, iron=1, health=1)
    bo = saga.ally(health=4, flags={"wounded": True})
    assert saga.move("heal", WEAK, targetId=bo).roll.total == 7
    saga.pick(cost)
    assert saga.values("health", "wounded", who=bo) == (5, False)
    assert saga.values("health", "supply", "momentum") == (1, *left)


def test_a_companion_heals_up_to_their_own_most():
    saga = Saga(cards=[HOUND], health=1)
    for health in (3, 4):
        saga.move("heal", STRONG, companion="Hound")
        assert (saga.card("Hound").entry("health").value, saga.value("health")) == (health, 1)


def test_resupply():
    saga = Saga()
    saga.lose_supply(4)
    saga.move("resupply", STRONG)
    assert saga.value("supply") == 3
    saga.move("resupply", WEAK)
    saga.answer("homebrew-number", number=2)
    assert saga.values("supply", "momentum") == (5, 0)


@pytest.mark.parametrize(
    ("option", "after", "hound"),
    [
        ("recuperate", (3, 2, 2, 5), 2),
        ("partake", (3, 2, 2, 4), 2),
        ("relax", (2, 3, 2, 5), 1),
        ("focus", (2, 2, 3, 5), 1),
    ],
)
def test_make_camp(option, after, hound):
    saga = Saga(cards=[HOUND], health=2, spirit=2)
    assert saga.move("make-camp", WEAK).roll.total == 9
    assert saga.prompt(CHOICE).ask.pick.max == 1
    saga.pick(option)
    assert saga.values("health", "spirit", "momentum", "supply") == after
    assert saga.card("Hound").entry("health").value == hound


def test_each_ally_picks_in_camp_and_preparing_helps_only_a_journey():
    saga = Saga()
    bo = saga.ally()
    saga.npc("A farmer", kind="npc")
    saga.move("make-camp", STRONG)
    saga.pick("focus", "prepare", of=saga.ann)
    assert saga.asking == [(CHOICE, bo)]
    saga.pick("focus", "relax")
    assert (saga.asking, saga.value("momentum", bo)) == ([], 3)
    assert saga.move("resupply", STRONG).roll.total == 5
    assert saga.move("undertake-a-journey", WEAK).roll.total == 6


@pytest.mark.parametrize(("rank", "ticks"), MARKS.items())
def test_a_journey_is_marked_by_its_rank_and_a_bond_helps_only_at_the_start(rank, ticks):
    saga = Saga()
    first = saga.move("undertake-a-journey", WEAK, name="North", rank=rank, bond=True)
    second = saga.move("undertake-a-journey", WEAK, bond=True)
    assert (first.roll.total, second.roll.total, saga.value("supply")) == (6, 5, 3)
    assert saga.tracks("journey") == [("North", rank, 2 * ticks)]


@pytest.mark.parametrize(("pace", "after"), [("steady", (2, 5)), ("fast", (3, 4))])
def test_a_strong_hit_on_a_journey(pace, after):
    saga = Saga()
    saga.track("journey", "Formidable")
    saga.move("undertake-a-journey", STRONG)
    saga.pick(pace)
    assert saga.values("momentum", "supply") == after
    assert saga.tracks("journey") == [("By hand", "Formidable", 4)]


@pytest.mark.parametrize(
    ("dice", "option", "momentum", "forward", "left"),
    [
        ([1, 5], "gain-1-momentum", 3, 0, []),
        ([1, 5], "add-1-to-the-next-move", 2, 1, []),
        ([1, 6], None, 2, 0, []),
        ([6, 7], "give-up", 2, 0, []),
        ([6, 7], "travel-on", 2, 0, [("By hand", "Epic", 4)]),
    ],
)
def test_reach_your_destination(dice, option, momentum, forward, left):
    saga = Saga()
    saga.track("journey", "Extreme", 26)
    saga.move("reach-your-destination", dice)
    if option:
        saga.pick(option)
    assert (saga.value("momentum"), len(saga.sheet(saga.ann).forward)) == (momentum, forward)
    assert (saga.tracks("journey"), saga.asking) == (left, [])


def test_a_first_roll_that_misses_uses_up_the_bond():
    saga = Saga()
    saga.move("undertake-a-journey", MISS, bond=True)
    saga.pick("the-obvious")
    assert saga.move("undertake-a-journey", WEAK, bond=True).roll.total == 5
