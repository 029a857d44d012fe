"""Whole scenes, played through the bot."""

import pytest

from tests.discord.room import CHANNEL, labels, text


def test_blightburgs_opposed_roll_with_sealed_bids_goes_on_through_a_restart(room, dice):
    ann, bo = room.ann, room.bo
    room.play("Blightburg", Aldo={"stats": {"might": 2}, "grit": 9}, Berit={"grit": 4})
    bo.use("move", move="oppose", target="Aldo", stat="will")
    dice.next_roll(4, 5)
    ann.use("move", move="Face Danger", stat="might", note="I leap the gap")

    _, play = room.messages()
    assert text(play) == (
        "Aldo plays Face Danger and rolls 11 (4 + 5, Might +2). “I leap the gap”\n"
        "Face Danger: 4 5 → 11\nWaiting for: Ann, Bo (see /inbox)"
    )
    (anns,), (bos,) = ann.direct, bo.direct
    assert labels(bos)[:5] == ["0", "1", "2", "3", "4"]
    ann.fill(ann.press(anns, "Answer with details…"), {"A number from 0 to 9": "7"})
    assert "Waiting for: Bo " in text(play)

    room.restart_bot()
    assert (ann.direct, bo.direct) == ([], [bos])
    before_the_reveal = room.ever_in() + room.ever_in(bo.id) + room.ever_in(room.gm.id)
    for secret in ("bids 7", " 7 ", '"7"', "does Aldo bid"):
        assert secret not in before_the_reveal
    assert "bid" not in room.ever_in()
    bo.press(bos, "3")

    assert room.messages()[1:] == [play]
    assert "Aldo bids 7 grit, and Berit bids 3." in text(play)
    assert "a full hit" in text(play) and text(play).endswith("Face Danger: 4 5 → 15")
    assert room.discord.pings == [(ann.id, ann.id), (bo.id, bo.id)]
    assert room.keeper.links.get(CHANNEL).messages == {}


def test_a_dungeon_world_fight(room, dice):
    gm, ann = room.gm, room.ann
    gm.use(
        "campaign start", game=gm.offered("campaign start", game="dun")["Dungeon World"], name="X"
    )
    ann.use("join")
    playbook = ann.offered("character new", playbook="fi")["Fighter"]
    assert "Playbook Fighter" in ann.reads("character new", name="Hilde", playbook=playbook)
    ann.use("character edit", field="Strength", value="16")
    ann.use("character gain", card="Long Sword")
    gm.use("character new", name="The ogre", kind="Monster")
    for field, value in (("HP", "12"), ("Armor", "1"), ("Damage", "d8")):
        gm.use("character edit", character="ogre", field=field, value=value)
    assert "Hack and Slash" in ann.offered("move", move="hack")
    ogre = ann.offered("move", move="hack-and-slash", target="og")["The ogre"]
    room.messages().clear()

    def hp(character):
        scores = room.api().character(character)["sheet"]["scores"]
        return next(each["value"] for each in scores if each["key"] == "hp")

    # A 10+ asks whether to take a blow for more damage. A long sword adds 1, and armor stops 1.
    dice.next_roll(5, 4)
    ann.use("move", move="hack-and-slash", target=ogre)
    play, question = room.messages()
    assert room.discord.pings == [(CHANNEL, ann.id)]
    dice.next_roll(7)
    ann.press(question, labels(question)[0])
    assert room.messages() == [play] and hp(ogre) == 5
    assert "Hack and Slash: 5 4 → 11\nDamage: 7" in text(play)

    hilde = room.api().campaign()["characters"][0]["id"]
    before = hp(hilde)
    dice.next_roll(6)
    gm.use("move", character="ogre", move="monster-attack", target="Hilde")
    assert hp(hilde) == before - 6

    dice.next_roll(6, 6)
    ann.use("move", move="hack-and-slash", target=ogre)
    dice.next_roll(9)
    ann.press(room.messages()[-1], labels(room.messages()[-1])[0])
    assert hp(ogre) == 0 and len(room.messages()) == 3
    assert "Dead" in ann.reads("sheet", character="ogre")


