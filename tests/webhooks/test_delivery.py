import json
import logging
import threading
import time
from datetime import datetime
from email.utils import formatdate

import pytest
from standardwebhooks import Webhook

from movekeeper.testing import Server, Table
from movekeeper.testing.webhooks import WebhookCatcher
from movekeeper.webhooks.courier import backoff
from movekeeper.webhooks.formats import seconds
from tests.support import member_id
from tests.webhooks import QUICK, add, attempts, caught_up, commit, in_turn, until, versions


def test_a_delivery_is_the_signed_commit_with_its_changes(rest, catcher):
    secret = rest.gm.post("webhooks", url=catcher.url)["secret"]

    result = rest.gm.patch(f"characters/{rest.characters['Ann']}", name="Änn 🎲")

    (delivery,) = catcher.wait()
    body = Webhook(secret).verify(delivery.body, delivery.headers)
    (logged,) = rest.players["Bo"].get("log", after=result["version"] - 1)["commits"]
    assert body["data"].pop("changes")["characters"] == [result["character"]]
    data = logged | {"campaignId": rest.id}
    assert body == {"type": "campaign.committed", "timestamp": logged["at"], "data": data}
    assert logged["tag"] in delivery.headers["webhook-id"]


def test_a_failure_is_retried_under_the_same_id_and_later_commits_wait(rest, catcher):
    catcher.answer = in_turn(500, (307, {"Location": f"{catcher.url}/moved"}), 404)
    path = add(rest.gm, catcher.url)

    first, second = commit(rest.gm), commit(rest.gm)

    deliveries = catcher.wait(5)
    assert versions(deliveries) == [first] * 4 + [second]
    assert len({(d.path, d.headers["webhook-id"], d.body) for d in deliveries[:4]}) == 1
    caught_up(rest.gm, path)
    assert [each["status"] for each in attempts(rest.gm, path)] == [500, 307, 404, 204, 204]
    assert rest.gm.get(path)["failures"] == 0


def test_waits_double_up_to_an_hour():
    for failures, longest in [(1, 5), (2, 10), (5, 80), (11, 3600), (5000, 3600)]:
        assert 0.8 * longest <= backoff(5, failures) <= longest


def test_a_wait_may_be_seconds_or_a_date_and_nonsense_is_none():
    given = ["1.5", "", "soon", "-4", "nan", "inf", "Mon, 1 Jan 99999999999 00:00:00 GMT"]
    assert [seconds(each) for each in given] == [1.5, 0, 0, 0, 0, 86400, 0]
    assert 80 < seconds(formatdate(time.time() + 100, usegmt=True)) <= 100


def test_a_date_that_names_no_zone_is_in_utc(monkeypatch):
    header = time.asctime(time.gmtime(time.time() + 100))
    with monkeypatch.context() as patched:
        patched.setenv("TZ", "WEST+8")
        time.tzset()
        wait = seconds(header)
    time.tzset()
    assert 80 < wait <= 100


def test_retry_after_is_honoured_until_a_gm_ends_the_wait(rest, catcher):
    catcher.answer = in_turn((429, {"Retry-After": "900"}))
    path, first = add(rest.gm, catcher.url), commit(rest.gm)

    next_attempt = datetime.fromisoformat(until(lambda: rest.gm.get(path)["nextAttemptAt"]))

    assert 850 < next_attempt.timestamp() - time.time() <= 901
    second = commit(rest.gm)
    catcher.wait()
    with pytest.raises(TimeoutError):
        catcher.wait(timeout=0.2)
    rest.gm.patch(path, enabled=True)
    assert versions(catcher.wait(2)) == [first, second]


def test_410_disables_a_webhook_until_it_is_enabled(rest, catcher):
    catcher.answer = in_turn(410)
    path, version = add(rest.gm, catcher.url), commit(rest.gm)

    assert until(lambda: rest.gm.get(path)["disabledReason"]) == "GONE"

    assert len(attempts(rest.gm, path)) == 1
    assert rest.gm.patch(path, enabled=True)["webhook"]["enabled"]
    assert versions(catcher.wait(2)) == [version, version]


def test_long_failure_disables_a_webhook_and_nothing_tells_its_secrets(caplog):
    caplog.set_level(logging.DEBUG, "httpx")
    caplog.set_level(logging.DEBUG, "httpcore")
    caplog.set_level(logging.DEBUG, "movekeeper")
    with Server(**QUICK, webhook_give_up=0.5) as server, WebhookCatcher(lambda _: 503) as catcher:
        gm = Table(server.client, players=()).gm
        path = add(gm, catcher.url.replace("//", "//me:HUSH@") + "/HUSH?key=HUSH")
        commit(gm)

        assert until(lambda: gm.get(path)["disabledReason"]) == "FAILING"

        assert gm.get(path)["failures"] == len(attempts(gm, path)) > 1
        assert "HUSH" not in caplog.text + json.dumps(attempts(gm, path))
        (first,) = catcher.wait()
        assert first.path == "/HUSH?key=HUSH"
        assert first.headers["authorization"] == "Basic bWU6SFVTSA=="


