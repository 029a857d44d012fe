"""Each example in the reference plays as the page says, on top of what it takes for granted."""

import json
import re

import pytest

from movekeeper.language.file.reading import plain_data
from tests.homebrew.given import ROOT, brewed
from tests.language.given import cards, value
from tests.rules.scene import GM, refused

PAGE = (ROOT / "docs/language.md").read_text(encoding="utf-8")
EXAMPLES = {
    heading: block[1]
    for heading, text in re.findall(r"(?ms)^#+ ([^\n]*)\n(.*?)(?=^#+ |\Z)", PAGE)
    if (block := re.search(r"(?s)```yaml\n(.*?)```", text))
}
GAME = "format: 1\ngame: {name: G, dice: 2d6, bands: {Full: 10+, Partial: 7-9, Miss: 6-}}"
ROLLED = "trigger: T, outcomes: {7+: , Miss: }"


def merged(one, other):
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return other
    return one | {key: merged(one.get(key), each) for key, each in other.items()}


def scene_of(heading, *given):
    whole = {}
    for text in (GAME, *given, EXAMPLES[heading] if heading else "{}"):
        whole = merged(whole, plain_data(text))
    scene = brewed("homebrew", json.dumps(whole))
    return scene, scene.pc("Ann"), scene.pc("Bo")


def fields():
    scene, ann, _ = scene_of("Fields", f"moves: {{Lift: {{roll: STR, {ROLLED}}}}}")
    scene.edit(ann, scores={"strength": 14, "coin": 5000}, texts={"alignment": "good"})
    assert [value(scene, ann, key) for key in ("str", "hp", "alignment")] == [2, 24, "Good"]
    assert scene.play(ann, "lift", roll=[3, 3]).roll.total == 8
    ogre = scene.npc("Ogre", kind="monster")
    assert (value(scene, ogre, "hp"), value(scene, None, "supply")) == (6, 5)
    assert scene.table(ann).find_character(ogre).sheet.scores == ()


def inputs():
    told = "{push} {harm} {position} {name} {vow} {helpers} {item}"
    move = plain_data(EXAMPLES["Inputs"]) | {"trigger": "T", "steps": told}
    things = "tracks: {Vow: }\ndecks: {Gear: {cards: [Rope]}}"
    swear = "moves: {Swear: {trigger: T, steps: {add: Vow, name: Go home}}}"
    scene, ann, bo = scene_of(None, things, swear, json.dumps({"moves": {"Act": move}}))
    scene.play(ann, "swear")
    with refused("INVALID_INPUT"):
        scene.play(ann, "act", harm=6)
    scene.play(ann, "act", helpers=[bo])
    said = scene.answer("homebrew-input", text="Run").summary
    assert said.endswith("no 1 Risky Run Go home Bo nothing")


def steps():
    scene, ann, bo = scene_of("Steps", "game: {counters: [HP]}")
    cy = scene.pc("Cy")
    scene.play(ann, "rally")
    assert scene.answer("homebrew-choice", bo).summary.endswith("Only 1 came.")
    scene.play(ann, "rally")
    assert scene.answer("homebrew-choice", bo, cy).counters == [("Ann", "hp", 0, 2)]
    assert [len(scene.sheet(each).forward) for each in (ann, bo, cy)] == [0, 2, 1]


def procedures():
    steps = "[{do: Take damage, with: {amount: 7}, as: lost}, 'Lost {lost}.']"
    sheet = "game: {counters: {HP: {start: 9}, Armor: {start: 1}}}"
    scene, ann, _ = scene_of(
        "Procedures", sheet, f"moves: {{Fall: {{trigger: T, steps: {steps}}}}}"
    )
    told = scene.play(ann, "fall").summary
    assert told.endswith("Ann's HP falls to 3: “7 damage, less 1 armour” Lost 6.")


def kinds_of_roll():
    move = "moves: {Act: {trigger: T, using: Action, roll: dice, outcomes: {Hit: , A match: Odd.}}}"
    scene, ann, _ = scene_of("Kinds of roll", "game: {counters: {Momentum: {min: -6}}}", move)
    assert scene.play(ann, "act", roll=[4, 3, 4]).outcome == "WEAK_HIT"
    scene.edit(ann, scores={"momentum": -4})
    missed = scene.play(ann, "act", roll=[4, 3, 3])
    assert missed.summary.endswith("Miss. Odd. The GM is owed a move.")


def modifiers():
    sheet = "game: {stats: {Constitution: {start: 2}}, counters: [Armor], flags: [Encumbered]}"
    hit = "Hit: {trigger: T, steps: {roll: d6, tags: damage}}"
    rolls = f"Defy Danger: {{roll: dice, {ROLLED}}}, Parley: {{roll: dice, {ROLLED}}}"
    scene, ann, _ = scene_of("Modifiers", sheet, f"moves: {{{hit}, {rolls}}}")
    assert scene.play(ann, "defy-danger", claims=["small"], roll=[3, 3]).roll.total == 7
    scene.edit(ann, flags={"encumbered": True})
    assert scene.play(ann, "parley", claims=["drinking"], roll=[3, 3]).roll.total == 7
    assert scene.play(ann, "hit", roll=[5, 3]).play.rolls[0].total == 8
    assert value(scene, ann, "armor") == 1


