"""Running the server."""

import gc
import ipaddress
import logging.config
import os
import tempfile
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from typing import Any

import click
import uvicorn
from sqlalchemy.exc import ArgumentError
from starlette.applications import Starlette

from movekeeper.cli.group import database_option, main, prepare
from movekeeper.store.addresses import parse_url

log = logging.getLogger(__name__)

# A move makes thousands of short-lived objects and next to no cycles. Python's default is 700.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _is_postgres(url: str) -> bool:
    with suppress(ArgumentError, ValueError):
        return parse_url(url).get_backend_name() == "postgresql"
    return False


def worker() -> Starlette:
    """One process's application."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    from movekeeper.api.app import create_app
    from movekeeper.runtime.heap import HEAP

    app = create_app()
    HEAP.turn_on()
    return app


@main.command()
@click.option("--host", help="The address to listen on. Default: 127.0.0.1.")
@click.option("--port", type=int, help="Default: 8000.")
@database_option
@click.option("--workers", type=int, help="How many processes. More than one needs Postgres.")
@click.option(
    "--open",
    is_flag=True,
    default=None,
    help="Listen beyond loopback with no API keys, so that anybody can create campaigns.",
)
def serve(**options: Any) -> None:
    """Bring the database's schema up to date, and serve."""
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    from movekeeper.api import logs, metrics
    from movekeeper.api.connections import uvicorn_options

    settings = prepare(**options)
    if not (settings.api_keys or settings.open or _is_loopback(settings.host)):
        raise click.UsageError(
            f"On {settings.host}, anybody could create campaigns. "
            "Set MOVEKEEPER_API_KEYS, or pass --open if you mean that."
        )
    if settings.workers > 1 and not _is_postgres(settings.database_url):
        raise click.UsageError("SQLite serves one process. For more, pass a Postgres URL.")
    if settings.listen_url and not _is_postgres(settings.listen_url):
        raise click.UsageError("MOVEKEEPER_LISTEN_URL should be a whole postgresql:// URL.")
    if settings.otlp_url and not (find_spec("opentelemetry") and find_spec("opentelemetry.sdk")):
        raise click.UsageError("MOVEKEEPER_OTLP_URL needs the extra: install movekeeper[otel].")
    logging.config.dictConfig(logs.config(settings))
    log.info("Keeping campaigns in %s", parse_url(settings.database_url).set(query={}))
    # Workers are fresh processes, which read their settings from the environment.
    os.environ["MOVEKEEPER_DATABASE_URL"] = settings.database_url
    with ExitStack() as running:
        if settings.workers > 1:
            counts = tempfile.TemporaryDirectory(prefix="movekeeper-metrics-")
            os.environ[metrics.SHARED_FOLDER] = running.enter_context(counts)
        uvicorn.run(
            f"{__name__}:worker",
            factory=True,
            host=settings.host,
            port=settings.port,
            workers=settings.workers,
            # On a busy machine a starting worker misses Uvicorn's own 5 seconds, and is killed.
            timeout_worker_healthcheck=30,
            log_config=logs.config(settings),
            server_header=False,
            forwarded_allow_ips=[str(network) for network in settings.trusted_proxies],
            # Compressing is done for each socket apart, which would undo sharing one message.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=int(settings.write_deadline) + 1,
            **uvicorn_options(settings.database_url),
        )


@main.command()
@database_option
def migrate(database_url: str | None) -> None:
    """Bring the database's schema up to date."""
    prepare(database_url=database_url)
    click.echo("The schema is up to date.")
