"""The classes' moves, but for those about spells."""

import pytest

from tests.rules.dungeon_world.given import (
    CHOICE,
    MISS,
    PARTIAL,
    QUESTION,
    SUCCESS,
    TWELVE,
    Delve,
    given,
    owes_the_gm,
)
from tests.rules.scene import GM, refused

ON_A_QUEST = given("quest", questing=True)
BEAST = given("shapeshifter", hold=2, dangerous=True)
WOLF = given("animal-companion", ferocity=3, cunning=2, armor=1, instinct=1)


def sides(played):
    return [die.sides for die in played.play.rolls[-1].dice]


@pytest.mark.parametrize(
    ("playbook", "cards", "dice"),
    [
        ("fighter", ["Merciless"], [10, 4]),
        ("fighter", ["Bloodthirsty"], [10, 8]),
        ("paladin", ["Smite"], [10]),
        ("paladin", ["Smite", ON_A_QUEST], [10, 4]),
        ("paladin", ["Holy Smite", ON_A_QUEST], [10, 8]),
        ("druid", ["Red of Tooth and Claw"], [6]),
        ("druid", ["Red of Tooth and Claw", BEAST], [8]),
        ("druid", ["Blood and Thunder", BEAST], [10]),
        ("druid", ["Dirty Fighter", "Dagger", BEAST], [6]),
        ("thief", ["Cheap Shot", "Dagger"], [8]),
        ("thief", ["Dirty Fighter", "Dagger"], [8, 4]),
        ("thief", ["Dirty Fighter", "Mace"], [8]),
    ],
)
def test_moves_that_change_the_damage_dice(playbook, cards, dice):
    assert sides(Delve(playbook, *cards).attack("deal-damage")) == dice


@pytest.mark.parametrize(
    ("playbook", "cards", "armor"),
    [
        ("cleric", ["Divine Protection"], 2),
        ("cleric", ["Divine Protection", "Shield"], 1),
        ("cleric", ["Divine Armor"], 3),
        ("druid", ["Barkskin"], 1),
        ("druid", [given("barkskin", off_the_ground=True)], 0),
        ("paladin", ["Holy Protection"], 0),
        ("paladin", ["Holy Protection", ON_A_QUEST], 1),
        ("paladin", ["Divine Protection", ON_A_QUEST], 2),
        ("thief", ["Serious Underdog"], 1),
    ],
)
def test_moves_that_give_armor(playbook, cards, armor):
    assert Delve(playbook, *cards).value("armor") == armor


@pytest.mark.parametrize(
    ("playbook", "card", "move", "claim", "scores", "bonus"),
    [
        ("fighter", "Dwarf", "parley", "Shared drink", {"constitution": 16}, 2),
        ("fighter", "Interrogator", "parley", "Interrogator", {"strength": 16}, 2),
        ("fighter", "Seeing Red", "discern-realities", "Seeing Red", {}, 1),
        ("ranger", "Familiar Prey", "spout-lore", "Familiar Prey", {"wisdom": 16}, 2),
        ("ranger", WOLF, "hunt-and-track", "Companion's cunning", {}, 2),
        ("ranger", WOLF, "parley", "Companion's cunning", {}, 2),
        ("thief", "Human", "spout-lore", "Professional", {}, 1),
        ("wizard", "Fount of Knowledge", "spout-lore", "Fount of Knowledge", {}, 1),
        ("wizard", "Logical", "discern-realities", "Logical", {"intelligence": 16}, 2),
    ],
)
def test_bonuses_that_rest_on_the_story(playbook, card, move, claim, scores, bonus):
    delve = Delve(playbook, card, **scores)
    assert delve.move(move, [1, 1]).roll.total == 2
    assert delve.move(move, [1, 1], claims=[claim]).roll.total == 2 + bonus


