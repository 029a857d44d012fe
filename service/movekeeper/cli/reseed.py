"""New dice after a restore, so that nobody meets again the rolls that were lost with it."""

import click

from movekeeper.cli.campaigns import as_operator, for_each_campaign
from movekeeper.cli.group import database_option, main
from movekeeper.commands import taking_over
from movekeeper.runtime.service import Service


@main.command()
@click.argument("campaign_id", required=False)
@database_option
def reseed(campaign_id: str | None, database_url: str | None) -> None:
    """Give one campaign, or all, new dice seeds. Run it after restoring a backup."""

    async def act(service: Service, each: str) -> str:
        await as_operator(service, each, taking_over.reseed)
        return f"Reseeded {each}."

    for_each_campaign(database_url, act, "Not reseeded", only=campaign_id)
