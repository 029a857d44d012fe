"""Nothing that is typed is lost, and nothing happens that was not wanted."""

import pytest
from playwright.sync_api import expect

from tests.support import member_id
from tests.table.browsers import PHONE

BY_HAND = {"enteredDice": "ANYONE"}
IS_UNCOVERED = """(line) => {
  const { left, top, bottom } = line.getBoundingClientRect();
  return [top + 4, bottom - 4].every((y) => document.elementFromPoint(left + 20, y) === line);
}"""


class SlowLine:
    """Holds a person's writes to an address, as a slow connection would."""

    def __init__(self, person, address):
        self.person, self.held, self.holding = person, [], True
        person.excused.append("net::ERR_")
        person.page.route(address, self._meet)

    def _meet(self, route):
        if self.holding and route.request.method != "GET":
            self.held.append(route)
        else:
            route.continue_()

    def take(self):
        """The first that is held, once the page says that it is on its way."""
        expect(self.person.region("Sending")).to_contain_text("Sending")
        return self.held.pop(0)

    def clear(self):
        self.holding = False
        while self.held:
            self.held.pop(0).continue_()


def arrives(route, instance):
    """Hands the server a request that the page has had no reply to."""
    sent = route.request
    headers = {k: v for k, v in sent.headers.items() if k in ("authorization", "idempotency-key")}
    return instance.client.http.post(sent.url, json=sent.post_data_json, headers=headers)


def rolls(table):
    events = [event for commit in table.gm.get("log")["commits"] for event in commit["events"]]
    return sum(event["type"] == "ROLL_MADE" for event in events)


def test_cancel_stops_a_roll_or_says_that_it_is_too_late(person, new_table, instance):
    table = new_table(players=["Ann"])
    ann = person(PHONE).sit(table.players["Ann"])
    line, sending = SlowLine(ann, "**/moves/deceive"), ann.region("Sending")

    ann.move("Deceive")
    straggler = line.take()
    ann.press("Cancel")
    expect(sending).to_contain_text("was stopped")
    assert (arrives(straggler, instance).status_code, rolls(table)) == (422, 0)

    # Roll, Cancel, Roll, where the first roll did arrive and nobody can know that yet.
    withdrawals = SlowLine(ann, "**/withdrawals")
    ann.move("Deceive")
    assert arrives(line.take(), instance).status_code == 200
    ann.press("Cancel")
    ann.move("Deceive")
    expect(sending).to_contain_text("Stopping")
    withdrawals.clear()
    expect(sending).to_contain_text("Too late to stop “Deceive: Roll”")
    expect(sending).to_contain_text("the second was not sent")
    assert (line.held, rolls(table)) == ([], 1)

    # A reload stops it too, and leaves the words to send again.
    ann.field("What do you do?").fill("I blame the cook")
    ann.press("Roll")
    straggler = line.take()
    ann.page.reload()
    expect(sending).to_contain_text("was stopped")
    expect(ann.field("What do you do?")).to_have_value("I blame the cook")
    assert (arrives(straggler, instance).status_code, rolls(table)) == (422, 1)


def test_roll_cancel_roll_with_the_server_away_rolls_once(person, new_table):
    table = new_table(players=["Ann"])
    ann = person(PHONE).sit(table.players["Ann"])
    ann.excused.append("net::ERR_")
    ann.press("Deceive")

    ann.context.set_offline(True)
    ann.press("Roll", "Cancel")
    ann.move("Deceive")
    sending = ann.region("Sending").get_by_role("listitem")
    expect(sending).to_contain_text(["Stopping “Deceive: Roll”", "Sending “Deceive: Roll”"])
    ann.context.set_offline(False)

    expect(ann.region("Latest move")).to_be_visible()
    expect(sending).to_contain_text(["was stopped"])
    assert rolls(table) == 1


