import pytest

from movekeeper.games.blightburg import GAME
from tests.rules.blightburg.given import FULL, PARTIAL, WITCH, modifiers
from tests.rules.scene import Scene, refused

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
    assert scene.odds(ann, "deceive", targetId=bob) == {"FULL": "1", "PARTIAL": "0", "MISS": "0"}
    played = scene.play(ann, "deceive", targetId=bob)
    assert (played.outcome, played.roll) == ("FULL", None)


def test_a_pc_who_is_knocked_out_while_asked_can_only_yield(scene, ann, bob):
    scene.play(ann, "deceive", targetId=bob)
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
    assert scene.choices(cat, "oppose") == {"targetId": [bob]}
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
