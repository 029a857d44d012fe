"""How long a new process takes to its first move, and how little that could be."""

import json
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
# The kit's six requests, with no Movekeeper: each stores a row, and nothing is decided. The models
# are those that the move builds, with as many fields, but every field is a plain number.
FLOOR = """
import socket, ssl, tempfile, threading, time
import httpx, pydantic, sqlalchemy as sa, uvicorn
from sqlalchemy.ext.asyncio import create_async_engine
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

for names in {}:
    pydantic.create_model("Plain", **dict.fromkeys(names, int))
rows = sa.Table("rows", sa.MetaData(), sa.Column("body", sa.Text))

async def store(request):
    async with engine.begin() as connection:
        await connection.execute(rows.insert().values(body=(await request.body()).decode()))
    return JSONResponse(None)

with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
    rows.create(sa.create_engine(f"sqlite:///{{folder}}/rows"))
    engine = create_async_engine(f"sqlite+aiosqlite:///{{folder}}/rows", poolclass=sa.NullPool)
    app = Starlette(routes=[Route("/", store, methods=["POST"])])
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    threading.Thread(target=server.run, args=([listener],), daemon=True).start()
    with httpx.Client(trust_env=False, verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)) as client:
        for _ in range(6):
            client.post("http://%s:%d" % listener.getsockname(), json=1).raise_for_status()
    print(time.process_time())
"""
# The game and the engine under it, with none of the service.
RULES = "movekeeper.games.blightburg"
# The time is taken before the server stops and the interpreter takes itself apart.
_NOW = "import time; print(time.process_time())"
_SURVEY = """import json, sys
    from movekeeper.engine.model import Model
    def kinds(base): return {k for each in base.__subclasses__() for k in {each, *kinds(each)}}
    built = [list(each.model_fields) for each in kinds(Model) if each.__pydantic_complete__]
    print(json.dumps([list(sys.modules), len(kinds(Model)), built]))
"""


def _run(program, environment):
    return subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)


def _importing(modules):
    return f"import gc; gc.disable(); list(map(__import__, {modules}))"


def _programs(loaded, built):
    needed = [name for name in loaded if not name.startswith(("movekeeper", "_", "cython"))]
    ours = [name for name in loaded if name.startswith("movekeeper")]
    return [
        f"{LIBRARIES}; {_NOW}",
        f"{_importing(needed)}; {_NOW}",
        f"{_importing(needed + ours)}; {_NOW}",
        _importing(needed) + FLOOR.format(built),
        _importing([*needed, RULES]) + FLOOR.format(built),
        FIRST_MOVE.format("blightburg", "deceive", _NOW),
        FIRST_MOVE.format("dungeon-world", "defend", _NOW),
    ]


async def first_move(postgres, url):
    with tempfile.TemporaryDirectory() as compiled:
        # All sides have their bytecode at hand, as after `pip install`. The first round writes it.
        environment = {"PYTHONPYCACHEPREFIX": compiled} | os.environ
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        survey = _run(FIRST_MOVE.format("blightburg", "deceive", _SURVEY), environment)
        loaded, defined, built = json.loads(survey)
        programs = _programs(loaded, built)
        rounds = [[float(_run(each, environment)) for each in programs] for _ in range(1 + ROUNDS)]
    times = map(statistics.median, zip(*rounds[1:], strict=True))
    five, needed, imported, floor, with_rules, package, file = times
    detail = (
        f"{package:.2f} s of processor time against {five:.2f} s: "
        f"{needed:.2f} s to import the libraries that it needs, "
        f"{imported - needed:.2f} s our modules with their {defined} models, "
        f"and {package - imported:.2f} s to start, build validators and answer six requests. "
        f"The floor is {floor / five:.1f}x: those libraries, {len(built)} plain models, and six "
        f"requests that only store a row; and {with_rules / five:.1f}x with Blightburg imported. "
        f"{file:.2f} s in Dungeon World, whose file is read first"
    )
    name = "The test kit's first move, against importing five libraries"
    yield Figure(name, package / five, "x", 2, 1.5, detail)