def reactions():
    sheet = "game: {counters: {XP: , Health: {start: 2}, Momentum: {start: 5}}}"
    damage = "procedures: {Take damage: {steps: {change: {Health: -3}}}}"
    moves = "moves: {Defend: {trigger: T, target: true, steps: {hold: 1}}, "
    moves += "Fall: {trigger: T, roll: dice, outcomes: {7+: , Miss: {do: Take damage}}}}"
    scene, ann, bo = scene_of("Reactions", sheet, damage, moves)
    scene.play(bo, "defend", targetId=ann)
    scene.play(ann, "fall", roll=[1, 1])
    taken = scene.answer("homebrew-offer", "yes", of=bo).counters
    assert taken == [("Bo", "health", 2, 0), ("Bo", "momentum", 5, 4), ("Ann", "xp", 0, 1)]


def cards_():
    scene, ann, _ = scene_of("Cards", "game: {counters: [Armor]}")
    scene.edit(ann, by=GM, playbook="fighter", cards=["Iron Hide"])
    assert value(scene, ann, "armor") == 1
    (edit,) = re.findall(r'`(\["Chainmail".*?)`', PAGE)
    scene.edit(ann, cards=json.loads(edit))
    assert cards(scene, ann) == ["Fighter", "Bend Bars", "Chainmail", "Rope"]
    assert scene.sheet(ann).card("rope-1").entry("weight").value == 2
    assert scene.play(ann, "bend-bars").summary.endswith("It gives way.")


def tracks():
    steps = "[{add: Vow, with: {Rank: Dangerous}, as: vow}, {change: {vow.filled: vow.Ticks}}]"
    scene, ann, _ = scene_of("Tracks", f"moves: {{Swear: {{trigger: T, steps: {steps}}}}}")
    scene.play(ann, "swear")
    assert [(each.filled, each.size) for each in scene.state.tracks.values()] == [(8, 40)]


def tables():
    scene, ann, _ = scene_of("Tables", "game: {counters: {Health: {start: 5}}}")
    twice = scene.play(ann, "roll-on-a-table", table="Pay the Price", roll=[[99], [61], [98]])
    assert value(scene, ann, "health") == 3 and len(twice.play.rolls) == 3
    assert scene.play(ann, "roll-on-a-table", table="weather", roll=[2]).summary.endswith("Wind.")


def building_on_a_game():
    scene = brewed("ironsworn", EXAMPLES["Building on a game"])
    ann = scene.pc("Ann", scores={"edge": 2})
    assert value(scene, ann, "health") == 7
    assert scene.play(ann, "face-danger", stat="edge", roll=[3, 1, 1]).roll.total == 6


PLAYED = {
    "Fields": fields,
    "Inputs": inputs,
    "Steps": steps,
    "Procedures": procedures,
    "Kinds of roll": kinds_of_roll,
    "Modifiers": modifiers,
    "Reactions": reactions,
    "Cards": cards_,
    "Tracks": tracks,
    "Tables": tables,
    "Building on a game": building_on_a_game,
}


@pytest.mark.parametrize("heading", EXAMPLES)
def test_the_example_plays(heading):
    PLAYED[heading]()


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("7 / 2 + up(7, 2) + 7 % 2 + 1 / 0", "8"),
        ("-7 / 2", "-4"),
        ("abs(min(1, -3)) + max([1, 2]) + sum(1, 2, true)", "9"),
        ("nth(0, 5, 6) + nth(9, 5, 6)", "11"),
        ("first([3, 4]) * last([3, 4])", "12"),
        ("count([n for n in [1, 2] + [3] if n > 1])", "2"),
        ("1 < 2 <= 2 and not 3 in [1, 2]", "yes"),
        ("any(false, true) and not all(true, false)", "yes"),
        ("2 * d8 + Max HP - d4", "2d8-1d4+6"),
        ("best(2d10) + worst(dice(3, 6), 2)", "2d10kh1+3d6kl2"),
        ("most(2d6 + 1) + least(d4) + most(max_hp) + least(Max HP)", "23"),
        ("Mood == Grim and Mood + 1 == 3", "yes"),
        ("count(Scars) + count(party)", "3"),
        ("field(Max HP)", "Max HP"),
        ("me.name if me.played else nobody", "Ann"),
        ("has(Rope) and not has(Lamp)", "yes"),
        ("offered(Gear)", "Lamp"),
        ("deck(Gear) + cards()", "Rope, Lamp and Rope"),
        ("held(Rope).owner", "Ann"),
        ("hold(Say) + carrying(Say) + count(tracks()) + count(characters())", "2"),
        ("tagged(Say)", "yes"),
    ],
)
def test_an_expression_gives_what_the_page_says(expression, said):
    sheet = "game: {counters: {Max HP: {max: 9, start: 6}}"
    sheet += ", flags: {Scars: [{Old: {start: true}}, New]}"
    sheet += ", texts: {Mood: {options: [Glad, Grim], start: Grim}}}"
    move = json.dumps({"moves": {"Say": {"trigger": "T", "steps": f"= {{{expression}}}"}}})
    scene, ann, _ = scene_of(None, sheet, "decks: {Gear: {cards: [Rope, Lamp]}}", move)
    scene.edit(ann, cards=["Rope"])
    assert scene.play(ann, "say").summary == f"Ann plays Say. = {said}"
