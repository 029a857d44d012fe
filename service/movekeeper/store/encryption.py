"""Encrypting stored text with the operator's keys. With no key, text is stored as it is."""

import base64
import hashlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, or_

from movekeeper.engine.refusals import Code, Refusal

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

# An encrypted value is this, its key's name, a space and a Fernet token. No URL, secret, API key
# or JSON starts so.
_MARK = "encrypted "


class KeyMissing(Refusal):
    def __init__(self) -> None:
        message = (
            "This webhook is encrypted with a key that the server's MOVEKEEPER_WEBHOOK_KEYS lacks. "
            "It keeps its place, and goes on once the operator adds that key."
        )
        super().__init__(Code.UNAVAILABLE, message)


def _cipher(key: str) -> tuple[str, "Fernet"]:
    """How its values start, and its cipher. A key is any text, so guessing one is made slow."""
    from cryptography.fernet import Fernet

    derived = hashlib.scrypt(key.encode(), salt=b"movekeeper webhooks", n=2**14, r=8, p=1, dklen=40)
    return f"{_MARK}{derived[32:].hex()} ", Fernet(base64.urlsafe_b64encode(derived[:32]))


class Keyring:
    """The first key encrypts, and any decrypts."""

    def __init__(self, keys: Sequence[str]) -> None:
        self._ciphers = dict(map(_cipher, keys))
        self._first = next(iter(self._ciphers), None)

    def __len__(self) -> int:
        return len(self._ciphers)

    def encrypt(self, text: str) -> str:
        if self._first is None:
            return text
        return self._first + self._ciphers[self._first].encrypt(text.encode()).decode()

    def decrypt(self, stored: str) -> str:
        if not stored.startswith(_MARK):
            return stored
        from cryptography.fernet import InvalidToken

        token = stored.rpartition(" ")[2]
        try:
            return self._ciphers[stored.removesuffix(token)].decrypt(token).decode()
        except (KeyError, InvalidToken):
            raise KeyMissing from None

    def can_read(self, column: ColumnElement[str]) -> ColumnElement[bool]:
        ours = (column.startswith(start) for start in self._ciphers)
        return or_(column.is_(None), ~column.startswith(_MARK), *ours)

    def should_encrypt(self, column: ColumnElement[str]) -> ColumnElement[bool]:
        """Whether it is in the clear, or under one of the later keys."""
        return self.can_read(column) & ~column.startswith(self._first)