@pytest.mark.parametrize(("again", "seated"), [("Ann", ["Ann"]), ("Bo", ["Ann", "Bo"])])
def test_a_reload_while_joining_takes_one_seat(person, new_table, instance, again, seated):
    table, ann = new_table(players=[]), person(PHONE)
    line = SlowLine(ann, "**/v1/join")
    # Another name is refused under the first one's key.
    ann.excused.append("status of 422")
    code = table.gm.post("invites", role="PLAYER")["code"]
    ann.page.goto(f"{instance.url}/table#invite={code}")
    ann.field("Your name").fill("Ann")
    ann.press("Join the table")
    assert arrives(line.take(), instance).is_success
    line.clear()

    ann.page.reload()
    ann.field("Your name").fill(again)
    ann.press("Join the table")

    expect(ann.button("Safety pause")).to_be_visible()
    assert [each["name"] for each in table.gm.get()["members"][1:]] == seated


def test_every_quick_tap_counts_on_a_slow_line(person, new_table):
    table = new_table("the-quick", players=["Ann"])
    threat = table.gm.post("threats", name="Rot")["threat"]["id"]
    gm = person().sit(table.gm)
    gm.excused.append("status of 409")
    line, threats = SlowLine(gm, "**/threats/*"), gm.region("Threats")

    gm.press(*["Raise Marks"] * 4, "Lower Marks", within=threats)
    gm.sees("Marks: 3 of 6", threats)
    table.gm.patch(f"threats/{threat}", marks=2)
    line.clear()

    expect(threats.locator("[aria-busy=true]")).to_have_count(0)
    gm.sees("Marks: 5 of 6", threats)
    assert table.gm.campaign()["threats"][0]["marks"] == 5


def test_taps_count_once_the_sheet_is_left_and_a_character_is_made_once(person, new_table):
    table = new_table("dungeon-world")
    table.edit("Ann", cards=["Bandages"])
    ann = person().sit(table.players["Ann"])
    line = SlowLine(ann, "**/characters/*")

    ann.press("Lower Uses of Bandages", "Lower Uses of Bandages", "Bo")
    expect(ann.region("Sending")).to_contain_text("Sending")
    line.clear()

    expect(ann.region("Sending").get_by_role("listitem")).to_have_count(0)
    ann.press("Ann")
    ann.sees("Uses of Bandages: 1")

    # The pause lets the character be made, and refuses the move that fills in the sheet.
    table.gm.post("pause")
    ann.excused.append("status of 409")
    ann.press("New character")
    ann.field("Character's name").fill("Hilde")
    ann.press("Make the character")
    expect(ann.region("Sending")).to_contain_text("paused")
    expect(ann.button("Make the character")).to_have_count(0)


def test_typing_on_while_a_form_is_sent_loses_and_repeats_nothing(person, new_table):
    table = new_table(players=["Ann"])
    gm = person().sit(table.gm)
    keys, box = gm.page.keyboard, gm.field("Say something")

    line = SlowLine(gm, "**/posts")
    box.fill("Knock.")
    keys.press("Enter")
    keys.type("Who?")
    line.clear()
    expect(box).to_have_value("Who?")

    line = SlowLine(gm, "**/moves/deceive")
    gm.move("Deceive")
    gm.field("What do you do?").fill("I blame the cook, and then the butler")
    line.clear()
    expect(gm.button("Bring it back")).to_be_visible()
    expect(gm.button("Roll")).to_have_count(0)

    line = SlowLine(gm, "**/campaigns/*")
    gm.press("Settings")
    gm.field("Name").fill("Low")
    keys.press("Enter")
    keys.type(" Tide")
    line.clear()
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Low")
    expect(gm.button("Save")).to_have_attribute("aria-busy", "false")
    gm.press("Save")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Low Tide")


def test_the_gms_words_outlast_what_others_do_and_a_double_tap_acts_once(person, new_table):
    table = new_table(settings=BY_HAND)
    table.gm.patch("", gmNotes="The mayor lies about the well, the mill and the ford.")
    table.move("Ann", "deceive", dice=[1, 1])
    gm = person().sit(table.gm)
    gm.context.grant_permissions(["clipboard-read", "clipboard-write"])
    reason = gm.field("Reason, for the log")

    gm.press("Change the outcome", within=gm.region("Latest move"))
    reason.fill("She had the rope")
    for _ in range(2):
        table.move("Bo", "deceive", dice=[1, 1])
    expect(gm.region("Latest move")).to_contain_text("Bo · Deceive")
    expect(reason).to_be_focused()
    gm.pick("A full hit")
    gm.press("Set the outcome")
    expect(gm.region("Latest move")).to_contain_text("Ann · DeceiveA full hit")

    drop = gm.button("Drop the move for Bo's Deceive")
    drop.first.click()
    expect(drop).to_have_count(1)
    drop.dispatch_event("click", {"detail": 2})

    gm.press("Make a move for Bo's Deceive")
    gm.field("What happens?").fill("A door slams.")
    (owed,) = table.gm.campaign()["owedMoves"]
    table.gm.delete(f"owed-moves/{owed['id']}")
    gm.press("Copy my text")
    assert gm.page.evaluate("navigator.clipboard.readText()") == "A door slams."

    gm.press("Settings")
    gm.field("GM notes").fill(rewritten := "Nobody has seen the miller since Tuesday.")
    gm.press("Cancel", "Bring it back")
    expect(gm.field("GM notes")).to_have_value(rewritten)


