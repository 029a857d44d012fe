"""Recaps and dice statistics. Each request reads a bounded stretch of the log."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from movekeeper.engine.commits import Commit
from movekeeper.engine.events.posts import Posted
from movekeeper.engine.model import Model, Version
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.history.dice_statistics import Luck, PlayerDice
from movekeeper.history.exports import read_gently
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.views.recap import Story, as_text
from movekeeper.views.visibility import Sight

STRETCH = 5000

Session = Annotated[Version, Field(ge=1)]


class RecapQuery(Model):
    session: Session | None = None
    """The game session. By default, the one that is under way."""
    after: Version = 0
    """Go on from here, where an earlier reply gave a `next`."""


class Recap(Model):
    """A game session's story, as you may see it."""

    session: int
    markdown: str
    next: int | None
    """For a very long game session, the `after` that gives more. Null at its end."""


class DiceQuery(Model):
    session: Session | None = None
    """Only the rolls of this game session."""
    after: Version = 0
    """Only the rolls after this version."""


class DiceStatistics(Model):
    """How the dice fell, in the rolls that you may see."""

    players: tuple[PlayerDice, ...]
    next: int | None
    """In a very long campaign, the `after` that counts the next stretch. Null on the last."""


@dataclass(frozen=True)
class _Stretch:
    first: int
    last: int
    next: int | None


async def _stretch(campaigns: Campaigns, state: State, session: int | None, after: int) -> _Stretch:
    first, last = 1, state.version
    if session is not None:
        if session > state.session:
            raise Refusal(Code.NOT_FOUND, f"The latest game session is {state.session}.", "session")
        first, last = await campaigns.log.session_span(state.id, session)
    first, last = max(first, after + 1), min(last, state.version)
    end = min(last, first + STRETCH - 1)
    return _Stretch(first, end, end if end < last else None)


def _has_post(commit: Commit) -> bool:
    return any(isinstance(entry.fact, Posted) for entry in commit.entries)


async def _scene_before(campaigns: Campaigns, state: State, version: int) -> int:
    """A stretch may open with commits that were undone, and their scenes with them."""
    kept = next((kept for kept, last in state.undone if kept < version <= last), version - 1)
    return (await campaigns.at(state.id, kept)).scene


async def recap(campaigns: Campaigns, sight: Sight, query: RecapQuery) -> Recap:
    state = sight.state
    session = query.session or state.session
    stretch = await _stretch(campaigns, state, session, query.after)
    story = None
    async for commit in read_gently(campaigns, state.id, stretch.first, stretch.last):
        if commit.session == session and (_has_post(commit) or not state.is_undone(commit.version)):
            story = story or Story(sight, await _scene_before(campaigns, state, commit.version))
            story.read(commit)
    title = "" if query.after else f"# {as_text(state.name)}: game session {session}\n"
    told = story.markdown() if story else ""
    return Recap(session=session, markdown=title + told, next=stretch.next)


async def dice_statistics(campaigns: Campaigns, sight: Sight, query: DiceQuery) -> DiceStatistics:
    state = sight.state
    stretch = await _stretch(campaigns, state, query.session, query.after)
    if stretch.first > stretch.last:
        return DiceStatistics(players=(), next=None)
    luck = Luck(sight, await campaigns.at(state.id, stretch.first - 1))
    async for commit in read_gently(campaigns, state.id, stretch.first, stretch.last):
        luck.read(commit, counted=query.session in (None, commit.session))
    return DiceStatistics(players=luck.players(), next=stretch.next)
