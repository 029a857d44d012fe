"""A game in any script, and the keys that its names get and keep."""

import gzip
import json
from pathlib import Path

import pytest

from movekeeper.testing import Table
from tests import support
from tests.history.campaigns import imported
from tests.homebrew.given import brew, brewed, rebrew, values
from tests.rules.scene import refused

GAME = """format: 1
game:
  name: {move}
  dice: 2d6
  bands: {{{hit}: 7+, {miss}: 6-}}
  stats: [{stat}, {other}]
  counters: [{counter}]
moves:
  {move}:
    trigger: When.
    roll: [{stat}, {other}]
    outcomes:
      {hit}: [{{hold: 1}}]
      {miss}:
  {follow_up}:
    trigger: Then.
    spends: {move}
    steps: {{change: {{{counter}: +2}}}}
"""
PARTS = ("hit", "miss", "stat", "other", "counter", "move", "follow_up")
SCRIPTS = {
    "Russian": "Успех|Провал|HP брони|HP щита|Монеты|Fight в темноте|Fight на свету",
    "Swedish": "Träff|Traff|Mål|Mal|Mäl|Slå|Sla",
    "Chinese": "成功|失败|力量|敏捷|金币|攻击|追击",
    "Arabic": "نجاح|فشل|قوة|ذكاء|ذهب|هجوم|مطاردة",
    "Hindi": "सफल|विफल|बल|बाल|सोना|हमला|पीछा",
    "emoji": "👍|👎|💪|🧠|💰|Go 🔥|Go 💧",
    "capitals": "KO|Voller Fehlschlag|STR|DEX|HP|AOE|XP up",
}


def game(counters, moves="", stats="[]"):
    rest = f"dice: d6, bands: {{Hit: 4+, Miss: 3-}}, stats: {stats}, counters: {counters}"
    return f"format: 1\ngame: {{name: G, {rest}}}\nmoves: {{{moves}}}"


def keys(scene):
    return {each.label: key for key, each in scene.game.new_sheet().counters().items()}


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_game_plays_in_any_script_and_shows_its_names_as_typed(script):
    names = dict(zip(PARTS, SCRIPTS[script].split("|"), strict=True))
    scene = brewed("homebrew", GAME.format(**names))
    moves = {move.name: key for key, move in scene.game.moves.items()}
    ann = scene.pc("Ann", scores={names["stat"]: -1, names["other"]: 2})

    rolled = scene.play(ann, moves[names["move"]], stat=names["other"], roll=[2, 3])
    scene.play(ann, moves[names["follow_up"]])

    told = f"Ann plays {names['move']} and rolls 7 (2 + 3, {names['other']} +2): {names['hit']}."
    assert rolled.summary.startswith(told)
    assert values(scene, ann) == {names["stat"]: -1, names["other"]: 2, names["counter"]: 2}


def test_such_a_game_plays_through_the_api(api, dice):
    file = GAME.format(**dict(zip(PARTS, SCRIPTS["Chinese"].split("|"), strict=True)))
    table = Table(api, "homebrew", homebrew=file)
    table.edit("Ann", scores=[{"key": "力量", "value": 3}])
    (move,) = table.gm.get("game")["moves"]
    dice.next_roll(2, 2)
    play = table.move("Ann", move["key"], **move["example"])["play"]
    assert {each["key"]: each["label"] for each in move["outcomes"]}[play["outcome"]] == "成功"


@pytest.mark.parametrize(
    ("there", "named"), [("HP брони", "HP щита"), ("Mål", "Mäl"), ("A", "A🔥")]
)
def test_a_name_that_shares_only_its_latin_letters_is_another_name(there, named):
    with refused("INVALID_INPUT", f"“{named}” is not a counter of this game. Use {there}."):
        brewed("homebrew", game(f"[{there}]", f"M: {{trigger: T, cost: {{{named}: 1}}}}"))


