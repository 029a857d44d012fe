"""What both transports promise."""

import json
from concurrent.futures import ThreadPoolExecutor

from movekeeper.runtime import feed, follower, subscriptions
from tests.live.streams import versions
from tests.support import member_id, refused, types


def rename(table, name="Renamed"):
    return table.gm.patch(name=name)["version"]


def test_a_stream_gives_the_log_and_then_each_commit_with_its_changes(table, follow, dice):
    ann = table.players["Ann"]
    log = ann.get("log")["commits"]
    stream = follow(ann, after=0)
    past = stream.take(len(log))
    dice.next_roll(1, 1)

    result = table.move("Ann", "deceive", note="a\u2028b\x85c\r\n\ndata: 🎲")

    assert [{key: commit[key] for key in log[0]} for commit in past] == log
    live = next(stream)
    assert [live[key] for key in ("version", "events", "changes")] == [
        result[key] for key in ("version", "events", "changes")
    ]
    assert live["changes"]["characters"][0]["sheet"]["stress"] == 1


def test_a_gm_roll_puts_no_faces_outcome_or_hidden_name_on_other_streams(table, watch, dice):
    spectator = table.seat("Cy", "SPECTATOR")
    gm, *others = (watch(each) for each in (table.gm, table.players["Ann"], spectator))
    lurker = table.gm.post("characters", name="WHISPER", hidden=True)["character"]["id"]
    dice.next_roll(6, 6)
    outcome = table.gm.move("deceive", lurker, audience="GM")["play"]["outcome"]
    dice.next_roll(6, 6)
    table.move("Ann", "deceive", audience="GM")

    last = rename(table)

    secrets = ("WHISPER", lurker, '"face"', outcome)
    told = json.dumps(gm.until(last))
    assert all(secret in told for secret in secrets)
    for stream in others:
        told = json.dumps(stream.until(last))
        assert [secret for secret in secrets if secret in told] == []


def test_a_cursor_that_cannot_be_resumed_gets_one_refetch_and_goes_on(table, follow, monkeypatch):
    monkeypatch.setattr(follower, "CATCH_UP_COMMITS", 3)
    *_, before, head = table.gm.get("log")["commits"]
    cursors = [
        {"after": before["version"], "afterTag": head["tag"]},
        {"after": head["version"], "afterTag": before["tag"]},
        {"after": head["version"] + 1},
        {"after": head["version"] - 4},
    ]
    streams = [follow(table.gm, **cursor) for cursor in cursors]

    for leap in map(next, streams):
        assert (leap["version"], leap["tag"], leap["events"]) == (head["version"], head["tag"], [])
        assert leap["changes"]["refetch"]
    right = follow(table.gm, after=before["version"], afterTag=before["tag"])
    assert types(next(right)) == types(head)
    version = rename(table)
    assert versions(map(next, [*streams, right])) == [version] * 5


def test_revoking_a_token_or_removing_its_member_ends_the_stream(table, watch):
    ann, bo = (member_id(client) for client in table.players.values())
    spare = table.gm.post(f"members/{ann}/tokens")
    revoked, kept = watch(table.gm.with_token(spare["token"])), watch(table.players["Ann"])
    removed, acted = watch(table.players["Bo"]), watch(table.gm.acting_as(bo))

    table.gm.delete(f"members/{bo}")
    assert "MEMBER_REMOVED" in types(next(revoked))
    table.gm.delete(f"members/{ann}/tokens/{spare['tokenId']}")

    for stream in (revoked, removed):
        with refused(401, "TOKEN_REVOKED"):
            next(stream)
    with refused(404, "NOT_FOUND", "Act-As"):
        next(acted)
    version = rename(table)
    assert kept.until(version)[-1]["version"] == version


def test_a_change_of_role_takes_effect_on_open_streams_and_on_catching_up(table, watch, follow):
    cy = table.seat("Cy", "GM")
    seat = f"members/{member_id(cy)}"
    streams = [watch(cy), watch(table.gm.acting_as(member_id(cy)))]
    acting = watch(cy.acting_as(member_id(table.players["Ann"])))
    noted = table.gm.patch(gmNotes="WHISPER")["version"]
    assert all("WHISPER" in json.dumps(next(stream)) for stream in streams)

    demoted = table.gm.patch(seat, role="PLAYER")["version"]
    table.gm.post("characters", name="WHISPER", hidden=True)
    last = rename(table)

    for stream in [*streams, follow(cy, after=noted - 1)]:
        commits = stream.until(last)
        assert versions(commits) == [demoted, last]
        assert commits[0]["changes"]["refetch"]
        assert "WHISPER" not in json.dumps(commits)
    with refused(403, "FORBIDDEN", "Act-As"):
        next(acting)
    table.gm.patch(seat, role="GM")
    last = table.gm.post("characters", name="WHISPER", hidden=True)["version"]
    assert all("WHISPER" in json.dumps(stream.until(last)) for stream in streams)


def test_erasing_the_campaign_ends_its_streams(table, watch):
    stream = watch(table.players["Ann"])

    table.gm.delete("")

    with refused(404, "NOT_FOUND"):
        next(stream)


def test_a_member_has_only_so_many_streams(table, watch, monkeypatch):
    monkeypatch.setattr(feed, "STREAMS_PER_MEMBER", 2)
    ann = table.players["Ann"]
    first, _ = watch(ann), watch(ann)

    with refused(409, "LIMIT_REACHED"):
        watch(ann)
    watch(table.players["Bo"])
    watch(table.gm.acting_as(member_id(ann)))
    first.close()
    watch(ann)


def test_subscribing_during_a_burst_misses_and_doubles_nothing(table, follow):
    start, writes, streams = table.gm.get()["version"], 30, []

    with ThreadPoolExecutor(3) as pool:
        for written, _ in enumerate(pool.map(lambda n: rename(table, f"N{n}"), range(writes))):
            if written % 6 == 0:
                streams.append(follow(table.gm, after=start))

    last = rename(table)
    for stream in streams:
        assert versions(stream.until(last)) == list(range(start + 1, start + writes + 2))


def test_a_commit_is_rendered_once_for_each_viewer(table, watch, monkeypatch):
    streams = [watch(client) for client in (table.gm, table.players["Ann"]) * 3]
    rendered, see_live = [], subscriptions.see_live

    def counting(decision, viewer):
        rendered.append(viewer.role)
        return see_live(decision, viewer)

    monkeypatch.setattr(subscriptions, "see_live", counting)

    version = rename(table)

    assert versions(map(next, streams)) == [version] * 6
    assert sorted(rendered) == ["GM", "PLAYER"]


def test_a_blind_roll_reaches_its_makers_other_devices_as_done(table, follow, dice):
    stream = follow(table.players["Ann"])
    dice.next_roll(10, 10)

    result = table.move("Ann", "deceive", audience="GM")

    live = next(stream)
    assert live["summary"] == "Only the GM sees how Ann's Deceive turns out."
    assert (live["publicSummary"], live["changes"]["plays"]) == (None, [result["play"]])
