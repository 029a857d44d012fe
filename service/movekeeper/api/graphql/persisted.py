"""Automatic persisted queries: a client sends a query's hash, and its text only when asked to."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from cachetools import LRUCache
from pydantic_core import from_json

from movekeeper.engine.refusals import Code, Refusal

# Apollo and urql know this reply by its words.
NOT_FOUND = {
    "errors": [
        {"message": "PersistedQueryNotFound", "extensions": {"code": "PERSISTED_QUERY_NOT_FOUND"}}
    ]
}
REMEMBERED_LENGTH = 50_000
STORED_BYTES = 2**23
_ENTRY_BYTES = 400


def hash_in(extensions: dict[str, Any] | None) -> str | None:
    given = (extensions or {}).get("persistedQuery")
    if given is None:
        return None
    digest = given.get("sha256Hash") if isinstance(given, dict) else None
    if not isinstance(digest, str) or len(digest) != 64 or given.get("version") != 1:
        message = "`persistedQuery` takes `version`, which is 1, and `sha256Hash`, in hexadecimal."
        raise Refusal(Code.UNREADABLE_BODY, message, "extensions")
    return digest.lower()


def is_only_a_hash(body: str) -> bool:
    with suppress(ValueError):
        sent = from_json(body) if "persistedQuery" in body else None
        return isinstance(sent, dict) and sent.get("query") is None
    return False


class PersistedQueries:
    """Each token has its own. Otherwise a rival could learn a sealed bid that was written into a
    query, by trying the hash of each query that it might have been."""

    def __init__(self, most_bytes: int = STORED_BYTES) -> None:
        self._texts: LRUCache[bytes, bytes] = LRUCache(
            most_bytes, lambda text: len(text) + _ENTRY_BYTES
        )

    def find(self, credential: str | None, digest: str) -> str | None:
        text = self._texts.get(_key(credential, digest))
        return None if text is None else text.decode()

    def keep(self, credential: str | None, digest: str, query: str) -> None:
        text = query.encode()
        if sha256(text).hexdigest() != digest:
            message = "`sha256Hash` is not the SHA-256 of the query."
            raise Refusal(Code.UNREADABLE_BODY, message, "extensions")
        if len(query) <= REMEMBERED_LENGTH:
            self._texts[_key(credential, digest)] = text


def _key(credential: str | None, digest: str) -> bytes:
    return sha256(f"{digest}{credential or ''}".encode()).digest()
