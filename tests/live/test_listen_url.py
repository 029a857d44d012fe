import pytest
from click.testing import CliRunner

from movekeeper.cli import main


@pytest.mark.parametrize("url", ["nonsense", "sqlite:///file", "postgresql://127.0.0.1:port/x"])
def test_serve_names_a_listen_url_that_cannot_work(url, tmp_path):
    arguments = ["serve", "--port", "0", "--database-url", f"sqlite:///{tmp_path}/test.sqlite3"]

    result = CliRunner().invoke(main, arguments, env={"MOVEKEEPER_LISTEN_URL": url})

    assert (result.exit_code, "MOVEKEEPER_LISTEN_URL" in result.output) == (2, True)
