import pytest

from tests.rules.blightburg.given import (
    FULL,
    MISS,
    PARTIAL,
    SPELLS,
    WITCH,
    foresight,
    modifiers,
    stored,
)
from tests.rules.scene import GM, refused

COSTS = ["strain", "stronger-or-shorter", "weaker-or-wider", "attention", "blighted-ground"]


@pytest.fixture
def ann(scene):
    return scene.pc("Ann", witch=WITCH, spells=SPELLS, blight=1)


@pytest.mark.parametrize(
    ("move", "inputs"),
    [
        ("summon", {"demon": "LUST"}),
        ("seal-a-pact", {"terms": "x"}),
        ("cast-a-spell", {"spell": "CURSE"}),
    ],
)
def test_witchcraft_needs_a_witch(scene, bob, move, inputs):
    with refused("MOVE_UNAVAILABLE", "not a witch"):
        scene.play(bob, move, **inputs)


def offer(scene, who, demon="death"):
    scene.play(who, "seek-a-contract")
    assert scene.asking[-1] == ("contract-offer", GM)
    scene.answer("contract-offer", demon, text="A life a year.")


@pytest.mark.parametrize(("demon", "before", "after"), [("death", 0, 1), ("lust", 2, 2)])
def test_a_contract_gives_blight_and_a_spell_then_a_roll_at_once(scene, demon, before, after):
    bob = scene.pc("Bob", blight=before)
    offer(scene, bob, demon)
    scene.answer("contract-response", "accept")
    played = scene.answer("new-spell", "curse", roll=FULL)
    assert (played.play.move, modifiers(played)) == ("seek-a-contract", [("Blight", -after)])
    sheet = scene.sheet(bob)
    assert (sheet.witch.demon, sheet.witch.obligation) == (demon.upper(), "A life a year.")
    assert (sheet.blight, sheet.spells) == (after, ("CURSE",))
    with refused("MOVE_UNAVAILABLE", "contract already"):
        scene.play(bob, "seek-a-contract")


def test_a_contract_can_be_declined(scene, bob):
    offer(scene, bob)
    played = scene.answer("contract-response", "decline")
    assert (played.status, played.happened, played.roll) == ("DONE", [], None)


def test_a_contracts_odds_use_the_blight_that_it_would_bring(scene):
    assert scene.odds(scene.pc("Bob", blight=-1), "seek-a-contract")["FULL"] == "7/25"


def test_a_contracts_roll_is_asked_for_while_another_is_unsettled(scene):
    bob = scene.pc("Bob", grit=1)
    offer(scene, bob)
    scene.play(bob, "deceive", roll=[4, 4])
    scene.answer("contract-response", "accept")
    scene.answer("new-spell", "curse")
    scene.answer("spend-grit", number=0)
    assert scene.answer("resist-blight-due", "roll", roll=FULL).outcome == "FULL"


def test_a_contracts_roll_survives_an_edit_that_leaves_no_spell_to_learn(scene, bob):
    offer(scene, bob)
    scene.answer("contract-response", "accept")
    scene.edit(bob, spells=SPELLS)
    assert scene.answer("new-spell", "none", roll=FULL).outcome == "FULL"


@pytest.mark.parametrize(("faces", "held"), [(FULL, "LUST"), (MISS, None)])
def test_a_summoning_owes_a_resist_blight_and_costs_no_stress(scene, ann, faces, held):
    played = scene.play(ann, "summon", demon="LUST", roll=faces)
    assert (modifiers(played), played.counters, played.status) == ([("Blight", 1)], [], "DONE")
    assert (scene.sheet(ann).demon_in_circle, scene.sheet(ann).owes_resist_blight) == (held, True)


