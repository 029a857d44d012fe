"""SIGTERM, with requests in flight."""

import signal
from concurrent.futures import ThreadPoolExecutor

import psycopg

from movekeeper.testing import Server, Table
from tests.faults.test_outages import WAITING
from tests.live.streams import Events, eventually
from tests.soak.programs import listening
from tests.soak.servers import logged_errors
from tests.support.processes import Instance


def test_requests_in_flight_are_answered_and_streams_resume_elsewhere(postgres_url):
    with (
        Instance(postgres_url) as stopping,
        Server(database_url=postgres_url) as other,
        psycopg.connect(postgres_url) as locker,
        psycopg.connect(postgres_url, autocommit=True) as observer,
        ThreadPoolExecutor() as threads,
    ):
        tables = [Table(stopping.client) for _ in range(2)]
        gm = tables[0].gm
        before = gm.get()["version"]
        with Events(gm) as stream:
            locker.execute("LOCK commits IN SHARE MODE")
            moves = []
            for table in tables:
                moves.append(threads.submit(table.move, "Ann", "deceive"))
                eventually(lambda: observer.execute(WAITING).fetchone() == (len(moves),))

            stopping.process.terminate()

            assert list(stream) == []
        eventually(lambda: not listening(stopping.port))
        assert not any(move.done() for move in moves)
        locker.rollback()

        assert [move.result()["version"] for move in moves] == [before + 1] * 2
        assert stopping.process.wait(20) in (0, -signal.SIGTERM)
        assert logged_errors(stopping) == []
        with Events(other.client.with_token(gm.token), after=before) as resumed:
            assert next(resumed)["events"] == moves[0].result()["events"]
