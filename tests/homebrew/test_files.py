"""What a file may look like, and what its writer is told when it is wrong."""

import json
import re

import jsonschema
import pytest
import yaml

from movekeeper.commands.homebrew import change_homebrew, compile_file
from movekeeper.engine.refusals import Refusal
from movekeeper.language.file.format import json_schema
from movekeeper.language.file.storing import read_file
from movekeeper.runtime.games import find_game
from movekeeper.views.catalogue import describe
from tests.homebrew.given import BLIGHTBURG, FERRY, QUICK, ROOT
from tests.rules.scene import Scene


def built(text, game="blightburg"):
    table = Scene(find_game(game)).table()
    change_homebrew(table, compile_file(read_file(text), table.game, table.state))
    return table.game


def refusal(text, game="blightburg"):
    with pytest.raises(Refusal) as caught:
        built(text, game)
    return caught.value


def move(*lines):
    return "\n    ".join(["format: 1\nmoves:\n  m:\n    trigger: When.", *lines])


def steps(*lines):
    return move("steps:", *lines)


@pytest.mark.parametrize("text", [FERRY, BLIGHTBURG, QUICK], ids=["ferry", "blightburg", "quick"])
def test_an_example_fits_the_schema_and_reads_alike_however_it_is_saved(text):
    data, book = yaml.safe_load(text), read_file(text).book
    jsonschema.validate(data, json_schema())
    assert not jsonschema.Draft202012Validator(json_schema()).is_valid(data | {"move": {}})
    shouted = re.sub(r"\b(format|moves|trigger|change|who):", lambda m: m[0].upper(), text)
    as_json = json.dumps({"$schema": "x"} | data, indent="\t")
    for saved in ("\ufeff" + text.replace("\n", "\r\n"), shouted, as_json, book.stored()):
        assert json.loads(read_file(saved).book.stored()) == json.loads(book.stored())


def test_the_files_in_the_docs_work():
    for page, game in (("homebrew", "blightburg"), ("add-your-game", "homebrew")):
        text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
        (file,) = re.findall(r"```yaml\n(format: .*?)```", text, re.DOTALL)
        assert any(each.homebrew for each in built(file, game).moves.values())


def test_words_that_yaml_would_turn_into_other_things_stay_words():
    game = built(steps("- choose: no", "  options: [yes, no, on, 010, 1:30, 2026-01-01]"))
    assert "yes; no; on; 010; 1:30; 2026-01-01" in game.moves["m"].trigger


TYPED = {
    "a no-break space after a colon": (": ", ":\u00a0"),
    "no-break spaces that indent": ("  ", "\u00a0\u00a0"),
    "a no-break space after a dash": ("- ", "-\u00a0"),
    "a no-break space after a comma": (", (?=max|start|Eye)", ",\u00a0"),
    "spaces at the end of a line": ("\n", "\u00a0\t\n"),
    "a wide space after a colon": (": ", ":\u3000"),
    "in a fence, as copied from a chat": (r"(?s)\A.*", "```yaml\n\\g<0>```\n"),
    "a point after a whole number": (r"\+1\b", "+1.0"),
    "a tab after a colon": (": ", ":\t"),
    "a typeset minus": (r"-(?=[12]\b)|(?<=\d)-(?!\d)", "\u2212"),
    "an en dash": (r"(?<=\d)-|-(?=\d)", "\u2013"),
    "a wave dash in a range": ("7-9", "7\u301c9"),
    "a space after a sign": (r"\+(?=\d)", "+ "),
    "wide signs": (r"\+", "\uff0b"),
    "wide digits": (r"\d", lambda digit: chr(0xFF10 + int(digit[0]))),
    "Arabic digits": (r"\d", lambda digit: chr(0x660 + int(digit[0]))),
    "Devanagari digits": (r"\d", lambda digit: chr(0x966 + int(digit[0]))),
}


@pytest.mark.parametrize("way", TYPED)
def test_a_game_is_the_same_however_its_spaces_and_numbers_are_typed(way):
    typed = re.sub(*TYPED[way], FERRY)
    assert typed != FERRY
    assert describe(built(typed, "homebrew")) == describe(built(FERRY, "homebrew"))


def test_a_question_mark_inside_brackets_is_text_and_so_is_a_no_break_space_between_words():
    game = built(move("steps: [{ask: What danger?}, {choose: Où\u00a0?, options: {A?:, B? C:}}]"))
    told = "When. The GM answers: What danger? The roller picks 1: A?; B? C."
    assert game.moves["m"].trigger == told
    assert built(steps("- Où\u00a0?")).moves["m"].trigger == "When. Où\u00a0?"


