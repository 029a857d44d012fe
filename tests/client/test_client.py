"""The client's methods, its retries and its stream, against real servers."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from typing import get_type_hints

import httpx
import pytest

from movekeeper.client import Client, shapes
from movekeeper.testing import Server, Table
from tests.client.proxy import BAD_GATEWAY, CUT_SHORT, LOST, Proxy
from tests.support import refused
from tests.support.postgres import free_port


def call(method, *arguments, **keywords):
    """Call a method, and check that the reply has the keys that its annotation promises."""
    reply = method(*arguments, **keywords)
    assert reply.keys() == get_type_hints(get_type_hints(method)["return"]).keys()
    return reply


@pytest.fixture
def proxy(sqlite_server):
    with Proxy(sqlite_server.url) as proxy:
        yield proxy


def test_an_evening_through_the_typed_methods(sqlite_server):
    anyone, dice = sqlite_server.client, sqlite_server.dice
    gm = anyone.with_token(call(anyone.create_campaign, "Bells", "blightburg")["token"])
    code = call(gm.create_invite, uses=1)["code"]
    ann = anyone.with_token(call(anyone.join, code, "Ann")["token"])
    assert call(ann.me)["member"]["name"] == "Ann"
    assert call(gm.add_member, "Cy", "SPECTATOR")["member"]["role"] == "SPECTATOR"
    assert call(ann.game) == call(anyone.game, "blightburg")

    aldo = call(ann.create_character, "Aldo")["character"]["id"]
    call(gm.update_character, aldo, sheet={"grit": 3})
    assert call(ann.character, aldo)["sheet"]["grit"] == 3
    assert "fight" in [move["key"] for move in call(ann.playable_moves, aldo)["moves"]]
    assert len(call(ann.odds, "fight", aldo)["outcomes"]) == 3

    dice.next_roll(3, 4)
    (offer,) = call(ann.move, "deceive", aldo)["prompts"]
    play = call(ann.answer, offer, number=0)["play"]
    assert (call(ann.play, play["id"])["outcome"], play["status"]) == ("MISS", "DONE")
    call(gm.undo)
    assert ann.play(play["id"])["undone"]
    (wanted,) = gm.move("deceive", aldo, dice=[])["prompts"]
    assert call(gm.cancel, wanted)["play"]["status"] == "CANCELLED"

    assert call(ann.call_pause)["changes"]["details"]["paused"]
    assert not call(gm.lift_pause)["changes"]["details"]["paused"]
    assert call(gm.end_scene)["changes"]["details"]["scene"] == 2
    version = call(gm.end_session)["version"]
    assert call(gm.campaign)["version"] == version
    assert [each["version"] for each in call(gm.log, after=version - 1)["commits"]] == [version]
    with closing(gm.stream(version - 1)) as commits:
        assert next(commits).keys() == get_type_hints(shapes.LiveCommit).keys()


@pytest.mark.parametrize("spoilt", [[LOST], [CUT_SHORT], [BAD_GATEWAY, LOST]])
def test_a_move_whose_reply_is_lost_is_made_once(sqlite_server, proxy, spoilt):
    table = Table(sqlite_server.client)
    before = table.gm.campaign()["version"]
    sqlite_server.dice.next_roll(3, 4)
    proxy.instead = list(spoilt)

    with Client(proxy.url, table.players["Ann"].token) as ann:
        result = ann.move("deceive", table.characters["Ann"])

    assert proxy.instead == []
    assert [die["face"] for die in result["play"]["roll"]["dice"]] == [3, 4]
    assert table.gm.campaign()["version"] == result["version"] == before + 1
    assert table.sheet("Ann")["stress"] == 1


def test_joining_through_a_lost_reply_takes_one_seat_and_gives_its_token(sqlite_server, proxy):
    gm = Table(sqlite_server.client, players=()).gm
    code = gm.create_invite(uses=1)["code"]
    proxy.instead = [LOST]

    with Client(proxy.url) as anyone:
        me = anyone.with_token(anyone.join(code, "Ann")["token"]).me()

    assert proxy.instead == []
    assert gm.campaign()["members"][1:] == [me["member"]]


def test_when_the_retries_run_out_your_own_key_still_finds_the_result(sqlite_server, proxy):
    table = Table(sqlite_server.client)
    before, ann = table.gm.campaign()["version"], table.players["Ann"].me()["member"]["id"]
    proxy.instead = [LOST] * 3

    with Client(proxy.url, table.gm.token, retries=1) as gm:
        once = gm.acting_as(ann).with_key("message-1")
        with pytest.raises(httpx.TransportError):
            once.move("deceive", table.characters["Ann"])
        assert proxy.instead == [LOST]
        once.move("deceive", table.characters["Ann"])
        with refused(422, "IDEMPOTENCY_KEY_REUSED"):
            once.move("fight", table.characters["Ann"])

    assert [each["memberId"] for each in table.gm.log(after=before)["commits"]] == [ann]


def test_a_stream_gives_just_the_commits_that_it_missed_while_its_server_was_away(tmp_path):
    database_url, port = f"sqlite:///{tmp_path}/test.sqlite3", free_port()
    with Client(f"http://127.0.0.1:{port}") as anyone, ThreadPoolExecutor(1) as reader:
        with Server(database_url=database_url, port=port):
            gm = Table(anyone, players=()).gm
            stream = gm.stream()
            gm.patch(name="Before")
            assert next(stream)["version"] == 2
            read = reader.submit(list, islice(stream, 4))
        with Server(database_url=database_url, port=None) as elsewhere:
            for name in ("One", "Two", "Three"):
                elsewhere.client.with_token(gm.token).patch(name=name)
        assert not read.done()

        with Server(database_url=database_url, port=port):
            gm.patch(name="After")
            try:
                commits = read.result(20)
            finally:
                # A stream that still waits for more ends with its campaign.
                gm.delete("")
            stream.close()

    names = [(each["version"], each["changes"]["details"]["name"]) for each in commits]
    assert names == [(3, "One"), (4, "Two"), (5, "Three"), (6, "After")]


@pytest.mark.parametrize("move", ["../undo", "fight%2F..", "fight?x=", "..", ""])
def test_a_moves_key_cannot_lead_away_from_the_moves(sqlite_server, move):
    table = Table(sqlite_server.client, players=["Ann"])

    with pytest.raises(ValueError, match="is not a key or an id"):
        table.gm.move(move, table.characters["Ann"])


def test_an_address_with_no_scheme_is_not_retried(monkeypatch):
    monkeypatch.setattr("movekeeper.client._connection.time", None)

    with Client("nowhere") as client, pytest.raises(httpx.UnsupportedProtocol):
        client.game("blightburg")


def test_a_client_closes_only_the_connections_that_it_opened(sqlite_server):
    with Client(sqlite_server.url) as client:
        with client.with_token(None), Client(sqlite_server.client.http):
            pass
        assert client.game("blightburg") == sqlite_server.client.game("blightburg")

    assert client.http.is_closed
