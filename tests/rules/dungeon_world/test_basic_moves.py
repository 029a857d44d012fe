import pytest

from tests.rules.dungeon_world.given import (
    MISS,
    PARTIAL,
    QUESTION,
    SUCCESS,
    Delve,
    owes_the_gm,
)
from tests.rules.scene import GM, refused


@pytest.mark.parametrize(
    ("move", "score"),
    [
        ("hack-and-slash", "strength"),
        ("volley", "dexterity"),
        ("defend", "constitution"),
        ("spout-lore", "intelligence"),
        ("discern-realities", "wisdom"),
        ("parley", "charisma"),
        ("take-watch", "wisdom"),
        ("supply", "charisma"),
        ("outstanding-warrants", "charisma"),
    ],
)
def test_each_move_adds_its_stat_and_a_miss_is_the_gms(move, score):
    delve = Delve(**{score: 18})
    played = delve.move(move, [1, 2])
    assert (played.roll.total, played.outcome, owes_the_gm(played)) == (6, "MISS", True)
    assert (delve.value("xp"), delve.asking, delve.hold) == (1, [], 0)


@pytest.mark.parametrize(
    ("option", "dice", "dealt", "exposed"),
    [("stay-clear", [7], 7, False), ("press-the-attack", [7, 4], 11, True)],
)
def test_hack_and_slash_on_ten(option, dice, dealt, exposed):
    delve = Delve("fighter")
    delve.attack("hack-and-slash", SUCCESS)
    played = delve.pick(option, roll=dice)
    assert (delve.dealt, owes_the_gm(played), delve.value("hp")) == (dealt, exposed, 20)


def test_hack_and_slash_on_seven_leaves_the_enemys_attack_to_the_gm():
    delve = Delve("fighter")
    assert owes_the_gm(delve.attack("hack-and-slash", PARTIAL, [9]))
    assert (delve.dealt, delve.value("hp")) == (9, 20)


def test_with_no_target_the_damage_is_told():
    assert "Ann deals 4 damage." in Delve().move("hack-and-slash", PARTIAL, [4]).summary


def test_a_precise_weapon_uses_dex():
    delve = Delve(None, "Hunter's Bow", "Rapier", "Mace", dexterity=16)
    assert delve.move("hack-and-slash", [1, 1]).roll.total == 4
    assert delve.move("hack-and-slash", [1, 1], weapon="Mace").roll.total == 2


def test_volley_on_ten():
    delve = Delve("ranger", "Crossbow", ammo=1)
    delve.attack("volley", SUCCESS, [8])
    assert (delve.dealt, delve.value("ammo")) == (9, 1)


@pytest.mark.parametrize(
    ("option", "dice", "dealt", "ammo"),
    [
        ("a-dangerous-spot", [5], 5, 2),
        ("1d6-less-damage", [5, 2], 3, 2),
        ("1d6-less-damage", [1, 6], 0, 2),
        ("one-ammo", [5], 5, 1),
    ],
)
def test_volley_on_seven(option, dice, dealt, ammo):
    delve = Delve("ranger", "Hunter's Bow", ammo=2)
    delve.attack("volley", PARTIAL)
    played = delve.pick(option, roll=dice)
    assert (delve.dealt, delve.value("ammo")) == (dealt, ammo)
    assert owes_the_gm(played) == (option == "a-dangerous-spot")


def test_a_bow_needs_ammo():
    with refused("MOVE_UNAVAILABLE", "out of ammo"):
        Delve(None, "Ragged Bow").move("volley")


def test_a_thrown_weapon_spends_no_ammo_and_is_gone_until_picked_up():
    delve = Delve(None, "Spear", ammo=3)
    delve.attack("volley", PARTIAL)
    assert delve.options == ["a-dangerous-spot", "1d6-less-damage"]
    delve.settle()
    assert delve.choices(delve.ann, "hack-and-slash")["weapon"] == []
    delve.move("pick-up-weapons")
    assert delve.choices(delve.ann, "hack-and-slash")["weapon"] == ["spear"]


