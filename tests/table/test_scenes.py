"""A scene of each game, played by a GM at a laptop and a player on a phone."""

import pytest
from playwright.sync_api import expect

from tests.table.browsers import PHONE
from tests.table.reading import look, look_at_every_pane

HEIGHT_ON_THE_PAGE = "each => each.getBoundingClientRect().top + scrollY"


@pytest.fixture
def scene(person, new_table):
    """Gives a table at which Bo has a character, its GM, and Ann, who has none yet."""

    def begin(game):
        table = new_table(game, players=["Bo"], settings={"enteredDice": "ANYONE"})
        return table, person().sit(table.gm), person(PHONE).sit(table.seat("Ann"))

    return begin


def make(player, name):
    player.field("Character's name").fill(name)
    player.press("Make the character")


def asked(player, question):
    prompt = player.region("Your answer").first
    expect(prompt.locator(".question")).to_contain_text(question)
    return prompt


def throw(player, *faces):
    prompt = player.region("Your answer").first
    expect(prompt.get_by_role("spinbutton")).to_have_count(len(faces))
    for at, face in enumerate(faces):
        prompt.get_by_role("spinbutton").nth(at).fill(str(face))
    player.answer()


def roll(player, *faces):
    """With a move's form open."""
    player.unfold("More options")
    player.pick("Roll real dice")
    player.press("Roll")
    throw(player, *faces)


def fill(player, **numbers):
    for label, number in numbers.items():
        player.page.get_by_role("spinbutton", name=label, exact=True).fill(str(number))


def find(player, move):
    player.field("Find a move").fill(move)
    player.press(move, within=player.region("Moves"))


