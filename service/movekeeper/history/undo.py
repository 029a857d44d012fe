"""Working out from the log how far back an undo goes."""

from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import dropwhile

from movekeeper.commands import undo
from movekeeper.commands.answers import Ruling
from movekeeper.commands.decide import check_version, decide
from movekeeper.commands.late_ruling import is_late_ruling
from movekeeper.engine.audience import GMS_ONLY, Circle, common
from movekeeper.engine.commits import Commit
from movekeeper.engine.events.base import Event
from movekeeper.engine.events.fields import SharedFitted
from movekeeper.engine.events.history import Undone
from movekeeper.engine.events.homebrew import EditionAdopted, RulesStored, SheetFitted
from movekeeper.engine.events.members import MemberRemoved
from movekeeper.engine.events.plays import PlayStarted
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import started_at
from movekeeper.engine.state import State
from movekeeper.engine.table import Table
from movekeeper.engine.words import listed, quoted
from movekeeper.history.imported_plays import any_imported, refusing_if_imported
from movekeeper.runtime.campaigns import Campaigns

# An undo with no `toVersion` looks at no more commits than this.
LOOK_BACK = 1000
_NAMED = 5
_ADOPTING = (RulesStored, EditionAdopted, SharedFitted, SheetFitted)


def _undone_by(commit: Commit) -> Undone | None:
    return next((entry.fact for entry in commit.entries if isinstance(entry.fact, Undone)), None)


def changes_the_game(commit: Commit) -> bool:
    """False for an undo, an import or a change of members, even if that changes prompts and
    characters too. An undo would leave the cause in place, and they would only change again."""
    facts = [entry.fact for entry in commit.entries]
    if facts and isinstance(facts[0], RulesStored | EditionAdopted):
        # Any command may begin by bringing the campaign up to its game's installed file.
        facts = list(dropwhile(lambda fact: isinstance(fact, _ADOPTING), facts))
    if commit.play_id is not None or not facts:
        return commit.of_the_game
    return facts[0].OF_THE_GAME and not any(isinstance(fact, MemberRemoved) for fact in facts)


async def _standing(campaigns: Campaigns, state: State, first: int) -> AsyncIterator[Commit]:
    """The commits from `first` on that changed the game and still stand, the newest first."""
    first = max(first, state.version - LOOK_BACK)
    async for commit in campaigns.log.scan(
        state.id, first, state.version, descending=True, page=20
    ):
        if changes_the_game(commit) and not state.is_undone(commit.version):
            yield commit


def _began_together(one: str | None, other: str | None) -> bool:
    """True of a play and every play that is a part of it."""
    return one is not None and other is not None and started_at(one) == started_at(other)


async def _check_alone(campaigns: Campaigns, state: State, first: int, play_id: str | None) -> None:
    """Refuse if going back to before `first` would take more than a play and what it set off."""
    family, others = {play_id}, []
    for commit in reversed([commit async for commit in _standing(campaigns, state, first)]):
        if commit.play_id in family or _began_together(commit.play_id, play_id):
            family |= {e.fact.play_id for e in commit.entries if isinstance(e.fact, PlayStarted)}
        else:
            told = next((entry.text for entry in commit.entries if entry.text), "an answer")
            others.append(f"version {commit.version}, {quoted(told, 80)}")
    if others or state.version - first > LOOK_BACK:
        more = ["more"] if len(others) > _NAMED or not others else []
        message = (
            f"Undoing that play would also undo {listed(others[:_NAMED] + more)}. "
            f"To go ahead, undo to version {first - 1}."
        )
        raise Refusal(Code.RULES_FORBID, message, "toVersion", to_version=first - 1)


async def _beginning(campaigns: Campaigns, state: State, last: Commit) -> int:
    """The version that began a commit's play, or else that of the latest late ruling on it."""
    began = started_at(last.play_id or "") or last.version
    if began < last.version:
        async for commit in _standing(campaigns, state, began):
            if _began_together(commit.play_id, last.play_id) and is_late_ruling(commit):
                return commit.version
    return began


