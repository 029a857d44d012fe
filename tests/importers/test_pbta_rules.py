"""An imported game plays as Foundry's PbtA system does."""

import pytest

from movekeeper.engine.refusals import Refusal
from tests.importers.given_pbta import config, game_of, gaps, item, move, scene_of, values

LIST = "<ul><li>Oars</li><li>Sail {torn}</li><li>Rope</li></ul>"


def outcomes(scene, who, *totals):
    dice = ((total // 2, total - total // 2) for total in totals)
    return [scene.play(who, "row", roll=each).outcome for each in dice]


def results(**ranges):
    return "[rollResults]\n" + "".join(f'{k} = {{range = "{v}"}}\n' for k, v in ranges.items())


def test_a_move_adds_its_stat_and_its_own_modifier_and_tells_its_outcome():
    row = move(roll="salt", rollMod=1, results={"partial": "<p>You <b>drift</b> &amp; turn.</p>"})
    scene, ann = scene_of(config(), row, scores={"salt": 2})
    played = scene.play(ann, "row", roll=(2, 2))
    assert (played.roll.total, played.outcome) == (7, "PARTIAL")
    assert played.summary.endswith("You drift & turn.")


def test_the_first_result_that_fits_wins_and_the_ends_are_open():
    sheet = config(results=results(low="3-6", good="7-10", great="10-11"))
    scene, ann = scene_of(sheet, move())
    assert outcomes(scene, ann, 2, 10, 11, 12) == ["LOW", "GOOD", "GREAT", "GREAT"]
    assert {"Totals of 12+", "Totals of 2-"} <= gaps(game_of(sheet)).keys()


def test_totals_between_two_results_have_none_and_one_number_is_a_range():
    scene, ann = scene_of(config(results=results(low="6-", high="10")), move())
    assert outcomes(scene, ann, 6, 8, 10, 12) == ["LOW", "NO_RESULT", "HIGH", "HIGH"]


@pytest.mark.parametrize(("nerve", "total"), [(3, 10), (-3, 4), (0, 8)])
def test_the_caps_hold_the_sum_of_all_modifiers(nerve, total):
    scene, ann = scene_of(config("minMod = -2\nmaxMod = 4"), move(), scores={"nerve": nerve})
    assert scene.play(ann, "row", roll=(3, 3), modifier=2 if nerve >= 0 else -1).roll.total == total


@pytest.mark.parametrize(
    ("modifier", "dice", "total"),
    [('"-1"', (3, 4), 6), ('"adv"', (1, 3, 4), 7), ('"dis"', (1, 3, 4), 4)],
)
def test_a_toggled_stat_bears_on_its_own_rolls_alone(modifier, dice, total):
    sheet = config(f'statToggle = {{label = "Shaken", modifier = {modifier}}}')
    moves = move(), move("Nerve", "salt"), move("Guess", "formula")
    scene, ann = scene_of(sheet, *moves, flags={"Nerve: Shaken": True})
    assert scene.play(ann, "row", roll=dice).roll.total == total
    assert [scene.play(ann, key, roll=(3, 4)).roll.total for key in ("nerve", "guess")] == [7, 7]


def test_a_ticked_condition_is_the_players_to_apply():
    options = '["Soaked (\u22122 to row)", "Cold (-1)", "Load 1-3"]'
    sheet = config(
        more=f'attributes.s = {{type = "ListMany", condition = true, options = {options}}}'
    )
    scene, ann = scene_of(sheet, move(), flags={"soaked": True})
    assert scene.play(ann, "row", roll=(4, 4)).roll.total == 8
    assert scene.play(ann, "row", roll=(4, 4), claims=["soaked"]).roll.total == 6
    with pytest.raises(Refusal):
        scene.play(ann, "row", roll=(4, 4), claims=["cold"])
    assert "adds nothing" in gaps(game_of(sheet))["Load 1-3"]


def test_forward_lasts_one_roll_and_ongoing_stays():
    scene, ann = scene_of(config(), move(), scores={"forward": 2, "ongoing": -1})
    assert [scene.play(ann, "row", roll=(3, 3)).roll.total for _ in range(2)] == [7, 5]


def test_each_type_of_roll():
    moves = [
        move("Ask", "ask"),
        move("Prompt", "prompt"),
        move("Big", "formula", {"success": "Yes."}, rollFormula="3d6dl + @attributes.wear.value"),
        move("Hurt", "formula", rollFormula="1d8 + @stats.salt.value"),
        move("Talk", "", description="<p>You talk.</p>"),
        move("Burst", "formula", rollFormula="2d6x"),
    ]
    sheet = config(more='attributes.wear = "Number"')
    scene, ann = scene_of(sheet, *moves, scores={"salt": 2, "wear": 3})
    assert scene.play(ann, "ask", roll=(1, 1), stat="salt").roll.total == 4
    assert scene.play(ann, "prompt", roll=(1, 1), bonus=-1).roll.total == 1
    assert scene.play(ann, "big", roll=(1, 4, 5)).roll.total == 12
    assert "Hurt: 7 " in scene.play(ann, "hurt", roll=(5,)).summary
    assert scene.play(ann, "talk").summary.endswith("You talk.")
    imported = game_of(sheet, *moves)
    assert imported.report.told == ("Burst", "Talk")
    assert "Burst: 2d6x" in gaps(imported)


def test_the_games_formula_may_have_other_dice_and_add_an_attribute():
    sheet = config(formula="1d8 + 1d4 + @attributes.wear.value", more='attributes.wear = "Number"')
    scene, ann = scene_of(sheet, move(), scores={"nerve": 1, "wear": -2})
    assert scene.play(ann, "row", roll=(8, 4)).roll.total == 11


def test_every_type_of_attribute_starts_as_it_says():
    scene, ann = scene_of(
        config(
            more="""[character.attributesTop]
            coin = {type = "Number", default = -2}
            wear = {type = "Clock", max = 4, default = 1}
            xp = {type = "Xp", max = 5, label = "Lessons"}
            oil = {type = "Resource", max = 4, default = 2}
            name = {type = "Text", default = "{unknown}"}
            look = "LongText"
            sworn = {type = "Checkbox", default = true}
            kit = {type = "ListMany", options = ["Net", "Flares|3"]}
            boat = {type = "ListOne", options = ["Skiff", "Cutter, or yawl"], default = 1}
            punch = {type = "Roll", default = "d6+1"}
            fame = {type = "Track", default = -1}"""
        )
    )
    assert values(scene.sheet(ann)).items() >= {
        *{"Coin": -2, "Wear": 1, "Lessons": 0, "Oil": 2, "Oil (max)": 4, "Fame": -1}.items(),
        *{"Name": "{unknown}", "Look": None, "Sworn": True, "Net": False, "Flares": 0}.items(),
        *{"Boat": "Cutter, or yawl", "Punch": "1d6+1"}.items(),
    }
    bounds = {each.label: (each.min, each.max) for each in scene.sheet(ann).scores}
    assert [bounds[each] for each in ("Wear", "Flares", "Fame")] == [(0, 4), (0, 3), (-3, 5)]
    assert "Punch: 5 " in scene.play(ann, "roll-punch", roll=(4,)).summary


def test_tokens_are_spent_on_a_roll_and_stats_shift():
    scene, ann = scene_of(config("statShifting = true\nstatToken = {max = 3, default = 3}"))
    assert scene.play(ann, "roll-with-tokens", roll=(3, 3), spent=2).roll.total == 8
    scene.play(ann, "shift-stats")
    scene.answer("homebrew-choice", scene.offered("homebrew-choice")[0])
    scene.answer("homebrew-choice", scene.offered("homebrew-choice")[1])
    assert values(scene.sheet(ann)).items() >= {("Token", 1), ("Nerve", 1), ("Sea legs", -1)}


@pytest.mark.parametrize(
    ("words", "least", "most", "by_gm"),
    [
        ("Choose two:", 2, 2, False),
        ("On a 7-9, you get there and pick 1.", 1, 1, False),
        ("It holds. Ask the GM three questions from the list.", 3, 3, False),
        ("You may choose up to 2.", 0, 2, False),
        ("Choose 2 from below, but the boat takes water.", 2, 2, False),
        ("Pick one of the following effects:", 1, 1, False),
        ("The GM chooses one.", 1, 1, True),
    ],
)
def test_an_outcome_that_says_how_many_to_pick_opens_a_prompt(words, least, most, by_gm):
    scene, ann = scene_of(config(), move(results={"partial": f"<p>{words}</p>"}, choices=LIST))
    scene.play(ann, "row", roll=(4, 4))
    prompt = scene.prompt("homebrew-choice").ask
    assert [each.label for each in prompt.options] == ["Oars", "Sail {torn}", "Rope"]
    assert (prompt.pick.min, prompt.pick.max) == (least, most)
    assert prompt.character_id == (None if by_gm else ann)


@pytest.mark.parametrize(
    "words",
    [
        "If you are wet, choose one.",
        "They choose one.",
        "They give in and choose one.",
        "Choose one. The GM picks one too.",
        "Choose one or two.",
        "Choose one. If you pay, take a second.",
        "Do not choose one.",
        "On a 10+, choose two.",
        "Choose four.",
        "<h3>At sea</h3>Choose one.",
        "Pick one lock.",
        "Choose one, and then two more.",
        "Choose one, but only when it rains.",
    ],
)
def test_an_unclear_pick_is_told_and_reported(words):
    row = move(results={"partial": f"<p>{words}</p>"}, choices=LIST)
    scene, ann = scene_of(config(), row)
    played = scene.play(ann, "row", roll=(4, 4))
    assert scene.asking == []
    assert "- Sail {torn}" in played.summary
    assert "Row, on 7-9" in gaps(game_of(config(), row))


def offer(grant_on, *ids, advancement=0):
    choices = [{"uuid": f"Compendium.m.p.Item.{each}", "advancement": advancement} for each in ids]
    return {"title": "Crafts", "grantOn": grant_on, "choices": choices}


def test_a_playbook_brings_its_numbers_its_own_fields_and_its_choices():
    sheet = config(
        more="""[character.attributes]
        wear = {type = "Clock", max = 4}
        charts = {type = "Number", playbook = "the-pilot", default = 2}
        playbook = "Text"
        steps = {type = "ListMany", playbook = true}"""
    )
    pilot = item(
        "The Pilot",
        "playbook",
        stats={"nerve": {"value": 2}},
        attributes={
            "wear": {"type": "Clock", "choices": [{"value": 1, "max": 6}]},
            "steps": {"type": "ListMany", "choices": [{"options": {"0": {"label": "Retire"}}}]},
        },
        choiceSets=[offer(0, "Tides"), offer(1, "Sky", "Lost"), offer(1, "Stars", advancement=1)],
    )
    crafts = [move(name, moveType="craft") for name in ("Tides", "Sky", "Stars")]
    scene, ann = scene_of(sheet, pilot, *crafts, playbook="The Pilot")
    wear = scene.sheet(ann).entry("wear")
    assert (values(scene.sheet(ann))["Nerve"], wear.value, wear.max) == (2, 1, 6)
    assert values(scene.sheet(ann).card("the-pilot")) == {"Charts": 2, "Retire": False}
    with pytest.raises(Refusal):
        scene.play(ann, "sky", roll=(1, 1))

    scene.play(ann, "make-playbook-choices")
    scene.answer("homebrew-choice", "sky")
    assert scene.asking == []
    scene.edit(ann, scores={"advancements": 1})
    scene.play(ann, "make-playbook-choices")
    scene.answer("homebrew-choice", "stars")
    assert [each.name for each in scene.sheet(ann).cards] == ["The Pilot", "Tides", "Sky", "Stars"]
    assert "Lost (The Pilot)" in gaps(game_of(sheet, pilot, *crafts))


def test_what_a_playbook_says_of_an_attribute_comes_with_it():
    sheet = config(more='attributes.wear = {type = "Clock", max = 4, playbook = true}')
    attributes = {
        "wear": {"type": "Clock", "label": "Wear", "description": "Mark it when you ground."},
        "home": {"type": "Details", "label": "Home", "description": "Where were you born?"},
    }
    scene, ann = scene_of(sheet, item("Pilot", "playbook", attributes=attributes), playbook="Pilot")
    held = {each.name for each in scene.sheet(ann).cards}
    cards = (each for deck in scene.game.contents.decks for each in deck.cards)
    texts = {each.text for each in cards if each.name in held}
    assert texts >= {"Mark it when you ground.", "Where were you born?"}


def test_kinds_of_actor_may_give_one_key_different_types():
    more = """attributes.harm = {type = "Clock", max = 3}
        [crew]
        label = "Ship"
        stats = {hull = "Hull"}
        attributes.harm = "Text"
        moveTypes.sea = {label = "At sea", creation = true}"""
    scene, ann = scene_of(config(more=more), move("Ram", "hull", moveType="sea", actorType="crew"))
    ship = scene.npc("Gull", kind="Ship", scores={"hull": 2}, texts={"Harm": "A leak"})
    assert scene.play(ship, "ram", roll=(1, 1)).roll.total == 4
    with pytest.raises(Refusal):
        scene.play(ann, "ram", roll=(1, 1))
