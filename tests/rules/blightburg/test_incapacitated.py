"""Somebody who is incapacitated neither acts nor can be talked to."""

import pytest

from movekeeper.games.blightburg import GAME
from movekeeper.views.catalogue import playable_moves
from tests.rules.blightburg.given import FULL, SPELLS, WITCH, meter
from tests.rules.scene import GM, refused
from tests.support.game_pages import keys_in_row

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
    playable = {move.key for move in moves if move.playable}
    assert playable == keys_in_row("blightburg", "They can still play")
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


def test_the_moves_that_need_a_response_are_those_on_the_games_page():
    keys = {key for key, move in GAME.moves.items() if getattr(move, "needs_response", False)}
    assert keys == keys_in_row("blightburg", "They cannot be the target of")


@pytest.mark.parametrize(("move", "fallen"), [("fight", "ann"), ("convince", "guard")])
def test_a_move_that_waits_for_its_dice_ends_if_it_cannot_be_made(scene, ann, move, fallen):
    guard = scene.npc("Guard")
    scene.play(ann, move, targetId=guard, dice=[])
    knocked_out = scene.edit({"ann": ann, "guard": guard}[fallen], condition=OUT)
    assert (scene.asking, knocked_out.event("PLAY_FINISHED").status) == ([], "CANCELLED")


@pytest.mark.parametrize(
    ("move", "inputs"), [("resist-blight", {}), ("seal-a-pact", {"terms": "My name for his."})]
)
def test_a_resist_blight_that_waits_for_its_dice_is_still_rolled(scene, ann, move, inputs):
    scene.edit(ann, witch=WITCH, demonInCircle="LUST")
    scene.play(ann, move, dice=[], **inputs)
    scene.edit(ann, condition=OUT)
    assert scene.answer("dice", dice=[10, 10]).outcome == "FULL"


def test_they_still_resist_a_spell(scene, ann):
    bob = scene.pc("Bob", condition=OUT)
    scene.edit(ann, witch=WITCH, spells=SPELLS)
    scene.play(ann, "cast-a-spell", spell="TERROR", targetIds=[bob], roll=FULL)
    assert scene.answer("resist-spell", "resist", roll=FULL).outcome == "FULL"
