"""Metrics, logs and traces: what they tell, and what they must not."""

import re
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import psycopg
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from movekeeper.client import Client
from movekeeper.testing import Server, Table
from tests.live.streams import Events, Subscription, eventually, open_socket
from tests.operations.wire import ask, codes, metric, records
from tests.support import member_id, refused
from tests.support.processes import Instance

PAUSE = "mutation {callPause {__typename}}"
TRACE = "ab" * 16


def post(client, path, headers, **body):
    return client.http.post(client.url(path), json=body, headers=client.headers | headers)


def logged(instance, response):
    def found():
        wanted = response.headers["x-request-id"]
        return [each for each in records(instance) if each.get("requestId") == wanted]

    eventually(lambda: any(each["message"] == "Request" for each in found()))
    return found()


@contextmanager
def commits_renamed(instance):
    with psycopg.connect(instance.database_url, autocommit=True) as connection:
        connection.execute("ALTER TABLE commits RENAME TO elsewhere")
        try:
            yield
        finally:
            connection.execute("ALTER TABLE elsewhere RENAME TO commits")


def test_metrics_count_by_operation_and_code(table, capped):
    def counts():
        return [
            metric(table.gm, "requests_total", api="rest", operation="playMove", status="200"),
            metric(table.gm, "request_duration_seconds_count", api="graphql", operation="endScene"),
            metric(table.gm, "refusals_total", code="FORBIDDEN"),
            metric(table.gm, "refusals_total", code="NOT_FOUND"),
            metric(table.gm, "commits_total"),
        ]

    before = counts()
    table.move("Ann", "deceive")
    ask(table.players["Ann"], "mutation {endScene {__typename}}")
    with refused(403, "FORBIDDEN"):
        table.players["Ann"].post("scene/end")
    with refused(404, "NOT_FOUND"):
        table.gm.get("/no-such-route")

    assert [now - then for then, now in zip(before, counts(), strict=True)] == [1, 1, 2, 1, 1]
    assert not re.search(f"{table.id}|no-such-route", capped.client.http.get("/metrics").text)


def test_open_streams_are_counted_until_they_close(table):
    def streams():
        return [metric(table.gm, "open_streams", transport=each) for each in ("sse", "websocket")]

    with Events(table.gm), Events(table.gm), Subscription(table.gm):
        eventually(lambda: streams() == [2, 1])
    eventually(lambda: streams() == [0, 0])


def test_several_workers_serve_one_postgres_and_any_reports_the_sum_of_all(postgres_url):
    plain = postgres_url.replace("postgresql://", "postgres://")
    with Instance(plain, "--workers", "2") as instance, ExitStack() as connections:
        eventually(lambda: instance.log.count("startup complete") == 2)
        clients = [
            Client(connections.enter_context(httpx.Client(base_url=instance.url, verify=False)))
            for _ in range(20)
        ]
        for client in clients:
            Table(client, players=())

        assert {metric(client, "commits_total") for client in clients} == {20}
        assert Table(instance.client).move("Ann", "deceive")["play"]["status"] == "DONE"
        assert all(each["level"] == "info" for each in records(instance))


def test_a_sane_request_id_is_returned_and_logged(table, capped):
    response = post(table.gm, "scene/end", {"X-Request-Id": "bot-7.41"})

    (line,) = logged(capped, response)
    assert (response.headers["x-request-id"], response.headers.get("server")) == ("bot-7.41", None)
    assert (line["operation"], line["status"], line["code"]) == ("endScene", 200, None)
    for insane in ("x" * 101, 'a" b'):
        response = post(table.gm, "scene/end", {"X-Request-Id": insane})
        assert re.fullmatch("[0-9a-f]{16}", response.headers["x-request-id"])


def test_an_error_is_logged_with_its_requests_id_and_without_its_words(table, capped):
    with commits_renamed(capped):
        rest = table.gm.http.get("/v1/me", headers=table.gm.headers)
        graphql = ask(table.gm, "{me {campaignId}}")

    assert [rest.json()["code"], *codes(graphql)] == ["INTERNAL_ERROR"] * 2
    for response in (rest, graphql):
        error, request = logged(capped, response)
        assert (error["level"], request["code"]) == ("error", "INTERNAL_ERROR")
        assert "psycopg.errors.UndefinedTable" in error["exception"]
        assert "does not exist" not in error["exception"]


def test_no_secret_is_logged(table, capped):
    invite = table.gm.post("invites", role="PLAYER")["code"]
    joined = capped.client.post("/v1/join", code=invite, name="HUSH")
    hook = table.gm.post("webhooks", url=f"{capped.url}/HUSH?key=HUSH")
    table.gm.post(f"webhooks/{hook['webhook']['id']}/ping")
    post(table.gm, "threats?HUSH=HUSH", {"Idempotency-Key": "HUSH"}, HUSH="HUSH")
    post(table.gm, "scene/end", {"X-Request-Id": table.gm.token})
    with capped.client.http.stream("GET", "/graphql?query=HUSH"), open_socket(capped.url):
        pass
    logged(capped, ask(table.gm, 'query HUSH {game(game: "HUSH") {HUSH}}'))

    for secret in ("HUSH", invite, joined["token"], table.gm.token, hook["secret"], "WebSocket"):
        assert secret not in capped.log


def test_nothing_logged_tells_who_called_the_pause(table, capped):
    ann, telling = (
        table.players["Ann"],
        {"X-Request-Id": "from-ann", "X-Forwarded-For": "192.0.2.9"},
    )
    replies = [post(ann, "pause", telling), post(capped.client, ann.url("pause"), telling)]
    table.gm.delete("pause")
    replies += [ask(ann, PAUSE, telling), ask(ann, "mutation {callPause {oops", telling)]
    with commits_renamed(capped):
        replies.append(ask(ann, "mutation {endScene {__typename} callPause {__typename}}", telling))

    lines = [logged(capped, reply)[-1] for reply in replies]
    assert [(lines[n]["operation"], lines[n]["code"]) for n in (0, 2)] == [("callPause", None)] * 2
    for clue in ("from-ann", "192.0.2.9", member_id(ann)):
        assert clue not in capped.log


def test_spans_reach_a_collector_and_the_pause_joins_no_trace():
    spans = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
                spans.extend(span for scope in resource.scope_spans for span in scope.spans)
            self.send_response(200 if self.path == "/v1/traces" else 404)
            self.end_headers()

    parent = {"traceparent": f"00-{TRACE}-{'cd' * 8}-01"}
    with HTTPServer(("127.0.0.1", 0), Collector) as collector:
        threading.Thread(target=collector.serve_forever, args=(0.01,), daemon=True).start()
        with Server(otlp_url=f"http://127.0.0.1:{collector.server_port}") as server:
            gm = Table(server.client, players=()).gm
            post(gm, "scene/end", parent)
            post(gm, "pause", parent)
            ask(gm, PAUSE, parent)
        collector.shutdown()

    assert [(span.name, span.trace_id.hex() == TRACE) for span in spans] == [
        ("createCampaign", False),
        ("endScene", True),
        ("callPause", False),
        ("callPause", False),
    ]
