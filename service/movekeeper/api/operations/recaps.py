"""Looking back: a game session's story, and how the dice fell."""

from movekeeper.api.call import Call
from movekeeper.api.operation import operation
from movekeeper.history import recaps


@operation("GET", "recap")
async def recap(call: Call, query: recaps.RecapQuery) -> recaps.Recap:
    """Read a game session's story as Markdown. Plays that were undone are left out."""
    return await recaps.recap(call.service.campaigns, call.sight, query)


@operation("GET", "dice-statistics")
async def dice_statistics(call: Call, query: recaps.DiceQuery) -> recaps.DiceStatistics:
    """See how each player's dice fell, beside how fair dice fall."""
    return await recaps.dice_statistics(call.service.campaigns, call.sight, query)