def test_a_half_made_sheet_outlasts_its_tab_and_an_api_key_is_never_stored(person, new_table):
    ann = person(PHONE).sit(new_table("the-quick", players=[]).seat("Ann"))
    ann.excused.append("status of 401")
    ann.field("Character's name").fill("Ash")
    ann.press("Make the character")
    ann.field("Concept").fill("Ex-detective")
    first = ann.page
    ann.open_tab(first.url)
    first.close()
    ann.turn_to("Sheet")
    ann.press("Edit")
    expect(ann.field("Concept")).to_have_value("Ex-detective")

    ann.page.get_by_role("link", name="All my tables").click()
    ann.field("Campaign's name").fill("Low")
    ann.field("Your name").fill("Ann")
    ann.pick("Blightburg")
    ann.press("Start the campaign")
    ann.field("API key").fill("sesame")
    ann.page.go_back()
    ann.page.get_by_role("link", name="All my tables").click()
    ann.field("Campaign's name").fill("Low Tide")
    stored = ann.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert "Low Tide" in stored and "sesame" not in stored


def test_editors_keep_both_sides_and_ask_only_about_a_clash(person, new_table):
    table = new_table("the-quick", players=["Ann"])
    made = table.gm.post("threats", name="Rot", facts=["It eats names", "It fears salt"])
    path = f"threats/{made['threat']['id']}"
    table.gm.patch("", gmNotes="The mayor lies.\nThe well is dry.")
    gm = person().sit(table.gm)
    gm.excused.append("status of 409")

    # The other change comes when Save is already on its way.
    line = SlowLine(gm, "**/threats/*")
    gm.press("Edit Rot")
    gm.field("Facts 1").fill("It eats faces")
    gm.press("Save")
    save = line.take()
    table.gm.patch(path, facts=["It eats names", "It fears salt", "It is the mayor"])
    line.clear()
    save.continue_()
    expect(gm.button("Save")).to_have_count(0)
    facts = table.gm.campaign()["threats"][0]["facts"]
    assert facts == ["It eats faces", "It fears salt", "It is the mayor"]

    gm.press("Settings")
    gm.field("GM notes").fill("The mayor lies.\nThe well is cursed.\nAnn owes a debt.")
    table.gm.patch("", gmNotes="The old mayor lies.\nThe well is full.", name="Low Tide")
    gm.press("Save")
    question = gm.page.locator(".clashes").get_by_role("group")
    expect(question).to_contain_text("GM notes: which stays?")
    expect(question).not_to_contain_text("mayor")
    assert "cursed" not in table.gm.campaign()["gmNotes"]
    gm.pick("Keep both")
    expect(gm.page.get_by_role("alert")).to_have_count(0)
    gm.press("Save")

    expect(gm.button("Save")).to_have_count(0)
    campaign = table.gm.campaign()
    assert (campaign["name"], campaign["gmNotes"].splitlines()) == (
        "Low Tide",
        ["The old mayor lies.", "The well is full.", "The well is cursed.", "Ann owes a debt."],
    )