def test_dungeon_world_from_a_new_fighter_to_her_second_level(scene):
    table, gm, ann = scene("dungeon-world")
    make(ann, "Hilde")
    expect(asked(ann, "Which class?")).to_contain_text("Base HP 10")
    look(ann, "dw-class")
    ann.answer("Fighter")
    asked(ann, "race")
    look(ann, "dw-race")
    ann.answer("Dwarf")
    for score, stat in zip(
        (16, 15, 13, 12, 9),
        ("Strength", "Constitution", "Dexterity", "Wisdom", "Charisma"),
        strict=True,
    ):
        asked(ann, f"Which score is {score}?")
        ann.answer(stat)
    hilde = table.gm.campaign()["characters"][-1]["id"]
    expect(ann.region("Your answer")).not_to_contain_text("Which score")
    while prompts := table.gm.campaign()["prompts"]:
        prompt = asked(ann, prompts[0]["question"])
        for option in (prompts[0]["options"] or ())[: (prompts[0]["pick"] or {}).get("max")]:
            ann.pick(option["label"], within=prompt)
        if prompts[0]["text"]:
            prompt.get_by_role("textbox").fill("Hard eyes, and a dented helm")
        look(ann, f"dw-making-{prompts[0]['question'][:20]}")
        with ann.page.expect_response("**/answer"):
            ann.answer()
    # A fighter has 10 HP more than their Constitution, and a 16 gives +2.
    ann.sees("HP: 25 of 25")
    expect(ann.region("Sheet").locator(".stats div").first).to_have_text("Strength+2 16")
    expect(ann.region("Sheet").locator("header").first).to_contain_text("Fighter · Played by Ann")
    ann.press("Add to Gear")
    ann.pick("Bandages")
    look(ann, "dw-gear")
    ann.press("Add it", "Lower Uses of Bandages")
    ann.sees("Uses of Bandages: 2")
    ann.field("Shaky").check()
    expect(ann.region("Sheet").locator(".stats div").nth(1)).to_have_text("Dexterity+0 13")
    look(ann, "dw-sheet")

    gm.press("New character")
    gm.pick("Monster")
    make(gm, "Ogre")
    fill(gm, HP=20, Armor=1)
    gm.field("Damage").fill("d8+5")
    look(gm, "dw-monster-editor")
    gm.press("Save")
    gm.sees("HP: 20")
    ann.press("Ogre")
    expect(ann.region("Sheet")).not_to_contain_text("HP")

    ann.turn_to("Play")
    expect(ann.region("Moves").locator("summary").first).to_contain_text("Hilde's own")
    look(ann, "dw-moves")
    ann.press("Hack and Slash")
    ann.pick("Ogre")
    # On 2d6+2, 15 of 36 throws make 10 or more, 15 make 7 to 9, and 6 make less.
    expect(ann.region("Odds").locator("li b")).to_have_text(["42%", "42%", "17%"])
    look(ann, "dw-form")
    roll(ann, 3, 3)
    asked(ann, "Damage")
    throw(ann, 6)
    expect(ann.region("Latest move").locator("header .outcome")).to_have_text("Partial")
    expect(ann.region("Latest move").locator(".tally").first).to_have_text("8 Total")
    (ogre,) = (each for each in table.gm.campaign()["characters"] if each["name"] == "Ogre")
    left = ogre["sheet"]["scores"][0]["value"]
    assert left <= 20 - (6 - 1)
    gm.sees(f"HP: {left}")
    look(gm, "dw-gm")
    look(ann, "dw-rolled")

    table.gm.update_character(hilde, sheet={"scores": {"xp": 7}})
    ann.turn_to("Sheet")
    ann.press("Hilde")
    ann.sees("XP: 7")
    under_her_finger = ann.button("Raise XP").evaluate(HEIGHT_ON_THE_PAGE)
    ann.press("Raise XP")
    expect(ann.button("Level Up, for Hilde")).to_be_in_viewport()
    assert ann.button("Raise XP").evaluate(HEIGHT_ON_THE_PAGE) == under_her_finger
    look(ann, "dw-due")
    ann.press("Level Up, for Hilde", "Make the move")
    expect(asked(ann, "Which move")).to_contain_text("armor")
    look(ann, "dw-level")
    ann.answer("Iron Hide")
    asked(ann, "Which score")
    ann.answer("Constitution")
    ann.sees("Level: 2 of 10")
    ann.sees("HP: 26 of 26")
    expect(ann.field("Advanced")).to_contain_text("Iron Hide")
    expect(ann.button("Level Up, for Hilde")).to_have_count(0)
    look_at_every_pane(ann, "dw")


def test_ironsworn_from_a_new_sheet_to_a_vow_fulfilled(scene):
    table, gm, ann = scene("ironsworn")
    make(ann, "Sunniva")
    expect(ann.region("Sheet")).to_contain_text("3, 2, 2, 1 and 1")
    fill(ann, Edge=2, Heart=3, Wits=2)
    look(ann, "iron-stats")
    ann.press("Next", "Add to Asset")
    ann.field("Asset's name").fill("Archer")
    ann.unfold("More")
    fill(ann, Adds=1)
    ann.field("First text").fill("When I take time to aim, I add 1.")
    look(ann, "iron-asset")
    ann.press("Add it", "Add to Bond")
    ann.field("Bond's name").fill("Stonefell")
    ann.press("Add it")
    expect(ann.field("Bond", ann.region("Sheet"))).to_contain_text("Stonefell")
    ann.press("Done", *["Raise Momentum"] * 5)
    expect(ann.field("First ability of Archer")).to_be_checked()
    ann.field("Wounded").check()
    ann.sees("Momentum: 7")
    gm.press("Sunniva")
    expect(gm.field("Wounded")).to_be_checked()
    look(ann, "iron-sheet")

    ann.turn_to("Play")
    look(ann, "iron-moves")
    find(ann, "Swear an Iron Vow")
    expect(ann.field("Dangerous")).to_be_checked()
    ann.field("What do you swear to do?").fill("Find my sister")
    look(ann, "iron-vow")
    roll(ann, 6, 2, 3)
    expect(ann.region("Latest move").locator("header .outcome")).to_have_text("Strong hit")
    assert [track["name"] for track in table.gm.campaign()["tracks"]] == ["Find my sister"]

    ann.press("Face Danger")
    ann.pick("Edge")
    ann.page.get_by_role("checkbox", name="Archer").check()
    expect(ann.field("Dice to roll")).to_contain_text("2d10")
    roll(ann, 1, 6, 6)
    offer = asked(ann, "momentum")
    expect(offer).to_contain_text("As it stands: Miss")
    ann.sees("Challenge d10: 6", offer.locator(".die").last)
    look(ann, "iron-burn")
    ann.answer("Yes")
    expect(gm.region("Latest move").locator(".outcome")).to_have_text(["Strong hit", "Match"])
    look(gm, "iron-gm")

    find(ann, "Reach a Milestone")
    expect(ann.region("Moves").get_by_role("radio", name="Find my sister")).to_be_checked()
    expect(ann.region("Moves")).not_to_contain_text("Left out")
    ann.press("Make the move")
    # A dangerous vow gains two boxes.
    expect(gm.region("Clocks and tracks")).to_contain_text("2 of 10 boxes (8 of 40 ticks)")
    look_at_every_pane(ann, "iron")
    ann.turn_to("Play")
    find(ann, "Fulfill Your Vow")
    roll(ann, 1, 1)
    gm.sees("Experience: 2")
    expect(gm.region("Clocks and tracks")).not_to_contain_text("Find my sister")


