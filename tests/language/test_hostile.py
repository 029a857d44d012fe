"""Files that are written to do too much. Each play ends, no die is taken back, and the GM is
never shut out."""

import json

import pytest
import yaml

from movekeeper.checking.playtest import read
from movekeeper.commands import answers, moves, sessions
from movekeeper.engine.model import Command
from movekeeper.engine.prompts import Answer
from movekeeper.engine.refusals import Refusal
from tests.language.given import PLAIN
from tests.language.strict import Strict

DIE = {"roll": "d6"}
# With a Tale of 2,000 letters, this has 10,000.
LONG = "{Tale}" * 5
TEXTS = [f"Page {at}" for at in range(60)]


def playing(steps=("Nothing.",), cast=2, game=None, **parts):
    data = yaml.safe_load(PLAIN) | parts
    data["game"] |= {"texts": ["Tale", *TEXTS], "dice": "2d6"} | (game or {})
    data["moves"] = {"Go": {"trigger": "You go.", "steps": steps}} | parts.get("moves", {})
    playtest = Strict(json.dumps(data))
    for at in range(cast):
        sheet = {"texts": {"tale": "語" * 2000}} if at == 0 else {}
        details = {"name": f"PC {at}", "memberId": playtest.players[0]}
        playtest.do(playtest.creating(details, sheet))
    return playtest


def first(playtest):
    return next(iter(playtest.state.characters))


def go(playtest, key="go", who=None):
    """Gives why the play was cut short, if it was."""
    move = playtest.game.moves[key]
    request = read(move.input, {"characterId": who or first(playtest)})
    told = []
    try:
        player = playtest.viewer(playtest.players[0])
        told += playtest.do(
            lambda table: moves.make_move(table, move, request), player
        ).commit.entries
    except Refusal as refusal:
        return refusal.message
    while playtest.state.prompts:
        prompt = next(iter(playtest.state.prompts.values()))
        answer = Answer(tuple(each.key for each in (prompt.ask.options or ())[:1]))
        done = playtest.do(lambda t, p=prompt, a=answer: answers.answer_prompt(t, p.id, a, None))
        told += done.commit.entries
    cut = (e.fact.reason for e in told if e.fact.type in ("PLAY_FINISHED", "RULES_CUT_SHORT"))
    return next(filter(None, cut), None)


