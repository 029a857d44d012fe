"""Tap a Power."""

from collections.abc import Iterable

from movekeeper.engine.effects import told_as
from movekeeper.engine.game import Choices, Move, MoveInput
from movekeeper.engine.model import Name
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.turn import Turn
from movekeeper.engine.words import folded, listed, quoted
from movekeeper.games.the_quick.moves.common import locked
from movekeeper.games.the_quick.sheet import OWED_HARMS, sheet_of
from movekeeper.games.the_quick.sheet_events import PowerTapped
from movekeeper.games.the_quick.threats import in_sight

KEY = "tap-a-power"


class QuickTapAPowerInput(MoveInput):
    """The use of a power."""

    power: Name
    """One of the powers on the character's sheet."""
    overrides: Name | None = None
    """A power tapped earlier in this scene, which this one prevails over."""


def _by_name(powers: Iterable[str]) -> dict[str, str]:
    return {folded(power): power for power in powers}


def _tapped(characters: Iterable[Character]) -> dict[str, str]:
    return _by_name(power for each in characters for power in sheet_of(each).tapped_powers)


def _find(name: str, among: dict[str, str], what: str, field: str) -> str:
    if folded(name) not in among:
        known = listed(map(quoted, among.values()))
        message = f"{quoted(name)} is not among {what}, which are: {known}."
        raise Refusal(Code.INVALID_INPUT, message, field)
    return among[folded(name)]


def _overridden(turn: Turn, name: str, by: str) -> str:
    """The power's name, as this play's audience may know it."""
    characters = turn.table.visible_characters()
    _find(name, _tapped(characters), "the powers tapped in this scene", "overrides")
    others = _tapped(each for each in characters if each.id != turn.play.character_id)
    if folded(name) == folded(by) and folded(name) not in others:
        message = f"{quoted(by)} cannot override itself. Name another power, or none."
        raise Refusal(Code.RULES_FORBID, message, "overrides")
    known = _tapped(each for each in characters if in_sight(turn, each.id))
    return known.get(folded(name), "a power unseen")


def _tap(turn: Turn, request: QuickTapAPowerInput) -> None:
    character = turn.character
    powers = _by_name(sheet_of(character).powers)
    power = _find(request.power, powers, f"{character.label}'s powers", "power")
    overridden = _overridden(turn, request.overrides, power) if request.overrides else None
    turn.record(PowerTapped(character_id=character.id, power=power))
    turn.say(f"{power} works, and overrides {overridden}." if overridden else f"{power} works.")
    harm = "another" if sheet_of(character).owed_harms else "a"
    with told_as(turn.table, f"{character.label} will take {harm} Harm when the scene ends."):
        turn.change(character.id, OWED_HARMS, 1)


def _blocked(table: Table, character: Character) -> str | None:
    if not sheet_of(character).powers:
        return f"{character.label} has no powers. Add one to the sheet first."
    return locked(character, KEY)


def _choices(table: Table, character: Character) -> Choices:
    offered = {
        "power": _by_name(sheet_of(character).powers),
        "overrides": _tapped(table.visible_characters()),
    }
    return {
        field: [Option(key=power, label=power) for power in powers.values()]
        for field, powers in offered.items()
    }


TAP_A_POWER = Move(
    key=KEY,
    name="Tap a Power",
    trigger="You call on one of your powers. It works unless another power overrides it, and "
    "each use costs you a Harm when the scene ends.",
    input=QuickTapAPowerInput,
    example={"power": "Second sight"},
    play=_tap,
    blocked=_blocked,
    choices=_choices,
)