def test_a_draft_outlasts_all_but_forgetting_the_seat(person, new_table):
    table = new_table("the-quick")
    ann = person(PHONE).sit(table.players["Ann"])
    concept, words = ann.field("Concept"), "A detective who was thrown off the force for seeing"
    ann.turn_to("Sheet")
    ann.press("Edit")
    concept.fill(words)

    ann.press("Bo")
    expect(concept).to_have_count(0)
    ann.press("Ann")
    expect(concept).to_have_value(words)
    table.edit("Ann", aspects=["Stubborn"])
    ann.page.reload()
    expect(concept).to_have_value(words)
    ann.press("Cancel", "Bring it back", "Edit")
    expect(concept).to_have_value(words)

    first, seat = ann.page, ann.page.url
    ann.open_tab(seat).turn_to("Sheet")
    line = SlowLine(ann, "**/characters/*")
    ann.press("Edit", "Save")
    # The first tab hears of the save before this one has its reply.
    save = line.take()
    reply = save.fetch()
    first.wait_for_function("() => !JSON.stringify(sessionStorage).includes('detective')")
    save.fulfill(response=reply)
    expect(ann.button("Edit")).to_be_visible()
    concept.fill(f"{words} ghosts")
    assert (table.sheet("Ann")["concept"], table.sheet("Ann")["aspects"]) == (words, ["Stubborn"])

    ann.arrive().press("Forget", "Forget this seat")
    expect(first.get_by_role("button", name="Safety pause")).to_have_count(0)
    table.gm.patch("", name="Low Tide")
    stored = "JSON.stringify([localStorage, sessionStorage])"
    first.wait_for_function(f"() => !{stored}.includes('detective')")
    assert table.players["Ann"].token not in first.evaluate(stored)


def test_seven_tabs_over_plain_http_all_follow_and_any_can_pause(person, new_table):
    table = new_table(players=["Ann"])
    ann = person(PHONE, insecure=True).sit(table.players["Ann"])
    assert ann.page.evaluate("isSecureContext") is False
    tabs = [ann.page]
    for seat in (table.gm, *[None] * 5):
        address = ann.page.url
        ann.open_tab().sit(seat) if seat else ann.open_tab(address)
        expect(ann.button("Safety pause")).to_be_visible()
        tabs.append(ann.page)

    ann.press("Safety pause")
    for tab in tabs:
        expect(tab.get_by_role("banner")).to_contain_text("Play is paused")
    tabs[1].get_by_role("button", name="Resume play").click()
    for tab in tabs:
        expect(tab.get_by_role("banner")).not_to_contain_text("paused")
        expect(tab.get_by_role("banner")).not_to_contain_text("Reconnecting")


def test_a_refusal_is_in_sight_on_a_phone_and_goes_once_untrue(person, new_table):
    table = new_table(players=["Ann"])
    ann = person(PHONE).sit(table.players["Ann"])
    ann.excused.append("status of 4")
    refusal = ann.page.get_by_role("main").get_by_role("alert")
    table.gm.post("moves/face-danger/request", characterId=table.characters["Ann"], stat="WILL")
    table.gm.post("pause")
    ann.answer("Decline")
    expect(refusal).to_contain_text("paused")
    table.gm.delete("pause")
    expect(refusal).to_have_count(0)

    ann.turn_to("Sheet")
    ann.press("Edit")
    ann.field("Name").fill(" ")
    ann.press("Save")
    expect(refusal).to_be_in_viewport(ratio=1)
    assert refusal.evaluate(IS_UNCOVERED)
    ann.field("Name").fill("Ann")
    expect(refusal).to_have_count(0)

    table.gm.delete(f"members/{member_id(table.players['Ann'])}")
    expect(refusal).to_contain_text("no longer a member")
    expect(ann.page.get_by_role("main")).not_to_contain_text("token")


def test_a_rewind_is_reversed_from_the_log(person, new_table):
    table = new_table(settings=BY_HAND)
    first, *_ = (table.move(name, "deceive", dice=[1, 1]) for name in ("Ann", "Bo", "Bo"))
    rewind = table.gm.post("undo", toVersion=first["version"])
    gm = person(PHONE).sit(table.gm)
    gm.turn_to("Log")

    gm.press(f"Reverse the undo at {rewind['version']}")
    back = gm.page.get_by_role("list", name="This brings back").get_by_role("listitem")
    expect(back).to_contain_text(["Bo plays Deceive"] * 2)
    gm.press("Reverse it")

    expect(gm.region("Log").locator(".undone", has_text="Deceive")).to_have_count(0)
    assert table.sheet("Bo")["stress"] == 2
