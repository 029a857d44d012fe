"""Asking somebody for a roll at the table page, and what an answer may leave out."""

from playwright.sync_api import expect

from tests.table.browsers import PHONE

BY_HAND = {"enteredDice": "ANYONE"}


def test_the_gm_leaves_the_stat_to_a_player_who_needs_none_to_decline(person, new_table):
    table = new_table(players=["Ann"])
    gm, ann = person().sit(table.gm), person(PHONE).sit(table.players["Ann"])
    ann.excused.append("status of 422")

    gm.move("Face Danger", button="Ask Ann to roll")
    ann.answer("Decline")
    expect(gm.region("Log")).to_contain_text("Ann declines.")

    gm.move("Face Danger", button="Ask Ann to roll")
    ann.answer("Make the move")
    expect(ann.region("Your answer").get_by_role("alert")).to_contain_text("Which stat")
    ann.answer("Guile")
    expect(gm.region("Log").locator(".modifier")).to_contain_text(["Guile"])


def test_a_player_asks_another_for_a_try(person, new_table):
    table = new_table("the-quick", players=["Ann", "Bo", "Cy"])
    table.gm.create_character("The Porter")
    ann = person(PHONE).sit(table.players["Ann"])

    ann.press("Ask another to play Try")
    expect(ann.region("Moves").locator(".chip")).to_have_text(["Bo", "Cy"])
    ann.pick("Cy")
    ann.field("What for?").fill("Hold the door")
    ann.press("Ask")

    expect(ann.region("Waiting")).to_contain_text("Waiting for Cy")
    (prompt,) = table.players["Cy"].campaign()["prompts"]
    assert prompt["question"] == "Ann asks Cy to play Try. “Hold the door”"


def test_a_text_that_was_said_aloud_is_left_empty(person, new_table):
    table = new_table("the-quick", settings=BY_HAND)
    play = table.move("Ann", "dig-deeper", extraAdvantage=1, dice=[6])["play"]
    gm = person(PHONE).sit(table.gm)

    expect(gm.region("Your answer")).to_contain_text("if it was said aloud")
    gm.answer()

    expect(gm.region("Your answer")).to_have_count(0)
    assert table.gm.play(play["id"])["status"] == "DONE"
