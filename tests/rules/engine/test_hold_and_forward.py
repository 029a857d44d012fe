"""The same functions keep hold and forward on every game's sheets."""

import pytest

from movekeeper.engine.forward import forward_of, remove_forward
from movekeeper.engine.holds import drop_holds, holds_of, spend_hold
from movekeeper.runtime.games import find_game
from tests.rules.scene import Scene

HOLDS = [{"key": "a", "move": "watch", "count": 3}, {"key": "b", "move": "listen", "count": 1}]
SOURCES = ["Luck", "A map", "Luck"]
CARRIED = {"held": HOLDS, "forward": [{"source": each, "advantage": True} for each in SOURCES]}
STORED = [{"key": f"k{at}", "source": each} for at, each in enumerate(SOURCES)]
SHEETS = {
    "blightburg": {"holds": HOLDS, "storedAdvantages": STORED},
    "the-quick": CARRIED,
    "homebrew": CARRIED,
}


@pytest.fixture(params=SHEETS)
def scene(request):
    return Scene(find_game(request.param))


@pytest.fixture
def ann(scene):
    return scene.pc("Ann", **SHEETS[scene.game.key])


def held(scene, who):
    return [(hold.move, hold.count) for hold in holds_of(scene.state.characters[who])]


@pytest.mark.parametrize(("spent", "left"), [(2, [("watch", 1)]), (3, []), (4, [])])
def test_some_of_one_hold_is_spent(scene, ann, spent, left):
    (hold,) = holds_of(scene.state.characters[ann], "watch")
    scene.do(lambda table: spend_hold(table, ann, hold, spent))
    assert held(scene, ann) == [("listen", 1), *left]


def test_only_the_hold_that_lapses_is_dropped(scene, ann):
    scene.do(lambda table: drop_holds(table, lambda hold: hold.move == "listen"))
    assert held(scene, ann) == [("watch", 3)]


def test_removing_a_modifier_leaves_the_others_and_its_twin(scene, ann):
    first = forward_of(scene.state.characters[ann])[:1]
    scene.do(lambda table: remove_forward(table, ann, first))
    assert [each.source for each in forward_of(scene.state.characters[ann])] == ["A map", "Luck"]
