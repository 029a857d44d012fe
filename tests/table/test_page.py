"""The table page, in real Chromium, against `movekeeper serve`."""

import re

from playwright.sync_api import expect

from tests.support import member_id
from tests.support.docs import ROOT
from tests.table.browsers import API_KEY, PHONE

AWKWARD_NAME = "@everyone <b>Ann</b> **x**"
BY_HAND = {"enteredDice": "ANYONE"}


def join(player, link, name, character, **numbers):
    player.page.goto(link)
    player.field("Your name").fill(name)
    player.press("Join the table")
    player.field("Character's name").fill(character)
    player.press("Make the character")
    for label, number in numbers.items():
        player.page.get_by_role("spinbutton", name=label).select_text()
        player.page.keyboard.type(str(number))
    player.press("Save")
    player.sees(f"Grit: {numbers['Grit']}")
    player.turn_to("Play")


def roll_by_hand(player, *faces):
    """With a move's form open."""
    player.unfold("More options")
    player.pick("Roll real dice")
    player.press("Roll")
    for at, face in enumerate(faces):
        player.region("Your answer").get_by_role("spinbutton").nth(at).fill(str(face))
    player.answer()


def tab_to(player, control):
    expect(control).to_be_visible()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        player.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def test_a_gm_and_two_players_play_an_opposed_roll_through_a_restart(person, instance):
    gm = person().arrive()
    ann, bo = (person(PHONE, own_process=True) for _ in range(2))
    gm.excused.append("status of 401")
    gm.field("Campaign's name").fill("The Salt Gate")
    gm.field("Your name").fill("Gil")
    gm.pick("Blightburg")
    gm.press("Start the campaign")
    expect(gm.page.get_by_role("alert")).to_contain_text("needs an API key")
    gm.field("API key").fill(API_KEY)
    gm.press("Start the campaign", "Invite people", "Make a link")
    link = gm.field("Invite link").input_value()
    assert link.startswith(f"{instance.url}/table#invite=")
    join(ann, link, "Ann", "Maren", Guile=2, Grit=3)
    join(bo, link, "Bo", "Oswin", Might=-1, Will=1, Grit=2)

    bo.move("Oppose", "Maren", "Will", button="Make the move")
    expect(bo.region("Latest move")).to_be_in_viewport()
    expect(ann.region("Latest move")).to_contain_text("Oswin · Oppose")
    ann.move("Deceive", "Advantage")
    expect(bo.page).to_have_title(re.compile(r"^\(1\) The Salt Gate"))
    ann.answer("3", button="Seal my answer")
    expect(gm.region("Waiting").get_by_role("listitem")).to_have_text([re.compile("for Bo")])
    gm.sees("Grit: 3")

    instance.kill()
    try:
        for each in (gm, ann, bo):
            each.excused.append("net::ERR_")
            expect(each.page.get_by_role("status")).to_contain_text("Reconnecting")
        bo.answer("1", button="Seal my answer")
    finally:
        instance.start().wait()

    for each in (gm, ann, bo):
        latest = each.region("Latest move")
        modifiers = latest.locator(".modifier")
        expect(modifiers).to_have_text(
            ["+2 Guile", "−1 Oswin's Will", "+3 Grit", "−1 Oswin's grit"]  # noqa: RUF001
        )
        kept = [int(face) for face in latest.locator(".die:not(.dropped) text").all_text_contents()]
        (dropped,) = latest.get_by_role("img", name="dropped").all_text_contents()
        assert len(kept) == 2 and int(dropped) <= min(kept)
        expect(latest.locator(".tally")).to_have_text(f"{sum(kept) + 3} Total")
        expect(each.page.get_by_role("status")).to_be_empty()
        assert any(re.search(r"stream\?after=\d+&afterTag=\w", url) for url in each.requests)
    story = gm.region("Log").locator("li > p").all_text_contents()

    bo.page.reload()
    bo.turn_to("Sheet")
    bo.sees("Grit: 1")
    expect(bo.region("Sheet").locator(".stats div").first).to_have_text("Might−1")  # noqa: RUF001
    bo.turn_to("Log")
    # The GM's live log has no gap or repeat. Only the GM is told of the invite.
    expect(bo.region("Log").locator("li > p")).to_have_text(
        [line for line in story if "invite" not in line]
    )
    assert "invite" not in bo.page.url


