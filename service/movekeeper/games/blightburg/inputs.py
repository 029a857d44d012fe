"""What the moves take, and what those inputs may be just now."""

from collections.abc import Sequence
from typing import Annotated, Any, Protocol, TypeVar

from pydantic import BeforeValidator

from movekeeper.engine import limits
from movekeeper.engine.game import Choices, MoveInput, as_options
from movekeeper.engine.model import BOUNDED, Id, Key, Model, Name, Names, Shift, Text
from movekeeper.engine.prompts import FieldKind, Option, PromptField
from movekeeper.engine.refusals import Code, Refusal
from movekeeper.engine.state import Character
from movekeeper.engine.table import Table
from movekeeper.engine.words import folded, listed
from movekeeper.games.blightburg.condition import cannot_respond
from movekeeper.games.blightburg.sheet import sheet_of
from movekeeper.games.blightburg.terms import BlightburgAdvantageFit


def _as_tuple(value: Any) -> Any:
    if isinstance(value, str):
        return (value,)
    return tuple(value) if isinstance(value, list) else value


# A lone string stands for a list of one, as it does in GraphQL.
ONE_OR_MORE = BeforeValidator(_as_tuple)
# Stands for a character in the example of a request.
EXAMPLE_ID = "4be1c07a9d_7d3e91c0aa"
Keys = Annotated[tuple[Key, ...], BOUNDED]


class BlightburgResistBlightInput(MoveInput):
    """What the story adds to a roll against the Blight."""

    GRANTED = {"modifier": limits.CLAIMED_MODIFIER}

    advantage: bool = False
    """The story grants an advantage."""
    disadvantage: bool = False
    """The story imposes a disadvantage."""
    modifier: Shift = 0
    """Added to the total. A player can enter up to 5."""
    offer_grit: bool = True
    """Be offered grit once the dice are seen. An opposed roll takes bids all the same."""


class BlightburgRollInput(BlightburgResistBlightInput):
    """What the story adds to a roll."""

    exploit: Annotated[Names, ONE_OR_MORE] = ()
    """Stored advantages to spend on this roll, such as one from Divination or a Forgery."""


class BlightburgTargetedRollInput(BlightburgRollInput):
    """A roll that is aimed at somebody."""

    target_id: Id | None = None
    """Leave it out for an NPC who has no sheet."""

    def targets(self) -> Sequence[str]:
        return (self.target_id,) if self.target_id else ()


class BlightburgPcTargetInput(MoveInput):
    """A move that is aimed at a PC."""

    target_id: Id

    def targets(self) -> Sequence[str]:
        return (self.target_id,)


class BlightburgAnswerFields(Model):
    """The further inputs of Blightburg's prompts. Each prompt lists those that it takes."""

    advantage: bool | None = None
    disadvantage: bool | None = None
    exploit: Keys | None = None
    first_trait: Name | None = None
    second_trait: Name | None = None
    situation_statement: Text | None = None
    situation_goal: Text | None = None
    situation_next_step: Text | None = None
    relationship_statement: Text | None = None
    relationship_goal: Text | None = None
    relationship_next_step: Text | None = None
    personal_statement: Text | None = None
    personal_goal: Text | None = None
    personal_next_step: Text | None = None


class Keyed(Protocol):
    @property
    def key(self) -> str: ...


K = TypeVar("K", bound=Keyed)


def pick(things: Sequence[K], key: str, field: str) -> K:
    """The thing with this key, or a refusal that lists the keys."""
    for thing in things:
        if thing.key == key:
            return thing
    keys = listed((thing.key for thing in things), "or")
    advice = f"It can be {keys}." if things else "There is nothing to name, so leave it out."
    raise Refusal(Code.RULES_FORBID, f"`{field}` cannot be {key} now. {advice}", field)


def exploitable(character: Character) -> list[Option]:
    return [
        Option(key=stored.key, label=stored.source)
        for stored in sheet_of(character).stored_advantages
        if stored.fits is BlightburgAdvantageFit.EXPLOIT
    ]


def usable_against(opposer: Character, roller_id: str) -> list[Option]:
    """The stored advantages that may be spent on opposing this roller."""
    return [
        Option(key=stored.key, label=stored.source)
        for stored in sheet_of(opposer).stored_advantages
        if stored.only_move is None and stored.target_id in (None, roller_id)
    ]


def exploited(held: Sequence[Option], names: Sequence[str]) -> tuple[str, ...]:
    """The keys of the advantages that are named. A source stands for the oldest that it gave."""
    by_source = {folded(each.label): each.key for each in reversed(held)}
    return tuple(pick(held, by_source.get(folded(name), name), "exploit").key for name in names)


def edge_fields(held: Sequence[Option] = ()) -> tuple[PromptField, ...]:
    """For a prompt that leads to a roll: what the story adds, and these advantages to spend."""
    story = (
        PromptField(key="advantage", label="With an advantage", kind=FieldKind.BOOLEAN),
        PromptField(key="disadvantage", label="At a disadvantage", kind=FieldKind.BOOLEAN),
    )
    if not held:
        return story
    label, kind = "What to exploit", FieldKind.OPTIONS
    return (*story, PromptField(key="exploit", label=label, kind=kind, options=tuple(held)))


def roll_choices(table: Table, character: Character) -> Choices:
    return {"exploit": exploitable(character)}


def target_choices(table: Table, character: Character, move: str) -> Choices:
    others = (each for each in table.visible_characters() if each.id != character.id)
    return {"targetId": as_options(c for c in others if not cannot_respond(table, c, move))}


def other_players_pcs(table: Table, character: Character) -> list[Character]:
    return [pc for pc in table.pcs() if pc.member_id != character.member_id]
