import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from movekeeper.client import Refused
from movekeeper.testing import Table
from tests.support import member_id, refused
from tests.webhooks import add, attempts, caught_up, commit, in_turn, versions


def test_a_webhook_is_added_read_edited_and_deleted_without_a_commit(table, catcher):
    gm, version = table.gm, table.gm.get()["version"]
    url = catcher.url.replace("//", "//me:HUSH@") + "/HUSH?key=HUSH"

    made = gm.post("webhooks", url=url, label="Bot", eventTypes=["ROLL_MADE"])

    webhook, path = made["webhook"], f"webhooks/{made['webhook']['id']}"
    assert (webhook["origin"], webhook["deliveredVersion"]) == (catcher.url, version)
    assert (webhook["format"], webhook["viewAs"]) == ("STANDARD", "SPECTATOR")
    assert [gm.get(path)] == gm.get("webhooks")["webhooks"] == [webhook]
    assert "HUSH" not in json.dumps(made) and made["secret"] not in json.dumps(webhook)
    edited = gm.patch(path, viewAs="GM", eventTypes=None)["webhook"]
    assert edited == gm.get(path) == webhook | {"viewAs": "GM", "eventTypes": None}
    assert gm.delete(path) == {"webhookId": webhook["id"]}
    assert (gm.get("webhooks")["webhooks"], gm.get()["version"]) == ([], version)
    with refused(404, "NOT_FOUND"):
        gm.get(path)


def test_only_the_campaigns_own_gms_manage_its_webhooks(api, table, catcher):
    path, stranger = add(table.gm, catcher.url), Table(api, players=()).gm
    requests = [
        ("GET", path, None),
        ("GET", f"{path}/attempts", None),
        ("PATCH", path, {"label": "x"}),
        ("POST", f"{path}/ping", None),
        ("POST", f"{path}/rotate", {}),
        ("POST", f"{path}/resend", {"after": 0}),
        ("DELETE", path, None),
    ]

    for request in requests:
        with refused(404, "NOT_FOUND"):
            stranger.request(*request)
    for request in [*requests, ("GET", "webhooks"), ("POST", "webhooks", {"url": catcher.url})]:
        with refused(403, "FORBIDDEN"):
            table.players["Ann"].request(*request)


def test_bad_settings_are_refused_by_name(table, catcher):
    relay = {"url": f"{catcher.url}/chat", "format": "FOUNDRY_RELAY", "apiKey": "key"}
    for field, body in [
        ("url", {"url": "ftp://127.0.0.1/HUSH"}),
        ("url", {"url": "http://127.0.0.1:99999/HUSH"}),
        ("url", {"url": "http://127.0.0.2/HUSH"}),
        ("url", relay | {"url": catcher.url}),
        ("apiKey", {"apiKey": "HUSH"}),
        ("apiKey", relay | {"apiKey": None}),
        ("apiKey", relay | {"apiKey": "HUSH\r\nHost: x"}),
        ("whisperTo", relay | {"viewAs": "GM"}),
        ("whisperTo", relay | {"whisperTo": ["Gamemaster"]}),
        ("eventTypes", {"eventTypes": ["ANSWER_SEALED"]}),
        ("eventTypes", {"eventTypes": ["SCENE_ENDED", "roll.made"]}),
    ]:
        with refused(422, "INVALID_INPUT", field) as caught:
            table.gm.post("webhooks", **{"url": catcher.url} | body)
        assert "HUSH" not in caught.value.detail

    assert "“roll.made”. Did you mean ROLL_MADE" in caught.value.detail
    assert table.gm.get("webhooks")["webhooks"] == []


def test_each_write_gives_its_first_result_to_a_repeat(table, catcher):
    def twice(key, *request):
        first = table.gm.request(*request, key=key)
        assert table.gm.request(*request, key=key) == first
        return first

    made = twice("add", "POST", "webhooks", {"url": catcher.url})
    path = f"webhooks/{made['webhook']['id']}"
    twice("edit", "PATCH", path, {"label": "First"})
    table.gm.patch(path, label="Second")
    twice("edit", "PATCH", path, {"label": "First"})
    assert twice("rotate", "POST", f"{path}/rotate", {})["secret"] != made["secret"]
    twice("ping", "POST", f"{path}/ping")
    twice("resend", "POST", f"{path}/resend", {"after": table.gm.get()["version"]})

    assert (table.gm.get(path)["label"], len(attempts(table.gm, path))) == ("Second", 1)
    twice("delete", "DELETE", path)
    assert twice("add", "POST", "webhooks", {"url": catcher.url}) == made
    assert table.gm.get("webhooks")["webhooks"] == []
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        table.gm.request("POST", "webhooks", {"url": f"{catcher.url}/other"}, key="add")
    again = table.gm.post(f"members/{member_id(table.gm)}/tokens")["token"]
    with refused(422, "IDEMPOTENCY_KEY_REUSED"):
        table.gm.with_token(again).request("POST", "webhooks", {"url": catcher.url}, key="add")


