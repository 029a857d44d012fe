"""Dice that are rolled outside any move."""

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import free_dice
from movekeeper.engine.formula import Formula
from movekeeper.engine.model import Model, Name
from movekeeper.runtime.background import off_loop
from movekeeper.views import shown
from movekeeper.views.dice_odds import DiceOdds, tabulate


class DiceFormula(Model):
    """Dice whose odds are wanted."""

    formula: Name
    """Such as `4d6kh3+1`."""


@operation("POST", "rolls", Who.PLAYER)
async def roll_dice(call: Call, body: free_dice.FreeRoll) -> shown.Result:
    """Roll a formula such as `4d6kh3+1`. The result is in the event `DICE_ROLLED`."""
    return await call.result(lambda table: free_dice.roll_dice(table, body))


@operation("POST", "rolls/odds", writes=False)
async def dice_odds(call: Call, body: DiceFormula) -> DiceOdds:
    """Count the exact odds of each total of a formula. This changes nothing."""
    formula = Formula.parse(body.formula, "formula")
    return await off_loop(lambda: tabulate(formula), "odds", 0)
