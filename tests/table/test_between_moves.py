"""Posts, free dice, tracks and owed moves that come from another client, in the page's log."""

from playwright.sync_api import expect

from tests.table.browsers import PHONE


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