@pytest.mark.parametrize("temper", ["foul-mood", "sacrifice", "errand"])
def test_a_difficult_demon_is_still_held_and_can_be_banished_once(scene, ann, temper):
    scene.play(ann, "summon", demon="DEATH", roll=PARTIAL)
    assert scene.asking == [("demon-temper", GM)]
    scene.answer("demon-temper", temper)
    assert scene.play(ann, "banish").summary == "Ann plays Banish. Ann's circle is empty."
    with refused("MOVE_UNAVAILABLE", "no demon"):
        scene.play(ann, "banish")


def test_a_pacts_roll_is_made_at_once_and_settles_nothing_owed(scene, ann):
    scene.edit(ann, owesResistBlight=True)
    played = scene.play(ann, "seal-a-pact", terms="My name for his.", roll=PARTIAL)
    assert (modifiers(played), played.happened) == ([("Blight", -1)], ["PACT_SEALED"])
    assert (scene.asking, scene.sheet(ann).owes_resist_blight) == ([("blight-cost", ann)], True)


@pytest.mark.parametrize("betrayer", ["WITCH", "DEMON"])
@pytest.mark.parametrize(("revenge", "told"), [("dominate", "may command"), ("banish", "to Hell")])
def test_the_betrayed_side_takes_revenge_and_the_pact_ends(scene, ann, betrayer, revenge, told):
    scene.play(ann, "seal-a-pact", terms="My name for his.", roll=FULL)
    (pact,) = scene.choices(ann, "declare-betrayal")["pact"]
    with refused("FORBIDDEN"):
        scene.play(ann, "declare-betrayal", pact=pact, betrayer=betrayer)
    scene.play(ann, "declare-betrayal", pact=pact, betrayer=betrayer, by=GM)
    assert scene.asking == [("pact-betrayal", ann if betrayer == "DEMON" else GM)]
    assert told in scene.answer("pact-betrayal", revenge).summary
    assert scene.sheet(ann).pacts == ()


@pytest.mark.parametrize("spell", SPELLS)
def test_each_spell_rolls_blight_and_owes_a_resist_blight(scene, ann, spell):
    played = scene.play(ann, "cast-a-spell", spell=spell, roll=FULL)
    assert modifiers(played) == [("Blight", 1)]
    assert f"Ann casts {spell.capitalize()}:" in played.summary
    assert (scene.offered("spell-cost"), scene.sheet(ann).owes_resist_blight) == (COSTS, True)
    assert stored(scene, ann) == ["Divination"] * (spell == "DIVINATION")


@pytest.mark.parametrize(
    ("cost", "stress"), [("strain", 2), ("attention", 0), ("blighted-ground", 0)]
)
def test_a_full_hit_has_one_cost(scene, ann, cost, stress):
    scene.play(ann, "cast-a-spell", spell="CURSE", roll=FULL)
    assert scene.answer("spell-cost", cost).status == "DONE"
    assert scene.sheet(ann).stress == stress


@pytest.mark.parametrize(
    "twists", [("stronger", "wider"), ("shorter", "weaker"), ("shorter", "wider")]
)
def test_the_gm_settles_each_cost_that_could_go_either_way(scene, ann, twists):
    scene.play(ann, "cast-a-spell", spell="CURSE", roll=PARTIAL)
    scene.answer("spell-cost", "stronger-or-shorter", "weaker-or-wider")
    for twist in twists:
        assert scene.asking == [("spell-twist", GM)]
        assert scene.answer("spell-twist", twist).summary == f"Ann's spell is {twist} than meant."
    assert scene.asking == []


@pytest.mark.parametrize("picked", [["strain"], ["strain", "strain"]])
def test_too_few_costs_are_refused_with_the_count_and_the_options(scene, ann, picked):
    scene.play(ann, "cast-a-spell", spell="CURSE", roll=PARTIAL)
    with refused("INVALID_ANSWER", f"exactly 2 different ones of: {', '.join(COSTS)}"):
        scene.answer("spell-cost", *picked)
    assert scene.asking == [("spell-cost", ann)]


