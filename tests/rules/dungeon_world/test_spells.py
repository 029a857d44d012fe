import pytest

from tests.rules.dungeon_world.given import (
    MISS,
    PARTIAL,
    SUCCESS,
    TWELVE,
    Delve,
    given,
    owes_the_gm,
)
from tests.rules.scene import refused


class Caster(Delve):
    def __init__(self, playbook, spells, *cards, **scores):
        super().__init__(playbook, *(given(s, prepared=1) for s in spells), *cards, **scores)
        self.key = f"{playbook}-cast-a-spell"

    def cast(self, spell, *rolls, **inputs):
        return self.move(self.key, *(rolls or [SUCCESS]), spell=spell, **inputs)

    @property
    def prepared(self):
        return self.choices(self.ann, self.key)["spell"]


def test_a_cleric_is_granted_spells_up_to_their_level_and_all_the_rotes():
    cleric = Caster("cleric", ["sanctuary"], level=3)
    cleric.move("commune")
    assert ("darkness" in cleric.options, "revelation" in cleric.options) == (True, False)
    cleric.pick("darkness")
    assert len(cleric.options) == 7
    assert cleric.pick("bless").status == "DONE"
    assert cleric.prepared == ["cleric-light", "sanctify", "guidance", "darkness", "bless"]


def test_a_wizard_prepares_from_the_spellbook_and_may_prepare_a_spell_twice():
    wizard = Caster("wizard", [], "Magic Missile", "Alarm", "Fireball")
    wizard.move("prepare-spells")
    assert wizard.options == ["magic-missile", "alarm"]
    wizard.picks("magic-missile", "magic-missile")
    for left in (True, False):
        wizard.cast("magic-missile", PARTIAL)
        wizard.pick("the-spell-itself")
        assert ("magic-missile" in wizard.prepared) is left


def test_a_spellbook_starts_with_three_spells_and_gains_one_a_level():
    wizard = Caster("wizard", [], "Elf", level=1, intelligence=16)
    wizard.move("make-a-character")
    wizard.picks("leather-armor", "staff", "healing-potion")
    assert (len(wizard.options), wizard.open.pick.min) == (6, 3)
    wizard.settle()
    assert "detect-magic" in wizard.prepared
    wizard.edit(wizard.ann, scores={"level": 2})
    wizard.learn("logical")
    assert len(wizard.options) == 3 + 6
    wizard.pick("fireball")
    assert "Fireball" in wizard.cards("spell")


@pytest.mark.parametrize(
    ("playbook", "spell", "again", "score"),
    [
        ("cleric", "sanctify", "commune", "wisdom"),
        ("wizard", "prestidigitation", "prepare-spells", "intelligence"),
    ],
)
def test_the_three_costs_of_a_seven(playbook, spell, again, score):
    caster = Caster(playbook, [spell], **{score: 13})
    assert owes_the_gm(caster.cast(spell, [1, 1]))
    caster.cast(spell, MISS)
    assert owes_the_gm(caster.pick("unwanted-notice"))
    caster.cast(spell, MISS)
    caster.pick("a-penalty-to-casting")
    assert caster.cast(spell, SUCCESS).roll.total == 10
    caster.cast(spell, PARTIAL)
    caster.pick("the-spell-itself")
    assert caster.prepared == []
    caster.move(again)
    caster.settle()
    assert caster.cast(spell, SUCCESS).roll.total == 11


@pytest.mark.parametrize(
    ("spell", "dice", "healed"),
    [
        ("cure-light-wounds", [[8]], 8),
        ("cure-moderate-wounds", [[8, 1]], 9),
        ("cure-critical-wounds", [[8, 1, 2]], 11),
        ("heal", [], 18),
    ],
)
def test_healing_spells(spell, dice, healed):
    cleric = Caster("cleric", [spell])
    cleric.hurt(19, who=cleric.bo)
    cleric.cast(spell, SUCCESS, *dice, targetId=cleric.bo)
    assert cleric.value("hp", cleric.bo) == 1 + healed


@pytest.mark.parametrize(
    ("playbook", "spell", "dice", "dealt", "lost"),
    [
        ("wizard", "magic-missile", [[4, 3]], 5, 0),
        ("wizard", "fireball", [[6, 3]], 9, 0),
        ("cleric", "harm", [[8, 3], [6]], 11, 6),
    ],
)
def test_harmful_spells_against_two_armor(playbook, spell, dice, dealt, lost):
    caster = Caster(playbook, [spell], armor=2, hp=10)
    caster.edit(caster.ogre, scores={"armor": 2})
    caster.cast(spell, SUCCESS, *dice, targetId=caster.ogre)
    assert (caster.dealt, caster.value("hp")) == (dealt, 10 - lost)


def test_only_a_spell_with_an_area_catches_others():
    wizard = Caster("wizard", ["fireball", "magic-missile"])
    wizard.cast("fireball", SUCCESS, [2, 3], targetId=wizard.ogre, others=[wizard.bo])
    assert (wizard.dealt, wizard.value("hp", wizard.bo)) == (5, 15)
    with refused("MOVE_UNAVAILABLE", "only one target"):
        wizard.move(wizard.key, spell="magic-missile", others=[wizard.bo])


