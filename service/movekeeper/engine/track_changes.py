"""The facts that start or change a track, each with who may see it."""

from collections.abc import Iterator
from typing import Any

from movekeeper.engine import limits
from movekeeper.engine.audience import GMS_ONLY, Circle, common, includes
from movekeeper.engine.events import tracks
from movekeeper.engine.events.base import Fact
from movekeeper.engine.state import State
from movekeeper.engine.tracks import Track
from movekeeper.engine.viewer import Viewer

Facts = Iterator[tuple[Fact, Circle]]


def limit_in_the_way(state: State, viewer: Viewer, track: Track) -> str | None:
    """The limit that one more track would pass, in words.

    A player's hidden tracks count only against another hidden one, so the count tells no secret.
    """
    if len(state.tracks) >= limits.TRACKS:
        return f"{limits.TRACKS} tracks a campaign"
    if viewer.is_gm:
        return None
    theirs = {c.id for c in state.characters.values() if c.member_id == viewer.member_id}
    share = theirs if track.character_id in theirs else {track.character_id}
    held = sum(
        each.character_id in share and (track.hidden or viewer.within(state.who_sees(each)))
        for each in state.tracks.values()
    )
    most = limits.TRACKS_PER_PLAYER
    return f"{most} tracks that a player makes" if held >= most else None


def made_for(track: Track, audience: Circle) -> Track:
    """A new track, which nobody outside the audience of the play that makes it will see."""
    if audience == GMS_ONLY:
        return track.but(hidden=True)
    return track if track.hidden else track.but(seen_by=audience)


def _whole(track: Track) -> dict[str, Any]:
    return {
        "track_id": track.id,
        "name": track.name,
        "kind": track.kind,
        "size": track.size,
        "filled": track.filled,
        "owner_id": track.character_id,
        "track_fields": track.fields,
    }


def of_start(state: State, track: Track) -> Facts:
    yield tracks.TrackStored(track=track), None
    yield tracks.TrackCreated(**_whole(track)), state.who_sees(track)


def of_change(state: State, new: Track, reason: str | None, audience: Circle) -> Facts:
    """Hiding comes first and revealing last, so that nobody sees a change made out of sight.

    A secret play, which has an `audience`, reveals nothing and gives no reason to others.
    """
    old = state.tracks[new.id]
    was_seen = state.who_sees(old)
    if audience is not None and not includes(was_seen, state.who_sees(new)):
        new = made_for(new.but(hidden=False), was_seen)
    seen = state.who_sees(new)
    throughout = common(was_seen, seen)
    reason = reason if includes(audience, throughout) else None
    if not includes(seen, was_seen):
        yield tracks.TrackHidden(track_id=old.id, name=old.name), was_seen
    if (unmarked := new.but(filled=min(old.filled, new.size))) != old:
        yield tracks.TrackStored(track=unmarked), None
        if _whole(unmarked) != _whole(old) or seen == was_seen:
            yield tracks.TrackEdited(**_whole(unmarked), reason=reason), throughout
    if new.filled != unmarked.filled:
        marked = tracks.TrackMarked(
            track_id=new.id,
            name=new.name,
            before=unmarked.filled,
            after=new.filled,
            size=new.size,
            reason=reason,
        )
        yield marked, throughout
    if not includes(was_seen, seen):
        yield tracks.TrackRevealed(**_whole(new)), seen


def of_removal(state: State, track: Track, reason: str | None, audience: Circle) -> Facts:
    seen = state.who_sees(track)
    reason = reason if includes(audience, seen) else None
    yield tracks.TrackRemoved(track_id=track.id, name=track.name, reason=reason), seen
