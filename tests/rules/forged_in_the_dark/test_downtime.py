import pytest

from tests.language.given import cards, value
from tests.rules.forged_in_the_dark.given import (
    BAD,
    CHOICE,
    CRITICAL,
    NUMBER,
    PARTIAL,
    QUESTION,
    SUCCESS,
    crew,
    harm,
    hurt,
    pick,
    shared,
)
from tests.rules.scene import GM, refused

WORTH = [(BAD, 1), (PARTIAL, 2), (SUCCESS, 3), (CRITICAL, 5)]
QUALITY = [(BAD, 1), (PARTIAL, 2), (SUCCESS, 3), (CRITICAL, 4)]


@pytest.fixture(autouse=True)
def penniless(scene):
    crew(scene, coin=0)


def quality(scene, who):
    return [card.entry("quality").value for card in scene.sheet(who).cards]


def test_two_activities_are_free_and_more_cost_coin_or_rep(scene, ann):
    for topic in ("insight", "prowess"):
        scene.play(ann, "train", topic=topic)
    with refused("MOVE_UNAVAILABLE", "no free activity"):
        scene.play(ann, "train")
    crew(scene, coin=1, rep=1)
    scene.play(ann, "train")
    pick(scene, "rep")
    scene.play(ann, "indulge-vice")
    pick(scene, "coin", roll=[1])
    assert (shared(scene, "coin", "rep"), value(scene, ann, "playbook-xp")) == ((0, 0), 1)


def test_an_activity_in_a_flashback_is_never_free(scene, ann):
    crew(scene, rep=1)
    scene.play(ann, "engagement-roll", roll=[6])
    scene.play(ann, "train")
    assert scene.offered(CHOICE) == ["rep"]


@pytest.mark.parametrize("topic", ["insight", "prowess", "resolve", "playbook"])
def test_a_track_is_trained_once_a_downtime_and_an_upgrade_doubles_it(scene, ann, topic):
    scene.play(ann, "train", topic=topic)
    with refused("MOVE_UNAVAILABLE", "already"):
        scene.play(ann, "train", topic=topic)
    scene.play(ann, "payoff")
    crew(scene, flags={f"{topic}-training": True})
    scene.play(ann, "train", topic=topic)
    assert value(scene, ann, f"{topic}-xp") == 3


@pytest.mark.parametrize("roll, worth", WORTH)
def test_reducing_heat(scene, ann, roll, worth):
    crew(scene, heat=8)
    scene.play(ann, "reduce-heat", stat="sway", claims=["contact"], roll=roll)
    assert shared(scene, "heat") == (8 - worth,)


@pytest.mark.parametrize("roll, worth", WORTH)
def test_a_project_is_started_and_then_carried_on(scene, ann, roll, worth):
    scene.play(ann, "long-term-project", stat="tinker", name="A key", segments=6, roll=roll)
    scene.play(ann, "long-term-project", stat="sway", push=True, roll=BAD)
    (track,) = scene.state.tracks.values()
    assert (track.name, track.kind, track.filled, track.size) == ("A key", "clock", worth + 1, 6)
    assert value(scene, ann, "stress") == 2


@pytest.mark.parametrize("move", ["acquire-asset", "craft"])
@pytest.mark.parametrize("roll, expected", QUALITY)
def test_quality_starts_from_the_tier(scene, ann, move, roll, expected):
    crew(scene, tier=2)
    scene.play(ann, move, roll=roll)
    assert quality(scene, ann) == [expected]


@pytest.mark.parametrize("move, left, made", [("acquire-asset", 0, 5), ("craft", 1, 6)])
def test_coin_raises_quality_past_a_critical(scene, ann, move, left, made):
    crew(scene, tier=2, coin=2, flags={"workshop": True})
    scene.edit(ann, scores={"purse": 1})
    scene.play(ann, move, roll=SUCCESS)
    scene.answer(NUMBER, number=2)
    assert (quality(scene, ann), shared(scene, "coin")) == ([made], (left,))


def test_an_asset_may_be_familiar_restricted_or_out_of_reach(scene, ann):
    scene.play(ann, "acquire-asset", name="Bomb", again=True, restricted=True, roll=[4])
    scene.play(ann, "acquire-asset", name="Coach", minimum=2, roll=CRITICAL)
    assert (cards(scene, ann), shared(scene, "heat")) == (["Bomb"], (2,))


def test_a_full_healing_clock_lessens_all_harm_and_the_rest_rolls_over(scene, ann):
    crew(scene, coin=1)
    hurt(scene, ann, Leg=3, Battered=1)
    scene.play(ann, "recover", quality=2, roll=SUCCESS)
    scene.answer(NUMBER, number=1)
    assert (harm(scene, ann), value(scene, ann, "healing")) == ({"Leg": 2}, 1)


