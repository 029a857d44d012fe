import pytest

from movekeeper.runtime.games import find_game
from tests.rules.scene import Scene


@pytest.fixture
def scene():
    return Scene(find_game("forged-in-the-dark"))


@pytest.fixture
def ann(scene):
    """Her Insight is 1, her Prowess 2 and her Resolve 1."""
    return scene.pc("Ann", scores={"prowl": 2, "skirmish": 1, "tinker": 2, "sway": 1})


@pytest.fixture
def bo(scene):
    return scene.pc("Bo", scores={"prowl": 1})
