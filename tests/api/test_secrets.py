import json

from tests.support import member_id, refused, types


def everything(client):
    campaign = client.get()
    past = [client.get(version=version) for version in range(1, campaign["version"])]
    return json.dumps([campaign, past, client.get("log")])


def test_gm_notes_and_hidden_npcs_reach_no_player(table):
    ann = f"characters/{table.characters['Ann']}"
    version = table.players["Ann"].get(ann)["version"]
    table.gm.patch(ann, gmNotes="WHISPER")
    table.gm.patch(gmNotes="WHISPER")
    lurker = table.gm.post("characters", name="WHISPER", hidden=True)["character"]["id"]
    table.gm.move("deceive", lurker)

    assert "WHISPER" in everything(table.gm)
    assert "WHISPER" not in everything(table.players["Ann"])
    assert lurker not in everything(table.players["Ann"])
    assert table.players["Ann"].get(ann)["version"] == version
    with refused(404, "NOT_FOUND"):
        table.players["Ann"].get(f"characters/{lurker}")
    with refused(404, "NOT_FOUND", "targetId"):
        table.move("Ann", "fight", targetId=lurker)


def test_revealing_an_npc_does_not_open_its_past(table):
    made = table.gm.post("characters", name="Old name", hidden=True)
    path = f"characters/{made['character']['id']}"
    table.gm.move("deceive", made["character"]["id"])

    table.gm.patch(path, name="The Stranger", hidden=False)

    assert table.players["Ann"].get(path)["name"] == "The Stranger"
    (commit,) = table.players["Ann"].get("log", after=made["version"] - 1)["commits"]
    assert types(commit) == ["CHARACTER_REVEALED"]
    assert "Old name" not in everything(table.players["Ann"])


def test_a_roll_for_the_gm_and_me_shows_others_its_effect_but_not_its_cause(table, dice):
    dice.next_roll(1, 1)

    mine = table.move("Ann", "deceive", audience="GM_AND_ME")

    assert (mine["play"]["outcome"], mine["play"]["publicSummary"]) == ("MISS", None)
    (commit,) = table.players["Bo"].get("log", after=mine["version"] - 1)["commits"]
    (event,) = commit["events"]
    assert (event["counter"], event["after"]) == ("stress", 1)
    assert (event["cause"], event["playId"], event["actorId"], commit["memberId"]) == (None,) * 4
    assert "Deceive" not in commit["summary"]
    with refused(404, "NOT_FOUND"):
        table.players["Bo"].get(f"plays/{mine['play']['id']}")


def test_a_blind_roll_tells_its_maker_nothing_and_its_prompts_go_to_the_gm(table, dice):
    table.edit("Ann", grit=2)
    dice.next_roll(4, 4)

    result = table.move("Ann", "deceive", audience="GM")

    play = result["play"]
    assert (play["roll"], play["outcome"], play["status"]) == (None, None, "DONE")
    assert types(result) == ["BLIND_MOVE_MADE"]
    assert result["prompts"] == table.players["Ann"].get()["prompts"] == []
    (prompt,) = table.gm.get()["prompts"]
    assert (prompt["kind"], prompt["memberId"]) == ("spend-grit", None)


def test_the_viewers_role_today_decides_what_they_see_of_the_past(table):
    table.gm.post("characters", name="WHISPER", hidden=True)
    ann = f"members/{member_id(table.players['Ann'])}"

    table.gm.patch(ann, role="GM")
    assert "WHISPER" in everything(table.players["Ann"])
    table.gm.patch(ann, role="SPECTATOR")
    assert "WHISPER" not in everything(table.players["Ann"])


def test_a_sealed_bid_is_shown_to_nobody_until_both_are_in(table, dice):
    for name in ("Ann", "Bo"):
        table.edit(name, grit=9)
    (oppose,) = table.move("Ann", "deceive", targetId=table.characters["Bo"])["prompts"]
    dice.next_roll(5, 5)
    anns, bos = table.players["Bo"].answer(oppose, "insight")["prompts"]
    path = f"prompts/{anns['id']}/answer"

    bid = table.players["Ann"].request("POST", path, {"number": 7}, key="bid")

    assert [event["number"] for event in bid["events"]] == [None]
    assert table.sheet("Ann")["grit"] == 9
    as_ann = table.gm.with_token(table.gm.post(f"members/{anns['memberId']}/tokens")["token"])
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        as_ann.request("POST", path, {"number": 7}, key="bid")
    play = table.players["Bo"].answer(bos, number=2)["play"]
    assert (play["roll"]["total"], play["outcome"]) == (15, "FULL")
    assert (table.sheet("Ann")["grit"], table.sheet("Bo")["grit"]) == (2, 7)


def test_a_blind_spell_on_ones_own_second_character_does_not_show_that_it_hit(table, dice):
    table.edit("Ann", witch={"demon": "LUST"}, spells=["ILLUSION"])
    other = table.players["Ann"].create_character("Familiar")["character"]["id"]
    dice.next_roll(10, 10)

    result = table.move("Ann", "cast-a-spell", spell="ILLUSION", targetIds=[other], audience="GM")

    assert len(table.gm.get()["plays"]) == 2
    assert [play["move"] for play in result["changes"]["plays"]] == ["cast-a-spell"]
