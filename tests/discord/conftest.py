import logging

import pytest
import yarl
from anyio.from_thread import start_blocking_portal
from discord.gateway import DiscordWebSocket
from discord.http import Route

from movekeeper.discord import desk
from movekeeper.discord.telling import Telling
from tests.discord.room import Room

# Closed direct messages and outages, which tests bring about.
_EXPECTED = ((50007, "Cannot send messages to this user"), (0, "Unavailable"))


@pytest.fixture
def server(_on_sqlite):
    """The bot knows only the API, so one database will do."""
    _on_sqlite.dice.clear()
    return _on_sqlite


@pytest.fixture
def empty_room(server, tmp_path, monkeypatch, caplog):
    """A stand-in with no bot yet. A test fails if Discord has refused any request unawares."""
    told, served = {}, set()
    tell, serve = Telling.tell, desk.Desk.serve

    async def tell_and_note(self):
        reminder = await tell(self)
        told[self._link.channel] = self._link.version
        return reminder

    async def serve_and_note(self, interaction, *more):
        await serve(self, interaction, *more)
        served.add(interaction.id)

    monkeypatch.setattr(Telling, "tell", tell_and_note)
    monkeypatch.setattr(desk.Desk, "serve", serve_and_note)
    with start_blocking_portal() as portal:
        room = Room(portal, server, tmp_path, told, served)
        monkeypatch.setattr(Route, "BASE", room.discord.api)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(room.discord.gateway))
        yield room
        room.stop_bot()
        room.call(room.discord.stop)
    assert [each for each in room.discord.refusals if each not in _EXPECTED] == []
    logged = caplog.get_records("call")
    assert [each.message for each in logged if each.exc_info or each.levelno >= logging.ERROR] == []


@pytest.fixture
def room(empty_room):
    empty_room.start_bot()
    return empty_room
