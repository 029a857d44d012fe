import pytest

from movekeeper.engine import limits
from movekeeper.engine.audience import Audience
from movekeeper.engine.start_play import open_play
from movekeeper.testing import Table
from tests.api.test_secrets import everything
from tests.properties.reads import streaming
from tests.support import refused, types
from tests.support.many_rolls import Deciding, many_rolls_table

WITCH = {"witch": {"demon": "LUST", "obligation": "Feed him"}}

ROOFTOPS = """
format: 1
game:
  name: Rooftops
  dice: 2d6
  bands: {Clean: 7+, Caught: 6-}
  counters: {Heat: {}, Coins: {}}
moves:
  Leap:
    trigger: You jump.
    roll: dice
    outcomes:
      7+: [You land.]
      6-: [{change: {Heat: +2}}]
"""


@pytest.fixture
def roll(table, dice):
    def play(name, move, *faces, **inputs):
        dice.next_roll(*faces)
        return table.move(name, move, **inputs)

    return play


def rule(table, played, outcome, reason="I misread it"):
    return table.gm.post(f"plays/{played['play']['id']}/outcome", outcome=outcome, reason=reason)


def in_the_way(table, played, outcome):
    version = table.gm.get()["version"]
    with refused(409, "RULES_FORBID") as no:
        rule(table, played, outcome)
    assert table.gm.get()["version"] == version
    return no.value.detail


def stress(table):
    return [table.sheet(name)["stress"] for name in ("Ann", "Bo")]


def test_a_ruling_closes_the_old_outcomes_question(table, roll):
    partial = roll("Ann", "face-danger", 5, 5, stat="WILL")

    ruled = rule(table, partial, "FULL")

    assert types(ruled) == [
        "PROMPT_CANCELLED",
        "OUTCOME_OVERRULED",
        "OUTCOME_SETTLED",
        "NARRATED",
        "PLAY_FINISHED",
    ]
    assert (ruled["play"]["outcome"], ruled["play"]["roll"]) == ("FULL", partial["play"]["roll"])
    assert ruled["changes"]["removedIds"] == [partial["prompts"][0]["id"]]


def test_it_takes_back_one_plays_consequences_and_leaves_later_plays_alone(table, roll):
    missed, bos = roll("Ann", "deceive", 1, 1), roll("Bo", "deceive", 1, 1)
    table.edit("Ann", age=40)
    path = f"plays/{missed['play']['id']}"

    ruled = rule(table, missed, "FULL")

    assert (stress(table), table.sheet("Ann")["age"]) == ([0, 1], 40)
    assert [each["playId"] for each in table.gm.inbox()["owedMoves"]] == [bos["play"]["id"]]
    assert "stress" in missed["play"]["summary"]
    assert "stress" not in ruled["play"]["summary"]
    recap = table.players["Bo"].get("recap")["markdown"].splitlines()
    anns, bos_line = (line for line in recap if "plays Deceive" in line)
    assert ("I misread it" in anns, "stress" in anns, "stress" in bos_line) == (True, False, True)
    table.edit("Bo", age=50)
    assert table.players["Bo"].get(path) == ruled["play"]


def test_an_undo_takes_back_just_the_ruling_and_the_answers_to_it(table, roll):
    missed = roll("Ann", "face-danger", 1, 1, stat="WILL")
    roll("Bo", "deceive", 1, 1)
    owed, recap = table.gm.inbox()["owedMoves"], table.gm.get("recap")
    table.gm.answer(rule(table, missed, "PARTIAL")["prompts"][0], "tough-choice")
    with refused(409, "RULES_FORBID", "outcome"):
        table.gm.undo(outcome="FULL", reason="Or rather")

    table.gm.undo()

    assert (stress(table), table.gm.inbox()["owedMoves"]) == ([1, 1], owed)
    assert table.gm.get(f"plays/{missed['play']['id']}") == missed["play"]
    assert table.gm.get("recap") == recap


def test_a_ruling_can_be_overruled_and_repeats_safely(table, roll):
    fought = roll("Ann", "fight", 1, 1)
    path, body = f"plays/{fought['play']['id']}/outcome", {"outcome": "PARTIAL", "reason": "Hm"}

    first, again = (table.gm.request("POST", path, body, key="once") for _ in range(2))

    assert (again, stress(table)) == (first, [2, 0])
    rule(table, fought, "FULL")
    assert stress(table) == [0, 0]


def test_grit_that_was_spent_before_the_outcome_stays_spent(table, roll):
    table.edit("Ann", grit=2)
    asked = roll("Ann", "fight", 4, 4)
    table.players["Ann"].answer(asked["prompts"][0], number=1)

    assert rule(table, asked, "FULL")["play"]["roll"]["total"] == 9
    assert (table.sheet("Ann")["grit"], table.sheet("Ann")["stress"]) == (1, 0)


