"""Commits and snapshots."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "commits",
        sa.Column("campaign_id", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("tag", sa.Text, nullable=False),
        sa.Column("session", sa.Integer, nullable=False),
        sa.Column("caller", sa.Text, nullable=False),
        sa.Column("key_hash", sa.Text),
        sa.Column("request_hash", sa.Text),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index(
        "commits_by_key",
        "commits",
        ["campaign_id", "caller", "key_hash"],
        unique=True,
        postgresql_where=sa.text("key_hash IS NOT NULL"),
        sqlite_where=sa.text("key_hash IS NOT NULL"),
    )
    op.create_table(
        "snapshots",
        sa.Column("campaign_id", sa.Text, primary_key=True),
        sa.Column("fold", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("state", sa.Text, nullable=False),
    )
