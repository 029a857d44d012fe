"""An operator's commands, for what no token can do."""

import json
import secrets
from collections.abc import Awaitable, Callable

import click

from movekeeper.cli.group import database_option, main, with_service
from movekeeper.commands.members import grant_token
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Role, State
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.runtime import credentials
from movekeeper.runtime.referee import Write
from movekeeper.runtime.service import Service

_OPERATOR = "operator"


def _no_such_campaign() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such campaign. Try `campaigns list`.")


async def as_operator(
    service: Service, campaign_id: str, command: Callable[[Table], object]
) -> None:
    def identify(state: State) -> tuple[str, Viewer]:
        if not state.members:
            raise _no_such_campaign()
        return _OPERATOR, Viewer(None, Role.GM)

    # A long log with no snapshot takes more time to read than a write is given.
    await service.campaigns.current(campaign_id)
    await service.referee.commit(Write(campaign_id, identify, command))


def for_each_campaign(
    database_url: str | None,
    act: Callable[[Service, str], Awaitable[str]],
    failure: str,
    only: str | None = None,
) -> None:
    """Print what `act` says of each. One that is refused does not stop the others."""

    async def work(service: Service) -> bool:
        failed = False
        for each in await service.campaigns.log.campaign_ids() if only is None else [only]:
            try:
                click.echo(await act(service, each))
            except Refusal as refusal:
                failed = True
                click.echo(f"{failure}: {each}. {refusal.message}", err=True)
        return failed

    if with_service(database_url, work):
        raise SystemExit(1)


@main.group()
def campaigns() -> None:
    """List or delete campaigns."""


@campaigns.command("list")
@database_option
def list_campaigns(database_url: str | None) -> None:
    """Print each campaign's id, game, version and name."""

    async def line(service: Service, campaign_id: str) -> str:
        state = await service.campaigns.current(campaign_id)
        name = json.dumps(state.name, ensure_ascii=False)
        return f"{state.id}\t{state.game}\t{state.version}\t{name}"

    for_each_campaign(database_url, line, "Not listed")


@campaigns.command()
@click.argument("campaign_id")
@database_option
@click.confirmation_option(prompt="Erase this campaign and its whole log, for good?")
def delete(campaign_id: str, database_url: str | None) -> None:
    """Erase a campaign for good, even one that cannot be read."""
    if not with_service(database_url, lambda it: it.campaigns.erase_unread(campaign_id, _OPERATOR)):
        raise _no_such_campaign()
    click.echo(f"Erased {campaign_id}.")


@main.command()
@click.argument("campaign_id")
@database_option
def token(campaign_id: str, database_url: str | None) -> None:
    """Print a new token for a campaign's first GM, who has lost theirs."""
    minted = credentials.mint(credentials.Prefix.TOKEN, campaign_id, secrets.token_hex(32), "")

    def command(table: Table) -> None:
        gm = next(member for member in table.state.members.values() if member.role is Role.GM)
        grant_token(table, gm.id, "From the server's operator", credentials.digest(minted))

    with_service(database_url, lambda service: as_operator(service, campaign_id, command))
    click.echo(minted)
