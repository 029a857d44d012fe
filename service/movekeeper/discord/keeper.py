"""The Movekeeper that the bot serves, and the channels that are linked to it."""

import asyncio
import hmac
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import httpx
from cachetools import LRUCache, cached

from movekeeper.client import Client
from movekeeper.client.shapes import Game, PlayableMove
from movekeeper.discord.links import Link, Links

T = TypeVar("T")

_REQUESTS_AT_ONCE = 32
_CATALOGUES_KEPT = 50
_LISTS_OF_MOVES_KEPT = 50


@cached(
    LRUCache(_LISTS_OF_MOVES_KEPT),
    key=lambda reader, character, tag: (*reader.headers.values(), character, tag),
    condition=threading.Condition(),
)
def playable_moves(reader: Client, character: str, tag: str) -> tuple[PlayableMove, ...]:
    """Read once for each commit, whose `tag` this is.

    Discord asks for choices at every keystroke, and in a large game a few such readings would
    use up the rate limit that the whole table shares.
    """
    return tuple(reader.playable_moves(character)["moves"])


class Keeper:
    def __init__(
        self,
        url: str,
        links: Links,
        secret: str,
        api_key: str | None,
        public_url: str | None,
        *,
        is_own: bool = False,
    ) -> None:
        self.links = links
        self.public_url = public_url
        # The bot's own server is on this machine, so no proxy should get its tokens.
        self._way: dict[str, Any] = {"base_url": url, "trust_env": not is_own}
        self.client = Client(httpx.Client(timeout=30, **self._way), api_key, retries=2)
        # The channels in which Discord does not let the bot write just now.
        self.shut: set[int] = set()
        self._secret = secret
        self._threads = ThreadPoolExecutor(_REQUESTS_AT_ONCE)
        self._games: LRUCache[str, Game] = LRUCache(_CATALOGUES_KEPT)
        self._games_lock = threading.Lock()

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.client.http.close()

    def for_streams(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(limits=httpx.Limits(max_connections=None), **self._way)

    async def run(self, work: Callable[[], T]) -> T:
        """The client blocks, so whatever uses it runs in a thread."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def gm(self, link: Link) -> Client:
        return self.client.with_token(link.token)

    def unguessable(self, key: str) -> str:
        """An idempotency key for an interaction, which nobody else can work out from its id."""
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