@pytest.mark.parametrize(
    "game", ["blightburg", "the-quick", "dungeon-world", "ironsworn", "forged-in-the-dark"]
)
def test_each_games_sheet_and_first_moves_can_be_opened_in_full(room, game):
    """The stand-in refuses any form or message that is past a limit."""
    room.play(game, Aldo={})
    ann = room.ann
    ann.waits = room.gm.waits = False
    assert ann.reads("sheet").startswith("Aldo\n")
    (overview,) = room.gm.use("character edit", character="Aldo").replies
    for page in labels(overview)[:-1]:
        assert room.gm.press(overview, page).form
    moves = [key for name, key in ann.offered("move", move="").items() if "not now" not in name]
    for move in moves[:3]:
        opened = ann.use("move", move=move, details=True)
        assert opened.form or "Send" in labels(opened.replies[0])


def test_a_move_asks_for_what_it_still_needs_and_offers_the_rest(room, dice):
    ann = room.ann
    room.play("blightburg", Aldo={})
    assert list(ann.offered("move", move="face-danger", stat="ig")) == ["Might", "Rigor", "Insight"]
    dice.next_roll(9, 9)
    ann.fill(ann.use("move", move="face-danger"), {"Stat": ["Guile"]})
    assert "rolls 18" in text(room.messages()[0])

    (overview,) = ann.use("move", move="face-danger", stat="will", details=True).replies
    page = next(each for each in labels(overview) if "Advantage" in each)
    ann.fill(ann.press(overview, page), {"Advantage": ["Yes"]})
    assert "Advantage Yes" in text(overview)
    dice.next_roll(1, 8, 9)
    ann.press(overview, "Send")
    assert "~~1~~ 8 9 → 17" in text(room.messages()[1])


def test_mistakes_are_explained_to_their_maker_alone(room):
    ann, bo = room.ann, room.bo
    assert "/campaign start" in ann.reads("sheet")
    room.play("blightburg", Aldo={})
    assert "/join" in bo.reads("move", move="deceive")
    assert ann.reads("move", move="juggle").startswith('No move fits "juggle". Pick from: Face')
    assert ann.reads("move", move="deceive", stat="will") == "Deceive takes no stat."
    assert "whole numbers" in ann.reads("character edit", field="grit", value="lots")
    assert "has no tables" in ann.reads("oracle", table="x")
    assert "GM" in ann.reads("gm end", what="scene")
    assert (
        ann.reads("gm remind", hours=1) == ann.reads("campaign unlink") == "Only a GM can do that."
    )
    assert "Say who" in room.gm.reads("move", move="deceive")
    assert room.messages() == []


def test_a_sheet_is_edited_by_a_value_a_change_or_a_form(room):
    ann = room.ann
    aldo = room.play("blightburg", Aldo={"grit": 2}, Berit={})["Aldo"]
    assert "Stats: Might" in ann.offered("character edit", field="mig")
    assert list(ann.offered("character edit", field="Troops", value="")) == [
        "Fresh",
        "Weakened",
        "Broken",
    ]
    ann.use("character edit", field="might", value="-1")
    ann.use("character edit", field="grit", by=3, reason="A good night")
    ann.use("character edit", field="Deep traits", value="Bold")
    ann.fill(ann.use("character edit", field="Trait meter"), {"Trait meter": "Proud | 1\nHumble"})

    (refused,) = ann.fill(ann.use("character edit", field="Age"), {"Age": "4000"}).replies
    assert "999" in text(refused)
    again = ann.press(refused, "Fill in")
    assert again.form["components"][0]["component"]["value"] == "4000"
    ann.fill(again, {"Age": "40"})

    stale = ann.use("character edit", field="Deep traits")
    ann.use("character edit", field="Deep traits", value="Vain")
    assert "changed meanwhile" in text(*ann.fill(stale, {"Deep traits": "Shy"}).replies)

    sheet = room.api().character(aldo)["sheet"]
    assert (sheet["stats"]["might"], sheet["grit"], sheet["age"]) == (-1, 5, 40)
    assert sheet["traitMeter"] == [{"name": "Proud", "marks": 1}, {"name": "Humble", "marks": 0}]
    assert "Proud, 1; Humble, 0 · Deep traits Bold; Vain" in room.bo.reads(
        "sheet", character="Aldo"
    )
    assert "Only a GM or" in room.bo.reads("character edit", character="Aldo", field="grit", by=1)


