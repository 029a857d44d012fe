"""A game file. Campaigns store these models, so a later release only ever adds to them."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from movekeeper.engine.json_in_parts import json_in_parts
from movekeeper.engine.json_schema import Schema, schema_of
from movekeeper.engine.model import Key, Model, Name
from movekeeper.language import limits
from movekeeper.language.file.sections import (
    Expression,
    NameList,
    Prose,
    Section,
    Sentence,
    Values,
    Whole,
    WordOrNumber,
    each_apart,
    names_alone,
)
from movekeeper.language.file.step_format import VERBS, StepRules, Steps

FORMAT = 1

Bands = Annotated[dict[Name, WordOrNumber], Field(min_length=1, max_length=limits.BANDS)]
Choices = Annotated[
    dict[Name, Whole | None],
    Field(min_length=1, max_length=limits.OPTIONS),
    BeforeValidator(names_alone, json_schema_input_type=dict[str, int | None] | list[str | int]),
]
If = Annotated[Expression | None, Field(alias="if")]


class Named(Section):
    name: Name | None = None
    """By default, what it is listed under."""
    was: Name | None = None
    """Its name before you renamed it. It keeps its key, and all that campaigns hold of it."""


class FieldRules(Named):
    """A flag, which is on or off."""

    text: Prose | None = None
    """What it means."""
    start: Expression | None = None
    """Its value on a new sheet."""
    is_: Annotated[Expression | None, Field(alias="is")] = None
    """It is always worked out from this, and nothing else changes it."""
    group: Name | None = None
    """The fields of a group are shown together, and an expression can name them as a list."""
    gm_only: bool = False
    """Only a GM sees it."""
    locked: bool = False
    """Only the rules and a GM change it."""
    quiet: bool = False
    """It is the rules' own bookkeeping, so no summary tells of its changes."""
    tracked: bool = False
    """It changes often in play, so its card shows it as a box to tick or a number to move."""
    noticed: bool | None = None
    """Whether the table sees a secret play change it. By default, for all but texts."""


class ScoreRules(FieldRules):
    """A stat or a counter."""

    min: Expression | None = None
    """By default -3 for a stat, and 0 for a counter."""
    max: Expression | None = None
    """By default 3 for a stat, and 999 for a counter."""
    adds: Expression | None = None
    """What a roll of this stat adds, if not the stat itself."""


class TextRules(FieldRules):
    """Some words, one of some options, dice or another character."""

    type: Name | None = None
    """text, dice or character."""
    options: Choices | None = None
    """In a sum, each counts as the number that it is given here, or else as its place."""


def _fields_alone(value: Any) -> Any:
    for item in value if isinstance(value, list) else ():
        if isinstance(item, str) and re.search("[\u060c\u3001\uff0c]", item):
            raise ValueError(f"{item[:64]} would be one name. Put a plain comma (,) between names")
    if not isinstance(value := names_alone(value), dict):
        return value
    # A name with a list after it is a group.
    items: list[Any] = []
    for name, rules in value.items():
        if not isinstance(rules, list):
            items.append({name: rules})
            continue
        for member, more in names_alone(rules).items():
            plain = more is None or isinstance(more, dict)
            items.append({member: {"group": name, **(more or {})} if plain else more})
    return names_alone(items)


def _listed_as(kind: Any) -> BeforeValidator:
    entries = list[str | dict[str, kind | None]]
    return BeforeValidator(
        _fields_alone, json_schema_input_type=dict[str, kind | entries | None] | entries
    )


Scores = Annotated[dict[Name, ScoreRules], each_apart(limits.FIELDS), _listed_as(ScoreRules)]
Flags = Annotated[dict[Name, FieldRules], each_apart(limits.FIELDS), _listed_as(FieldRules)]
Texts = Annotated[dict[Name, TextRules], each_apart(limits.FIELDS), _listed_as(TextRules)]


class FieldsRules(Section):
    """The fields of a sheet, a card, a track or the campaign."""

    stats: Scores = {}
    """Numbers that are added to rolls."""
    counters: Scores = {}
    """Numbers that are spent and gained."""
    flags: Flags = {}
    texts: Texts = {}

    def fields(self) -> Iterator[tuple[str, str, FieldRules]]:
        """Each one's section, name and rules."""
        for section in ("stats", "counters", "flags", "texts"):
            for name, rules in getattr(self, section).items():
                yield section, name, rules


class KindRules(Named, FieldsRules):
    """Another kind of sheet, such as a monster's."""


