"""The Movekeeper that the bot serves, and the channels that are linked to it."""

import asyncio
import hmac
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import httpx
from cachetools import LRUCache

from movekeeper.client import Client
from movekeeper.client.shapes import Game
from movekeeper.discord.links import Link, Links

T = TypeVar("T")

_REQUESTS_AT_ONCE = 32
_CATALOGUES_KEPT = 50


class Keeper:
    def __init__(
        self, url: str, links: Links, secret: str, api_key: str | None, public_url: str | None
    ) -> None:
        self.url = url
        self.links = links
        self.public_url = public_url
        self.client = Client(httpx.Client(base_url=url, timeout=30), api_key, retries=2)
        self._secret = secret
        self._threads = ThreadPoolExecutor(_REQUESTS_AT_ONCE)
        self._games: LRUCache[str, Game] = LRUCache(_CATALOGUES_KEPT)
        self._games_lock = threading.Lock()

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.client.http.close()

    async def run(self, work: Callable[[], T]) -> T:
        """The client blocks, so whatever uses it runs in a thread."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def gm(self, link: Link) -> Client:
        return self.client.with_token(link.token)

    def unguessable(self, key: str) -> str:
        """Whoever knows the key that created a campaign can ask for its GM's token again."""
        return hmac.new(self._secret.encode(), key.encode(), "sha256").hexdigest()

    def game(self, link: Link) -> Game:
        """The catalogue, which may be megabytes, is read again only after `forget_game`."""
        with self._games_lock:
            game = self._games.get(link.token)
        if game is None:
            game = self.gm(link).game()
            with self._games_lock:
                self._games[link.token] = game
        return game

    def forget_game(self, link: Link) -> None:
        with self._games_lock:
            self._games.pop(link.token, None)
