"""Recaps and dice statistics. Each request reads a bounded stretch of the log."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from movekeeper.engine.commits import Commit
from movekeeper.engine.events.history import GameRestored
from movekeeper.engine.events.posts import Posted
from movekeeper.engine.model import Model, Version
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.history.dice_statistics import DiceCounter, PlayerDice
from movekeeper.history.exports import read_in_small_pages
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
        if span := state.undone_span(last):
            # On to the undo that came back to this game session.
            last = span[1] + 1
    first, last = max(first, after + 1), min(last, state.version)
    end = min(last, first + STRETCH - 1)
    return _Stretch(first, end, end if end < last else None)


async def _scene_before(campaigns: Campaigns, state: State, version: int) -> int:
    """A stretch may open with commits that were undone, and their scenes with them."""
    span = state.undone_span(version)
    return (await campaigns.at(state.id, span[0] if span else version - 1)).scene


class _Sessions:
    """Says which game session's recap tells a commit. An undo, and each post that it passes over,
    belong to the one that it goes back to. What it takes back belongs to none."""

    def __init__(self, campaigns: Campaigns, state: State) -> None:
        self._log, self._state = campaigns.log, state
        self._after_version: dict[int, int | None] = {}

    async def of(self, commit: Commit) -> int | None:
        facts = [entry.fact for entry in commit.entries]
        if (span := self._state.undone_span(commit.version)) is None:
            restored = (fact.session for fact in facts if isinstance(fact, GameRestored))
            return next(restored, commit.session)
        if not any(isinstance(fact, Posted) for fact in facts):
            return None
        if (kept := span[0]) not in self._after_version:
            self._after_version[kept] = await self._log.session_of(self._state.id, kept + 1)
        return self._after_version[kept]


async def recap(campaigns: Campaigns, sight: Sight, query: RecapQuery) -> Recap:
    state = sight.state
    session = query.session or state.session
    stretch = await _stretch(campaigns, state, session, query.after)
    story, sessions = None, _Sessions(campaigns, state)
    async for commit in read_in_small_pages(campaigns, state.id, stretch.first, stretch.last):
        if await sessions.of(commit) == session:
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
    counter = DiceCounter(sight, await campaigns.at(state.id, stretch.first - 1))
    async for commit in read_in_small_pages(campaigns, state.id, stretch.first, stretch.last):
        counter.read(commit, counted=query.session in (None, commit.session))
    return DiceStatistics(players=counter.players(), next=stretch.next)
