"""Keeping what a play writes within the sizes that a sheet and a campaign may have.

A command that passed them would be refused as a whole, and would take its dice back with it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from movekeeper.engine import limits
from movekeeper.engine.commits import size_of
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.table import Table
from movekeeper.language.budget import budget_of

# Kept free for the numbers, flags and hold that the rest of the command writes.
_SPARE = 2**13
# A sheet may grow by this much with no thought for the other sheets.
_LITTLE = 256


def _fits(table: Table, character_id: str) -> bool:
    characters, viewer = table.state.characters, table.viewer
    size, was = size_of(characters[character_id]), table.before.characters.get(character_id)
    grown = size - (size_of(was) if was else 0)
    if grown <= _LITTLE:
        return True
    if size > limits.SHEET_BYTES - _SPARE:
        return False
    sizes = budget_of(table).sheet_sizes
    sizes.update({key: size_of(each) for key, each in characters.items() if key not in sizes})
    sizes[character_id] = size
    own = (key for key, each in characters.items() if each.member_id == viewer.member_id)
    return sum(sizes.values()) <= limits.CAST_BYTES - _SPARE and (
        viewer.is_gm or sum(sizes[key] for key in own) <= limits.PLAYER_BYTES - _SPARE
    )


@contextmanager
def if_there_is_room(table: Table, character_id: str) -> Iterator[None]:
    """What the block writes on this character's sheet is refused if it does not fit."""
    state, recorded = table.state, len(table.entries)
    yield
    if character_id in state.characters and not _fits(table, character_id):
        table.state = state
        del table.entries[recorded:]
        message = "A sheet has no room for what the rules write. Shorten or remove some texts."
        raise Refusal(Code.LIMIT_REACHED, message)
    budget_of(table).check_recorded(table)