def test_the_healing_clock_can_fill_twice(scene, ann):
    hurt(scene, ann, Leg=3)
    scene.edit(ann, scores={"healing": 3})
    scene.play(ann, "recover", quality=2, roll=CRITICAL)
    assert (harm(scene, ann), value(scene, ann, "healing")) == ({"Leg": 1}, 0)


def test_healing_yourself_or_going_untreated_costs_stress(scene, ann, bo):
    for who in (ann, bo):
        hurt(scene, who, Leg=3)
    scene.play(ann, "recover", physicker=ann, roll=SUCCESS)
    scene.play(bo, "recover", physicker=ann, roll=PARTIAL)
    scene.play(bo, "recover", untreated=True, roll=SUCCESS)
    assert [value(scene, who, "stress") for who in (ann, bo)] == [2, 1]
    assert [value(scene, who, "healing") for who in (ann, bo)] == [3, 3]


@pytest.mark.parametrize("die, stress, asking", [(3, 1, 0), (4, 0, 0), (5, 0, 1)])
def test_vice_rolls_the_lowest_attribute_and_can_go_too_far(scene, ann, die, stress, asking):
    scene.edit(ann, scores={"stress": 4})
    scene.play(ann, "indulge-vice", roll=[die])
    assert (value(scene, ann, "stress"), len(scene.asking)) == (stress, asking)


@pytest.mark.parametrize(
    "option, heat, harms, purveyor",
    [("brag", 2, 1, True), ("lost", 0, 0, True), ("tapped", 0, 1, False)],
)
def test_overindulgence(scene, ann, option, heat, harms, purveyor):
    hurt(scene, ann, Leg=3)
    scene.edit(ann, texts={"purveyor": "Mother Wick"})
    scene.play(ann, "indulge-vice", roll=[1])
    pick(scene, option)
    assert (shared(scene, "heat"), len(harm(scene, ann))) == ((heat,), harms)
    assert bool(value(scene, ann, "purveyor")) == purveyor


def test_overindulgence_can_bring_an_entanglement(scene, ann):
    scene.play(ann, "indulge-vice", roll=[1])
    pick(scene, "attract-trouble", roll=[4, 6])
    assert scene.offered(CHOICE) == ["rivals", "unquiet-dead"]


@pytest.mark.parametrize("move, roll", [("end-downtime", None), ("engagement-roll", [6])])
def test_an_ignored_vice_costs_a_stress_for_each_trauma(scene, ann, bo, move, roll):
    for who in (ann, bo):
        scene.edit(who, scores={"stress": 1}, flags={"cold": True, "soft": True})
    scene.play(ann, "payoff")
    scene.play(ann, "indulge-vice", roll=[1])
    scene.play(ann, move, roll=roll)
    scene.play(ann, "engagement-roll", roll=[6])
    assert [value(scene, who, "stress") for who in (ann, bo)] == [0, 3]


@pytest.mark.parametrize(
    "track, action", [("insight", "hunt"), ("prowess", "wreck"), ("resolve", "attune")]
)
@pytest.mark.parametrize("mastery", [False, True])
def test_a_full_attribute_gives_a_dot_up_to_three_or_four(scene, ann, track, action, mastery):
    crew(scene, flags={"mastery": mastery})
    scene.edit(ann, scores={f"{track}-xp": 5, action: 3})
    scene.play(ann, "train", topic=track)
    assert (action in scene.offered(CHOICE)) == mastery
    chosen = scene.offered(CHOICE)[0]
    before = value(scene, ann, chosen)
    pick(scene, chosen)
    assert (value(scene, ann, chosen), value(scene, ann, f"{track}-xp")) == (before + 1, 0)


def test_session_xp_can_be_spread_and_a_full_playbook_gives_an_ability(scene, ann):
    scene.edit(ann, scores={"playbook-xp": 7})
    scene.play(ann, "end-of-session")
    scene.answer(NUMBER, number=2)
    pick(scene, "one-at-a-time", "insight-xp", "playbook-xp")
    scene.answer(QUESTION, text="Cat")
    assert cards(scene, ann) == ["Cat"]
    assert (value(scene, ann, "insight-xp"), value(scene, ann, "playbook-xp")) == (1, 0)


def test_the_end_of_a_session_asks_only_those_who_have_not_marked_their_xp(scene, ann, bo):
    scene.play(ann, "end-of-session")
    scene.answer(NUMBER, number=0)
    scene.end_session()
    assert scene.asking == [(NUMBER, GM), (NUMBER, bo)]
    assert not value(scene, ann, "reviewed")
