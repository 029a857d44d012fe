"""Who is asked, how they answer, and prompts that are larger than Discord's controls."""

import json

import pytest

from movekeeper.client import Client
from tests.discord.room import CHANNEL, eventually, labels, text


def with_rules(room, moves, **more):
    moves = {name: {"trigger": "You try.", "steps": steps} for name, steps in moves.items()}
    room.api().request(
        "PUT", "homebrew", {"file": json.dumps({"format": 1, "moves": moves} | more)}
    )
    room.settle()
    room.messages().clear()


def choosing(count, **more):
    options = {f"Road {n}": f"Took {n}." for n in range(1, count + 1)}
    return {"Travel": {"choose": "Where?", "options": options, **more}}


def test_only_the_asked_player_or_a_gm_can_answer_and_a_restart_changes_nothing(room, dice):
    gm, ann, bo = room.gm, room.ann, room.bo
    room.play("blightburg", Aldo={}, Berit={})
    gm.use("ask", character="Aldo", move="face-danger")
    _, question = room.messages()
    assert question["content"] == f"<@{ann.id}>"
    for button in ("Make the move", "Answer with details…"):
        assert "for somebody else" in text(*bo.press(question, button).replies)

    form = ann.press(question, "Make the move")
    room.restart_bot()
    dice.next_roll(9, 9)
    ann.fill(form, {"Which stat": ["Guile"], "What you do": "I duck."})
    assert "rolls 18" in text(room.messages()[-1]) and question not in room.messages()
    assert text(*ann.press(question, "Decline").replies) == "That question is no longer open."

    gm.use("ask", character="Berit", move="deceive")
    assert (
        "Berit" in gm.reads("inbox", everyone=True) and gm.reads("inbox") == "Nothing waits on you."
    )
    gm.press(room.messages()[-1], "Decline")
    assert room.discord.pings == [(CHANNEL, ann.id), (CHANNEL, bo.id)]
    gm.use("ask", character="Berit", move="deceive")
    gm.press(*gm.use("inbox", everyone=True).replies, "Cancel")
    assert room.api().campaign()["prompts"] == []
    assert text(room.messages()[-1]).startswith("Cancelled\n")


def test_a_player_is_reminded_once_after_the_time_that_the_gm_sets(room):
    gm, ann = room.gm, room.ann
    room.play("blightburg", Aldo={})
    gm.use("ask", character="Aldo", move="deceive")
    room.restart_bot()
    assert room.discord.pings == [(CHANNEL, ann.id)]
    gm.use("gm remind", hours=0.0001)
    eventually(lambda: len(room.discord.pings) == 2)
    gm.use("say", text="Well?")
    room.restart_bot()
    assert room.discord.pings == [(CHANNEL, ann.id)] * 2
    reminder = room.messages()[2]
    assert text(reminder).startswith("Still waiting\n")
    ann.press(reminder, "Decline")
    assert [each["components"] for each in room.messages()] == [[], []]


def test_dice_can_be_rolled_by_hand(room):
    aldo = room.play("blightburg", Aldo={})["Aldo"]
    room.api().patch(settings={"enteredDice": "ANYONE"})
    ann = room.api().acting_as(room.api().character(aldo)["memberId"])
    ann.move("deceive", aldo, dice=[])
    room.settle()
    form = room.ann.press(room.messages()[-1], "Answer…")
    room.ann.fill(form, {"The faces, with spaces between": "10, 9"})
    assert "10 9 → 19 (by hand)" in text(room.messages()[-1])


@pytest.mark.parametrize("count", [5, 60, 100])
def test_one_of_many_options_is_one_press(room, count):
    room.play("blightburg", Aldo={})
    with_rules(room, choosing(count))
    room.ann.use("move", move="Travel")
    play, question = room.messages()
    assert labels(question)[:count] == [f"Road {n}" for n in range(1, count + 1)]
    room.ann.press(question, f"Road {count}")
    assert text(play).endswith(f"Took {count}.")


@pytest.mark.parametrize("count", [20, 60])
def test_several_of_many_options(room, count):
    ann = room.ann
    room.play("blightburg", Aldo={})
    with_rules(room, choosing(count, pick=2))
    ann.use("move", move="Travel")
    play, question = room.messages()
    wanted = ["Road 2", f"Road {count}"]
    if count <= 25:
        ann.press(question, *wanted)
    else:
        ann.fill(ann.press(question, "Answer…"), {"Pick 2": wanted})
    assert "Took 2." in text(play) and text(play).endswith(f"Took {count}.")


def test_a_game_of_2000_moves_and_a_question_of_300_options(room, monkeypatch):
    ann = room.ann
    room.play("blightburg", Aldo={})
    tables = {f"Omen {n}": {"dice": "d6", "rows": {"1-6": f"Sign {n}."}} for n in range(300)}
    with_rules(room, {f"Feat {n}": f"Did {n}." for n in range(1999)}, tables=tables)
    readings, read = [], Client.playable_moves
    monkeypatch.setattr(Client, "playable_moves", lambda *a: readings.append(a) or read(*a))
    assert len(eventually(lambda: ann.offered("move", move="feat"))) == 25
    ann.use("move", move=eventually(lambda: ann.offered("move", move="1959"))["Feat 1959"])
    assert text(*room.messages()).endswith("Did 1959.")
    # Each takes a second's worth of the default rate limit, so a keystroke must not cost one.
    assert len(readings) == 1

    ann.use("move", move="Roll on a Table")
    (overview,) = ann.press(room.messages()[-1], "Answer…").replies
    ann.fill(ann.press(overview, labels(overview)[-2]), {"Pick 1": ["Omen 299"]})
    ann.press(overview, "Send")
    assert "Sign 299." in text(room.messages()[-1])


def test_long_texts_are_told_whole_and_long_plays_keep_both_ends(room):
    room.play("blightburg", Aldo={})
    said = [f"Part {n} " + "\N{GAME DIE}*" * 900 for n in range(4)] + ["The end."]
    ask = {"choose": "Where?", "options": ["Go " + "far " * 40 + side for side in ("east", "west")]}
    with_rules(room, {"Ramble": [*said, ask]})
    room.ann.use("move", move="Ramble", note="_" * 6000)
    play, question = room.messages()
    assert "Aldo plays Ramble" in text(play) and "The end." in text(play)
    assert text(question).endswith("far west")

    room.messages().clear()
    words = "*\N{GAME DIE}\\" * 3333
    room.api().say(words)
    room.settle()
    assert words in "".join(map(text, room.messages()))
