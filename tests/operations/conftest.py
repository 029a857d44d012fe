"""One real `movekeeper serve`, under a cap on its memory and its processor time."""

import sys

import pytest

from movekeeper.testing import Table
from tests.support.postgres import scratch_database
from tests.support.processes import Instance

MEMORY_BYTES = 2**30
PROCESSOR_SECONDS = 120

_CAPPED = f"""
import os, resource, sys
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY_BYTES},) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({PROCESSOR_SECONDS},) * 2)
# Otherwise each thread reserves 64 MiB of addresses that it never uses.
os.environ["MALLOC_ARENA_MAX"] = "2"
os.execv(sys.executable, [sys.executable, "-m", "movekeeper", *sys.argv[1:]])
"""


@pytest.fixture(scope="package")
def capped(postgres_server):
    command = [sys.executable, "-c", _CAPPED]
    settings = {"log_requests": True, "webhook_allow": "127.0.0.1"}
    with (
        scratch_database(postgres_server) as url,
        Instance(url, command=command, **settings) as instance,
    ):
        instance.database_url = url
        yield instance
        assert instance.client.get("/readyz") == {"status": "ok"}
        assert "MemoryError" not in instance.log


@pytest.fixture
def table(capped):
    return Table(capped.client)