def test_a_counter_answers_to_its_name_however_typed_and_to_its_key_and_label():
    steps = "[{change: {sailor\u2019s LUCK: 1}}, {change: {sailors-luck: 1, Удача: 1}}]"
    file = game("{Sailor's luck: {name: Удача}}", f"m: {{trigger: T, steps: {steps}}}")
    scene = brewed("homebrew", file)
    scene.play(ann := scene.pc("Ann"), "m")
    assert values(scene, ann) == {"Удача": 3}


def test_a_stat_that_has_a_name_is_offered_by_it():
    move = "m: {trigger: T., roll: any, outcomes: {Hit:, Miss:}}"
    scene = brewed("homebrew", game("[]", move, "{a: {name: Сила}, b: {name: Ум}}"))
    assert scene.game.moves["m"].trigger == "T. Roll Сила or Ум."


def test_names_that_a_wide_comma_joins_are_refused():
    with refused("INVALID_INPUT", "plain comma"):
        brewed("homebrew", game("[力量\uff0c敏捷]"))


def test_only_its_own_name_replaces_or_turns_off_a_move():
    moves = "{Fight в темноте: {trigger: T}, take the devil\u2019s seat: {trigger: T}}"
    game = brewed("blightburg", f"format: 1\nmoves: {moves}").game
    own = [move.name for move in game.moves.values() if move.homebrew]
    assert own == ["Take the Devil's Seat", "Fight в темноте"]
    assert (game.moves["fight"].homebrew, game.moves["take-the-devils-seat"].trigger) == (None, "T")
    with refused("INVALID_INPUT", "not one of the game's own moves"):
        brewed("blightburg", "format: 1\nturnOff: Fight в темноте")


def test_a_key_stays_when_a_namesake_comes_and_is_not_handed_on_when_it_goes():
    scene = brewed("homebrew", game("[Mål, HP брони]"))
    ann = scene.pc("Ann", scores={"mal": 4, "hp": 7})

    rebrew(scene, game("[Mal, Mål, HP щита]"), confirm=True)
    scene.edit(ann, scores={"Mal": 1})

    assert keys(scene)["Mål"] == "mal"
    assert values(scene, ann) == {"Mal": 1, "Mål": 4, "HP щита": 0, "HP брони": 7}


# Two exports. In `own`, Ann's Shoot waits for its dice and Bo's Finish for its answer, both paid.
KEPT = json.loads(
    gzip.decompress(Path(__file__).with_name("written-by-4842c6c.json.gz").read_bytes())
)


def scores(gm):
    sheets = (each["sheet"]["scores"] for each in gm.get()["characters"])
    return [{score["key"]: score["value"] for score in sheet} for sheet in sheets]


def test_rules_stored_by_the_first_release_keep_their_meaning_and_nothing_is_paid_twice(server):
    gm = imported(server.client, KEPT["own"])
    finish, shoot = gm.get()["prompts"]

    assert gm.answer(finish, text="Badly.")["play"]["status"] == "DONE"
    gm.answer(shoot, dice=[1, 1])

    ann, bo = scores(gm)
    # The miss takes 2 from `HP щита`, which these rules took to mean `HP брони`.
    assert ann == {"str": 0, "sm-rrebr-d": 2, "hp": 7, "ammo": 1, "sailor-s-luck": 4}
    assert bo["ammo"] == 0


def test_sending_such_a_file_again_keeps_every_key_and_score(server):
    table = Table(server.client, players=())
    table.gm = gm = imported(server.client, KEPT["own"])
    before, file = scores(gm), gm.get("homebrew")["file"]
    with support.refused(422, "INVALID_INPUT", "moves.Shoot метко.outcomes.Miss.0.change.HP щита"):
        brew(table, file)

    assert brew(table, file.replace("щита", "брони"))["moves"] == ["shoot", "finish"]

    game = gm.get("game")
    assert scores(gm) == before
    assert game["counters"][0]["label"] == "STR"
    assert [each["key"] for each in game["moves"][0]["outcomes"]] == ["HIT", "MISS"]

    table.gm = gm = imported(server.client, KEPT["blightburg"])
    file = gm.get("homebrew")["file"]
    assert brew(table, file)["moves"] == ["fight"]
    gm.delete("homebrew")
    assert "fight" not in brew(table, file)["moves"]
