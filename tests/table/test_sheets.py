"""Sheets, cards and moves of games that are files, past what the scenes play."""

from playwright.sync_api import expect

from tests.table.browsers import PHONE
from tests.table.reading import look

GEAR = "".join(f"      Relic {n}: {{text: It is the relic of saint {n}.}}\n" for n in range(300))
HEAD = """format: 1
game:
  name: Coven
  dice: 2d6
  bands: {Hit: 7+, Miss: 6-}
  stats: [Nerve]
  counters: {Favour: {max: 3, locked: true}}
  flags: [Marked]
"""
COVEN = f"""{HEAD}decks:
  Gift: {{granted: true}}
  Gear:
    counters: {{Weight: {{start: 1}}}}
    cards:
{GEAR}playbooks:
  Seer:
    text: You see too much.
    cards: {{Gift: {{Second Sight: {{move: {{trigger: You look., steps: You see.}}}}}}}}
  Brute: {{text: You break things.}}
moves:
  Pray:
    trigger: You pray.
    steps: [{{add: Relic 7}}, {{set: {{Marked: true}}}}, {{forward: +1}}, {{hold: 2}}]
"""


def test_a_playbook_its_cards_and_their_secrets(person, new_table):
    table = new_table("homebrew", players=[], homebrew=COVEN)
    seat = table.seat("Ann")
    ann = person(PHONE).sit(seat)
    sheet = ann.region("Sheet")
    ann.field("Character's name").fill("Isolde")
    ann.press("Make the character")
    expect(ann.field("Seer")).to_have_accessible_description("You see too much. With Second Sight.")
    ann.pick("Seer")
    look(ann, "coven-playbook")
    ann.press("Next", "Raise Nerve", "Next", "Add to Gear")
    ann.field("Find among: Gear").fill("saint 299")
    expect(sheet.get_by_role("radio")).to_have_count(1)
    ann.pick("Relic 299")
    look(ann, "coven-gear")
    ann.press("Add it", "Done")
    expect(sheet.locator("header").first).to_contain_text("Seer · Played by Ann")
    expect(ann.field("Gift", sheet)).to_contain_text("Second Sight")
    expect(sheet.locator(".stats")).to_have_text("Nerve+1")
    ann.sees("Favour: 0 of 3")
    expect(ann.button("Raise Favour")).to_have_count(0)

    (isolde,) = (each["id"] for each in seat.campaign()["characters"])
    ann.press("Edit Relic 299")
    ann.field("Notes").fill("Stolen from the abbey")
    table.gm.update_character(
        isolde, sheet={"cards": [{"key": "relic-299", "scores": {"weight": 3}}]}
    )
    ann.press("Save")
    expect(ann.field("Gear", sheet)).to_contain_text("Weight 3")
    expect(sheet.locator(".written")).to_have_text("Stolen from the abbey")
    ann.press("Edit Relic 299", "Remove Relic 299", "Take it off the sheet")
    expect(sheet).not_to_contain_text("Relic 299")

    seat.move("pray", isolde, audience="GM_AND_ME")
    expect(sheet).to_contain_text("2 from Pray")
    expect(sheet).to_contain_text("Pray: +1 forward")
    look(ann, "coven-secret")
    ann.press("Reveal Relic 7", "Show the table")
    expect(ann.button("Reveal Relic 7")).to_have_count(0)
    (seen,) = table.seat("Bo").campaign()["characters"]
    assert "Relic 7" in [card["name"] for card in seen["sheet"]["cards"]]

    ann.turn_to("Play")
    expect(ann.region("Moves").locator(".move strong")).to_have_text(["Second Sight", "Pray"])


def test_a_games_long_texts_start_short_and_keep_their_lines(person, new_table):
    saga = '"It begins.\\n- A line of its own\\n' + "And on it goes. " * 100 + 'It ends."'
    file = f"""{HEAD.replace("Hit:", "Hit!:")}playbooks:
  Bard: {{text: {saga}, flags: [Famous]}}
moves:
  Sing: {{trigger: {saga}, roll: Nerve, outcomes: {{Hit!: Cheers., Miss: Jeers.}}}}
"""
    table = new_table("homebrew", players=[], homebrew=file)
    ann = person(PHONE).sit(table.seat("Ann"))
    sheet, moves = ann.region("Sheet"), ann.region("Moves")
    ann.field("Character's name").fill("Isolde")
    ann.press("Make the character")
    expect(sheet).to_contain_text("It begins.")
    expect(sheet).not_to_contain_text("It ends.")
    ann.pick("Bard")
    expect(ann.field("All about Bard")).to_contain_text("It ends.")
    ann.press("Save")
    expect(ann.field("Famous of Bard")).to_be_visible()
    expect(sheet).not_to_contain_text("It ends.")
    ann.press("Read it all: Bard")
    expect(sheet).to_contain_text("It ends.")

    ann.turn_to("Play")
    ann.press("Sing")
    assert "It begins.\n- A line of its own\n" in moves.locator(".trigger").inner_text()
    expect(ann.region("Odds").locator("strong")).to_have_text(["Hit!", "Miss."])
    ann.press("Read it all: Sing")
    expect(moves).to_contain_text("It ends.")
    table.gm.move("sing", table.gm.campaign()["characters"][0]["id"], dice=[6, 6])
    expect(ann.region("Latest move")).to_contain_text(": Hit! Cheers.")


def test_of_2000_moves_a_page_is_drawn_and_any_is_found(person, new_table):
    tricks = "".join(
        f"  Trick {n}: {{trigger: You try number {n}., group: School {n // 500}, steps: Done.}}\n"
        for n in range(2000)
    )
    table = new_table("homebrew", players=["Ann"], homebrew=f"{HEAD}moves:\n{tricks}")
    ann = person(PHONE).sit(table.players["Ann"])
    tiles = ann.region("Moves").locator(".move")
    expect(tiles).to_have_count(48)
    ann.press("More moves (452)")
    ann.unfold("School 3 (500)")
    expect(tiles).to_have_count(3 * 48)

    ann.field("Find a move").fill("number 1987")

    expect(tiles).to_have_count(1)
    ann.move("Trick 1987", button="Make the move")
    expect(ann.region("Latest move")).to_contain_text("Ann · Trick 1987")
