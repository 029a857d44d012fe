import dataclasses
import html
import json
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from movekeeper.engine.dice import Die, Roll
from movekeeper.store.webhooks import Hook
from movekeeper.testing import Server, Table
from movekeeper.views.shown import LiveCommit
from movekeeper.webhooks import discord
from movekeeper.webhooks.chats import Card
from movekeeper.webhooks.formats import Outcome
from movekeeper.webhooks.foundry import FoundryRelay
from movekeeper.webhooks.sender import Reply
from tests.support import refused
from tests.support.many_rolls import many_rolls_table
from tests.webhooks import QUICK, add, attempts, caught_up, commit, in_turn, until

NAME = "@everyone <b>Ann</b> **x**"
RELAY = {"format": "FOUNDRY_RELAY", "apiKey": "HUSH"}


@pytest.fixture
def server(_hooked_sqlite):
    """What a chat is sent does not depend on the database."""
    _hooked_sqlite.dice.clear()
    return _hooked_sqlite


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def rendered(markdown):
    return Page(MarkdownIt().enable("strikethrough").render(markdown))


def test_discord_gets_an_embed_with_the_dice_in_which_a_name_is_only_text(rest, catcher, dice):
    rest.add_player(NAME)
    add(rest.gm, f"{catcher.url}/api/webhooks/1/token?thread_id=7", format="DISCORD")
    dice.next_roll(6, 5)

    play = rest.move(NAME, "deceive")["play"]

    (delivery,) = catcher.wait()
    (embed,) = delivery.json["embeds"]
    page = rendered(embed["description"])
    assert NAME in play["summary"]
    assert (page.tags, page.text.strip()) == ({"p"}, play["summary"])
    assert embed["fields"][0] == {"name": "Dice", "value": "`6` `5`\n11 (6 + 5)"}
    assert delivery.json["allowed_mentions"] == {"parse": []}
    assert delivery.path == "/api/v10/webhooks/1/token?thread_id=7&wait=true"
    assert delivery.headers["user-agent"].startswith("DiscordBot (")


def test_each_roll_of_a_play_is_shown_under_its_name(server, catcher, monkeypatch):
    table = many_rolls_table(server.client, monkeypatch)
    add(table.gm, catcher.url, format="DISCORD")
    server.dice.next_roll(2)
    server.dice.next_roll(7)

    table.move("Ann", "foresee", dice=[6, 5])

    (delivery,) = catcher.wait()
    assert delivery.json["embeds"][0]["fields"] == [
        {"name": "Omen", "value": "`2`\n2 (2)"},
        {"name": "Dice, rolled by hand", "value": "`6` `5`\n11 (6 + 5)"},
        {"name": "Damage", "value": "`7`\n7 (7)"},
    ]


def test_many_rolls_with_long_marked_up_names_fit_a_chat_as_text():
    dice = (Die(sides=1000, face=1000),) * 60
    card = Card("x" * 5000, (Roll(type="ANY", dice=dice, entered=True, name=NAME * 9),) * 100)
    hook = Hook(**dict.fromkeys(each.name for each in dataclasses.fields(Hook)))

    (embed,) = discord.Discord().draw(hook, card)["embeds"]

    parts = [part for field in embed["fields"] for part in field.values()]
    assert len("".join([embed["description"], *parts])) <= 6000
    assert rendered(parts[0]).tags == {"p"}
    assert "b" not in Page(FoundryRelay().draw(hook, card)["content"]).tags


def test_the_dice_of_any_game_are_shown(server, catcher):
    gm = Table(server.client, "the-quick", players=()).gm
    npc = gm.post("characters", name="Cy")["character"]["id"]
    path = add(gm, catcher.url, format="DISCORD")

    gm.move("try", npc, extraAdvantage=1, extraCalamity=2, dice=[4, 2, 3])

    assert catcher.wait()[0].json["embeds"][0]["fields"][0] == {
        "name": "Dice, rolled by hand",
        "value": "`4` `2` `3`\n1 success and 0 perils (Advantage 4; Calamity 2, 3)",
    }
    gm.delete(path)


@pytest.mark.parametrize(
    "text",
    ["# a", "- a", "-# a", "1. a", "> a", "`a` ~~b~~ _c_ \\*", "[a](https://a.test)", "<@1> ||a||"],
)
def test_markdown_is_shown_as_it_was_typed(text):
    escaped = discord.inert(text, 100)

    page = rendered(escaped)
    assert (page.tags, page.text.strip()) == ({"p"}, text)
    assert not re.search(r"\|\||<@|s://", escaped)


@pytest.mark.parametrize("filler", ["*", "🎲", "a\\"])
def test_the_largest_commit_stays_within_discords_limits(filler):
    class Wordy(Roll):
        def tell(self):
            return filler * 5000

    roll = Wordy(type="WORDY", dice=(Die(sides=1000, face=1000),) * 60, entered=True)
    card = Card(filler * 20_000, (roll,) * 30, (filler * 5000,) * 30)

    (embed,) = discord.Discord().draw(None, card)["embeds"]

    def size(text):
        return len(text.encode("utf-16-le")) // 2

    values = [size(field["value"]) for field in embed["fields"]]
    names = [size(field["name"]) for field in embed["fields"]]
    assert size(embed["description"]) <= 4096 and max(values) <= 1024 and len(values) <= 25
    assert size(embed["description"]) + sum(values) + sum(names) <= 6000
    assert embed["description"].endswith("…")