def test_the_plays_that_it_set_off_are_cancelled(table, roll):
    table.edit("Ann", **WITCH, spells=["COMPULSION"])
    bo = table.characters["Bo"]
    cast = roll("Ann", "cast-a-spell", 10, 10, spell="COMPULSION", targetIds=[bo])
    (resist,) = (each for each in cast["prompts"] if each["kind"] == "resist-spell")

    rule(table, cast, "MISS")

    assert resist["id"] not in {each["id"] for each in table.gm.get()["prompts"]}
    assert not table.sheet("Bo")["owesResistBlight"]
    set_off = table.gm.get(f"plays/{resist['playId']}")
    assert (set_off["status"], set_off["undone"]) == ("CANCELLED", True)
    assert "may resist" not in table.gm.get("recap")["markdown"]


@pytest.mark.parametrize(("audience", "told"), [("TABLE", True), ("GM_AND_ME", False)])
def test_those_who_saw_a_play_that_it_set_off_are_told_to_refetch(server, audience, told):
    """Ann's secret spell sets off a play of Bo's that only the GM sees."""
    table = Table(server.client)
    table.edit("Ann", **WITCH, spells=["COMPULSION"])
    server.dice.next_roll(10, 10)
    spell = {"spell": "COMPULSION", "targetIds": [table.characters["Bo"]]}
    cast = table.move("Ann", "cast-a-spell", audience=audience, **spell)
    (resist,) = (each for each in table.gm.get()["prompts"] if each["kind"] == "resist-spell")
    table.gm.post(f"prompts/{resist['id']}/cancel")

    ruled = rule(table, cast, "MISS")

    assert ruled["changes"]["refetch"]
    with streaming(table.players["Ann"], ruled["version"] - 1) as up_to:
        assert [each["changes"]["refetch"] for each in up_to(ruled["version"])] == [told]


def on_a_miss(monkeypatch, act):
    def settled(self, turn, outcome):
        if outcome == "MISS":
            act(turn.table)

    monkeypatch.setattr(Deciding, "settled", settled)


def test_one_who_saw_only_a_finished_play_that_it_set_off_is_told_too(server, monkeypatch):
    def set_off(rules):
        turn = open_play(rules, "volley", table.characters["Bo"], audience=Audience.GM_AND_ME)
        with turn.running():
            turn.say("A chill.")

    table = many_rolls_table(server.client, monkeypatch)
    on_a_miss(monkeypatch, set_off)
    missed = table.move("Ann", "strike", dice=[1, 1], audience="GM_AND_ME")

    version = rule(table, missed, "HIT")["version"]
    table.gm.say("So.")

    with streaming(table.players["Bo"], version - 1) as up_to:
        (told,) = up_to(version)
    assert (types(told), told["changes"]["refetch"]) == (["CHANGES_TAKEN_BACK"], True)


def test_it_is_refused_if_a_track_that_it_removed_cannot_come_back(server, monkeypatch):
    table = many_rolls_table(server.client, monkeypatch)
    vow = table.gm.post("tracks", name="A vow", characterId=table.characters["Bo"])["track"]
    on_a_miss(monkeypatch, lambda rules: rules.remove_track(vow["id"]))
    missed = table.move("Ann", "strike", dice=[1, 1])
    monkeypatch.setattr(limits, "TRACKS", 1)

    table.gm.post("tracks", name="A clock")
    assert "no room" in in_the_way(table, missed, "HIT")
    table.gm.undo()
    table.gm.request("DELETE", f"characters/{table.characters['Bo']}")
    assert "who has left" in in_the_way(table, missed, "HIT")
    table.gm.undo()

    assert [each["id"] for each in rule(table, missed, "HIT")["changes"]["tracks"]] == [vow["id"]]


def test_an_owed_move_that_had_given_way_comes_back_only_as_the_oldest(table, roll, monkeypatch):
    def owed():
        return [each["playId"] for each in table.gm.inbox()["owedMoves"]]

    def miss():
        npc = table.gm.create_character("Guard")["character"]["id"]
        return table.gm.move("deceive", npc, dice=[1, 1])

    monkeypatch.setattr(limits, "OWED_MOVES_KEPT", 2)
    first, second, third = miss(), miss(), miss()
    rule(table, third, "FULL")
    assert owed() == [first["play"]["id"], second["play"]["id"]]

    dropped = miss()
    table.gm.drop_owed_move(table.gm.inbox()["owedMoves"][-1]["id"])
    last = miss()
    rule(table, dropped, "FULL")
    assert owed() == [second["play"]["id"], last["play"]["id"]]


