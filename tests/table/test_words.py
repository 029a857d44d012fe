"""The page speaks as players do, and never as the API does."""

import pytest
from playwright.sync_api import expect

from tests.table.reading import api_words, look

GAMES = ["blightburg", "the-quick", "dungeon-world", "ironsworn", "forged-in-the-dark"]
FOR_READING = {"name", "label", "title", "description", "text", "trigger", "leaves", "making"}
FOR_READING |= {"group", "reason"}
# No form shows the descriptions of these, nor that of a whole schema. A file's sheet is drawn
# from the file's own fields and decks.
NEVER_DRAWN = {"expectedVersion", "dice", "enterAllDice", "example", "key", "kind"}
NEVER_DRAWN |= {f"Homebrew{part}Input" for part in ("Card", "Score", "Flag", "Text")}


def sentences(node, drawn=True):
    if isinstance(node, list):
        return [text for each in node for text in sentences(each)]
    if not isinstance(node, dict):
        return []
    found = []
    for key, each in node.items():
        if key == "$defs":
            named = (schema for name, schema in each.items() if name not in NEVER_DRAWN)
            found += [text for schema in named for text in sentences(schema, False)]
        elif isinstance(each, str):
            found += [each] if drawn and key in FOR_READING else []
        elif key not in NEVER_DRAWN:
            found += sentences(each, not key.endswith("Schema"))
    return found


@pytest.mark.parametrize(
    "said",
    [
        "Add forge to their lifepathMoves",
        "Pick from the Echo's `grounders`",
        "The key of a hold on the sheet",
        "Send Authorization: Bearer TOKEN",
        "Unspecified, Unspecified",
        "72c44288ef5043b4_5f897c1a06 has 3 hold",
        "GM_AND_ME",
    ],
)
def test_the_sweep_knows_the_apis_words(said):
    assert api_words([said, "The GM asks for 2d6 + STR."]) == [said]


@pytest.mark.parametrize("game", GAMES)
def test_all_that_a_game_gives_the_page_to_show(new_table, game):
    table = new_table(game, players=["Ann"])
    moves = table.players["Ann"].playable_moves(table.characters["Ann"])

    said = sentences([table.gm.get("game"), moves])

    assert len(said) > 100
    assert api_words(said) == []


def test_what_play_leaves_on_a_sheet_and_the_forms_that_spend_it(person, new_table):
    table = new_table()
    table.edit("Ann", lifepathMoves=["forge"], witch={"demon": "DEATH"})
    read = table.move("Ann", "read-body-language", targetId=table.characters["Bo"])
    table.gm.answer(read["prompts"][0], "yield")
    table.move("Ann", "forge", document="A pardon")
    table.edit(
        "Ann",
        pacts=[{"key": "3f2a9c81d7e4", "terms": "A goat"}],
        storedAdvantages=[{"key": "b81d7e43f2a9", "source": "Divination"}],
    )
    gm = person().sit(table.gm)
    expect(gm.region("Sheet")).to_contain_text("3 from Read Body Language, on Bo")
    look(gm, "words-sheet")

    gm.press("Edit")
    for move in ("Ask a Question", "Read Forgery", "Declare Betrayal", "Face Danger"):
        gm.press(move)
        expect(gm.region("Moves").get_by_role("heading", name=move)).to_be_visible()
        look(gm, f"words-{move}")
        gm.press("Cancel", within=gm.region("Moves"))


def test_a_mistyped_token(person):
    ann = person().arrive()
    ann.excused.append("status of 401")

    ann.press("I have a token")
    ann.field("Token").fill("my token")
    ann.press("Take my seat")

    expect(ann.page.get_by_role("alert")).to_contain_text("That opens no seat here")
    assert "Bearer" not in ann.page.get_by_role("alert").text_content()
