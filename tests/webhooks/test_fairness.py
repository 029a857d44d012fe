"""One GM's receivers hang. Nothing here is timed: a hang outlasts the test, or the test fails."""

import asyncio
import secrets
import socket
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from ipaddress import ip_network

import aiodns
import httpx
import pytest

from movekeeper.testing import Server, Table
from movekeeper.testing.webhooks import WebhookCatcher
from movekeeper.webhooks import courier, sender
from movekeeper.webhooks.places import Places
from movekeeper.webhooks.turns import DatabaseTurns
from tests.webhooks import QUICK, add, attempts, commit, until, versions

PATIENT = QUICK | {"webhook_timeout": 300, "webhook_retry": 300}


@pytest.fixture
def stuck():
    release = threading.Event()
    with WebhookCatcher(lambda _: release.wait(120) and 204) as stuck:
        stuck.release = release.set
        yield stuck
        release.set()


@pytest.fixture
def small(monkeypatch, stuck):
    """A server with four places for deliveries, and four for pings."""
    monkeypatch.setattr(courier, "DELIVERIES_AT_ONCE", 4)
    with Server(**PATIENT, max_requests=40) as server:
        yield server
        stuck.release()


def new_gm(server):
    return Table(server.client, players=()).gm


def test_many_hanging_webhooks_leave_places_for_another_campaign(small, stuck, catcher):
    hog, other = new_gm(small), new_gm(small)
    paths = [add(hog, stuck.url) for _ in range(8)]
    add(other, catcher.url)
    commit(hog)
    stuck.wait(2)

    made = [commit(other) for _ in range(3)]

    assert versions(catcher.wait(3)) == made
    assert [attempts(hog, path) for path in paths] == [[]] * 8
    stuck.release()
    stuck.wait(6)


def test_when_many_campaigns_hang_the_longest_is_cut_off_and_loses_nothing(small, stuck, catcher):
    hogs, other = [new_gm(small) for _ in range(4)], new_gm(small)
    paths, made = [add(hog, stuck.url) for hog in hogs], []
    for hog in hogs:
        made.append(commit(hog))
        stuck.wait()
    add(other, catcher.url)

    assert [commit(other)] == versions(catcher.wait())

    (cut,) = until(lambda: attempts(hogs[0], paths[0]))
    assert cut["error"] == sender.CUT_OFF
    assert [attempts(*each) for each in zip(hogs[1:], paths[1:], strict=True)] == [[]] * 3
    stuck.release()
    hogs[0].patch(paths[0], enabled=True)
    assert versions(stuck.wait()) == made[:1]


def test_hanging_pings_hold_few_requests_and_make_way(small, stuck, catcher):
    hog, other = new_gm(small), new_gm(small)
    hanging, path = add(hog, stuck.url), add(other, catcher.url)

    with ThreadPoolExecutor(6) as pool:
        pings = []
        for _ in range(6):
            pings.append(pool.submit(hog.post, f"{hanging}/ping"))
            stuck.wait()
        assert other.post(f"{path}/ping")["attempt"]["delivered"]
        ended = as_completed(pings, timeout=20)
        errors = [next(ended).result()["attempt"]["error"] for _ in range(3)]
        stuck.release()

    assert errors == [sender.CUT_OFF] * 3


def test_a_campaign_that_was_cut_off_cuts_off_nobody_in_turn():
    async def play():
        places, log = Places(2, patience=0), []

        async def hang(campaign):
            async with places.take(campaign) as place:
                log.append(campaign)
                with places.sending(place):
                    await asyncio.Event().wait()

        tasks = []
        for campaign in "abcad":
            tasks.append(asyncio.create_task(hang(campaign)))
            await asyncio.sleep(0.01)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        return log, places.crowded

    assert asyncio.run(play()) == (list("abcd"), False)


def test_a_campaign_with_its_forks_is_in_the_databases_line_only_once():
    async def play():
        turns, log = DatabaseTurns(4), []

        async def work(campaign):
            async with turns.take(campaign * 8 + secrets.token_hex(4)):
                log.append(campaign)
                await asyncio.sleep(0)

        await asyncio.gather(*map(work, "aaaaab"))
        return "".join(log)

    assert asyncio.run(play()) == "abaaaa"


def test_a_silent_name_server_holds_up_no_other_name(monkeypatch, catcher):
    def serve(names):
        """Every name is 127.0.0.1, but those with `silent` in them get no answer."""
        while (asked := names.recvfrom(512))[0]:
            query, peer = asked
            question = query[12 : query.index(b"\0", 12) + 5]
            record = b"\xc0\x0c\0\1\0\1\0\0\0\0\0\4\x7f\0\0\1" * question.endswith(b"\1\0\1")
            counts = bytes([0, 1, 0, bool(record), 0, 0, 0, 0])
            if b"silent" not in question:
                names.sendto(query[:2] + b"\x81\x80" + counts + question + record, peer)

    async def play():
        post = (poster := sender.Sender([ip_network("127.0.0.1")], 60)).post
        urls = [httpx.URL(catcher.url).copy_with(host=f"silent{n}.test") for n in range(100)]
        silent = [asyncio.create_task(post(url, {}, b"{}")) for url in urls]
        await asyncio.sleep(0.2)
        reply = await post(urls[0].copy_with(host="prompt.test"), {}, b"{}")
        waiting = sum(not task.done() for task in silent)
        await poster.close()
        await asyncio.wait(silent)
        return reply.status, waiting

    with socket.socket(type=socket.SOCK_DGRAM) as names:
        names.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{names.getsockname()[1]}"
        monkeypatch.setattr(sender, "DNSResolver", lambda: aiodns.DNSResolver([address]))
        thread = threading.Thread(target=serve, args=(names,), daemon=True)
        thread.start()
        assert asyncio.run(play()) == (204, 100)
        names.sendto(b"", names.getsockname())
        thread.join()
