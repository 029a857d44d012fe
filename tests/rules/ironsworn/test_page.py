import re

from tests.rules.ironsworn.given import GAME
from tests.support.docs import ROOT
from tests.support.game_pages import keys_in_table

PAGE = (ROOT / "docs/games/ironsworn.md").read_text(encoding="utf-8")


def test_the_page_has_the_books_35_moves():
    listed = keys_in_table("ironsworn", "Moves")
    playable = {key for key, move in GAME.moves.items() if move.kind != "AUTOMATIC"}
    assert (len(listed), set(listed)) == (35, playable - {"roll-on-a-table"})


def test_the_page_lists_the_moves_that_are_not_whole():
    listed = re.findall(r"^- `([a-z-]+)`", PAGE.split("## What is left to the table")[1], re.M)
    assert listed == [key for key, move in GAME.moves.items() if move.leaves]
