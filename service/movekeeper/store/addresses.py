"""Reading a database's URL. A Postgres URL means what it means to `psql`."""

import os
import re
from typing import Any
from urllib.parse import parse_qs

from sqlalchemy import URL, exc, make_url

CONNECT_SECONDS = 3
# What psycopg waits for when it is told to wait for ever.
_LONGEST_CONNECT_SECONDS = 130
# The kernel gives up on a peer that is gone, as when another server has taken over its name.
_KEEP_ALIVE = {
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "keepalives_count": 5,
    "tcp_user_timeout": 10_000,
}
# The variables by which libpq takes the options that we have defaults for.
_VARIABLES = {
    "application_name": "PGAPPNAME",
    "connect_timeout": "PGCONNECT_TIMEOUT",
    "target_session_attrs": "PGTARGETSESSIONATTRS",
}
_POSTGRES = re.compile(r"postgres(?:ql)?(?:\+\w+)?://")
_ENCODE = "Percent-encode any of / @ % = and space in a password or an option, such as / as %2F."


def parse_url(url: str) -> URL:
    """A plain URL, with the driver that we use for it."""
    url = url.strip()
    if scheme := _POSTGRES.match(url):
        return _postgres(url[scheme.end() :])
    if url.startswith("sqlite") and (parsed := make_url(url)).database not in (
        None,
        "",
        ":memory:",
    ):
        return parsed.set(drivername="sqlite")
    raise exc.ArgumentError("It should start with postgresql://, or be sqlite:///PATH.")


def _postgres(rest: str) -> URL:
    # Psycopg is slow to import, so the store imports it only for a Postgres.
    import psycopg
    from psycopg.conninfo import conninfo_to_dict

    if len(parse_qs(rest.partition("?")[2]).get("host", ())) > 1:
        # libpq would take the last, and say nothing.
        raise exc.ArgumentError(
            "List its hosts with commas, as in postgresql://h1:5432,h2:5432/db."
        )
    try:
        given = {key: str(value) for key, value in conninfo_to_dict(f"postgresql://{rest}").items()}
    except psycopg.ProgrammingError as error:
        # Whatever it quotes, but for the name of an option, may be part of the password.
        cause = re.split(r'(?<=[ :]) ?"(?!\w+"|.")', str(error).strip())[0].rstrip(": ")
        raise exc.ArgumentError(f"It has an error: {cause}. {_ENCODE}") from None
    if not re.fullmatch(r"[0-9,]*", given.get("port", "")):
        raise exc.ArgumentError(f"Its port should be a number. {_ENCODE}")
    if not re.fullmatch(r"-?[0-9]+", given.get("connect_timeout", "0")):
        raise exc.ArgumentError("Its connect_timeout should be a whole number of seconds.")
    return URL.create(
        "postgresql+psycopg",
        username=given.pop("user", None),
        password=given.pop("password", None),
        host=given.pop("host", None),
        port=int(given.pop("port")) if given.get("port", "").isdigit() else None,
        database=given.pop("dbname", None),
        query=given,
    )


def host_count(url: URL) -> int:
    hosts = url.host or os.environ.get("PGHOST", "")
    return 1 + max(hosts.count(","), url.query.get("hostaddr", "").count(","))


def postgres_options(url: URL, **defaults: object) -> dict[str, Any]:
    """All that psycopg needs to connect. A default yields to the URL and to libpq's variables."""
    ours = {"connect_timeout": CONNECT_SECONDS, **_KEEP_ALIVE, **defaults}
    if host_count(url) > 1:
        ours["target_session_attrs"] = "read-write"
    return {
        **{key: value for key, value in ours.items() if not os.getenv(_VARIABLES.get(key, ""))},
        **url.translate_connect_args(username="user", database="dbname"),
        **url.query,
        # Otherwise it is the database's own, and under SQL_ASCII text would come back as bytes.
        "client_encoding": "utf8",
        # Prepared statements would not survive PgBouncer's transaction mode.
        "prepare_threshold": None,
    }


def extra_connect_seconds(url: URL) -> int:
    """How long the operator lets a connection take, by a timeout or by hosts to be tried first."""
    given = url.query.get("connect_timeout") or os.getenv(_VARIABLES["connect_timeout"])
    if not isinstance(given, str) or not given:
        return CONNECT_SECONDS * (host_count(url) - 1)
    return (int(given) if int(given) > 0 else _LONGEST_CONNECT_SECONDS) * host_count(url)
