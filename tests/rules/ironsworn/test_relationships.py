import pytest

from tests.rules.ironsworn.given import CHOICE, MISS, STRONG, WEAK, Saga


def test_compelling_somebody_to_talk_gathers_information_at_plus_one():
    saga = Saga()
    played = saga.move("compel", [WEAK, STRONG], stat="iron", gather=True)
    assert "Gather Information and rolls 6" in played.summary
    assert saga.value("momentum") == 5


@pytest.mark.parametrize(
    ("dice", "bond", "picks"), [(STRONG, False, 2), (STRONG, True, 3), (WEAK, False, 1)]
)
def test_how_much_help_a_sojourn_gives(dice, bond, picks):
    saga = Saga()
    saga.move("sojourn", dice, bond=bond)
    assert saga.prompt(CHOICE).ask.pick.max == picks
    assert "mend" not in saga.offered(CHOICE)


def test_an_ally_has_a_bond_of_their_own():
    saga = Saga(flags={"wounded": True}, health=0)
    bo = saga.ally(flags={"shaken": True}, spirit=0, momentum=0)
    saga.move("sojourn", WEAK, bondedAllies=[bo])
    saga.pick("mend")
    saga.pick("hearten", "consort", of=bo)
    assert "rolls 7" in saga.pick("consort", roll=WEAK).summary
    assert saga.values("wounded", "health") == (False, 1)
    assert saga.values("shaken", "spirit", who=bo) == (False, 4)


@pytest.mark.parametrize(("dice", "gain"), [(None, 2), (STRONG, 4), (WEAK, 3), (MISS, 0)])
@pytest.mark.parametrize(
    ("option", "score"),
    [
        ("recuperate", "health"),
        ("consort", "spirit"),
        ("plan", "momentum"),
        ("provision", "supply"),
    ],
)
def test_a_focus_adds_to_a_recovery_or_loses_it(option, score, dice, gain):
    saga = Saga(health=1, spirit=1, momentum=1)
    saga.lose_supply(4 if score == "supply" else 0)
    saga.move("sojourn", WEAK)
    saga.pick(option)
    saga.pick(*[option] if dice else [], roll=dice)
    assert saga.value(score) == 1 + gain


def test_a_communitys_quest_is_sworn_at_plus_one():
    saga = Saga()
    saga.move("sojourn", WEAK)
    saga.pick("take-a-quest")
    saga.pick("swear")
    saga.answer("homebrew-question", text="Mend the dyke")
    assert "rolls 7" in saga.pick("extreme", roll=STRONG).summary
    assert saga.tracks("vow") == [("Mend the dyke", "Extreme", 0)]


def test_boasts_give_momentum_and_bind_the_duel():
    saga = Saga()
    saga.move("draw-the-circle", STRONG, name="Ulf", rank="Formidable")
    saga.pick("bare-yourself", "hold-no-iron")
    assert saga.values("momentum", "initiative") == (5, True)
    saga.move("strike", WEAK, stat="iron")
    saga.move("endure-harm", WEAK)
    assert (saga.tracks("foe"), saga.value("health")) == ([("Ulf", "Formidable", 4)], 1)


@pytest.mark.parametrize(
    ("boast", "roll", "after"),
    [
        ([], None, (2, True, 5, False)),
        (["grant-first-strike"], None, (3, False, 5, False)),
        (["bloody-yourself"], WEAK, (3, True, 4, False)),
        (["to-the-death"], None, (3, True, 5, True)),
    ],
)
def test_a_weak_hit_allows_one_boast(boast, roll, after):
    saga = Saga()
    saga.move("draw-the-circle", WEAK)
    assert saga.prompt(CHOICE).ask.pick.max == 1
    saga.pick(*boast, roll=roll)
    assert saga.values("momentum", "initiative", "health", "to-the-death") == after


@pytest.mark.parametrize("move", ["forge-a-bond", "test-your-bond"])
@pytest.mark.parametrize(
    ("option", "after"), [("gain-1-spirit", (4, 2)), ("gain-2-momentum", (3, 4))]
)
def test_a_strong_bond_gives_spirit_or_momentum(move, option, after):
    saga = Saga(spirit=3)
    saga.track("bonds", filled=3, characterId=saga.ann)
    saga.move(move, STRONG)
    saga.pick(option)
    assert saga.values("spirit", "momentum") == after
    assert saga.tracks("bonds") == [("By hand", None, 4 if move == "forge-a-bond" else 3)]


def test_a_bond_that_asks_for_more_is_marked_unless_refused():
    saga = Saga()
    saga.move("forge-a-bond", WEAK, name="Ulf")
    saga.pick("do-it")
    saga.move("forge-a-bond", WEAK, name="Eira")
    saga.pick("swear-to-do-it")
    saga.answer("homebrew-question", text="Find her son")
    saga.pick("epic", roll=WEAK)
    saga.move("forge-a-bond", WEAK, name="Tor")
    saga.pick("refuse-or-fail")
    assert saga.owes_a_price
    assert [card.name for card in saga.sheet(saga.ann).cards] == ["Ulf", "Eira"]
    assert saga.tracks("bonds") == [("Bonds", None, 2)]


def test_a_fulfilled_vow_lets_any_dice_be_rolled_again():
    saga = Saga()
    saga.move("forge-a-bond", MISS, vowFulfilled=True)
    saga.answer("homebrew-offer", "yes")
    assert saga.answer("homebrew-reroll", "2", "3", roll=[1, 2]).outcome == "STRONG_HIT"


@pytest.mark.parametrize(
    ("dice", "inputs", "options"),
    [(MISS, {}, []), (WEAK, {}, ["refuse-or-fail"]), (None, {"abandon": True}, [])],
)
def test_a_broken_bond_is_cleared(dice, inputs, options):
    saga = Saga(cards=[{"deck": "bond", "name": "Ulf"}])
    saga.track("bonds", filled=1, characterId=saga.ann)
    saga.move("test-your-bond", dice, **inputs)
    for option in options:
        saga.pick(option)
    assert saga.owes_a_price
    assert (saga.sheet(saga.ann).cards, saga.tracks("bonds")) == ((), [("By hand", None, 0)])


def test_aid_gives_the_ally_the_benefit_and_both_the_initiative():
    saga = Saga()
    bo = saga.ally()
    saga.move("enter-the-fray", WEAK, stat="heart")
    saga.pick("gain-2-momentum")
    saga.move("aid-your-ally", WEAK, stat="wits")
    assert (saga.value("momentum", bo), saga.value("initiative", bo)) == (3, False)
    saga.move("aid-your-ally", STRONG, stat="wits", targetId=bo)
    assert saga.asking == [(CHOICE, bo)]
    saga.pick("prepare-to-act")
    assert saga.values("momentum", "initiative") == (4, True)
    assert saga.values("momentum", "initiative", who=bo) == (5, True)


@pytest.mark.parametrize(
    ("dice", "outcome"), [([1, 2], "STRONG_HIT"), ([2, 3], "WEAK_HIT"), ([3, 4], "MISS")]
)
def test_the_epilogue_counts_full_boxes_of_bonds(dice, outcome):
    saga = Saga(momentum=9)
    saga.track("bonds", filled=15, characterId=saga.ann)
    saga.track("bonds", filled=40, characterId=saga.ally())
    assert (saga.move("write-your-epilogue", dice).outcome, saga.value("retired")) == (
        outcome,
        True,
    )
