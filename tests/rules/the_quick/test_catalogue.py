"""What clients are told about the game."""

import pytest

from movekeeper.games.the_quick import GAME
from tests.rules.scene import read
from tests.support import game_pages


def test_the_moves_and_their_outcomes_are_those_on_the_games_page():
    outcomes = {key: [each.key for each in move.outcomes] for key, move in GAME.moves.items()}
    assert outcomes == game_pages.moves("the-quick")


@pytest.mark.parametrize("key", GAME.moves)
def test_each_example_can_be_played(scene, key):
    entries = {"backgrounds": ["Ex-detective", "Raised on the old songs"], "flaw": "Stubborn"}
    ann = scene.pc("Ann", powers=["Second sight"], **entries)
    move, well = GAME.moves[key], scene.threat("The Well", marks=6, echo=True)
    read(move.input, {"characterId": ann, **move.example})
    inputs = {name: well if name == "threatId" else v for name, v in move.example.items()}
    assert scene.play(ann, key, **inputs).summary.startswith(f"Ann plays {move.name}")


@pytest.mark.parametrize("key", GAME.moves)
def test_the_choices_alone_make_a_valid_request(scene, ann, bo, key):
    scene.threat("The Flood", echo=True)
    scene.threat("The Well", marks=6, echo=True)
    scene.play(bo, "tap-a-power", power="Ward")
    inputs = {
        name: keys if name in ("invoke", "helperIds") else keys[0]
        for name, keys in scene.choices(ann, key).items()
    }
    assert scene.play(ann, key, **inputs).status in ("DONE", "WAITING")
