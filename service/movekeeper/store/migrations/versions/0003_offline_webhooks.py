"""Whether a webhook's failures are those of a GM who is offline."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("webhooks", sa.Column("offline", sa.Boolean))
