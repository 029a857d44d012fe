import pytest

from movekeeper.testing import Server


@pytest.fixture(scope="package")
def own(tmp_path_factory):
    """A server for what does not depend on the kind of database. `own.file` is its SQLite file."""
    file = tmp_path_factory.mktemp("history") / "own.sqlite3"
    with Server(database_url=f"sqlite:///{file}") as server:
        server.file = file
        yield server
