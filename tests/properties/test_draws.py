"""No draw is ever used twice, however many rolls a play has and whatever is undone or overruled."""

import json
from collections import Counter

import pytest

from movekeeper.engine.events.plays import SideRollMade
from movekeeper.history.dice_audit import Audit, Verdict
from movekeeper.history.exported_facts import without_secrets
from movekeeper.runtime.games import find_game
from tests.properties import GAMES, new_campaign, seeds
from tests.properties.test_changes import check_for_every_member
from tests.properties.test_random_play import check_commit
from tests.support.in_memory import InMemory
from tests.support.many_rolls import MOVES
from tests.support.random_player import RandomPlayer


class Draws:
    """Fails at the first die that comes from a count of a seed which has given one before."""

    def __init__(self):
        self.used, self.facts = set(), Counter()

    def __call__(self, decision):
        for fact in (entry.fact for entry in decision.commit.entries):
            self.facts[fact.type] += 1
            if draw := getattr(fact, "draw", None):
                secret = decision.before.seeds[draw.seed].secret
                for at, _ in enumerate(getattr(fact, "roll", fact).dice):
                    assert (secret, draw.first + at) not in self.used, fact
                    self.used.add((secret, draw.first + at))
            if isinstance(fact, SideRollMade) and fact.repeats_version:
                self.facts["replayed side roll"] += 1


def play(game, seed, commands, *listeners):
    with InMemory() as server:
        server.listeners += [draws := Draws(), *listeners]
        player = RandomPlayer(new_campaign(server.client, game, seed), seed)
        player.shunned.add("endless")
        for _ in range(commands // 20):
            player.play(16)
            player.rng.choice((player.undo, player.replay, player.replay, player.overrule))()
        player.finish().end_session()
        audit, commits = Audit(), server.commits(player.gm.campaign_id)
    for commit in commits:
        audit.read(json.loads(without_secrets(commit).stored()))
    audit.finish(len(commits))
    assert (audit.faults, audit.rolls[Verdict.RECOMPUTED] > 0) == ([], True)
    return draws


@pytest.mark.parametrize("seed", seeds(1000))
def test_in_plays_with_several_rolls(seed, monkeypatch):
    monkeypatch.setattr(find_game("homebrew"), "moves", MOVES)
    draws = play("homebrew", seed, 500, check_commit, check_for_every_member)

    for kind in ("SIDE_ROLL_MADE", "ROLL_CHANGED", "UNDONE", "OUTCOME_OVERRULED"):
        assert draws.facts[kind], kind
    assert draws.facts["replayed side roll"]


@pytest.mark.parametrize("seed", seeds(1000))
@pytest.mark.parametrize("game", GAMES)
def test_in_each_game(game, seed):
    assert len(play(game, seed, 160).used) > 20