class InputRules(Section):
    """Something that a move or a procedure is given."""

    ask: Sentence | None = None
    """Its label in a form, and the question if a request leaves it out."""
    type: Name | None = None
    """number, flag, text, dice, character, characters, card or track."""
    options: Choices | None = None
    from_: Annotated[Expression | None, Field(alias="from")] = None
    """The characters, cards, tracks or fields that it can be."""
    many: bool = False
    """It is a list of any number of those."""
    min: Expression | None = None
    max: Expression | None = None
    default: Expression | None = None
    """With none, it is asked for."""
    if_: If = None
    """It is asked for only if this holds."""

    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        if isinstance(value, list):
            return {"options": value}
        return {"default": value} if isinstance(value, str) else super()._spelled_out(value)


Inputs = Annotated[
    dict[Name, InputRules],
    each_apart(limits.INPUTS),
    BeforeValidator(
        names_alone,
        json_schema_input_type=dict[str, InputRules | list[str] | str | int | bool | None],
    ),
]


class BroughtRules(Section):
    """What a modifier and a reaction have in common."""

    to: NameList = ()
    """The moves, stats, kinds of roll or tags that it is for. By default, any move's own roll."""
    if_: If = None
    whose: Name | None = None
    """mine (the default), others or anyone: whose rolls or changes it is for."""
    for_: Annotated[NameList, Field(alias="for")] = ()
    """The kinds of sheet that have it. By default the main kind, or whoever holds its card."""
    cost: Values = {}
    """What using it takes from the character who has it."""


class ModifierRules(BroughtRules):
    """Something that is added to rolls, or to a number on the sheet."""

    add: Expression | None = None
    """A number, dice, advantage or disadvantage."""
    instead: Name | None = None
    """A stat to roll in place of the move's."""
    outcome: Name | None = None
    """The roll has this outcome, whatever the dice show."""
    field: Name | None = None
    """The number on the sheet that it raises or lowers, in place of a roll."""
    when: Sentence | None = None
    """What must be so in the story. The player ticks a box to claim it."""
    stack: Name | None = None
    """Of the modifiers that give the same word here, only the greatest counts."""


class ReactionRules(BroughtRules):
    """Steps that follow from something else."""

    on: NameList = ()
    """dice, outcome, scene end, session end; or an outcome, move, procedure, field or track."""
    before: NameList = ()
    """The same, but ahead of it, where it can still be changed."""
    once: bool = False
    """At the end of a scene or a game session: once for the table, not for each character."""
    offer: Sentence | None = None
    """The steps are taken only if the character's player says yes to this."""
    steps: Steps = ()


Modifiers = Annotated[dict[Name, ModifierRules], each_apart(limits.ENTRIES)]
Reactions = Annotated[dict[Name, ReactionRules], each_apart(limits.ENTRIES)]
Outcomes = Annotated[dict[Name, Steps], each_apart(limits.OPTIONS)]


def _unless_amending(trigger: str | None, info: ValidationInfo) -> str | None:
    if trigger is None and not info.data.get("amend"):
        raise ValueError("This is missing. Add it")
    return trigger


class MoveRules(Named):
    """A move. Under the key or name of one of the game's own, it takes that one's place."""

    amend: bool = False
    """The game's own move of this name keeps every key that is left out here."""
    trigger: Annotated[
        Sentence | None, AfterValidator(_unless_amending), Field(validate_default=True)
    ] = None
    """When the move is made."""
    text: Prose | None = None
    """What the catalogue says after the trigger, in place of a list of the steps."""
    leaves: Prose | None = None
    """What of its entry in the book is left to the table, besides the story."""
    group: Name | None = None
    """A heading for lists of moves."""
    purpose: Literal["creation", "advancement"] | None = None
    """A sheet offers it: for making a new character, or for levelling up."""
    tags: NameList = ()
    """Words by which modifiers and reactions can be aimed at it."""
    for_: Annotated[NameList, Field(alias="for")] = ()
    """The kinds of sheet that can make it. By default the main kind, or whoever holds its card."""
    automatic: bool = False
    """Only a `play` step starts it."""
    gm_only: bool = False
    target: bool = False
    """Whether it can be aimed at a character. It can anyway if a step speaks of the target."""
    inputs: Inputs = {}
    needs: Annotated[dict[Expression, Sentence], Field(max_length=limits.INPUTS)] = {}
    """Each condition for making it, with what to say if that does not hold."""
    cost: Values = {}
    """What the character pays from their counters. Without enough, they cannot make the move."""
    spends: Name | None = None
    """Makes this a follow-up, which costs one hold from the move that is named here."""
    before: Steps = ()
    """What happens first. These steps may ask, and they stay if the move goes no further."""
    steps: Steps = ()
    """What always happens. In a move with a roll, that is at the dice."""
    roll: NameList = ()
    """A stat to add; several, or `any`, for the player to pick one; a sum; or `dice` for none."""
    using: Name | None = None
    """The kind of roll. By default, the game's first."""
    dice: Name | None = None
    """In a game of your own, other dice than the game's."""
    bands: Bands | None = None
    """In a game of your own, other outcomes than the game's."""
    modifiers: Modifiers = {}
    """Those of this move's roll alone."""
    outcomes: Outcomes = {}
    """What happens on each outcome of the roll, by its name or its band."""
    after: Steps = ()
    """What happens last, whatever the outcome."""

    def walk(self) -> Iterator[StepRules]:
        for steps in (self.before, self.steps, *self.outcomes.values(), self.after):
            for step in steps:
                yield from step.walk()


