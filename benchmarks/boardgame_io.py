"""Driving the peer, boardgame.io, as its own client does: over Socket.IO on a WebSocket."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import websockets

from tests.support.node import npm_install
from tests.support.postgres import free_port

FOLDER = Path(__file__).with_name("boardgame-io")


@contextmanager
def running(database_url):
    """The peer's port."""
    npm_install(FOLDER)
    port = free_port()
    command = ["node", "server.js", str(port), database_url]
    with subprocess.Popen(command, cwd=FOLDER, env=os.environ | {"NODE_ENV": "production"}) as node:
        try:
            while node.poll() is None:
                with (
                    suppress(ConnectionRefusedError),
                    socket.create_connection(("127.0.0.1", port)),
                ):
                    break
                time.sleep(0.1)
            yield port
        finally:
            node.terminate()


class Match:
    @classmethod
    async def create(cls, port):
        self = cls()
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self._socket = await websockets.connect(url, compression=None, proxy=None)
        await self._socket.recv()
        await self._socket.send("40/bench,")
        await self._socket.recv()
        self.id, self.moves = os.urandom(8).hex(), 0
        await self._exchange("sync", self.id, "0", None, 1)
        return self

    async def _exchange(self, event, *arguments):
        await self._socket.send("42/bench," + json.dumps([event, *arguments]))
        while not (message := await self._socket.recv()).startswith(f'42/bench,["{event}"'):
            if message == "2":
                await self._socket.send("3")

    async def move(self):
        action = {"type": "MAKE_MOVE", "payload": {"type": "deceive", "args": [], "playerID": "0"}}
        await self._exchange("update", action, self.moves, self.id, "0")
        self.moves += 1

    async def close(self):
        await self._socket.close()


def check_stored(database_url, matches):
    """The peer answers before it saves, so it is given a moment to catch up."""
    time.sleep(1)
    with psycopg.connect(database_url) as connection:
        stored = dict(connection.execute("""SELECT id, state->>'_stateID' FROM "Games" """))
    assert all(int(stored[match.id]) == match.moves for match in matches)
