"""nginx and PgBouncer, each on loopback with a configuration of its own, and the last release."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from sqlalchemy import make_url

from scripts.compat import LAST_RELEASE
from tests.support.postgres import find_binaries, free_port
from tests.support.processes import MOVEKEEPER

_REPOSITORY = Path(__file__).parents[2]

_NGINX = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr crit;
events {{ worker_connections 1000; }}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    keepalive_requests 1000000;
    upstream instances {{
        hash $http_route consistent;
        {servers}
        keepalive 200;
        keepalive_timeout 4s;
    }}
    server {{
        listen 127.0.0.1:{port};
        location / {{
            proxy_pass http://instances;
            proxy_http_version 1.1;
            proxy_set_header Connection "";
            add_header Instance $upstream_addr;
        }}
    }}
}}
"""

_PGBOUNCER = """
[databases]
postgres = host=127.0.0.1 port={target} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 12
max_client_conn = 500
server_login_retry = 0.2
log_connections = 0
log_disconnections = 0
"""


def find(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin")


def missing():
    found = {"postgresql": find_binaries(), "nginx": find("nginx"), "pgbouncer": find("pgbouncer")}
    return [name for name, path in found.items() if not path]


def has_last_release():
    """A shallow clone lacks its commit, as does a copy without git's history."""
    command = ["git", "cat-file", "-e", f"{LAST_RELEASE}^{{commit}}"]
    return bool(find("git")) and not (
        subprocess.run(command, cwd=_REPOSITORY, capture_output=True).returncode
    )


def listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True
    return False


@contextmanager
def _running(command, configuration, port, user=None):
    with tempfile.TemporaryDirectory(prefix="movekeeper-soak-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "conf").write_text(configuration)
        with (folder / "log").open("w") as log:
            process = subprocess.Popen(command, cwd=folder, user=user, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + 20
            while not listening(port):
                starting = process.poll() is None and time.monotonic() < deadline
                assert starting, f"{command[0]} did not start:\n{(folder / 'log').read_text()}"
                time.sleep(0.02)
            yield process, folder / "conf"
        finally:
            process.kill()
            process.wait()


@contextmanager
def nginx(ports):
    """Gives its port. A request's `Route` header picks the instance, while that one is up."""
    port = free_port()
    servers = " ".join(f"server 127.0.0.1:{each} fail_timeout=1s;" for each in ports)
    command = [find("nginx"), "-p", ".", "-c", "conf", "-e", "stderr"]
    with _running(command, _NGINX.format(port=port, servers=servers), port):
        yield port


@contextmanager
def pgbouncer(postgres):
    """Gives a URL that leads to a throwaway Postgres, pooled by transaction, and a function that
    makes it lead to another."""
    port = free_port()
    command, user = [find("pgbouncer"), "conf"], "nobody" if os.geteuid() == 0 else None
    configuration = _PGBOUNCER.format(port=port, target=postgres.port)
    with _running(command, configuration, port, user) as (process, file):

        def lead_to(other):
            file.write_text(_PGBOUNCER.format(port=port, target=other.port))
            process.send_signal(signal.SIGHUP)

        yield make_url(postgres.url).set(port=port).render_as_string(), lead_to


@contextmanager
def last_release():
    """Gives the command that runs it: its code from git, on the libraries that are installed."""
    archive = subprocess.run(
        ["git", "archive", "--format=zip", LAST_RELEASE, "service"],
        cwd=_REPOSITORY,
        stdout=subprocess.PIPE,
        check=True,
    )
    with tempfile.TemporaryDirectory(prefix="movekeeper-release-") as folder:
        ZipFile(BytesIO(archive.stdout)).extractall(folder)
        yield ["env", f"PYTHONPATH={folder}/service", *MOVEKEEPER]
