"""What the clients saw during a run, and what the database held after it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

import psycopg

# A command carries its own key, as a move's note or as a character's external id.
_KEY = re.compile(r'"(?:note|externalId|external_id)":"(soak-\d+)"')
_FACE = re.compile(r'"face":(\d+)')
_AT = re.compile(r'"at":"([^"]+)"')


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
    written_value: str | None
    read_value: str | None


class Row(NamedTuple):
    version: int
    tag: str
    key: str | None
    faces: tuple[int, ...]
    at: float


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
    # Whatever no retry should have met, or could mend.
    surprises: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    # The commits whose reply from the database was dropped.
    cut_tags: list[str] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)
    # Why requests had to be sent again.
    setbacks: Counter = field(default_factory=Counter)
    # By campaign: the version at which play began, what each instance showed last, and its rows.
    starts: dict[str, int] = field(default_factory=dict)
    endings: dict[str, list[dict]] = field(default_factory=dict)
    rows: dict[str, list[Row]] = field(default_factory=dict)
    seconds: float = 0


def read_rows(url):
    rows = defaultdict(list)
    with psycopg.connect(url) as connection, connection.cursor("everything") as cursor:
        cursor.itersize = 2000
        cursor.execute("SELECT campaign_id, version, tag, body FROM commits")
        for campaign, version, tag, body in cursor:
            key, at = _KEY.search(body), datetime.fromisoformat(_AT.search(body)[1])
            faces = tuple(map(int, _FACE.findall(body)))
            rows[campaign].append(Row(version, tag, key and key[1], faces, at.timestamp()))
    return {campaign: sorted(found) for campaign, found in rows.items()}