@pytest.mark.parametrize(("cards", "total"), [([], 10), (["Serenity"], 11), (["Providence"], 12)])
def test_each_ongoing_spell_is_minus_one_to_cast(cards, total):
    spells = [given("darkness", active=1), given("cause-fear", active=1)]
    assert (
        Caster("cleric", ["sanctify"], *spells, *cards).cast("sanctify", TWELVE).roll.total == total
    )


def test_bless_lasts_until_it_is_ended_or_the_battle_is():
    cleric = Caster("cleric", ["bless"])
    for end in (lambda: cleric.move("end-a-spell"), cleric.end_scene):
        cleric.cast("bless", targetId=cleric.bo)
        assert cleric.play(cleric.bo, "defend", roll=SUCCESS).roll.total == 11
        end()
        assert (cleric.carried(cleric.bo), cleric.on_card("bless", "active")) == ([], 0)


def test_magic_weapon_adds_a_d4_while_it_lasts():
    cleric = Caster("cleric", ["magic-weapon"], "Mace")
    cleric.cast("magic-weapon")
    cleric.attack("deal-damage", [1, 4])
    cleric.move("end-a-spell")
    cleric.attack("deal-damage", [1])
    assert cleric.dealt == 6


def test_healing_in_a_sanctuary_adds_a_d4():
    cleric = Caster("cleric", ["sanctuary"], "Bandages")
    cleric.cast("sanctuary")
    cleric.hurt(19, who=cleric.bo)
    cleric.move("bandages", targetId=cleric.bo)
    cleric.pick("sanctuary", roll=[3])
    assert cleric.value("hp", cleric.bo) == 1 + 4 + 3


def test_invisibility_bars_casting_until_its_bearer_attacks():
    wizard = Caster("wizard", ["invisibility"])
    wizard.cast("invisibility", targetId=wizard.bo)
    with refused("MOVE_UNAVAILABLE", "must first end"):
        wizard.move(wizard.key)
    wizard.play(wizard.bo, "volley", roll=MISS)
    assert wizard.on_card("invisibility", "active") == 0


@pytest.mark.parametrize(
    ("playbook", "spell"), [("wizard", "charm-person"), ("cleric", "hold-person")]
)
def test_damage_breaks_a_charm(playbook, spell):
    caster = Caster(playbook, [spell])
    caster.cast(spell, targetId=caster.ogre)
    caster.hurt(1, who=caster.bo)
    assert caster.on_card(spell, "active") == 1
    caster.hurt(1, who=caster.ogre)
    assert caster.on_card(spell, "active") == 0


def test_a_mirror_image_takes_one_attack_on_four_or_more():
    wizard = Caster("wizard", ["mirror-image"])
    wizard.cast("mirror-image")
    wizard.hurt(1, [3])
    wizard.hurt(5, [4])
    wizard.hurt(2)
    assert wizard.value("hp") == 14 - 1 - 2


def test_dominate_ends_with_its_hold():
    wizard = Caster("wizard", ["dominate"])
    wizard.cast("dominate", SUCCESS, [2], targetId=wizard.ogre)
    wizard.move("compel")
    wizard.pick("attack")
    assert [wizard.on_card("dominate", key) for key in ("hold", "active")] == [1, 1]
    wizard.hurt(1, who=wizard.ogre)
    assert [wizard.on_card("dominate", key) for key in ("hold", "active")] == [0, 0]


@pytest.mark.parametrize(
    ("playbook", "spell", "face"), [("wizard", "cloudkill", 6), ("cleric", "divine-presence", 10)]
)
def test_some_spells_add_a_die_to_any_damage(playbook, spell, face):
    caster = Caster(playbook, [spell])
    caster.cast(spell)
    caster.hurt(2, who=caster.ogre)
    caster.pick("yes", roll=[face])
    assert (caster.dealt, caster.asking) == (2 + face, [])


def test_consume_unlife_heals_what_the_creature_had_left():
    cleric = Caster("cleric", ["consume-unlife"], hp=1)
    cleric.hurt(33, who=cleric.ogre)
    cleric.cast("consume-unlife", targetId=cleric.ogre)
    cleric.pick(cleric.ann)
    assert (cleric.value("dead", cleric.ogre), cleric.value("hp")) == (True, 8)


def test_moves_against_a_trapped_soul_take_plus_one_until_it_is_freed():
    wizard = Caster("wizard", ["soul-gem"])
    wizard.cast("soul-gem", targetId=wizard.ogre)
    assert wizard.attack("parley", [1, 1]).roll.total == 3
    wizard.move("end-a-spell")
    assert wizard.attack("parley", [1, 1]).roll.total == 2


def test_a_contingent_spell_needs_no_roll():
    wizard = Caster("wizard", ["contingency"], "Magic Missile")
    wizard.cast("contingency")
    wizard.picks("magic-missile", [])
    wizard.attack("unleash-contingency", [2, 2])
    assert (wizard.dealt, wizard.on_card("contingency", "holds")) == (4, None)


