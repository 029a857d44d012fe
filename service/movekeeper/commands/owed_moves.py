"""Making or dropping a move that the GM is owed."""

from movekeeper.commands.decide import check_version
from movekeeper.commands.pause import check_not_paused
from movekeeper.engine.audience import GMS_ONLY
from movekeeper.engine.events.owed_moves import GmMoveDropped, GmMoveMade
from movekeeper.engine.model import Command, Text
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import OwedMove
from movekeeper.engine.table import Table


class GmMove(Command):
    """A move that a GM was owed, and now makes."""

    text: Text | None = None
    """What happens, for those who saw the play that owed it. Left out, it was said aloud."""


class Dropping(Command):
    """Lets an owed move go unmade."""

    reason: Text | None = None
    """Why, for the log. Only GMs see this."""


def _find(table: Table, owed_move_id: str, request: Command) -> OwedMove:
    if owed_move_id not in table.state.owed_moves:
        message = "No such move is owed. It may have been made, dropped or undone."
        raise Refusal(Code.NOT_FOUND, message)
    check_version(request.expected_version, table.before.version)
    return table.state.owed_moves[owed_move_id]


def make_owed_move(table: Table, owed_move_id: str, request: GmMove) -> None:
    owed = _find(table, owed_move_id, request)
    check_not_paused(table.state)
    made = GmMoveMade(owed_move_id=owed.id, owed_by_play_id=owed.play_id, text=request.text)
    table.record(made, owed.seen_by)


def drop_owed_move(table: Table, owed_move_id: str, request: Dropping) -> None:
    owed = _find(table, owed_move_id, request)
    table.record(
        GmMoveDropped(owed_move_id=owed.id, owed_by_play_id=owed.play_id, reason=request.reason),
        GMS_ONLY,
    )
