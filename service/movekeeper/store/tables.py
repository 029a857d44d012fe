"""The tables, as a new database gets them and as the migrations leave an older one.

Every key starts with the campaign's id and nothing is numbered across campaigns, so the tables
can be sharded by campaign.
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TextClause,
    event,
    text,
)

# The last migration.
REVISION = "0004"

metadata = MetaData()

# True of every commit. It makes the index of game sessions partial, so only a query that repeats it
# can use that index. Otherwise a planner may use it to find one version, and scan a whole campaign.
BY_SESSION = text("session >= 0")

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
)


def _partial_index(name: str, *columns: str, where: TextClause, unique: bool = False) -> None:
    """`postgresql_where=` would load all of that dialect, even for SQLite."""
    index = Index(name, *(commits.c[each] for each in columns), unique=unique)

    @event.listens_for(index, "before_create")
    def restrict(index: Index, connection: Connection, **_: object) -> None:
        index.dialect_kwargs[f"{connection.dialect.name}_where"] = where


_KEYED = text("key_hash IS NOT NULL")
_partial_index("commits_by_key", "campaign_id", "caller", "key_hash", where=_KEYED, unique=True)
_partial_index("commits_by_session", "campaign_id", "session", "version", where=BY_SESSION)

snapshots = Table(
    "snapshots",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("fold", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("state", Text, nullable=False),
)

# Times are Unix seconds. With a key, `url`, `api_key` and both secrets are encrypted.
webhooks = Table(
    "webhooks",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("member_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("label", Text),
    Column("url", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("view_as", Text, nullable=False),
    Column("event_types", JSON(none_as_null=True)),
    Column("api_key", Text),
    Column("whisper_to", JSON(none_as_null=True)),
    Column("secret", Text, nullable=False),
    Column("old_secret", Text),
    Column("old_secret_until", Double),
    Column("disabled_reason", Text),
    # Every commit up to this version has been delivered, or had nothing to deliver.
    Column("cursor", Integer, nullable=False),
    # Random, and new each time that an instance takes the webhook in hand.
    Column("lease", Text),
    # By the database's clock: when the lease runs out, or the wait before a retry does.
    Column("due_at", Double, nullable=False),
    # A commit with this version cuts that wait short.
    Column("due_version", Integer),
    Column("failures", Integer, nullable=False),
    Column("failing_since", Double),
    Column("attempts", Integer, nullable=False),
    # Whether the failures since `failing_since` are those of a GM who is offline.
    Column("offline", Boolean),
)

webhook_attempts = Table(
    "webhook_attempts",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("webhook_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
    ForeignKeyConstraint(
        ["campaign_id", "webhook_id"], ["webhooks.campaign_id", "webhooks.id"], ondelete="CASCADE"
    ),
)

# Managing webhooks makes no commit, so its idempotency keys are kept here.
webhook_requests = Table(
    "webhook_requests",
    metadata,
    Column("campaign_id", Text, primary_key=True),
    Column("caller", Text, primary_key=True),
    Column("key_hash", Text, primary_key=True),
    Column("request_hash", Text, nullable=False),
    # With the caller's token and key, it gives the secret that the request got.
    Column("salt", Text, nullable=False),
    # It may name the URL's origin, so with a key it is encrypted.
    Column("result", Text, nullable=False),
    Column("at", Double, nullable=False),
)
