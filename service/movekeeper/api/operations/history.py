"""Undo, and the safety pause."""

from movekeeper.api.call import SHARED_KEY_LENGTH, Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import pause
from movekeeper.commands.undo import Undo
from movekeeper.engine.model import Command
from movekeeper.engine.state import State
from movekeeper.engine.viewer import ONLOOKER, Viewer
from movekeeper.history.undo import undo_command
from movekeeper.history.undo_preview import UndoPreview, preview_undo
from movekeeper.runtime.referee import Idempotency, Write
from movekeeper.views import shown
from movekeeper.views.results import see_result


@operation("POST", "undo", Who.GM, commits=False)
async def undo(call: Call, body: Undo) -> shown.Result:
    """Take back the last play, or all since a version. The log keeps it, marked as undone."""
    return await call.result(await undo_command(call.service.campaigns, call.state, body))


@operation("POST", "undo/preview", Who.GM, writes=False)
async def undo_preview(call: Call, body: Undo) -> UndoPreview:
    """Say what this undo would take back, or why it would be refused. This changes nothing."""
    return await preview_undo(call.service.campaigns, call.table(), body)


@operation("POST", "pause")
async def call_pause(call: Call) -> shown.Result:
    """Call the safety pause. Nothing that is stored, logged or sent says who did."""

    def identify(state: State) -> tuple[str, Viewer]:
        # The state that let the call in may have been behind, and their role with it.
        call.viewer = call.authorise(state)
        return "table", ONLOOKER

    # A short key could be guessed from its hash, and might name its maker. It is not kept.
    key = call.idempotency_key or ""
    once = Idempotency(key, "pause", "") if len(key) >= SHARED_KEY_LENGTH else None
    done = await call.service.referee.commit(Write(call.state.id, identify, pause.call_pause, once))
    call.state = done.after
    return see_result(done, call.viewer, call.minimal)


@operation("DELETE", "pause", Who.GM)
async def lift_pause(call: Call, query: Command) -> shown.Result:
    """Lift the safety pause."""
    return await call.result(lambda table: pause.lift_pause(table, query))
