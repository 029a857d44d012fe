"""An index that finds where a game session begins and ends."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_index(
        "commits_by_session",
        "commits",
        ["campaign_id", "session", "version"],
        postgresql_where=sa.text("session >= 0"),
        sqlite_where=sa.text("session >= 0"),
        # Writes wait while it is built, so the operator of a large database may build it first.
        if_not_exists=True,
    )
