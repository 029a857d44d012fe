import pytest

from movekeeper.commands.members import remove_member
from movekeeper.engine.model import Command
from movekeeper.games.blightburg import GAME
from tests.rules.blightburg.given import FULL, PARTIAL, WITCH, foresight, modifiers, stored
from tests.rules.scene import GM, Scene, refused

STATS = {"might": 1, "rigor": 2, "guile": 3, "insight": -1, "will": -2, "reason": -3}


@pytest.mark.parametrize("stat", STATS)
def test_a_pc_target_is_asked_first_and_their_stat_comes_off_the_roll(scene, ann, stat):
    bob = scene.pc("Bob", stats=STATS)
    assert scene.play(ann, "deceive", targetId=bob).roll is None
    assert scene.asking == [("oppose", bob)]
    assert scene.offered("oppose") == [*STATS, "yield"]
    played = scene.answer("oppose", stat, roll=PARTIAL)
    assert modifiers(played) == [("Guile", 0), (f"Bob's {stat.capitalize()}", -STATS[stat])]


@pytest.mark.parametrize(("edge", "total"), [("advantage", 7), ("disadvantage", 14)])
def test_the_opposers_edge_counts_the_other_way(scene, ann, bob, edge, total):
    scene.play(ann, "deceive", targetId=bob)
    assert scene.answer("oppose", "will", fields={edge: True}, roll=[2, 5, 9]).roll.total == total


def test_yielding_is_a_full_hit_with_no_roll(scene, ann, bob):
    scene.play(ann, "fight", targetId=bob)
    played = scene.answer("oppose", "yield")
    assert (played.outcome, played.roll) == ("FULL", None)
    assert played.counters == [("Bob", "stress", 0, 3)]


def test_an_incapacitated_pc_is_not_asked(scene, ann):
    bob = scene.pc("Bob", condition="INCAPACITATED")
    assert scene.odds(ann, "fight", targetId=bob) == {"FULL": "1", "PARTIAL": "0", "MISS": "0"}
    played = scene.play(ann, "fight", targetId=bob)
    assert (played.outcome, played.roll) == ("FULL", None)


def test_a_pc_who_is_knocked_out_while_asked_can_only_yield(scene, ann, bob):
    scene.play(ann, "fight", targetId=bob)
    scene.edit(bob, condition="INCAPACITATED")
    assert scene.offered("oppose") == ["yield"]


def opposed(scene, ann_grit, bob_grit):
    ann, bob = scene.pc("Ann", grit=ann_grit), scene.pc("Bob", grit=bob_grit)
    scene.play(ann, "deceive", targetId=bob, offerGrit=False)
    return ann, bob, scene.answer("oppose", "will", roll=PARTIAL)


def test_both_sides_bid_and_both_pay_whatever_the_result(scene):
    ann, bob, _ = opposed(scene, 12, 3)
    assert [scene.prompt("bid-grit", who).ask.number.max for who in (ann, bob)] == [9, 3]
    assert scene.answer("bid-grit", of=ann, number=4).happened == []
    played = scene.answer("bid-grit", of=bob, number=2)
    assert played.counters == [("Ann", "grit", 12, 8), ("Bob", "grit", 3, 1)]
    assert (played.roll.total, played.outcome) == (13, "PARTIAL")


def test_nothing_that_is_shown_depends_on_a_sealed_bid():
    def after_bidding(number):
        scene = Scene(GAME)
        ann, _, _ = opposed(scene, 5, 5)
        played = scene.answer("bid-grit", of=ann, number=number)
        return played.events, played.summary, scene.state.characters, scene.state.prompts

    assert after_bidding(0) == after_bidding(5)


def test_a_side_with_no_grit_bids_0_unasked(scene):
    _, bob, _ = opposed(scene, 0, 3)
    assert scene.asking == [("bid-grit", bob)]
    played = scene.answer("bid-grit", number=3)
    bids = played.event("BIDS_REVEALED")
    assert (bids.roller_bid, bids.opposer_bid, played.outcome) == (0, 3, "MISS")


def test_a_bid_is_cut_to_what_is_left_in_the_pool(scene):
    ann, bob, _ = opposed(scene, 5, 1)
    scene.answer("bid-grit", of=ann, number=5)
    scene.edit(ann, grit=2)
    played = scene.answer("bid-grit", of=bob, number=0)
    assert (played.counters, played.roll.total) == ([("Ann", "grit", 2, 0)], 13)