@pytest.mark.parametrize(
    ("playbook", "card", "move", "claims", "asks"),
    [
        ("ranger", "Hunter's Prey", "spout-lore", ["Hunter's Prey"], "ask anything"),
        ("wizard", "Highly Logical", "discern-realities", ["Highly Logical"], "any three"),
        ("paladin", "Impervious Defender", "defend", [], "foiled"),
        ("thief", "Evasion", "defy-danger", [], "rises above"),
    ],
)
def test_moves_that_do_more_on_twelve(playbook, card, move, claims, asks):
    delve = Delve(playbook, card)
    for dice in ([5, 6], TWELVE):
        delve.move(move, dice, claims=claims, **({"stat": "DEX"} if card == "Evasion" else {}))
        questions = []
        while delve.asking:
            questions.append(delve.open.question)
            delve.pick(*delve.options[: delve.open.pick.min if delve.options else 0])
        assert any(asks in each for each in questions) == (dice == TWELVE)


@pytest.mark.parametrize(
    ("playbook", "cards", "move", "holds"),
    [
        ("thief", [], "trap-expert", [3, 1, 0]),
        ("thief", ["Cautious"], "trap-expert", [4, 2, 1]),
        ("thief", ["Extremely Cautious"], "trap-expert", [4, 2, 1]),
        ("paladin", ["Staunch Defender"], "defend", [4, 2, 1]),
        ("paladin", ["Impervious Defender"], "defend", [4, 2, 1]),
        ("fighter", ["Evil Eye"], "evil-eye", [2, 1, 0]),
    ],
)
def test_moves_that_give_hold(playbook, cards, move, holds):
    delve = Delve(playbook, *cards)
    for dice, hold in zip((SUCCESS, PARTIAL, MISS), holds, strict=True):
        delve.move(move, dice)
        assert delve.hold == hold
        delve.end_scene()


@pytest.mark.parametrize(
    ("playbook", "card", "move", "dice", "ann", "bo"),
    [
        ("bard", "Duelist's Parry", "hack-and-slash", [MISS], [1], []),
        ("bard", "Duelist's Block", "hack-and-slash", [MISS], [2], []),
        ("bard", "Bamboozle", "parley", [PARTIAL], [1], []),
        ("bard", "Bamboozle", "parley", [MISS], [], []),
        ("bard", "Con", "parley", [SUCCESS], [1], []),
        ("bard", "Unforgettable Face", "unforgettable-face", [], [1], []),
        ("bard", "An Ear For Magic", "an-ear-for-magic", [], [1], []),
        ("bard", "A Little Help From My Friends", "aid-or-interfere", [PARTIAL], [1], []),
        ("cleric", "Reaper", "reaper", [], [1], []),
        ("druid", "Communion of Whispers", "communion-of-whispers", [MISS], [-1], []),
        ("fighter", "Scent of Blood", "hack-and-slash", [MISS], ["1d4"], []),
        ("fighter", "Taste of Blood", "hack-and-slash", [MISS], ["1d8"], []),
        ("fighter", "Through Death's Eyes", "through-deaths-eyes", [MISS], [-1], []),
        ("paladin", "I Am the Law", "i-am-the-law", [SUCCESS], [1], []),
        ("paladin", "I Am the Law", "i-am-the-law", [PARTIAL], [], []),
        ("paladin", "I Am the Law", "i-am-the-law", [MISS], [-1], []),
        ("paladin", "Charge!", "charge", [], [], [1]),
        ("paladin", "Ever Onward", "ever-onward", [], [], [1, 2]),
        ("paladin", "Setup Strike", "hack-and-slash", [MISS], [], ["1d4"]),
        ("paladin", "Tandem Strike", "hack-and-slash", [MISS], [], ["1d4", 1]),
        ("ranger", "A Safe Place", "a-safe-place", [], [1], [1]),
        ("thief", "Heist", "heist", [], [1], [1]),
        ("wizard", "Quick Study", "quick-study", [], [1], []),
    ],
)
def test_moves_that_give_something_forward(playbook, card, move, dice, ann, bo):
    delve = Delve(playbook, card)
    delve.move(move, *dice)
    delve.settle()
    assert (delve.carried(), delve.carried(delve.bo)) == (ann, bo)