ROLLED = "outcomes: {full: A., partial: B., miss: C.}"
MISTAKES = [
    ("", "format", "format: 1"),
    ("format: 2", "format", "newer server"),
    ("format: 1\noff: [fight]", "off", "turnOff"),
    ("format: 1\nturnOff: [fite]", "turnOff.0", "fight"),
    ("format: 1\nturnOff: [end-of-session]", "turnOff.0", "starts by itself"),
    (FERRY, "game", "`homebrew`"),
    (move("trigger: Again."), "moves.m.trigger", "twice"),
    (move("Trigger: Again."), "moves.m.Trigger", "twice"),
    (move() + "\n  M: {trigger: When.}", "moves.M", "same as"),
    (move("roll: luck", ROLLED), "moves.m.roll", "Might"),
    (move(ROLLED), "moves.m.roll", "go together"),
    (move("roll: will", "outcomes: {10+: A.}"), "moves.m.outcomes.10+", "full (14+)"),
    (move("roll: will", "outcomes: {full: A.}"), "moves.m.outcomes.partial", "missing"),
    (move("roll: will", "steps: {ask: Why}", ROLLED), "moves.m.steps", "before a roll"),
    (move("spends: fight"), "moves.m.spends", "Read Body Language"),
    (steps("- change: {luck: 1}"), "moves.m.steps.0.change.luck", "stress"),
    (steps("- change: {stress: lots}"), "moves.m.steps.0.change.stress", "whole number"),
    (steps("- type: blightburg.reveal-bids"), "moves.m.steps.0", "This has none"),
    (steps("- effect: blightburg.halve-grit"), "moves.m.steps.0.effect", "gm-move"),
    (steps("- Beware: it bites"), "moves.m.steps.0.Beware", "quotes"),
    (steps("- hold 3"), "moves.m.steps.0", "`hold: 1`"),
    (steps("- ask:What now?"), "moves.m.steps.0", "a plain colon and a space"),
    (steps("- ask\uff1a什么"), "moves.m.steps.0", "colon and a space"),
    (move("roll:Will", "# Hard.", ROLLED), None, "Line 5 of the homebrew file: A key needs"),
    (move("roll\uff1aWill", "", ROLLED), None, "Line 5 of the homebrew file: A key"),
    ("format: 1\nmoves:\n  m:\n    trigger:Go\n\n    roll: Will", None, "Line 4"),
    (move("roll Will", "", ROLLED), None, "Line 5"),
    (steps("- hold: 1", "  say: Hi."), "moves.m.steps.0", "dash"),
    (steps("- Hello {roler}"), "moves.m.steps.0.say", "{roller}"),
    (steps("- {choose: Which, options: [A], pick: 2}"), "moves.m.steps.0", "Lower `pick`"),
    (steps(*["- {change: {grit: 1, stress: 1}}"] * 251), "moves.m", "500 steps"),
    (steps("- Go to room #3"), None, "Line 6"),
    (steps("- {roller} wins"), None, "quotes"),
    (steps("- !!python/name:os.system"), None, "Tags"),
    (steps("- &c and so on"), None, "anchor"),
    ("format: 1\n---\nformat: 1", None, "second document"),
    ('// Mine\n{"format": 1}', None, "no comments"),
    ('{"format": 1,}', None, "no comma after the last"),
    ('{"format": 1, "format": 1}', "format", "twice"),
    ('{"format": 1, "turnOff": "\\ud800"}', "turnOff", "surrogate"),
]


@pytest.mark.parametrize(("text", "field", "fix"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_is_named_with_its_place_and_its_fix(text, field, fix):
    refused = refusal(text)
    assert refused.field == field
    assert fix in refused.message


@pytest.mark.parametrize(
    ("old", "new", "field", "fix"),
    [
        ("Choppy: 7-9", "Choppy: 7-8", "game.bands.Choppy", "gap"),
        ("Choppy: 7-9", "Choppy: 7-10", "game.bands.Choppy", "overlaps"),
        ("water: 10+", "water: 10-12", "game.bands", "no outcome"),
        ("dice: 2d6", "dice: 99d6", "game.dice", "at most 10"),
        ("start: 2", "start: 4", "game.counters.Oil", "between"),
        ("    Coins:", "    Dice:", "game.counters.Dice", "`roll` needs"),
        ("    Coins:", "    oar:", "game.counters.oar", "Rename"),
    ],
)
def test_a_mistake_in_a_game_is_named_too(old, new, field, fix):
    refused = refusal(FERRY.replace(old, new), "homebrew")
    assert refused.field == field
    assert fix in refused.message


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
HUGE = {
    "aliases": BOMB + "z: *a12",
    "aliased text": f"a: &a {'x' * 9000}\nb: [{'*a, ' * 500}]",
    "long": "#" * (2**22 + 1),
    "deep YAML": "[" * 50_000,
    "deep JSON": '{"a":' + "[" * 40_000 + "]" * 40_000 + "}",
}


@pytest.mark.parametrize("name", HUGE)
def test_a_file_past_a_limit_is_refused(name):
    assert refusal(HUGE[name]).code == "TOO_LARGE"
