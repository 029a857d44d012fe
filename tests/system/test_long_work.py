"""Work that is done in a thread, so that other tables do not wait for it."""

import json
import threading

import pytest
from websockets.sync.client import connect

from movekeeper.commands.decide import decide
from movekeeper.runtime import referee
from movekeeper.testing import Server, Table
from tests.support import refused

PONDERING = """format: 1
game:
  name: Pondering
  dice: 2d6
  bands: {Hit: 7+, Miss: 6-}
  stats: [Wits]
  counters: {Ideas: {max: 9999}}
moves:
  Glance: {trigger: You look., steps: [{change: {Ideas: +1}}]}
  Ponder: {trigger: You think., steps: [{each: 300, steps: [{change: {Ideas: +1}}]}]}
  Brood: {trigger: You brood., steps: [{each: 1900, steps: [{change: {Ideas: +1}}]}]}
"""


@pytest.fixture
def unscripted():
    """As `movekeeper serve` is, where no test can say how the dice fall."""
    server = Server()
    server.dice = None
    with server:
        yield server


def test_only_a_long_move_is_finished_in_a_thread_and_it_counts_once(unscripted, monkeypatch):
    table, threads = Table(unscripted.client, "homebrew", homebrew=PONDERING), []

    def noting(*given):
        decision = decide(*given)
        threads.append(threading.current_thread())
        return decision

    monkeypatch.setattr(referee, "decide", noting)
    for move in ("glance", "ponder", "glance"):
        table.move("Ann", move)
    with refused(409, "LIMIT_REACHED"):
        table.move("Ann", "brood")

    assert threads[0] is threads[2] is not threads[1]
    scores = {each["key"]: each["value"] for each in table.sheet("Ann")["scores"]}
    assert scores == {"wits": 0, "ideas": 302}


def test_a_known_query_does_not_overtake_a_new_one_on_a_socket(unscripted):
    table = Table(unscripted.client)
    post = "mutation %s($text: String!) { createPost(input: {text: $text}) { __typename } }"
    address = unscripted.url.replace("http", "ws") + "/graphql"
    with connect(address, subprotocols=["graphql-transport-ws"], proxy=None) as socket:

        def send(*posts):
            for name, text in posts:
                payload = {"query": post % name, "variables": {"text": text}}
                socket.send(json.dumps({"type": "subscribe", "id": text, "payload": payload}))
            for _ in range(2 * len(posts)):
                assert json.loads(socket.recv(20))["type"] in ("next", "complete")

        socket.send(json.dumps({"type": "connection_init", "payload": table.gm.headers}))
        socket.recv(20)
        send(("Known", "first"))
        send(("New", "second"), ("Known", "third"))

    posts = [commit["summary"] for commit in table.gm.get("log")["commits"][-3:]]
    assert ["first" in posts[0], "second" in posts[1], "third" in posts[2]] == [True] * 3
