"""Forward: a modifier that waits on a sheet until a roll uses it."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from movekeeper.engine.events.base import SheetEffect
from movekeeper.engine.refusals import no_room
from movekeeper.engine.sheets import Sheet
from movekeeper.engine.state import Character
from movekeeper.engine.summed import Modifier
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn


class ForwardSheet(Sheet):
    """A sheet on which modifiers wait. Each game says which of them fit a roll."""

    FORWARD: ClassVar[str]
    # What players call several of them.
    FORWARD_LABEL: ClassVar[str]

    def forward_gained(self, character_id: str, modifier: Modifier) -> SheetEffect:
        raise NotImplementedError

    def forward_ended(self, character_id: str, modifier: Modifier) -> SheetEffect:
        raise NotImplementedError


def _sheet(character: Character) -> ForwardSheet:
    assert isinstance(character.sheet, ForwardSheet)
    return character.sheet


def forward_of(character: Character) -> tuple[Modifier, ...]:
    """From the oldest."""
    waiting: tuple[Modifier, ...] = getattr(character.sheet, _sheet(character).FORWARD)
    return waiting


def no_room_for_forward(character: Character) -> str | None:
    return no_room(character.label, forward_of(character), _sheet(character).FORWARD_LABEL)


def take_forward(turn: Turn, character_id: str, modifier: Modifier) -> None:
    """Put a modifier on a sheet. With no room, the play says so."""
    character = turn.table.character(character_id)
    if full := no_room_for_forward(character):
        turn.say(full)
    else:
        turn.record(_sheet(character).forward_gained(character_id, modifier))


def remove_forward(where: Turn | Table, character_id: str, modifiers: Iterable[Modifier]) -> None:
    """Take these off a sheet, and leave the others. Each has an event, since one may be secret."""
    sheet = _sheet(where.state.characters[character_id])
    for modifier in modifiers:
        where.record(sheet.forward_ended(character_id, modifier))


def drop_forward(table: Table, lapses: Callable[[Any], bool]) -> None:
    """Take modifiers off everybody's sheet."""
    for character in table.state.characters.values():
        remove_forward(table, character.id, filter(lapses, forward_of(character)))
