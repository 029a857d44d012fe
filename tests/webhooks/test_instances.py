"""Several instances, and what they leave in the database."""

import asyncio
import random
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import sqlalchemy

from movekeeper.client import Refused
from movekeeper.store.addresses import parse_url
from movekeeper.store.database import Database
from movekeeper.store.tables import metadata
from movekeeper.store.webhooks import Webhooks
from movekeeper.testing import Server, Table
from tests.support.processes import Instance
from tests.webhooks import QUICK, add, caught_up, commit, versions


def test_a_flaky_receiver_gets_every_commit_in_order_though_its_sender_is_killed(
    postgres_url, catcher
):
    settings = {"webhook_allow": "127.0.0.1", "webhook_retry": 0.01}
    settings |= {"webhook_timeout": 1.5}
    pair = [Instance(postgres_url, **settings, webhook_poll=0.1).start() for _ in range(2)]
    doomed, heir = pair
    luck, arrived, accepted = random.Random(4), [], []

    def answer(delivery):
        arrived.append(delivery)
        if len(accepted) == 8 and doomed.process.poll() is None:
            doomed.kill()
            heir.process.send_signal(signal.SIGCONT)
            return 500
        if luck.random() < 0.3:
            return 500
        accepted.append(delivery)
        return 204

    catcher.answer = answer
    with doomed, heir:
        gm = Table(doomed.client, players=()).gm
        path = add(gm, catcher.url)
        gm.patch(path, enabled=False)
        made = [commit(gm) for _ in range(20)]
        # The heir is frozen until the kill, so it is surely the sender that dies, lease in hand.
        heir.process.send_signal(signal.SIGSTOP)
        gm.patch(path, enabled=True)
        gm = heir.client.with_token(gm.token)
        made += [commit(gm) for _ in range(10)]
        caught_up(gm, path)
        assert doomed.process.returncode == -signal.SIGKILL

    assert list(dict.fromkeys(versions(arrived))) == made
    assert list(dict.fromkeys(versions(accepted))) == made
    assert len({each.headers["webhook-id"] for each in arrived}) == len(made) < len(arrived)


def test_two_instances_send_each_commit_once(postgres_url, catcher):
    with (
        Server(database_url=postgres_url, **QUICK) as one,
        Server(database_url=postgres_url, **QUICK) as other,
    ):
        gm = Table(one.client, players=()).gm
        path = add(gm, catcher.url)

        with ThreadPoolExecutor(4) as pool:
            made = sorted(pool.map(commit, [gm, other.client.with_token(gm.token)] * 15))

        assert versions(catcher.wait(30, timeout=30)) == made
        caught_up(gm, path)


def test_a_holder_whose_lease_was_taken_cannot_move_the_cursor(database_url, catcher):
    with Server(database_url=database_url, **QUICK) as server:
        gm = Table(server.client, players=()).gm
        key = gm.campaign_id, gm.patch(add(gm, catcher.url), enabled=False)["webhook"]["id"]
        version = commit(gm)

    async def contend(database):
        store = Webhooks(database)
        async with store.editing(gm.campaign_id) as shelf:
            await shelf.change((await shelf.all())[0], disabled_reason=None)
        stale = await store.claim(*key, -1)
        holder = await store.claim(*key, 60)
        try:
            return (
                await store.claim(*key, 60),
                await store.settle(stale, 0, "{}", cursor=version),
                (await store.settle(holder, 0)).cursor,
            )
        finally:
            await database.close()

    assert asyncio.run(contend(Database(database_url))) == (None, None, version - 1)


def test_erasing_leaves_no_webhook_behind_even_one_added_at_that_moment(database_url, catcher):
    def keep_adding(gm):
        with suppress(Refused):
            while True:
                add(gm, catcher.url)

    with Server(database_url=database_url, **QUICK) as server, ThreadPoolExecutor(4) as pool:
        for _ in range(3):
            gm = Table(server.client, players=()).gm
            gm.post(f"{add(gm, catcher.url)}/resend", after=0)
            catcher.wait()
            adding = [pool.submit(keep_adding, gm) for _ in range(4)]
            gm.get()
            gm.delete("")
            for each in adding:
                each.result()

    engine = sqlalchemy.create_engine(parse_url(database_url), poolclass=sqlalchemy.NullPool)
    with engine.connect() as connection:
        left = [t.name for t in metadata.sorted_tables if connection.execute(t.select()).first()]
    assert left == ["commits"]
