"""What the commands share: their settings, and errors without a traceback."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import click
from pydantic import ValidationError
from sqlalchemy import exc

from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.service import Service
from movekeeper.settings import Settings
from movekeeper.store.schema import migrate

T = TypeVar("T")

database_option = click.option(
    "--database-url",
    metavar="URL",
    help="postgresql://... By default, a SQLite file in your data folder.",
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.message) from None


@click.group(cls=_Commands)
@click.version_option(package_name="movekeeper")
def main() -> None:
    """Movekeeper referees tabletop role-playing games.

    Each option can also be set as a variable: --database-url as MOVEKEEPER_DATABASE_URL.
    """


def prepare(**options: Any) -> Settings:
    """The settings, with the options that were given on top, and the schema up to date."""
    try:
        settings = Settings(**{key: value for key, value in options.items() if value is not None})
        migrate(settings.database_url)
    except ValidationError as failure:
        error = failure.errors()[0]
        names = f"MOVEKEEPER_{str(error['loc'][0]).upper()}: " if error["loc"] else ""
        raise click.UsageError(f"{names}{error['msg']}") from None
    except (exc.ArgumentError, ValueError) as error:
        raise click.UsageError(f"The database URL cannot be used. {error}") from None
    except exc.DBAPIError as error:
        raise click.ClickException(f"The database cannot be used: {error.orig}") from None
    return settings


def with_service(database_url: str | None, work: Callable[[Service], Awaitable[T]]) -> T:
    async def run(service: Service) -> T:
        try:
            return await work(service)
        finally:
            await service.close()

    # Psycopg refuses the loop that Windows has by default.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(run(Service(prepare(database_url=database_url))))
