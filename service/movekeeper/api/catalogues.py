"""Each game's catalogue, made once. That of a long file takes too long for the event loop."""

from weakref import WeakKeyDictionary

from movekeeper.api.call import Call
from movekeeper.engine.game import Game
from movekeeper.runtime.background import off_loop
from movekeeper.views import catalogue

_made: WeakKeyDictionary[Game, catalogue.Game] = WeakKeyDictionary()


def _make(game: Game) -> catalogue.Game:
    if game not in _made:
        described = catalogue.describe(game)
        _ = described.as_json  # Encoded here in the thread, and kept.
        _made[game] = described
    return _made[game]


async def catalogue_of(call: Call, game: Game) -> catalogue.Game:
    pay_for_moves(call, game)
    return _made.get(game) or await off_loop(
        lambda: _make(game), "stored", getattr(game, "length", 0)
    )


def pay_for_moves(call: Call, game: Game) -> None:
    """The fixed cost of a call covers a game of up to a hundred moves."""
    if len(game.moves) > 100:
        call.charge.pay_for(len(game.moves) // 2)
