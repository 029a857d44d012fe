"""Who can ask for a roll, and what the request leaves to the player."""

from movekeeper.testing import Table
from tests.support import member_id, refused


def ask(table, by, whom, move="try", **inputs):
    return table.players[by].move(f"{move}/request", table.characters[whom], **inputs)


def offered(prompt):
    return {
        field["key"]: (field["required"], [option["key"] for option in field["options"]])
        for field in prompt["fields"]
    }


def test_a_player_asks_another_for_a_try(quick, dice):
    quick.edit("Bo", concept="Courier")
    bo = quick.players["Bo"]

    (prompt,) = ask(quick, "Ann", "Bo", note="Jump!", audience="TABLE", invoke=[])["prompts"]

    assert (prompt["memberId"], prompt["canAnswer"]) == (member_id(bo), False)
    assert prompt["question"] == "Ann asks Bo to play Try. “Jump!”"
    dice.next_roll(5)
    play = bo.answer(prompt, "roll", fields={"invoke": ["Courier"]}, text="I leap.")["play"]
    assert (play["move"], play["outcome"], play["note"]) == ("try", "AS_PLANNED", "I leap.")


def test_a_player_sets_nothing_of_anothers_roll(quick):
    quick.edit("Bo", concept="Courier")
    threat = quick.gm.post("threats", name="The Well")["threat"]["id"]
    for field, value in {
        "audience": "GM",
        "dice": [],
        "invoke": ["Courier"],
        "extraAdvantage": 1,
        "extraAspect": 1,
        "extraCalamity": 1,
        "helperIds": [quick.characters["Ann"]],
        "threatId": threat,
    }.items():
        with refused(403, "FORBIDDEN", field):
            ask(quick, "Ann", "Bo", **{field: value})


def test_a_player_asks_only_another_player_and_only_for_a_try(quick):
    moves = quick.gm.request("GET", "/v1/games/the-quick")["moves"]
    assert [move["key"] for move in moves if move["playersMayAsk"]] == ["try"]
    with refused(403, "FORBIDDEN"):
        ask(quick, "Ann", "Bo", "dig-deeper")
    npc = quick.gm.post("characters", name="Porter")["character"]["id"]
    for whom in (npc, quick.characters["Ann"]):
        with refused(403, "FORBIDDEN", "characterId"):
            quick.players["Ann"].move("try/request", whom)


def test_a_player_has_one_request_at_a_time_with_each_other_player(quick):
    bo = quick.players["Bo"]
    second = bo.post("characters", name="Bo's twin")["character"]["id"]
    quick.add_player("Cy")
    (prompt,) = ask(quick, "Ann", "Bo")["prompts"]
    for whom in (quick.characters["Bo"], second):
        with refused(409, "LIMIT_REACHED", "characterId"):
            quick.players["Ann"].move("try/request", whom)
    ask(quick, "Ann", "Cy")
    ask(quick, "Cy", "Bo")

    declined = bo.answer(prompt, "decline", text="Not in these shoes")

    assert declined["play"]["summary"].endswith("Bo declines: “Not in these shoes”")
    assert ask(quick, "Ann", "Bo")["prompts"]


def test_asking_does_not_give_away_a_secret_roll(quick):
    quick.gm.move("try", quick.characters["Bo"], audience="GM_AND_ME", dice=[], extraAspect=1)
    assert ask(quick, "Ann", "Bo")["play"]["status"] == "WAITING"


def test_a_request_leaves_the_stat_to_the_player(table, dice):
    table.edit("Ann", stats={"will": 2})
    ann = table.players["Ann"]
    (prompt,) = table.gm.move("face-danger/request", table.characters["Ann"])["prompts"]
    stats = ["MIGHT", "RIGOR", "GUILE", "INSIGHT", "WILL", "REASON"]
    assert offered(prompt) == {"stat": (True, stats)}
    for fields in ({}, {"stat": "LUCK"}):
        with refused(422, "INVALID_ANSWER", "fields.stat"):
            ann.answer(prompt, "roll", fields=fields)
    dice.next_roll(8, 8)

    assert ann.answer(prompt, "roll", fields={"stat": "will"})["play"]["roll"]["total"] == 18


def test_a_stat_that_the_gm_named_cannot_be_changed(table):
    asked = table.gm.move("face-danger/request", table.characters["Ann"], stat="MIGHT")
    with refused(422, "INVALID_ANSWER", "fields.stat"):
        table.players["Ann"].answer(asked["prompts"][0], "roll", fields={"stat": "WILL"})


def test_declining_needs_no_choice(table):
    asked = table.gm.move("face-danger/request", table.characters["Ann"], stat=None)
    assert table.players["Ann"].answer(asked["prompts"][0], "decline")["play"]["status"] == "DONE"


def test_a_request_leaves_the_spell_to_a_witch_and_is_refused_for_anybody_else(table):
    with refused(409, "MOVE_UNAVAILABLE"):
        table.gm.move("cast-a-spell/request", table.characters["Ann"])
    table.edit("Ann", witch={"demon": "LUST"}, spells=["ILLUSION"])
    (prompt,) = table.gm.move("cast-a-spell/request", table.characters["Ann"])["prompts"]
    assert offered(prompt) == {"spell": (True, ["ILLUSION"])}


def test_a_request_leaves_the_threat_to_the_player_among_those_in_sight(quick, dice):
    ann = quick.characters["Ann"]
    quick.gm.post("threats", name="The Cult", hidden=True)
    with refused(422, "INVALID_INPUT", "threatId"):
        quick.gm.move("rip-the-veil/request", ann)
    well = quick.gm.post("threats", name="The Well")["threat"]["id"]
    (prompt,) = quick.gm.move("rip-the-veil/request", ann, extraAdvantage=1)["prompts"]
    assert offered(prompt) == {"threatId": (True, [well])}
    dice.next_roll(6)

    result = quick.players["Ann"].answer(prompt, "roll", fields={"threatId": well})

    assert [(each["id"], each["marks"]) for each in result["changes"]["threats"]] == [(well, 1)]


GAME_FILE = """
format: 1
game:
  name: Two Stats
  dice: 2d6
  bands: {hit: 7+, miss: 6-}
  stats: {Cool: {max: 3}, Hard: {max: 3}}
moves:
  Act:
    trigger: You act.
    roll: [Cool, Hard]
    outcomes: {hit: [], miss: []}
"""


def test_a_request_leaves_the_stat_of_a_files_move_to_the_player(api, dice):
    table = Table(api, "homebrew", homebrew=GAME_FILE)
    table.edit("Ann", scores=[{"key": "hard", "value": 2}])
    (prompt,) = table.gm.move("act/request", table.characters["Ann"])["prompts"]
    assert offered(prompt) == {"stat": (True, ["cool", "hard"])}
    dice.next_roll(3, 3)

    play = table.players["Ann"].answer(prompt, "roll", fields={"stat": "Hard"})["play"]

    assert play["roll"]["total"] == 8
