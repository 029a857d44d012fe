import pytest

from tests.rules.dungeon_world.given import (
    CHOICE,
    MISS,
    PARTIAL,
    QUESTION,
    SUCCESS,
    TWELVE,
    Delve,
    owes_the_gm,
)
from tests.rules.scene import GM, refused


@pytest.mark.parametrize(("weight", "total"), [(7, 10), (8, 9), (9, 9)])
def test_one_or_two_weight_over_a_load_of_seven_is_minus_one(weight, total):
    delve = Delve("wizard", coin=100 * weight)
    assert delve.move("defy-danger", SUCCESS, stat="STR").roll.total == total


def test_with_more_weight_the_move_fails():
    delve = Delve("wizard", coin=1000)
    delve.move("defy-danger", stat="STR", dice=TWELVE)
    played = delve.pick("fail-the-move")
    assert (played.roll.total, played.outcome) == (11, "MISS")
    assert delve.carried() == []


@pytest.mark.parametrize("coins", [100, 1000])
def test_or_something_is_dropped_and_the_roll_is_at_minus_one(coins):
    delve = Delve("wizard", coin=1000)
    delve.move("defy-danger", stat="STR")
    delve.picks("drop-something", "coins")
    assert delve.pick(number=coins, roll=TWELVE).roll.total == 11
    assert delve.value("coin") == 1000 - coins


def test_encumbrance_lets_anything_heavy_be_put_down():
    delve = Delve("druid", "Plate", "Shield", rations=7, ammo=4)
    assert "carries 10 weight, with a load of 6" in delve.move("encumbrance").summary
    delve.picks(["equipment", "rations", "ammo"], "plate")
    delve.pick(number=2)
    delve.pick(number=1)
    assert delve.values("weight", "rations", "ammo", "armor") == (4, 5, 3, 1)


@pytest.mark.parametrize(
    ("inputs", "hp", "rations"),
    [({}, 12, 4), ({"sleep": False}, 1, 4), ({"place": "As a guest"}, 12, 5)],
)
def test_make_camp_heals_half_of_21(inputs, hp, rations):
    delve = Delve("fighter", constitution=11, hp=1, rations=5)
    assert delve.move("make-camp", **inputs).status == "DONE"
    assert delve.values("hp", "rations") == (hp, rations)


def test_make_camp_with_no_food_in_danger_and_with_xp():
    delve = Delve(xp=8)
    assert owes_the_gm(delve.move("make-camp", dangerous=True))
    assert "watch" in delve.open.question
    delve.picks([], "yes", "wisdom")
    assert delve.values("level", "xp", "wisdom") == (2, 0, 11)


@pytest.mark.parametrize(("dice", "carried"), [(SUCCESS, [1]), (PARTIAL, []), (MISS, [])])
def test_take_watch(dice, carried):
    delve = Delve()
    goblin = delve.npc("Goblin")
    delve.move("take-watch", dice)
    assert [delve.carried(who) for who in (delve.ann, delve.bo, goblin)] == [carried, carried, []]


@pytest.mark.parametrize(
    ("dice", "rations", "told"),
    [
        (SUCCESS, 3, ["Bo sees any trouble first"]),
        (PARTIAL, 2, ["as long as it should", "Neither the party"]),
        (MISS, 2, ["loses its way", "unready", "badly kept"]),
    ],
)
def test_a_journey_of_three_days(dice, rations, told):
    delve = Delve(rations=5)
    cy = delve.pc("Cy", scores={"rations": 5})
    delve.edit(delve.bo, scores={"rations": 5})
    jobs = {"trailblazer": delve.ann, "scout": delve.bo, "quartermaster": cy}
    played = delve.move("undertake-a-perilous-journey", dice, dice, dice, days=3, **jobs)
    assert [delve.value("rations", who) for who in jobs.values()] == [rations] * 3
    assert all(words in played.summary for words in told)
    assert (owes_the_gm(played), delve.value("xp", cy)) == (dice == MISS, dice == MISS)
    assert delve.asking == ([(QUESTION, GM)] if dice == SUCCESS else [])


def test_a_journey_asks_for_what_is_left_out_and_an_empty_job_is_a_miss():
    delve = Delve(rations=5)
    delve.move("undertake-a-perilous-journey")
    delve.pick(delve.ann)
    assert delve.options == [delve.bo]
    delve.pick(delve.bo)
    assert delve.asking == [("homebrew-number", GM)]
    assert "badly kept" in delve.pick(number=2, roll=[PARTIAL, PARTIAL]).summary
    with refused("MOVE_UNAVAILABLE", "two jobs"):
        delve.move("undertake-a-perilous-journey", scout=delve.ann, trailblazer=delve.ann)


def test_level_up():
    delve = Delve("fighter", level=3, xp=9, strength=18, constitution=15, hp=20)
    with refused("MOVE_UNAVAILABLE", "needs 10 XP"):
        delve.move("level-up")
    delve.edit(delve.ann, scores={"xp": 12})
    delve.move("level-up")
    assert len(delve.options) == 10
    delve.pick("iron-hide")
    assert "strength" not in delve.options
    delve.pick("constitution")
    assert delve.values("level", "xp", "armor", "con", "hp", "max-hp") == (4, 2, 1, 2, 21, 26)


