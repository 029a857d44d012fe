"""Campaigns, their past versions and their log."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.api.operations.games import game_named
from movekeeper.commands import campaigns
from movekeeper.commands.decide import Decision, check_version
from movekeeper.engine.events.campaign import CampaignErased
from movekeeper.engine.events.members import TokenIssued
from movekeeper.engine.game import Game
from movekeeper.engine.model import Command, Id, Model, Version
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Role
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer
from movekeeper.history import log_pages
from movekeeper.runtime import credentials
from movekeeper.runtime.referee import Write, key_reused
from movekeeper.store.pacing import let_others_run
from movekeeper.views import shown
from movekeeper.views.visibility import Sight


class CampaignCreation(Model):
    """A new campaign, and the way into it."""

    campaign: shown.Campaign
    token: str
    """Its first GM's token. It is shown only now."""


class CampaignResult(Model):
    """A campaign after an edit."""

    version: int
    campaign: shown.Campaign


class Erasure(Model):
    """A campaign that is gone for good."""

    campaign_id: Id


class VersionQuery(Model):
    version: Annotated[Version, Field(ge=1)] | None = None
    """Read the campaign as it was after this commit."""


def new_campaign_id(call: Call) -> str:
    """A repeat of the call gets the same id, and so finds the campaign that the first one made."""
    return credentials.derive(call.secret, "campaign")[: credentials.CAMPAIGN_ID_LENGTH]


def creator(call: Call) -> str:
    """Whose idempotency key it is, when the caller is no member yet."""
    return "key:" + credentials.derive(call.secret, "caller")[:16]


def creation(call: Call, decision: Decision) -> CampaignCreation:
    """The reply to a commit that gave a new campaign its GM."""
    issued = decision.commit.only(TokenIssued)
    call.state, call.viewer = decision.after, Viewer(issued.member_id, Role.GM)
    return CampaignCreation(
        campaign=call.sight.campaign(),
        token=call.mint(credentials.Prefix.TOKEN, decision.after.id, decision.commit.tag),
    )


async def _homebrew(call: Call, text: str, game: Game) -> Callable[[Table], None]:
    # These load the whole language, which a campaign with no file does not need.
    from movekeeper.api.operations.homebrew import sent_file
    from movekeeper.commands.homebrew import change_homebrew

    compiled = await sent_file(call, text, game, None)
    return lambda table: change_homebrew(table, compiled)


@operation("POST", "/v1/campaigns", Who.CREATOR, status=201, takes_file=True)
async def create_campaign(call: Call, body: campaigns.NewCampaign) -> CampaignCreation:
    """Start a campaign, and become its GM."""
    call.check_game(body.game, Code.INVALID_INPUT)
    game, text = await game_named(body.game, Code.INVALID_INPUT), body.homebrew
    add_homebrew = None if text is None else await _homebrew(call, text, game)

    def command(table: Table) -> None:
        if table.before.version or table.before.erased:
            raise key_reused()
        campaigns.create_campaign(table, body, call.minted_digest(table))
        if add_homebrew:
            add_homebrew(table)

    write = Write(
        new_campaign_id(call),
        lambda state: (creator(call), Viewer(None, Role.GM)),
        command,
        call.idempotency,
        game,
    )
    await let_others_run(len(call.body))
    return creation(call, await call.service.referee.commit(write))


@operation("GET", "")
async def campaign(call: Call, query: VersionQuery) -> shown.Campaign:
    """Read the campaign, as you may see it."""
    state = call.state
    if query.version is not None and query.version > state.version:
        raise Refusal(Code.NOT_FOUND, f"The latest version is {state.version}.", "version")
    if query.version is not None and query.version < state.version:
        state = await call.service.campaigns.at(state.id, query.version)
    return Sight(state, call.viewer).campaign()


@operation("PATCH", "", Who.GM)
async def update_campaign(call: Call, body: campaigns.CampaignEdit) -> CampaignResult:
    """Change the campaign's name, settings or GM notes."""
    await call.commit(lambda table: campaigns.edit_campaign(table, body))
    return CampaignResult(version=call.state.version, campaign=call.sight.campaign())


@operation("DELETE", "", Who.GM, status=204, idempotent=False)
async def erase_campaign(call: Call, query: Command) -> Erasure:
    """Erase the campaign and its whole log, for good."""

    def command(table: Table) -> None:
        check_version(query.expected_version, table.before.version)
        table.record(CampaignErased())

    await call.commit(command)
    return Erasure(campaign_id=call.state.id)


@operation("GET", "log")
async def log(call: Call, query: log_pages.LogQuery) -> log_pages.LogPage:
    """Read the campaign's commits, a page at a time."""
    return await log_pages.read_log(call.service.campaigns, call.sight, query)
