"""Nothing is pushed off a sheet to make room."""

import pytest

from tests.rules.blightburg.given import FULL, PARTIAL, WITCH, meter
from tests.rules.scene import refused

HOLDS = [{"key": f"h{n}", "move": "shadow", "count": 1} for n in range(100)]
ADVANTAGES = [{"key": f"a{n}", "source": "Forgery", "fits": "EXPLOIT"} for n in range(100)]


@pytest.mark.parametrize(
    ("move", "inputs", "code"),
    [
        ("shadow", {}, "MOVE_UNAVAILABLE"),
        ("read-body-language", {}, "MOVE_UNAVAILABLE"),
        ("read-forgery", {"forgery": "pass"}, "MOVE_UNAVAILABLE"),
        ("spend-shadow-hold", {"spend": "AMBUSH"}, "LIMIT_REACHED"),
        ("cast-a-spell", {"spell": "DIVINATION"}, "LIMIT_REACHED"),
    ],
)
def test_a_move_that_would_add_to_a_full_list_is_refused(scene, move, inputs, code):
    ann = scene.pc(
        "Ann",
        holds=HOLDS,
        storedAdvantages=ADVANTAGES,
        lifepathMoves=["shadow"],
        forgeries=[{"key": "pass", "document": "A pass"}],
        witch=WITCH,
        spells=["DIVINATION"],
    )
    with refused(code, "no room"):
        scene.play(ann, move, **inputs)


def test_a_fight_goes_ahead_and_says_that_its_advantage_has_no_room(scene):
    ann = scene.pc("Ann", storedAdvantages=ADVANTAGES)
    assert "no room for another" in scene.play(ann, "fight", roll=PARTIAL).summary
    assert scene.sheet(ann).stored_advantages[0].key == "a0"


def test_a_list_that_fills_while_the_dice_wait_keeps_what_it_has(scene, ann):
    scene.play(ann, "read-body-language", dice=[])
    scene.edit(ann, holds=HOLDS)
    assert "no room for another" in scene.answer("dice", dice=FULL).summary
    assert scene.sheet(ann).holds[0].key == "h0"


def test_a_trait_resolves_once_there_is_room_for_it(scene):
    traits = [f"Trait {n}" for n in range(100)]
    ann = scene.pc("Ann", deepTraits=traits, traitMeter=meter(3, 0))
    assert (scene.sheet(ann).deep_traits, scene.sheet(ann).grit) == (tuple(traits), 0)
    scene.edit(ann, deepTraits=traits[:-1])
    assert (scene.sheet(ann).deep_traits, scene.sheet(ann).grit) == ((*traits[:-1], "Proud"), 3)
