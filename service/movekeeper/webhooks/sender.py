"""One POST to somebody else's server, through the address guard."""

import base64
import ssl
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import ip_address
from socket import SOCK_STREAM
from typing import Any

import httpcore
import httpx
from aiodns import DNSResolver
from aiodns.error import DNSError
from anyio import CancelScope, current_time
from pydantic_core import from_json

from movekeeper.webhooks.guard import NOT_PUBLIC, Ranges, may_reach, plain_addresses

# A body is read only for the reason that a refusal gives, and only for this long.
REPLY_BYTES = 4096
_BODY_SECONDS = 0.5
# A whole reply, headers included, gets this many reads of this size.
_READS, _READ_BYTES = 128, 512
_ADDRESSES_TRIED = 16

TOO_SLOW = "There was no reply in time."
CUT_OFF = "There was no reply yet, and the server had too many others to wait for."

Resolver = Callable[[str], Awaitable[Sequence[str]]]


@dataclass
class Reply:
    """What came back, or in our own words why nothing did: a library's might quote the URL."""

    status: int | None = None
    headers: httpx.Headers = field(default_factory=httpx.Headers)
    body: bytes = b""
    error: str | None = None

    def json(self) -> dict[str, Any]:
        """As much of the body's object as was read. Empty if it is no object."""
        with suppress(ValueError):
            if isinstance(parsed := from_json(self.body, allow_partial=True), dict):
                return parsed
        return {}


def _why(error: BaseException | None) -> str:
    while error is not None:
        if isinstance(error, httpcore.TimeoutException):
            return TOO_SLOW
        if isinstance(error, DNSError | UnicodeError):
            return "The host's name was not found."
        if isinstance(error, ssl.SSLCertVerificationError):
            return "The host's TLS certificate is not trusted, or is for another name."
        error = error.__cause__ or error.__context__
    return "The connection failed."


class _Rationed(httpcore.AsyncNetworkStream):
    """Parsing a reply shares a thread with moves, and one of endless `100 Continue`s is valid."""

    def __init__(self, stream: httpcore.AsyncNetworkStream) -> None:
        self._stream = stream
        self._reads = 0

    async def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        self._reads += 1
        if self._reads > _READS:
            raise httpcore.ReadError
        return await self._stream.read(min(max_bytes, _READ_BYTES), timeout)

    async def write(self, buffer: bytes, timeout: float | None = None) -> None:
        await self._stream.write(buffer, timeout)

    async def aclose(self) -> None:
        await self._stream.aclose()


class Sender:
    def __init__(self, allowed: Ranges, timeout: float, resolve: Resolver | None = None) -> None:
        self._allowed = allowed
        self._timeout = timeout
        self._resolve = resolve or self._look_up
        self._names: DNSResolver | None = None

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()

    async def _look_up(self, host: str) -> Sequence[str]:
        """The system's `getaddrinfo` would hold a thread for as long as a name server is silent."""
        if plain := plain_addresses(host):
            return [str(each) for each in plain]
        self._names = self._names or DNSResolver()
        found = await self._names.getaddrinfo(host, type=SOCK_STREAM)
        return [node.addr[0].decode() for node in found.nodes]

    async def post(
        self,
        url: httpx.URL,
        headers: Mapping[str, str],
        body: bytes,
        scope: CancelScope | None = None,
    ) -> Reply:
        """Cancelling `scope` cuts it off. A status stands, however the rest of the reply ends."""
        reply, scope = Reply(), scope or CancelScope()
        sent = {**headers, "Host": url.netloc.decode(), "Connection": "close"}
        if url.userinfo:
            login = base64.b64encode(f"{url.username}:{url.password}".encode()).decode()
            sent["Authorization"] = f"Basic {login}"
        scope.deadline = deadline = current_time() + self._timeout
        try:
            with scope:
                found = await self._resolve(url.raw_host.decode())
                addresses = [each for each in found if may_reach(ip_address(each), self._allowed)]
                if not addresses:
                    return Reply(error=NOT_PUBLIC)
                await self._exchange(url, addresses, sent, body, reply, scope)
            error = CUT_OFF if current_time() < deadline - 0.01 else TOO_SLOW
        except (
            httpcore.NetworkError,
            httpcore.ProtocolError,
            httpcore.TimeoutException,
            DNSError,
            OSError,
            UnicodeError,
        ) as failure:
            error = _why(failure)
        reply.error = None if reply.status else error
        return reply

    async def _connect(self, addresses: Sequence[str], port: int) -> httpcore.AsyncNetworkStream:
        """To one of the very addresses that were checked, so the name is not looked up again."""
        backend, seconds = httpcore.AnyIOBackend(), self._timeout / min(len(addresses), 3)
        *others, last = addresses[:_ADDRESSES_TRIED]
        for address in others:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return await backend.connect_tcp(address, port, seconds)
        return await backend.connect_tcp(last, port, seconds)

    async def _exchange(
        self,
        url: httpx.URL,
        addresses: Sequence[str],
        headers: Mapping[str, str],
        body: bytes,
        reply: Reply,
        scope: CancelScope,
    ) -> None:
        """A bare connection follows no redirect, takes no proxy and logs no URL."""
        target = httpcore.URL(
            scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path
        )
        stream = await self._connect(addresses, target.origin.port)
        try:
            if url.scheme == "https":
                stream = await stream.start_tls(self._tls, url.raw_host.decode())
            connection = httpcore.AsyncHTTP11Connection(target.origin, _Rationed(stream))
            async with connection.stream(
                "POST", target, headers=list(headers.items()), content=body
            ) as response:
                reply.status, reply.headers = response.status, httpx.Headers(response.headers)
                scope.deadline = min(scope.deadline, current_time() + _BODY_SECONDS)
                async for chunk in response.aiter_stream():
                    reply.body += chunk[: REPLY_BYTES - len(reply.body)]
                    if len(reply.body) == REPLY_BYTES:
                        break
        finally:
            with CancelScope(shield=True):
                await stream.aclose()

    async def close(self) -> None:
        if self._names:
            await self._names.close()