def test_discord_is_left_alone_while_its_rate_limit_is_used_up(rest, catcher):
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "900.5"}
    catcher.answer = in_turn((200, spent))
    path = add(rest.gm, catcher.url, format="DISCORD")

    first, _ = commit(rest.gm), commit(rest.gm)

    catcher.wait()
    until(lambda: rest.gm.get(path)["deliveredVersion"] == first)
    with pytest.raises(TimeoutError):
        catcher.wait(timeout=0.3)


def test_discord_stops_on_404_and_keeps_its_place(rest, catcher):
    catcher.answer = in_turn(404)
    path = add(rest.gm, catcher.url, format="DISCORD")

    made = [commit(rest.gm) for _ in range(2)]

    assert until(lambda: rest.gm.get(path)["disabledReason"]) == "GONE"
    assert [each["version"] for each in attempts(rest.gm, path)] == made[:1]
    assert rest.gm.get(path)["deliveredVersion"] < made[0]


def test_a_commit_with_nothing_to_say_is_not_posted_to_a_chat(rest, catcher):
    add(rest.gm, catcher.url)
    hook = Hook(**dict.fromkeys(field.name for field in dataclasses.fields(Hook)))
    commit(rest.gm)
    data = catcher.wait()[0].json["data"]
    del data["campaignId"]
    said = LiveCommit.model_validate(data)

    for chat in (discord.Discord(), FoundryRelay()):
        assert chat.commit(hook, said) and chat.commit(hook, said.but(summary="")) is None


def test_foundry_gets_a_card_in_which_a_name_is_only_text(rest, catcher, dice):
    name = f"{NAME} [[1d6]] @UUID[Actor.a] https://a.test"
    rest.add_player(name, grit=2)
    path = add(rest.gm, f"{catcher.url}/chat?clientId=world", **RELAY)
    dice.next_roll(4, 4)

    (prompt,) = rest.move(name, "deceive")["prompts"]

    (delivery,) = catcher.wait()
    page = Page(delivery.json["content"])
    assert page.tags == {"div", "p", "strong", "code", "br", "em"}
    visible = page.text.replace("\N{WORD JOINER}", "")
    assert name in visible and "Dice: 4 4" in visible and prompt["question"] in visible
    assert not re.search(r"\[\[|@\w+\[|s://", html.unescape(delivery.json["content"]))
    assert (delivery.path, delivery.headers["x-api-key"]) == ("/chat?clientId=world", "HUSH")
    assert "whisper" not in delivery.json and "HUSH" not in json.dumps(rest.gm.get(path))


def test_a_gms_view_is_always_whispered_and_the_key_stays_with_its_url(rest, catcher):
    path = add(rest.gm, f"{catcher.url}/chat", **RELAY)
    with refused(422, "INVALID_INPUT", "whisperTo"):
        rest.gm.patch(path, viewAs="GM")
    rest.gm.patch(path, viewAs="GM", whisperTo=["gmUserId12345678"])
    with refused(422, "INVALID_INPUT", "whisperTo"):
        rest.gm.patch(path, whisperTo=None)
    with refused(422, "INVALID_INPUT", "apiKey"):
        rest.gm.patch(path, url=f"{catcher.url}/elsewhere/chat")

    rest.gm.post("characters", name="Lurker", hidden=True)

    assert catcher.wait()[0].json["whisper"] == ["gmUserId12345678"]


def test_cards_wait_for_an_offline_gm_and_the_next_commit_tries_again(catcher):
    catcher.answer = in_turn(404)
    with Server(**QUICK | {"webhook_retry": 900}) as server:
        gm = Table(server.client, players=()).gm
        path, first = add(gm, f"{catcher.url}/chat", **RELAY), commit(gm)
        until(lambda: gm.get(path)["nextAttemptAt"])

        second = commit(gm)

        caught_up(gm, path)
        tried = [(each["version"], each["status"]) for each in attempts(gm, path)]
        assert tried == [(first, 404), (first, 204), (second, 204)]


def test_the_relay_can_report_a_failure_with_status_200():
    bodies = [b'{"success":false}', b'{"success":true}', b"[]", b"\xff"]
    outcomes = [FoundryRelay().judge(Reply(200, body=body)).outcome for body in bodies]
    assert outcomes == [Outcome.FAILED] + [Outcome.DELIVERED] * 3


def test_a_chat_gets_free_dice_and_open_posts_as_text(rest, catcher):
    add(rest.gm, catcher.url, format="DISCORD")

    rest.gm.say("WHISPER", audience="GM")
    rest.gm.roll("d6", audience="GM")
    rest.gm.say(NAME)
    rest.gm.roll("3d6kh2+1", dice=[5, 1, 4])

    post, roll = (each.json["embeds"][0] for each in catcher.wait(2))
    assert rendered(post["description"]).text.strip() == f"The GM says: “{NAME}”"
    assert roll["fields"] == [{"name": "Dice, rolled by hand", "value": "`5` `1` `4`\n10"}]


def test_the_note_of_a_request_for_a_roll_is_told_once(rest, catcher):
    add(rest.gm, f"{catcher.url}/chat", **RELAY)

    rest.gm.move("deceive/request", rest.characters["Ann"], note="Past the guard")

    assert catcher.wait()[0].json["content"].count("Past the guard") == 1