@pytest.mark.parametrize(
    ("playbook", "cards", "move", "asked"),
    [
        ("bard", [], "bardic-lore", ["gm"]),
        ("bard", [], "a-port-in-the-storm", ["ann", "gm"]),
        ("bard", ["Elf"], "recall-the-past", ["gm"]),
        ("cleric", [], "divine-guidance", ["gm"]),
        ("paladin", ["Human"], "sense-evil", ["gm"]),
        ("wizard", [], "ritual", ["gm"]),
    ],
)
def test_starting_moves_that_only_ask(playbook, cards, move, asked):
    delve = Delve(playbook, *cards)
    delve.move(move)
    for who in asked:
        assert delve.asking[0][1] == {"gm": GM, "ann": delve.ann}[who]
        played = delve.pick(*delve.options[:1])
    assert played.status == "DONE"


@pytest.mark.parametrize(
    ("playbook", "cards", "move", "listed", "picks"),
    [
        ("fighter", [], "bend-bars-lift-gates", 4, (3, 2)),
        ("thief", [], "backstab", 4, (2, 1)),
        ("druid", ["Elemental Mastery"], "elemental-mastery", 3, (2, 1)),
    ],
)
def test_moves_that_pick_from_a_list(playbook, cards, move, listed, picks):
    delve = Delve(playbook, *cards)
    for dice, count in zip((SUCCESS, PARTIAL), picks, strict=True):
        delve.move(move, dice)
        assert (len(delve.options), delve.open.pick.min, delve.open.pick.max) == (
            listed,
            count,
            count,
        )
        delve.settle()


@pytest.mark.parametrize(
    ("playbook", "cards"),
    [
        ("cleric", [given("divine-intervention", hold=1)]),
        ("druid", ["Shed", BEAST]),
        ("fighter", ["Armor Mastery", "Shield"]),
        ("fighter", ["Armored Perfection", "Shield"]),
        ("ranger", ["Man's Best Friend", WOLF]),
    ],
)
def test_moves_that_undo_one_blow(playbook, cards):
    delve = Delve(playbook, *cards, hp=10)
    delve.hurt(5, ignoresArmor=True)
    delve.pick("yes")
    assert delve.value("hp") == 10
    assert (delve.hurt(2, ignoresArmor=True).status, delve.value("hp")) == ("DONE", 8)


class TestBard:
    @pytest.mark.parametrize(
        ("cards", "dice"), [([], [8]), (["Healing Song"], [8, 8]), (["Healing Chorus"], [8] * 3)]
    )
    def test_arcane_art_heals(self, cards, dice):
        delve = Delve("bard", *cards)
        delve.hurt(19, who=delve.bo)
        played = delve.move("arcane-art", SUCCESS, [2] * len(dice), effect="Heal")
        assert (sides(played), delve.value("hp", delve.bo)) == (dice, 1 + 2 * len(dice))

    @pytest.mark.parametrize(
        ("cards", "dice"), [([], "1d4"), (["Vicious Cacophony"], "2d4"), (["Vicious Blast"], "3d4")]
    )
    def test_arcane_art_adds_to_damage_and_may_reach_a_foe(self, cards, dice):
        delve = Delve("bard", *cards)
        delve.move("arcane-art", PARTIAL, effect="Damage", targetId=delve.bo)
        assert delve.asking == [(CHOICE, GM)]
        delve.picks("it-reaches-others-too", delve.ogre)
        assert (delve.carried(delve.bo), delve.carried(delve.ogre)) == ([dice], [dice])

    def test_arcane_art_betters_one_aid(self):
        delve = Delve("bard")
        delve.move("arcane-art", SUCCESS, effect="Better aid")
        for _ in range(2):
            delve.move("aid-or-interfere", SUCCESS, targetId=delve.bo)
        assert delve.carried(delve.bo) == [2, 1]

    def test_an_eldritch_chord_has_two_effects_and_doubles_one(self):
        delve = Delve("bard", "Eldritch Chord")
        inputs = {"effect": "Clear mind", "secondEffect": "Damage", "doubled": "Second"}
        assert "rid of one enchantment" in delve.move("arcane-art", SUCCESS, **inputs).summary
        assert delve.carried(delve.bo) == ["2d4"]

    @pytest.mark.parametrize(("cards", "questions"), [([], 5), (["Devious"], 6)])
    def test_charming_and_open_goes_both_ways(self, cards, questions):
        delve = Delve("bard", *cards)
        delve.move("charming-and-open", targetId=delve.bo)
        assert len(delve.options) == questions
        delve.picks("who-is-your-master", [])
        assert (delve.asking, len(delve.options)) == ([(CHOICE, delve.bo)], 5)
        delve.pick("who-is-your-master")
        assert delve.asking == [(QUESTION, delve.ann)]

    def test_metal_hurlant_catches_a_bystander_on_seven(self):
        delve = Delve("bard", "Metal Hurlant", constitution=13)
        delve.attack("metal-hurlant", MISS, [10])
        delve.pick(delve.bo)
        assert (delve.dealt, delve.value("hp", delve.bo)) == (10, 10)

    def test_armor_forward_meets_one_blow(self):
        delve = Delve("bard", "Duelist's Block")
        delve.move("hack-and-slash", MISS)
        delve.hurt(3)
        delve.hurt(3)
        assert delve.value("hp") == 16 - 1 - 3


