"""What people say at the table."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.audience import Audience
from movekeeper.engine.events.base import Namer, TableEvent
from movekeeper.engine.model import Id, Text
from movekeeper.engine.words import listed, quoted


class Posted(TableEvent):
    """A GM narrated, or somebody spoke. An undo leaves this standing."""

    type: Literal["POSTED"] = "POSTED"
    member_id: Id
    """Who wrote it."""
    by_gm: bool
    as_character_id: Id | None
    """The character who speaks. Null if the member speaks as themselves."""
    audience: Audience
    to_member_ids: tuple[Id, ...]
    """Those to whom a private word is said."""
    # GraphQL needs every event's `text` to have one type, and that of an answer can be null.
    text: Text | None

    def tell(self, name: Namer) -> str:
        speaker = "The GM" if self.by_gm else name(self.member_id)
        speaker = name(self.as_character_id) if self.as_character_id else speaker
        to = f" to {listed(map(name, self.to_member_ids))}" if self.to_member_ids else ""
        how = "" if self.audience is Audience.TABLE else " in private"
        return f"{speaker} says{to}{how}: {quoted(self.text or '', limits.TEXT_LENGTH)}"
