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
_LOADED = "import sys; print(*sys.modules)"


def _run(program, environment):
    return subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)


def _programs(environment):
    """The floor, second, imports all that the first move does but Movekeeper itself."""
    loaded = _run(FIRST_MOVE.format("blightburg", "deceive", _LOADED), environment).split()
    needed = [name for name in loaded if not name.startswith(("movekeeper", "_", "cython"))]
    return [
        f"{LIBRARIES}; {_NOW}",
        f"import gc; gc.disable(); list(map(__import__, {needed})); {_NOW}",
        FIRST_MOVE.format("blightburg", "deceive", _NOW),
        FIRST_MOVE.format("dungeon-world", "defend", _NOW),
    ]


async def first_move(postgres, url):
    with tempfile.TemporaryDirectory() as compiled:
        # All sides have their bytecode at hand, as after `pip install`. The first round writes it.
        environment = {"PYTHONPYCACHEPREFIX": compiled} | os.environ
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        programs = _programs(environment)
        rounds = [[float(_run(each, environment)) for each in programs] for _ in range(1 + ROUNDS)]
    libraries, floor, package, file = map(statistics.median, zip(*rounds[1:], strict=True))
    detail = (
        f"{package:.2f} s of processor time against {libraries:.2f} s; "
        f"{floor:.2f} s to import only the libraries that it needs; "
        f"{file:.2f} s in Dungeon World, whose file is read first"
    )
    name = "The test kit's first move, against importing five libraries"
    yield Figure(name, package / libraries, "x", 2, 1.5, detail)
