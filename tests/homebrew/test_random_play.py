import pytest

from movekeeper.testing import Table
from tests.homebrew.given import BLIGHTBURG, FERRY, QUICK
from tests.support.in_memory import InMemory
from tests.support.random_player import RandomPlayer

FILES = {"homebrew": FERRY, "blightburg": BLIGHTBURG, "the-quick": QUICK}


@pytest.mark.parametrize("game", FILES)
def test_a_player_that_knows_no_game_plays_homebrew(game):
    with InMemory() as server:
        gm = Table(server.client, game, seed="a seed", homebrew=FILES[game]).gm
        reached = RandomPlayer(gm, seed=1).play(300).finish().reached()
        played = [key for key in gm.get("homebrew")["moves"] if reached["move", key]]
    assert len(played) >= (5 if game == "homebrew" else 1)
