"""Webhooks: rows that GMs edit, each with a cursor into the log that one instance leases."""

import secrets
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Double,
    and_,
    delete,
    exists,
    func,
    insert,
    literal,
    literal_column,
    or_,
    select,
    tuple_,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from movekeeper.store.database import Database
from movekeeper.store.encryption import KeyMissing, Keyring
from movekeeper.store.log import Erased
from movekeeper.store.tables import commits, webhook_attempts, webhook_requests, webhooks

ATTEMPTS_KEPT = 50
KEY_SECONDS = 30 * 24 * 3600

_w, _a, _r = webhooks.c, webhook_attempts.c, webhook_requests.c
_SECRETS = ("url", "api_key", "secret", "old_secret")
_ENCRYPTED_AT_ONCE = 100
_POSTGRES_NOW = "CAST(extract(epoch FROM clock_timestamp()) AS double precision)"
_SQLITE_NOW = "((julianday('now') - 2440587.5) * 86400)"


@dataclass(frozen=True, kw_only=True)
class Hook:
    """A row of `webhooks`, secrets included."""

    campaign_id: str
    id: str
    member_id: str
    created_at: float
    label: str | None
    url: str = field(repr=False)
    format: str
    view_as: str
    event_types: Sequence[str] | None
    api_key: str | None = field(repr=False)
    whisper_to: Sequence[str] | None
    secret: str = field(repr=False)
    old_secret: str | None = field(default=None, repr=False)
    old_secret_until: float | None = None
    disabled_reason: str | None = None
    cursor: int
    lease: str | None = None
    due_at: float = 0
    due_version: int | None = None
    failures: int = 0
    failing_since: float | None = None
    attempts: int = 0
    offline: bool | None = None
    # Its key is missing, so its URL and secrets are blank here.
    locked: bool = False


@dataclass(frozen=True)
class Answered:
    """A request that came with an idempotency key, and its result less any secret."""

    request_hash: str
    salt: str
    result: str


def _is(campaign_id: str, webhook_id: str) -> ColumnElement[bool]:
    return and_(_w.campaign_id == campaign_id, _w.id == webhook_id)


def _attempts_of(hook: Hook) -> ColumnElement[bool]:
    return and_(_a.campaign_id == hook.campaign_id, _a.webhook_id == hook.id)


def _has_commit(version: ColumnElement[int]) -> ColumnElement[bool]:
    return exists().where(commits.c.campaign_id == _w.campaign_id, commits.c.version == version)


def _encrypted(keys: Keyring, values: Mapping[str, Any]) -> dict[str, Any]:
    return {**values, **{name: keys.encrypt(values[name]) for name in _SECRETS if values.get(name)}}


def _decrypted(keys: Keyring, row: Mapping[Any, Any]) -> Hook:
    try:
        return Hook(**{**row, **{name: keys.decrypt(row[name]) for name in _SECRETS if row[name]}})
    except KeyMissing:
        return Hook(**{**row, **dict.fromkeys(_SECRETS, ""), "locked": True})


async def _update(
    connection: AsyncConnection,
    keys: Keyring,
    which: ColumnElement[bool],
    values: dict[str, Any],
    attempt: str | None = None,
) -> Hook | None:
    counted = _encrypted(keys, values) | ({"attempts": _w.attempts + 1} if attempt else {})
    changed = await connection.execute(
        update(webhooks).where(which).values(counted).returning(webhooks)
    )
    row = changed.mappings().one_or_none()
    hook = _decrypted(keys, row) if row else None
    if hook and attempt:
        key = {"campaign_id": hook.campaign_id, "webhook_id": hook.id, "number": hook.attempts}
        await connection.execute(insert(webhook_attempts).values(**key, body=attempt))
        old = _a.number <= hook.attempts - ATTEMPTS_KEPT
        await connection.execute(delete(webhook_attempts).where(_attempts_of(hook), old))
    return hook


class CampaignWebhooks:
    """One campaign's webhooks, on one connection."""

    def __init__(self, connection: AsyncConnection, keys: Keyring, campaign_id: str) -> None:
        self._connection = connection
        self._keys = keys
        self._campaign_id = campaign_id

    async def all(self) -> list[Hook]:
        query = select(webhooks).where(_w.campaign_id == self._campaign_id)
        rows = await self._connection.execute(query.order_by(_w.created_at, _w.id))
        return [_decrypted(self._keys, row) for row in rows.mappings()]

    async def attempts(self, hook: Hook) -> list[str]:
        query = select(_a.body).where(_attempts_of(hook)).order_by(_a.number.desc())
        return list(await self._connection.scalars(query))

    async def add(self, hook: Hook) -> None:
        row = {column.name: getattr(hook, column.name) for column in _w}
        await self._connection.execute(insert(webhooks).values(_encrypted(self._keys, row)))

    async def change(self, hook: Hook, attempt: str | None = None, **values: Any) -> Hook:
        which = _is(hook.campaign_id, hook.id)
        changed = await _update(
            self._connection, self._keys, which, {"id": hook.id} | values, attempt
        )
        assert changed, "nobody else can delete it while the campaign is locked"
        return changed

    async def remove(self, hook: Hook) -> None:
        await self._connection.execute(delete(webhooks).where(_is(hook.campaign_id, hook.id)))
        # SQLite does not cascade.
        await self._connection.execute(delete(webhook_attempts).where(_attempts_of(hook)))

    async def answered(self, caller: str, key_hash: str) -> Answered | None:
        query = select(_r.request_hash, _r.salt, _r.result).where(
            _r.campaign_id == self._campaign_id, _r.caller == caller, _r.key_hash == key_hash
        )
        row = (await self._connection.execute(query)).first()
        return Answered(row.request_hash, row.salt, self._keys.decrypt(row.result)) if row else None

    async def remember(self, caller: str, key_hash: str, answered: Answered) -> None:
        now, ours = time.time(), _r.campaign_id == self._campaign_id
        await self._connection.execute(
            delete(webhook_requests).where(ours, _r.at < now - KEY_SECONDS)
        )
        key = {"campaign_id": self._campaign_id, "caller": caller, "key_hash": key_hash}
        row = asdict(answered) | {"result": self._keys.encrypt(answered.result)}
        await self._connection.execute(insert(webhook_requests).values(**key, **row, at=now))