Moves = Annotated[dict[Name, MoveRules], each_apart(limits.MOVES)]


class Brings(Section):
    moves: Moves = {}
    """Each move, under its name or key."""
    modifiers: Modifiers = {}
    reactions: Reactions = {}


class CardRules(Named, FieldsRules, Brings):
    """Something that a sheet can hold, such as a spell, an item or a move that is learned."""

    text: Prose | None = None
    leaves: Prose | None = None
    """What of its entry in the book is left to the table, besides the story."""
    tags: NameList = ()
    values: Values = {}
    """Its facts, and what its fields start at."""
    requires: NameList = ()
    """Cards to hold before this one is offered."""
    replaces: NameList = ()
    """The same, but they go when this one comes."""
    gives: NameList = ()
    """Cards that come with it."""
    move: MoveRules | None = None
    """A move that it brings, under the card's own name."""
    taken: Steps = ()
    """What happens when a step adds it to a sheet."""


Cards = Annotated[
    dict[Name, CardRules],
    each_apart(limits.CARDS),
    BeforeValidator(names_alone, json_schema_input_type=dict[str, CardRules | None] | list[str]),
]


class PlaybookRules(CardRules):
    """A class or a playbook. A sheet has one at most."""

    cards: Annotated[dict[Name, Cards], each_apart(limits.KINDS)] = {}
    """The cards that belong to it, under the name of their deck."""


class DeckRules(Named, FieldsRules, Brings):
    """A kind of card. Each of its cards has these fields, moves, modifiers and reactions."""

    text: Prose | None = None
    facts: Values = {}
    """Values that each card has and play never changes, with the usual one."""
    granted: bool = False
    """A playbook's cards of this deck come with the playbook."""
    copies: bool = False
    """A sheet can hold a card more than once."""
    blank: bool = False
    """Players can also write cards of their own."""
    locked: bool = False
    """Only the rules and a GM add, change or remove its cards."""
    cards: Cards = {}


class TrackRules(Named, FieldsRules):
    """A kind of track, such as a vow or a clock."""

    text: Prose | None = None
    size: Annotated[Whole, Field(ge=1, le=999)] | None = None
    """How much fills it, unless it is made with a size of its own."""
    ticks: Annotated[Whole, Field(ge=1, le=4)] = 1
    """How many of those are drawn in one box."""


class RollRules(Section):
    """A kind of roll: groups of dice, and the outcomes that are read from them."""

    dice: Annotated[dict[Name, Expression], Field(min_length=1, max_length=limits.BANDS)]
    """Each group's name and dice. `bonus` is the stat with all modifiers."""
    cancel: Values = {}
    """For a group, which of its dice do not count, by their `face`."""
    score: Expression | None = None
    """By default, the first group plus `bonus`."""
    bands: Bands | None = None
    """Each outcome's name, with the scores that give it."""
    outcomes: Annotated[dict[Name, Expression], Field(max_length=limits.BANDS)] = {}
    """Or each outcome's condition, the best first and `otherwise` last."""
    also: Annotated[dict[Name, Expression], Field(max_length=limits.BANDS)] = {}
    """What can come on top of any outcome. It is read from the dice as they fell."""
    modifiers: bool = True
    """With false, only the move's own modifiers count, and nothing taken forward is spent."""
    usual: Outcomes = {}
    """What happens on an outcome that a move does not list by itself."""


