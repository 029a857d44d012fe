import pytest

from tests.rules.dungeon_world.given import MISS, SUCCESS, Delve, given, owes_the_gm
from tests.rules.scene import refused

DEBILITIES = {
    "strength": "weak",
    "dexterity": "shaky",
    "constitution": "sick",
    "intelligence": "stunned",
    "wisdom": "confused",
    "charisma": "scarred",
}


def test_each_score_has_the_books_modifier():
    table = {(3,): -3, (4, 5): -2, (6, 7, 8): -1, (9, 10, 11, 12): 0, (13, 14, 15): 1}
    delve = Delve()
    for scores, modifier in (table | {(16, 17): 2, (18,): 3}).items():
        for score in scores:
            delve.edit(delve.ann, scores=dict.fromkeys(DEBILITIES, score))
            assert delve.values("str", "dex", "con", "int", "wis", "cha") == (modifier,) * 6


@pytest.mark.parametrize(("score", "debility"), DEBILITIES.items())
def test_a_roll_adds_the_modifier_less_one_for_the_debility(score, debility):
    delve = Delve(**{score: 16})
    assert delve.move("defy-danger", SUCCESS, stat=score).roll.total == 12
    delve.edit(delve.ann, flags={debility: True})
    assert delve.move("defy-danger", SUCCESS, stat=score[:3].upper()).roll.total == 11
    assert delve.value(score) == 16


def test_a_miss_gives_xp_and_the_gm_a_move():
    delve = Delve()
    assert not owes_the_gm(delve.move("defy-danger", SUCCESS, stat="STR"))
    assert owes_the_gm(delve.move("defy-danger", MISS, stat="STR"))
    assert delve.value("xp") == 1


@pytest.mark.parametrize(
    ("playbook", "hp", "load", "damage"),
    [
        ("bard", 6, 9, "1d6"),
        ("cleric", 8, 10, "1d6"),
        ("druid", 6, 6, "1d6"),
        ("fighter", 10, 12, "1d10"),
        ("paladin", 10, 12, "1d10"),
        ("ranger", 8, 11, "1d8"),
        ("thief", 6, 9, "1d8"),
        ("wizard", 4, 7, "1d4"),
    ],
)
def test_an_edit_gives_a_class_with_its_hp_load_and_damage(playbook, hp, load, damage):
    delve = Delve()
    delve.edit(delve.ann, playbook=playbook, scores={"constitution": 15, "strength": 16})
    assert delve.values("hp", "max-hp", "load", "damage") == (hp + 15, hp + 15, load + 2, damage)


def test_a_class_bounds_hp_and_a_character_with_none_may_have_any():
    delve = Delve("wizard", hp=3, armor=2, xp=5, level=4)
    assert delve.values("hp", "armor", "xp", "level") == (3, 2, 5, 4)
    with refused("INVALID_INPUT", "0 to 14"):
        delve.edit(delve.ann, scores={"hp": 15})
    delve.edit(delve.bo, scores={"hp": 120})
    assert delve.values("hp", "max-hp", who=delve.bo) == (120, 120)


def test_only_the_best_armor_counts_and_a_shield_adds_to_it():
    delve = Delve(None, "Chainmail", "Plate", "Shield")
    assert delve.values("armor", "weight") == (4, 7)
    delve.edit(delve.ann, cards=[{"key": "plate", "flags": {"stowed": True}}])
    assert delve.values("armor", "weight") == (2, 7)


@pytest.mark.parametrize(("playbook", "total"), [("bard", 9), ("fighter", 10), ("paladin", 10)])
def test_clumsy_armor_hinders_all_but_the_armored(playbook, total):
    delve = Delve(playbook, "Scale Armor")
    assert delve.move("defy-danger", SUCCESS, stat="DEX").roll.total == total


def test_rations_ammo_and_coins_have_weight():
    assert Delve(rations=6, ammo=3, coin=250).value("weight") == 2 + 1 + 2


def test_common_goods_are_bought_at_their_price():
    delve = Delve(coin=40)
    delve.move("buy", item="Dungeon Rations", quantity=2)
    delve.move("buy", item="Bundle of Arrows")
    delve.move("buy", item="Dagger", quantity=2)
    delve.move("buy", item="Bloodweed")
    assert delve.values("coin", "rations", "ammo") == (40 - 6 - 1 - 4 - 12, 10, 3)
    assert (delve.cards("weapon"), delve.on_card("bloodweed", "uses")) == (["Dagger"] * 2, 1)
    with refused("MOVE_UNAVAILABLE", "costs 350"):
        delve.move("buy", item="Plate")


@pytest.mark.parametrize(("item", "healed"), [("bandages", 4), ("poultices-and-herbs", 7)])
def test_dressings_heal_until_they_are_used_up(item, healed):
    delve = Delve(None, given(item, uses=2))
    delve.hurt(19, who=delve.bo)
    for _ in range(2):
        delve.move(item, targetId=delve.bo)
    assert (delve.value("hp", delve.bo), delve.cards("gear")) == (1 + 2 * healed, [])


def test_a_potion_heals_ten_or_clears_a_debility():
    delve = Delve("fighter", "Healing Potion", "Healing Potion", hp=2)
    delve.move("healing-potion")
    delve.edit(delve.ann, flags={"sick": True})
    delve.move("healing-potion")
    delve.pick("a-debility")
    assert (delve.values("hp", "sick"), delve.cards("gear")) == ((12, False), [])
