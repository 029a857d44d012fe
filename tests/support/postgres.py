"""A throwaway Postgres, from the binaries that are installed."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
from sqlalchemy import make_url


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def find_binaries():
    """The folder that holds `initdb`. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class Postgres:
    """Postgres will not run as root, so under root it runs as `nobody`."""

    def __init__(self, binaries=None, *, fsync=True):
        self.binaries = binaries or find_binaries()
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self._fsync = fsync
        self._user = "nobody" if os.geteuid() == 0 else None

    def run(self, program, *arguments):
        command = [self.binaries / program, "-D", self.folder / "data", *arguments]
        done = subprocess.run(
            command, user=self._user, cwd=self.folder, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="movekeeper-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self.fill()
        self.start()
        return self

    def fill(self):
        self.run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        options += f" -c fsync={self._fsync}"
        self.run("pg_ctl", "-w", "-l", self.folder / "log", "-o", options, "start")

    def crash(self):
        self.run("pg_ctl", "-w", "-m", "immediate", "stop")

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)


@contextmanager
def scratch_database(server_url, encoding=None):
    """The URL of a new, empty database on a server."""
    name = f"movekeeper_test_{uuid.uuid4().hex}"
    with psycopg.connect(server_url, autocommit=True) as admin:
        options = f"ENCODING '{encoding}' TEMPLATE template0" if encoding else ""
        admin.execute(f"CREATE DATABASE {name} {options}")
    try:
        yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(server_url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