def test_it_is_refused_once_the_same_field_has_changed_unless_that_is_undone(table, roll):
    missed = roll("Ann", "deceive", 1, 1)
    later = roll("Ann", "fight", 5, 5)

    detail = in_the_way(table, missed, "FULL")
    assert f"version {later['version']}, “Ann plays Fight" in detail
    assert "Ann's stress" in detail

    table.gm.undo()
    rule(table, missed, "FULL")
    assert stress(table) == [0, 0]


def test_each_score_counts_as_a_field_of_its_own(api, dice):
    table = Table(api, "homebrew", homebrew=ROOFTOPS)
    dice.next_roll(1, 1)
    caught = table.move("Ann", "leap")
    table.edit("Ann", scores=[{"key": "coins", "value": 5}])

    rule(table, caught, "CLEAN")

    scores = {each["key"]: each["value"] for each in table.sheet("Ann")["scores"]}
    assert scores == {"heat": 0, "coins": 5}


def test_it_is_refused_once_the_owed_move_is_made_but_not_if_it_is_dropped(table, roll):
    anns, bos = roll("Ann", "deceive", 1, 1), roll("Bo", "deceive", 1, 1)
    made, dropped = table.gm.inbox()["owedMoves"]
    table.gm.make_owed_move(made["id"])
    table.gm.drop_owed_move(dropped["id"])

    assert "made the move that it owed" in in_the_way(table, anns, "FULL")
    rule(table, bos, "FULL")
    assert stress(table) == [1, 0]


def test_it_is_refused_once_the_scene_has_ended_or_the_play_is_undone(table, roll):
    missed = roll("Ann", "deceive", 1, 1)
    table.gm.end_scene()
    assert "its scene has ended" in in_the_way(table, missed, "FULL")

    table.gm.undo(toVersion=missed["version"] - 1)
    assert "standing outcome" in in_the_way(table, missed, "FULL")


def test_it_is_refused_where_a_later_roll_had_other_dice_for_it(quick, dice):
    dice.next_roll(6)
    shadowed = quick.move("Ann", "walk-without-rhythm", extraCalamity=1)
    dice.next_roll(6, 1)
    helped = quick.move("Bo", "try", helperIds=[quick.characters["Ann"]], extraAdvantage=1)

    detail = in_the_way(quick, shadowed, "AS_PLANNED")

    assert f"version {helped['version']}, “Bo plays Try" in detail
    assert "rests on" in detail


def test_it_is_refused_while_another_play_waits_on_a_threat_that_it_made(quick, dice):
    cult = quick.gm.post("threats", name="The Cult")["threat"]
    dice.next_roll(1)
    ripped = quick.move("Ann", "rip-the-veil", extraAdvantage=1, threatId=cult["id"])
    quick.gm.answer(ripped["prompts"][0], "new-threat", fields={"threatName": "Rot"}, text="Wet")
    _, threat = quick.gm.get()["threats"]
    quick.gm.post("moves/try/request", characterId=quick.characters["Bo"], threatId=threat["id"])

    assert "Bo's Try, which is waiting" in in_the_way(quick, ripped, "AS_PLANNED")

    quick.gm.undo()
    rule(quick, ripped, "AS_PLANNED")
    assert [(each["name"], each["marks"]) for each in quick.gm.get()["threats"]] == [
        ("The Cult", 1)
    ]


def test_the_table_learns_only_that_what_it_saw_of_a_secret_play_is_taken_back(table, roll):
    missed = roll("Ann", "deceive", 1, 1, audience="GM_AND_ME")

    ruled = rule(table, missed, "FULL", "WHISPER")

    (seen,) = table.players["Bo"].get("log", after=ruled["version"] - 1)["commits"]
    assert (types(seen), seen["events"][0]["playId"]) == (["CHANGES_TAKEN_BACK"], None)
    assert "WHISPER" in everything(table.players["Ann"])
    assert "WHISPER" not in everything(table.players["Bo"])


def test_a_secret_write_goes_without_the_table_seeing_anything_move(table, roll):
    read = roll("Ann", "read-body-language", 10, 10, audience="GM_AND_ME")
    bo, ann = table.players["Bo"], table.characters["Ann"]
    seen = bo.character(ann)

    rule(table, read, "PARTIAL")

    assert [hold["count"] for hold in table.sheet("Ann")["holds"]] == [1]
    assert (bo.character(ann), bo.get("log", after=read["version"])["commits"]) == (seen, [])


def test_only_a_gm_rules(table, roll):
    path = f"plays/{roll('Ann', 'deceive', 1, 1)['play']['id']}/outcome"
    with refused(403, "FORBIDDEN"):
        table.players["Ann"].post(path, outcome="FULL", reason="Please")