def test_forged_in_the_dark_from_a_new_scoundrel_to_her_first_harm(scene):
    table, gm, ann = scene("forged-in-the-dark")
    table.gm.create_track("The vault opens")
    make(ann, "Wren")
    fill(ann, Prowl=2, Tinker=2, Study=2, Finesse=1)
    look(ann, "fitd-stats")
    ann.press("Next")
    ann.field("Vice").fill("Gambling")
    ann.page.reload()
    expect(ann.field("Vice")).to_have_value("Gambling")
    ann.press("Save")
    ann.sees("Prowl: 2 of 4")
    expect(ann.region("Sheet")).to_contain_text("Gambling")

    ann.turn_to("Play")
    ann.press("Action Roll")
    expect(ann.field("Risky")).to_be_checked()
    expect(ann.button("Roll")).to_be_in_viewport(ratio=1)
    ann.pick("Prowl", "Push yourself for a die, at 2 stress?", "The vault opens")
    # The best of three dice is 3 or less in one throw of eight.
    expect(ann.region("Odds").locator("li b").last).to_have_text("13%")
    look(ann, "fitd-form")
    roll(ann, 4, 2, 1)
    consequences = asked(gm, "Wren")
    expect(consequences.locator(".tally")).to_have_text("4 Result")
    look(gm, "fitd-gm")
    gm.pick("Harm", within=consequences)
    gm.answer()
    asked(ann, "Wren faces harm, at level 2.")
    look(ann, "fitd-harm")
    ann.answer("Take it")
    asked(ann, "harm called?").get_by_role("textbox").fill("Twisted ankle")
    ann.answer()
    ann.turn_to("Sheet")
    ann.sees("Stress: 2 of 9")
    expect(ann.field("Harm", ann.region("Sheet"))).to_contain_text("Twisted ankleLevel 2")
    # Standard effect fills two segments.
    gm.sees("The vault opens: 2 of 4", gm.region("Clocks and tracks"))
    look_at_every_pane(ann, "fitd")


