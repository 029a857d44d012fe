"""Webhooks, their attempts, and the idempotency keys of requests about them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "webhooks",
        sa.Column("campaign_id", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("member_id", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("label", sa.Text),
        sa.Column("url", sa.Text, nullable=False),
        sa.Column("format", sa.Text, nullable=False),
        sa.Column("view_as", sa.Text, nullable=False),
        sa.Column("event_types", sa.JSON(none_as_null=True)),
        sa.Column("api_key", sa.Text),
        sa.Column("whisper_to", sa.JSON(none_as_null=True)),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("old_secret", sa.Text),
        sa.Column("old_secret_until", sa.Double),
        sa.Column("disabled_reason", sa.Text),
        sa.Column("cursor", sa.Integer, nullable=False),
        sa.Column("lease", sa.Text),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("due_version", sa.Integer),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("failing_since", sa.Double),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    op.create_table(
        "webhook_attempts",
        sa.Column("campaign_id", sa.Text, primary_key=True),
        sa.Column("webhook_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id", "webhook_id"],
            ["webhooks.campaign_id", "webhooks.id"],
            ondelete="CASCADE",
        ),
    )
    op.create_table(
        "webhook_requests",
        sa.Column("campaign_id", sa.Text, primary_key=True),
        sa.Column("caller", sa.Text, primary_key=True),
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("request_hash", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("result", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
