import pytest

from tests.rules.dungeon_world.given import MISS, PARTIAL, SUCCESS, Delve, given
from tests.rules.scene import GM, refused


@pytest.mark.parametrize(
    ("inputs", "lost"),
    [
        ({}, 4),
        ({"piercing": 1}, 5),
        ({"piercing": 5}, 7),
        ({"ignoresArmor": True}, 7),
        ({"cover": 2}, 2),
        ({"cover": 9}, 0),
    ],
)
def test_seven_damage_against_three_armor(inputs, lost):
    delve = Delve(hp=10, armor=3)
    delve.hurt(7, **inputs)
    assert delve.value("hp") == 10 - lost


def test_the_table_is_told_a_heros_armor_and_not_a_monsters_numbers():
    delve = Delve(armor=1)
    delve.edit(delve.ogre, scores={"armor": 2})

    def told(played):
        return " ".join(e.text for e in played.commit.entries if e.text and e.seen_by is None)

    assert "7 damage, less 1 armor" in told(delve.move("take-damage", [7], damage="d8"))
    assert told(delve.attack("deal-damage", [5])) == "Ann plays Deal Damage on Ogre. Damage: 5."
    assert delve.dealt == 3
    assert delve.table(delve.ann).find_character(delve.ogre).sheet.scores == ()
    delve.edit(delve.ogre, texts={"damage": "4"})
    bitten = delve.play(delve.ogre, "monster-attack", targetId=delve.ann)
    assert "4 damage, less 1 armor" in told(bitten)
    assert (
        told(delve.play(delve.ogre, "receive-healing", amount=9)) == "Ogre plays Receive Healing."
    )


@pytest.mark.parametrize(
    ("weapon", "dealt"),
    [
        ("Short Sword", 2),
        ("Long Sword", 3),
        ("Dueling Rapier", 3),
        (given("mace", ignores_armor=True), 5),
        (given("mace", stun=True), 0),
    ],
)
def test_a_weapons_tags_bear_on_five_damage_against_three_armor(weapon, dealt):
    delve = Delve(None, weapon)
    delve.edit(delve.ogre, scores={"armor": 3})
    delve.attack("deal-damage", [5])
    assert delve.dealt == dealt


def test_a_monster_attacks_with_its_own_dice_and_piercing_and_one_more_for_each_helper():
    delve = Delve(hp=20, armor=2)
    delve.edit(delve.ogre, scores={"piercing": 1}, texts={"damage": "2d8kh1+2"})
    delve.play(delve.ogre, "monster-attack", targetId=delve.ann, helpers=3, roll=[2, 6])
    assert delve.value("hp") == 20 - (6 + 2 + 3 - 1)
    with refused("FORBIDDEN"):
        delve.attack("monster-attack")


@pytest.mark.parametrize("kind", [{}, {"kind": "monster"}])
def test_a_monster_or_a_plain_npc_dies_at_no_hp(kind):
    delve = Delve()
    goblin = delve.npc("Goblin", scores={"hp": 3, "armor": 1}, **kind)
    delve.move("deal-damage", [3], targetId=goblin)
    assert delve.values("hp", "dead", who=goblin) == (1, False)
    played = delve.move("deal-damage", [6], targetId=goblin)
    assert (delve.values("hp", "dead", who=goblin), delve.asking) == ((0, True), [])
    assert played.summary.endswith("Goblin dies.")


def test_healing_stops_at_the_maximum_and_does_nothing_for_the_dead():
    delve = Delve("thief", hp=12)
    delve.move("receive-healing", amount=9)
    assert delve.value("hp") == 16
    delve.hurt(40, who=delve.ogre)
    delve.play(delve.ogre, "receive-healing", amount=9)
    assert delve.value("hp", delve.ogre) == 0


def test_last_breath_adds_nothing_and_comes_again_with_each_wound():
    delve = Delve(None, "Plate", hp=2, constitution=18)
    assert "Ann plays Last Breath and rolls 10" in delve.hurt(9, SUCCESS).summary
    assert delve.values("hp", "dead", "doomed") == (0, False, False)
    delve.hurt(4, MISS)
    assert delve.values("hp", "dead", "doomed") == (0, False, True)


@pytest.mark.parametrize(("answer", "dead"), [("accept", False), ("refuse", True)])
def test_death_offers_a_bargain(answer, dead):
    delve = Delve()
    delve.hurt(10, PARTIAL)
    assert delve.asking == [("homebrew-question", GM)]
    delve.pick(text="Bring me the king.")
    assert delve.asking == [("homebrew-choice", delve.ann)]
    delve.pick(answer)
    assert delve.value("dead") is dead


def test_an_edit_to_no_hp_brings_last_breath_too():
    delve = Delve()
    assert "Last Breath" in delve.edit(delve.ann, scores={"hp": 0}).summary