def test_nobody_pays_when_the_gm_rules_before_the_bids_are_shown(scene):
    ann, _, rolled = opposed(scene, 5, 5)
    scene.answer("bid-grit", of=ann, number=5)
    played = scene.rule(rolled, "FULL")
    assert (played.status, played.counters) == ("DONE", [])


def test_the_play_ends_if_its_opposer_leaves(scene):
    ann, bob, _ = opposed(scene, 5, 5)
    scene.remove(bob)
    assert (scene.asking, scene.sheet(ann).grit) == ([], 5)


def test_a_declared_opposition_is_in_the_odds_and_meets_one_roll(scene):
    ann, bob = scene.pc("Ann", stats={"guile": 2}), scene.pc("Bob", stats={"will": 2})
    scene.play(bob, "oppose", targetId=ann, stat="will")
    assert scene.odds(ann, "deceive")["FULL"] == "7/25"
    assert modifiers(scene.play(ann, "deceive", roll=FULL)) == [("Guile", 2), ("Bob's Will", -2)]
    assert modifiers(scene.play(ann, "deceive", roll=FULL)) == [("Guile", 2)]


def test_a_target_who_has_declared_is_not_asked_again(scene, ann, bob):
    scene.play(bob, "oppose", targetId=ann, stat="WILL", advantage=True)
    assert scene.play(ann, "deceive", targetId=bob, roll=[5, 5, 9]).outcome == "PARTIAL"


@pytest.mark.parametrize(("answer", "opposer"), [("yield", "Cat's Rigor"), ("will", "Bob's Will")])
def test_a_bystander_counts_only_if_the_target_does_not_oppose(scene, ann, bob, answer, opposer):
    scene.play(scene.pc("Cat"), "oppose", targetId=ann, stat="RIGOR")
    scene.play(ann, "deceive", targetId=bob)
    assert modifiers(scene.answer("oppose", answer, roll=FULL)) == [("Guile", 0), (opposer, 0)]
    assert scene.sheet(ann).opposed_by is None


def test_a_roll_has_one_opposer(scene, ann, bob):
    cat = scene.pc("Cat")
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    assert scene.choices(cat, "oppose") == {"targetId": [bob], "exploit": []}
    with refused("RULES_FORBID", "one opposer"):
        scene.play(cat, "oppose", targetId=ann, stat="WILL")


def test_an_opposition_waits_past_a_spell_and_a_resist_blight(scene, bob):
    ann = scene.pc("Ann", witch=WITCH, spells=["CURSE"])
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    assert modifiers(scene.play(ann, "cast-a-spell", spell="CURSE", roll=FULL)) == [("Blight", 0)]
    assert modifiers(scene.play(ann, "resist-blight", roll=FULL)) == [("Blight", 0)]
    assert scene.sheet(ann).opposed_by.character_id == bob


def test_an_opposition_lapses_with_the_scene_or_its_opposer(scene, ann, bob):
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    assert scene.end_scene().happened == ["SCENE_ENDED", "OPPOSITION_ENDED"]
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    assert scene.remove(bob).happened == ["CHARACTER_REMOVED", "OPPOSITION_ENDED"]


def test_a_target_can_spend_a_stored_advantage_to_oppose(scene, ann):
    bob = scene.pc("Bob", storedAdvantages=foresight())
    scene.play(ann, "deceive", targetId=bob)
    roll = scene.answer("oppose", "will", fields={"exploit": ["seen"]}, roll=[2, 5, 9]).roll
    assert (roll.disadvantages, roll.total, stored(scene, bob)) == (("Bob's Divination",), 7, [])


@pytest.mark.parametrize(
    ("answer", "fields", "faces"), [("will", {}, FULL), ("yield", {"exploit": ["seen"]}, None)]
)
def test_a_target_keeps_an_advantage_that_they_do_not_use(scene, ann, answer, fields, faces):
    bob = scene.pc("Bob", storedAdvantages=foresight())
    scene.play(ann, "deceive", targetId=bob)
    scene.answer("oppose", answer, fields=fields, roll=faces)
    assert stored(scene, bob) == ["Divination"]


def test_a_declared_opposition_spends_its_advantage_when_the_dice_fall(scene, ann):
    bob = scene.pc("Bob", storedAdvantages=foresight())
    scene.play(bob, "oppose", targetId=ann, stat="WILL", exploit="divination")
    assert stored(scene, bob) == ["Divination"]
    assert scene.odds(ann, "deceive") == scene.odds(scene.pc("Cat"), "deceive", disadvantage=True)
    assert scene.play(ann, "deceive", roll=[2, 5, 9]).roll.total == 7
    assert stored(scene, bob) == []


