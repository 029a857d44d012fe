"""Somebody who is incapacitated neither acts nor can be talked to."""

import pytest

from movekeeper.views.catalogue import playable_moves
from tests.rules.blightburg.given import FULL, SPELLS, WITCH, meter
from tests.rules.scene import GM, refused

OUT = "INCAPACITATED"
LIFEPATH_MOVES = ["lead-into-battle", "interrogate", "shadow", "forge", "orate", "poison"]
TALK = {
    "threaten": {},
    "deceive": {},
    "read-body-language": {},
    "manipulate": {},
    "convince": {},
    "interrogate": {"questions": ["Who?"]},
    "read-forgery": {"forgery": "pass"},
}


@pytest.fixture
def ann(scene):
    forgeries = [{"key": "pass", "document": "A pass"}]
    return scene.pc("Ann", lifepathMoves=LIFEPATH_MOVES, forgeries=forgeries)


@pytest.mark.parametrize("witch", [WITCH, None])
def test_only_moves_that_are_not_the_characters_own_acts_are_left(scene, ann, witch):
    bob, _ = scene.pc("Bob", traitMeter=meter()), scene.pc("Cat")
    scene.play(ann, "shadow", roll=FULL)
    scene.play(ann, "read-body-language", roll=FULL)
    scene.play(ann, "oppose", targetId=bob, stat="WILL")
    scene.play(ann, "take-the-devils-seat", targetId=bob)
    pacts = [{"key": "deal", "terms": "My name for his."}]
    scene.edit(ann, witch=witch, spells=SPELLS, demonInCircle="LUST", pacts=pacts, condition=OUT)
    moves = playable_moves(scene.table(GM), scene.state.characters[ann])
    assert {move.key for move in moves if move.playable} == {
        "compel",
        "take-the-devils-seat",
        "leave-the-devils-seat",
        "resist-blight",
        "read-forgery",
        "declare-betrayal",
        "withdraw-opposition",
        "stop-shadowing",
    }
    with refused("MOVE_UNAVAILABLE", "Ann is incapacitated"):
        scene.play(ann, "orate")
    scene.end_scene()
    assert scene.play(ann, "orate", roll=FULL).outcome == "FULL"


def test_the_subdued_still_act_and_listen(scene, ann):
    scene.edit(ann, condition="SUBDUED")
    guard = scene.npc("Guard", condition="SUBDUED")
    assert scene.play(ann, "convince", targetId=guard, roll=FULL).outcome == "FULL"


@pytest.mark.parametrize("move", TALK)
@pytest.mark.parametrize("kind", ["pc", "npc"])
def test_they_cannot_be_talked_to(scene, ann, move, kind):
    bob = getattr(scene, kind)("Bob", condition=OUT)
    assert scene.choices(ann, move)["targetId"] == []
    with refused("RULES_FORBID", "Bob is incapacitated"):
        scene.play(ann, move, targetId=bob, **TALK[move])


@pytest.mark.parametrize("move", ["fight", "poison", "shadow"])
def test_what_needs_no_response_is_done_to_them_with_no_roll(scene, ann, move):
    played = scene.play(ann, move, targetId=scene.pc("Bob", condition=OUT))
    assert (played.outcome, played.roll) == ("FULL", None)


def test_they_cannot_be_compelled_to_act(scene, ann):
    bob = scene.pc("Bob", traitMeter=meter(), condition=OUT)
    with refused("MOVE_UNAVAILABLE", "can act"):
        scene.play(ann, "compel", targetId=bob, trait="Proud")


def test_hold_on_them_buys_no_answer_and_is_kept(scene, ann):
    guard = scene.npc("Guard")
    scene.play(ann, "read-body-language", targetId=guard, roll=FULL)
    scene.edit(guard, condition=OUT)
    with refused("MOVE_UNAVAILABLE", "Guard is incapacitated"):
        scene.play(ann, "ask-a-question", question="TRUTH")
    scene.edit(guard, condition="ABLE")
    assert scene.play(ann, "ask-a-question", question="TRUTH").event("HOLD_CHANGED").after == 2


@pytest.mark.parametrize(("move", "fallen"), [("fight", "ann"), ("convince", "bob")])
def test_a_move_that_waits_to_be_opposed_ends_if_it_cannot_be_made(scene, ann, bob, move, fallen):
    scene.play(ann, move, targetId=bob)
    knocked_out = scene.edit({"ann": ann, "bob": bob}[fallen], condition=OUT)
    assert (scene.asking, knocked_out.event("PLAY_FINISHED").status) == ([], "CANCELLED")