def test_only_the_latest_attempts_are_kept(rest, catcher):
    path = add(rest.gm, catcher.url)

    made = [commit(rest.gm) for _ in range(53)]

    assert versions(catcher.wait(53, timeout=30)) == made
    caught_up(rest.gm, path)
    assert [each["version"] for each in attempts(rest.gm, path)] == made[3:]


def test_a_filter_passes_whole_commits_and_only_by_events_that_its_viewer_sees(rest, catcher):
    add(rest.gm, catcher.url, eventTypes=["ROLL_MADE"])
    commit(rest.gm)
    rest.gm.move("deceive", rest.characters["Bo"], audience="GM", dice=[1, 1])

    result = rest.move("Ann", "deceive")

    assert catcher.wait()[0].json["data"]["events"] == result["events"]


@pytest.mark.parametrize("form", ["STANDARD", "DISCORD", "FOUNDRY_RELAY"])
def test_a_secret_roll_shows_a_spectator_no_faces_outcome_or_hidden_name(rest, catcher, dice, form):
    relay = {"apiKey": "key", "whisperTo": ["gmUserId12345678"]} if form == "FOUNDRY_RELAY" else {}
    with WebhookCatcher() as screen:
        url, hidden_url = f"{catcher.url}/chat", f"{screen.url}/chat"
        path = add(rest.gm, url, format=form, **relay)
        hidden_path = add(rest.gm, hidden_url, format=form, viewAs="GM", **relay)
        lurker = rest.gm.post("characters", name="Lurker", hidden=True)["character"]["id"]
        rest.gm.move("deceive", lurker, dice=[6, 6])
        dice.next_roll(1, 2)
        blind = rest.move("Ann", "deceive", audience="GM")["version"]
        caught_up(rest.gm, path)
        caught_up(rest.gm, hidden_path)
        behind_the_screen = b"".join(each.body for each in screen.wait(3)).decode().lower()

    # All that shows is the stress that the miss cost Ann.
    assert [each["version"] for each in attempts(rest.gm, path)] == [blind]
    shown = catcher.wait()[0].body.decode().lower()
    assert "stress" in shown
    for secret in ("lurker", "deceive", "1 + 2", "miss"):
        assert secret in behind_the_screen and secret not in shown
    assert lurker not in shown and "face" not in shown


@pytest.mark.parametrize("leaves", [False, True])
def test_a_webhook_stops_when_its_maker_is_no_longer_a_gm(rest, catcher, leaves):
    maker = rest.seat("Cy", "GM")
    path, seat = add(maker, catcher.url, viewAs="GM"), f"members/{member_id(maker)}"

    ousted = rest.gm.delete(seat) if leaves else rest.gm.patch(seat, role="PLAYER")
    rest.gm.patch(gmNotes="Secret")

    assert rest.gm.get(path)["disabledReason"] == "MAKER_NOT_GM"
    with pytest.raises(TimeoutError):
        catcher.wait(timeout=0.3)
    assert rest.gm.patch(path, enabled=True)["webhook"]["memberId"] == member_id(rest.gm)
    assert versions(catcher.wait()) == [ousted["version"]]


def test_whoever_changes_the_url_becomes_the_maker(rest, catcher):
    path, other = add(rest.gm, catcher.url), rest.seat("Cy", "GM")

    assert other.patch(path, label="x")["webhook"]["memberId"] == member_id(rest.gm)
    assert other.patch(path, url=catcher.url)["webhook"]["memberId"] == member_id(other)


def test_stuck_receivers_hold_up_no_other_and_no_move(database_url, catcher):
    release = threading.Event()
    with (
        Server(database_url=database_url, database_connections=2, **QUICK) as server,
        WebhookCatcher(lambda _: release.wait(30) and 204) as stuck,
    ):
        gm = Table(server.client, players=()).gm
        paths = [add(gm, stuck.url) for _ in range(4)]
        add(gm, catcher.url)
        first = commit(gm)
        stuck.wait(4)

        later = [commit(gm) for _ in range(3)]

        assert versions(catcher.wait(4)) == [first, *later]
        assert [attempts(gm, path) for path in paths] == [[]] * 4
        release.set()


def test_enabling_a_webhook_in_mid_delivery_does_not_send_the_commit_again(rest, catcher):
    edited = threading.Event()
    catcher.answer = lambda _: edited.wait(20) and 204
    path, first = add(rest.gm, catcher.url), commit(rest.gm)
    assert versions(catcher.wait()) == [first]

    rest.gm.patch(path, label="As a form saves it", enabled=True)
    edited.set()

    second = commit(rest.gm)
    assert versions(catcher.wait()) == [second]


def test_a_copied_history_is_marked_as_imported_when_it_is_sent(server, catcher):
    original = Table(server.client, players=()).gm
    gm = original.with_token(original.post("fork")["token"])
    path = add(gm, catcher.url)

    gm.post(f"{path}/resend", after=0)

    assert [each.json["data"]["imported"] for each in catcher.wait(2)] == [True, False]
    gm.delete(path)
