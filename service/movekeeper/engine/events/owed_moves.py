"""The moves that the rules have handed the GM, until each is made or dropped."""

from typing import Literal

from movekeeper.engine import limits
from movekeeper.engine.events.base import Event, Fact, Namer
from movekeeper.engine.model import Id, Text
from movekeeper.engine.state import OwedMove, State, without
from movekeeper.engine.words import because, quoted


class OwedMoveStored(Fact):
    """It follows a GM_MOVE_OWED. The first release stored none, so its moves count as made."""

    type: Literal["OWED_MOVE_STORED"] = "OWED_MOVE_STORED"
    owed: OwedMove

    def apply(self, state: State) -> State:
        kept = state.owed_moves | {self.owed.id: self.owed}
        while len(kept) > limits.OWED_MOVES_KEPT:
            del kept[next(iter(kept))]
        return state.but(owed_moves=kept)


class OwedMoveClosed(Event):
    owed_move_id: Id
    owed_by_play_id: Id
    """The play that handed the GM the move."""

    def apply(self, state: State) -> State:
        return state.but(owed_moves=without(state.owed_moves, self.owed_move_id))


class GmMoveMade(OwedMoveClosed):
    """A GM made a move that they were owed. It is seen by those who saw the play that owed it."""

    type: Literal["GM_MOVE_MADE"] = "GM_MOVE_MADE"
    text: Text | None
    """What happens. Null if it was said aloud."""

    def tell(self, name: Namer) -> str:
        said = f": {quoted(self.text, limits.TEXT_LENGTH)}" if self.text else "."
        return f"The GM makes a move{said}"


class GmMoveDropped(OwedMoveClosed):
    """A GM let a move that they were owed go. Only GMs see this."""

    type: Literal["GM_MOVE_DROPPED"] = "GM_MOVE_DROPPED"
    reason: Text | None

    def tell(self, name: Namer) -> str:
        return because("The GM drops a move that they were owed", self.reason)
