"""The random player of `game check`, on each game that is installed as a file."""

from collections import Counter

import pytest

from movekeeper.checking.explorer import Explorer
from movekeeper.checking.goals import outermost
from movekeeper.checking.playtest import Playtest
from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.refusals import Refusal
from movekeeper.engine.state import State
from movekeeper.runtime.games import find_game
from tests.properties import COMMANDS, FILE_GAMES, FIRST_SEED


class Replayed(Playtest):
    """It keeps a second state, from the stored commits alone."""

    replayed = State(id="playtest")

    def do(self, action, viewer=None):
        try:
            decision = super().do(action, viewer)
        except Refusal as refusal:
            assert not self.drew, f"This refusal takes back dice: {refusal.message}"
            raise
        self.replayed = fold(self.replayed, [Commit.model_validate_json(decision.stored)])
        assert self.state.version % 100 or self.replayed == self.state
        return decision


@pytest.mark.parametrize("game", FILE_GAMES)
def test_random_play_meets_no_dead_end_and_a_long_run_reaches_every_move(game):
    playtest = Replayed(find_game(game), seed=FIRST_SEED)
    explorer = Explorer(playtest, FIRST_SEED)

    explorer.play(COMMANDS or 300)

    every, missed = (Counter(g.what for g in it) for it in (explorer.goals, explorer.unreached))
    print(f"{game}: {explorer.commands} commands, {playtest.state.version} commits. Of {every}")
    print(*outermost(explorer.unreached) if COMMANDS else (), sep="\n")
    assert playtest.replayed == playtest.state
    assert list(explorer.dead_ends) == []
    assert missed["move"] < every["move"]
    assert COMMANDS < 20_000 or missed["move"] == 0