def test_a_game_from_a_homebrew_file_plays_behind_a_path_prefix(person):
    gm = person(prefix="/games/night")
    gm.page.route(
        "**/games/night/**",
        lambda route: route.continue_(url=route.request.url.replace("/games/night", "")),
    )
    gm.excused.append("status of 401")
    gm.arrive().field("Campaign's name").fill("The Last Boat")
    gm.field("Your name").fill("Gil")
    gm.pick("A game of your own")
    gm.field("Homebrew file").set_input_files(ROOT / "examples/night-ferry.yaml")
    gm.press("Start the campaign")
    gm.field("API key").fill(API_KEY)
    gm.press("Start the campaign")
    gm.field("Character's name").fill("Wick")
    gm.press("Make the character")
    gm.field("Oar").fill("1")
    gm.press("Save")
    gm.sees("Oil: 2 of 3")
    expect(gm.region("Sheet").get_by_role("term")).to_have_text(["Oar", "Eye", "Tongue"])

    gm.press("Brave the Current")
    gm.pick("Oar")
    # On 2d6+1, 10 of 36 throws make 10 or more, 16 make 7 to 9, and 10 make less.
    expect(gm.region("Odds").locator("li b")).to_have_text(["28%", "44%", "28%"])
    roll_by_hand(gm, 4, 3)
    gm.sees("d6: 4", gm.region("Your answer"))
    gm.answer("Light")

    expect(gm.region("Latest move").locator(".outcome")).to_have_text("Choppy")
    expect(gm.region("Latest move").locator(".modifier")).to_have_text(["+1 Oar"])
    gm.sees("Oil: 1 of 3")


def test_the_quick_plays_with_a_threat_that_the_gm_tracks(person, new_table):
    table = new_table("the-quick", settings=BY_HAND)
    gm, ann = person().sit(table.gm), person(PHONE).sit(table.players["Ann"])
    ann.turn_to("Sheet")
    ann.press("Edit")
    ann.field("Concept").fill("Ex-detective")
    ann.press("Add to Aspects")
    ann.field("Aspects 1").fill("Stubborn")
    ann.press("Save")
    gm.press("New threat")
    gm.field("Name").fill("The Drowned Choir")
    gm.press("Track it")
    gm.press("Raise Marks", within=gm.page.locator(".threat"))
    ann.turn_to("Table")
    ann.sees("Marks: 1 of 6", ann.region("Threats"))
    expect(ann.button("Raise Marks")).to_have_count(0)

    ann.turn_to("Play")
    ann.press("Try")
    for name in ("Ex-detective", "Stubborn", "The Drowned Choir"):
        ann.region("Moves").get_by_label(name).check()
    expect(ann.region("Odds").locator("li").last).to_contain_text("with any outcome")
    roll_by_hand(ann, 2, 3, 1)
    ann.sees("Calamity d6: 1", ann.region("Your answer"))
    expect(ann.region("Your answer").locator(".die").last).to_contain_text("The Drowned Choir")
    gm.press("Answer for Ann")
    gm.region("Waiting").get_by_label("Succeed, and take a Harm").check()
    gm.press("Answer")

    expect(ann.region("Your answer")).to_have_count(0)
    assert len(table.sheet("Ann")["harms"]) == 1
    gm.press("Edit The Drowned Choir")
    gm.pick("Hidden from the players")
    gm.press("Save")
    expect(ann.page.locator(".threat")).to_have_count(0)


