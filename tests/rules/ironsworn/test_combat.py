import pytest

from tests.rules.ironsworn.given import MISS, STRONG, WEAK, Saga
from tests.rules.scene import refused


def fight(initiative=True, rank="Formidable", **sheet):
    saga = Saga(**sheet)
    saga.move("enter-the-fray", STRONG if initiative else WEAK, stat="heart", name="Ulf", rank=rank)
    if not initiative:
        saga.pick("gain-2-momentum")
    assert saga.values("momentum", "initiative") == (4, initiative)
    return saga


@pytest.mark.parametrize(
    ("armed", "dice", "ticks", "initiative"),
    [
        (True, STRONG, 12, True),
        (True, WEAK, 8, False),
        (False, WEAK, 4, False),
        (True, MISS, 0, False),
    ],
)
def test_strike(armed, dice, ticks, initiative):
    saga = fight(flags={"armed": armed})
    saga.move("strike", dice, stat="iron")
    assert saga.tracks("foe") == [("Ulf", "Formidable", ticks)]
    assert saga.value("initiative") is initiative


@pytest.mark.parametrize(
    ("dice", "option", "ticks", "after"),
    [
        (STRONG, "gain-1-momentum", 8, (5, True)),
        (STRONG, "deal-1-more-harm", 12, (4, True)),
        (WEAK, "the-obvious", 8, (4, False)),
        (MISS, "the-obvious", 0, (4, False)),
    ],
)
def test_clash(dice, option, ticks, after):
    saga = fight(initiative=False)
    saga.move("clash", dice, stat="edge")
    saga.pick(option)
    assert (saga.tracks("foe")[0][2], saga.values("momentum", "initiative")) == (ticks, after)


@pytest.mark.parametrize(("initiative", "move"), [(True, "clash"), (False, "strike")])
def test_initiative_decides_between_strike_and_clash(initiative, move):
    saga = fight(initiative)
    with refused("MOVE_UNAVAILABLE", "initiative"):
        saga.move(move, stat="iron")
    saga.end_scene()
    assert saga.move(move, STRONG, stat="iron").outcome == "STRONG_HIT"


def test_a_table_that_tracks_nothing_can_still_fight():
    saga = Saga()
    for move, harm in (("strike", 3), ("clash", 2)):
        assert f"Ann deals {harm} harm." in saga.move(move, STRONG, stat="iron").summary
    assert saga.state.tracks == {}


def test_any_roll_in_a_fight_wins_or_loses_initiative():
    saga = fight(initiative=False)
    for dice, initiative in ((STRONG, True), (WEAK, False)):
        saga.move("gather-information", dice)
        assert saga.value("initiative") is initiative


def test_an_ally_joins_the_same_fight_and_a_second_foe_is_asked_about():
    saga = fight()
    saga.play(saga.ally(), "enter-the-fray", roll=STRONG, stat="wits")
    wolf = saga.track("foe", "Troublesome", name="Wolf")
    saga.move("strike", stat="edge")
    saga.answer("homebrew-input", wolf, roll=WEAK)
    assert saga.tracks("foe") == [("Ulf", "Formidable", 0), ("Wolf", "Troublesome", 24)]


def test_the_tide_turns_once_in_a_fight():
    saga = fight(initiative=False)
    saga.move("turn-the-tide")
    assert saga.move("strike", WEAK, stat="iron").roll.total == 7
    assert saga.value("momentum") == 5
    with refused("MOVE_UNAVAILABLE", "once"):
        saga.move("turn-the-tide")
    saga.move("battle", STRONG, stat="iron")
    assert saga.move("turn-the-tide").status == "DONE"


@pytest.mark.parametrize(("move", "inputs"), [("strike", {"stat": "iron"}), ("endure-stress", {})])
def test_a_tide_that_does_not_turn_has_one_dire_price(move, inputs):
    saga = fight(initiative=False)
    saga.move("turn-the-tide")
    assert "dire" in saga.move(move, MISS, **inputs).summary
    assert saga.owes_a_price
    saga.pick("the-obvious")
    assert saga.asking == []


def test_ending_the_fight_needs_a_strong_hit_just_before():
    saga = Saga()
    saga.move("enter-the-fray", WEAK, stat="heart")
    saga.pick("take-initiative")
    with refused("MOVE_UNAVAILABLE", "strong hit"):
        saga.move("end-the-fight")
    saga.move("strike", STRONG, stat="iron")
    played = saga.move("end-the-fight", [4, 5])
    assert (played.roll.total, played.outcome, played.status) == (6, "STRONG_HIT", "DONE")
    assert (saga.tracks("foe"), saga.value("fighting")) == ([], False)


@pytest.mark.parametrize(
    ("option", "roll", "after"),
    [
        ("endure-harm", WEAK, (2, 5)),
        ("endure-stress", WEAK, (5, 2)),
        *((o, None, (5, 5)) for o in ("more-danger", "collateral-damage", "a-lost-objective")),
        ("vengeance", None, (5, 5)),
    ],
)
def test_a_costly_victory(option, roll, after):
    saga = fight()
    saga.move("strike", STRONG, stat="iron")
    saga.move("end-the-fight", [2, 3])
    saga.pick(option, roll=roll)
    assert (saga.values("health", "spirit"), saga.tracks("foe"), saga.asking) == (after, [], [])


def test_a_lost_fight_has_its_price():
    saga = fight()
    saga.move("end-the-fight", [1, 2])
    assert saga.owes_a_price
    assert saga.value("fighting") is False
