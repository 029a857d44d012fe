"""Call the Old Gods and Walk Without Rhythm."""

import pytest

from tests.rules.scene import refused
from tests.rules.the_quick.rolls import (
    AS_PLANNED,
    AS_PLANNED_AND,
    ONLY,
    ONLY_AND,
    newest_threat,
    pool,
    told_to_the_table,
)

FAVOUR = [("ASPECT", "The gods' favour")] * 3


def test_calling_the_gods_with_no_success_opens_a_personal_echo(scene, ann):
    played = scene.play(ann, "call-the-old-gods", **ONLY)
    assert played.happened == ["THREAT_CREATED", "ECHO_OPENED"]
    price = newest_threat(scene)
    assert (price.marks, price.echo.personal, price.echo.bearer_id) == (0, True, ann)


def test_a_personal_echo_cannot_be_severed(scene, ann, bo):
    scene.play(ann, "call-the-old-gods", **ONLY)
    price = newest_threat(scene).id
    scene.edit_threat(price, marks=6)
    with refused("MOVE_UNAVAILABLE", "is personal"):
        scene.play(bo, "severing", threatId=price)
    with refused("RULES_FORBID", "cannot be severed"):
        scene.edit_threat(price, severable=True)


@pytest.mark.parametrize("way", ["DEMISE", "JOURNEY"])
@pytest.mark.parametrize("also", [{}, {"echo": False, "reason": "It is paid"}])
def test_the_gm_closes_a_personal_echo_by_demise_or_by_a_journey(scene, ann, way, also):
    scene.play(ann, "call-the-old-gods", **ONLY)
    price = newest_threat(scene).id

    played = scene.edit_threat(price, closedBy=way, **also)

    assert played.happened == ["ECHO_CLOSED", "THREAT_COUNTERED"]
    assert played.event("ECHO_CLOSED").closed_by == way


def test_a_personal_echo_stays_open_when_its_bearer_is_removed(scene, ann):
    scene.play(ann, "call-the-old-gods", **ONLY)
    scene.remove(ann)
    echo = newest_threat(scene).echo
    assert (echo.personal, echo.bearer_id) == (True, None)


def test_the_echo_of_a_secret_call_starts_hidden(scene, ann):
    played = scene.play(ann, "call-the-old-gods", audience="GM_AND_ME", **ONLY)
    assert newest_threat(scene).hidden
    assert told_to_the_table(played) == ""


def test_the_gods_favour_adds_three_aspect_dice_to_each_of_the_next_three_rolls(scene, ann):
    called = scene.play(ann, "call-the-old-gods", **AS_PLANNED_AND)
    assert called.counters == [("Ann", "favouredRolls", 0, 3)]
    scene.play(ann, "tap-a-power", power="Second sight")

    pools = [pool(scene.play(ann, "take-the-low-road")) for _ in range(4)]

    assert pools == [FAVOUR, FAVOUR, FAVOUR, []]


def test_a_second_favour_adds_rolls_and_not_dice(scene, ann):
    scene.edit(ann, favouredRolls=3)
    played = scene.play(ann, "call-the-old-gods", extraCalamity=2, roll=[4, 2, 2, 6, 6])
    assert played.counters == [("Ann", "favouredRolls", 3, 2), ("Ann", "favouredRolls", 2, 5)]
    assert pool(scene.play(ann, "try")) == FAVOUR


def test_the_favour_and_shadow_dice_outlast_the_game_session(scene, ann):
    scene.edit(ann, favouredRolls=1, shadowDice=1)
    scene.end_session()
    assert pool(scene.play(ann, "try")) == [*FAVOUR, ("CALAMITY", "Ann's shadow")]


def test_walking_with_no_success_locks_the_move_until_the_game_session_ends(scene, ann, bo):
    assert scene.play(ann, "walk-without-rhythm", **ONLY).happened == ["QUICK_MOVE_LOCKED"]
    scene.end_scene()

    with refused("MOVE_UNAVAILABLE", "until the game session ends"):
        scene.play(ann, "walk-without-rhythm")
    assert scene.play(ann, "try", **AS_PLANNED).status == "DONE"
    assert scene.play(bo, "walk-without-rhythm", **AS_PLANNED).status == "DONE"

    scene.end_session()
    assert scene.play(ann, "walk-without-rhythm", **AS_PLANNED).status == "DONE"


def test_the_gm_can_lift_the_lock_and_can_lock_only_real_moves(scene, ann):
    scene.play(ann, "walk-without-rhythm", **ONLY)
    with refused("INVALID_INPUT", "can be locked are"):
        scene.edit(ann, lockedMoves=["fly"])
    scene.edit(ann, lockedMoves=[])
    assert scene.play(ann, "walk-without-rhythm", **AS_PLANNED).status == "DONE"


@pytest.mark.parametrize(
    ("roll", "happened"),
    [(AS_PLANNED_AND, ["COUNTER_CHANGED"]), (ONLY_AND, ["QUICK_MOVE_LOCKED", "COUNTER_CHANGED"])],
)
def test_walking_with_a_complication_gives_a_shadow_die(scene, ann, roll, happened):
    played = scene.play(ann, "walk-without-rhythm", **roll)
    assert (played.happened, played.counters) == (happened, [("Ann", "shadowDice", 0, 1)])


def test_the_gm_closes_a_personal_echo_like_any_other_with_a_reason(scene, ann):
    scene.play(ann, "call-the-old-gods", **ONLY)
    price = newest_threat(scene).id
    with refused("INVALID_INPUT", "reason"):
        scene.edit_threat(price, echo=False)
    assert scene.edit_threat(price, echo=False, reason="It is paid").happened == ["ECHO_CLOSED"]
