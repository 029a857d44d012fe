"""A synchronous standby that has stopped listening, which a failover may yet promote."""

import pytest

from movekeeper.testing import Server, Table
from tests.faults.test_outages import move, status
from tests.support.postgres import find_binaries
from tests.support.standby import Pair, ask

WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.mark.skipif(not find_binaries(), reason="needs a Postgres of its own")
def test_a_commit_is_not_answered_until_the_standby_has_it(impatient):
    with Pair() as pair, Server(database_url=pair.primary.url, write_deadline=3) as server:
        table = Table(server.client)
        before, once = table.gm.get()["version"], move(table, "once")
        pair.cut_off_standby()

        assert status(once) == 503
        assert table.gm.get()["version"] == before

        # As after a restart, the primary now shows the commit that it alone has.
        assert ask(pair.primary, f"SELECT count(pg_cancel_backend(pid)) {WAITING}") == 1
        assert status(once) == 503

        pair.reconnect_standby()
        assert once()["version"] == table.gm.get()["version"] == before + 1
