"""Running the server."""

import ipaddress
import os
from contextlib import suppress
from typing import Any

import click
import uvicorn
from starlette.applications import Starlette

from movekeeper.cli.group import database_option, main, prepare
from movekeeper.store.database import parse_url


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def worker() -> Starlette:
    """One process's application, with what is slow to build built before it listens."""
    from movekeeper.api.app import create_app
    from movekeeper.api.graphql.schema import schema

    schema()
    return create_app()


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
    from movekeeper.api.http import BODY_BYTES

    settings = prepare(**options)
    url = parse_url(settings.database_url)
    if not (settings.api_keys or settings.open or _is_loopback(settings.host)):
        raise click.UsageError(
            f"On {settings.host}, anybody could create campaigns. "
            "Set MOVEKEEPER_API_KEYS, or pass --open if you mean that."
        )
    if settings.workers > 1 and url.get_backend_name() == "sqlite":
        raise click.UsageError("SQLite serves one process. For more, pass a Postgres URL.")
    click.echo(f"Keeping campaigns in {url.set(query={})}", err=True)
    # Workers are fresh processes, which read their settings from the environment.
    os.environ["MOVEKEEPER_DATABASE_URL"] = settings.database_url
    uvicorn.run(
        f"{__name__}:worker",
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        access_log=False,
        ws_max_size=BODY_BYTES,
        # Compressing is done for each socket apart, which would undo sharing one message.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=int(settings.write_deadline) + 1,
    )


@main.command()
@database_option
def migrate(database_url: str | None) -> None:
    """Bring the database's schema up to date."""
    prepare(database_url=database_url)
    click.echo("The schema is up to date.")
