import re

from tests.support.docs import ROOT
from tests.support.game_pages import keys_in_table

PAGE = (ROOT / "docs/games/forged-in-the-dark.md").read_text(encoding="utf-8")


def test_the_page_has_every_move_that_somebody_can_make(scene):
    listed = keys_in_table("forged-in-the-dark", "Moves")
    assert listed == [key for key, move in scene.game.moves.items() if move.kind != "AUTOMATIC"]


def test_the_page_says_what_each_move_leaves_to_the_table(scene):
    listed = re.findall(r"^- `([a-z-]+)`: (.+)$", PAGE, re.M)
    assert listed == [(key, move.leaves) for key, move in scene.game.moves.items() if move.leaves]
