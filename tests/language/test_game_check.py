"""`movekeeper game check`, as somebody who writes a file runs it."""

import pytest
from click.testing import CliRunner

from movekeeper.cli import main
from tests.homebrew.given import BLIGHTBURG, FERRY, QUICK
from tests.language.given import game


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, *options):
        (tmp_path / "a.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        done = CliRunner().invoke(
            main, ["game", "check", "a.yaml", *options], catch_exceptions=False
        )
        return done.exit_code, done.output.splitlines()

    return run


def test_every_mistake_is_listed_with_its_line(check):
    moves = """
moves:
  Run: {trigger: You run., steps: {change: {Amo: -1}}}
  Hide: {trigger: You hide., steps: {play: Rum}}
"""
    code, (first, second) = check(game(moves))

    assert code == 1
    assert first.startswith("a.yaml:13: moves.Run.steps.0.change.Amo: ") and "Ammo" in first
    assert second.startswith("a.yaml:14: moves.Hide.steps.0.play: ")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("format: 1\nmoves:\n  Run: {trigger: [\n", "a.yaml:4: This is not valid YAML"),
        (b"format: 1\n# caf\xe9\n", "a.yaml:2: This is not UTF-8."),
        ("format: 1\nextends: chess\n", "a.yaml:2: extends: No such game is installed."),
        (BLIGHTBURG, "a.yaml:1: game: This is missing. For homebrew, name its game with --game"),
        (b"#" * (2**22 + 1), "a.yaml:1: A homebrew file has at most"),
    ],
    ids=["yaml", "encoding", "extends", "homebrew", "size"],
)
def test_a_file_that_cannot_be_read_says_why(check, text, start):
    code, (line,) = check(text)

    assert code == 1
    assert line.startswith(start)


@pytest.mark.parametrize(
    ("text", "options", "moves"),
    [
        (FERRY, (), 6),
        (BLIGHTBURG, ("--game", "blightburg"), 3),
        (QUICK, ("--game", "the-quick"), 2),
    ],
    ids=["whole", "blightburg", "the-quick"],
)
def test_all_of_each_example_is_reached(check, text, options, moves):
    code, (line,) = check(text, *options)

    assert code == 0
    assert line.startswith(f"No mistakes. Random play reached {moves} of {moves} moves")


def test_only_what_a_file_adds_to_an_installed_game_is_reported(check, tmp_path):
    (tmp_path / "games").mkdir()
    (tmp_path / "games/plain.yaml").write_text(
        game("moves: {Idle: {trigger: No., automatic: true}}")
    )
    file = (
        "format: 1\nextends: plain\nmoves: {Rest: {trigger: You rest., steps: {change: {HP: 1}}}}"
    )

    try:
        told = check(file, "--games", "games")
    finally:
        check(FERRY, "--commands", "0")

    assert told == (0, ["No mistakes. Random play reached 1 of 1 move and 1 of 1 step."])


WELL_HIDDEN = """
  flags: [Cursed]
  kinds: {Beast: {counters: {Rage: {max: 40}}}}
shared: {counters: {Doom: {max: 50}}}
tracks: {Quest: {size: 30}}
decks: {Advanced: {}}
playbooks:
  Seer: {cards: {Advanced: {Gaze: {move: {trigger: You gaze., steps: {hold: 1}}}, Third Eye: {}}}}
  Brute: {}
tables:
  Omens: {automatic: true, dice: 3d20, rows: {3-58: Nothing., 59-60: {play: Faint}}}
moves:
  Foresee:
    trigger: You foresee.
    spends: Gaze
    steps: {if: has(Third Eye) and Cursed, table: Omens}
  Faint: {trigger: You faint., automatic: true, steps: {change: {HP: -1}}}
  Finish:
    trigger: You finish.
    inputs: {quest: {from: tracks(Quest)}}
    roll: dice
    outcomes:
      Hit:
      Miss:
      12+: {if: quest.filled == 30 and Doom == 50, say: At last.}
  Roar: {trigger: It roars., for: Beast, needs: {Rage == 40: It is calm.}, steps: A roar.}
reactions:
  Dawn: {on: session end, if: playbook == Brute, steps: {change: {XP: 1}}}
"""


def test_the_player_finds_what_lies_behind_cards_bounds_tracks_and_rare_dice(check):
    code, lines = check(game(WELL_HIDDEN))

    assert (code, lines[:-1]) == (0, [])
    assert "5 of 5 moves" in lines[-1] and "2 of 2 rows" in lines[-1]


def test_what_cannot_happen_and_what_cannot_end_are_reported(check):
    moves = """
moves:
  Dream: {trigger: You dream., automatic: true, steps: A dream.}
  Echo: {trigger: You call., steps: [{roll: d6}, {play: Echo}]}
  Spin: {trigger: You spin., steps: {play: Spin}}
  Try: {trigger: You try., roll: dice, outcomes: {Hit: , Miss: , 13+: Wonderful.}}
  Nag: {trigger: You nag., steps: {do: Again}}
procedures:
  Again: {steps: {each: 400, steps: {ask: Really?, type: flag, as: sure}}}
"""
    code, lines = check(game(moves), "--commands", "1500")

    assert code == 0
    assert [line.partition(": The game's rules")[0] for line in lines[:-2]] == [
        "a.yaml:13: moves.Dream: This move was never reached.",
        "a.yaml:14: moves.Echo: A dead end. Its play was cancelled",
        "a.yaml:15: moves.Spin: This move was never reached.",
        "a.yaml:15: moves.Spin: A dead end. It was refused",
        "a.yaml:16: moves.Try.outcomes.13+: This outcome was never reached.",
        "a.yaml:17: moves.Nag: A dead end. It was still asking after 300 answers.",
    ]