class TestCleric:
    @pytest.mark.parametrize(("dice", "told"), [(SUCCESS, 2), (PARTIAL, 1), (MISS, 0)])
    def test_turn_undead(self, dice, told):
        summary = Delve("cleric").move("turn-undead", dice).summary
        assert ("cannot close" in summary) + ("the rest run" in summary) == told

    @pytest.mark.parametrize(
        ("card", "hold"), [("divine-intervention", 1), ("divine-invincibility", 2)]
    )
    def test_communing_renews_the_hold_that_saves_an_ally(self, card, hold):
        delve = Delve("cleric", given(card, hold=1))
        delve.move("commune")
        delve.settle()
        assert delve.hurt(5, who=delve.ogre).status == "DONE"
        delve.hurt(5, who=delve.bo)
        delve.pick("yes")
        assert (delve.value("hp", delve.bo), delve.on_card(card, "hold")) == (20, hold - 1)

    def test_a_devoted_healer_invigorates(self):
        delve = Delve("cleric", "Devoted Healer", "Invigorate", "Bandages", level=3)
        delve.hurt(19, who=delve.bo)
        delve.move("bandages", targetId=delve.bo)
        delve.play(delve.bo, "deal-damage", targetId=delve.ogre, roll=[1])
        assert (delve.value("hp", delve.bo), delve.dealt) == (1 + 4 + 3, 1 + 2)

    @pytest.mark.parametrize(("there", "total"), [("yes", 11), ("no", 10)])
    def test_the_scales_help_a_last_breath(self, there, total):
        delve = Delve("cleric", "The Scales of Life and Death")
        delve.play(delve.bo, "last-breath")
        assert delve.pick(there, roll=SUCCESS).roll.total == total

    def test_a_penitent_takes_a_d4_for_plus_one(self):
        delve = Delve("cleric", "Penitent")
        delve.hurt(1)
        delve.pick("yes", roll=[4])
        assert (delve.value("hp"), delve.carried()) == (13, [1])

    def test_an_orison_gives_xp_once(self):
        delve = Delve("cleric", "Orison for Guidance")
        delve.move("orison-for-guidance")
        delve.move("fulfil-the-orison")
        with refused("MOVE_UNAVAILABLE"):
            delve.move("fulfil-the-orison")
        assert delve.value("xp") == 1


