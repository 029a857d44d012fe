"""Saying beforehand what an undo would do."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from movekeeper.commands.decide import check_version, decide
from movekeeper.commands.undo import Undo
from movekeeper.engine.commits import Commit
from movekeeper.engine.model import Model
from movekeeper.engine.state import State
from movekeeper.engine.table import Table
from movekeeper.history.undo import LOOK_BACK, changes_the_game, plan_undo
from movekeeper.runtime.campaigns import Campaigns

_LISTED = 50


class UndoneCommit(Model):
    """A commit that an undo would take back, or bring back."""

    version: int
    summary: str


class UndoPreview(Model):
    """What an undo would do if it were sent now."""

    expected_version: int
    """Send this with the undo, and it does just what is said here or is refused."""
    to_version: int
    """The game would be as it was after this commit."""
    takes_back: tuple[UndoneCommit, ...]
    """The latest 50 at most, oldest first."""
    brings_back: tuple[UndoneCommit, ...]
    """What an earlier undo took back, and this one would restore. The latest 50 at most."""
    more: bool
    """Whether the undo reaches commits that those lists leave out."""
    summary: str
    """All of this in plain text, for a GM. It may tell secrets."""


def _told(commit: Commit) -> UndoneCommit:
    summary = " ".join(entry.text for entry in commit.entries if entry.text)
    return UndoneCommit(version=commit.version, summary=summary or "A prompt is answered.")


async def _latest(
    campaigns: Campaigns, state: State, first: int, last: int, wanted: Callable[[int], bool]
) -> tuple[list[UndoneCommit], bool]:
    """The latest wanted commits of a stretch, oldest first, and whether it may hold more."""
    found: list[UndoneCommit] = []
    nearest = max(first, last - LOOK_BACK)
    async for commit in campaigns.log.scan(state.id, nearest, last, descending=True, page=20):
        if changes_the_game(commit) and wanted(commit.version):
            if len(found) == _LISTED:
                return found[::-1], True
            found.append(_told(commit))
    return found[::-1], nearest > first


def _paragraph(lead: str, commits: Sequence[UndoneCommit]) -> list[str]:
    return (
        [lead, *(f"Version {each.version}: {each.summary}" for each in commits)] if commits else []
    )


async def preview_undo(campaigns: Campaigns, table: Table, request: Undo) -> UndoPreview:
    state = table.before
    check_version(request.expected_version, state.version)
    plan = await plan_undo(campaigns, state, request)
    # It is tried, so that it is refused as the undo would be. A test's scripted dice are left.
    trial = replace(table.occasion, loaded_dice=None)
    after = decide(state, table.game, table.viewer, trial, plan.command).after
    taken, more_taken = await _latest(
        campaigns, state, plan.to_version + 1, state.version, lambda at: not state.is_undone(at)
    )
    redone = [
        span for span in state.undone if span[0] < plan.to_version and span not in after.undone
    ]
    brought, more_brought = await _latest(
        campaigns,
        state,
        min((kept + 1 for kept, _ in redone), default=plan.to_version + 1),
        plan.to_version,
        lambda at: state.is_undone(at) and not after.is_undone(at),
    )
    more = more_taken or more_brought
    lines = [*_paragraph("This takes back:", taken), *_paragraph("This brings back:", brought)]
    lines += ["It also reaches earlier commits, which are not listed."] if more else []
    lines += [f"The roll is replayed as {request.outcome}."] if request.outcome else []
    return UndoPreview(
        expected_version=state.version,
        to_version=plan.to_version,
        takes_back=tuple(taken),
        brings_back=tuple(brought),
        more=more,
        summary="\n".join(lines) or "This changes nothing in the game.",
    )
