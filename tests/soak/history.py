"""What the clients saw during a run, and what the database held after it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

import psycopg

from movekeeper.runtime.credentials import digest

# A rival's command carries its own key, as a move's note or as a character's external id.
_KEY = re.compile(r'"(?:note|externalId|external_id)":"(soak-\d+)"')
_FACE = re.compile(r'"face":(\d+)')
_AT = re.compile(r'"at":"([^"]+)"')


def key_hash(key):
    """Enough of what the database keeps of an idempotency key."""
    return digest(key)[:16]


class Answer(NamedTuple):
    campaign: str
    key: str
    version: int
    faces: tuple[int, ...]
    # When the attempt that got this answer began.
    asked_at: float


class Read(NamedTuple):
    """A read that began after its client's write was answered."""

    campaign: str
    written_version: int
    read_version: int
    written_value: str | None = None
    read_value: str | None = None


class Row(NamedTuple):
    version: int
    tag: str
    key: str | None
    faces: tuple[int, ...]
    at: float
    # As of an edit that changed nothing. No stream or webhook is told of such a commit.
    empty: bool


@dataclass
class Feed:
    """A stream or a webhook: the version and tag of each commit, as they arrived."""

    campaign: str
    after: int
    received: list[tuple[int, str]] = field(default_factory=list)


@dataclass
class History:
    planned_commands: int
    planned_faults: list[str]
    answers: list[Answer] = field(default_factory=list)
    reads: list[Read] = field(default_factory=list)
    streams: list[Feed] = field(default_factory=list)
    webhooks: list[Feed] = field(default_factory=list)
    # By campaign and key: each refused write's method and URL, and the refusal's code.
    refusals: dict[tuple[str, str], tuple[str, str, str]] = field(default_factory=dict)
    # Whatever no retry should have met, or could mend.
    surprises: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    # The commits whose reply from the database was dropped.
    cut_tags: list[str] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)
    # One object for each attempt that is waiting for its reply.
    attempts: set = field(default_factory=set)
    # Why requests had to be sent again.
    setbacks: Counter = field(default_factory=Counter)
    # By campaign: the version that each instance showed last, with a hash of all that it showed.
    endings: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    rows: dict[str, list[Row]] = field(default_factory=dict)
    # Whether it was told to stop before it had done what was planned.
    cut_short: bool = False
    seconds: float = 0
    processor_seconds: dict[str, float] = field(default_factory=dict)

    @property
    def commands_a_fault(self):
        return self.planned_commands / (len(self.planned_faults) + 1)

    @property
    def faults_lag(self):
        """Faults take their time, so in a short run the commands would be used up first."""
        return len(self.answers) > (len(self.faults) + 3) * self.commands_a_fault


def read_rows(url):
    rows = defaultdict(list)
    with psycopg.connect(url) as connection, connection.cursor("everything") as cursor:
        cursor.itersize = 2000
        cursor.execute("SELECT campaign_id, version, tag, left(key_hash, 16), body FROM commits")
        for campaign, version, tag, key, body in cursor:
            carried, at = _KEY.search(body), datetime.fromisoformat(_AT.search(body)[1])
            key = key_hash(carried[1]) if carried else key
            faces = tuple(map(int, _FACE.findall(body)))
            empty = body.endswith('"entries":[]}')
            rows[campaign].append(Row(version, tag, key, faces, at.timestamp(), empty))
    return {campaign: sorted(found) for campaign, found in rows.items()}
