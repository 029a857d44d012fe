import pytest
from click.testing import CliRunner
from sqlalchemy import text

from movekeeper.cli import main
from movekeeper.testing import Server, Table
from tests.support import refused
from tests.support.postgres import free_port
from tests.system.test_storage import execute


def run(*arguments, **environment):
    return CliRunner().invoke(main, arguments, env=environment)


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/test.sqlite3"


def test_serve_refuses_to_listen_beyond_loopback_with_no_api_key(sqlite):
    result = run("serve", "--database-url", sqlite, MOVEKEEPER_HOST="0.0.0.0")

    assert (result.exit_code, "--open" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["serve", "--workers", "2"], {}, "SQLite serves one process"),
        (["serve"], {"MOVEKEEPER_RATE_LIMIT": "lots"}, "MOVEKEEPER_RATE_LIMIT"),
        (["migrate", "--database-url", "mysql://localhost/x"], {}, "postgresql://"),
        (["migrate", "--database-url", f"postgres://127.0.0.1:{free_port()}/x"], {}, "refused"),
        (["token", "0123456789abcdef"], {}, "no such campaign"),
        (["campaigns", "delete", "0123456789abcdef", "--yes"], {}, "no such campaign"),
    ],
    ids=["workers", "setting", "scheme", "unreachable", "campaign", "erasing"],
)
def test_a_mistake_gets_its_cause_and_no_traceback(sqlite, arguments, environment, cause):
    result = run(*arguments, MOVEKEEPER_DATABASE_URL=sqlite, **environment)

    assert isinstance(result.exception, SystemExit)
    assert cause in result.output


def test_an_operator_lists_campaigns_lets_a_gm_back_in_and_deletes(database_url):
    def operator(*arguments):
        return run(*arguments, "--database-url", database_url).stdout.strip()

    with Server(database_url=database_url) as server:
        table = Table(server.client, name="Two\nlines")
        assert operator("campaigns", "list") == f'{table.id}\tblightburg\t5\t"Two\\nlines"'

        gm = server.client.with_token(operator("token", table.id))
        assert gm.get("/v1/me") == table.gm.get("/v1/me")

        operator("campaigns", "delete", table.id, "--yes")
        assert operator("campaigns", "list") == ""
        with refused(401, "UNAUTHENTICATED"):
            gm.get()


@pytest.mark.parametrize(
    "damage",
    [
        "format = 99",
        "body = 'not JSON'",
        "body = replace(body, 'MEMBER_ADDED', 'FROM_THE_FUTURE')",
        "body = replace(body, '\"blightburg\"', '\"uninstalled\"')",
    ],
)
def test_a_campaign_that_cannot_be_read_or_played_can_still_be_erased(database_url, damage):
    def delete():
        return run("campaigns", "delete", table.id, "--yes", "--database-url", database_url)

    with Server(database_url=database_url) as server:
        table, other = Table(server.client), Table(server.client)
        execute(database_url, text(f"UPDATE commits SET {damage} WHERE campaign_id = '{table.id}'"))

        assert delete().stdout == f"Erased {table.id}.\n"

        assert "no such campaign" in delete().output
        query = f"SELECT version FROM commits WHERE campaign_id = '{table.id}' AND body <> ''"
        assert execute(database_url, text(query)) == [(6,)]
        with refused(401, "UNAUTHENTICATED"):
            table.gm.get()
        assert other.gm.get()["version"] == 5


@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_the_demo_plays_a_whole_game_session_of_each_game(seed):
    result = run("demo", "--seed", seed)

    story = " ".join(result.stdout.split())
    assert result.exit_code == 0, result.exception
    for beat in (
        "Berit bids 2 grit, and Aldo bids",
        "Compel",
        "Berit picks",
        "Severing",
        "Hilde plays Hack and Slash on The ogre",
        "The ogre dies",
        "Sunniva plays Swear an Iron Vow",
        "The track Bring back the winter grain is removed",
        "The strongroom rises to 4 of 4",
        "Wren plays Resistance Roll",
        "Game session 1 ends",
    ):
        assert beat in story
