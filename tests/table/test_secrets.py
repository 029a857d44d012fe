"""What a secret play writes, as the table page shows it."""

from playwright.sync_api import expect

from tests.table.browsers import PHONE

BY_HAND = {"enteredDice": "ANYONE"}
SECRET = {"audience": "GM_AND_ME"}


def test_a_player_reveals_one_secret_pact_and_keeps_another(person, new_table):
    table = new_table(settings=BY_HAND)
    table.edit("Ann", witch={"demon": "DEATH"})
    for terms, audience in (("A goat", {}), ("My firstborn", SECRET), ("My shadow", SECRET)):
        table.move("Ann", "seal-a-pact", terms=terms, dice=[10, 10], **audience)
    ann, bo = person(PHONE).sit(table.players["Ann"]), person().sit(table.players["Bo"])
    ann.turn_to("Sheet")
    bo.press("Ann")
    pacts = ann.region("Sheet").get_by_role("listitem")
    secret = pacts.filter(has=ann.page.locator(".secret"))
    expect(secret).to_contain_text(["My firstborn", "My shadow"])
    expect(bo.region("Sheet")).to_contain_text("A goat")
    expect(bo.region("Sheet")).not_to_contain_text("My shadow")

    secret.last.get_by_role("button", name="Reveal").click()
    assert ann.sideways_scroll() == 0
    ann.press("Show the table")

    expect(bo.region("Sheet")).to_contain_text("My shadow")
    expect(secret).to_have_count(1)
    expect(bo.page.locator("body")).not_to_contain_text("firstborn")
    expect(bo.page.locator(".secret")).to_have_count(0)


def test_only_the_gm_reveals_a_threats_secrets_and_a_number_can_be_one(person, new_table):
    table = new_table("the-quick", settings=BY_HAND)
    threat = table.gm.post("threats", name="Rot", facts=["It eats names"])["threat"]
    ripped = table.move(
        "Ann", "rip-the-veil", threatId=threat["id"], extraAdvantage=1, dice=[6], **SECRET
    )
    table.gm.answer(ripped["prompts"][0], text="It is the mayor")
    table.move("Ann", "walk-without-rhythm", extraCalamity=1, dice=[6], **SECRET)
    gm, ann = person(PHONE).sit(table.gm), person().sit(table.players["Ann"])
    gm.turn_to("Table")
    expect(ann.region("Threats").locator(".secret")).to_have_count(2)
    expect(ann.region("Threats").get_by_role("button")).to_have_count(0)
    expect(gm.region("Threats").get_by_role("term")).to_have_text(["Facts", "Calamity dice"])

    def seen_by_bo():
        campaign = table.players["Bo"].campaign()
        (rot,), sheet = campaign["threats"], campaign["characters"][0]["sheet"]
        return rot["facts"], rot["marks"], sheet["shadowDice"]

    gm.press("Reveal It is the mayor", "Show the table")
    expect(gm.region("Threats").locator(".secret")).to_have_count(1)
    assert seen_by_bo() == (["It eats names", "It is the mayor"], 0, 0)
    gm.press("Reveal Marks", "Show the table")
    ann.press("Reveal Shadow dice", "Show the table")
    expect(ann.button("Reveal Shadow dice")).to_have_count(0)
    expect(ann.region("Threats").locator(".secret")).to_have_count(0)
    assert seen_by_bo()[1:] == (1, 1)


def test_hold_that_was_all_spent_in_secret_can_be_revealed_as_gone(person, new_table):
    table = new_table()
    read = table.move("Ann", "read-body-language", targetId=table.characters["Bo"])
    table.gm.answer(read["prompts"][0], "yield")
    for _ in range(3):
        table.move("Ann", "ask-a-question", question="FEAR", **SECRET)
    ann = person().sit(table.players["Ann"])

    ann.press("Reveal Holds", "Show the table")

    expect(ann.region("Sheet")).not_to_contain_text("Holds")
    assert table.players["Bo"].character(table.characters["Ann"])["sheet"]["holds"] == []
