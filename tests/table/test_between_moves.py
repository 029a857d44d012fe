"""Posts, free dice, oracles, tracks, shared scores and owed moves, and the log."""

from playwright.sync_api import expect

from tests.support import member_id
from tests.table.browsers import PHONE
from tests.table.reading import look


def test_the_log_tells_what_happens_between_moves(person, new_table):
    table = new_table()
    gm, ann = table.gm, person(PHONE).sit(table.players["Ann"])
    ann.turn_to("Log")

    gm.say("Rain.\n<b>Thunder</b> " + "o" * 200)
    gm.roll("4d6kh3+1", dice=[5, 1, 4, 4])
    gm.update_track(gm.create_track("Dawn")["track"]["id"], by=1)
    gm.move("deceive", table.characters["Ann"], dice=[1, 1])
    gm.make_owed_move(gm.inbox()["owedMoves"][0]["id"], text="A door slams.")

    log = ann.region("Log")
    for told in ("A door slams.", "Dawn rises to 1 of 4.", "gets 14", "<b>Thunder</b>"):
        expect(log).to_contain_text(told)
    expect(log.get_by_role("img", name="d6: 1, dropped")).to_be_visible()
    assert ann.sideways_scroll() == 0


def entries(someone):
    return someone.region("Log").locator("ol > li")


def test_a_gm_and_a_player_keep_clocks_vows_and_supply_and_ask_an_oracle(person, new_table):
    table = new_table("ironsworn", players=["Ann"], homebrew="format: 1\nshared: {texts: {Camp: }}")
    gm, ann = person().sit(table.gm), person(PHONE).sit(table.players["Ann"])
    theirs, hers = gm.region("Clocks and tracks"), ann.region("Clocks and tracks")
    gm.press("New clock or track")
    gm.field("Name").fill("The thaw")
    gm.pick("Clock", "Hidden from the players")
    gm.field("Size").fill("6")
    gm.press("Start it", "Raise The thaw", "Raise The thaw")
    gm.sees("The thaw: 2 of 6", theirs)
    expect(theirs.locator(".clock path")).to_have_class(["full"] * 2 + [""] * 4)

    ann.turn_to("Tracks")
    ann.press("New clock or track")
    ann.field("Name").fill("Find my sister")
    ann.pick("Vow", "Epic", "Bonded")
    ann.press("Start it", "Edit Find my sister")
    ann.field("Filled").fill("9")
    ann.pick("Extreme")
    ann.press("Save")
    gm.sees("Find my sister: 2 of 10, and 1 tick", theirs)
    expect(theirs).to_contain_text("Ann · Vow · Bonded · Rank: Extreme")
    expect(hers.locator(".progress .full")).to_have_count(2)
    expect(hers).not_to_contain_text("thaw")
    gm.press("Edit The thaw", "Reveal The thaw", "Show the table")
    ann.sees("The thaw: 2 of 6", hers)
    expect(ann.button("Raise The thaw")).to_have_count(0)
    look(ann, "tracks")
    gm.press("Edit The thaw", "Remove The thaw", "Remove it")
    expect(hers).not_to_contain_text("thaw")

    gm.press("Lower Supply", "Lower Supply", within=gm.region("Shared"))
    gm.pick("Party unprepared", within=gm.region("Shared"))
    # Or the form's write would race the tick's, and the page would have to try it again.
    expect(entries(gm).first).to_contain_text("unprepared")
    gm.press("Edit what is shared")
    gm.field("Camp").fill("Under the falls")
    gm.press("Save")
    ann.turn_to("Sheet")
    expect(ann.region("Shared")).to_contain_text("CampUnder the falls")
    ann.sees("Supply: 3 of 5", ann.region("Shared"))
    expect(ann.region("Shared")).to_contain_text("Party unprepared")

    ann.turn_to("Log")
    ann.press("Oracles")
    ann.pick("In secret", within=ann.region("Log"))
    ann.press("Roll on Pay the Price, 1d100")
    expect(entries(gm).first).to_contain_text("Pay the Price")
    expect(entries(gm).first.locator(".tag.secret")).to_contain_text("ecret")
    expect(entries(gm).first.get_by_role("img", name="d100").first).to_be_visible()