class TestDruid:
    @pytest.mark.parametrize(("dice", "hold"), [(SUCCESS, 3), (PARTIAL, 2), (MISS, 1)])
    def test_a_shape_lasts_as_long_as_its_hold(self, dice, hold):
        delve = Delve("druid")
        assert owes_the_gm(delve.move("shapeshifter", dice, form="a bear")) == (dice == MISS)
        delve.pick()
        back = ["own shape" in delve.move("use-your-form").summary for _ in range(hold)]
        assert back == [False] * (hold - 1) + [True]

    @pytest.mark.parametrize(
        ("option", "armor", "dice"), [("armor", 1, [6]), ("damage", 0, [6, 4])]
    )
    def test_what_a_shape_gives_ends_with_it(self, option, armor, dice):
        cards = ["Formcrafter", "Formshaper", "Embracing No Form", "Doppelgänger's Dance"]
        delve = Delve("druid", *cards)
        delve.move("shapeshifter", SUCCESS)
        delve.picks([], "strength", "wisdom")
        delve.pick(option, roll=[4])
        delve.move("hide-your-tell")
        totals = [delve.move("defy-danger", TWELVE, stat=s).roll.total for s in ("STR", "WIS")]
        assert (totals, delve.on_card("shapeshifter", "hold")) == ([12, 10], 7)
        assert (delve.value("armor"), sides(delve.attack("deal-damage"))) == (armor, dice)
        delve.move("change-back")
        assert (delve.carried(), delve.value("armor")) == ([], 0)

    def test_a_druid_eats_nothing_and_a_halfling_heals_the_camp(self):
        delve = Delve("druid", "Halfling", rations=1, hp=1)
        delve.hurt(19, who=delve.bo)
        delve.move("make-camp", [2])
        delve.play(delve.bo, "make-camp", roll=[6])
        assert (delve.values("rations", "hp"), delve.value("hp", delve.bo)) == ((1, 11), 17)

    def test_studied_essence_keeps_a_list(self):
        delve = Delve("druid")
        for species in ("otter", "crow"):
            delve.move("studied-essence", species=species)
        assert delve.on_card("studied-essence", "studied") == "otter, crow"

    def test_balance_turns_damage_into_healing(self):
        delve = Delve("druid", "Balance")
        delve.hurt(19, who=delve.bo)
        for _ in range(3):
            delve.attack("deal-damage")
        delve.move("balance", [4, 3], spent=2, targetId=delve.bo)
        assert (delve.value("hp", delve.bo), delve.on_card("balance", "balance")) == (8, 1)


class TestFighter:
    def test_a_human_rerolls_damage_once_a_battle(self):
        delve = Delve("fighter", "Human", "Merciless")
        delve.attack("deal-damage", [2])
        delve.pick("yes", roll=[[9], [3]])
        assert delve.attack("deal-damage", [1, 1]).status == "DONE"
        assert delve.dealt == 12 + 2
        delve.end_scene()
        assert delve.attack("deal-damage", [2]).status == "WAITING"

    def test_a_human_who_watches_others_rerolls_a_monsters_damage(self):
        delve = Delve("fighter", given("fighter-human", watches_others=True))
        delve.play(delve.ogre, "monster-attack", targetId=delve.bo, roll=[6])
        delve.pick("yes", roll=[1])
        assert delve.value("hp", delve.bo) == 19

    def test_an_elfs_weapon_is_precise_and_a_halfling_is_small(self):
        elf = {"card": "Elf", "texts": {"favored-weapon": "Mace"}}
        delve = Delve("fighter", elf, "Halfling", "Mace", "Axe", dexterity=16)
        assert delve.move("hack-and-slash", [1, 1]).roll.total == 4
        assert delve.move("hack-and-slash", [1, 1], weapon="Axe").roll.total == 2
        assert delve.move("defy-danger", [1, 1], stat="STR", claims=["Small"]).roll.total == 3

    @pytest.mark.parametrize(
        ("option", "key", "value"),
        [
            ("hooks-and-spikes", "weight", 3),
            ("sharp", "piercing", 2),
            ("perfectly-weighted", "precise", True),
            ("serrated", "damage", 1),
            ("huge", "huge", True),
            ("well-crafted", "weight", 1),
        ],
    )
    def test_enhancements(self, option, key, value):
        delve = Delve("fighter", "Signature Arm")
        delve.learn("improved-weapon")
        delve.pick(option)
        assert delve.on_card("signature-arm", key) == value

    def test_armor_mastery_wears_down_the_piece_that_is_picked(self):
        delve = Delve("fighter", "Armor Mastery", "Plate", "Shield")
        assert delve.hurt(4).status == "DONE"
        delve.hurt(9)
        delve.picks("yes", "plate")
        assert delve.values("hp", "armor") == (20, 3)

    def test_the_scent_of_blood_is_for_the_same_foe(self):
        delve = Delve("fighter", "Scent of Blood")
        assert sides(delve.attack("hack-and-slash", PARTIAL)) == [10]
        assert sides(delve.move("deal-damage", targetId=delve.bo)) == [10]
        assert sides(delve.attack("deal-damage")) == [10, 4]


