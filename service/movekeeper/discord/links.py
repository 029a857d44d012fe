"""All that the bot keeps: for each channel, its campaign and how far it has been told."""

import os
import sqlite3
import threading
from pathlib import Path

from pydantic import BaseModel


class Posted(BaseModel):
    """A message about something that is still open. It is noted before it is sent."""

    # Whose direct messages it is in. None for the channel.
    user: int | None
    # Its footer ends with this, so that it can be found if Discord's answer was lost.
    mark: str
    # When it was sent, in Unix seconds. A reminder counts from here.
    at: float
    id: int | None = None
    # Discord would not take it, as when direct messages are closed.
    refused: bool = False


class Link(BaseModel):
    channel: int
    # A GM's, with which the bot acts as each member.
    token: str
    # The last commit that has been told.
    version: int
    tag: str
    welcomed: bool = False
    remind_hours: float = 24
    messages: dict[str, Posted] = {}
    # By user, the versions with a secret that could not be sent to them.
    unread: dict[int, list[int]] = {}

    def carry_on_from(self, old: "Link") -> None:
        """Take up the same campaign where another channel left it, with its direct messages."""
        self.version, self.tag = old.version, old.tag
        self.remind_hours, self.unread = old.remind_hours, dict(old.unread)
        self.messages = {key: each for key, each in dict(old.messages).items() if each.user}


class Links:
    """A SQLite file that only its owner can read, and only one bot can have open."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        path.chmod(0o600)
        self._lock = threading.Lock()
        self._file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            self._file.executescript("""
                PRAGMA locking_mode = EXCLUSIVE;
                PRAGMA journal_mode = TRUNCATE;
                PRAGMA secure_delete = ON;
                BEGIN EXCLUSIVE;
                CREATE TABLE IF NOT EXISTS links (channel INTEGER PRIMARY KEY, link TEXT NOT NULL);
                COMMIT;
            """)
            rows = self._file.execute("SELECT channel, link FROM links").fetchall()
        except sqlite3.Error:
            self._file.close()
            raise
        self._links = {channel: Link.model_validate_json(link) for channel, link in rows}

    def all(self) -> list[Link]:
        return list(self._links.values())

    def get(self, channel: int) -> Link | None:
        return self._links.get(channel)

    def add(self, link: Link) -> bool:
        """False if the channel has a link already."""
        added = self._links.setdefault(link.channel, link) is link
        self.save(link)
        return added

    def save(self, link: Link) -> None:
        with self._lock:
            if self._links.get(link.channel) is link:
                row = (link.channel, link.model_dump_json())
                self._file.execute("INSERT OR REPLACE INTO links VALUES (?, ?)", row)

    def remove(self, link: Link) -> None:
        with self._lock:
            if self._links.get(link.channel) is link:
                del self._links[link.channel]
                self._file.execute("DELETE FROM links WHERE channel = ?", (link.channel,))

    def close(self) -> None:
        with self._lock:
            self._file.close()
