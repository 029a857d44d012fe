import time

import sqlalchemy

from movekeeper.store.addresses import parse_url

# The poll is slow, so that a test fails if a wake-up is lost.
QUICK = {"webhook_allow": ["127.0.0.1"], "webhook_retry": 0.02, "webhook_poll": 600}


def add(gm, url, **fields):
    """The new webhook's path."""
    return f"webhooks/{gm.post('webhooks', url=url, **fields)['webhook']['id']}"


def until(look, seconds=20):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


def caught_up(gm, path):
    version = gm.get()["version"]
    until(lambda: gm.get(path)["deliveredVersion"] == version)


def attempts(gm, path):
    """Oldest first."""
    return gm.get(f"{path}/attempts")["attempts"][::-1]


def commit(gm):
    """Make one that everybody sees, and give its version."""
    return gm.post("scene/end")["version"]


def versions(deliveries):
    return [delivery.json["data"]["version"] for delivery in deliveries]


def in_turn(*answers):
    """These answers, and then 204."""
    left = iter(answers)
    return lambda delivery: next(left, 204)


def sql(database_url, statement, **values):
    engine = sqlalchemy.create_engine(parse_url(database_url), poolclass=sqlalchemy.NullPool)
    with engine.begin() as connection:
        result = connection.execute(sqlalchemy.text(statement), values)
        return result.all() if result.returns_rows else None
