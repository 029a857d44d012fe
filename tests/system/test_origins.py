"""Which web pages may call a server, going by the headers that browsers and proxies send."""

import socket

import pytest
from click.testing import CliRunner
from websockets.exceptions import InvalidStatus

from movekeeper.cli import main
from movekeeper.testing import Server
from tests.live.streams import hear, open_socket, say

NEW = '{"name": "The Bell Foundry", "game": "blightburg"}'
PROXY = {"X-Forwarded-For": "192.0.2.1", "X-Forwarded-Proto": "https"}
REBOUND = {"Host": "evil.example:8000", "Origin": "http://evil.example:8000"}
LISTED = {
    "https://slash.example/": "https://slash.example",
    "HTTPS://Case.Example": "https://case.example",
    "https://port.example:443": "https://port.example",
    "http://port.example:80/": "http://port.example",
    "http://localhost:30000/game?x#y": "http://localhost:30000",
    "https://bücher.example": "https://xn--bcher-kva.example",
    "http://[::1]:30000/": "http://[::1]:30000",
    "capacitor://localhost": "capacitor://localhost",
}


@pytest.fixture(scope="module")
def server():
    with Server(cors_origins=",".join(LISTED), allowed_hosts="Play.Example:8000") as server:
        yield server


def create(server, headers):
    return server.client.http.post("/v1/campaigns", content=NEW, headers=headers)


@pytest.mark.parametrize(
    "headers",
    [
        {"Content-Type": "application/x-www-form-urlencoded"},
        {"Host": "localhost:8000", "Origin": "http://localhost:8000"},
        {"Host": "[::1]:8000", "Origin": "http://[::1]:8000"},
        {"Host": "192.168.1.20:8000", "Origin": "http://192.168.1.20:8000"},
        {"Host": "Laptop.local:8000", "Origin": "http://laptop.local:8000"},
        {"Host": "movekeeper:8000"},
        {"Host": "play.example", "Origin": "http://play.example"},
        {"Host": "games.example", **PROXY},
        {"Host": "games.example:443", "Origin": "https://games.example", **PROXY},
        {"Origin": "https://games.example", "Sec-Fetch-Site": "same-origin", **PROXY},
    ],
    ids=str,
)
def test_programs_the_servers_own_pages_and_proxies_are_let_in(server, headers):
    assert create(server, headers).status_code == 201


@pytest.mark.parametrize(
    ("headers", "field"),
    [
        ({"Origin": "https://evil.example", "Content-Type": "text/plain"}, "Origin"),
        ({"Origin": "https://evil.example", "Content-Type": "application/json"}, "Origin"),
        ({"Origin": "null"}, "Origin"),
        ({"Origin": "http://127.0.0.1:1", "Sec-Fetch-Site": "same-site"}, "Origin"),
        ({"Origin": "https://slash.example.evil.example"}, "Origin"),
        ({"Host": "games.example", "Origin": "https://evil.example", **PROXY}, "Origin"),
        ({"Host": "evil.example"}, "Host"),
        ({"Host": "localhost.evil.example"}, "Host"),
        ({"Host": "evil.example.:8000"}, "Host"),
        (REBOUND, "Host"),
        (REBOUND | PROXY, "Host"),
    ],
    ids=str,
)
def test_a_foreign_page_is_not(server, headers, field):
    problem = create(server, headers).json()
    by_graphql = server.client.http.post(
        "/graphql", json={"query": "{__typename}"}, headers=headers
    )

    assert (problem["status"], problem["code"], problem["field"]) == (403, "FORBIDDEN", field)
    assert by_graphql.status_code == 403


def test_a_rebound_page_cannot_open_a_socket(server):
    def opening(host):
        connection = socket.create_connection(("127.0.0.1", server.client.http.base_url.port))
        return open_socket(f"http://{host}", sock=connection, origin=f"http://{host}")

    with opening("play.example") as welcome:
        say(welcome, "ping")
        assert hear(welcome) == {"type": "pong"}
    with pytest.raises(InvalidStatus, match="403"), opening("evil.example"):
        pass


def test_a_server_with_keys_answers_to_any_name():
    with Server(port=None, api_keys="sesame") as server:
        assert create(server, REBOUND).status_code == 401
        assert create(server, REBOUND | {"Authorization": "Bearer sesame"}).status_code == 201


def test_a_members_token_is_good_under_any_name_on_a_server_with_keys():
    with Server(port=None, api_keys="sesame") as server:
        made = create(server, {"Authorization": "Bearer sesame"}).json()
        headers = REBOUND | {"Authorization": f"Bearer {made['token']}"}
        read = server.client.http.get(f"/v1/campaigns/{made['campaign']['id']}", headers=headers)

        assert (read.status_code, read.json()["name"]) == (200, "The Bell Foundry")


@pytest.mark.parametrize("origin", LISTED.values())
def test_an_origin_matches_however_it_was_typed(server, origin):
    response = create(server, {"Origin": origin})

    assert (response.status_code, response.headers["access-control-allow-origin"]) == (201, origin)
    with open_socket(server.url, origin=origin) as opened:
        say(opened, "ping")
        assert hear(opened) == {"type": "pong"}


@pytest.mark.parametrize("entry", ["app.example", "localhost:30000", "https://*.example"])
def test_an_entry_that_could_never_match_stops_the_server_from_starting(entry, tmp_path):
    arguments = ["migrate", "--database-url", f"sqlite:///{tmp_path}/test.sqlite3"]
    result = CliRunner().invoke(main, arguments, env={"MOVEKEEPER_CORS_ORIGINS": entry})

    assert result.exit_code == 2
    assert (
        "MOVEKEEPER_CORS_ORIGINS" in result.output and f"{entry} is not an origin" in result.output
    )
