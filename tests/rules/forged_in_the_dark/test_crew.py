import pytest

from tests.language.given import value
from tests.rules.forged_in_the_dark.given import (
    BAD,
    CHOICE,
    CRITICAL,
    NUMBER,
    PARTIAL,
    QUESTION,
    SUCCESS,
    crew,
    faction,
    harm,
    pick,
    shared,
)
from tests.rules.scene import GM, refused


@pytest.mark.parametrize(
    "roll, position",
    [(CRITICAL, "Controlled"), (SUCCESS, "Controlled"), (PARTIAL, "Risky"), (BAD, "Desperate")],
)
def test_engagement_sets_where_everybody_starts(scene, ann, bo, roll, position):
    scene.play(ann, "engagement-roll", advantages=2, disadvantages=1, roll=roll)
    assert [value(scene, who, "next-position") for who in (ann, bo)] == [position] * 2


@pytest.mark.parametrize(
    "tier, inputs, rep, coin",
    [
        (1, {}, 2, 8),
        (1, {"theirTier": 3, "loot": 10}, 4, 12),
        (3, {"theirTier": 0}, 0, 8),
        (1, {"unknown": True, "tithe": True}, 0, 6),
        (1, {"failed": True}, 0, 2),
    ],
)
def test_payoff(scene, ann, tier, inputs, rep, coin):
    crew(scene, tier=tier)
    scene.play(ann, "payoff", **inputs)
    assert shared(scene, "rep", "coin") == (rep, coin)


@pytest.mark.parametrize(
    "before, inputs, heat, wanted",
    [
        (0, {"exposure": "quiet", "killing": True}, 2, 0),
        (0, {"highProfile": True, "hostileTurf": True}, 4, 0),
        (7, {}, 0, 1),
        (7, {"exposure": "loud"}, 2, 1),
        (8, {"exposure": "wild", "highProfile": True, "hostileTurf": True, "killing": True}, 0, 2),
    ],
)
def test_nine_heat_become_a_wanted_level(scene, ann, before, inputs, heat, wanted):
    crew(scene, heat=before)
    scene.play(ann, "take-heat", **inputs)
    assert shared(scene, "heat", "wanted-level") == (heat, wanted)


def test_war_adds_heat_and_takes_an_activity(scene, ann):
    faction(scene, "The Eels", 2, -3)
    scene.play(ann, "payoff")
    scene.play(ann, "take-heat")
    assert (shared(scene, "heat"), value(scene, ann, "activities")) == ((3,), 1)


def entangle(scene, who, heat, roll):
    crew(scene, heat=heat, wanted_level=2, rep=5, coin=6, tier=1)
    return scene.play(who, "entanglement", roll=roll)


@pytest.mark.parametrize(
    "heat, roll, options",
    [
        (3, BAD, {"gang-trouble", "the-usual-suspects"}),
        (4, BAD, {"gang-trouble", "questioning"}),
        (6, BAD, {"flipped", "interrogation"}),
        (0, PARTIAL, {"rivals", "unquiet-dead"}),
        (5, PARTIAL, {"reprisals", "unquiet-dead"}),
        (8, PARTIAL, {"demonic-notice", "show-of-force"}),
    ],
)
def test_heat_and_the_roll_give_the_gm_two_entanglements(scene, ann, heat, roll, options):
    entangle(scene, ann, heat, roll)
    assert (scene.asking, set(scene.offered(CHOICE))) == ([(CHOICE, GM)], options)


@pytest.mark.parametrize(
    "heat, roll, status, picks, after",
    [
        # The crew starts with 5 rep and 6 coin, and the faction is of tier 2.
        (6, SUCCESS, 0, ["pay-them-off"], (6, 5, 1, 0)),
        (6, CRITICAL, 0, ["hand-somebody-over"], (0, 5, 6, 0)),
        (6, SUCCESS, 0, ["evade-them"], (6, 5, 6, 0)),
        (0, SUCCESS, 3, ["do-it"], (0, 5, 6, 3)),
        (0, SUCCESS, 3, ["forfeit-rep"], (0, 3, 6, 3)),
        (0, SUCCESS, 3, ["lose-status"], (0, 5, 6, 2)),
        (0, SUCCESS, 2, [], (0, 5, 6, 2)),
        (4, SUCCESS, -1, ["eels", "go-to-war"], (4, 5, 6, -3)),
        (6, PARTIAL, 0, ["demonic-notice", "hide"], (6, 2, 6, 0)),
        (0, PARTIAL, 0, ["unquiet-dead"], (0, 5, 6, 0)),
        (0, PARTIAL, 0, ["rivals", "eels", "forfeit-rep"], (0, 3, 6, 0)),
        (0, PARTIAL, 0, ["rivals", "eels", "forfeit-coin"], (0, 5, 4, 0)),
        (0, PARTIAL, 0, ["rivals", "eels", "stand-up-to-them"], (0, 5, 6, -1)),
        (4, PARTIAL, -2, ["reprisals", "eels", "pay-them"], (4, 3, 4, -2)),
        (0, BAD, 0, ["gang-trouble", "lose-face"], (0, 3, 6, 0)),
        (0, BAD, -1, ["gang-trouble", "face-reprisals", "eels", "fight-back"], (0, 5, 6, -1)),
        (0, BAD, 0, ["the-usual-suspects", "pay-them-off"], (0, 5, 5, 0)),
        (4, BAD, 0, ["questioning", "pay-them-off"], (4, 5, 4, 0)),
        (6, BAD, 0, ["interrogation", "pay-them-off"], (6, 5, 3, 0)),
    ],
)
def test_ways_out_of_an_entanglement(scene, ann, heat, roll, status, picks, after):
    eels = faction(scene, "The Eels", 2, status)
    entangle(scene, ann, heat, roll)
    for option in picks:
        pick(scene, eels if option == "eels" else option)
    assert (*shared(scene, "heat", "rep", "coin"), value(scene, eels, "status")) == after
    assert scene.asking == []