async def _last(campaigns: Campaigns, state: State, replaying: bool) -> int:
    """The version to go back to, to undo the last play or edit, or to replay the last roll."""
    async for commit in _standing(campaigns, state, 2):
        if replaying and (at := commit.settled_at()) is not None:
            first, play_id = commit.version, commit.play_id or commit.entries[at].fact.play_id
        elif not replaying:
            first, play_id = await _beginning(campaigns, state, commit), commit.play_id
        else:
            continue
        await _check_alone(campaigns, state, first, play_id)
        return first - 1
    what = "settled roll to replay" if replaying else "play or edit to undo"
    raise Refusal(Code.RULES_FORBID, f"There is no recent {what}.")


def _tried_first(
    state: State, play_ids: Iterable[str], planned: Callable[[Table], None]
) -> Callable[[Table], None]:
    """An import tried only the plays that still waited, and an undo can bring back any other."""

    def command(table: Table) -> None:
        with refusing_if_imported(True, "Go back to before it began.", "toVersion"):
            trial = replace(table.occasion, loaded_dice=None)
            decide(table.before, table.game, table.viewer, trial, planned)
        planned(table)

    return command if any_imported(state, play_ids) else planned


@dataclass(frozen=True)
class Plan:
    """The version that an undo goes back to, and the command that does it."""

    to_version: int
    command: Callable[[Table], None]


def _witnesses(commit: Commit) -> Circle:
    """Who knows all that a commit did to the game, or why an undo was made."""
    circles = (
        common(entry.seen_by, entry.cause_seen_by)
        for entry in commit.entries
        if isinstance(entry.fact, Event)
        and (entry.fact.OF_THE_GAME or isinstance(entry.fact, Undone))
    )
    return reduce(common, circles, None)


async def _witnesses_since(campaigns: Campaigns, state: State, version: int) -> Circle:
    """Who saw all that came after a version. Too far back to look, only the GMs are sure to."""
    if state.version - version > LOOK_BACK:
        return GMS_ONLY
    circle: Circle = None
    async for commit in campaigns.log.scan(state.id, version + 1, state.version, page=20):
        circle = common(circle, _witnesses(commit))
    return circle


async def plan_undo(campaigns: Campaigns, state: State, request: undo.Undo) -> Plan:
    outcome, reason = request.outcome, request.reason
    if outcome is not None and not reason:
        raise Refusal(Code.INVALID_INPUT, "Give a reason for changing the outcome.", "reason")
    version = request.to_version or await _last(campaigns, state, outcome is not None)
    if version >= state.version:
        message = f"Go back to a version before the latest, which is {state.version}."
        raise Refusal(Code.RULES_FORBID, message, "toVersion")
    step = await campaigns.decision(state.id, version + 1)
    past, circle = (
        step.before,
        await _witnesses_since(campaigns, state, version) if reason else None,
    )
    if outcome is None or not reason:
        rewind = partial(undo.rewind, past=past, reason=reason, reason_seen_by=circle)
        return Plan(version, _tried_first(state, past.plays, rewind))
    if earlier := _undone_by(step.commit):
        past = await campaigns.at(state.id, earlier.to_version)
    ruling = Ruling(outcome=outcome, reason=reason)
    replay = partial(
        undo.replay_roll, past=past, commit=step.commit, ruling=ruling, reason_seen_by=circle
    )
    return Plan(version, _tried_first(state, past.plays | step.after.plays, replay))


async def undo_command(
    campaigns: Campaigns, state: State, request: undo.Undo
) -> Callable[[Table], None]:
    """Its refusal waits until the command runs, since a repeat must find its first result."""
    planned: Callable[[Table], None] | Refusal
    try:
        planned = (await plan_undo(campaigns, state, request)).command
    except Refusal as refusal:
        planned = refusal

    def command(table: Table) -> None:
        check_version(request.expected_version, table.before.version)
        if isinstance(planned, Refusal):
            raise planned
        if request.to_version is None and table.before.tag != state.tag:
            message = "Something else has just happened. Look at it, then undo again."
            raise Refusal(Code.VERSION_CONFLICT, message)
        planned(table)

    return command