SEESAW = {
    "Up": {"on": "XP", "if": "amount < 0", "steps": [DIE, {"change": {"XP": 1}}]},
    "Down": {"on": "XP", "if": "amount > 0", "steps": [{"change": {"XP": -1}}]},
}
BOOK = {"Book": {"blank": True, "counters": ["Uses"], "texts": [f"Leaf {at}" for at in range(5)]}}
WRITTEN = {"add": "Book", "with": {f"Leaf {at}": LONG for at in range(5)}, "as": "copy"}
ASK = {"ask": "Go on?", "type": "flag", "as": "sure"}
TOO_MUCH = {
    "a chain of moves": {"steps": [DIE, {"play": "Go"}]},
    "a fan of moves": {"steps": [DIE, {"each": 99, "steps": {"play": "Go", "who": "party"}}]},
    "a procedure within itself": {
        "steps": [DIE, {"do": "Loop"}],
        "procedures": {"Loop": {"steps": {"do": "Loop"}}},
    },
    "a table on itself": {
        "steps": {"table": "Again"},
        "tables": {"Again": {"rows": [[{"table": "Again"}] * 2] * 2}},
    },
    "reactions to each other": {"steps": {"change": {"XP": 1}}, "reactions": SEESAW},
    "a list that doubles": {
        "steps": [
            DIE,
            {"let": {"all": "[1]"}},
            {"each": 99, "steps": {"let": {"all": "all + all"}}},
        ]
    },
    "loops within loops": {
        "steps": [
            DIE,
            {"each": 2000, "steps": {"each": 2000, "as": "b", "steps": {"let": {"c": 1}}}},
        ]
    },
    "dice that double": {
        "steps": [
            DIE,
            {"let": {"it": "d6"}},
            {"each": 99, "as": "n", "steps": {"let": {"it": "it + it"}}},
        ]
    },
    "texts that fill a sheet": {"steps": [DIE, *({"set": {each: LONG}} for each in TEXTS)]},
    "cards that fill a sheet": {"steps": [DIE, WRITTEN, WRITTEN], "decks": BOOK},
    "a long card that keeps changing": {
        "steps": [DIE, WRITTEN, {"each": 900, "steps": {"change": {"copy.Uses": 1}}}],
        "decks": BOOK,
    },
    "forwards that fill a sheet": {
        "steps": [DIE, {"each": 15, "steps": {"forward": 1, "when": LONG}}]
    },
    "long forwards for everybody": {
        "steps": [DIE, {"forward": 1, "when": LONG, "who": "party"}],
        "cast": 70,
    },
    "variables that each roll stores": {
        "steps": [{"let": {f"word {at}": "Tale" for at in range(15)}}, {"each": 90, "steps": DIE}]
    },
    "variables that grow at each answer": {
        "steps": [
            it
            for n in range(6)
            for it in ({"let": {f"w{n}x{at}": "Tale" for at in range(80)}}, DIE, ASK)
        ]
    },
    "long options": {
        "steps": [DIE, {"choose": "Which?", "options": [f"{at} {LONG}" for at in range(100)]}]
    },
    "modifiers on every card": {
        "steps": [{"each": 199, "steps": {"add": "Charm"}}, DIE | {"tags": "luck"}],
        "decks": {
            "Charm": {
                "blank": True,
                "modifiers": {f"Luck {at}": {"to": "luck", "add": 1} for at in range(2)},
            }
        },
    },
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_move_that_does_too_much_is_cut_short(name):
    playtest = playing(**TOO_MUCH[name])

    assert go(playtest)

    go(playtest)
    playtest.check_the_ways_out()


def test_cards_stop_at_what_one_player_may_hold():
    playtest = playing([DIE, WRITTEN], cast=1, decks=BOOK)
    cut = []
    for at in range(15):
        details = {"name": f"Scribe {at}", "memberId": playtest.players[0]}
        playtest.do(playtest.creating(details, {"texts": {"tale": "語" * 2000}}))
        cut.append(go(playtest, who=playtest.newest.id))

    assert not any(cut[:12])
    assert "no room" in cut[-1]


def test_huge_numbers_stop_at_nine_digits():
    square = {"each": 50, "steps": {"let": {"n": "n * n"}}}
    playtest = playing(
        [{"let": {"n": 9}}, square, {"set": {"Coin": "n"}}],
        game={"counters": {"Coin": {"max": 999_999_999}}},
    )

    assert go(playtest) is None
    assert playtest.state.characters[first(playtest)].sheet.count("coin") == 999_999_999


@pytest.mark.parametrize(
    ("on", "steps"),
    [("scene end", [DIE, ASK]), ("session end", [LONG]), ("HP", [DIE, {"change": {"XP": 1}}])],
    ids=["scene", "session", "edit"],
)
def test_a_thousand_reactions_block_no_edit_and_no_ending(on, steps):
    many = {f"Reflex {at}": {"on": on, "whose": "anyone", "steps": steps} for at in range(998)}
    playtest = playing(cast=3, reactions=many | SEESAW)

    edit = playtest.editing(first(playtest), {}, {"scores": {"hp": 1}})
    done = playtest.do(edit if on == "HP" else lambda t: sessions.end_session(t, Command()))

    assert "RULES_CUT_SHORT" in {each.fact.type for each in done.commit.entries}


def test_a_field_that_cannot_be_worked_out_blocks_no_ending():
    game = {"texts": {"Tale": None, "Pool": {"type": "dice", "is": "dice(XP, 6)"}}}
    steps = [
        {"set": {"XP": 60}},
        {"ongoing": -9, "field": "XP", "until": "scene"},
        {"set": {"XP": 60}},
    ]
    playtest = playing(steps, game=game)
    assert go(playtest) is None

    playtest.do(lambda table: sessions.end_scene(table, Command()))
    playtest.do(playtest.editing(first(playtest), {}, {"scores": {"xp": 2}}))

    assert playtest.state.characters[first(playtest)].sheet.entry("pool").value == "2d6"


def test_a_kind_that_cannot_be_worked_out_blocks_no_change_of_rules():
    beast = {
        "counters": {"Heads": {"start": 1}},
        "texts": {"Bite": {"type": "dice", "is": "dice(99 - Calm, 6)"}},
    }
    playtest = playing(
        game={"kinds": {"Beast": beast}}, shared={"counters": {"Calm": {"start": 98}}}
    )
    playtest.do(playtest.creating({"name": "Hydra"}, {"kind": "beast"}))

    playtest.check_the_ways_out()


def test_nobody_has_no_dice_and_no_words():
    game = {"texts": {"Tale": None, "Damage": {"type": "dice"}}}
    steps = [
        {"roll": "target.Damage + 3", "as": "n"},
        {"set": {"XP": "n", "Tale": "{target.Tale}"}},
    ]
    playtest = playing(steps, game=game)

    assert go(playtest) is None
    sheet = playtest.state.characters[first(playtest)].sheet
    assert (sheet.count("xp"), sheet.entry("tale").value) == (3, None)


def test_a_track_s_number_stops_at_999_whatever_its_bound_works_out_to():
    debt = {"Debt": {"counters": {"Sum": {"max": "50 * 100"}}}}
    playtest = playing({"add": "Debt", "with": {"Sum": 4000}}, tracks=debt)

    assert go(playtest) is None
    assert [each.field("sum").number for each in playtest.state.tracks.values()] == [999]
