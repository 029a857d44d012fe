"""The safety pause, which any member can call and a GM lifts."""

from movekeeper.commands.decide import check_version
from movekeeper.engine.events.history import PauseCalled, PauseLifted
from movekeeper.engine.model import Command
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import State
from movekeeper.engine.table import Table


def call_pause(table: Table) -> None:
    table.record(PauseCalled())


def lift_pause(table: Table, request: Command) -> None:
    check_version(request.expected_version, table.before.version)
    if not table.state.paused:
        raise Refusal(Code.RULES_FORBID, "Play is not paused.")
    table.record(PauseLifted())


def check_not_paused(state: State) -> None:
    if refusal := pause_refusal(state):
        raise refusal


def pause_refusal(state: State) -> Refusal | None:
    """Moves and answers wait. Edits, cancelling and undo go on, to put things right."""
    return Refusal(Code.PAUSED, "Play is paused until a GM lifts it.") if state.paused else None
