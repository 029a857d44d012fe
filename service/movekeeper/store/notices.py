"""Learning that campaigns have new commits. A notice is a hint: it holds ids, and may be lost."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Collection
from contextlib import suppress

from pydantic_core import to_json
from sqlalchemy import text

from movekeeper.store.addresses import parse_url, postgres_options
from movekeeper.store.database import Database
from movekeeper.store.failures import DatabaseAway

log = logging.getLogger(__name__)

CHANNEL = "movekeeper_commits"
LISTENER_NAME = "movekeeper-listener"
# NOTIFY takes a lock on the whole server, so an instance sends at most one in this time.
_GATHER_SECONDS = 0.01
# Or in this time, while no other instance has lately asked for notices.
_UNASKED_GATHER_SECONDS = 0.5
_ASKED_SECONDS = 10
# Put among a notice's ids by an instance that has subscribers, to ask for notices without delay.
_ASKING = "?"
# A payload must be under 8,000 bytes.
_IDS_IN_A_NOTICE = 400
_RECONNECT_SECONDS = 1
_LISTENER_OPTIONS = {
    "application_name": LISTENER_NAME,
    # The listener never writes, so only probes would show it that its peer has vanished.
    "keepalives_idle": 15,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 0,
}

_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :payload)")
_HEADS = """
    SELECT value, (SELECT tag FROM commits WHERE campaign_id = value ORDER BY version DESC LIMIT 1)
    FROM {}
"""
_HEADS_IN = {
    "postgresql": text(_HEADS.format("json_array_elements_text(CAST(:ids AS json))")),
    "sqlite": text(_HEADS.format("json_each(:ids)")),
}


async def head_tags(database: Database, campaign_ids: Collection[str]) -> dict[str, str | None]:
    """The tag of each campaign's last commit, in one query."""
    async with database.connect() as connection:
        ids = to_json(list(campaign_ids)).decode()
        rows = await connection.execute(_HEADS_IN[connection.dialect.name], {"ids": ids})
    return {campaign_id: tag for campaign_id, tag in rows}  # noqa: C416


class Notices:
    """Postgres's LISTEN and NOTIFY, between the instances on one database."""

    def __init__(self, database: Database, listen_url: str | None) -> None:
        self._database = database
        self._listen_url = parse_url(listen_url) if listen_url else database.url
        self._sender = secrets.token_hex(8)
        self._unsent: set[str] = set()
        self._due = asyncio.Event()
        self._asked_until = 0.0
        self._hurry = asyncio.Event()

    def announce(self, campaign_id: str) -> None:
        self._unsent.add(campaign_id)
        self._due.set()

    def ask(self) -> None:
        """Have the other instances send their notices without delay, for some seconds."""
        self.announce(_ASKING)
        self._hurry.set()

    async def keep_sending(self) -> None:
        while True:
            await self._due.wait()
            self._due.clear()
            self._hurry.clear()
            await self.flush()
            await asyncio.sleep(_GATHER_SECONDS)
            if time.monotonic() > self._asked_until:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_UNASKED_GATHER_SECONDS):
                        await self._hurry.wait()

    async def flush(self) -> None:
        ids, self._unsent = list(self._unsent), set()
        with suppress(DatabaseAway):
            for start in range(0, len(ids), _IDS_IN_A_NOTICE):
                payload = " ".join([self._sender, *ids[start : start + _IDS_IN_A_NOTICE]])
                async with self._database.connect() as connection:
                    await connection.execute(_NOTIFY, {"payload": payload})

    async def keep_listening(
        self, heard: Callable[[str], None], connected: Callable[[], None]
    ) -> None:
        """Hear of other instances' commits. What came before `connected` was missed."""
        import psycopg

        options = postgres_options(self._listen_url, **_LISTENER_OPTIONS)
        options["autocommit"] = True
        warned = False
        while True:
            try:
                async with await psycopg.AsyncConnection.connect(**options) as connection:
                    await connection.execute(f"LISTEN {CHANNEL}")
                    warned = False
                    connected()
                    async for notice in connection.notifies():
                        sender, *ids = notice.payload.split(" ")
                        for campaign_id in ids if sender != self._sender else ():
                            if campaign_id == _ASKING:
                                self._asked_until = time.monotonic() + _ASKED_SECONDS
                                self._hurry.set()
                            else:
                                heard(campaign_id)
            except psycopg.Error as error:
                if not warned:
                    log.warning("Streams rely on polling until LISTEN works again: %s", error)
                warned = True
            await asyncio.sleep(_RECONNECT_SECONDS)
