"""With no key a row is as the first release stored it, so that is how old rows are made here."""

import pytest
import yaml
from standardwebhooks import Webhook

from movekeeper.testing import Server, Table
from tests.support import refused
from tests.support.docs import ROOT
from tests.webhooks import QUICK, attempts, caught_up, commit, sql, until, versions

OLD, NEW = "0123456789abcdef" * 3, "fedcba9876543210" * 3


def serving(database_url, *keys):
    return Server(database_url=database_url, webhook_keys=keys, **QUICK)


def dump(database_url):
    tables = ("webhooks", "webhook_attempts", "webhook_requests")
    return repr([sql(database_url, f"SELECT * FROM {table}") for table in tables])


def tells(text):
    return [secret for secret in ("HUSH", "whsec_", "127.0.0.1") if secret in text]


def make(server, catcher):
    """A webhook with something in every column. Gives its GM, its path and its secret."""
    gm = Table(server.client, players=()).gm
    fields = {"url": f"{catcher.url}/HUSH/chat", "format": "FOUNDRY_RELAY", "apiKey": "HUSHKEY"}
    path = f"webhooks/{gm.request('POST', 'webhooks', fields, key='add')['webhook']['id']}"
    return gm, path, gm.request("POST", f"{path}/rotate", {}, key="rotate")["secret"]


def check_delivery(gm, path, secret, catcher):
    commit(gm)
    (delivery,) = catcher.wait()
    assert Webhook(secret).verify(delivery.body, delivery.headers)
    assert (delivery.path, delivery.headers["x-api-key"]) == ("/HUSH/chat", "HUSHKEY")
    assert gm.request("POST", f"{path}/rotate", {}, key="rotate")["secret"] == secret
    caught_up(gm, path)


def test_with_a_key_no_dump_has_a_url_or_a_secret(database_url, catcher):
    with serving(database_url, NEW) as server:
        gm, path, secret = make(server, catcher)
        check_delivery(gm, path, secret, catcher)
        gm.request("PATCH", path, {"url": f"{catcher.url}/chat", "apiKey": "HUSH2"}, key="edit")
        gm.request("POST", f"{path}/ping", key="ping")

        assert gm.get(path)["origin"] == catcher.url and len(attempts(gm, path)) == 2
        assert tells(dump(database_url)) == []


def test_old_rows_come_under_the_first_key(database_url, catcher, caplog):
    caplog.set_level("INFO", "movekeeper.webhooks")
    with serving(database_url) as server:
        gm, path, secret = make(server, catcher)
    assert len(tells(dump(database_url))) == 3

    for keys in ([OLD], [NEW, OLD]):
        caplog.clear()
        with serving(database_url, *keys):
            until(lambda: "Encrypted " in caplog.text)
            assert tells(dump(database_url)) == []

    with serving(database_url, NEW) as server:
        check_delivery(server.client.with_token(gm.token), path, secret, catcher)


def test_what_was_in_the_clear_leaves_sqlites_files(tmp_path, catcher, caplog):
    caplog.set_level("INFO", "movekeeper.webhooks")
    database_url = f"sqlite:///{tmp_path}/test.sqlite3"
    with serving(database_url) as server:
        make(server, catcher)

    with serving(database_url, NEW):
        until(lambda: "Encrypted " in caplog.text)

        assert tells(repr([file.read_bytes() for file in tmp_path.iterdir()])) == []


@pytest.mark.parametrize("keys", [[], [NEW]], ids=["missing", "wrong"])
def test_without_its_key_a_webhook_says_so_and_loses_nothing(database_url, catcher, caplog, keys):
    with serving(database_url, OLD) as server:
        gm = Table(server.client, players=()).gm
        path, spare = (
            f"webhooks/{gm.post('webhooks', url=catcher.url)['webhook']['id']}" for _ in "ab"
        )

    with serving(database_url, *keys) as server:
        gm = server.client.with_token(gm.token)
        gm.delete(spare)
        before, missed = dump(database_url), commit(gm)
        until(lambda: "MOVEKEEPER_WEBHOOK_KEYS lacks" in caplog.text)
        assert gm.get(path)["disabledReason"] == "KEY_MISSING"
        for request in [("PATCH", path, {"enabled": True}), ("POST", f"{path}/ping")]:
            with refused(503, "UNAVAILABLE") as caught:
                gm.request(*request)
            assert "MOVEKEEPER_WEBHOOK_KEYS" in caught.value.detail
    assert dump(database_url) == before

    with serving(database_url, *keys, OLD):
        assert versions(catcher.wait()) == [missed]


def test_neither_deployment_starts_without_a_key():
    compose = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())
    pod = yaml.safe_load((ROOT / "deploy/kubernetes/deployment.yaml").read_text())["spec"]
    name = "MOVEKEEPER_WEBHOOK_KEYS"

    assert compose["services"]["movekeeper"]["environment"][name].startswith(f"${{{name}:?")
    source = {"secretKeyRef": {"name": "movekeeper", "key": name}}
    assert {"name": name, "valueFrom": source} in pod["template"]["spec"]["containers"][0]["env"]
