"""Homebrew in the built-in games. Expected values follow from the files in examples/."""

from movekeeper.testing import Table
from tests.homebrew.given import BLIGHTBURG, QUICK, brew, brewed, odds, playable
from tests.rules import scene as rules
from tests.support import refused, types


def test_a_roll_takes_grit_and_gives_hold_that_a_follow_up_spends(table, dice):
    brew(table, BLIGHTBURG)
    table.edit("Ann", stats={"guile": 1}, grit=1)
    # With +1, 13 to 20 is a full hit (36 throws) and 2 to 7 a miss (21).
    chances = {"FULL": "9/25", "PARTIAL": "43/100", "MISS": "21/100"}
    assert odds(table, "Ann", "work-the-tavern", stat="GUILE") == chances
    assert not playable(table, "Ann", "recall-a-rumour")["playable"]
    with refused(422, "INVALID_INPUT", "stat"):
        table.move("Ann", "work-the-tavern", stat="MIGHT")

    dice.next_roll(6, 6)
    (grit,) = table.move("Ann", "work-the-tavern", stat="guile")["prompts"]
    assert table.players["Ann"].answer(grit, number=1)["play"]["outcome"] == "FULL"
    (question,) = table.move("Ann", "recall-a-rumour")["prompts"]
    table.gm.answer(question, text="The bishop is in debt.")

    sheet = table.sheet("Ann")
    assert [(hold["move"], hold["count"]) for hold in sheet["holds"]] == [("work-the-tavern", 1)]
    dice.next_roll(1, 9, 9)
    assert table.move("Ann", "deceive")["play"]["roll"]["advantages"] == ["Recall a Rumour"]


def test_a_replacement_is_opposed_and_its_target_chooses(table, dice):
    brew(table, BLIGHTBURG)
    table.edit("Ann", stats={"might": 2})
    table.edit("Bo", stats={"will": 1})
    bo = table.players["Bo"]

    (oppose,) = table.move("Ann", "threaten", targetId=table.characters["Bo"])["prompts"]
    dice.next_roll(4, 4)
    rolled = bo.answer(oppose, "will")
    bo.answer(rolled["prompts"][0], "stand-firm")

    assert (rolled["play"]["roll"]["total"], rolled["play"]["outcome"]) == (9, "PARTIAL")
    assert table.sheet("Bo")["stress"] == 1


def test_the_catalogue_follows_the_file_and_undo_leaves_it_alone(table):
    table.edit("Ann", stress=1)
    summary = brew(table, BLIGHTBURG)
    table.gm.post("undo")

    game = table.players["Ann"].get("game")
    assert summary["turnedOff"] == ["poison"]
    assert [m["key"] for m in game["moves"] if m["homebrew"]] == ["threaten", "work-the-tavern"]
    assert [m["key"] for m in game["followUps"] if m["homebrew"]] == ["recall-a-rumour"]
    assert (table.gm.get("homebrew")["file"], table.sheet("Ann")["stress"]) == (BLIGHTBURG, 0)
    with refused(404, "NOT_FOUND") as caught:
        table.move("Ann", "poison")
    assert "turns off" in caught.value.detail
    assert table.gm.delete("homebrew")["moves"] == []
    assert "poison" in [move["key"] for move in table.gm.get("game")["moves"]]


def test_a_waiting_play_keeps_its_rules_through_removal_undo_ruling_and_replay(table, dice):
    brew(table, BLIGHTBURG)
    table.edit("Ann", grit=1)
    dice.next_roll(4, 4)
    waiting = table.move("Ann", "work-the-tavern", stat="GUILE")
    (grit,) = waiting["prompts"]

    table.gm.delete("homebrew")
    assert table.players["Ann"].get()["prompts"] == [grit]
    (cost,) = table.players["Ann"].answer(grit, number=1)["prompts"]
    assert [option["key"] for option in cost["options"]] == ["a-sore-head", "an-enemy"]

    brew(table, "format: 1\nmoves: {work-the-tavern: {trigger: You drink., steps: Cheers.}}")
    table.gm.post("undo", toVersion=waiting["version"])
    table.gm.post(f"plays/{waiting['play']['id']}/outcome", outcome="FULL", reason="Charm")
    assert [hold["count"] for hold in table.sheet("Ann")["holds"]] == [2]

    replayed = table.gm.post("undo", outcome="MISS", reason="Wrong tavern")
    assert "GM_MOVE_OWED" in types(replayed)
    assert (table.sheet("Ann")["holds"], table.sheet("Ann")["stress"]) == ([], 1)


