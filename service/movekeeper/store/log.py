"""Reading a campaign's commits, and erasing them."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    ScalarSelect,
    Select,
    bindparam,
    case,
    delete,
    func,
    literal_column,
    select,
    update,
)

from movekeeper.engine.commits import Commit
from movekeeper.store.appender import NewRow, insert, once_durable
from movekeeper.store.database import TRANSACTION_SECONDS, Database
from movekeeper.store.failures import DatabaseAway
from movekeeper.store.formats import read_commit
from movekeeper.store.pacing import LONG_BYTES, Turns, let_others_run
from movekeeper.store.tables import BY_SESSION, commits, metadata

_c = commits.c
_PAGE = 200
_SEARCHED_AT_ONCE = 2000


def _short_body(is_postgres: bool) -> ColumnElement[Any]:
    """Null for a long one, which is fetched and parsed by itself."""
    length = func.octet_length(_c.body) if is_postgres else func.length(_c.body)
    return case((length <= literal_column(str(LONG_BYTES)), _c.body))


def _tail_query(body: ColumnElement[Any]) -> Select[Any]:
    return (
        select(_c.version, _c.tag, _c.format, case((_c.version > bindparam("after"), body)))
        .where(_c.campaign_id == bindparam("campaign"))
        .where(_c.version.between(bindparam("after"), bindparam("last")))
        .order_by(_c.version)
    )


def _end_of_session(*order: ColumnElement[Any]) -> ScalarSelect[Any]:
    # With `=`, a planner would drop the game session from ORDER BY and could walk the primary key.
    session = _c.session.between(bindparam("session"), bindparam("session"))
    query = select(_c.version).where(_c.campaign_id == bindparam("campaign"), session, BY_SESSION)
    return query.order_by(*order).limit(1).scalar_subquery()


_SPAN = select(
    _end_of_session(_c.session, _c.version), _end_of_session(_c.session.desc(), _c.version.desc())
)


class Erased(Exception):
    """The commits that were being read belong to a campaign that has been erased."""


@dataclass(frozen=True)
class Keyed:
    """The commit that an idempotency key made."""

    version: int
    request_hash: str


@dataclass(frozen=True)
class Head:
    """What the row of a campaign's latest commit says, whatever is in its body."""

    version: int
    tag: str
    session: int


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._body = _short_body(database.is_postgres)
        self._tail = _tail_query(self._body)

    async def _read(self, campaign_id: str, row: Sequence[Any], turns: Turns) -> Commit:
        version, tag, stored_format, body = row
        if body is None:
            place = (_c.campaign_id == campaign_id, _c.version == version, _c.tag == tag)
            async with self._database.connect() as connection:
                body = await connection.scalar(select(_c.body).where(*place))
            await let_others_run()
        if body is None:
            # A backup has been restored since the row was listed.
            raise DatabaseAway
        if not body:
            raise Erased
        commit = read_commit(stored_format, body)
        await turns.give_way(len(body))
        return commit

    async def tail(
        self, campaign_id: str, after: int, tag: str | None, last: int
    ) -> list[Commit] | None:
        """The commits that follow a known one, up to version `last`.

        None if the database does not have the known commit, as after a restore from a backup.
        """
        async with self._database.connect() as connection:
            wanted = {"campaign": campaign_id, "after": after, "last": last}
            rows = (await connection.execute(self._tail, wanted)).all()
        if after == 0 and rows and rows[0].version != 1:
            return None
        if after and (not rows or (rows[0].version, rows[0].tag) != (after, tag)):
            return None
        rows, turns = rows[1:] if after else rows, Turns()
        return [await self._read(campaign_id, row, turns) for row in rows]

    async def scan(
        self,
        campaign_id: str,
        first: int,
        last: int,
        *,
        descending: bool = False,
        mentioning: str | None = None,
        page: int = _PAGE,
    ) -> AsyncIterator[Commit]:
        """The commits from `first` to `last`, a page at a time, holding no connection between.

        `mentioning` passes over commits that cannot be about an id. It may let others through.
        """
        query = select(_c.version, _c.tag, _c.format, self._body)
        query = query.where(_c.campaign_id == campaign_id).limit(page)
        query = query.order_by(_c.version.desc() if descending else _c.version)
        if mentioning:
            query = query.where(_c.body.contains(mentioning, autoescape=True))
        # Postgres may read a whole range to sort out one page of it, so each range is short.
        reach = (_SEARCHED_AT_ONCE if mentioning else page) - 1
        while first <= last:
            low = max(first, last - reach) if descending else first
            high = min(last, low + reach)
            async with self._database.connect() as connection:
                rows = await connection.execute(query.where(_c.version.between(low, high)))
            found, turns = rows.all(), Turns()
            for row in found:
                yield await self._read(campaign_id, row, turns)
            if len(found) == page:
                low = high = found[-1].version
            elif not mentioning:
                return
            first, last = (first, low - 1) if descending else (high + 1, last)

    async def session_span(self, campaign_id: str, session: int) -> tuple[int, int]:
        """The first and last version of a game session; (1, 0) if it has no commits."""
        async with self._database.connect() as connection:
            found = await connection.execute(_SPAN, {"campaign": campaign_id, "session": session})
        first, last = found.one()
        return first or 1, last or 0

    async def session_of(self, campaign_id: str, version: int) -> int | None:
        """The game session in which a commit was made."""
        query = select(_c.session).where(_c.campaign_id == campaign_id, _c.version == version)
        async with self._database.connect() as connection:
            return (await connection.execute(query)).scalar()

    async def by_key(self, campaign_id: str, caller: str, key_hash: str) -> Keyed | None:
        query = select(_c.version, _c.request_hash).where(
            _c.campaign_id == campaign_id, _c.caller == caller, _c.key_hash == key_hash
        )
        async with self._database.connect() as connection:
            row = (await connection.execute(once_durable(query))).first()
        return Keyed(row.version, row.request_hash) if row else None

    async def head(self, campaign_id: str) -> Head | None:
        """None if there is no such campaign, or it has been erased."""
        ours = _c.campaign_id == campaign_id
        query = select(_c.version, _c.tag, _c.session).where(ours).order_by(_c.version.desc())
        first = select(_c.version).where(ours, _c.version == 1, _c.body != "").correlate(None)
        async with self._database.connect() as connection:
            row = (await connection.execute(query.where(first.exists()).limit(1))).first()
        return Head(*row) if row else None

    async def campaign_ids(self) -> list[str]:
        query = select(_c.campaign_id).where(_c.version == 1, _c.body != "")
        async with self._database.connect(TRANSACTION_SECONDS) as connection:
            return list(await connection.scalars(query.order_by(_c.campaign_id)))

    async def erase(self, last: NewRow) -> bool:
        """Append a campaign's last commit, blank the others, and delete all else about it.

        The commits keep their keys, so that neither a stale cache nor a repeated request to
        create the campaign can bring it back.
        """
        async with self._database.transaction() as connection:
            if not await insert(connection, [last]):
                return False
            await connection.execute(
                update(commits)
                .where(_c.campaign_id == last.campaign_id, _c.version < last.commit.version)
                .values(body="", caller="", key_hash=None, request_hash=None)
            )
            for table in metadata.sorted_tables:
                if table is not commits:
                    await connection.execute(
                        delete(table).where(table.c.campaign_id == last.campaign_id)
                    )
        await self._database.scrub()
        return True
