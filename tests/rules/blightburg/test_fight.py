import pytest

from tests.rules.blightburg.given import FULL, MISS, PARTIAL, modifiers, stored
from tests.rules.scene import refused

ABLE, SUBDUED, OUT = "ABLE", "SUBDUED", "INCAPACITATED"


@pytest.mark.parametrize(
    ("before", "faces", "after", "ann_is", "guard_is", "opening"),
    [
        (5, FULL, 5, ABLE, SUBDUED, False),
        (3, PARTIAL, 5, ABLE, ABLE, True),
        (4, PARTIAL, 6, SUBDUED, ABLE, False),
        (4, [1, *PARTIAL], 6, ABLE, SUBDUED, False),
        (2, MISS, 5, ABLE, ABLE, False),
        (3, MISS, 6, SUBDUED, ABLE, False),
    ],
)
def test_fighting_an_npc(scene, before, faces, after, ann_is, guard_is, opening):
    ann, guard = scene.pc("Ann", stress=before), scene.npc("Guard")
    played = scene.play(ann, "fight", targetId=guard, advantage=len(faces) == 3, roll=faces)
    assert (scene.sheet(ann).stress, scene.sheet(ann).condition) == (after, ann_is)
    assert scene.sheet(guard).condition == guard_is
    assert stored(scene, ann) == ["An opening"] * opening
    assert ("GM_MOVE_OWED" in played.happened) == (faces == MISS)


def test_an_npc_needs_no_name_to_be_subdued(scene):
    played = scene.play(scene.pc("Ann", stats={"might": 1}), "fight", roll=FULL)
    assert modifiers(played) == [("Might", 1)]
    assert played.summary.endswith("a full hit. Ann's opponent is subdued.")


@pytest.mark.parametrize(
    ("before", "faces", "ann_after", "bob_after"),
    [
        ((0, 2), FULL, (0, ABLE), (5, ABLE)),
        ((0, 3), FULL, (0, ABLE), (6, SUBDUED)),
        ((6, 3), FULL, (6, OUT), (6, OUT)),
        ((9, 3), FULL, (9, ABLE), (6, ABLE)),
        ((3, 3), PARTIAL, (5, ABLE), (5, ABLE)),
        ((4, 4), PARTIAL, (6, OUT), (6, OUT)),
        ((5, 4), PARTIAL, (7, SUBDUED), (6, ABLE)),
        ((3, 4), PARTIAL, (5, ABLE), (6, SUBDUED)),
        ((2, 0), MISS, (5, ABLE), (0, ABLE)),
        ((3, 0), MISS, (6, SUBDUED), (0, ABLE)),
        ((3, 6), MISS, (6, OUT), (6, OUT)),
        ((3, 9), MISS, (6, ABLE), (9, ABLE)),
    ],
)
def test_fighting_a_pc(scene, before, faces, ann_after, bob_after):
    ann, bob = scene.pc("Ann", stress=before[0]), scene.pc("Bob", stress=before[1])
    scene.play(ann, "fight", targetId=bob)
    played = scene.answer("oppose", "might", roll=faces)
    after = [(scene.sheet(who).stress, scene.sheet(who).condition) for who in (ann, bob)]
    assert after == [ann_after, bob_after]
    assert "GM_MOVE_OWED" not in played.happened


def test_the_opening_survives_a_deceive_and_a_refused_fight_then_is_spent_once(scene, ann):
    scene.play(ann, "fight", roll=PARTIAL)
    assert scene.play(ann, "deceive", roll=FULL).roll.advantages == ()
    with refused("INVALID_DICE"):
        scene.play(ann, "fight", dice=[5, 5])
    assert scene.play(ann, "fight", roll=[1, *FULL]).roll.advantages == ("An opening",)
    assert scene.play(ann, "fight", roll=FULL).roll.advantages == ()


def test_a_cancelled_advantage_is_spent_and_does_not_subdue(scene, ann):
    scene.play(ann, "fight", roll=PARTIAL)
    played = scene.play(ann, "fight", disadvantage=True, roll=PARTIAL)
    assert played.happened == [
        "STORED_ADVANTAGE_ENDED",
        "COUNTER_CHANGED",
        "STORED_ADVANTAGE_GAINED",
    ]


def test_the_opening_outlasts_the_scene(scene, ann):
    scene.play(ann, "fight", roll=PARTIAL)
    scene.end_scene()
    assert stored(scene, ann) == ["An opening"]


def test_the_subdued_cannot_start_a_fight_until_the_scene_ends(scene):
    ann = scene.pc("Ann", condition=SUBDUED)
    with refused("MOVE_UNAVAILABLE", "subdued"):
        scene.play(ann, "fight")
    assert scene.end_scene().happened == ["SCENE_ENDED", "CONDITION_CHANGED"]
    assert scene.play(ann, "fight", roll=FULL).outcome == "FULL"


def test_a_tie_fells_both_when_the_target_yields(scene):
    ann, bob = scene.pc("Ann", stress=6), scene.pc("Bob", stress=3)
    scene.play(ann, "fight", targetId=bob)
    scene.answer("oppose", "yield")
    assert [scene.sheet(who).condition for who in (ann, bob)] == [OUT, OUT]


def test_an_advantage_that_decides_a_ruled_fight_is_spent(scene, ann):
    scene.play(ann, "fight", roll=PARTIAL)
    ruled = scene.rule(scene.play(ann, "fight", dice=[]), "PARTIAL")
    assert ("opponent is subdued" in ruled.summary, stored(scene, ann)) == (True, [])
