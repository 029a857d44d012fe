"""Starting the bot, linking channels, and seats."""

import os
import re
import stat
import subprocess
import sys
from urllib.parse import parse_qs, urlsplit

import discord
import httpx
import pytest
import yaml
from click.testing import CliRunner

from movekeeper.cli import main
from movekeeper.testing import Table
from tests.discord import stand_in
from tests.discord.room import ALL_PERMISSIONS, CHANNEL, Person, eventually, text
from tests.discord.rules import controls
from tests.support.docs import ROOT

WITH_THE_STAND_IN = """
import sys, yarl, discord.gateway, discord.http
discord.http.Route.BASE = sys.argv[1]
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[2])
from movekeeper.cli import main
main(sys.argv[3:])
"""


def test_one_command_runs_the_bot_with_a_movekeeper_of_its_own(empty_room, tmp_path):
    room, gm = empty_room, empty_room.gm
    variables = {name: value for name, value in os.environ.items() if "MOVEKEEPER" not in name} | {
        "MOVEKEEPER_DISCORD_TOKEN": stand_in.TOKEN,
        "MOVEKEEPER_API_KEYS": "a-key-for-campaigns",
        "MOVEKEEPER_DATABASE_URL": f"sqlite:///{tmp_path}/own.sqlite3",
        "MOVEKEEPER_DISCORD_FILE": str(room.file),
        # Its own server is reached directly. Sent here, a request would fail.
        "http_proxy": room.discord.api.removesuffix("/api/v10"),
        "no_proxy": "",
    }
    command = [sys.executable, "-c", WITH_THE_STAND_IN, room.discord.api, room.discord.gateway]
    command += ["discord", "--port", "0"]
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as bot:
        try:
            printed = (
                line for line in bot.stdout if line.startswith(("Movekeeper and", "Add the"))
            )
            url, link = next(printed).split()[-1], urlsplit(next(printed).split()[-1])
            eventually(lambda: room.discord.socket is not None)
            gm.waits = None
            gm.use("campaign start", game="blightburg", name="The Long Night")
            assert text(*eventually(room.messages)).startswith("The Long Night is played here.")
        finally:
            bot.terminate()
    assert bot.returncode == 0
    with pytest.raises(httpx.ConnectError):
        httpx.get(url, trust_env=False)
    asked = parse_qs(link.query)
    assert (link.netloc, asked["client_id"]) == ("discord.com", [str(stand_in.APPLICATION)])
    assert asked["scope"] == ["bot applications.commands"]
    assert not discord.Permissions(int(asked["permissions"][0])) & discord.Permissions.elevated()
    assert room.discord.intents == discord.Intents(guilds=True).value
    assert {stat.S_IMODE(each.stat().st_mode) for each in room.file.parent.iterdir()} == {0o600}


def test_the_command_says_what_is_wrong(room, tmp_path, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)

    def run(*arguments, token="wrong", file=tmp_path / "other"):
        variables = {
            "MOVEKEEPER_DISCORD_TOKEN": token,
            "MOVEKEEPER_DISCORD_FILE": str(file),
            "MOVEKEEPER_DATABASE_URL": f"sqlite:///{tmp_path}/own.sqlite3",
        }
        return CliRunner().invoke(main, ["discord", *arguments], env=variables).output

    server = ("--server", room.server.url)
    assert "Set MOVEKEEPER_DISCORD_TOKEN" in run(*server, token=None)
    assert "a whole address" in run("--server", "localhost:8000")
    assert "Another bot has it open." in run(*server, file=room.file)
    assert "name that with --server" in run("--port", room.server.url.split(":")[-1])
    assert "Discord does not know that token." in run(*server)
    assert room.discord.refusals.pop() == (0, "Unauthorized")


def test_each_channel_and_thread_has_a_campaign_of_its_own(room):
    room.play("blightburg", Aldo={})
    room.discord.threads.add(101)
    ann = Person(room, room.ann.id, "Ann", channel=101)
    ann.bots_permissions = ALL_PERMISSIONS & ~discord.Permissions(embed_links=True).value
    assert "Embed links" in ann.reads("campaign start", game="the-quick", name="Beyond")
    ann.bots_permissions = ALL_PERMISSIONS
    ann.use("campaign start", game="the-quick", name="Beyond")
    assert "has a campaign already" in ann.reads("campaign start", game="the-quick", name="More")
    room.restart_bot()
    ann.use("say", text="in the thread")
    room.ann.use("say", text="in the channel")
    assert "in the thread" not in room.ever_in() and "in the channel" in text(*room.messages())
    assert "in the channel" not in room.ever_in(101) and "in the thread" in room.ever_in(101)


