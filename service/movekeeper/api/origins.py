"""Keeping out web pages that the operator has not let in.

A browser lets any page send a POST or open a WebSocket to any address, loopback included, and
names that page in `Origin`. A page can also point its own domain at the server, which is called
DNS rebinding. The browser then takes the two for one site, and only `Host` gives it away.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address

from movekeeper.engine.refusals import Code, Refusal
from movekeeper.settings import Settings, host_of, origin_of

# Nobody can register a name under these, or one with no dot.
_PRIVATE_DOMAINS = (".localhost", ".local", ".internal", ".home.arpa")
_LONGEST = 300
_TOKEN = re.compile(rb"bearer +mk_", re.IGNORECASE)


@lru_cache(maxsize=256)
def _is_ours(host: str, allowed: frozenset[str]) -> bool:
    try:
        name = host_of(host)
    except ValueError:
        return False
    with suppress(ValueError):
        ip_address(name.strip("[]"))
        return True
    return name in allowed or "." not in name or name.endswith(_PRIVATE_DOMAINS)


@lru_cache(maxsize=256)
def _is_served_by(origin: str, host: str) -> bool:
    with suppress(ValueError):
        return origin_of(origin) == origin_of(f"{origin.partition('://')[0]}://{host}")
    return False


def _header(headers: Mapping[bytes, bytes], name: bytes) -> str | None:
    value = headers.get(name)
    return None if value is None else value[:_LONGEST].decode("latin-1")


class Origins:
    def __init__(self, settings: Settings) -> None:
        self._pages = frozenset(settings.cors_origins)
        self._hosts = frozenset((*settings.allowed_hosts, settings.host.lower()))
        self._has_keys = bool(settings.api_keys)

    def check(self, headers: Mapping[bytes, bytes], *, is_socket: bool = False) -> None:
        """With API keys a page can do nothing without a secret, but for holding sockets open."""
        if "*" in self._pages or (self._has_keys and not is_socket):
            return
        origin, host = _header(headers, b"origin"), _header(headers, b"host")
        if origin in self._pages:
            return
        # A proxy may have changed `Host`. Only the browser can set `Sec-Fetch-Site`.
        vouched_for = headers.get(b"sec-fetch-site") == b"same-origin"
        if origin is not None and not (vouched_for or _is_served_by(origin, host or "")):
            message = f"To let pages from {origin} call this server, add it to"
            raise Refusal(Code.FORBIDDEN, f"{message} MOVEKEEPER_CORS_ORIGINS.", "Origin")
        if self._has_keys or host is None or "*" in self._hosts or _is_ours(host, self._hosts):
            return
        # No page writes without an `Origin`, and a member's token is one that no page has.
        if origin is None and _TOKEN.match(headers.get(b"authorization", b"")):
            return
        # A rebinding page can add a proxy's headers. But each write of its own has an `Origin`,
        # and that is never https, since it has to speak plain HTTP to this server.
        proxied = b"x-forwarded-for" in headers or b"x-forwarded-proto" in headers
        if not (proxied and (origin is None or origin.startswith("https://"))):
            message = f"This server has no API keys, and does not know itself as {host}. Add that"
            raise Refusal(Code.FORBIDDEN, f"{message} name to MOVEKEEPER_ALLOWED_HOSTS.", "Host")