def test_the_greater_moves_wait_for_level_six_and_for_those_that_they_replace():
    delve = Delve("fighter", "Iron Hide", level=5, xp=12)
    delve.move("level-up")
    assert {"steel-hide", "superior-warrior", "merciless"} <= set(delve.options)
    assert not {"iron-hide", "bloodthirsty", "evil-eye"} & set(delve.options)
    delve.pick("steel-hide")
    assert (delve.cards("advanced"), delve.value("armor")) == (["Steel Hide"], 2)


@pytest.mark.parametrize(("option", "xp"), [("retire", 1), ("take-an-apprentice", 0)])
def test_there_is_no_level_eleven(option, xp):
    delve = Delve("thief", level=10, xp=17)
    delve.move("level-up")
    delve.pick(option)
    delve.move("volley", MISS)
    assert delve.values("level", "xp") == (10, xp)


def test_a_change_of_class_keeps_race_hp_and_the_moves_that_were_agreed():
    delve = Delve("fighter", "Halfling", "Merciless", "Iron Hide", level=10, xp=17, hp=19)
    delve.move("level-up")
    delve.picks("change-class", "thief", "merciless")
    delve.settle()
    assert delve.cards("playbook", "race", "advanced") == ["Thief", "Merciless", "Halfling"]
    assert delve.values("level", "hp", "max-hp", "damage") == (1, 19, 20, "1d8")


@pytest.mark.parametrize(("agreed", "bonds"), [("yes", "I will toughen them up"), ("no", "Old")])
def test_end_of_session(agreed, bonds):
    delve = Delve("fighter", "Good")
    delve.move("write-a-bond", targetId=delve.bo, words="Old")
    delve.move("end-of-session")
    delve.pick(*delve.options)
    assert delve.asking == [(CHOICE, delve.bo)]
    delve.pick(agreed)
    if agreed == "yes":
        delve.pick("i-will-toughen-them-up")
    assert "Stand up for somebody weaker" in delve.open.question
    delve.picks("yes", "no")
    assert (delve.asking, len(delve.options)) == ([(CHOICE, GM)], 3)
    delve.pick(*delve.options[:2])
    assert (delve.value("xp"), delve.value("xp", delve.bo)) == (3 + (agreed == "yes"), 2)
    assert delve.cards("bond") == [f"Bond with Bo: {bonds}"]


@pytest.mark.parametrize(("dice", "picks"), [([4, 4], 3), ([2, 3], 1), ([2, 2], 1)])
def test_carouse_with_300_coins(dice, picks):
    delve = Delve(coin=350)
    played = delve.move("carouse", dice, coins=300)
    assert (played.roll.total, delve.value("coin")) == (sum(dice) + 2, 50)
    assert (len(delve.options), delve.open.pick.min, delve.open.pick.max) == (4, picks, picks)
    assert owes_the_gm(delve.pick(*delve.options[:picks])) == (dice == [2, 2])
    with refused("MOVE_UNAVAILABLE", "100 coins"):
        delve.move("carouse")


@pytest.mark.parametrize(
    ("dice", "way", "bought"),
    [
        (SUCCESS, [], "Silver mirror"),
        (PARTIAL, ["pay-more"], "Silver mirror"),
        (PARTIAL, ["take-the-next-best"], "Silver mirror (or nearly)"),
    ],
)
def test_supply(dice, way, bought):
    delve = Delve(coin=50)
    delve.move("supply", dice, item="Silver mirror")
    if way:
        delve.pick(*way)
    delve.pick(number=30)
    delve.pick("buy-it")
    assert (delve.value("coin"), delve.cards("gear")) == (20, [bought])


def test_what_cannot_be_paid_for_is_not_sold():
    delve = Delve(coin=5)
    delve.move("supply", SUCCESS)
    delve.pick(number=30)
    assert delve.options == ["walk-away"]


@pytest.mark.parametrize(
    ("days", "healer", "left"), [(1, False, 3), (2, False, 3), (3, False, 2), (4, True, 1)]
)
def test_recover(days, healer, left):
    delve = Delve("bard", hp=1, flags={"weak": True, "shaky": True, "sick": True})
    delve.move("recover", days=days, healer=healer)
    delve.settle()
    assert (delve.value("hp"), sum(delve.values("weak", "shaky", "sick"))) == (16, left)


def test_recruit_adds_one_for_each_thing_made_known():
    claims = ["Good pay", "Open purpose", "A share", "Good name"]
    played = Delve(charisma=18).move("recruit", MISS, claims=claims)
    assert (played.roll.total, played.status) == (10, "DONE")


@pytest.mark.parametrize("dice", [PARTIAL, MISS])
@pytest.mark.parametrize(("option", "total"), [("hire-them", 12), ("send-them-off", 11)])
def test_turning_applicants_away_hinders_the_next_recruit(dice, option, total):
    delve = Delve()
    delve.move("recruit", dice)
    delve.pick(option)
    assert delve.move("outstanding-warrants", TWELVE).roll.total == 12
    assert delve.move("recruit", TWELVE).roll.total == total


def test_outstanding_warrants():
    delve = Delve()
    assert delve.move("outstanding-warrants", SUCCESS).status == "DONE"
    assert "everybody knows Ann" in delve.move("outstanding-warrants", PARTIAL).summary
    assert (delve.asking, len(delve.options)) == ([(CHOICE, GM)], 3)


@pytest.mark.parametrize(("weeks", "gained"), [(1, 1), (2, 1), (4, 3)])
def test_bolster(weeks, gained):
    delve = Delve()
    delve.move("bolster", weeks=weeks)
    assert delve.move("defend", SUCCESS, claims=["Preparation"]).roll.total == 11
    assert delve.value("preparation") == gained - 1