class TestPaladin:
    @pytest.mark.parametrize(("dice", "hp"), [(SUCCESS, 20), (PARTIAL, 15)])
    def test_lay_on_hands_takes_on_what_it_heals(self, dice, hp):
        delve = Delve("paladin", "Plate")
        delve.hurt(5, who=delve.bo)
        delve.move("lay-on-hands", dice, [8], targetId=delve.bo)
        assert (delve.value("hp", delve.bo), delve.value("hp")) == (20, hp)
        cured = delve.move("lay-on-hands", dice, targetId=delve.bo, cure="Disease")
        assert ("Ann has it now" in cured.summary) == (dice == PARTIAL)

    @pytest.mark.parametrize(
        ("card", "dice"), [("Hospitaller", [8, 8]), ("Perfect Hospitaller", [8, 8, 8])]
    )
    def test_a_hospitaller_heals_more(self, card, dice):
        delve = Delve("paladin", card)
        assert sides(delve.move("lay-on-hands", SUCCESS, targetId=delve.bo)) == dice

    @pytest.mark.parametrize(("cards", "boons"), [([], 2), (["Perfect Knight"], 3)])
    def test_a_quest_has_boons_and_vows(self, cards, boons):
        delve = Delve("paladin", *cards, rations=1)
        delve.move("quest", goal="Slay the wyrm")
        assert (len(delve.options), delve.open.pick.max) == (6, boons)
        delve.pick("no-bodily-needs", "invulnerability")
        assert (delve.asking, len(delve.options)) == ([(CHOICE, GM)], 6)
        delve.pick("truth")
        delve.hurt(5)
        delve.pick("yes")
        delve.move("make-camp", sleep=False)
        assert delve.values("hp", "rations") == (20, 1)
        delve.move("end-the-quest")
        assert delve.hurt(5).status == "DONE"

    def test_exterminatus_lasts_until_the_foe_falls(self):
        delve = Delve("paladin", "Exterminatus")
        delve.attack("exterminatus")
        delve.attack("deal-damage", [5, 4, 4])
        delve.move("deal-damage", [5], targetId=delve.bo)
        assert (delve.dealt, delve.value("hp", delve.bo)) == (13, 19)
        delve.hurt(27, who=delve.ogre)
        delve.move("deal-damage", [5], targetId=delve.bo)
        assert delve.value("hp", delve.bo) == 14

    def test_bloody_aegis_trades_damage_for_a_debility_which_spurs_the_indomitable(self):
        delve = Delve("paladin", "Bloody Aegis", "Indomitable")
        delve.hurt(9)
        delve.picks("yes", "shaky")
        assert (delve.values("hp", "shaky"), delve.carried()) == ((20, True), [1])

    @pytest.mark.parametrize("card", ["Voice of Authority", "Divine Authority"])
    def test_authority_over_hirelings(self, card):
        played = Delve("paladin", card).move("order-hirelings", SUCCESS, loyalty=1)
        assert (played.roll.total, "superbly" in played.summary) == (12, card[0] == "D")


