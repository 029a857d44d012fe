"""Action rolls, momentum and debilities."""

import pytest

from tests.rules.ironsworn.given import CHOICE, MISS, STRONG, WEAK, Saga

DEBILITIES = [
    "wounded",
    "shaken",
    "unprepared",
    "encumbered",
    "maimed",
    "corrupted",
    "cursed",
    "tormented",
]


def test_the_odds_at_plus_two():
    saga = Saga()
    assert saga.odds(saga.ann, "face-danger", stat="heart") == {
        "STRONG_HIT": "139/600",
        "WEAK_HIT": "131/300",
        "MISS": "199/600",
        "MATCH": "1/10",
    }


@pytest.mark.parametrize(
    ("dice", "score", "outcome"),
    [
        ([3, 5, 4], 6, "STRONG_HIT"),
        ([3, 5, 6], 6, "WEAK_HIT"),
        ([3, 6, 6], 6, "MISS"),
    ],
)
def test_a_tie_does_not_beat_a_die(dice, score, outcome):
    played = Saga().move("face-danger", dice, stat="edge")
    assert (played.roll.total, played.outcome) == (score, outcome)
    assert ("twist" in played.summary) == (dice[1] == dice[2])


def test_the_score_stops_at_ten_so_a_ten_is_never_beaten():
    played = Saga().move("face-danger", [6, 10, 9], stat="edge", modifier=3)
    assert (played.roll.total, played.outcome) == (10, "WEAK_HIT")


@pytest.mark.parametrize(("momentum", "score"), [(-4, 3), (-3, 7), (4, 7)])
def test_negative_momentum_cancels_an_action_die_that_matches_it(momentum, score):
    assert Saga(momentum=momentum).move("face-danger", STRONG, stat="edge").roll.total == score


@pytest.mark.parametrize(
    ("challenge", "outcome"), [([5, 6], "STRONG_HIT"), ([6, 7], "WEAK_HIT"), ([1, 6], "STRONG_HIT")]
)
def test_burning_cancels_each_die_below_the_momentum(challenge, outcome):
    saga = Saga(momentum=7)
    assert saga.move("gather-information", [1, *challenge]).outcome is None
    assert saga.answer("homebrew-offer", "yes").outcome == outcome
    # It resets to 2, and the outcome then gives 2 or 1.
    assert saga.value("momentum") == {"STRONG_HIT": 4, "WEAK_HIT": 3}[outcome]


@pytest.mark.parametrize("dice", [[6, 1, 2], [1, 7, 8], [3, 2, 9]])
def test_burning_is_not_offered_when_it_would_change_nothing(dice):
    assert Saga(momentum=7).move("gather-information", dice).outcome is not None


def test_momentum_that_is_not_burnt_is_kept():
    saga = Saga(momentum=7)
    saga.move("gather-information", [1, 5, 6])
    assert (saga.answer("homebrew-offer", "no").outcome, saga.value("momentum")) == ("MISS", 7)


@pytest.mark.parametrize(("marked", "most", "reset"), [(1, 9, 1), (2, 8, 0), (4, 6, 0)])
def test_debilities_lower_the_most_momentum_and_its_reset(marked, most, reset):
    saga = Saga(momentum=10)
    saga.edit(saga.ann, flags=dict.fromkeys(DEBILITIES[-marked:], True))
    assert saga.value("momentum") == most
    saga.move("resupply", [1, 3, 4])
    saga.answer("homebrew-offer", "yes")
    assert saga.value("momentum") == reset


@pytest.mark.parametrize("debility", DEBILITIES)
def test_each_debility_can_be_marked_by_hand(debility):
    saga = Saga()
    saga.edit(saga.ann, by=saga.ann, flags={debility: True})
    assert (saga.value(debility), saga.sheet(saga.ann).entry("momentum").max) == (True, 9)


@pytest.mark.parametrize(
    ("debility", "score", "option"),
    [("wounded", "health", "recuperate"), ("shaken", "spirit", "relax")],
)
def test_a_condition_stops_its_score_from_rising(debility, score, option):
    saga = Saga(flags={debility: True}, **{score: 2})
    saga.move("make-camp", WEAK)
    saga.pick(option)
    assert saga.value(score) == 2


def test_being_unprepared_is_shared_and_stops_supply_from_rising():
    saga = Saga()
    bo = saga.ally()
    saga.lose_supply(5)
    cy = saga.ally("Cy")
    assert [saga.value("unprepared", who) for who in (saga.ann, bo, cy)] == [True] * 3
    saga.play(bo, "resupply", roll=STRONG)
    assert (saga.value("supply"), saga.asking) == (0, [])

    saga.play(bo, "sojourn", roll=WEAK, allies=[])
    saga.pick("equip")
    assert [saga.value("unprepared", who) for who in (saga.ann, bo, cy)] == [False] * 3
    assert saga.value("supply") == 1


def test_one_allys_edit_of_unprepared_is_everybodys():
    saga = Saga()
    bo = saga.ally()
    for marked in (True, False):
        saga.edit(saga.ann, flags={"unprepared": marked})
        assert saga.value("unprepared", bo) is marked


def test_a_progress_roll_ignores_momentum_and_keeps_what_was_taken_forward():
    saga = Saga(momentum=8)
    saga.track("vow", filled=23)
    saga.move("secure-an-advantage", STRONG, stat="edge")
    saga.pick("take-control")
    assert saga.odds(saga.ann, "fulfill-your-vow")["STRONG_HIT"] == "4/25"
    played = saga.move("fulfill-your-vow", [5, 6])
    assert (played.roll.total, played.outcome, len(saga.sheet(saga.ann).forward)) == (5, "MISS", 1)


def test_a_gm_who_plays_alone_is_asked_once_and_owed_no_move():
    saga = Saga()
    saga.remove(saga.ann)
    solo = saga.npc("Solo")
    played = saga.play(solo, "make-camp", roll=[1, 9, 10])
    assert "GM_MOVE_OWED" not in played.happened
    assert len(saga.asking) == 1
    saga.pick("the-obvious")
    assert saga.asking == []


def test_questions_go_to_the_characters_player():
    saga = Saga()
    saga.move("face-danger", MISS, stat="edge")
    assert saga.asking == [(CHOICE, saga.ann)]
