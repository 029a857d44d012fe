"""A campaign's family: itself, its forks and theirs. Their ids all start alike."""

from sqlalchemy import func, select

from movekeeper.store.database import Database
from movekeeper.store.tables import commits

# How many of an id's hexadecimal digits name its family.
FAMILY_DIGITS = 8


def family_of(campaign_id: str) -> str:
    return campaign_id[:FAMILY_DIGITS]


async def family_size(database: Database, campaign_id: str) -> int:
    """How many campaigns of its family have not been erased."""
    first, last = (family_of(campaign_id).ljust(len(campaign_id), digit) for digit in "0f")
    query = select(func.count()).where(
        commits.c.campaign_id.between(first, last), commits.c.version == 1, commits.c.body != ""
    )
    async with database.connect() as connection:
        return await connection.scalar(query) or 0
