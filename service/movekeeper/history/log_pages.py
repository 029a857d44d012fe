"""A campaign's log, a page at a time, as one viewer may see it."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.events.plays import PlayStarted
from movekeeper.engine.model import Id, Model, Name, Version
from movekeeper.engine.state import State
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.store.pacing import Turns
from movekeeper.store.snapshots import INTERVAL
from movekeeper.views import shown
from movekeeper.views.visibility import Sight, each_seen, edits_a_sheet

PAGE_COMMITS = 500
# One page looks at no more versions than this, however few of them it may show.
PAGE_VERSIONS = 2000


class Order(StrEnum):
    """Oldest first, or newest first."""

    ASC = "ASC"
    DESC = "DESC"


class LogQuery(Model):
    after: Version = 0
    """Only commits after this version."""
    before: Version | None = None
    """Only commits before this version."""
    order: Order = Order.ASC
    limit: Annotated[int, Field(ge=1, le=PAGE_COMMITS)] = 100
    character_id: Id | None = None
    """Only commits that involve this character."""
    session: Version | None = None
    """Only commits of this game session."""
    text: Name | None = None
    """Only commits whose summary has this in it, in any letter case."""


class LogPage(Model):
    """Some of a campaign's commits. Those with nothing for you are left out."""

    commits: tuple[shown.Commit, ...]
    next: int | None
    """The `after` (descending, the `before`) that gives the next page. Null on the last one."""


def _matches(sight: Sight, commit: Commit, query: LogQuery) -> bool:
    who = query.character_id
    if query.text:
        summary = " ".join(e.text for e in each_seen(sight.entry, commit.entries) if e.text)
        if query.text.casefold() not in summary.casefold():
            return False
    return query.session in (None, commit.session) and any(
        who is None
        or getattr(entry.fact, "character_id", None) == who
        or (isinstance(entry.fact, PlayStarted) and who in entry.fact.target_ids)
        for entry in each_seen(sight.entry, commit.entries)
    )


class LogReader:
    """Shows commits to a viewer. Given them oldest first, it folds each stretch of the log once."""

    def __init__(self, campaigns: Campaigns, sight: Sight) -> None:
        self._campaigns = campaigns
        self._sight = sight
        self._past: State | None = None
        self._turns = Turns()

    async def _state_after(self, commit: Commit) -> State:
        past, now = self._past, self._sight.state
        if commit.version == now.version:
            return now
        if past is None or not 0 < commit.version - past.version < INTERVAL:
            return await self._campaigns.at(now.id, commit.version)
        if commit.version > past.version + 1:
            between = self._campaigns.log.scan(now.id, past.version + 1, commit.version - 1)
            past = fold(past, [each async for each in between])
        return fold(past, [commit])

    async def view(self, commit: Commit) -> shown.Commit | None:
        await self._turns.give_way()
        if not edits_a_sheet(commit):
            return self._sight.commit(commit, self._sight.state)
        self._past = await self._state_after(commit)
        return self._sight.commit(commit, self._past)


async def read_log(campaigns: Campaigns, sight: Sight, query: LogQuery) -> LogPage:
    """Where a page ends depends only on versions and on what the viewer sees."""
    state, descending = sight.state, query.order is Order.DESC
    first = query.after + 1
    last = state.version if query.before is None else min(state.version, query.before - 1)
    if query.session is not None:
        begins, ends = await campaigns.log.session_span(state.id, query.session)
        first, last = max(first, begins), min(last, ends)
    resume = None
    if last - first >= PAGE_VERSIONS and descending:
        resume = first = last - PAGE_VERSIONS + 1
    elif last - first >= PAGE_VERSIONS:
        resume = last = first + PAGE_VERSIONS - 1
    page: list[Commit] = []
    async for commit in campaigns.log.scan(
        state.id,
        first,
        last,
        descending=descending,
        mentioning=query.character_id,
        page=max(query.limit + 1, 50),
    ):
        if _matches(sight, commit, query):
            if len(page) == query.limit:
                resume = page[-1].version
                break
            page.append(commit)
    reader, way = LogReader(campaigns, sight), -1 if descending else 1
    seen = [view for commit in page[::way] if (view := await reader.view(commit))]
    return LogPage(commits=tuple(seen[::way]), next=resume)
