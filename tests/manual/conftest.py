import pytest


@pytest.fixture
def server(_on_sqlite):
    """The manual's examples do not depend on the database."""
    _on_sqlite.dice.clear()
    return _on_sqlite
