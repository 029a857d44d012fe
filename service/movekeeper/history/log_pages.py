"""Looking things up in a campaign's log, as one viewer may see them."""

import asyncio
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from movekeeper.engine.commits import Commit, fold
from movekeeper.engine.events.plays import PlayFinished, PlayStarted
from movekeeper.engine.events.rulings import PlayReopened
from movekeeper.engine.model import Id, Model, Name, Version
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import started_at
from movekeeper.engine.state import State
from movekeeper.history.undo import LOOK_BACK
from movekeeper.runtime.campaigns import Campaigns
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
        await asyncio.sleep(0)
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


async def _last_version_of_play(campaigns: Campaigns, sight: Sight, play_id: str) -> int | None:
    """The commit that finished a play, or for a play that was undone the last that touched it."""
    state, first, last = sight.state, started_at(play_id), None
    if first is None:
        return None
    opening = [commit async for commit in campaigns.log.scan(state.id, first, first)]
    # A play that is part of another has that one's version in its id, but may have begun later.
    if not any(isinstance(e.fact, PlayStarted) for commit in opening for e in commit.entries):
        return None
    async for commit in campaigns.log.scan(
        state.id, first, state.version, mentioning=play_id, page=1
    ):
        facts = [entry.fact for entry in commit.entries if entry.fact.play_id == play_id]
        last = commit.version if facts else last
        finished = any(isinstance(fact, PlayFinished) for fact in facts)
        if finished and not state.is_undone(commit.version):
            break
    return last


async def _after_late_rulings(
    campaigns: Campaigns, state: State, play_id: str, version: int
) -> tuple[int, bool]:
    """A play goes on after its end if a GM overrules it. This gives its last version, and whether
    it was taken back with an outcome that had set it off."""
    searched, taken_back = version - 1, False
    while searched < (reach := min(state.version, version + LOOK_BACK + 1)):
        async for commit in campaigns.log.scan(state.id, searched + 1, reach, mentioning=play_id):
            for fact in () if state.is_undone(commit.version) else (e.fact for e in commit.entries):
                version = commit.version if fact.play_id == play_id else version
                taken_back |= isinstance(fact, PlayReopened) and play_id in fact.set_off_ids
        searched = reach
    return version, taken_back


async def find_play(campaigns: Campaigns, sight: Sight, play_id: str) -> shown.Play:
    state = sight.state
    play, undone = state.plays.get(play_id), False
    in_the_log = play is None or play.status is PlayStatus.CANCELLED
    if in_the_log and (version := await _last_version_of_play(campaigns, sight, play_id)):
        version, taken_back = await _after_late_rulings(campaigns, state, play_id, version)
        play = (await campaigns.at(state.id, version)).plays.get(play_id)
        undone = taken_back or state.is_undone(version)
        if play and play.status is PlayStatus.WAITING:
            play = play.but(status=PlayStatus.CANCELLED)
    if seen := play and sight.play(play):
        return seen.but(undone=undone)
    raise Refusal(Code.NOT_FOUND, "This campaign has no such play.")
