import pytest


@pytest.fixture
def sqlite_server(_on_sqlite):
    """For what does not depend on the database."""
    _on_sqlite.dice.clear()
    return _on_sqlite
