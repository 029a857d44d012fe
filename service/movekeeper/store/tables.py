"""The tables as the code uses them. The migrations create them.

Every key starts with the campaign's id and nothing is numbered across campaigns, so the tables
can be sharded by campaign.
"""

from sqlalchemy import Column, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

commits = Table(
    "commits",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("tag", Text, nullable=False),
    Column("session", Integer, nullable=False),
    # A member's id, or what stood in for one: an invite, an API key, the whole table.
    Column("caller", Text, nullable=False),
    Column("key_hash", Text),
    Column("request_hash", Text),
    Column("format", Integer, nullable=False),
    # JSON, as text: jsonb would reorder it. Empty once the campaign is erased.
    Column("body", Text, nullable=False),
    Index(
        "commits_by_key",
        "campaign_id",
        "caller",
        "key_hash",
        unique=True,
        postgresql_where=text("key_hash IS NOT NULL"),
        sqlite_where=text("key_hash IS NOT NULL"),
    ),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("fold", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("state", Text, nullable=False),
)
