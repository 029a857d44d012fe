"""Finding in the log what a ruling on a play has to take back, if that play is settled."""

from collections.abc import Callable
from functools import partial

from movekeeper.commands.answers import Ruling, rule_outcome
from movekeeper.commands.consequences import Consequences
from movekeeper.commands.decide import check_version
from movekeeper.commands.late_ruling import overrule
from movekeeper.engine.commits import Commit
from movekeeper.engine.events.rulings import PlayReopened
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import is_imported, started_at
from movekeeper.engine.state import State
from movekeeper.engine.table import Table
from movekeeper.history.exports import read_in_small_pages
from movekeeper.history.imported_plays import refusing_if_imported
from movekeeper.history.undo import LOOK_BACK
from movekeeper.runtime.campaigns import Campaigns


async def _settling_commit(campaigns: Campaigns, state: State, play_id: str) -> Commit:
    began = started_at(play_id) or state.version
    first = max(began, state.version - LOOK_BACK)
    async for commit in campaigns.log.scan(
        state.id, first, state.version, descending=True, mentioning=play_id, page=20
    ):
        if state.is_undone(commit.version):
            continue
        facts = (entry.fact for entry in commit.entries)
        if any(isinstance(it, PlayReopened) and play_id in it.set_off_ids for it in facts):
            message = "That play was taken back, with the outcome that set it off."
            raise Refusal(Code.RULES_FORBID, message)
        if commit.settled_at(play_id) is not None:
            return commit
    recent = f" from the last {LOOK_BACK} versions" if first > began else ""
    message = f"That play has neither an unsettled roll nor a standing outcome{recent}."
    raise Refusal(Code.RULES_FORBID, message)


async def _consequences(campaigns: Campaigns, table: Table, play_id: str) -> Consequences:
    state = table.before
    settling = await _settling_commit(campaigns, state, play_id)
    before = await campaigns.at(state.id, settling.version - 1)
    guarded = partial(refusing_if_imported, is_imported(state, play_id), "Edit by hand instead.")
    with guarded():
        consequences = Consequences(table, play_id, before, settling)
    async for commit in read_in_small_pages(
        campaigns, state.id, settling.version + 1, state.version
    ):
        with guarded():
            consequences.read(commit)
    return consequences


async def ruling_command(
    campaigns: Campaigns, now: Table, play_id: str, ruling: Ruling
) -> Callable[[Table], None]:
    """Its refusal waits until the command runs, since a repeat must find its first result."""
    play = now.state.plays.get(play_id)
    if (play and play.unsettled) or not now.is_ours(play_id):
        return partial(rule_outcome, play_id=play_id, ruling=ruling)
    found: Consequences | Refusal
    try:
        found = await _consequences(campaigns, now, play_id)
    except Refusal as refusal:
        found = refusal

    def command(table: Table) -> None:
        check_version(ruling.expected_version, table.before.version)
        if isinstance(found, Refusal):
            raise found
        if table.before.tag != now.before.tag:
            message = "Something else has just happened. Look at it, then rule again."
            raise Refusal(Code.VERSION_CONFLICT, message)
        overrule(table, found, ruling)

    return command
