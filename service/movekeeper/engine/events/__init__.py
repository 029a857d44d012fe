"""What can happen in a campaign. Tags and fields are a stored format."""

from movekeeper.engine.events import campaign, characters, members, plays, threats

__all__ = ["campaign", "characters", "members", "plays", "threats"]
