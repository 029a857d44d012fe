import pytest

from movekeeper.games.the_quick import GAME
from tests.rules.scene import Scene


@pytest.fixture
def scene():
    return Scene(GAME)


@pytest.fixture
def ann(scene):
    return scene.pc(
        "Ann",
        concept="Ex-detective",
        backgrounds=["Harbour born"],
        specialties=["Locks"],
        motivation="Find my sister",
        flaw="Stubborn",
        aspects=["Night owl"],
        contacts=["The coroner"],
        powers=["Second sight"],
    )


@pytest.fixture
def bo(scene):
    return scene.pc("Bo", powers=["Ward"])