class GameRules(FieldsRules):
    """A whole game, and the fields of its main kind of sheet."""

    name: Name | None = None
    credit: Prose | None = None
    """Who wrote it, and under what licence."""
    dice: Name | None = None
    """What a roll adds up, such as 2d6."""
    bands: Bands | None = None
    """Each outcome's name, with the totals that give it: 10+, 7-9, 6- or a single number."""
    usual: Outcomes = {}
    """What happens on one of those outcomes if a move does not list it by itself."""
    rolls: Annotated[dict[Name, RollRules], each_apart(limits.KINDS)] = {}
    either: Annotated[dict[Name, NameList], Field(max_length=limits.BANDS)] = {}
    """One name for several outcomes, such as `Hit: [Strong hit, Weak hit]`."""
    kind: Name | None = None
    """The name of the main kind of sheet, which is the PCs'. By default, Character."""
    making: Prose | None = None
    """How to fill in a new sheet of the main kind."""
    kinds: Annotated[dict[Name, KindRules], each_apart(limits.KINDS)] = {}


def _numbered(rows: Any) -> Any:
    return {str(at): row for at, row in enumerate(rows, 1)} if isinstance(rows, list) else rows


class TableRules(Named):
    """A table to roll on."""

    amend: bool = False
    """The game's own table of this name keeps its steps. Each row here rewords one of its rows."""
    text: Prose | None = None
    group: Name | None = None
    automatic: bool = False
    """Only a `table` step rolls on it."""
    dice: Name | None = None
    """By default, one die that reaches the last row."""
    rows: Annotated[
        dict[Name, Steps],
        Field(min_length=1),
        each_apart(limits.ROWS),
        BeforeValidator(_numbered, json_schema_input_type=dict[str, Steps] | list[Steps]),
    ]
    """The steps for each total or range, such as 1-5; or a list, with a row for each face."""


class ProcedureRules(Section):
    """Steps that several moves share. They give back the number named `result`."""

    text: Prose | None = None
    """What the catalogue says of it, in each move that has it."""
    inputs: Inputs = {}
    steps: Steps = ()


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"This release reads format {FORMAT}. A later one needs a newer server")
    return number


class Rulebook(Brings):
    """A Movekeeper game file: a whole game, or a campaign's changes to one."""

    json_schema_url: Annotated[str | None, Field(alias="$schema", exclude=True)] = None
    """For your editor. The server ignores it."""
    format: Annotated[Whole, AfterValidator(_known_format), Field(json_schema_extra={"enum": [1]})]
    """The version of this file format."""
    extends: Name | None = None
    """The key of the installed game that this file builds on."""
    game: GameRules | None = None
    shared: FieldsRules | None = None
    """The campaign's own fields."""
    turn_off: NameList = ()
    """Moves, modifiers or reactions of the installed game that are not used."""
    decks: Annotated[dict[Name, DeckRules], each_apart(limits.KINDS)] = {}
    playbooks: Annotated[dict[Name, PlaybookRules], each_apart(limits.OPTIONS)] = {}
    tracks: Annotated[dict[Name, TrackRules], each_apart(limits.KINDS)] = {}
    tables: Annotated[dict[Name, TableRules], each_apart(limits.ENTRIES)] = {}
    procedures: Annotated[dict[Name, ProcedureRules], each_apart(limits.ENTRIES)] = {}

    def stored(self) -> str:
        return json_in_parts(self, 2, exclude_defaults=True).decode()


class GivenKeys(Model):
    """The key of each name, as the file wrote it."""

    moves: dict[Name, Key] = {}
    scores: dict[Name, Key] = {}


class StoredRules(Rulebook):
    """A file as one campaign plays by it. See `naming` for rules that have no keys."""

    given_keys: GivenKeys | None = None
    # For an installed file that extends another, that other.
    builds_on: "StoredRules | None" = None


# Innermost first. A part that is built is reused; otherwise all that hold it build it anew.
for _part in (StepRules, ModifierRules, ReactionRules, MoveRules, CardRules, DeckRules):
    _part.model_rebuild()


def json_schema() -> Schema:
    """The JSON Schema of a game file, with its keys in their usual letter case."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema: Schema = dialect | schema_of(Rulebook) | {"title": "Movekeeper homebrew"}
    schema["$defs"]["MoveRules"]["anyOf"] = [{"required": [key]} for key in ("trigger", "amend")]
    step = schema["$defs"]["StepRules"]
    step["oneOf"] = [{"required": [verb]} for verb in VERBS]
    # An option that is one step may have a cost beside it.
    step["properties"]["cost"] = schema["$defs"]["OptionRules"]["properties"]["cost"]
    return schema
