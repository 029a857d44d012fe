"""One POST to somebody else's server, through the address guard."""

import asyncio
import base64
import socket
import ssl
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import cached_property
from ipaddress import ip_address

import httpx

from movekeeper.webhooks.guard import NOT_PUBLIC, Ranges, may_reach

REPLY_BYTES = 64 * 1024
_LOOKUPS_AT_ONCE = 64

Resolver = Callable[[str], Awaitable[Sequence[str]]]


@dataclass
class Reply:
    """What came back, or in our own words why nothing did: a library's might quote the URL."""

    status: int | None = None
    headers: httpx.Headers = field(default_factory=httpx.Headers)
    body: bytes = b""
    error: str | None = None


def _why(error: BaseException | None) -> str:
    while error is not None:
        if isinstance(error, TimeoutError | httpx.TimeoutException):
            return "There was no reply in time."
        if isinstance(error, socket.gaierror | UnicodeError):
            return "The host's name was not found."
        if isinstance(error, ssl.SSLCertVerificationError):
            return "The host's TLS certificate is not trusted, or is for another name."
        error = error.__cause__ or error.__context__
    return "The connection failed."


class Sender:
    def __init__(self, allowed: Ranges, timeout: float, resolve: Resolver | None = None) -> None:
        self._allowed = allowed
        self._timeout = timeout
        self._resolve = resolve or self._look_up
        # Threads of its own, so that slow name servers cannot hold up the database's connections.
        self._lookups = ThreadPoolExecutor(_LOOKUPS_AT_ONCE, "webhook-dns")

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return httpx.create_ssl_context()

    async def _look_up(self, host: str) -> Sequence[str]:
        found = await asyncio.get_running_loop().run_in_executor(
            self._lookups, lambda: socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
        )
        return [str(each[4][0]) for each in found]

    async def post(self, url: httpx.URL, headers: Mapping[str, str], body: bytes) -> Reply:
        """The name is looked up once, and the connection goes to the very address checked."""
        reply, host = Reply(), url.raw_host.decode()
        sent = {**headers, "Host": url.netloc.decode(), "Connection": "close"}
        if url.userinfo:
            login = base64.b64encode(f"{url.username}:{url.password}".encode()).decode()
            sent["Authorization"] = f"Basic {login}"
        try:
            async with asyncio.timeout(self._timeout):
                found = await self._resolve(host)
                addresses = [each for each in found if may_reach(ip_address(each), self._allowed)]
                if not addresses:
                    return Reply(error=NOT_PUBLIC)
                timeouts = {"connect": self._timeout / min(len(addresses), 3)}
                extensions = {"sni_hostname": host, "timeout": timeouts}
                for left, address in zip(range(len(addresses), 0, -1), addresses, strict=True):
                    pinned = url.copy_with(host=address, userinfo=b"")
                    request = httpx.Request(
                        "POST", pinned, headers=sent, content=body, extensions=extensions
                    )
                    try:
                        await self._exchange(request, reply)
                        break
                    except (httpx.ConnectError, httpx.ConnectTimeout):
                        if left == 1:
                            raise
        except (httpx.TransportError, httpx.InvalidURL, OSError, UnicodeError) as error:
            # A status stands, however the rest of the reply ended.
            reply.error = None if reply.status else _why(error)
        return reply

    async def _exchange(self, request: httpx.Request, reply: Reply) -> None:
        """A bare transport follows no redirect, takes no proxy and logs no URL. Each is used
        once, since a pool would share a connection between two names with one address."""
        async with (
            httpx.AsyncHTTPTransport(verify=self._tls) as transport,
            aclosing(await transport.handle_async_request(request)) as response,
        ):
            reply.status, reply.headers = response.status_code, response.headers
            async for chunk in response.aiter_raw():
                reply.body += chunk[: REPLY_BYTES - len(reply.body)]
                if len(reply.body) == REPLY_BYTES:
                    break

    def close(self) -> None:
        self._lookups.shutdown(wait=False, cancel_futures=True)
