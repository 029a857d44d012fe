"""Two server processes on one Postgres."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx
import psycopg
import pytest

from movekeeper.client import Client, Refused
from movekeeper.engine.commits import fold
from movekeeper.engine.state import Role, State
from movekeeper.engine.viewer import Viewer
from movekeeper.store.formats import read_commit
from movekeeper.testing import Table
from movekeeper.views.visibility import Sight
from tests.support import member_id, refused
from tests.support.postgres import scratch_database
from tests.support.processes import Instance


@pytest.fixture(scope="module")
def url(postgres_server):
    with scratch_database(postgres_server) as url:
        yield url


@pytest.fixture(scope="module")
def clients(url):
    """They start at once, on an empty database, so both try to migrate it."""
    # On a slow machine, 200 writes can take longer than a write waits by default.
    first, second = (Instance(url, write_deadline=50).start() for _ in range(2))
    with first, second:
        # A connection that is kept may be closed by its server just as it is used again.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=0)
        with (
            httpx.Client(base_url=first.url, limits=limits, timeout=60) as one,
            httpx.Client(base_url=second.url, limits=limits, timeout=60) as two,
        ):
            yield [Client(one, retries=0), Client(two, retries=0)]


def at_once(clients, token, count, request):
    """The result or the refusal's code of `count` requests, dealt out between the instances."""
    gate = threading.Barrier(count)

    def send(number):
        gate.wait()
        try:
            return request(clients[number % 2].with_token(token), number)
        except Refused as refusal:
            return refusal.code

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(send, range(count)))


def kinds(replies):
    return Counter(reply if isinstance(reply, str) else "OK" for reply in replies)


def test_200_simultaneous_moves_are_all_answered_and_equal_a_replay(clients, url):
    table = Table(clients[0])
    start, ann = table.gm.get()["version"], table.characters["Ann"]

    results = at_once(clients, table.gm.token, 200, lambda gm, _: gm.move("deceive", ann))

    assert sorted(result["version"] for result in results) == list(range(start + 1, start + 201))
    misses = sum(result["play"]["outcome"] == "MISS" for result in results)
    assert table.sheet("Ann")["stress"] == misses > 0
    with psycopg.connect(url) as connection:
        query = "SELECT format, body FROM commits WHERE campaign_id = %s ORDER BY version"
        commits = [read_commit(*row) for row in connection.execute(query, [table.id])]
    replayed = Sight(fold(State(id=table.id), commits), Viewer(member_id(table.gm), Role.GM))
    for client in clients:
        served = client.with_token(table.gm.token).get()
        assert served == json.loads(replayed.campaign().model_dump_json())


def test_one_key_sent_to_both_at_once_rolls_once(clients):
    table = Table(clients[0])
    start, body = table.gm.get()["version"], {"characterId": table.characters["Ann"]}

    results = at_once(
        clients,
        table.gm.token,
        10,
        lambda gm, _: gm.request("POST", "moves/deceive", body, key="k"),
    )

    assert results == [results[0]] * 10
    assert table.gm.get()["version"] == start + 1


def test_a_read_or_a_refusal_never_comes_from_a_stale_cache(clients):
    table = Table(clients[0])
    elsewhere = clients[1].with_token(table.gm.token)
    elsewhere.get()

    cy = table.add_player("Cy")
    assert clients[1].with_token(table.players["Cy"].token).move("deceive", cy)["play"]
    table.gm.delete(f"members/{member_id(table.players['Cy'])}")
    with refused(401, "TOKEN_REVOKED"):
        clients[1].with_token(table.players["Cy"].token).move("deceive", cy)
    table.gm.delete("")
    with refused(401, "UNAUTHENTICATED"):
        elsewhere.move("deceive", cy)


def test_a_gm_who_was_demoted_on_the_other_instance_is_not_shown_the_notes_by_pausing(clients):
    table = Table(clients[0], players=())
    table.gm.patch(gmNotes="The mayor did it.")
    second = table.seat("Cy", "GM")
    elsewhere = clients[1].with_token(second.token)
    elsewhere.get()
    table.gm.patch(f"members/{member_id(second)}", role="PLAYER")

    details = elsewhere.call_pause()["changes"]["details"]

    assert (details["paused"], details["gmNotes"]) == (True, None)


def test_two_bids_at_once_both_commit_and_the_roll_settles_once(clients):
    table = Table(clients[0])
    for name in ("Ann", "Bo"):
        table.edit(name, grit=5)
    (oppose,) = table.move("Ann", "deceive", targetId=table.characters["Bo"])["prompts"]
    bids = table.gm.answer(oppose, "will", dice=[7, 6])["prompts"]

    results = at_once(clients, table.gm.token, 2, lambda gm, n: gm.answer(bids[n], number=2 - n))

    assert Counter(result["play"]["outcome"] for result in results) == {None: 1, "FULL": 1}
    assert (table.sheet("Ann")["grit"], table.sheet("Bo")["grit"]) == (3, 4)


def test_two_spends_of_the_last_hold_give_one_success_and_one_refusal(clients):
    table = Table(clients[0])
    ann = table.characters["Ann"]
    table.gm.move("read-body-language", ann, dice=[5, 5])

    replies = at_once(
        clients, table.gm.token, 2, lambda gm, _: gm.move("ask-a-question", ann, question="TRUTH")
    )

    assert kinds(replies) == {"OK": 1, "MOVE_UNAVAILABLE": 1}


def test_two_gms_ending_a_game_session_at_once_award_grit_once(clients):
    table = Table(clients[0], players=["Ann"])
    gms = [table.gm.token, table.seat("Cy", "GM").token]

    endings = at_once(clients, None, 2, lambda c, n: c.with_token(gms[n]).post("session/end"))
    (prompt,) = table.gm.get()["prompts"]
    answers = at_once(clients, None, 2, lambda c, n: c.with_token(gms[n]).answer(prompt, number=1))

    assert kinds(endings) == {"OK": 1, "RULES_FORBID": 1}
    assert kinds(answers) == {"OK": 1, "PROMPT_CLOSED": 1}
    # 2 for the belief, 4 with no lifepaths, and 1 less for compelling nobody.
    assert table.sheet("Ann")["grit"] == 5
