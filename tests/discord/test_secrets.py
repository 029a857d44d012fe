"""What must never reach the channel, and whom a message may notify."""

import json

from tests.discord.room import CHANNEL, labels, text
from tests.discord.rules import Refusal


def test_no_secret_reaches_the_channel_or_the_wrong_player(room, dice):
    gm, ann, bo = room.gm, room.ann, room.bo
    ids = room.play("blightburg", Aldo={}, Berit={})
    api = room.api()
    gm.use("character new", name="Zanzibar", hidden=True)
    gm.use("character edit", character="Aldo", field="GM notes", value="xylophone")
    gm.use("clock new", name="quicksand", hidden=True)
    dice.next_roll(9, 9)
    gm.use("move", character="Zanzibar", move="face-danger", stat="will", note="walrus")
    dice.next_roll(9, 8)
    ann.use("move", move="face-danger", stat="will", note="marzipan", secret="The GM and me")
    dice.next_roll(987)
    assert "987" not in bo.reads("roll", dice="d1000", secret="The GM alone")
    gm.use("say", text="kumquat", to=ann)
    gm.use("ask", character="Aldo", move="deceive", note="nutmeg", secret="The GM and me")
    # The channel's own seat can be named in a whisper, from the table page.
    seat = next(each for each in api.campaign()["members"] if each["name"] == "Discord")
    api.say("yodel", toMemberIds=[seat["id"]])
    api.patch(f"members/{seat['id']}", role="GM")
    api.move("face-danger", ids["Berit"], stat="WILL", audience="GM", note="oboe", dice=[9, 9])
    gm.press(*gm.use("gm undo").replies, "Undo")
    room.restart_bot()

    gms, anns = ["Zanzibar", "walrus", "gets 987", "oboe"], ["marzipan", "kumquat", "nutmeg"]
    for secret in (*gms, *anns, "xylophone", "quicksand", "yodel"):
        assert secret not in room.ever_in() + room.ever_in(bo.id)
        assert (secret in room.ever_in(ann.id)) == (secret in anns)
    assert all(secret in text(*gm.direct) for secret in gms)
    assert room.discord.pings == [(ann.id, ann.id)]
    assert "Face Danger" not in room.ever_in()
    assert "Zanzibar" not in bo.offered("sheet", character="")
    assert "quicksand" not in bo.reads("clock list") and "xylophone" not in ann.reads("sheet")
    kept = room.file.read_bytes().decode(errors="ignore")
    assert not any(word in kept for word in (*gms, *anns, "Aldo", "Long Night"))


def test_a_player_is_told_what_their_blind_roll_writes_on_their_sheet(room, dice):
    room.play("blightburg", Aldo={})
    room.gm.use("character new", name="Ogre")
    dice.next_roll(9, 9)
    room.ann.use("move", move="read-body-language", target="Ogre", secret="The GM alone")
    assert "Aldo gains 3 hold on Ogre." in text(*room.ann.direct)
    assert "18" not in text(*room.ann.direct) and "hold" not in room.ever_in()


def test_with_direct_messages_closed_secrets_wait_in_the_inbox(room):
    gm, ann = room.gm, room.ann
    room.play("blightburg", Aldo={})
    room.discord.closed.add(ann.id)
    gm.use("gm remind", hours=1e-9)
    gm.use("say", text="kumquat", to=ann)
    gm.use("ask", character="Aldo", move="deceive", secret="The GM and me")
    room.restart_bot()
    assert (room.messages(), ann.direct, room.discord.pings) == ([], [], [])

    assert "wait in /inbox" in ann.reads("character edit", field="grit", value="1")
    room.messages().clear()
    secrets, question = ann.use("inbox").replies
    assert "kumquat" in text(secrets)
    assert "kumquat" not in ann.reads("inbox")
    ann.press(question, "Decline")
    assert room.api().campaign()["prompts"] == [] and room.messages() == []


def test_the_end_of_a_secret_play_waits_in_the_inbox_if_its_message_cannot_be_edited(room):
    gm, ann = room.gm, room.ann
    room.play("blightburg", Aldo={})
    gm.use("ask", character="Aldo", move="deceive", secret="The GM and me")
    closed = Refusal(403, 50007, "Cannot send messages to this user")
    room.discord.refuse = lambda _, path, __: path.startswith(f"/channels/{ann.id}/") and closed
    gm.press(*gm.use("inbox", everyone=True).replies, "Decline")
    assert "declines" in ann.reads("inbox")


def test_a_move_that_the_gm_is_owed_goes_to_the_gm(room, dice):
    gm = room.gm
    room.play("blightburg", Aldo={})
    for _ in range(6):
        dice.next_roll(1, 1)
        room.api().move("face-danger", room.api().campaign()["characters"][0]["id"], stat="WILL")
        room.api().update_character(
            room.api().campaign()["characters"][0]["id"], sheet={"stress": 0}
        )
    room.settle()
    assert "You are owed" not in room.ever_in()
    assert gm.reads("inbox").endswith("There is more, on page 2 of 2.")
    (last,) = gm.use("inbox", page=2).replies
    assert labels(last) == ["Make it…", "Drop it"]
    gm.press(last, "Drop it")
    gm.fill(gm.press(gm.direct[0], "Make it…"), {"What happens?": "A door slams."})
    assert "A door slams." in text(room.messages()[-1])
    assert len(room.api().inbox()["owedMoves"]) == len(gm.direct) == 4


def test_nothing_shows_who_called_the_pause(room):
    gm, ann, bo = room.gm, room.ann, room.bo
    room.play("blightburg", Aldo={})
    seen = len(room.discord.requests)
    called = bo.use("pause")
    assert [each["flags"] for each in called.replies] == [64]
    assert text(*room.messages()) == "Somebody calls a pause. Play stops until the GM lifts it."
    assert sorted(path.split("/")[1] for _, path, _ in room.discord.requests[seen:]) == [
        "channels",
        "interactions",
    ]
    commit = room.api().log()["commits"][-1]
    assert (commit["memberId"], commit["viaMemberId"]) == (None, None)
    # Had the interaction's id been its key, a GM could test for it like this.
    assert room.api().with_key(called.payload["id"]).call_pause()["version"] > commit["version"]
    assert "paused" in ann.reads("roll", dice="d6")
    gm.use("gm resume")
    assert ann.reads("roll", dice="d6").startswith("You rolled")


def test_nothing_that_is_typed_can_mention_or_link(room):
    gm, ann = room.gm, room.ann
    words = "@everyone <@3> <@&7> [a](https://a.example) ||b|| # c"
    room.play("blightburg", **{words: {}})
    ann.use("say", text=f"{words}\n- d", character="everyone")
    gm.use("ask", character="everyone", move="deceive", note=words)
    assert room.discord.pings == [(CHANNEL, ann.id)]
    sent = json.dumps(room.messages())
    assert not any(each in sent for each in ("<@3>", "<@&", " @every", "https://", "||", "n- d"))
    assert f"{words}\n- d" in text(room.messages()[0])
    posts = [body for method, path, body in room.discord.requests if path.endswith("/messages")]
    assert all(body["allowed_mentions"]["parse"] == [] for body in posts)
