import re
from collections import Counter

from tests.rules.dungeon_world.given import GAME
from tests.support.docs import ROOT
from tests.support.game_pages import keys_in_table

PAGE = (ROOT / "docs/games/dungeon-world.md").read_text(encoding="utf-8")
CARDS = list(GAME.rules.lexicon.cards.values())
CLASS_MOVES = [card for card in CARDS if card.deck.key in ("race", "starting", "advanced")]


def leaves(card):
    moves = filter(None, (card.rules.move, *card.rules.moves.values()))
    return card.rules.leaves or next((move.leaves for move in moves if move.leaves), None)


def test_the_page_has_the_books_21_basic_and_special_moves_and_all_are_whole():
    listed = keys_in_table("dungeon-world", "Basic and special moves")
    assert len(set(listed)) == 21
    assert [GAME.moves[key].leaves for key in listed] == [None] * 21


def test_each_class_has_as_many_moves_and_spells_as_in_the_book():
    counts = Counter((card.playbook.key, card.deck.key) for card in CARDS if card.playbook)
    found = {
        name: [counts[name, deck] for deck in ("race", "starting", "advanced", "spell")]
        for name, _ in counts
    }
    # The dwarf's rote is one more than the cleric's 33 spells.
    assert found == {
        "bard": [2, 4, 20, 0],
        "cleric": [2, 5, 21, 34],
        "druid": [3, 5, 19, 0],
        "fighter": [4, 3, 19, 0],
        "paladin": [1, 4, 20, 0],
        "ranger": [2, 4, 20, 0],
        "thief": [2, 5, 18, 0],
        "wizard": [2, 5, 20, 30],
    }


def test_nine_in_ten_class_moves_are_whole():
    whole = sum(not leaves(card) for card in CLASS_MOVES)
    assert whole >= 0.9 * len(CLASS_MOVES)
    assert f"{whole} of the {len(CLASS_MOVES)} class moves" in PAGE


def test_the_page_lists_what_is_not_whole():
    part = PAGE.split("## What is left to the table")[1]
    listed = re.findall(r"^- \*\*(.+?):\*\* (.+)", part, re.M)
    assert sorted(listed) == sorted((card.name, leaves(card)) for card in CARDS if leaves(card))
