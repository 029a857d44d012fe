import json

from tests.api.test_secrets import everything
from tests.support import member_id, refused, types


def tracks(client):
    return {each["name"]: each for each in client.campaign()["tracks"]}


def test_a_clock_fills_up_to_its_size_and_follows_undo(table):
    made = table.gm.create_track("The guards wake", size=6)
    clock = made["track"]
    assert (clock["kind"], clock["size"], clock["filled"]) == ("clock", 6, 0)
    assert made["changes"]["tracks"] == [clock] == table.players["Ann"].campaign()["tracks"]

    assert table.gm.update_track(clock["id"], by=2)["track"]["filled"] == 2
    full = table.gm.update_track(clock["id"], by=9, reason="A dropped tray")
    (commit,) = table.players["Bo"].log(after=full["version"] - 1)["commits"]
    assert commit["summary"] == "The guards wake rises to 6 of 6, and is full: “A dropped tray”"
    assert table.gm.update_track(clock["id"], size=4)["track"]["filled"] == 4

    assert table.gm.delete(f"tracks/{clock['id']}")["changes"]["removedIds"] == [clock["id"]]
    for size, filled in ((4, 4), (6, 6), (6, 2)):
        table.gm.undo()
        (back,) = table.gm.campaign()["tracks"]
        assert (back["size"], back["filled"]) == (size, filled)


def test_a_bad_track_is_refused_by_name(table):
    clock = table.gm.create_track("Dawn")["track"]

    with refused(422, "INVALID_INPUT", "filled"):
        table.gm.update_track(clock["id"], filled=5)
    with refused(422, "INVALID_INPUT", "size"):
        table.gm.create_track("Dusk", size=0)
    with refused(422, "INVALID_INPUT", "fields.1.key"):
        table.gm.create_track("Dusk", fields=[{"key": "rank"}, {"key": "rank"}])
    with refused(409, "VERSION_CONFLICT"):
        table.gm.update_track(clock["id"], by=1, expectedVersion=clock["version"] - 1)
    assert table.gm.campaign()["tracks"] == [clock]


def test_a_player_keeps_the_tracks_on_their_own_characters(table):
    ann, bo, hers = table.players["Ann"], table.players["Bo"], table.characters["Ann"]
    rank = {"key": "rank", "text": "Dangerous"}
    vow = ann.create_track("Find him", kind="progress", characterId=hers, fields=[rank])["track"]
    clock = table.gm.create_track("Dawn")["track"]

    assert (vow["size"], vow["fields"]) == (10, [rank | {"label": "Rank", "number": None}])
    assert ann.update_track(vow["id"], filled=3)["track"]["filled"] == 3
    for forbidden in (
        lambda: bo.update_track(vow["id"], by=1),
        lambda: bo.create_track("Mine", characterId=hers),
        lambda: ann.create_track("Everybody's"),
        lambda: ann.update_track(vow["id"], hidden=True),
        lambda: ann.update_track(vow["id"], characterId=None),
        lambda: ann.delete(f"tracks/{clock['id']}"),
    ):
        with refused(403, "FORBIDDEN"):
            forbidden()


def test_hidden_tracks_and_those_of_hidden_characters_reach_no_player(table):
    gm, ann = table.gm, table.players["Ann"]
    lurker = gm.create_character("Lurker", hidden=True)["character"]["id"]
    plot = gm.create_track("WHISPER", hidden=True, characterId=table.characters["Ann"])["track"]
    hunt = gm.create_track("WHISPER", characterId=lurker)["track"]
    for track in (plot, hunt):
        gm.update_track(track["id"], by=1, reason="WHISPER")
        with refused(404, "NOT_FOUND"):
            ann.update_track(track["id"], by=1)
        assert track["id"] not in everything(ann)

    shown = gm.update_track(plot["id"], name="The plot", hidden=False)
    gm.update_track(hunt["id"], name="The hunt")
    gm.update_character(lurker, hidden=False)

    assert types(ann.log(after=shown["version"] - 1)["commits"][0]) == ["TRACK_REVEALED"]
    assert tracks(ann).keys() == {"The plot", "The hunt"}
    assert "WHISPER" not in everything(ann)


def test_a_characters_tracks_leave_with_them_but_for_the_hidden_ones(table):
    gm, ann, hers = table.gm, table.players["Ann"], table.characters["Ann"]
    ann.create_track("Her vow", characterId=hers)
    gm.create_track("WHISPER", characterId=hers, hidden=True)

    gone = ann.delete(f"characters/{hers}")

    assert types(gone) == ["TRACK_REMOVED", "CHARACTER_REMOVED"]
    assert "WHISPER" not in json.dumps(gone) + everything(ann)
    assert [(t["name"], t["characterId"]) for t in gm.campaign()["tracks"]] == [("WHISPER", None)]
    gm.undo()
    assert {each["characterId"] for each in tracks(gm).values()} == {hers}
    assert tracks(ann).keys() == {"Her vow"}


def test_a_fork_has_the_tracks_on_its_own_characters(table):
    clock = table.gm.create_track("Dawn", characterId=table.characters["Ann"])["track"]
    table.gm.update_track(clock["id"], by=2)
    table.gm.delete(f"tracks/{clock['id']}")
    table.gm.undo()

    copy = table.gm.post("fork")["campaign"]

    (track,) = copy["tracks"]
    assert (track["filled"], track["characterId"]) == (2, copy["characters"][0]["id"])


def test_a_former_gm_who_repeats_a_request_is_not_shown_its_hidden_track(table):
    other = table.seat("Cy", "GM")
    request = ("POST", "tracks", {"name": "The ritual", "hidden": True})
    other.request(*request, key="once")
    table.gm.request("PATCH", f"members/{member_id(other)}", {"role": "PLAYER"})

    with refused(404, "NOT_FOUND"):
        other.request(*request, key="once")


def test_reveal_shows_the_table_a_hidden_track_too(table):
    path = f"tracks/{table.gm.post('tracks', name='The ritual', hidden=True)['track']['id']}"
    with refused(422, "INVALID_INPUT", "reveal"):
        table.gm.request("PATCH", path, {"reveal": True, "hidden": True})

    table.gm.request("PATCH", path, {"reveal": True})

    assert [each["name"] for each in table.players["Bo"].get()["tracks"]] == ["The ritual"]