def test_the_table_talks_and_rolls_and_the_gm_clears_the_inbox(person, new_table):
    table = new_table(settings={"enteredDice": "ANYONE"})
    gm, ann = person().sit(table.gm), person(PHONE).sit(table.players["Ann"])
    ann.turn_to("Log")
    gm.field("Say something").fill("The bell rings *twice*.")
    gm.page.keyboard.press("Enter")
    expect(entries(ann).first).to_contain_text("The bell rings *twice*.")
    expect(entries(ann).first).not_to_contain_text("Secret")
    ann.field("Say something").fill("I palm the coin.")
    ann.field("As").select_option(label="Ann")
    ann.field("To").select_option(label="The GM only")
    ann.press("Post")
    expect(ann.field("Say something")).to_have_value("")
    ann.field("Say something").fill("And the ring.")
    ann.press("Post")
    expect(entries(gm).first).to_contain_text("SecretAnn says in private: “And the ring.”")
    assert table.players["Bo"].get("log", text="the ring")["commits"] == []

    plus, minus = "+1 to the roll", "\N{MINUS SIGN}1 to the roll"
    ann.press("Dice", "Add a d6", plus, "Add a d6", plus, "Add a d8", minus)
    expect(ann.field("Dice to roll")).to_have_value("2d6 + d8 + 1")
    expect(ann.region("Log")).to_contain_text("4 to 21, 12.5 on average")
    ann.unfold("More options")
    ann.field("Faces of real dice").fill("3, 4 8")
    ann.press("Roll them")
    expect(entries(gm).first.locator(".tally")).to_have_text("16 Total")
    assert ann.sideways_scroll() == 0

    table.move("Ann", "deceive", dice=[1, 1], audience="GM_AND_ME")
    expect(entries(gm).first).to_contain_text("Partly secret")
    gm.unfold("What the table reads")
    expect(entries(gm).first.locator("details small")).to_have_text("Ann's stress rises to 1.")
    table.move("Bo", "deceive", dice=[1, 1])
    expect(gm.page.locator(".panes .owed")).to_have_text("Play")
    gm.press("Drop the move for Ann's Deceive", "Make a move for Bo's Deceive")
    expect(gm.region("Moves owed to you")).to_contain_text("Bo plays Deceive")
    gm.field("What happens?").fill("A door slams.")
    gm.press("Make my move")
    expect(entries(ann).first).to_contain_text("A door slams.")
    expect(gm.region("Moves owed to you")).to_have_count(0)

    look(gm, "between-moves")
    ann.press("Recap")
    expect(ann.field("The story")).to_contain_text("The bell rings *twice*.")
    with ann.page.expect_download() as download:
        ann.press("Download")
    assert download.value.path().read_text() == table.players["Ann"].get("recap")["markdown"]


def test_a_long_log_is_drawn_a_page_at_a_time_and_keeps_the_names_of_those_gone(person, new_table):
    table = new_table()
    bo = table.players["Bo"]
    bo.say("Mind the heron.")
    bo.delete(f"members/{member_id(bo)}")
    for number in range(1, 71):
        table.gm.say(f"Line {number}.")
    ann = person(PHONE).sit(table.players["Ann"])
    ann.turn_to("Log")
    table.gm.say("Line 71.")
    expect(entries(ann).first).to_contain_text("Line 71.")
    expect(entries(ann)).to_have_count(40)

    ann.press("Earlier")
    expect(entries(ann).first).to_contain_text("Line 31.")
    expect(entries(ann).first).to_be_in_viewport()
    for told in ("leaves the table", "Mind the heron"):
        expect(entries(ann).filter(has_text=told).locator("header")).to_contain_text("· Bo")
    ann.press("Later", "Find in the log")
    ann.field("Words to find").fill("HERON")
    expect(entries(ann)).to_contain_text(["Mind the heron."])
    expect(entries(ann)).to_have_count(1)
    ann.field("Words to find").fill("")
    ann.field("About").select_option(label="Ann")
    expect(entries(ann)).to_contain_text(["Ann enters the story."])
    ann.field("Words to find").fill("heron")
    expect(ann.region("Log")).to_contain_text("Nothing was found.")
    ann.press("Back to now")
    expect(entries(ann).first).to_contain_text("Line 71.")
    expect(ann.field("Words to find")).to_have_value("")
