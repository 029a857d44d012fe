import pytest

from movekeeper.games.blightburg import GAME
from tests.rules.scene import Scene


@pytest.fixture
def scene():
    return Scene(GAME)


@pytest.fixture
def ann(scene):
    return scene.pc("Ann")


@pytest.fixture
def bob(scene):
    return scene.pc("Bob")