class TestRanger:
    @pytest.mark.parametrize(("dice", "options"), [(SUCCESS, 2), (PARTIAL, 0)])
    def test_hunt_and_track(self, dice, options):
        delve = Delve("ranger")
        assert "keeps to the trail" in delve.move("hunt-and-track", dice).summary
        assert (len(delve.options) if delve.asking else 0) == options

    @pytest.mark.parametrize(
        ("aim", "told"), [("Head", "dazed"), ("Arms", "lets go"), ("Legs", "limp")]
    )
    def test_called_shot(self, aim, told):
        delve = Delve("ranger")
        assert told in delve.attack("called-shot", PARTIAL, aim=aim).summary
        assert told in delve.attack("called-shot", SUCCESS, [8], aim=aim).summary
        assert delve.dealt == 8

    def test_a_companion_is_made_from_its_base(self):
        delve = Delve("ranger", "Elf", wisdom=12)
        delve.move("make-a-character")
        delve.picks("spear", "more-arrows", [], "wolf", "fierce-3-1-1-2")
        for count in (3, 1, 2):
            assert delve.open.pick.min == count
            delve.pick(*delve.options[:count])
        delve.settle()
        delve.edit(delve.ann, scores={"level": 5})
        delve.learn("unnatural-ally")
        delve.picks([], "guard")
        keys = ("ferocity", "cunning", "armor", "instinct", "hunt", "guard")
        assert [delve.on_card("animal-companion", key) for key in keys] == [5, 1, 1, 3, True, True]

    def test_command_adds_to_damage_armor_and_interference(self):
        delve = Delve("ranger", WOLF)
        delve.attack("deal-damage")
        delve.pick(*delve.options, roll=[2])
        delve.hurt(4)
        delve.pick(*delve.options)
        inputs = {"targetId": delve.ann, "how": "Interfere", "claims": ["Companion's instinct"]}
        hindered = delve.play(delve.bo, "aid-or-interfere", roll=SUCCESS, **inputs)
        assert (delve.dealt, delve.value("hp"), hindered.roll.total) == (5, 15, 11)

    @pytest.mark.parametrize(("card", "die"), [("Viper's Strike", 4), ("Viper's Fangs", 8)])
    def test_two_weapons(self, card, die):
        delve = Delve("ranger", card)
        delve.attack("hack-and-slash", PARTIAL)
        assert sides(delve.pick(*delve.options)) == [8, die]

    def test_blot_out_the_sun_hits_all_with_one_roll(self):
        delve = Delve("ranger", "Blot Out the Sun", "Smaug's Belly", "Hunter's Bow", ammo=3)
        delve.edit(delve.ogre, scores={"armor": 3})
        delve.attack("volley", SUCCESS, others=[delve.bo])
        delve.pick("yes", roll=[6])
        assert (delve.dealt, delve.value("hp", delve.bo), delve.value("ammo")) == (5, 14, 2)

    @pytest.mark.parametrize(("place", "rations"), [("Wilds", 0), ("Dungeon", 1), ("City", 1)])
    def test_a_human_forages_indoors(self, place, rations):
        delve = Delve("ranger", "Human", rations=1)
        delve.move("make-camp", place=place)
        assert delve.value("rations") == rations

    @pytest.mark.parametrize(
        ("cards", "wilderness", "rations"),
        [
            (["Follow Me"], True, 2),
            (["Strider"], True, 3),
            (["Follow Me", "Elf"], True, 3),
            (["Follow Me", "Elf"], False, 2),
        ],
    )
    def test_two_jobs_on_a_journey(self, cards, wilderness, rations):
        delve = Delve("ranger", *cards, rations=5)
        inputs = {"scout": delve.ann, "quartermaster": delve.ann, "wilderness": wilderness}
        delve.move("undertake-a-perilous-journey", SUCCESS, PARTIAL, days=3, **inputs)
        assert delve.value("rations") == rations

    def test_a_safer_place(self):
        delve = Delve("ranger", "A Safer Place")
        delve.move("a-safer-place")
        assert delve.play(delve.bo, "take-watch", roll=MISS).outcome == "PARTIAL"
        delve.move("break-camp")
        assert delve.play(delve.bo, "defend", roll=MISS).outcome == "PARTIAL"
        assert delve.carried(delve.bo) == []


