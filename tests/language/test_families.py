"""Undo, replays and late rulings, where one play has started others."""

import pytest

from movekeeper.commands import undo
from movekeeper.commands.answers import Ruling
from movekeeper.commands.consequences import Consequences
from movekeeper.commands.late_ruling import overrule
from movekeeper.engine.events.plays import PlayStarted
from tests.homebrew.given import brewed
from tests.language.given import table_of, value
from tests.rules.scene import refused

GAME = """
shared: {counters: {Supply: {start: 5}}}
moves:
  Scout:
    trigger: You look.
    roll: Wits
    outcomes: {Hit: {change: {XP: +1}}, Miss: {change: {HP: -2}}}
  Lead:
    trigger: You lead.
    steps: [{play: Scout, as: found}, {change: {Supply: -1}, if: found.Miss}, {change: {Ammo: 1}}]
  March: {trigger: You all go., steps: {play: Scout, who: party}}
  Press on:
    trigger: You hurry.
    roll: Might
    outcomes: {Hit: Fine., Miss: [{change: {Supply: -2}}, {play: Scout}]}
"""
HIT, MISS = [6, 6], [1, 1]


def ruling(outcome):
    return Ruling(outcome=outcome, reason="a test")


def replay(scene, before, played, outcome):
    return scene.do(lambda table: undo.replay_roll(table, before, played.commit, ruling(outcome)))


def rule_late(scene, before, played, nth, outcome):
    """On the nth play that a command started."""
    play_id = [each.play_id for each in played.events if isinstance(each, PlayStarted)][nth]

    def command(table):
        overrule(table, Consequences(table, play_id, before, played.commit), ruling(outcome))

    return scene.do(command)


def test_a_replay_of_a_childs_roll_goes_on_with_its_parent():
    scene, ann, _ = table_of(GAME)
    before = scene.state
    replay(scene, before, scene.play(ann, "lead", roll=HIT), "MISS")
    assert [value(scene, ann, key) for key in ("xp", "hp", "ammo")] == [0, 8, 2]
    assert value(scene, None, "supply") == 4


def test_a_late_ruling_on_one_child_leaves_the_next_alone():
    scene, ann, bo = table_of(GAME)
    before = scene.state
    rule_late(scene, before, scene.play(ann, "march", roll=[HIT, HIT]), 1, "MISS")
    assert [value(scene, who, key) for who in (ann, bo) for key in ("xp", "hp")] == [0, 8, 1, 10]


def test_a_late_ruling_is_refused_once_the_parent_has_used_the_outcome():
    scene, ann, _ = table_of(GAME)
    before = scene.state
    played = scene.play(ann, "lead", roll=MISS)
    with refused("RULES_FORBID", "Lead has gone on from it"):
        rule_late(scene, before, played, 1, "FULL")


def test_a_late_ruling_on_a_parent_takes_back_its_child_and_its_shared_changes():
    scene, ann, _ = table_of(GAME)
    before = scene.state
    rule_late(scene, before, scene.play(ann, "press-on", roll=[MISS, MISS]), 0, "FULL")
    assert (value(scene, ann, "hp"), value(scene, None, "supply")) == (10, 5)


@pytest.mark.parametrize("outcome", ["FULL", "MISS"])
def test_a_file_reacts_to_the_replayed_outcome_of_a_python_games_move(outcome):
    file = """format: 1
shared: {counters: {Doom: }}
reactions: {Doom nears: {on: Miss, steps: {change: {Doom: +1}}}}
"""
    scene = brewed("blightburg", file)
    ann, before = scene.pc("Ann"), scene.state
    played = scene.play(ann, "face-danger", stat="might", roll=[4, 4])
    replay(scene, before, played, outcome)
    assert value(scene, None, "doom") == (outcome == "MISS")


def test_a_replay_reacts_once_to_what_was_paid_at_the_dice_and_once_to_what_came_before():
    scene, ann, _ = table_of(
        """
reactions: {Hardened: {on: HP, steps: {change: {XP: -amount}}}}
moves:
  Push:
    trigger: You strain.
    before: {change: {HP: -1}}
    cost: {HP: 2}
    roll: Might
    outcomes: {Hit: , Miss: }
"""
    )
    before = scene.state
    played = scene.play(ann, "push", roll=HIT)
    assert value(scene, ann, "xp") == 3
    replay(scene, before, played, "MISS")
    assert (value(scene, ann, "hp"), value(scene, ann, "xp")) == (7, 3)


SUPPLIES = """
shared: {counters: {Supply: {start: 5}}}
reactions: {Hungry: {on: Supply, steps: {change: {XP: -amount}}}}
moves:
  Camp:
    trigger: You rest.
    steps: [{change: {Supply: -1}}, {change: {Supply: -2}}]
  March:
    trigger: You go on.
    cost: {Supply: 2}
    roll: Might
    outcomes: {Hit: , Miss: }
"""


def test_each_change_to_a_shared_field_sets_a_reaction_off_with_its_own_amount():
    scene, ann, _ = table_of(SUPPLIES)
    scene.play(ann, "camp")
    assert (value(scene, None, "supply"), value(scene, ann, "xp")) == (2, 3)


def test_a_replay_reacts_to_a_shared_cost():
    scene, ann, _ = table_of(SUPPLIES)
    before = scene.state
    played = scene.play(ann, "march", roll=HIT)
    replay(scene, before, played, "MISS")
    assert (value(scene, None, "supply"), value(scene, ann, "xp")) == (3, 2)
