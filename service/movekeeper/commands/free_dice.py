"""Rolling a formula outside any move."""

from movekeeper.commands.decide import check_version
from movekeeper.commands.moves import check_may_enter_dice
from movekeeper.commands.pause import check_not_paused
from movekeeper.engine import dice
from movekeeper.engine.audience import GMS_ONLY, Audience, Circle
from movekeeper.engine.dice import Faces
from movekeeper.engine.events.free_dice import BlindDiceRolled, DiceRolled, FreeDie
from movekeeper.engine.formula import Formula
from movekeeper.engine.model import Command, Id, Name, Text
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.viewer import Viewer


class FreeRoll(Command):
    """Dice to roll and add up."""

    formula: Name
    """Such as `d100`, `2d8 + 1d4` or `4d6kh3+1`. `kh` keeps the highest dice, `kl` the lowest."""
    character_id: Id | None = None
    """The character that it is rolled for. A hidden one makes it secret."""
    note: Text | None = None
    """What it is for."""
    audience: Audience = Audience.TABLE
    dice: Faces | None = None
    """Faces rolled by hand, in the order of the formula."""


def _seen_by(audience: Audience, viewer: Viewer, character: Character | None) -> Circle:
    if audience is Audience.TABLE:
        return None
    caller = None if viewer.is_gm else viewer.member_id
    player = character.member_id if character else caller
    return (player,) if player and audience is Audience.GM_AND_ME else GMS_ONLY


def roll_dice(table: Table, request: FreeRoll) -> None:
    viewer, formula = table.viewer, Formula.parse(request.formula, "formula")
    character = table.find_own_character(request.character_id) if request.character_id else None
    check_not_paused(table.state)
    check_version(request.expected_version, table.before.version)
    audience = Audience.GM if character and character.hidden else request.audience
    seen_by, wanted = _seen_by(audience, viewer, character), formula.wanted()
    sides = dice.sides_of(wanted)
    if request.dice is None:
        faces, draw = table.draw(sides, seen_by)
    else:
        check_may_enter_dice(table, character)
        if not dice.fits(request.dice, wanted):
            raise dice.misfit(request.dice, wanted)
        faces, draw = request.dice, None
    fallen = zip(sides, faces, formula.kept(faces), strict=True)
    rolled = DiceRolled(
        member_id=viewer.member_id or "",
        by_gm=viewer.is_gm,
        as_character_id=request.character_id,
        audience=audience,
        note=request.note,
        formula=str(formula),
        dice=tuple(FreeDie(sides=size, face=face, kept=kept) for size, face, kept in fallen),
        total=formula.total(faces),
        entered=request.dice is not None,
        draw=draw,
    )
    table.record(rolled, seen_by)
    if not viewer.within(seen_by):
        table.record(BlindDiceRolled(formula=rolled.formula), (rolled.member_id,))
