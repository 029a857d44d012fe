"""A real backup, restored under instances that remember what came after it."""

import subprocess

from movekeeper.runtime import feed
from movekeeper.testing import Server, Table
from movekeeper.testing.webhooks import WebhookCatcher
from tests.live.streams import Events, eventually, versions
from tests.support import refused


def test_nothing_of_the_lost_future_survives(postgres, postgres_url, tmp_path, monkeypatch):
    def tool(name, *arguments):
        subprocess.run([postgres.binaries / name, "-d", postgres_url, *arguments], check=True)

    def deliveries(count):
        caught = catcher.wait(count)
        last = caught[-1].json["data"]["version"]
        eventually(lambda: gm.get(f"webhooks/{hook}")["deliveredVersion"] == last)
        return caught

    monkeypatch.setattr(feed, "POLL_SECONDS", 0.05)
    settings = {"database_url": postgres_url, "webhook_allow": ["127.0.0.1"], "webhook_poll": 0.1}
    with Server(**settings) as first, Server(**settings) as second, WebhookCatcher() as catcher:
        table = Table(first.client)
        gm, gm_on_second = table.gm, second.client.with_token(table.gm.token)
        while table.move("Bo", "deceive")["version"] < 96:
            pass
        hook = gm.post("webhooks", url=catcher.url)["webhook"]["id"]
        backup = gm.get()
        tool("pg_dump", "--format=custom", "--file", tmp_path / "backup")

        with Events(gm_on_second) as stream:
            # Past version 100, so that the lost future has a snapshot too.
            stranger, unborn = table.seat("Lost"), Table(first.client, players=())
            for grit in range(1, 5):
                table.edit("Ann", grit=grit)
            lost, lost_deliveries = stream.take(5), deliveries(5)
            assert gm_on_second.get()["version"] == 101

            tool("pg_restore", "--clean", "--single-transaction", tmp_path / "backup")

            leap = next(stream)
            assert (leap["version"], leap["changes"]["refetch"]) == (96, True)
            assert gm_on_second.get() == backup
            for number in range(6):
                assert gm_on_second.patch(name=f"Kept {number}")["version"] == 97 + number
            # The first instance has not been asked anything since the restore.
            assert table.move("Bo", "deceive")["version"] == 103
            kept = stream.take(7)

        assert versions(kept) == list(range(97, 104))
        for client in (gm, gm_on_second):
            for shown in (client.get(), client.get(version=100), client.get(version=101)):
                assert shown["members"] == backup["members"]
                assert [each["sheet"]["grit"] for each in shown["characters"]] == [0, 0]
        for client in (stranger, unborn.gm):
            with refused(401, "UNAUTHENTICATED"):
                client.patch(name="From the lost future")

        sent = deliveries(7)
        assert [each.json["data"]["tag"] for each in sent] == [commit["tag"] for commit in kept]
        assert len({each.headers["webhook-id"] for each in lost_deliveries + sent}) == 12

        with Events(gm, after=101, afterTag=lost[-1]["tag"]) as resumed:
            leap = next(resumed)
        assert (leap["version"], leap["changes"]["refetch"]) == (103, True)