def test_resurrection_is_on_the_gms_terms():
    cleric = Caster("cleric", ["resurrection"])
    cleric.hurt(40, who=cleric.ogre)
    cleric.cast("resurrection", targetId=cleric.ogre)
    cleric.picks("great-expense", "yes")
    assert cleric.values("dead", "hp", who=cleric.ogre) == (False, 1)


@pytest.mark.parametrize(
    ("card", "dice", "option", "dealt", "costly"),
    [
        ("Empowered Magic", TWELVE, "maximize-its-effect", 8, True),
        ("Greater Empowered Magic", SUCCESS, "double-its-effect", 6, True),
        ("Greater Empowered Magic", TWELVE, "double-its-effect", 6, False),
    ],
)
def test_empowered_magic(card, dice, option, dealt, costly):
    wizard = Caster("wizard", ["magic-missile"], card)
    wizard.cast("magic-missile", dice, targetId=wizard.ogre)
    assert wizard.options == [option, "double-its-targets"]
    if costly:
        wizard.pick(option)
    wizard.pick("unwanted-notice" if costly else option, roll=None if dealt == 8 else [1, 2])
    assert wizard.dealt == dealt


def test_empower_doubles_the_targets_of_a_cure():
    cleric = Caster("cleric", ["cure-light-wounds"], "Empower", hp=1)
    cleric.hurt(9, who=cleric.bo)
    cleric.cast("cure-light-wounds", targetId=cleric.bo)
    cleric.picks("double-its-targets", cleric.ann)
    cleric.pick("a-penalty-to-casting", roll=[[3], [5]])
    assert (cleric.value("hp", cleric.bo), cleric.value("hp")) == (14, 6)


def test_first_aid_and_a_dwarfs_stone_are_rotes():
    cleric = Caster("cleric", [], "First Aid", "Greater First Aid", "Dwarf")
    cleric.move("commune")
    cleric.pick()
    assert cleric.prepared[3:] == ["cure-light-wounds", "cure-moderate-wounds", "words-of-stone"]


def test_a_chosen_spell_is_granted_a_level_early():
    cleric = Caster("cleric", [])
    cleric.learn("chosen-one")
    cleric.picks("darkness", "wisdom")
    cleric.move("commune")
    assert cleric.picks("darkness", "bless").status == "DONE"


def test_a_prodigys_spell_can_be_written_down_a_level_early():
    wizard = Caster("wizard", [])
    wizard.learn("prodigy")
    wizard.pick("fireball")
    assert ("fireball" in wizard.options, "sleep" in wizard.options) == (True, False)
    wizard.picks("fireball", "wisdom")
    wizard.move("prepare-spells")
    wizard.pick("fireball")
    assert "fireball" in wizard.prepared


@pytest.mark.parametrize(
    ("playbook", "spell"), [("cleric", "magic-missile"), ("wizard", "cure-light-wounds")]
)
def test_a_human_borrows_a_spell_from_the_other_list(playbook, spell):
    caster = Caster(playbook, [], wisdom=12)
    caster.move("make-a-character")
    caster.picks(f"{playbook}-human", spell)
    caster.settle()
    caster.move("commune" if playbook == "cleric" else "prepare-spells")
    caster.picks(spell, [])
    assert spell in caster.prepared


def test_spell_defense_and_augmentation_spend_an_ongoing_spell_for_its_level():
    active = [given("cage", active=1), given("telepathy", active=1)]
    wizard = Caster("wizard", [], *active, "Spell Augmentation")
    wizard.hurt(7)
    wizard.pick("cage")
    wizard.attack("deal-damage", [3])
    wizard.pick("telepathy")
    assert (wizard.value("hp"), wizard.dealt, wizard.hurt(1).status) == (12, 4, "DONE")


@pytest.mark.parametrize(("dice", "kept"), [(SUCCESS, ["alarm"]), (PARTIAL, []), (MISS, ["alarm"])])
def test_counterspell(dice, kept):
    wizard = Caster("wizard", ["alarm"], "Counterspell")
    assert ("does not touch Ann" in wizard.move("counterspell", dice).summary) == (dice != MISS)
    assert wizard.prepared == kept


@pytest.mark.parametrize(("card", "armor"), [("Arcane Ward", 2), ("Arcane Armor", 4)])
def test_a_ward_needs_a_spell_above_a_cantrip(card, armor):
    wizard = Caster("wizard", ["alarm", "prestidigitation"], card)
    assert wizard.value("armor") == armor
    wizard.cast("alarm", PARTIAL)
    wizard.pick("the-spell-itself")
    assert wizard.value("armor") == 0


def test_a_martyrs_pain_strengthens_one_spell():
    cleric = Caster("cleric", ["cure-light-wounds"], "Martyr", level=6, armor=1)
    cleric.hurt(19, who=cleric.bo)
    cleric.hurt(2)
    cleric.pick("yes", roll=[4])
    totals = [
        cleric.cast("cure-light-wounds", SUCCESS, [2], targetId=cleric.bo).roll.total
        for _ in range(2)
    ]
    assert (totals, cleric.value("hp"), cleric.value("hp", cleric.bo)) == ([11, 10], 13, 11)