class Webhooks:
    def __init__(self, database: Database, keys: Sequence[str] = ()) -> None:
        self._database = database
        self._keys = Keyring(keys)
        self._readable = and_(*(self._keys.can_read(_w[name]) for name in _SECRETS))
        # One clock for all instances, so that theirs need not agree.
        self._now = literal_column(_POSTGRES_NOW if database.is_postgres else _SQLITE_NOW, Double)
        self._due = and_(
            _w.disabled_reason.is_(None),
            self._readable,
            _has_commit(_w.cursor + 1),
            or_(_w.due_at <= self._now, _has_commit(_w.due_version)),
        )

    @asynccontextmanager
    async def reading(self, campaign_id: str) -> AsyncIterator[CampaignWebhooks]:
        async with self._database.connect() as connection:
            yield CampaignWebhooks(connection, self._keys, campaign_id)

    @asynccontextmanager
    async def editing(self, campaign_id: str) -> AsyncIterator[CampaignWebhooks]:
        """One transaction, which locks the campaign's first commit. So edits take turns, and an
        erasure either comes first and is seen, or waits and deletes what was added."""
        first = select(commits.c.version).where(
            commits.c.campaign_id == campaign_id, commits.c.version == 1, commits.c.body != ""
        )
        async with self._database.transaction() as connection:
            if not self._database.is_postgres:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            if await connection.scalar(first.with_for_update()) is None:
                raise Erased
            yield CampaignWebhooks(connection, self._keys, campaign_id)

    async def due(self, campaign_ids: Sequence[str] | None) -> list[tuple[str, str]]:
        """The keys of the webhooks that have work and no holder, in these campaigns or in all."""
        query = select(_w.campaign_id, _w.id).where(self._due)
        if campaign_ids is not None:
            query = query.where(_w.campaign_id.in_(campaign_ids))
        async with self._database.connect() as connection:
            return [(row.campaign_id, row.id) for row in await connection.execute(query)]

    async def claim(self, campaign_id: str, webhook_id: str, seconds: float) -> Hook | None:
        lease = {"lease": secrets.token_hex(8), "due_at": self._now + seconds, "due_version": None}
        async with self._database.connect() as connection:
            which = _is(campaign_id, webhook_id) & self._due
            return await _update(connection, self._keys, which, lease)

    async def settle(
        self, held: Hook, due_in: float, attempt: str | None = None, **values: Any
    ) -> Hook | None:
        """Write as the lease's holder, and get the row as it is now. None if the lease is lost."""
        which = _is(held.campaign_id, held.id) & (_w.lease == held.lease)
        opening = self._database.transaction if attempt else self._database.connect
        async with opening() as connection:
            return await _update(
                connection, self._keys, which, values | {"due_at": self._now + due_in}, attempt
            )

    async def count_locked(self) -> int:
        async with self._database.connect() as connection:
            query = select(func.count()).select_from(webhooks).where(~self._readable)
            return await connection.scalar(query) or 0

    async def encrypt_all(self) -> int:
        """Put every value that can be read under the first key. Returns how many were not."""
        if not self._keys:
            return 0
        count = 0
        for column in (*(_w[name] for name in _SECRETS), _r.result):
            count += await self._encrypt(column)
        if count:
            # Or the values as they were would stay in SQLite's files.
            await self._database.scrub()
        return count

    async def _encrypt(self, column: Column[str]) -> int:
        key = tuple(column.table.primary_key)
        query = select(column, *key).where(self._keys.should_encrypt(column)).order_by(*key)
        count, after = 0, [""] * len(key)
        while True:
            page = query.where(tuple_(*key) > tuple_(*map(literal, after)))
            async with self._database.connect() as connection:
                rows = (await connection.execute(page.limit(_ENCRYPTED_AT_ONCE))).all()
            if not rows:
                return count
            for stored, *after in rows:
                # A value that a GM has changed meanwhile is left alone.
                same = [column == stored, *(a == b for a, b in zip(key, after, strict=True))]
                with suppress(KeyMissing):
                    new = {column: self._keys.encrypt(self._keys.decrypt(stored))}
                    async with self._database.connect() as connection:
                        await connection.execute(update(column.table).where(*same).values(new))
                    count += 1
