"""Catching up in order, with nothing doubled, and Discord's deadlines."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from movekeeper.discord import desk
from movekeeper.discord.links import Links
from movekeeper.discord.turn import Turn
from movekeeper.testing import Server
from tests.discord.room import CHANNEL, eventually, labels, text
from tests.discord.rules import Refusal


def test_all_that_was_done_while_the_bot_was_off_is_told_in_order(room):
    aldo = room.play("blightburg", Aldo={"grit": 3})["Aldo"]
    api = room.api()
    room.stop_bot()
    # More commits than the bot reads at once.
    api.say("first")
    asked = api.move("deceive/request", aldo)
    for n in range(60):
        api.delete(f"invites/{api.create_invite()['invite']['id']}")
        if n % 25 == 0:
            api.say(f"then {n}")
    api.answer(asked["prompts"][0], "decline")
    api.say("last")
    room.start_bot()
    room.settle()
    told = [text(each) for each in room.messages()]
    assert len(told) == 6 and room.discord.pings == []
    for message, part in zip(told, ["first", "declines", " 0", " 25", " 50", "last"], strict=True):
        assert part in message


@pytest.mark.parametrize("secret", [False, True])
def test_a_message_whose_answer_was_lost_is_not_sent_again_even_an_hour_later(room, secret):
    aldo = room.play("blightburg", Aldo={})["Aldo"]
    api, discord = room.api(), room.discord
    hearers = {"toMemberIds": [api.character(aldo)["memberId"]]} if secret else {}
    discord.lose_an_answer = True
    api.say("one", **hearers)
    eventually(lambda: discord.down)
    api.say("two", **hearers)
    room.stop_bot()
    discord.down, discord.later = False, 3600
    room.start_bot()
    room.settle()
    one, two = room.ann.direct if secret else room.messages()
    assert "one" in text(one) and "two" in text(two)


def test_it_waits_for_discord_and_resumes_its_gateway(room):
    room.play("blightburg")
    discord = room.discord
    discord.down = True
    for words in ("one", "two"):
        room.api().say(words)
    eventually(lambda: discord.refusals)
    room.call(discord.ask_to_reconnect)
    discord.down = False
    eventually(lambda: discord.socket is not None)
    room.gm.use("say", text="three")
    told = [commit["summary"] for commit in room.api().log()["commits"][-3:]]
    assert [text(each) for each in room.messages()] == told


def test_it_waits_for_movekeeper_and_notices_a_restored_backup(empty_room, tmp_path):
    room, file = empty_room, tmp_path / "campaigns.sqlite3"
    database = f"sqlite:///{file}"
    with Server(database_url=database) as room.server:
        room.start_bot()
        room.play("blightburg")
        with (
            closing(sqlite3.connect(file)) as live,
            closing(sqlite3.connect(tmp_path / "b")) as copy,
        ):
            live.backup(copy)
        room.gm.use("say", text="lost")
    room.gm.waits = False
    assert "cannot reach Movekeeper" in room.gm.reads("say", text="unheard")
    shutil.copy(tmp_path / "b", file)
    with Server(database_url=database, port=int(room.server.url.split(":")[-1])) as room.server:
        eventually(lambda: len(room.messages()) == 2)
        room.api().say("anew")
        eventually(lambda: len(room.messages()) == 3)
        lost, restored, anew = map(text, room.messages())
        assert "lost" in lost and "restored from a backup" in restored and "anew" in anew
        room.stop_bot()


def test_people_learn_that_a_channel_is_shut_and_it_catches_up_once_it_opens(room):
    gm, discord = room.gm, room.discord
    room.play("blightburg", Aldo={})
    shut = Refusal(403, 50001, "Missing Access")
    discord.refuse = lambda _, path, __: path.startswith(f"/channels/{CHANNEL}/") and shut
    gm.waits = False
    gm.use("ask", character="Aldo", move="deceive")
    eventually(lambda: "I may not write" in gm.reads("clock list"))
    discord.refuse = lambda *_: None
    gm.waits = True
    gm.use("say", text="Back.")
    eventually(lambda: "I may not write" not in gm.reads("clock list"))
    assert len(room.messages()) == 3 and discord.pings == [(CHANNEL, room.ann.id)]
    assert {code for code, _ in discord.refusals} == {50001}
    discord.refusals.clear()


def test_a_reminder_counts_from_when_its_question_got_through(room):
    aldo, discord = room.play("blightburg", Aldo={})["Aldo"], room.discord
    down = Refusal(503, 0, "Unavailable")
    discord.refuse = lambda _, __, body: body and body.get("content") and down
    room.api().move("deceive/request", aldo)
    eventually(lambda: discord.refusals)
    link = room.keeper.links.get(CHANNEL)
    room.stop_bot()
    with closing(Links(room.file)) as links:
        for posted in links.get(CHANNEL).messages.values():
            posted.at -= 2 * link.remind_hours * 3600
        links.save(links.get(CHANNEL))
    discord.refuse = lambda *_: None
    room.restart_bot()
    assert discord.pings == [(CHANNEL, room.ann.id)]


def test_no_message_is_dropped_unsaid_because_discord_refused_it(room):
    aldo, discord = room.play("blightburg", Aldo={})["Aldo"], room.discord
    blocked = Refusal(400, 200000, "Message was blocked by automatic moderation")
    discord.refuse = lambda _, __, body: "rude" in str(body) and blocked
    room.api().say("rude")
    (prompt,) = room.api().move("deceive/request", aldo)["prompts"]
    room.settle()
    notice, play, _ = room.messages()
    assert "Discord would not take" in text(notice)

    once = [Refusal(400, 30046, "Too many edits to messages older than 1 hour")]
    discord.refuse = lambda method, *_: method == "PATCH" and once and once.pop()
    room.api().answer(prompt, "decline")
    room.settle()
    assert "declines" in text(play)
    assert [code for code, _ in discord.refusals] == [200000, 30046]
    discord.refusals.clear()


def test_a_channel_stays_linked_until_its_gm_has_been_shown_a_token(room):
    room.play("blightburg")
    late = Refusal(404, 10062, "Unknown interaction")
    room.discord.refuse = lambda _, path, __: path.startswith("/interactions") and late
    room.gm.waits = None
    used = room.gm.use("campaign unlink")
    eventually(lambda: int(used.payload["id"]) in room.served)
    assert room.api().me()["member"]["role"] == "GM"
    assert room.discord.refusals.pop()[0] == 10062


@pytest.mark.parametrize(("command", "options"), [("roll", {"dice": "d6"}), ("pause", {})])
def test_an_interaction_that_comes_twice_is_done_once(room, command, options):
    room.play("blightburg", Aldo={})
    used = room.ann.use(command, **options)
    version = room.api().campaign()["version"]
    room.served.clear()
    room.call(room.discord.deliver, used.payload)
    eventually(lambda: room.served)
    assert room.api().campaign()["version"] == version and len(room.messages()) == 1
    assert [code for code, _ in room.discord.refusals] == [40060]
    room.discord.refusals.clear()


@pytest.fixture
def slow(monkeypatch):
    """Movekeeper answers the bot's commands only once this is set."""
    go_on, seat = threading.Event(), Turn.seat.func
    monkeypatch.setattr(desk, "PATIENCE", 0.01)
    monkeypatch.setattr(Turn, "seat", property(lambda turn: go_on.wait(30) and seat(turn)))
    yield go_on
    go_on.set()


