"""Picking the faces of a roll, so that it gives the outcome or the row that is wanted."""

from collections.abc import Iterator, Sequence
from itertools import islice

from movekeeper.checking.goals import outcome_place
from movekeeper.checking.routes import Route
from movekeeper.checking.values import Values
from movekeeper.engine.refusals import Gone, Refusal
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.language.machine import Machine
from movekeeper.language.move_roll import FileRolling
from movekeeper.language.paying import PaysAtTheDice
from movekeeper.language.steps.calls import OnTable
from movekeeper.language.throws import as_it_fell
from movekeeper.language.waiting import RollingAside

_TRIES, _TRIES_FOR_A_ROW = 40, 2000


def _throws(rng: Values, sides: Sequence[int]) -> Iterator[list[int]]:
    """Dice of one size often share their luck, which gives the rare outcomes of a pool."""
    while True:
        luck = {size: (rng.randint(1, size), rng.randrange(4)) for size in sides}
        ends = {
            size: ((1, size), (face, face), (1, face), (face, size))[way]
            for size, (face, way) in luck.items()
        }
        yield [rng.randint(*ends[size]) for size in sides]


def _for_a_row(
    turn: Turn, rolling: RollingAside, throws: Iterator[list[int]], route: Route
) -> list[int]:
    machine = Machine.restored(turn, rolling.saved)
    node, data = machine.pop()
    if isinstance(node, OnTable) and route.passes((table := node.table(machine)).place):
        throw = node.throw(machine, data)
        for faces in islice(throws, _TRIES_FOR_A_ROW):
            if route.passes(table.row(throw.roll(faces, False).total).place):
                return faces
    return next(throws)


def _for_an_outcome(
    turn: Turn, rolling: FileRolling, throws: Iterator[list[int]], route: Route
) -> list[int]:
    turn = rolling.paid(turn) if isinstance(rolling, PaysAtTheDice) else turn
    reader = Machine(turn, {"me": turn.play.character_id})
    move = reader.rules.file_moves[turn.play.move]
    assert move.kind is not None
    entries = [each for each in move.entries if route.passes(each.steps.place)]
    keys = {each.key for each in move.kind.slots if route.passes(outcome_place(move, each.key))}
    keys = keys if entries or keys else route.results
    throw = rolling.throw(turn)
    for faces in islice(throws, _TRIES if entries or keys else 0):
        roll = as_it_fell(throw.roll(faces, False), move.kind, reader)
        result = [roll.reading or "", *roll.also]
        if keys.intersection(result) or any(each.applies(result, roll.total) for each in entries):
            return faces
    return next(throws)


def steered(table: Table, sides: Sequence[int], route: Route, rng: Values) -> list[int]:
    """For the roll that this table is about to make."""
    assert table.running_id is not None
    turn, throws = Turn(table.rehearsing(table.viewer), table.running_id), _throws(rng, sides)
    try:
        match rolling := turn.dice.rolling:
            case RollingAside():
                return _for_a_row(turn, rolling, throws, route)
            case FileRolling():
                return _for_an_outcome(turn, rolling, throws, route)
    except (Refusal, Gone):
        # The roll itself will run into the same.
        pass
    return next(throws)