def test_the_gms_tools_and_the_safety_pause(person, new_table):
    table = new_table(players=["Ann"])
    gm, ann = person().sit(table.gm), person().sit(table.players["Ann"])
    gm.press("New character")
    gm.field("Character's name").fill("The Tollkeeper")
    gm.pick("Hidden from the players")
    gm.press("Make the character")
    gm.field("GM notes").fill("He is the Margrave's son.")
    gm.press("Save")
    expect(gm.region("Sheet").get_by_role("definition").last).to_contain_text("Margrave's son")

    gm.press("Ann", "Edit")
    gm.field("Stress").fill("2")
    gm.field("Reason, for the log").fill("A night in the cells")
    table.edit("Ann", grit=4)
    gm.press("Save")
    ann.sees("Stress: 2")
    ann.sees("Grit: 4")
    expect(ann.region("Log")).to_contain_text("A night in the cells")
    expect(ann.page.locator("body")).not_to_contain_text("Tollkeeper")
    expect(ann.region("GM's tools")).to_have_count(0)
    gm.press("Undo", "Take it back")
    ann.sees("Stress: 0")
    expect(ann.region("Log").locator(".undone")).to_contain_text("A night in the cells")

    gm.move("Face Danger", "Will", button="Ask Ann to roll")
    ann.press("Safety pause")
    expect(gm.page.get_by_role("alert")).to_contain_text("Play is paused")
    expect(gm.region("Log").get_by_role("listitem").first).not_to_contain_text("Ann")
    ann.excused.append("status of 409")
    ann.answer("Decline")
    expect(ann.region("Your answer").get_by_role("alert")).to_contain_text("until a GM lifts it")
    gm.press("Resume play")
    expect(ann.page.get_by_role("banner")).not_to_contain_text("paused")
    ann.press("Answer")
    expect(gm.region("Log")).to_contain_text("Ann declines.")

    ann.press("Resist Blight")
    ann.unfold("More options")
    ann.pick("Only the GM")
    ann.press("Roll")
    expect(ann.region("Latest move")).to_contain_text("Only the GM sees")
    expect(gm.region("Log").locator(".die")).to_have_count(2)
    expect(ann.page.locator(".die")).to_have_count(0)
    gm.press("Undo", "Take it back")

    gm.press("End scene", "End scene 1")
    expect(ann.page.get_by_role("banner")).to_contain_text("Session 1 · Scene 2")
    gm.press("End session", "End session 1")
    expect(gm.region("Log")).to_contain_text("session 1")
    expect(ann.page.get_by_role("banner")).to_contain_text("Session 2")

    gm.press("Homebrew")
    gm.field("Homebrew file").set_input_files(ROOT / "examples/blightburg-homebrew.yaml")
    gm.press("Use this file")
    expect(ann.button("Work the Tavern")).to_be_visible()

    table.gm.patch(f"members/{member_id(table.players['Ann'])}", role="SPECTATOR")
    expect(ann.region("Moves")).to_have_count(0)
    ann.excused.append("status of 401")
    gm.press("Manage Ann", "Remove from the campaign", "Give up the seat")
    expect(ann.region("This seat is gone")).to_be_visible()


def test_a_player_edits_what_is_theirs_and_overwrites_nobody(person, new_table):
    table = new_table(players=["Ann"])
    ann = person().sit(table.players["Ann"])
    ann.press("Edit")
    lifepath_moves = ann.page.get_by_role("group", name="Lifepath moves")
    expect(lifepath_moves.locator("label")).to_have_text(
        ["Lead into Battle", "Interrogate", "Shadow", "Forge", "Orate", "Poison"]
    )
    expect(ann.region("Sheet")).not_to_contain_text("Holds")
    ann.pick("Shadow")
    table.edit("Ann", lifepathMoves=["orate"])
    expect(ann.button("Orate")).to_be_visible()
    ann.excused.append("status of 409")
    ann.press("Save", "Lower Blight")

    ann.sees("Blight: -1")
    assert sorted(table.sheet("Ann")["lifepathMoves"]) == ["orate", "shadow"]


def test_a_move_and_its_prompt_by_keyboard_alone(person, new_table):
    table = new_table(players=["Ann"], settings=BY_HAND)
    ann = person().sit(table.players["Ann"])
    keys = ann.page.keyboard

    tab_to(ann, ann.button("Face Danger"))
    for key in ("Enter", "Tab", "ArrowRight", "ArrowRight"):
        keys.press(key)
    expect(ann.field("Guile")).to_be_checked()
    tab_to(ann, ann.page.locator("summary", has_text="More options"))
    for key in ("Enter", "Tab", "Space", "Enter"):
        keys.press(key)
    expect(ann.region("Your answer")).to_be_focused()
    for key in ("Tab", "8", "Tab", "7", "Enter"):
        keys.press(key)

    expect(ann.region("Latest move").locator(".outcome")).to_have_text("A full hit")
    expect(ann.region("Latest move")).to_contain_text("Guile")


def test_names_stay_text_and_nothing_scrolls_sideways_on_a_phone(person, new_table):
    table = new_table("the-quick", players=[AWKWARD_NAME, "W" * 200], name="M" * 200)
    table.edit(AWKWARD_NAME, concept="<img src=x>", aspects=["A" * 200])
    table.gm.post("threats", name=AWKWARD_NAME, facts=["F" * 300], echo=True)
    table.move(AWKWARD_NAME, "try", invoke=["<img src=x>", "A" * 200], extraCalamity=12)
    gm = person(PHONE).sit(table.gm)

    for pane, region, opener in (
        ("Play", "Moves", "Dig Deeper"),
        ("Sheet", "Sheet", "Edit"),
        ("Table", "At the table", f"Manage {AWKWARD_NAME}"),
        ("Log", "Log", "Rewind to 1"),
    ):
        gm.turn_to(pane)
        expect(gm.region(region)).to_contain_text(AWKWARD_NAME)
        assert gm.sideways_scroll() == 0, pane
        gm.press(opener)
        expect(gm.button("Cancel")).to_be_visible()
        assert gm.sideways_scroll() == 0, opener
    expect(gm.page.locator("main img")).to_have_count(0)
    expect(gm.page.locator("b", has_text="Ann")).to_have_count(0)


