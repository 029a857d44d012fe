"""Folded states, kept at intervals so that any version is quick to reach. They are disposable."""

from importlib import import_module

from pydantic import ValidationError
from sqlalchemy import literal, select

from movekeeper.engine.state import State
from movekeeper.store.database import Database
from movekeeper.store.tables import commits, snapshots

# Raise this when the same commits would fold to a different state than before.
FOLD = 5
INTERVAL = 100


def is_due(state: State) -> bool:
    """One just after some rules spares every later cold read the commit that has them."""
    own = state.homebrew.version if state.homebrew else None
    with_rules = (own, state.rulebooks.get(state.edition or ""))
    return state.version % INTERVAL == 0 or state.version in with_rules


class Snapshots:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, campaign_id: str, up_to: int) -> State | None:
        query = (
            select(snapshots.c.state)
            .where(snapshots.c.campaign_id == campaign_id, snapshots.c.fold == FOLD)
            .where(snapshots.c.version <= up_to)
            .order_by(snapshots.c.version.desc())
            .limit(1)
        )
        async with self._database.connect() as connection:
            stored = await connection.scalar(query)
        try:
            return State.model_validate_json(stored) if stored else None
        except ValidationError:
            return None

    async def save(self, state: State) -> None:
        await self.save_stored(state.id, state.version, state.tag, state.stored())

    async def save_stored(
        self, campaign_id: str, version: int, tag: str | None, state: str
    ) -> None:
        """It goes in only while its commit is there. The lock makes it wait for an erasure."""
        values = (literal(campaign_id), literal(FOLD), literal(version), literal(state))
        source = (
            select(*values)
            .where(commits.c.campaign_id == campaign_id, commits.c.version == version)
            .where(commits.c.tag == tag, commits.c.body != "")
            .with_for_update(read=True)
        )
        dialect = import_module(f"sqlalchemy.dialects.{self._database.engine.dialect.name}")
        statement = dialect.insert(snapshots).from_select(snapshots.columns.keys(), source)
        async with self._database.connect() as connection:
            await connection.execute(
                statement.on_conflict_do_update(
                    index_elements=list(snapshots.primary_key),
                    set_={"state": statement.excluded.state},
                )
            )
