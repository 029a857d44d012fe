"""What random play through a server found that the engine alone does not show."""

from movekeeper.testing import Table
from tests.language.given import game

FILE = game("""
moves:
  Haggle:
    trigger: You haggle.
    steps: [{ask: How much?, as: price, max: 1000000}, "It is {price}.", {play: Sigh}]
  Sigh: {trigger: You sigh., roll: dice, outcomes: {Hit: , Miss: }}
""")


def test_an_answer_may_pass_999_and_the_play_that_it_starts_can_be_read_later(_on_sqlite):
    table = Table(_on_sqlite.client, "homebrew", homebrew=FILE)
    (prompt,) = table.move("Ann", "haggle")["prompts"]

    table.gm.answer(prompt, number=25_000)
    table.gm.end_scene()

    answered = table.gm.get("log")["commits"][-2]
    (started,) = (each for each in answered["events"] if each["type"] == "PLAY_STARTED")
    assert "It is 25000." in answered["summary"]
    assert table.gm.play(started["playId"])["move"] == "sigh"


def test_the_log_keeps_a_new_character_s_gm_only_fields_from_players(_on_sqlite):
    table = Table(_on_sqlite.client, "homebrew", homebrew=game("  texts: {Aim: {gmOnly: true}}"))

    table.gm.create_character("Ogre", sheet={"texts": {"aim": "To feed"}})

    assert "To feed" in str(table.gm.get("log"))
    assert "To feed" not in str(table.players["Ann"].get("log"))
