from tests.api.test_secrets import everything
from tests.support import member_id, refused


def heard(client):
    commits = client.log()["commits"]
    return [c["summary"] for c in commits if c["events"][0]["type"] == "POSTED"]


def test_a_gm_narrates_and_a_player_speaks_even_in_a_pause(table):
    ann, story = table.players["Ann"], "Rain. " * 100
    ann.update_character(table.characters["Ann"], name="Vesna")
    ann.call_pause()

    table.gm.say(story)
    (event,) = ann.say("Who is there?", characterId=table.characters["Ann"])["events"]
    ann.say("Back soon.")

    assert (event["text"], event["asCharacterId"]) == ("Who is there?", table.characters["Ann"])
    assert heard(table.players["Bo"]) == [
        f"The GM says: “{story}”",
        "Vesna says: “Who is there?”",
        "Ann says: “Back soon.”",
    ]


def test_a_post_that_cannot_be_made_is_refused_by_name(table):
    ann = table.players["Ann"]
    lurker = table.gm.create_character("Lurker", hidden=True)["character"]["id"]

    with refused(422, "INVALID_INPUT", "text"):
        ann.say(" \n")
    with refused(422, "INVALID_INPUT", "toMemberIds"):
        ann.say("For nobody", toMemberIds=[])
    with refused(404, "NOT_FOUND", "toMemberIds"):
        ann.say("For a character", toMemberIds=[table.characters["Bo"]])
    with refused(403, "FORBIDDEN", "characterId"):
        ann.say("I yield", characterId=table.characters["Bo"])
    with refused(404, "NOT_FOUND", "characterId"):
        ann.say("Boo", characterId=lurker)
    with refused(409, "RULES_FORBID", "characterId"):
        table.gm.say("Boo", characterId=lurker, toMemberIds=[member_id(ann)])
    with refused(403, "FORBIDDEN"):
        table.seat("Cy", "SPECTATOR").say("Hello")


def test_a_private_word_reaches_its_author_those_it_is_for_and_the_gms(table):
    gm, ann, bo, cy = table.gm, *table.players.values(), table.seat("Cy")
    lurker = gm.create_character("Lurker", hidden=True)["character"]["id"]

    ann.say("WHISPER 1", toMemberIds=[member_id(bo)])
    ann.say("WHISPER 2", audience="GM")
    gm.say("WHISPER 3", characterId=table.characters["Bo"], audience="GM_AND_ME")
    gm.say("WHISPER 4", characterId=lurker)

    assert heard(ann) == ["Ann says to Bo in private: “WHISPER 1”", heard(gm)[1]]
    assert heard(bo) == [heard(gm)[0], "Bo says in private: “WHISPER 3”"]
    assert len(heard(gm)) == 4
    assert "WHISPER" not in everything(cy) + cy.get("recap")["markdown"]


def test_undo_passes_over_posts_and_leaves_them_standing(table, dice):
    dice.next_roll(1, 1)
    table.move("Ann", "deceive")
    table.players["Bo"].say("*Unlucky*")

    table.gm.undo()

    *_, play, post, _ = table.players["Ann"].log()["commits"]
    assert (play["undone"], post["undone"], table.sheet("Ann")["stress"]) == (True, False, 0)
    recap = table.gm.get("recap")["markdown"]
    assert recap.endswith("\n- Bo says: “\\*Unlucky\\*”\n")
    assert "Deceive" not in recap


def test_a_word_to_named_members_does_not_reach_its_characters_player(table):
    ann, bo = table.players.values()
    as_bo = {"characterId": table.characters["Bo"], "audience": "GM_AND_ME"}

    table.gm.say("Psst", toMemberIds=[member_id(ann)], **as_bo)

    assert (len(heard(ann)), heard(bo)) == (1, [])


def test_a_post_is_told_in_the_game_session_that_an_undo_went_back_to(table):
    def told(session):
        markdown = table.gm.get("recap", session=session)["markdown"]
        return [word for word in ("Early", "Stray", "Late") if word in markdown]

    before = table.gm.say("Early")["version"]
    table.gm.end_session()
    table.gm.say("Stray")
    table.gm.undo(toVersion=before)
    assert told(1) == ["Early", "Stray"]

    table.gm.end_session()
    table.gm.say("Late")
    assert (told(1), told(2)) == (["Early", "Stray"], ["Late"])


def test_a_search_of_the_log_finds_only_what_the_reader_may_see(table):
    for text in ("The BELL rings.", "Rain.", "A bell, far off."):
        table.gm.say(text)
    table.gm.say("The bell is cursed.", audience="GM")

    def found(reader, **query):
        return [each["events"][0]["text"] for each in reader.get("log", **query)["commits"]]

    assert found(table.players["Ann"], text="Bell") == ["The BELL rings.", "A bell, far off."]
    assert table.players["Ann"].get("log", text="cursed") == {"commits": [], "next": None}
    assert found(table.gm, text="bell", order="DESC", limit=1) == ["The bell is cursed."]
