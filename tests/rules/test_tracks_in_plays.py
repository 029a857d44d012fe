"""What a game's own steps can do with tracks."""

import pytest

from movekeeper.commands.tracks import NewTrack, TrackEdit, create_track, edit_track
from movekeeper.engine import limits
from movekeeper.engine.audience import Audience
from movekeeper.engine.start_play import open_play
from movekeeper.engine.tracks import Track
from movekeeper.runtime.games import python_games
from movekeeper.views.visibility import Sight, each_seen
from tests.rules.scene import GM, Scene, refused


@pytest.fixture
def scene():
    return Scene(python_games()["blightburg"])


def in_a_play(scene, who, audience, act, mentions=()):
    def command(table):
        turn = open_play(table, "fight", who, audience=audience, mentions=mentions)
        table.play_id = turn.play_id
        with turn.running():
            act(table)

    return scene.do(command, who)


def vow_of(who):
    return lambda table: table.add_track(Track(id=table.new_id(), name="A vow", character_id=who))


def seen(scene, by, played):
    sight = Sight(scene.state, scene.viewer(by))
    events = [entry.fact for entry in each_seen(sight.entry, played.commit.entries)]
    return [each for each in events if each.type.startswith("TRACK")], sight.campaign().tracks


@pytest.mark.parametrize(
    ("audience", "seeing"), [("TABLE", [1, 1, 1]), ("GM_AND_ME", [1, 1, 0]), ("GM", [1, 0, 0])]
)
def test_a_track_is_seen_by_the_audience_of_the_play_that_makes_it(scene, audience, seeing):
    ann, bo = scene.pc("Ann"), scene.pc("Bo")

    played = in_a_play(scene, ann, Audience(audience), vow_of(ann))

    views = [seen(scene, by, played) for by in (GM, ann, bo)]
    assert [len(events) for events, _ in views] == [len(held) for _, held in views] == seeing
    created = played.event("TRACK_CREATED")
    assert (created.cause, created.play_id) == ("fight", played.play.id)


def test_a_secret_play_marks_an_open_track_with_no_cause(scene):
    ann, bo = scene.pc("Ann"), scene.pc("Bo")
    in_a_play(scene, ann, Audience.TABLE, vow_of(ann))
    (vow,) = scene.state.tracks.values()

    def mark(table):
        table.change_track(vow.but(filled=99), reason="Her secret")

    (marked,), _ = seen(scene, bo, in_a_play(scene, ann, Audience.GM_AND_ME, mark))

    assert (marked.after, marked.size) == (4, 4)
    assert (marked.cause, marked.play_id, marked.actor_id, marked.reason) == (None,) * 4


def test_a_secret_track_keeps_the_plays_that_name_it_secret_until_its_player_reveals_it(scene):
    ann, bo = scene.pc("Ann"), scene.pc("Bo")
    in_a_play(scene, ann, Audience.GM_AND_ME, vow_of(ann))
    (vow,) = scene.state.tracks.values()

    def try_to_reveal(table):
        table.change_track(vow.but(seen_by=None, filled=1))

    played = in_a_play(scene, ann, Audience.TABLE, try_to_reveal, [vow.id])
    assert (played.play.audience, seen(scene, bo, played)) == ("GM_AND_ME", ([], ()))

    shown = scene.do(lambda table: edit_track(table, vow.id, TrackEdit(reveal=True)), ann)
    (event,), (track,) = seen(scene, bo, shown)
    assert (event.type, track.filled, track.secret) == ("TRACK_REVEALED", 1, False)


def test_past_a_players_share_a_request_is_refused_and_a_play_goes_on(scene, monkeypatch):
    monkeypatch.setattr(limits, "TRACKS_PER_PLAYER", 1)
    ann, bo = scene.pc("Ann"), scene.pc("Bo")

    def start(who, by, **more):
        request = NewTrack(name="A clock", character_id=who, **more)
        scene.do(lambda table: create_track(table, request), by)

    start(ann, GM, hidden=True)
    start(ann, ann)
    start(bo, bo)
    with refused("LIMIT_REACHED", "that a player makes"):
        start(ann, ann)
    played = in_a_play(scene, ann, Audience.TABLE, vow_of(ann))
    assert (played.status, len(scene.state.tracks)) == ("DONE", 3)
    assert "No track is started" in played.summary
