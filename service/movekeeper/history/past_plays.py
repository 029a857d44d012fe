"""Finding a play by its id, in the log if the state no longer has it."""

from movekeeper.engine.events.plays import PlayFinished, PlayStarted
from movekeeper.engine.events.rulings import PlayReopened
from movekeeper.engine.play import PlayStatus
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.start_play import started_at
from movekeeper.engine.state import State
from movekeeper.history.undo import LOOK_BACK
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.views import shown
from movekeeper.views.visibility import Sight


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