def test_the_gm_gives_the_tier_of_a_faction_that_has_no_sheet(scene, ann):
    entangle(scene, ann, 0, PARTIAL)
    pick(scene, "rivals")
    scene.answer(NUMBER, number=4, by=GM)
    pick(scene, "forfeit-rep")
    assert shared(scene, "rep") == (1,)


@pytest.mark.parametrize(
    "heat, which, die, after",
    [
        (4, "questioning", 3, 6),
        (4, "questioning", 4, 5),
        (4, "questioning", 6, 4),
        (0, "the-usual-suspects", 3, 2),
        (0, "the-usual-suspects", 5, 0),
    ],
)
def test_a_fortune_roll_says_whether_a_friend_talks(scene, ann, heat, which, die, after):
    entangle(scene, ann, heat, BAD)
    pick(scene, which, "trust-them")
    scene.answer(NUMBER, number=1, roll=[die])
    assert shared(scene, "heat") == (after,)


def test_an_interrogation_has_two_consequences_to_resist_apart(scene, ann, bo):
    entangle(scene, ann, 6, BAD)
    pick(scene, "interrogation", bo, "take-the-beating", "take-it")
    pick(scene, "resist", "resolve", roll=[6, 6])
    pick(scene, "take-it")
    assert (harm(scene, bo), shared(scene, "heat")) == ({"Beaten": 2}, (8,))


@pytest.mark.parametrize(
    "turf, hold, option, after",
    [
        (1, "Strong", "give-up-turf", (0, "Strong", 1)),
        (0, "Strong", "lose-hold", (0, "Weak", 1)),
        (0, "Weak", "lose-hold", (0, "Weak", 0)),
    ],
)
def test_a_show_of_force_takes_a_claim_or_else_hold(scene, ann, turf, hold, option, after):
    crew(scene, turf=turf, texts={"hold": hold})
    entangle(scene, ann, 5, SUCCESS)
    assert scene.offered(CHOICE) == [option, "go-to-war"]
    pick(scene, option)
    assert shared(scene, "turf", "hold", "tier") == after


@pytest.mark.parametrize(
    "roll, option, rep, claims, trauma",
    [
        (CRITICAL, "hardcase", 3, 1, 0),
        (SUCCESS, "hardcase", 0, 1, 0),
        (PARTIAL, None, 0, 0, 0),
        (BAD, "cold", 0, 0, 1),
    ],
)
def test_incarceration(scene, ann, roll, option, rep, claims, trauma):
    eels = faction(scene, "The Eels", 2, 0)
    crew(scene, tier=1, guard_payoff=1, heat=5, wanted_level=3)
    assert "one or two years" in scene.play(ann, "incarceration", roll=roll).summary
    if option:
        pick(scene, option)
    if claims:
        pick(scene, eels)
    assert shared(scene, "heat", "wanted-level", "rep", "hardcase") == (0, 2, rep, claims)
    assert (value(scene, ann, "trauma"), value(scene, eels, "status")) == (trauma, claims)


def test_prison_claims_shorten_the_sentence_and_spare_the_trauma(scene, ann):
    crew(scene, wanted_level=3, parole_influence=1, cell_block_control=1)
    played = scene.play(ann, "incarceration", roll=BAD)
    assert ("some months" in played.summary, played.status) == (True, "DONE")


def test_full_rep_buys_a_tier_and_then_strong_hold_and_turf_lowers_it(scene, ann):
    crew(scene, turf=2, rep=9, coin=15, tier=1)
    with refused("MOVE_UNAVAILABLE", "needs 10 rep"):
        scene.play(ann, "develop-the-crew")
    crew(scene, rep=10)
    with refused("MOVE_UNAVAILABLE", "costs 16 coin"):
        scene.play(ann, "develop-the-crew")
    crew(scene, hardcase=1)
    scene.play(ann, "develop-the-crew")
    assert shared(scene, "tier", "hold", "rep", "coin") == (2, "Weak", 0, 1)
    crew(scene, rep=10)
    scene.play(ann, "develop-the-crew")
    assert shared(scene, "tier", "hold", "rep", "coin") == (2, "Strong", 0, 1)


@pytest.mark.parametrize(
    "way, after",
    [("take", (0, 4, 10)), ("give", (4, 0, 10)), ("save", (2, 0, 12)), ("draw", (2, 4, 6))],
)
def test_coin_moves_between_the_crew_a_purse_and_a_stash(scene, ann, way, after):
    scene.edit(ann, scores={"purse": 2, "stash": 10})
    with refused("MOVE_UNAVAILABLE"):
        scene.play(ann, "move-coin", way=way, coins=5)
    scene.play(ann, "move-coin", way=way, coins=2)
    assert (*shared(scene, "coin"), value(scene, ann, "purse"), value(scene, ann, "stash")) == after


def test_a_crew_advance_pays_everybody(scene, ann, bo):
    crew(scene, crew_xp=6, tier=1)
    scene.play(ann, "crew-end-of-session")
    scene.answer(NUMBER, number=3)
    assert (shared(scene, "crew-xp"), scene.asking) == ((1,), [(QUESTION, GM)])
    assert [value(scene, who, "stash") for who in (ann, bo)] == [3, 3]
