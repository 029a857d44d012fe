"""Discord's and the relay's refusals, with the statuses and bodies that their sources give."""

import json
import threading
import time
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from movekeeper.testing import Server, Table
from movekeeper.webhooks.discord import Discord
from movekeeper.webhooks.strikes import STRIKES_A_CAMPAIGN, STRIKES_A_PROCESS, Strikes
from tests.support import refused
from tests.webhooks import QUICK, add, attempts, caught_up, commit, sql, until

CHATS = {
    "DISCORD": ("/api/webhooks/1/HUSH", {}, "message"),
    "FOUNDRY_RELAY": ("/chat?clientId=HUSH", {"apiKey": "HUSHKEY"}, "error"),
}
FINE = 200, {"success": True}


@pytest.fixture
def chat():
    """A receiver whose `answer` gives a status, a JSON body and perhaps headers."""
    chat = SimpleNamespace(answer=lambda path, body: FINE, shown=[])

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"])).decode()
            status, answer, *headers = chat.answer(self.path, body)
            if status == 200:
                chat.shown.append(body)
            self.send_response_only(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        chat.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield chat
        server.shutdown()


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path}/test.sqlite3"


@pytest.fixture
def gm(database):
    with Server(database_url=database, **QUICK) as server:
        yield Table(server.client, players=()).gm


def add_chat(gm, chat, form):
    path, fields, _ = CHATS[form]
    return add(gm, chat.url + path, format=form, **fields)


def seconds_to_wait(gm, path):
    at = until(lambda: gm.get(path)["nextAttemptAt"])
    return datetime.fromisoformat(at).timestamp() - time.time()


@pytest.mark.parametrize(
    "pasted",
    [
        "api/webhooks/1/a-_b",
        "api/webhooks/1/a-_b/",
        "api/v6/webhooks/1/a-_b",
        "api/v10/webhooks/1/a-_b",
        "api/webhooks/1/a-_b/github",
        "api/webhooks/1/a-_b/slack?wait=false",
    ],
)
def test_whatever_is_pasted_goes_to_version_10(pasted):
    url = Discord().url(SimpleNamespace(url=f"https://discord.example/{pasted}"))

    assert url == "https://discord.example/api/v10/webhooks/1/a-_b?wait=true"


def test_43_seconds_of_discords_are_43_seconds(gm, chat):
    def limited(path, body):
        wait = 43 if path.startswith("/api/v10/") else 43_000
        return 429, {"retry_after": wait, "global": False}, ("Retry-After", str(wait))

    chat.answer = limited
    path = add_chat(gm, chat, "DISCORD")

    commit(gm)

    assert 20 < seconds_to_wait(gm, path) <= 43.1


@pytest.mark.parametrize("form", CHATS)
def test_a_refused_text_leaves_a_notice_in_the_chat_and_blocks_nothing(gm, chat, form):
    refusal = 400, {CHATS[form][2]: "No talk of Rude"}
    chat.answer = lambda _, body: refusal if "Rude" in body else FINE
    path = add_chat(gm, chat, form)

    rude = gm.post("characters", name="Rude")["version"]
    gm.post("characters", name="Polite")

    caught_up(gm, path)
    notice, polite = chat.shown
    assert f"version {rude} in the campaign" in notice and "Polite" in polite
    assert attempts(gm, path)[0]["error"].endswith("It said: No talk of Rude")


@pytest.mark.parametrize("form", CHATS)
def test_a_chat_that_refuses_everything_loses_nothing(gm, chat, form):
    chat.answer = lambda path, _: (400, {CHATS[form][2]: f"Wrong channel at {chat.url}{path}"})
    path = add_chat(gm, chat, form)

    gm.post("characters", name="First")

    assert seconds_to_wait(gm, path) > 3600
    errors = [each["error"] for each in attempts(gm, path)]
    assert len(errors) == 2 and "Wrong channel" in errors[0]
    assert "HUSH" not in errors[0] and "127.0.0.1" not in errors[0]
    chat.answer = lambda *_: FINE
    gm.post("characters", name="Second")
    caught_up(gm, path)
    first, second = chat.shown
    assert "First" in first and "Second" in second


@pytest.mark.parametrize(
    "error", ["Monthly API request limit reached", "Scoped key monthly request limit exceeded"]
)
def test_a_spent_quota_is_named_and_disables_nothing(gm, chat, database, error):
    chat.answer = lambda *_: (429, {"error": error})
    path = add_chat(gm, chat, "FOUNDRY_RELAY")
    sql(database, "UPDATE webhooks SET failures = 1, failing_since = 1")

    commit(gm)

    assert "monthly quota is spent" in until(lambda: attempts(gm, path))[0]["error"]
    assert gm.get(path)["enabled"] and 3000 < seconds_to_wait(gm, path) <= 3601
    assert sql(database, "SELECT failing_since FROM webhooks") == [(None,)]


def test_weeks_offline_do_not_count_against_one_timeout_after_them(gm, chat, database):
    answers = iter([(404, {"error": "Invalid client ID"}), (408, {"error": "Request timed out"})])
    chat.answer = lambda *_: next(answers, FINE)
    path = add_chat(gm, chat, "FOUNDRY_RELAY")
    since = time.time() - 14 * 24 * 3600
    sql(database, "UPDATE webhooks SET failures = 1, offline = 1, failing_since = :at", at=since)

    commit(gm)

    caught_up(gm, path)
    assert [each["status"] for each in attempts(gm, path)] == [404, 408, 200]


def test_an_offline_reply_that_costs_quota_is_not_asked_for_again_and_again(gm, chat):
    chat.answer = lambda *_: (404, {"error": "No connected Foundry clients found"})
    path = add(gm, f"{chat.url}/chat", format="FOUNDRY_RELAY", apiKey="key")

    commit(gm)

    assert seconds_to_wait(gm, path) > 3600


def test_cards_wait_while_a_stored_whisper_is_to_a_name(gm, chat, database):
    path = add_chat(gm, chat, "FOUNDRY_RELAY")
    sql(database, "UPDATE webhooks SET whisper_to = '[\"Gamemaster\"]'")

    commit(gm)

    assert "“Gamemaster” is not a Foundry user" in until(lambda: attempts(gm, path))[0]["error"]
    assert gm.patch(path, label="Other edits are taken") and chat.shown == []
    with refused(422, "INVALID_INPUT", "whisperTo"):
        gm.patch(path, whisperTo=["Game Master"])
    gm.patch(path, whisperTo=["gmUserId12345678"])
    caught_up(gm, path)
    assert [json.loads(each)["whisper"] for each in chat.shown] == [["gmUserId12345678"]]


def test_one_campaign_cannot_get_the_server_banned_by_discord(gm, chat):
    chat.answer = lambda *_: (401, {"message": "Invalid Webhook Token", "code": 50027})
    paths = [add_chat(gm, chat, "DISCORD") for _ in range(6)]

    statuses = [gm.post(f"{path}/ping")["attempt"]["status"] for path in paths * 10]

    assert statuses == [401] * STRIKES_A_CAMPAIGN + [None] * 10


def test_nor_can_many_and_the_blameless_go_on():
    def hook(campaign):
        return SimpleNamespace(campaign_id=campaign, format="STANDARD", url="https://discord.com/")

    strikes = Strikes()
    for campaign in range(STRIKES_A_PROCESS):
        strikes.note(hook(campaign), 403)

    assert strikes.wait(hook(0)) > 500 and strikes.wait(hook("blameless")) == 0