def test_a_slow_answer_is_put_off_and_a_slow_form_becomes_a_button(room, slow, monkeypatch):
    ann = room.ann
    room.play("blightburg", Aldo={})
    assert ann.offered("move", move="") == {}
    ann.waits = None
    used = ann.use("move", move="face-danger")
    assert eventually(lambda: used.answered) == 5
    monkeypatch.setattr(desk, "PATIENCE", 2)
    slow.set()
    (overview,) = eventually(lambda: used.replies)
    assert overview["flags"] == 64 and labels(overview) == ["Fill in", "Send"]
    ann.waits = True
    ann.fill(ann.press(overview, "Fill in"), {"Stat": ["Will"]})
    assert "Aldo plays Face Danger" in text(room.messages()[0])


def test_what_was_done_is_told_though_its_answer_came_too_late(room, slow, monkeypatch):
    room.play("blightburg")
    monkeypatch.setattr(desk, "PATIENCE", 30)
    room.gm.waits = None
    room.gm.use("say", text="Rain.")
    room.discord.later = 4
    slow.set()
    assert "Rain." in text(*eventually(room.messages))
    assert [code for code, _ in eventually(lambda: room.discord.refusals)] == [10062]
    room.discord.refusals.clear()


def test_a_play_needs_no_token_of_its_interaction(room, slow, monkeypatch):
    gm, discord = room.gm, room.discord
    room.play("blightburg", Aldo={})
    gm.waits = None
    used = gm.use("ask", character="Aldo", move="deceive")
    eventually(lambda: used.answered)
    monkeypatch.setattr(desk, "PATIENCE", 2)
    discord.later = 16 * 60
    slow.set()
    eventually(lambda: len(room.messages()) == 2 and discord.refusals)
    assert [code for code, _ in discord.refusals] == [50027]
    discord.refusals.clear()
    discord.later += 7 * 24 * 3600
    room.ann.press(room.messages()[1], "Decline")
    assert "declines" in text(*room.messages())


def test_an_archived_thread_is_reopened_and_a_deleted_play_is_posted_anew(room):
    discord = room.discord
    discord.threads.add(CHANNEL)
    aldo = room.play("blightburg", Aldo={})["Aldo"]
    for trouble in (lambda: discord.archived.add(CHANNEL), room.messages().clear):
        room.messages().clear()
        (prompt,) = room.api().move("deceive/request", aldo)["prompts"]
        room.settle()
        trouble()
        room.api().answer(prompt, "decline")
        room.settle()
        (play,) = room.messages()
        assert "declines" in text(play)
    assert [code for code, _ in discord.refusals] == [50083, 10008, 10008]
    discord.refusals.clear()