def test_a_campaign_is_linked_with_a_gms_token_and_unlinked_without_loss(room):
    gm, ann = room.gm, room.ann
    table = Table(room.server.client)

    def link(person, token):
        return text(*person.fill(person.use("campaign link"), {"A GM's token": token}).replies)

    assert "not a member's token" in link(gm, "é")
    assert "not a GM's" in link(gm, table.players["Ann"].token)
    assert link(gm, table.gm.token).startswith("You are the GM of A test.")
    assert len(room.messages()) == 1 and table.gm.token.encode() not in room.file.read_bytes()
    gm.use("gm seat", user=ann, member=gm.offered("gm seat", member="an")["Ann"])
    assert ann.reads("join") == "You have a seat already, as Ann."
    assert "must stay a GM" in gm.reads("gm seat", user=gm, role="Player")
    assert "nobody here a GM" in gm.reads("gm seat", user=gm, member="Ann")
    gm.use("gm seat", user=ann, role="Spectator")
    assert ann.reads("say", text="Hello") == "A spectator can only watch."

    token = gm.reads("campaign unlink").split()[-1]
    assert table.gm.with_token(token).me()["member"]["role"] == "GM"
    assert "has no campaign" in ann.reads("sheet") and table.id not in room.file.read_text(
        "latin-1"
    )


def test_a_campaign_moves_to_another_channel_with_its_open_questions(room):
    room.play("blightburg", Aldo={})
    room.gm.use("ask", character="Aldo", move="deceive")
    room.gm.use("ask", character="Aldo", move="face-danger", secret="The GM and me")
    gm = Person(room, room.gm.id, "Gil", channel=101)
    gm.fill(gm.use("campaign link"), {"A GM's token": room.api().token})
    assert [link.channel for link in room.keeper.links.all()] == [101]
    _, play, question = room.messages(101)
    _, secret = room.ann.direct
    for each in (question, secret):
        room.ann.press(each, "Decline")
    assert "declines" in text(play) and "declines" not in room.ever_in()
    assert room.api(101).campaign()["prompts"] == []


def test_a_bot_that_is_shut_out_says_so_and_can_be_unlinked(room):
    gm = room.gm
    room.play("blightburg")
    room.api().delete("")
    assert "can no longer follow" in text(*eventually(room.messages))
    gm.waits = False
    assert "manage this channel" in gm.reads("campaign unlink")
    gm.permissions = ALL_PERMISSIONS
    assert gm.reads("campaign unlink") == "This channel is unlinked."
    assert room.keeper.links.get(CHANNEL) is None and len(room.messages()) == 1


def test_a_member_gets_a_private_link_to_their_seat(room):
    ann = room.ann
    room.play("blightburg", Aldo={})
    for _ in range(7):
        (reply,) = ann.use("seat").replies
    page, token = controls(reply)[0]["url"].split("#token=")
    hers = room.server.client.with_token(token)
    me = hers.me()["member"]
    assert (page, me["name"], reply["flags"]) == ("https://play.example.org/table", "Ann", 64)
    assert len(hers.get(f"members/{me['id']}/tokens")["tokens"]) == 1 + 5
    assert token not in room.ever_in() + room.ever_in(room.gm.id)
    room.keeper.public_url = None
    assert "no public address" in ann.reads("seat")


def test_compose_runs_the_bot_with_its_extra_and_keeps_its_file():
    bot = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]["discord"]
    pins = bot["build"]["args"]["REQUIREMENTS"]
    assert f"discord-py=={discord.__version__}\n" in (ROOT / pins).read_text()
    assert f"!{pins}" in (ROOT / ".dockerignore").read_text()
    assert re.search(f"COPY .*{pins}", (ROOT / "deploy/Dockerfile").read_text())
    assert bot["command"] == ["discord"] and "discord:/data" in bot["volumes"]


def test_the_manual_has_every_command(room):
    page = (ROOT / "docs/discord.md").read_text()
    names = re.findall(r"^/([a-z ]+) [A-Z]", room.ann.reads("help"), re.MULTILINE)
    assert len(names) > 20 and [name for name in names if f"`/{name}`" not in page] == []