def test_cards_oracles_and_tracks_in_a_game_that_is_a_file(room, dice):
    ann = room.ann
    room.play("ironsworn", Kira={})
    dice.next_roll(100)
    ann.use("oracle", table=ann.offered("oracle", table="lik")["Likely"], question="Is it locked?")
    assert "Is it locked?" in text(room.messages()[0]) and "Likely: 100" in text(room.messages()[0])
    ann.use("character gain", card="Hound", deck="Companion")
    ann.use("character edit", field="Hound: Health", value="3")
    ann.use("clock new", name="Find the well", type="Journey")
    sheet = ann.reads("sheet")
    assert "Hound (" in sheet and ", Health 3" in sheet and "Find the well 0/40" in sheet
    ann.use("character lose", held=ann.offered("character lose", held="")["Hound"])
    assert "Hound" not in ann.reads("sheet")
    dice.next_roll(4, 9, 2)
    ann.use("move", move="face-danger", stat="edge")
    assert "Face Danger: Action 4 · Challenge 9 2 → 5" in text(*room.messages())


def test_everybody_sees_what_the_party_shares_and_a_gm_changes_it(room):
    gm, ann = room.gm, room.ann
    room.play("ironsworn", Kira={})
    gm.use("gm shared", entry=gm.offered("gm shared", entry="sup")["Supply"], by=-2)
    assert "Supply 3" in ann.reads("shared")
    assert list(gm.offered("gm shared", entry="unprepared", becomes="")) == ["Yes", "No"]
    gm.use("gm shared", entry="Supply", becomes="1")
    assert "Supply 1" in ann.reads("shared")
    assert "Give either" in gm.reads("gm shared", entry="unprepared", by=1)
    assert ann.reads("gm shared", entry="Supply", by=1) == "Only a GM can do that."


def test_dice_odds_posts_clocks_and_scenes(room, dice):
    gm, ann = room.gm, room.ann
    room.play("blightburg", Aldo={"stats": {"might": 2}})
    assert "45.0% A full hit".lower() in ann.reads("odds", move="face-danger", stat="might").lower()
    assert "58.3% 7 or more" in ann.reads("odds", dice="2d6")
    dice.next_roll(3, 4)
    assert ann.reads("roll", dice="2d6+1") == "You rolled 8."
    ann.use("say", text="Who goes there?", character="Aldo")
    ann.fill(ann.use("say"), {"What is said or told": "Night falls.\n\nNobody comes."})
    gm.use("clock new", name="The guards wake", size=6, hidden=True)
    gm.use("clock tick", clock="guards", reveal=True)
    gm.use("clock tick", clock=gm.offered("clock tick", clock="gu")["The guards wake"], by=2)
    assert ann.reads("clock list") == "Clocks\n●●○○○○ 2/6 The guards wake"
    gm.use("clock remove", clock="guards")
    gm.use("gm end", what="scene")
    told = [commit["publicSummary"] for commit in room.api().log()["commits"][-8:]]
    assert [text(each) for each in room.messages()] == list(filter(None, told))
    assert "falls.\n\nNobody" in told[2]
    assert "/gm undo Take back" in ann.reads("help")


def test_a_gm_keeps_threats(room):
    room.play("the-quick", Aldo={})
    room.gm.use("gm threat", threat="The well")
    room.gm.use("gm threat", threat=room.gm.offered("gm threat", threat="")["The well"], marks=2)
    assert [(each["name"], each["marks"]) for each in room.api().campaign()["threats"]] == [
        ("The well", 2)
    ]
    room.gm.use("gm threat", threat="The attic", hidden=True)
    assert list(room.ann.offered("move", move="try", target="")) == ["The well"]
    assert room.ann.reads("shared") == "The Long Night\nThreat: The well\nMarks 2"


def test_a_player_asks_another_for_a_move_that_allows_it(room):
    room.play("the-quick", Aldo={}, Berit={})
    room.ann.use("ask", character="Berit", move="Try")
    assert room.discord.pings == [(CHANNEL, room.bo.id)]


def test_an_undo_shows_what_would_go_and_does_only_that(room, dice):
    gm, ann = room.gm, room.ann
    aldo = room.play("blightburg", Aldo={})["Aldo"]
    ann.use("character edit", field="grit", value="3")
    (stale,) = gm.use("gm undo").replies
    ann.use("character edit", field="grit", value="5")
    assert "nothing was undone" in text(*gm.press(stale, "Undo").replies)
    (question,) = gm.use("gm undo").replies
    assert "rises to 5" in text(question)
    gm.press(question, "Undo")
    assert room.api().character(aldo)["sheet"]["grit"] == 3
    rewinds, gone = text(room.messages()[-1]).split("\n• ")
    assert "rewinds" in rewinds and "rises to 5" in gone