def test_a_missed_spell_falls_on_nobody_but_still_owes(scene, ann, bob):
    played = scene.play(ann, "cast-a-spell", spell="DIVINATION", targetIds=[bob], roll=MISS)
    assert played.happened == ["OWES_RESIST_BLIGHT_CHANGED", "COUNTER_CHANGED", "GM_MOVE_OWED"]
    assert (played.counters, scene.asking) == ([("Ann", "stress", 0, 1)], [])
    assert not scene.sheet(bob).owes_resist_blight


def test_a_spell_must_be_known_and_compulsion_takes_one_target(scene, ann, bob):
    scene.edit(ann, spells=["COMPULSION"])
    with refused("RULES_FORBID", "Cast COMPULSION"):
        scene.play(ann, "cast-a-spell", spell="CURSE")
    with refused("RULES_FORBID", "one target"):
        scene.play(ann, "cast-a-spell", spell="COMPULSION", targetIds=[ann, bob])


def test_each_pc_target_owes_and_may_resist_with_will_even_after_a_cancel(scene, ann, bob):
    cat, guard = scene.pc("Cat", condition="INCAPACITATED"), scene.npc("Guard")
    scene.play(ann, "cast-a-spell", spell="TERROR", targetIds=[bob, cat, guard], roll=FULL)
    scene.cancel("spell-cost")
    assert scene.asking == [("resist-spell", bob), ("resist-spell", cat)]
    assert [scene.sheet(who).owes_resist_blight for who in (bob, cat, guard)] == [True, True, False]
    played = scene.answer("resist-spell", "resist", of=bob, roll=FULL)
    assert (played.play.move, modifiers(played)) == ("face-danger", [("Will", 0)])
    assert scene.answer("resist-spell", "yield").roll is None


def test_the_gm_resists_a_secret_spell_for_its_target(scene, ann, bob):
    scene.play(ann, "cast-a-spell", spell="CURSE", targetIds=[bob], audience="GM_AND_ME", roll=FULL)
    assert scene.asking == [("spell-cost", ann), ("resist-spell", GM)]


def test_a_divination_helps_only_a_roll_that_exploits_it(scene, ann):
    scene.play(ann, "cast-a-spell", spell="DIVINATION", roll=FULL)
    keys = scene.choices(ann, "deceive")["exploit"]
    assert scene.play(ann, "deceive", roll=FULL).roll.advantages == ()
    with refused("INVALID_INPUT", "no such field"):
        scene.play(ann, "resist-blight", exploit=keys)
    assert scene.play(ann, "deceive", exploit=keys, roll=[1, *FULL]).roll.advantages == (
        "Divination",
    )
    with refused("RULES_FORBID", "leave it out"):
        scene.play(ann, "deceive", exploit=keys)


def test_a_player_who_is_asked_for_a_roll_chooses_what_to_exploit(scene, ann):
    scene.play(ann, "cast-a-spell", spell="DIVINATION", roll=FULL)
    scene.request_roll(ann, "deceive")
    fields = {"exploit": scene.choices(ann, "deceive")["exploit"]}
    played = scene.answer("roll-request", "roll", fields=fields, roll=[1, *FULL])
    assert played.roll.advantages == ("Divination",)


def test_a_divination_lapses_with_the_scene(scene, ann):
    scene.play(ann, "cast-a-spell", spell="DIVINATION", roll=FULL)
    scene.end_scene()
    assert stored(scene, ann) == []


def test_a_contract_can_be_sought_while_a_roll_is_unsettled(scene):
    bob = scene.pc("Bob", grit=1, blight=-1)
    scene.play(bob, "deceive", roll=[4, 4])
    assert scene.odds(bob, "seek-a-contract")["FULL"] == "7/25"
    offer(scene, bob)
    scene.answer("contract-response", "accept")
    scene.answer("new-spell", "curse")
    assert scene.asking == [("spend-grit", bob), ("resist-blight-due", bob)]


