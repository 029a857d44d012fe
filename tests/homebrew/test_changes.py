"""A change of rules loses nothing unless the GM confirms it."""

import pytest

from movekeeper.testing import Table
from tests import support
from tests.homebrew.given import BLIGHTBURG, FERRY, QUICK, brew, brewed, rebrew, values
from tests.rules.scene import refused

GAME = """format: 1
game:
  name: Heist
  dice: d6
  bands: {Hit: 4+, Miss: 3-}
  stats: {Nerv: }
  counters: {Coins: {max: 50}}
moves:
  Case:
    trigger: You look.
    roll: Nerv
    outcomes:
      Hit: [{hold: 2}, {forward: 1}, {change: {Nerv: +1}}]
      Miss:
  Strike: {trigger: You go in., spends: Case}
  Spend: {trigger: You pay., cost: {Coins: 1}}
"""
SMALL = GAME.replace("max: 50", "max: 5")
NERVE = GAME.replace("Nerv", "Nerve")
RENAMED = NERVE.replace("{Nerve: }", "{Nerve: {was: Nerv}}")


def scores(table):
    return {score["label"]: score["value"] for score in table.sheet("Ann")["scores"]}


@pytest.fixture
def heist(api):
    table = Table(api, "homebrew", players=("Ann",), homebrew=GAME)
    table.edit("Ann", scores=[{"key": "coins", "value": 40}, {"key": "nerv", "value": 2}])
    return table


def test_a_cut_is_refused_with_the_list_until_it_is_confirmed(heist):
    with support.refused(409, "RULES_FORBID", "confirm") as caught:
        brew(heist, SMALL.replace("Nerv", "Nerve"))
    assert caught.value.detail.startswith(
        "Coins would be held to its new bounds: Ann from 40 to 5. "
        "Nerv would leave the rules: Ann has 2."
    )
    with support.refused(409, "RULES_FORBID", "confirm"):
        heist.gm.delete("homebrew")
    assert (scores(heist), heist.gm.get("homebrew")["file"]) == ({"Nerv": 2, "Coins": 40}, GAME)

    brew(heist, SMALL, confirm=True)
    (*_, cut) = heist.players["Ann"].log()["commits"][-1]["events"]
    assert (cut["type"], cut["before"], cut["after"]) == ("COUNTER_CHANGED", 40, 5)

    heist.gm.delete("homebrew", confirm=True)
    brew(heist, GAME)
    assert scores(heist) == {"Nerv": 2, "Coins": 5}


def test_a_raw_file_is_confirmed_in_the_query(server):
    table = Table(server.client, "homebrew", players=(), homebrew=GAME)
    table.add_player("Ann", scores={"coins": 40})
    gm = table.gm

    def upload(query):
        return gm.http.post(gm.url(f"homebrew/file{query}"), content=SMALL, headers=gm.headers)

    assert [upload(query).status_code for query in ("", "?confirm=true")] == [409, 200]


def test_an_undo_across_a_change_of_rules_cuts_nothing(heist):
    heist.edit("Ann", scores=[{"key": "coins", "value": 3}])
    brew(heist, RENAMED.replace("max: 50", "max: 5"))

    heist.gm.post("undo")
    heist.move("Ann", "spend")
    heist.edit("Ann", notes="Rich.")

    assert scores(heist) == {"Nerve": 2, "Coins": 39}


def test_a_renamed_score_keeps_its_key_its_value_and_its_waiting_plays():
    scene = brewed("homebrew", GAME)
    ann = scene.pc("Ann", scores={"nerv": 2})
    scene.play(ann, "case", dice=[])

    for file in (RENAMED, RENAMED, NERVE):
        rebrew(scene, file)

    assert scene.answer("dice", dice=[2]).outcome == "HIT"
    assert [(s.key, s.label, s.value) for s in scene.sheet(ann).scores][:-1] == [
        ("nerv", "Nerve", 3)
    ]


def test_was_brings_back_a_score_that_was_left_behind():
    scene = brewed("homebrew", GAME)
    ann = scene.pc("Ann", scores={"nerv": 2})
    rebrew(scene, NERVE, confirm=True)
    assert values(scene, ann) == {"Nerve": 0, "Coins": 0, "Nerv": 2}
    rebrew(scene, RENAMED)
    assert values(scene, ann) == {"Nerve": 2, "Coins": 0}


def test_a_score_that_nobody_has_moved_goes_without_a_trace():
    scene = brewed("homebrew", GAME)
    ann = scene.pc("Ann")
    rebrew(scene, NERVE)
    assert values(scene, ann) == {"Nerve": 0, "Coins": 0}


def test_two_names_swap_once_however_often_the_file_is_sent():
    scene = brewed("homebrew", GAME.replace("{Nerv: }", "{Nerv: , A: , B: }"))
    ann = scene.pc("Ann", scores={"a": 1, "b": 2})
    for _ in range(2):
        rebrew(scene, GAME.replace("{Nerv: }", "{Nerv: , A: {was: B}, B: {was: A}}"))
        assert (values(scene, ann)["A"], values(scene, ann)["B"]) == (2, 1)
    with refused("INVALID_INPUT", "was this too"):
        rebrew(scene, GAME.replace("{Nerv: }", "{Nerv: , C: {was: A}, D: {was: A}}"))


