"""The page shows a GM what an undo or a change of rules would take, before it takes it."""

from playwright.sync_api import expect

from tests.table.browsers import PHONE

BY_HAND = {"enteredDice": "ANYONE"}
RULES = """
format: 1
game:
  name: Market Day
  dice: 2d6
  bands: {Good: 7+, Bad: 6-}
  stats: {Wit: {}}
  counters: {Coins: {max: MOST}}
moves:
  Haggle: {trigger: You argue a price., steps: [A bargain.]}
"""
ONE_MOVE = """
format: 1
moves:
  Listen: {trigger: You listen., steps: [{hold: 2}]}
  Recall: {trigger: You recall it., spends: Listen, steps: [It comes back.]}
"""


def listed(gm, lead="This takes back"):
    return gm.page.get_by_role("list", name=lead).get_by_role("listitem")


def test_an_undo_takes_back_only_what_the_gm_was_shown(person, new_table):
    table = new_table(settings=BY_HAND)
    table.move("Ann", "deceive", dice=[1, 1])
    gm = person(PHONE).sit(table.gm)
    gm.excused.append("status of 409")
    gm.turn_to("Table")
    gm.press("Undo")
    expect(listed(gm)).to_contain_text(["Ann plays Deceive"])

    table.move("Bo", "deceive", dice=[1, 1])
    gm.press("Take it back")

    expect(gm.page.get_by_role("alert")).to_contain_text("nothing was undone")
    expect(listed(gm)).to_contain_text(["Bo plays Deceive"])
    assert [table.sheet(name)["stress"] for name in ("Ann", "Bo")] == [1, 1]
    gm.press("Take it back")
    expect(listed(gm)).to_have_count(0)
    assert [table.sheet(name)["stress"] for name in ("Ann", "Bo")] == [1, 0]


def test_an_undo_that_takes_another_play_with_it_lists_both(person, new_table):
    table = new_table(settings=BY_HAND)
    waiting = table.move("Ann", "face-danger", stat="WILL", dice=[5, 5])
    table.move("Bo", "deceive", dice=[1, 1])
    table.gm.answer(waiting["prompts"][0], "tough-choice")
    gm = person().sit(table.gm)
    gm.excused.append("status of 409")

    gm.press("Undo")
    expect(listed(gm)).to_contain_text(["Ann plays Face Danger", "Bo plays Deceive"])
    assert table.sheet("Bo")["stress"] == 1
    gm.press("Take them all back")

    expect(gm.region("Log").locator(".undone")).to_have_count(3)
    assert table.sheet("Bo")["stress"] == 0


def test_a_rewind_lists_what_would_go(person, new_table):
    table = new_table(settings=BY_HAND)
    first, *_ = (table.move(name, "deceive", dice=[1, 1]) for name in ("Ann", "Bo", "Bo"))
    gm = person(PHONE).sit(table.gm)
    gm.turn_to("Log")

    gm.press(f"Rewind to {first['version']}")
    expect(listed(gm)).to_contain_text(["Bo plays Deceive"] * 2)
    gm.press("Rewind")

    expect(gm.region("Log").locator(".undone")).to_have_count(2)
    assert [table.sheet(name)["stress"] for name in ("Ann", "Bo")] == [1, 0]


def test_a_file_that_would_cut_a_score_needs_a_tick_for_just_that_cut(person, new_table):
    table = new_table("homebrew", players=["Ann"], homebrew=RULES.replace("MOST", "50"))
    table.edit("Ann", scores={"coins": 40})
    gm = person(PHONE).sit(table.gm)
    gm.excused.append("status of 409")
    losses = gm.page.locator(".losses")

    def send(most):
        text = RULES.replace("MOST", most).encode()
        file = {"name": "rules.yaml", "mimeType": "application/yaml", "buffer": text}
        gm.field("Homebrew file").set_input_files(file)
        gm.press("Use this file")
        expect(losses).to_contain_text(most)

    gm.turn_to("Table")
    gm.press("Homebrew")
    send("5")
    expect(losses).to_contain_text("Ann")
    expect(losses).not_to_contain_text("confirm")
    gm.pick("Go ahead all the same")
    send("7")
    expect(gm.field("Go ahead all the same")).not_to_be_checked()
    assert table.sheet("Ann")["scores"][1]["value"] == 40
    gm.pick("Go ahead all the same")
    gm.press("Use this file")

    expect(losses).to_have_count(0)
    assert table.sheet("Ann")["scores"][1]["value"] == 7


def test_removing_a_file_that_would_strand_hold_needs_a_tick(person, new_table):
    table = new_table(players=["Ann"], homebrew=ONE_MOVE)
    table.move("Ann", "listen")
    gm = person().sit(table.gm)
    gm.excused.append("status of 409")

    gm.press("Homebrew", "Remove the homebrew", "Remove it")
    expect(gm.page.locator(".losses")).to_contain_text("Listen")
    assert table.gm.get("homebrew")["file"]
    gm.pick("Go ahead all the same")
    gm.press("Remove it")

    expect(gm.button("Listen")).to_have_count(0)
    assert table.gm.get("homebrew")["file"] is None
