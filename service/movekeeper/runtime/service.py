"""The parts of one running instance."""

from movekeeper.runtime.campaigns import Campaigns
from movekeeper.runtime.feed import Feed
from movekeeper.runtime.game_files import GAME_FILES
from movekeeper.runtime.games import python_games
from movekeeper.runtime.job_slots import Turns, UploadRoom
from movekeeper.runtime.rates import Rates
from movekeeper.runtime.referee import Referee
from movekeeper.settings import Settings
from movekeeper.store.database import Database


class Service:
    def __init__(self, settings: Settings) -> None:
        python_games()
        GAME_FILES.use_folder(settings.games)
        self.settings = settings
        self.database = Database(settings.database_url, settings.database_connections)
        self.campaigns = Campaigns(self.database, settings.cache_size)
        self.referee = Referee(self.database, self.campaigns, settings.write_deadline)
        self.feed = Feed(self.database, self.campaigns, settings.listen_url)
        self.referee.listeners.append(self.feed.committed)
        self.rates = Rates(settings.rate_limit)
        self.imports = Turns("imports", settings.write_deadline)
        self.forks = Turns("forks", settings.write_deadline)
        self.uploads = UploadRoom()

    async def close(self) -> None:
        await self.campaigns.close()
        await self.database.close()
