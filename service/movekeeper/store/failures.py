"""What the database's errors mean for a caller."""

import sqlite3

from sqlalchemy import exc

from movekeeper.engine.refusals import Code, Refusal

_SQLITE_UNWRITABLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
# Postgres's codes for errors.
READ_ONLY = "25006"
_DISK_FULL, _NO_PRIVILEGE, _IO_ERROR, _UNTRANSLATABLE = "53100", "42501", "58030", "22P05"
_POSTGRES_UNWRITABLE = (_DISK_FULL, _NO_PRIVILEGE, _IO_ERROR, READ_ONLY)


class DatabaseAway(Refusal):
    TROUBLE = "is not answering"

    def __init__(self) -> None:
        message = f"The database {self.TROUBLE}. Retry, with the same idempotency key."
        super().__init__(Code.UNAVAILABLE, message, retry_after=1)


class Unwritable(DatabaseAway):
    TROUBLE = "takes no writes: it is full or read-only"


def refusal_for(error: exc.DBAPIError | exc.TimeoutError) -> Refusal | None:
    """None for an error that is our own mistake."""
    cause = getattr(error, "orig", None)
    # The higher bits of SQLite's code say which kind of the lowest byte's error it is.
    sqlite_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    postgres_code = getattr(cause, "sqlstate", None)
    if sqlite_code in _SQLITE_UNWRITABLE or postgres_code in _POSTGRES_UNWRITABLE:
        return Unwritable()
    if postgres_code == _UNTRANSLATABLE:
        message = "This server's database is not in UTF-8, and cannot store one of those letters."
        return Refusal(Code.INVALID_INPUT, message)
    away = isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError)
    return DatabaseAway() if away or getattr(error, "connection_invalidated", False) else None
