"""Taking a history out, and starting a campaign from one."""

from collections.abc import AsyncIterator
from typing import Annotated

from pydantic import Field
from starlette.requests import ClientDisconnect
from starlette.responses import Response, StreamingResponse

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.api.operations.campaigns import CampaignCreation, creation, creator, new_campaign_id
from movekeeper.engine.model import Model, Name, Version
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.history import copies, exports, imports

JSON = "application/json"


class Fork(Model):
    """A copy of the campaign to make."""

    name: Name | None = None
    """By default it keeps the name that it had."""
    at_version: Annotated[Version, Field(ge=1)] | None = None
    """Copy the history up to this commit. By default, all of it."""


def _download(text: AsyncIterator[str], name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return StreamingResponse(text, headers=headers, media_type=JSON)


def _claim(call: Call) -> copies.Claim:
    return copies.Claim(new_campaign_id(call), creator(call), call.idempotency, call.minted_digest)


@operation("GET", "export", Who.GM, produces=JSON)
async def export_campaign(call: Call) -> Response:
    """Download the whole history, to keep or to import. schema/export.schema.json describes it."""
    state = call.state
    file = exports.export_file(call.service.campaigns, state)
    return _download(file, f"movekeeper-{state.id}-{state.version}.json")


@operation("GET", "log/download", produces=JSON)
async def download_log(call: Call) -> Response:
    """Download the whole log, as you may see it. `movekeeper verify` checks its dice."""
    file = exports.log_file(call.service.campaigns, call.sight)
    return _download(file, f"movekeeper-log-{call.state.id}-{call.state.version}.json")


@operation("POST", "/v1/campaigns/import", Who.CREATOR, status=201, consumes=JSON)
async def import_campaign(call: Call) -> CampaignCreation:
    """Start a campaign from an export, and become its GM. The body is the export."""
    if int(call.request.headers.get("content-length", 0)) > imports.FILE_BYTES:
        raise imports.too_large()
    sender = call.service.rates.payer(None, call.caller.address)
    try:
        made = await imports.import_campaign(
            call.service, _claim(call), call.request.stream(), sender
        )
    except ClientDisconnect:
        raise Refusal(Code.UNREADABLE_BODY, "The body is cut short.") from None
    return creation(call, made)


@operation("POST", "fork", Who.GM, status=201, commits=False)
async def fork_campaign(call: Call, body: Fork) -> CampaignCreation:
    """Start a campaign with this one's history, and become its GM. It rolls dice of its own."""
    made = await copies.fork(
        call.service, _claim(call), call.state, call.viewer.member_id, body.at_version, body.name
    )
    return creation(call, made)
