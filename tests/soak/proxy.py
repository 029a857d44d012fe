"""A TCP proxy in front of the database, which can lose a commit's reply or stop altogether."""

import asyncio
import re
from contextlib import contextmanager

from anyio.from_thread import start_blocking_portal
from sqlalchemy import make_url

# In Postgres's protocol: a row that is one tag, an INSERT's receipt, and "no transaction is open".
_TAG_ROW = re.compile(rb"D\0\0\0\x1a\0\x01\0\0\0\x10([0-9a-f]{16})")
_INSERTED = b"INSERT 0 "
_COMMITTED = b"Z\0\0\0\x05I"
# Only a commit on its way to the database holds this.
_A_COMMIT = b"entries"


class _End(asyncio.Protocol):
    """One of a connection's two sockets. What it reads goes to its peer."""

    def __init__(self, proxy, peer=None):
        self.proxy, self.peer = proxy, peer
        self.faces_database = peer is not None
        self.unsent, self.closed, self.lost = [], False, False

    def connection_made(self, transport):
        self.transport = transport
        self.proxy.ends.add(self)
        if self.faces_database:
            self.peer.peer = self
            self.peer.flush()
        elif self.proxy.refusing:
            transport.abort()
        else:
            self._dialling = asyncio.create_task(self._dial())

    async def _dial(self):
        try:
            await asyncio.get_running_loop().create_connection(
                lambda: _End(self.proxy, self), "127.0.0.1", self.proxy.target
            )
        except OSError:
            self.transport.abort()
            self.proxy.ends.discard(self)

    def data_received(self, data):
        if self.proxy.trap and self.proxy.trap(self, data):
            return
        self.unsent.append(data)
        self.flush()

    def connection_lost(self, _):
        self.closed = True
        self.flush()

    def flush(self):
        if self.proxy.frozen or self.lost or not self.peer:
            return
        if self.unsent and not self.peer.transport.is_closing():
            self.peer.transport.write(b"".join(self.unsent))
        self.unsent.clear()
        if self.closed:
            self.peer.transport.close()
            self.proxy.ends.discard(self)


class Proxy:
    """Use it in an `async with`. Its `url` leads to the same database as the one it was given."""

    def __init__(self, url):
        self._url = make_url(url)
        self.target = self._url.port
        self.ends = set()
        self.frozen = self.refusing = False
        self.trap = None

    async def __aenter__(self):
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(lambda: _End(self), "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = self._url.set(port=port).render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut_all()

    def freeze(self):
        """Connections are still accepted, and nothing passes until `thaw`."""
        self.frozen = True

    def thaw(self):
        self.frozen = False
        for end in list(self.ends):
            end.flush()

    def lose_connections(self):
        """Nothing ever passes again on those that are open, and nobody is told. New ones work."""
        for end in self.ends:
            end.lost = True

    def cut_all(self):
        for end in list(self.ends):
            end.transport.abort()

    async def _spring(self, catch):
        caught = asyncio.get_running_loop().create_future()

        def trap(end, data):
            if found := end.peer and catch(end, data):
                self.trap = None
                caught.set_result(found)
            return found

        self.trap = trap
        try:
            return await caught
        finally:
            self.trap = None

    async def drop_reply(self, *, then_refuse=False):
        """Cut a connection in place of the news that it has committed. Gives the commits' tags."""

        def catch(end, data):
            if not (end.faces_database and _INSERTED in data and data.endswith(_COMMITTED)):
                return None
            if tags := [tag.decode() for tag in _TAG_ROW.findall(data)]:
                end.transport.abort()
                if then_refuse:
                    self.refusing = True
                    self.cut_all()
            return tags

        return await self._spring(catch)

    async def delay_commit(self, seconds):
        """Cut an instance off as it sends a commit, which reaches the database only later."""

        def catch(end, data):
            if end.faces_database or _A_COMMIT not in data:
                return None
            end.lost = True
            end.unsent.append(data)
            end.transport.abort()
            return end

        end = await self._spring(catch)
        await asyncio.sleep(seconds)
        end.lost = False
        end.flush()


@contextmanager
def threaded_proxy(url):
    """For a test with no event loop. Gives the proxy, and a portal for calling its methods."""
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(Proxy(url)) as proxy:
        yield proxy, portal
