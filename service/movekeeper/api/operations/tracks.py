"""Clocks and progress tracks."""

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import tracks
from movekeeper.commands.characters import Removal
from movekeeper.commands.decide import Decision
from movekeeper.engine.events.tracks import TrackCreated
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.views import shown
from movekeeper.views.results import see_result
from movekeeper.views.visibility import Sight


class TrackResult(shown.Result):
    """What a write did, with the track that it was about."""

    track: shown.Track


def _result(call: Call, decision: Decision, track_id: str) -> TrackResult:
    """A request can be repeated by somebody who is no longer a GM."""
    track = Sight(decision.after, call.viewer).track(decision.after.tracks[track_id])
    if track is None:
        raise Refusal(Code.NOT_FOUND, "This campaign has no such track.")
    return TrackResult(**dict(see_result(decision, call.viewer)), track=track)


@operation("POST", "tracks", Who.PLAYER, status=201)
async def create_track(call: Call, body: tracks.NewTrack) -> TrackResult:
    """Start a clock or another track: on your character, or as a GM on any or on the campaign."""
    done = await call.commit(lambda table: tracks.create_track(table, body))
    return _result(call, done, done.commit.only(TrackCreated).track_id)


@operation("PATCH", "tracks/{trackId}", Who.PLAYER)
async def update_track(call: Call, track_id: str, body: tracks.TrackEdit) -> TrackResult:
    """Fill, empty or edit a track. This is also how one is hidden or revealed."""
    done = await call.commit(lambda table: tracks.edit_track(table, track_id, body))
    return _result(call, done, track_id)


@operation("DELETE", "tracks/{trackId}", Who.PLAYER)
async def remove_track(call: Call, track_id: str, query: Removal) -> shown.Result:
    """Take a track out of the campaign."""
    return await call.result(lambda table: tracks.remove_track(table, track_id, query))
