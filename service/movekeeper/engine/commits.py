"""A commit is one accepted command. Folding commits in order gives the state."""

from collections.abc import Iterable
from functools import partial
from operator import is_
from typing import Annotated, Any, TypeVar

from pydantic import AwareDatetime, Field

from movekeeper.engine.audience import Circle
from movekeeper.engine.events.base import AnyFact, Event, Fact
from movekeeper.engine.events.plays import OutcomeSettled, PlayStarted
from movekeeper.engine.model import Id, Model, Version, unchecked
from movekeeper.engine.play import Line, PlayStatus
from movekeeper.engine.state import State

F = TypeVar("F", bound=Fact)

_OMIT_NONE = Field(exclude_if=partial(is_, None))


class Instead(Model):
    """What those who may not see an event are told of it."""

    fact: AnyFact
    text: Annotated[str | None, _OMIT_NONE] = None


class Entry(Model):
    """A fact, with who may see it and its sentence. Both are fixed when it is written."""

    fact: AnyFact
    seen_by: Annotated[Circle, _OMIT_NONE] = None
    # Who may know which play, and whose request, brought it about.
    cause_seen_by: Annotated[Circle, _OMIT_NONE] = None
    text: Annotated[str | None, _OMIT_NONE] = None
    instead: Annotated[Instead | None, _OMIT_NONE] = None


class Commit(Model):
    version: Version
    # Random, so that a commit from before a restored backup is not mistaken for its successor.
    tag: Annotated[str, Field(pattern=r"^[0-9a-f]{1,32}$")]
    at: AwareDatetime
    session: Version
    member_id: Id | None
    via_member_id: Annotated[Id | None, _OMIT_NONE] = None
    # The play that the command was about, which its result shows.
    play_id: Annotated[Id | None, _OMIT_NONE] = None
    entries: tuple[Entry, ...]

    @property
    def of_the_game(self) -> bool:
        return any(entry.fact.OF_THE_GAME for entry in self.entries)

    def only(self, kind: type[F]) -> F:
        """Its one fact of a kind."""
        (fact,) = (entry.fact for entry in self.entries if isinstance(entry.fact, kind))
        return fact

    def settled_at(self, play_id: str | None = None) -> int | None:
        """The place of the last entry that settles an outcome: this play's, or else any."""
        places = [
            at
            for at, entry in enumerate(self.entries)
            if isinstance(entry.fact, OutcomeSettled) and play_id in (None, entry.fact.play_id)
        ]
        return places[-1] if places else None


def size_of(model: Model) -> int:
    """In bytes, as it is stored."""
    return len(model.stored().encode())


def evolve(state: State, fact: Fact) -> State:
    return fact.apply(state)


def begin(state: State) -> State:
    """Get ready for the next commit's facts. Finished plays live on in the log alone."""
    waiting = {key: play for key, play in state.plays.items() if play.status is PlayStatus.WAITING}
    return state.but(version=state.version + 1, plays=waiting)


def conclude(state: State, commit: Commit, stored: str | None = None) -> State:
    """After a commit's facts: take its tag, date the prompts that it opened, and add its sentences
    to the stories of its plays. Give its `stored` form if that is at hand."""
    changes: dict[str, dict[str, Any]] = {}
    plays = dict(state.plays)
    for entry in commit.entries:
        fact, text = entry.fact, entry.text
        starts = type(fact) is PlayStarted
        if (text or starts) and (key := fact.play_id or "") in plays:
            change = changes.setdefault(key, {})
            if starts:
                change["started_by"] = commit.member_id
            if text and isinstance(fact, Event) and fact.HEADLINE:
                change["headline"] = text
            elif text:
                line = unchecked(Line, text=text, seen_by=entry.seen_by)
                change["lines"] = (*change.get("lines", plays[key].lines), line)
    for key, change in changes.items():
        plays[key] = plays[key].but(**change)
    if (state.prompts or state.opened_at) and state.opened_at.keys() != state.prompts.keys():
        dates = {key: state.opened_at.get(key, commit.at) for key in state.prompts}
        state = state.but(opened_at=dates)
    log_bytes = state.log_bytes + len((stored or commit.stored()).encode())
    return state.but(tag=commit.tag, plays=plays, log_bytes=log_bytes)


def fold(state: State, commits: Iterable[Commit]) -> State:
    for commit in commits:
        state = begin(state)
        for entry in commit.entries:
            state = evolve(state, entry.fact)
        state = conclude(state, commit)
    return state