def test_an_ambush_opposes_only_whom_it_is_against(scene, ann):
    ambush = {"key": "lurk", "source": "Ambush", "fits": "TARGET", "targetId": ann}
    bob = scene.pc("Bob", storedAdvantages=[ambush])
    with refused("RULES_FORBID", "exploit"):
        scene.play(bob, "oppose", targetId=scene.pc("Cat"), stat="WILL", exploit="Ambush")
    scene.play(bob, "oppose", targetId=ann, stat="WILL", exploit="Ambush")
    assert scene.play(ann, "deceive", roll=[2, 5, 9]).roll.disadvantages == ("Bob's Ambush",)


def test_a_declared_opposition_can_be_withdrawn_by_its_maker_at_no_cost(scene, ann):
    bob = scene.pc("Bob", storedAdvantages=foresight())
    scene.play(bob, "oppose", targetId=ann, stat="WILL", exploit="seen")
    with refused("MOVE_UNAVAILABLE", "opposes no roll"):
        scene.play(scene.pc("Cat"), "withdraw-opposition", targetId=ann)
    scene.play(bob, "withdraw-opposition", targetId=ann)
    assert modifiers(scene.play(ann, "deceive", roll=FULL)) == [("Guile", 0)]
    assert stored(scene, bob) == ["Divination"]


def test_an_opposition_stands_once_dice_are_being_rolled_by_hand(scene, ann, bob):
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    scene.play(ann, "deceive", targetId=bob, dice=[])
    with refused("MOVE_UNAVAILABLE", "still to be made"):
        scene.play(bob, "withdraw-opposition", targetId=ann)


def test_an_opposer_who_is_knocked_out_makes_way_for_another(scene, ann, bob):
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    scene.edit(bob, condition="INCAPACITATED")
    scene.play(scene.pc("Cat"), "oppose", targetId=ann, stat="RIGOR")
    assert modifiers(scene.play(ann, "deceive", roll=FULL)) == [("Guile", 0), ("Cat's Rigor", 0)]


def player_leaves(scene, who):
    member_id = scene.state.characters[who].member_id
    scene.do(lambda table: remove_member(table, member_id, Command()))


def test_the_gm_opposes_for_a_target_whose_player_has_left(scene, ann):
    bob = scene.pc("Bob", stats={"might": 2})
    scene.play(ann, "fight", targetId=bob)
    player_leaves(scene, bob)
    assert (scene.asking, scene.offered("oppose")) == ([("oppose", GM)], [*STATS, "yield"])
    played = scene.answer("oppose", "might", roll=FULL)
    assert (played.roll.total, played.counters) == (16, [("Bob", "stress", 0, 3)])


def test_a_declared_opposition_outlasts_its_player(scene, ann):
    bob = scene.pc("Bob", grit=2)
    scene.play(bob, "oppose", targetId=ann, stat="WILL")
    player_leaves(scene, bob)
    scene.play(ann, "deceive", roll=FULL)
    assert scene.asking == [("bid-grit", GM)]


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize("says_so", [True, False], ids=["as stored", "as the first release did"])
def test_a_fight_with_a_pc_stays_one_if_their_player_leaves_during_the_bids(
    scene, ann, declared, says_so
):
    bob = scene.pc("Bob", grit=1)
    if declared:
        scene.play(bob, "oppose", targetId=ann, stat="MIGHT")
        play = scene.play(ann, "fight", targetId=bob, roll=FULL).play
    else:
        scene.play(ann, "fight", targetId=bob)
        play = scene.answer("oppose", "might", roll=FULL).play
    if not says_so:
        scene.state = scene.state.with_play(play.id, rolling=play.rolling.but(against_pc=None))
    player_leaves(scene, bob)
    scene.answer("bid-grit", number=0)
    assert (scene.sheet(bob).stress, scene.sheet(bob).condition) == (3, "ABLE")


def test_a_pc_is_manipulated_as_one_if_their_player_leaves_meanwhile(scene, ann, bob):
    scene.play(ann, "manipulate", targetId=bob)
    player_leaves(scene, bob)
    scene.answer("oppose", "yield")
    assert scene.asking == [("leverage", ann)]


def test_a_fight_ends_with_nobody_hurt_if_its_target_is_removed_during_the_bids(scene, bob):
    ann = scene.pc("Ann", grit=2)
    scene.play(ann, "fight", targetId=bob)
    scene.answer("oppose", "might", roll=PARTIAL)
    assert scene.remove(bob).happened == ["CHARACTER_REMOVED", "PROMPT_CANCELLED"]