def test_a_write_whose_reply_is_lost_happens_once(person, new_table):
    table = new_table(players=["Ann"])
    ann = person().sit(table.players["Ann"])
    ann.excused.append("net::ERR_")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ann.page.route("**/moves/face-danger", lose_the_reply, times=1)
    ann.move("Face Danger", "Might")

    expect(ann.button("Face Danger")).to_be_visible()
    assert sum(url.endswith("/moves/face-danger") for url in ann.requests) == 2
    mine = member_id(table.players["Ann"])
    log = [commit for commit in table.gm.get("log")["commits"] if commit["memberId"] == mine]
    assert sum(event["type"] == "ROLL_MADE" for commit in log for event in commit["events"]) == 1


def test_the_page_is_served_with_a_strict_policy(instance):
    http = instance.client.http
    policy = http.get("/table").headers["content-security-policy"]
    script = http.get("/table/main.js")
    again = http.get("/table/main.js", headers={"If-None-Match": script.headers["etag"]})

    assert policy.startswith("default-src 'none'; script-src 'self' 'sha256-")
    assert not re.search(r"unsafe|\*|http|data:", policy)
    assert (script.status_code, again.status_code) == (200, 304)
    assert http.get("/table/", follow_redirects=True).url.path == "/table"
    assert {http.get(f"/table/{name}").status_code for name in ("index.html", "no.js")} == {404}


def test_namesakes_are_told_apart_and_keep_their_names(person, new_table):
    table = new_table("the-quick", players=["Anna"])
    second = table.seat("Anna")
    second.create_character("Anna")
    for _ in range(2):
        table.gm.post("threats", name="Rot")
    gm, both = person().sit(table.gm), ["Anna", "Anna (2)"]

    expect(gm.field("Playing as").locator("option")).to_have_text(both)
    expect(gm.region("Threats").get_by_role("heading", level=3)).to_have_text(["Rot", "Rot (2)"])
    expect(gm.region("Threats")).not_to_contain_text(re.compile("Namesake|Label"))
    gm.press("Anna (2)")
    expect(gm.region("Sheet").locator("header")).to_contain_text("Anna (2)Played by Anna (2)")
    gm.move("Try", button="Ask Anna (2) to roll")
    expect(gm.region("Waiting")).to_contain_text("Waiting for Anna (2).")
    expect(gm.region("Latest move").get_by_role("heading")).to_have_text("Anna (2) · Try")
    for opener, name in (("Edit", "Anna"), ("Manage Anna (2)", "Anna"), ("Edit Rot (2)", "Rot")):
        gm.press(opener)
        expect(gm.field("Name")).to_have_value(name)
        gm.press("Cancel")


def test_a_note_shows_once_and_whole(person, new_table):
    table = new_table(settings=BY_HAND)
    ann = person().sit(table.players["Ann"])

    for note in ("Over the wall", "Over the wall " + "\N{BRICK}" * 200):
        table.move("Ann", "deceive", dice=[9, 9], note=note)

        for card in (ann.region("Latest move"), ann.region("Log").locator("ol > li").first):
            expect(card.locator("q")).to_have_text(note)
            assert card.text_content().count("Over the wall") == 1


def test_a_harm_keeps_its_key_through_an_edit_that_does_not_show_it(person, new_table):
    table = new_table("the-quick", settings=BY_HAND)
    (price,) = table.move("Ann", "try", extraAdvantage=1, dice=[2])["prompts"]
    table.players["Ann"].answer(price, "succeed-with-harm", text="A bite")
    (harm,) = table.sheet("Ann")["harms"]
    ann = person().sit(table.players["Ann"])
    expect(ann.region("Sheet")).not_to_contain_text(harm["key"])

    ann.press("Edit")
    ann.field("Description").fill("A deep bite")
    expect(ann.field("Key")).to_have_count(0)
    ann.press("Save")

    expect(ann.region("Sheet").locator(".tag")).to_contain_text(["A deep bite"])
    assert table.sheet("Ann")["harms"] == [harm | {"description": "A deep bite"}]