class TestThief:
    def test_hold_from_trap_expert_buys_a_question(self):
        delve = Delve("thief")
        delve.move("trap-expert", PARTIAL)
        delve.move("check-for-traps")
        assert len(delve.options) == 3
        delve.pick("what-the-trap-does")
        assert (delve.asking, delve.hold) == ([(QUESTION, GM)], 0)

    def test_tricks_of_the_trade(self):
        delve = Delve("thief")
        assert delve.move("tricks-of-the-trade", SUCCESS).status == "DONE"
        delve.move("tricks-of-the-trade", PARTIAL)
        delve.pick("suspicion", "cost")
        assert (delve.asking, delve.options) == ([(CHOICE, delve.ann)], ["suspicion", "cost"])

    @pytest.mark.parametrize(
        ("cards", "dice"),
        [
            (["Dagger"], [8, 6]),
            (["Rapier", "Cheap Shot"], [8, 6, 6]),
            (["Mace", "Cheap Shot"], [8, 6]),
            (["Dagger", "Dirty Fighter"], [8, 6, 8]),
        ],
    )
    def test_backstab_hurts_and_breaks_armor(self, cards, dice):
        delve = Delve("thief", *cards)
        delve.edit(delve.ogre, scores={"armor": 2})
        delve.attack("backstab", SUCCESS)
        assert sides(delve.pick("damage-plus-1d6", "break-their-armor")) == dice
        assert delve.value("armor", delve.ogre) == 1

    def test_backstab_gives_an_ally_an_advantage(self):
        delve = Delve("thief")
        delve.attack("backstab", PARTIAL)
        delve.picks("an-advantage", delve.bo)
        assert (delve.carried(delve.bo), delve.dealt) == ([1], 0)

    def test_a_halfling_shoots_for_two_more(self):
        delve = Delve("thief", "Halfling")
        delve.attack("volley", SUCCESS, [3])
        delve.attack("hack-and-slash", PARTIAL, [3])
        assert delve.dealt == 5 + 3

    def test_a_poisoner_starts_with_three_doses_and_brews_three_more(self):
        delve = Delve("thief", "Human", dexterity=16)
        delve.move("make-a-character")
        delve.picks("rapier", "bow-and-arrows", "healing-potion", "bloodweed")
        delve.settle()
        delve.move("poisoner")
        assert "dangerous" not in delve.attack("use-poison", onAWeapon=True).summary
        delve.play(delve.ogre, "monster-attack", targetId=delve.bo, roll=[6, 4])
        assert (delve.on_card("bloodweed", "uses"), delve.value("hp", delve.bo)) == (5, 18)

    def test_serpents_tears_take_the_better_of_two_rolls_until_cured(self):
        delve = Delve("thief", given("serpents-tears", uses=2), "Poison Master", "Antitoxin")
        risky = ["dangerous" in delve.attack("use-poison").summary for _ in range(2)]
        delve.attack("deal-damage", [2], [7])
        delve.attack("antitoxin")
        delve.attack("deal-damage", [1])
        assert (risky, delve.dealt) == ([True, False], 8)

    def test_only_envenom_puts_an_applied_poison_on_a_blade(self):
        delve = Delve("thief", given("goldenroot", uses=1, mastered=True), "Brewer")
        with refused("MOVE_UNAVAILABLE", "carefully applied"):
            delve.attack("use-poison", onAWeapon=True)
        delve.edit(delve.ann, cards=["Envenom"])
        delve.attack("use-poison", onAWeapon=True)
        delve.move("brewer")
        assert delve.on_card("goldenroot", "uses") == 3

    @pytest.mark.parametrize(("card", "lost"), [("Underdog", 4), ("Serious Underdog", 3)])
    def test_an_underdog_has_armor_when_outnumbered(self, card, lost):
        delve = Delve("thief", card)
        delve.hurt(5)
        delve.pick(*delve.options)
        assert delve.value("hp") == 16 - lost

    def test_a_strong_arm_throws_any_weapon(self):
        delve = Delve("thief", "Strong Arm, True Aim", "Long Sword", ammo=3)
        delve.attack("volley", PARTIAL, weapon="Long Sword")
        assert "one-ammo" not in delve.options
        delve.pick("a-dangerous-spot", roll=[4])
        assert (delve.dealt, delve.on_card("long-sword", "dropped")) == (5, True)


def test_a_know_it_all_gains_xp_when_the_advice_is_followed():
    delve = Delve("wizard", "Know-It-All")
    delve.move("know-it-all")
    for claims, total, xp in (([], 10, 0), (["Know-It-All"], 11, 1), ([], 10, 1)):
        assert delve.play(delve.bo, "defend", roll=SUCCESS, claims=claims).roll.total == total
        assert delve.value("xp") == xp
