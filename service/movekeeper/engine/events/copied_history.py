"""Where a campaign goes on from a copy of its history: an import, a fork or a backup."""

from typing import Literal

from movekeeper.engine.events.base import Namer, TableEvent
from movekeeper.engine.model import Version
from movekeeper.engine.state import State


class CampaignImported(TableEvent):
    """All the commits before this one came from an export or a fork."""

    type: Literal["CAMPAIGN_IMPORTED"] = "CAMPAIGN_IMPORTED"
    forked: bool
    """Whether they were copied from a campaign on the same server, and not from a file."""
    last_seed_number: Version
    """The number of the last dice seeds of that history."""

    def apply(self, state: State) -> State:
        return state.but(
            imported_version=state.version - 1,
            rewrites=state.rewrites + 1,
            seed_number=self.last_seed_number,
            tokens={},
            invites={},
        )

    def tell(self, name: Namer) -> str:
        return f"The campaign goes on from {'a fork' if self.forked else 'an export'}."


class DiceReseeded(TableEvent):
    """The server's operator changed the dice seeds, as is due after restoring a backup."""

    type: Literal["DICE_RESEEDED"] = "DICE_RESEEDED"

    def tell(self, name: Namer) -> str:
        return "The server's operator changes the dice seeds."