def test_blightburg_from_a_new_sheet_to_an_opposed_lie_and_a_ruling(scene):
    table, gm, ann = scene("blightburg")
    make(ann, "Maren")
    fill(ann, Guile=2, Will=1)
    look(ann, "bb-numbers")
    ann.press("Next")
    ann.pick("Shadow")
    look(ann, "bb-story")
    ann.press("Save")
    expect(ann.region("Sheet").locator(".stats div").nth(2)).to_have_text("Guile+2")
    maren = table.gm.campaign()["characters"][-1]["id"]

    table.move("Bo", "deceive", targetId=maren, note="I was never at the docks.")
    prompt = asked(ann, "How does Maren oppose")
    expect(prompt.locator("q")).to_have_text("I was never at the docks.")
    expect(ann.field("Oppose with Will")).to_have_accessible_description("+1")
    look(ann, "bb-oppose")
    ann.answer("Let it happen")

    gm.press("Maren")
    gm.press("Face Danger")
    expect(gm.field("Guile", gm.region("Moves"))).to_have_accessible_description("+2")
    gm.press("Ask Ann to roll")
    ann.turn_to("Play")
    ann.pick("Guile", "Roll real dice", within=asked(ann, "asks Maren to play Face Danger"))
    # On 2d10+2, 45 throws in 100 make 14 or more, and 15 make 8 or less.
    expect(ann.region("Odds").locator("li b")).to_have_text(["45%", "40%", "15%"])
    expect(ann.field("Dice to roll")).to_contain_text("2d10")
    look(ann, "bb-asked")
    ann.answer()
    throw(ann, 1, 2)
    ann.sees("d10: 2", ann.region("Latest move"))
    expect(ann.button("Change the outcome")).to_have_count(0)

    ann.page.reload()
    ann.sees("d10: 2", ann.region("Latest move"))
    gm.press("Change the outcome", within=gm.region("Latest move"))
    gm.pick("A full hit")
    gm.field("Reason, for the log").fill("She had the rope")
    look(gm, "bb-ruling")
    gm.press("Set the outcome")
    expect(ann.region("Latest move").locator(".outcome")).to_have_text("A full hit")
    look(ann, "bb-moves")

    log = gm.region("Log")
    table.move("Bo", "resist-blight", dice=[10, 10])
    expect(gm.region("Latest move")).to_contain_text("Resist Blight")
    ruled = log.get_by_role("listitem").filter(has_text="She had the rope")
    ruled.get_by_role("button", name="Change the outcome").click()
    gm.pick("A partial hit", within=log)
    gm.field("Reason, for the log").fill("But it frayed")
    gm.press("Set the outcome")
    expect(ann.region("Latest move").locator("header")).to_contain_text("Face DangerA partial hit")
    look_at_every_pane(ann, "bb")


def test_the_quick_with_a_threat_that_is_hidden_under_an_open_form(scene):
    table, gm, ann = scene("the-quick")
    rot = table.gm.post("threats", name="The Rot")["threat"]
    make(ann, "Ash")
    ann.field("Concept").fill("Ex-detective")
    look(ann, "quick-making")
    ann.press("Save")
    expect(ann.region("Sheet")).to_contain_text("Ex-detective")
    ann.turn_to("Play")
    ann.press("Try")
    for name in ("Ex-detective", "The Rot"):
        ann.region("Moves").get_by_label(name).check()
    expect(ann.field("Dice to roll")).to_have_text("1d6 Advantage")
    look(ann, "quick-form")

    table.gm.patch(f"threats/{rot['id']}", hidden=True)
    ann.excused.append("status of 404 .*/odds$")
    expect(ann.region("Moves")).not_to_contain_text("The Rot")
    roll(ann, 2)
    prompt = ann.region("Your answer")
    prompt.get_by_label("Succeed, and take a Harm").check()
    look(ann, "quick-price")
    ann.answer()
    ash = table.gm.campaign()["characters"][-1]["id"]
    expect(prompt).to_have_count(0)
    table.gm.update_character(ash, sheet={"harms": [{}, {}, {"description": "A bite"}]})
    ann.turn_to("Sheet")
    expect(ann.region("Sheet")).to_contain_text("A bite")
    look_at_every_pane(ann, "quick")
    gm.press("Ash", "Edit", "Edit The Rot")
    look(gm, "quick-gm")
