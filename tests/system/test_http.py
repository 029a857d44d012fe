"""What is particular to HTTP."""

import re

import pytest
import yaml

from movekeeper.testing import Server, Table
from tests.support import refused


@pytest.fixture(scope="module")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def table(server):
    return Table(server.client)


def post(table, content, path="characters"):
    return table.gm.http.post(table.gm.url(path), content=content, headers=table.gm.headers)


def test_a_refusal_is_a_problem_that_names_the_field(table):
    response = post(table, '{"name": "Cy", "nickname": "C"}')

    assert response.headers["content-type"] == "application/problem+json"
    assert response.json() == {
        "type": "about:blank",
        "title": "Unprocessable Entity",
        "status": 422,
        "code": "INVALID_INPUT",
        "detail": "nickname: There is no such field here.",
        "toVersion": None,
        "field": "nickname",
    } | {"title": response.reason_phrase}


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b'\xef\xbb\xbf{\r\n"name": "Cy"\r\n}', 201),
        (b'{"name": ', 400),
        (b'{"name": "\xe4"}', 400),
        (b'{"name": "\\ud800"}', 400),
        (b"[" * 100_000, 400),
        (b'{"name": "Cy", "sheet": {"stress": NaN}}', 422),
        (b'{"name": "Cy", "sheet": {"stress": "1"}}', 422),
        (b'{"name": "Cy", "gm_notes": "x"}', 422),
        (b'["Cy"]', 422),
        (b'{"name": "Cy"}'.ljust(2**20), 201),
        (b'{"name": "Cy"}'.ljust(2**20 + 1), 413),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bodies(table, content, status):
    assert post(table, content).status_code == status
    assert post(table, iter([content])).status_code == status


def test_an_unknown_route_or_method_is_a_problem_too(server):
    missing, wrong = server.client.http.get("/v2"), server.client.http.put("/v1/me")

    assert (missing.status_code, missing.json()["code"]) == (404, "NOT_FOUND")
    assert (wrong.status_code, wrong.json()["code"]) == (405, "METHOD_NOT_ALLOWED")
    assert "GET" in wrong.headers["allow"]


@pytest.mark.parametrize("path", ["/docs", "/graphql"])
def test_the_documentation_pages_load_only_what_this_server_serves(server, path):
    http = server.client.http
    page = http.get(path, headers={"Accept": "text/html"})

    assets = [url for url in re.findall(r'(?:src|href)="([^"]+)"', page.text) if url != "data:,"]
    assert assets
    assert all(len(http.get(f"/{url}").raise_for_status().content) > 1000 for url in assets)
    assert page.headers["content-security-policy"].startswith("default-src 'self'")


def test_the_openapi_document_is_served(server):
    document = yaml.load(server.client.http.get("/openapi.yaml").text, yaml.CSafeLoader)

    assert "/v1/campaigns/{campaignId}/moves/face-danger" in document["paths"]


def test_cors_lets_in_the_origins_that_are_set_and_no_other(server):
    def allowed(client, origin):
        asking = {
            "Origin": origin,
            "Access-Control-Request-Method": "PATCH",
            "Access-Control-Request-Headers": "authorization,idempotency-key,act-as",
        }
        return client.http.options("/v1/me", headers=asking).status_code == 200

    with Server(cors_origins="https://app.example") as friendly:
        assert allowed(friendly.client, "https://app.example")
        assert not allowed(friendly.client, "https://other.example")
    assert not allowed(server.client, "https://app.example")


def test_with_api_keys_only_their_holders_create_campaigns():
    with Server(port=None, api_keys="one, two") as server:
        for client in (server.client, server.client.with_token("three")):
            with refused(401, "UNAUTHENTICATED"):
                Table(client)
        assert Table(server.client.with_token("two")).gm.get()["version"] == 5
