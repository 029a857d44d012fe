"""What can happen in a campaign. Tags and fields are a stored format."""

from movekeeper.engine.events import (
    campaign,
    characters,
    fresh_starts,
    history,
    members,
    plays,
    threats,
)

__all__ = ["campaign", "characters", "fresh_starts", "history", "members", "plays", "threats"]
