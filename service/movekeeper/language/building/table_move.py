"""The move by which a client rolls on any of a game's tables."""

from collections.abc import Container

from movekeeper.language.building.moves import Listing
from movekeeper.language.file.format import InputRules, MoveRules, Rulebook
from movekeeper.language.file.step_format import StepRules
from movekeeper.language.steps.calls import PICKED

KEY, NAME = "roll-on-a-table", "Roll on a Table"


def table_move(book: Rulebook, taken: Container[str]) -> Listing | None:
    names = {name: None for name, table in book.tables.items() if not table.automatic}
    if not names or KEY in taken:
        return None
    rules = MoveRules(trigger="You leave a question to one of the game's tables.").but(
        for_=("anyone",),
        inputs={"table": InputRules(ask="Which table?").but(options=names)},
        steps=(StepRules(table=PICKED),),
    )
    return Listing(KEY, NAME, NAME, rules, ("moves", NAME, "built in"))
