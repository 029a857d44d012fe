"""The two files that hold a history: a GM's export, and the log as one reader sees it."""

import math
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from movekeeper.engine import bulk
from movekeeper.engine.commits import Commit
from movekeeper.engine.model import Model, Version
from movekeeper.engine.state import State
from movekeeper.history.exported_facts import without_secrets
from movekeeper.history.log_pages import LogReader
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.runtime.credentials import CAMPAIGN_ID_LENGTH
from movekeeper.store.formats import current_format
from movekeeper.views.visibility import Sight

EXPORT: Literal["movekeeper-export"] = "movekeeper-export"
LOG: Literal["movekeeper-log"] = "movekeeper-log"

_PAGE = 20
_CHUNK = 2**15


class Header(Model):
    format: Literal["movekeeper-export", "movekeeper-log"]
    format_version: Annotated[int, Field(ge=1)]
    """Goes up when a release reshapes something in the file. Every later release reads it."""
    campaign_id: Annotated[str, Field(pattern=rf"^[0-9a-f]{{{CAMPAIGN_ID_LENGTH}}}$")]
    """Every id in the file starts with this."""
    version: Annotated[Version, Field(ge=1)]
    """The campaign's version when the file was made."""

    @model_validator(mode="before")
    @classmethod
    def _weigh(cls, data: Any) -> Any:
        bulk.weigh(data, most=math.inf)
        return data


class Export(Header):
    """A campaign's whole history, less its tokens, invite codes, sealed bids and live seeds."""

    format: Literal["movekeeper-export"]
    commits: tuple[Commit, ...]
    """From version 1, in order and with no gaps."""


def read_in_small_pages(
    campaigns: Campaigns, campaign_id: str, first: int, last: int
) -> AsyncIterator[Commit]:
    """In pages so small that other requests hardly wait while one is fetched."""
    return campaigns.log.scan(campaign_id, first, last, page=_PAGE)


async def _file(
    campaigns: Campaigns, header: Header, line_of: Callable[[Commit], Awaitable[str | None]]
) -> AsyncIterator[str]:
    """One commit a line. If reading fails on the way, the file is left as invalid JSON."""
    text, comma = f'{header.stored().removesuffix("}")},"commits":[', ""
    async for commit in read_in_small_pages(campaigns, header.campaign_id, 1, header.version):
        if line := await line_of(commit):
            text, comma = f"{text}{comma}\n{line}", ","
        if len(text) >= _CHUNK:
            yield text
            text = ""
    yield f"{text}\n]}}\n"


def export_file(campaigns: Campaigns, state: State) -> AsyncIterator[str]:
    async def line_of(commit: Commit) -> str:
        return without_secrets(commit).stored()

    header = Header(
        format=EXPORT, format_version=current_format(), campaign_id=state.id, version=state.version
    )
    return _file(campaigns, header, line_of)


def log_file(campaigns: Campaigns, sight: Sight) -> AsyncIterator[str]:
    async def line_of(commit: Commit) -> str | None:
        seen = await reader.view(commit)
        return seen.model_dump_json() if seen else None

    state, reader = sight.state, LogReader(campaigns, sight)
    header = Header(format=LOG, format_version=1, campaign_id=state.id, version=state.version)
    return _file(campaigns, header, line_of)