def test_racing_requests_pass_neither_the_limit_nor_a_key(rest, catcher):
    def create(key):
        try:
            return rest.gm.request("POST", "webhooks", {"url": catcher.url}, key=key)["secret"]
        except Refused as refusal:
            return refusal.code

    with ThreadPoolExecutor(8) as pool:
        (secret,) = set(pool.map(create, ["same"] * 8))
        results = list(pool.map(create, map(str, range(30))))

    assert secret.startswith("whsec_")
    assert (len(rest.gm.get("webhooks")["webhooks"]), results.count("LIMIT_REACHED")) == (20, 11)


def test_a_ping_is_signed_reported_and_listed(table, catcher):
    made = table.gm.post("webhooks", url=catcher.url)
    path, catcher.answer = f"webhooks/{made['webhook']['id']}", in_turn(410)

    pings = [table.gm.post(f"{path}/ping")["attempt"] for _ in range(2)]

    assert [(ping["delivered"], ping["status"]) for ping in pings] == [(False, 410), (True, 204)]
    assert attempts(table.gm, path) == pings and table.gm.get(path)["enabled"]
    (first,) = catcher.wait()
    assert Webhook(made["secret"]).verify(first.body, first.headers)["type"] == "webhook.ping"


def test_pings_are_rationed(rest, catcher):
    path = add(rest.gm, catcher.url)
    for _ in range(10):
        rest.gm.post(f"{path}/ping")

    with refused(429, "RATE_LIMITED"):
        rest.gm.post(f"{path}/ping")


def test_the_old_secret_signs_too_until_the_overlap_ends(table, catcher):
    made = table.gm.post("webhooks", url=catcher.url)
    path = f"webhooks/{made['webhook']['id']}"

    second = table.gm.post(f"{path}/rotate")["secret"]
    commit(table.gm)
    caught_up(table.gm, path)
    third = table.gm.post(f"{path}/rotate", overlapSeconds=0)["secret"]
    commit(table.gm)

    during, after = catcher.wait(2)
    for secret, delivery in [(made["secret"], during), (second, during), (third, after)]:
        assert Webhook(secret).verify(delivery.body, delivery.headers) == delivery.json
    for secret in (made["secret"], second):
        with pytest.raises(WebhookVerificationError):
            Webhook(secret).verify(after.body, after.headers)


def test_resending_repeats_commits_under_their_ids(table, catcher):
    path = add(table.gm, catcher.url)
    made = [commit(table.gm) for _ in range(3)]
    first = catcher.wait(3)

    table.gm.post(f"{path}/resend", after=made[0])

    sent = [(d.headers["webhook-id"], d.body) for d in (*first, *catcher.wait(2))]
    assert sent[3:] == sent[1:3]
    table.gm.post(f"{path}/resend", after=0)
    log = [each["version"] for each in table.seat("Cy", "SPECTATOR").get("log")["commits"]]
    assert versions(catcher.wait(len(log))) == log
    with refused(422, "INVALID_INPUT", "after"):
        table.gm.post(f"{path}/resend", after=1000)


def test_a_disabled_webhook_keeps_its_place(table, catcher):
    path = add(table.gm, f"{catcher.url}/old")
    assert table.gm.patch(path, enabled=False)["webhook"]["disabledReason"] == "BY_GM"
    missed = [commit(table.gm), commit(table.gm)]
    with pytest.raises(TimeoutError):
        catcher.wait(timeout=0.2)

    table.gm.patch(path, enabled=True, url=f"{catcher.url}/new")

    deliveries = catcher.wait(2)
    assert (versions(deliveries), {each.path for each in deliveries}) == (missed, {"/new"})


def test_port_zero_is_refused(rest):
    with refused(422, "INVALID_INPUT", "url"):
        add(rest.gm, "http://127.0.0.1:0/")
