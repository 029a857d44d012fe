"""The parts of one running instance."""

import asyncio
from weakref import WeakValueDictionary

from movekeeper.runtime import job_slots
from movekeeper.runtime.campaigns import Campaigns
from movekeeper.runtime.feed import Feed
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.games import python_games
from movekeeper.runtime.job_slots import JobTurns, UploadRoom
from movekeeper.runtime.rates import Rates
from movekeeper.runtime.referee import Referee
from movekeeper.settings import Settings
from movekeeper.store.database import Database


class Service:
    def __init__(self, settings: Settings, on_demand: bool = False) -> None:
        """`on_demand` loads no game yet, and so is only for a database that nothing else writes."""
        taken = python_games() if settings.games or not on_demand else ()
        GAME_FILES.use_folder(settings.games, taken)
        self.settings = settings
        self.database = Database(settings.database_url, settings.database_connections)
        self.campaigns = Campaigns(self.database, settings.cache_size)
        self.referee = Referee(self.database, self.campaigns, settings.write_deadline)
        self.feed = Feed(self.database, self.campaigns, settings.listen_url)
        self.referee.listeners.append(self.feed.committed)
        self.rates = Rates(settings.rate_limit)
        self.imports = JobTurns("imports", settings.write_deadline)
        self.forks = JobTurns("forks", settings.write_deadline)
        self.uploads = UploadRoom()
        self.long_bodies = UploadRoom("game files", job_slots.LONG_BODY_BYTES, 4)
        self.unread_files = UploadRoom("game files", job_slots.UNREAD_FILE_BYTES, 4)
        # By payer, while a GraphQL query of theirs is being checked or waits to be.
        self.checking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def close(self) -> None:
        await self.campaigns.close()
        await self.database.close()
