"""New dice after a restore, so that nobody meets again the rolls that were lost with it."""

import click

from movekeeper.cli.campaigns import operator_write
from movekeeper.cli.group import database_option, main, with_service
from movekeeper.engine.commands import fresh_starts
from movekeeper.engine.refusals import Refusal
from movekeeper.runtime.service import Service


@main.command()
@click.argument("campaign_id", required=False)
@database_option
def reseed(campaign_id: str | None, database_url: str | None) -> None:
    """Give one campaign, or all, new dice seeds. Run it after restoring a backup."""

    async def work(service: Service) -> int:
        failed = 0
        everyone = campaign_id is None
        for each in await service.campaigns.log.campaign_ids() if everyone else [campaign_id or ""]:
            try:
                await service.referee.commit(operator_write(each, fresh_starts.reseed))
                click.echo(f"Reseeded {each}.")
            except Refusal as refusal:
                failed += 1
                click.echo(f"Not reseeded: {each}. {refusal.message}", err=True)
        return failed

    if with_service(database_url, work):
        raise SystemExit(1)