def test_a_built_in_play_ends_as_it_began_and_the_rules_still_set_one_off(table, dice):
    table.edit("Ann", grit=1, owesResistBlight=True)
    dice.next_roll(4, 4)
    (grit,) = table.move("Ann", "deceive")["prompts"]
    brew(table, "format: 1\nturnOff: Resist Blight\nmoves: {Deceive: {trigger: You fib.}}")

    assert "smells a rat" in table.gm.answer(grit, number=1)["play"]["summary"]
    (due,) = table.gm.post("scene/end")["prompts"]
    dice.next_roll(10, 10)
    assert table.gm.answer(due, "roll")["play"]["outcome"] == "FULL"


def test_the_gm_can_ask_for_a_homebrew_roll(table, dice):
    brew(table, BLIGHTBURG)
    ann = table.characters["Ann"]
    asked = table.gm.post("moves/work-the-tavern/request", characterId=ann, stat="INSIGHT")
    table.gm.delete("homebrew")
    dice.next_roll(1, 2)
    table.players["Ann"].answer(asked["prompts"][0], "roll")
    assert table.sheet("Ann")["stress"] == 1


def test_in_the_quick_a_roll_is_a_pool_with_a_complication(api, dice):
    table, move = Table(api, "the-quick", homebrew=QUICK), "tune-the-dead-channel"
    table.edit("Ann", concept="Radio ham")
    pool = {"invoke": ["Radio ham"], "extraCalamity": 1}
    chances = {"AS_PLANNED": "1/2", "ONLY": "1/2", "COMPLICATION": "1/4"}
    assert odds(table, "Ann", move, **pool) == chances
    assert playable(table, "Ann", "share-the-burden")["code"] == "MOVE_UNAVAILABLE"

    dice.next_roll(2, 6)
    table.players["Ann"].answer(table.move("Ann", move, **pool)["prompts"][0], "switch-off")
    assert (table.sheet("Ann")["shadowDice"], table.sheet("Ann")["lockedMoves"]) == (1, [move])

    table.move("Ann", "share-the-burden", targetId=table.characters["Bo"])
    assert [table.sheet(name)["shadowDice"] for name in ("Ann", "Bo")] == [0, 1]


def test_a_raw_file_goes_in_and_comes_back_and_a_bad_one_changes_nothing(server):
    gm = Table(server.client, players=()).gm
    url = gm.url("homebrew/file")

    def upload(text, key):
        headers = gm.headers | {"Idempotency-Key": key}
        return gm.http.post(url, content=text.encode("utf-8-sig"), headers=headers).json()

    assert upload(BLIGHTBURG, "a") == upload(BLIGHTBURG, "a")
    assert upload("format: 1", "a")["code"] == "IDEMPOTENCY_KEY_REUSED"
    assert upload(QUICK, "b")["field"] == "turnOff.0"
    assert gm.http.get(url, headers=gm.headers).text == BLIGHTBURG
    assert gm.get()["version"] == 2


def test_the_quick_keeps_hold_and_carries_an_advantage_die_forward(quick, dice):
    moves = "  Watch: {trigger: Wait., steps: {hold: 1}}\n"
    moves += "  Strike: {trigger: Now., spends: Watch, steps: {forward: advantage}}"
    brew(quick, f"format: 1\nmoves:\n{moves}")
    quick.move("Ann", "watch")
    quick.move("Ann", "strike")
    dice.next_roll(4)
    (die,) = quick.move("Ann", "try")["play"]["roll"]["dice"]
    assert (die["kind"], die["source"]) == ("ADVANTAGE", "Strike")
    assert (quick.sheet("Ann")["held"], quick.sheet("Ann")["forward"]) == ([], [])


def test_an_incapacitated_character_makes_no_homebrew_move():
    scene = brewed("blightburg", BLIGHTBURG)
    scene.edit(ann := scene.pc("Ann"), condition="INCAPACITATED")
    with rules.refused("MOVE_UNAVAILABLE", "Ann is incapacitated"):
        scene.play(ann, "work-the-tavern", stat="GUILE")