def test_a_higher_min_is_a_cut_too_and_a_long_list_is_counted():
    scene = brewed("homebrew", GAME)
    for number in range(12):
        scene.npc(f"N{number}")
    with refused("RULES_FORBID", "N9 from 0 to 1 and 2 more."):
        rebrew(scene, GAME.replace("max: 50", "min: 1"))


def test_hold_and_forward_need_moves_that_use_them():
    scene = brewed("homebrew", GAME)
    scene.play(ann := scene.pc("Ann"), "case", roll=[6])
    scout = GAME.replace("Case", "Scout")
    for file in (scout, GAME.replace(", spends: Case", "")):
        with refused("RULES_FORBID", "No move would spend hold from Case: Ann has 2."):
            rebrew(scene, file)
    with refused("RULES_FORBID", "No roll would use what is carried forward: Ann has +1."):
        rebrew(scene, None)

    rebrew(scene, scout.replace("You look.", "You look.\n    was: Case"))
    scene.play(ann, "strike")
    assert scene.game.moves["case"].name == "Scout"
    assert [hold.count for hold in scene.sheet(ann).held] == [1]


def hold(move):
    return {"holds": [{"key": "a", "move": move, "count": 1}]}


def off(move):
    return f"format: 1\nturnOff: {move}"


FORGERY = {"forgeries": [{"key": "a", "document": "A will"}]}
AMBUSH = {"storedAdvantages": [{"key": "a", "source": "Ambush", "onlyMove": "work-the-tavern"}]}
NEEDS = [
    ("blightburg", hold("work-the-tavern"), None, "hold from Work the Tavern: Ann has 1"),
    ("blightburg", hold("shadow"), off("Spend Shadow Hold"), "hold from Shadow: Ann has 1"),
    ("blightburg", {"lifepathMoves": ["orate"]}, off("Orate"), "Orate would be gone: Ann has it"),
    ("blightburg", AMBUSH, None, "Ann has an advantage for it from Ambush"),
    ("blightburg", FORGERY, off("Read Forgery"), "Ann has a forgery"),
    ("blightburg", FORGERY, "format: 1\nmoves: {Read Forgery: {trigger: T}}", "would be replaced"),
    ("blightburg", {"pacts": [{"key": "a", "terms": "A soul"}]}, off("Declare Betrayal"), "a pact"),
    ("blightburg", {"spells": ["COMPULSION"]}, off("Cast a Spell"), "Ann knows spells"),
    ("the-quick", {"lockedMoves": ["tune-the-dead-channel"]}, None, "Ann has it locked"),
    ("the-quick", {"powers": ["Sight"]}, off("Tap a Power"), "Ann has powers"),
    ("the-quick", {"held": hold("share-the-burden")["holds"]}, None, "from Share the Burden"),
]


@pytest.mark.parametrize(("game", "sheet", "file", "told"), NEEDS, ids=[each[3] for each in NEEDS])
def test_a_move_that_a_sheet_needs_goes_only_when_that_is_confirmed(game, sheet, file, told):
    first = BLIGHTBURG if game == "blightburg" else QUICK
    scene = brewed(game, first)
    scene.edit(ann := scene.pc("Ann"), **sheet)
    before = scene.sheet(ann)
    rebrew(scene, first)

    with refused("RULES_FORBID", told):
        rebrew(scene, file)

    rebrew(scene, file, confirm=True)
    rebrew(scene, file)
    assert scene.sheet(ann) == before


def test_hold_that_can_still_be_spent_stops_nothing():
    scene = brewed("blightburg", None)
    scene.edit(scene.pc("Ann"), **hold("read-body-language"))
    rebrew(scene, off("Read Body Language"))
    assert "read-body-language" not in scene.game.moves


def test_was_means_nothing_in_a_new_campaign():
    scene = brewed("homebrew", FERRY.replace("Chill: {max", "Chill: {was: Cold, max"))
    assert "chill" in scene.game.new_sheet().counters()


LUCKY = GAME.replace("{Coins: {max: 50}}", "{Coins: {max: 50}, Luck: {start: 3}}")


@pytest.mark.parametrize("luck", [0, 3])
def test_a_score_at_0_or_at_its_start_is_dropped_without_confirming(luck):
    scene = brewed("homebrew", LUCKY)
    scene.pc("Ann", scores={"Luck": luck})
    rebrew(scene, GAME)
    assert "luck" not in scene.game.new_sheet().counters()


def test_the_list_of_losses_tells_namesakes_apart():
    scene = brewed("homebrew", LUCKY)
    guards = [scene.npc("Guard", scores={"Luck": luck}) for luck in (1, 5)]
    first, second = (scene.state.characters[each].label for each in guards)
    assert first != second
    with refused("RULES_FORBID") as caught:
        rebrew(scene, GAME)
    assert f"Luck would leave the rules: {first} has 1 and {second} has 5." in str(caught.value)
