"""How long a new process takes to its first move."""

import os
import statistics
import subprocess
import sys
import tempfile

from benchmarks.figures import Figure

ROUNDS = 5
LIBRARIES = "import httpx, pydantic, sqlalchemy, starlette.applications, uvicorn"
FIRST_MOVE = """
from movekeeper.testing import Server, Table
with Server() as server:
    Table(server.client, "{}").move("Ann", "{}")
    {}
"""
# The time is taken before the server stops and the interpreter takes itself apart.
_NOW = "import time; print(time.process_time())"
PROGRAMS = [
    f"{LIBRARIES}; {_NOW}",
    FIRST_MOVE.format("blightburg", "deceive", _NOW),
    FIRST_MOVE.format("dungeon-world", "defend", _NOW),
]


def _round(environment):
    commands = ([sys.executable, "-c", each] for each in PROGRAMS)
    return [float(subprocess.check_output(each, env=environment)) for each in commands]


async def first_move(postgres, url):
    with tempfile.TemporaryDirectory() as compiled:
        # All sides have their bytecode at hand, as after `pip install`. The first round writes it.
        environment = {"PYTHONPYCACHEPREFIX": compiled} | os.environ
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        rounds = [_round(environment) for _ in range(1 + ROUNDS)][1:]
    libraries, package, file = map(statistics.median, zip(*rounds, strict=True))
    detail = (
        f"{package:.2f} s of processor time against {libraries:.2f} s; "
        f"{file:.2f} s in Dungeon World, whose file is read first"
    )
    name = "The test kit's first move, against importing five libraries"
    yield Figure(name, package / libraries, "x", 2, 1.5, detail)
