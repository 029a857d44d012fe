"""What waits on a member, and the moves that a GM is owed."""

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import owed_moves
from movekeeper.views import shown


@operation("GET", "inbox")
async def inbox(call: Call) -> shown.Inbox:
    """List what waits on you yourself, oldest first. A GM's leaves out the players' prompts."""
    return call.sight.inbox()


@operation("POST", "owed-moves/{owedMoveId}/make", Who.GM)
async def make_owed_move(call: Call, owed_move_id: str, body: owed_moves.GmMove) -> shown.Result:
    """Make a move that the rules have handed the GM."""
    return await call.result(lambda table: owed_moves.make_owed_move(table, owed_move_id, body))


@operation("DELETE", "owed-moves/{owedMoveId}", Who.GM)
async def drop_owed_move(call: Call, owed_move_id: str, query: owed_moves.Dropping) -> shown.Result:
    """Take an owed move out of the inbox without making it."""
    return await call.result(lambda table: owed_moves.drop_owed_move(table, owed_move_id, query))