@pytest.mark.parametrize(
    ("move", "dice", "asks"),
    [
        ("defy-danger", PARTIAL, "price or dilemma"),
        ("spout-lore", SUCCESS, "interesting and of use"),
        ("spout-lore", PARTIAL, "need not be of use"),
        ("parley", SUCCESS, "What must Ann promise, for"),
        ("parley", PARTIAL, "what proof"),
    ],
)
def test_the_gm_is_asked(move, dice, asks):
    delve = Delve()
    delve.move(move, dice, **({"stat": "WIS"} if move == "defy-danger" else {}))
    assert delve.asking == [(QUESTION, GM)]
    assert asks in delve.open.question


@pytest.mark.parametrize(("dice", "questions"), [(SUCCESS, 3), (PARTIAL, 1)])
def test_discern_realities(dice, questions):
    delve = Delve()
    delve.move("discern-realities", dice)
    assert (len(delve.options), delve.open.pick.min, delve.open.pick.max) == (6, *[questions] * 2)
    delve.pick(*delve.options[:questions])
    assert delve.asking == [(QUESTION, GM)]
    delve.pick()
    totals = [
        delve.move("defy-danger", SUCCESS, stat="STR", claims=claims).roll.total
        for claims in ([], ["Discern Realities"])
    ]
    assert (totals, delve.carried()) == ([10, 11], [])


def test_a_new_stand_replaces_the_old_hold():
    delve = Delve()
    for dice, hold in ((SUCCESS, 3), (PARTIAL, 1), (MISS, 0)):
        delve.move("defend", dice, targetId=delve.bo)
        assert delve.hold == hold


@pytest.mark.parametrize(
    ("options", "ann", "bo", "dealt"),
    [
        ([], 10, 13, 0),
        (["take-the-blow"], 4, 20, 0),
        (["halve-it"], 10, 17, 0),
        (["strike-back"], 10, 13, 4),
        (["take-the-blow", "halve-it", "strike-back"], 8, 20, 4),
    ],
)
def test_defend_meets_an_attack_of_seven(options, ann, bo, dealt):
    delve = Delve(level=4, armor=1)
    delve.move("defend", SUCCESS, targetId=delve.bo)
    delve.play(delve.ogre, "monster-attack", targetId=delve.bo, damage="d8", roll=[7])
    delve.pick(*options)
    assert (delve.value("hp"), delve.value("hp", delve.bo), delve.dealt) == (ann, bo, dealt)
    assert delve.hold == 3 - len(options)


def test_defend_opens_the_attacker_to_an_ally():
    delve = Delve()
    delve.move("defend", PARTIAL)
    delve.play(delve.ogre, "monster-attack", targetId=delve.ann, roll=[1])
    assert (delve.options, delve.open.pick.max) == (
        ["halve-it", "make-an-opening", "strike-back"],
        1,
    )
    delve.pick("make-an-opening")
    assert delve.play(delve.bo, "volley", roll=[1, 1]).roll.total == 2
    assert delve.play(delve.bo, "volley", roll=[1, 1], targetId=delve.ogre).roll.total == 3


def test_hold_from_defend_can_be_spent_by_hand():
    delve = Delve(level=3)
    delve.move("defend", SUCCESS)
    delve.move("spend-defend-hold", attacker=delve.ogre)
    delve.pick("strike-back")
    assert (delve.hold, delve.dealt) == (2, 3)


@pytest.mark.parametrize(
    ("how", "dice", "carried", "exposed"),
    [
        ("Aid", [4, 4], [1], False),
        ("Aid", [2, 3], [1], True),
        ("Interfere", [4, 4], [-2], False),
        ("Interfere", [2, 3], [-2], True),
        ("Aid", [2, 2], [], True),
    ],
)
def test_aid_or_interfere_with_two_bonds(how, dice, carried, exposed):
    delve = Delve()
    for friend in (delve.bo, delve.bo, delve.pc("Cy")):
        delve.move("write-a-bond", targetId=friend, words="We go way back")
    played = delve.move("aid-or-interfere", dice, targetId=delve.bo, how=how)
    assert played.roll.total == sum(dice) + 2
    assert (delve.carried(delve.bo), owes_the_gm(played)) == (carried, exposed)
