"""What a player brings to a roll: the inputs that every rolled move takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from movekeeper.engine import limits
from movekeeper.engine.game import Choices, MoveInput, as_options
from movekeeper.engine.model import BOUNDED, Id, Names
from movekeeper.engine.prompts import Option
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.words import folded, listed, quoted
from movekeeper.games.the_quick.dice import QuickDieKind
from movekeeper.games.the_quick.sheet import QuickSheet, sheet_of
from movekeeper.games.the_quick.threats import live_threats

# The most extra dice of each helpful kind that a player can say the GM has granted.
CLAIMED_DICE = 5

Extra = Annotated[int, Field(ge=0, le=limits.DICE)]
HelperIds = Annotated[tuple[Id, ...], BOUNDED]


class QuickRollInput(MoveInput):
    """What every rolled move of The Quick takes."""

    GRANTED = {"extra_advantage": CLAIMED_DICE, "extra_aspect": CLAIMED_DICE}

    invoke: Names = ()
    """Entries on the character's own sheet. Each gives a die, and can be named once."""
    extra_advantage: Extra = 0
    """Advantage dice that the GM grants. A player can enter up to 5."""
    extra_aspect: Extra = 0
    """Aspect dice that the GM grants. A player can enter up to 5."""
    extra_calamity: Extra = 0
    """Calamity dice that the GM adds."""
    helper_ids: HelperIds = ()
    """Other characters who take part. Their shadow dice join the roll."""
    threat_id: Id | None = None
    """The threat that bears on this roll. Its Calamity dice join it."""

    def mentions(self) -> Sequence[str]:
        return (*self.helper_ids, self.threat_id) if self.threat_id else self.helper_ids


@dataclass(frozen=True)
class Source:
    """A die before it is rolled."""

    kind: QuickDieKind
    name: str


def entries_of(sheet: QuickSheet) -> dict[str, Source]:
    """What can be invoked, by folded name. A name that is there twice counts as its first."""
    boxes = {
        QuickDieKind.ADVANTAGE: (sheet.concept, *sheet.backgrounds, *sheet.specialties),
        QuickDieKind.ASPECT: (sheet.motivation, sheet.flaw, *sheet.aspects, *sheet.contacts),
    }
    entries: dict[str, Source] = {}
    for kind, names in boxes.items():
        for name in filter(None, names):
            entries.setdefault(folded(name), Source(kind, name))
    return entries


def invoked(character: Character, names: Sequence[str]) -> list[Source]:
    entries = entries_of(sheet_of(character))
    found: list[Source] = []
    for name in names:
        entry = entries.get(folded(name))
        if entry is None:
            known = listed(quoted(each.name) for each in entries.values())
            message = (
                f"{quoted(name)} is not among {character.label}'s entries, which are: {known}."
            )
            raise Refusal(Code.INVALID_INPUT, message, "invoke")
        if entry in found:
            message = f"{quoted(entry.name)} gives one die a roll. List it once."
            raise Refusal(Code.INVALID_INPUT, message, "invoke")
        found.append(entry)
    return found


def check_helpers(table: Table, request: QuickRollInput) -> None:
    for at, helper_id in enumerate(request.helper_ids):
        name = table.find_character(helper_id, "helperIds").name
        if helper_id == request.character_id:
            message = f"{name} is making this move. List only the others who take part."
            raise Refusal(Code.INVALID_INPUT, message, "helperIds")
        if helper_id in request.helper_ids[:at]:
            raise Refusal(Code.INVALID_INPUT, f"List {name} once.", "helperIds")


def pool_choices(table: Table, character: Character) -> Choices:
    return {
        "invoke": [
            Option(key=entry.name, label=f"{entry.name} ({entry.kind.title()} die)")
            for entry in entries_of(sheet_of(character)).values()
        ],
        "helperIds": as_options(
            each for each in table.visible_characters() if each.id != character.id
        ),
        "threatId": as_options(live_threats(table)),
    }