def test_a_pact_is_sealed_while_a_roll_is_unsettled_and_its_dice_wait(scene, ann):
    scene.edit(ann, grit=1, blight=0)
    scene.play(ann, "deceive", roll=[4, 4])
    assert scene.odds(ann, "seal-a-pact", terms="My name for his.")["FULL"] == "7/25"
    sealed = scene.play(ann, "seal-a-pact", terms="My name for his.", dice=FULL)
    assert (sealed.happened, sealed.roll) == (["PACT_SEALED"], None)
    assert scene.asking == [("spend-grit", ann), ("resist-blight-due", ann)]
    with refused("ROLL_UNSETTLED"):
        scene.play(ann, "resist-blight")
    scene.answer("spend-grit", number=0)
    assert scene.answer("resist-blight-due", "roll").roll.total == 18


@pytest.mark.parametrize("named", [["Divination"], ["divination"], "DIVINATION"])
def test_a_divination_can_be_exploited_by_its_name_one_at_a_time(scene, ann, named):
    for _ in range(2):
        scene.play(ann, "cast-a-spell", spell="DIVINATION", roll=FULL)
    played = scene.play(ann, "deceive", exploit=named, roll=[1, *FULL])
    assert (played.roll.advantages, stored(scene, ann)) == (("Divination",), ["Divination"])


def test_a_blind_roll_that_waits_holds_up_no_open_roll_even_when_the_gm_answers(scene):
    bob = scene.pc("Bob", grit=1, blight=-1)
    offer(scene, bob)
    scene.answer("contract-response", "accept")
    scene.play(bob, "deceive", audience="GM", roll=[4, 4])
    assert scene.answer("new-spell", "curse", by=GM, roll=FULL).outcome == "FULL"


def test_a_spell_is_never_both_stronger_and_weaker(scene, ann):
    scene.play(ann, "cast-a-spell", spell="CURSE", roll=PARTIAL)
    scene.answer("spell-cost", "weaker-or-wider", "stronger-or-shorter")
    scene.answer("spell-twist", "stronger")
    assert scene.offered("spell-twist") == ["wider"]


@pytest.mark.parametrize("ways", [["stronger", "shorter"], ["weaker", "wider"]])
def test_one_twist_can_go_either_way_and_comes_after_the_strain(scene, ann, ways):
    scene.play(ann, "cast-a-spell", spell="CURSE", roll=PARTIAL)
    scene.answer("spell-cost", "-or-".join(ways), "strain")
    assert (scene.offered("spell-twist"), scene.sheet(ann).stress) == (ways, 2)
    assert scene.answer("spell-twist", ways[0]).status == "DONE"


def test_a_caster_is_not_asked_to_resist_their_own_spell(scene, ann, bob):
    scene.play(ann, "cast-a-spell", spell="ILLUSION", targetIds=[ann, bob], roll=FULL)
    assert scene.asking == [("spell-cost", ann), ("resist-spell", bob)]


@pytest.mark.parametrize(
    ("fields", "total"),
    [({"advantage": True}, 14), ({"disadvantage": True}, 7), ({"exploit": ["seen"]}, 14)],
)
def test_resisting_a_spell_takes_what_any_roll_does(scene, ann, fields, total):
    bob = scene.pc("Bob", storedAdvantages=foresight())
    scene.play(ann, "cast-a-spell", spell="CURSE", targetIds=[bob], roll=FULL)
    assert scene.answer("resist-spell", "resist", fields=fields, roll=[2, 5, 9]).roll.total == total
    assert stored(scene, bob) == ["Divination"] * ("exploit" not in fields)


def test_a_pacts_roll_that_has_waited_keeps_its_advantage_and_takes_more(scene, ann):
    scene.edit(ann, grit=1, blight=0)
    scene.play(ann, "deceive", roll=[4, 4])
    scene.play(ann, "seal-a-pact", terms="My name for his.", advantage=True)
    scene.answer("spend-grit", number=0)
    fields = {"advantage": False, "disadvantage": True}
    roll = scene.answer("resist-blight-due", "roll", fields=fields, roll=FULL).roll
    assert roll.advantages == roll.disadvantages == ("Circumstances",)
