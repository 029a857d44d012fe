"""Making moves, asking for them, and their odds."""

from collections.abc import Callable
from typing import NamedTuple

from movekeeper.api.call import Call
from movekeeper.api.operation import Operation, Variant, Who, operation
from movekeeper.commands import moves, roll_requests
from movekeeper.commands.left_out import request_input
from movekeeper.engine.game import Game, Move, MoveInput, MoveKind
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.table import Table
from movekeeper.runtime.background import off_loop
from movekeeper.runtime.games import python_games
from movekeeper.views import catalogue, shown

# Gives an operation's body for a move that takes these inputs.
Body = Callable[[type[MoveInput]], type[MoveInput]]


def _as_played(inputs: type[MoveInput]) -> type[MoveInput]:
    return inputs


class Form(NamedTuple):
    """How an operation is typed for each move."""

    suffix: str = ""
    rolls_only: bool = False
    body: Body = _as_played

    def fits(self, move: Move) -> bool:
        return move.kind is not MoveKind.AUTOMATIC and bool(move.outcomes or not self.rolls_only)

    def variant(self, game: Game, move: Move, name: str, inputs: type[MoveInput]) -> Variant:
        return Variant(
            name=name + self.suffix,
            game=game.key,
            move=move.key,
            body=self.body(inputs),
            description=f"{game.name}: {move.name}. {move.trigger}",
            example=move.example,
        )


FORMS = {
    "playMove": Form(),
    "odds": Form("Odds", rolls_only=True),
    "requestRoll": Form("Request", rolls_only=True, body=request_input),
}


def variants_of(operation: Operation) -> list[Variant]:
    form = FORMS[operation.name]
    return [
        form.variant(game, move, catalogue.mutation_name(game, move), move.input)
        for game in python_games().values()
        for move in game.moves.values()
        if form.fits(move)
    ]


def _read(call: Call, table: Table, key: str, body: Body = _as_played) -> tuple[Move, MoveInput]:
    """Which move a key means, and so what its body is, can change from commit to commit."""
    if call.game not in (None, table.game.key):
        raise Refusal(Code.NOT_FOUND, f"This campaign plays {table.game.name}.", "move")
    move = moves.find_move(table.game, key)
    return move, call.read(body(move.input))


@operation("POST", "moves/{move}", Who.PLAYER, body=MoveInput)
async def play_move(call: Call, move: str) -> shown.Result:
    """Make a move, or a follow-up."""
    return await call.result(lambda table: moves.make_move(table, *_read(call, table, move)))


@operation("POST", "moves/{move}/odds", Who.PLAYER, writes=False, body=MoveInput)
async def odds(call: Call, move: str) -> catalogue.Odds:
    """Count the exact odds of a move's outcomes. This changes nothing."""
    table = call.table()
    rules, request = _read(call, table, move)
    return catalogue.tabulate(
        rules, await off_loop(lambda: moves.odds(table, rules, request), "odds", 0)
    )


@operation("POST", "moves/{move}/request", Who.PLAYER, body=MoveInput)
async def request_roll(call: Call, move: str) -> shown.Result:
    """Ask a character's player for a roll. They get a prompt that makes the move, and asks for
    any choice that is left out here. A player can ask only for a move with `playersMayAsk`."""
    return await call.result(
        lambda table: roll_requests.request_roll(table, *_read(call, table, move, request_input))
    )
