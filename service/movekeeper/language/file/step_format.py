"""Steps as a file writes them. Campaigns store these, so a later release only ever adds to them."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from movekeeper.engine.model import Name
from movekeeper.engine.words import folded, listed
from movekeeper.language import limits
from movekeeper.language.file.sections import (
    Expression,
    NameList,
    Prose,
    Section,
    Sentence,
    Values,
    each_apart,
    names_alone,
    one_or_more,
)
from movekeeper.language.names import loosely

_AIM = ("who", "to", "against", "when", "until", "name", "stack")
# Each verb, with the other keys that it takes. Any step also takes `if` and `text`.
VERBS: dict[str, tuple[str, ...]] = {
    "say": ("who", "as"),
    "change": ("who", "because"),
    "set": ("who", "because"),
    "mark": ("who",),
    "clear": ("who",),
    "let": (),
    "hold": ("who", "for", "against"),
    "forward": _AIM,
    "ongoing": (*_AIM, "field"),
    "end": ("who",),
    "choose": ("who", "options", "from", "pick", "budget", "price", "as", "steps"),
    "ask": ("who", "as", "type", "min", "max"),
    "effect": ("who",),
    "then": ("else",),
    "each": ("as", "steps", "collect", "into"),
    "roll": ("who", "as", "name", "tags", "against"),
    "table": ("as", "total", "unlike"),
    "play": ("who", "target", "with", "bonus", "as"),
    "do": ("who", "target", "with", "as"),
    "add": ("who", "name", "with", "as"),
    "remove": (),
    "adjust": ("name", "who"),
    "cancel": ("where",),
    "reroll": ("where", "pick"),
    "outcome": (),
    "stop": (),
}
_FIRST_VERBS = "say|change|hold|forward|choose|ask|effect"
# A step that lacks its colon, or the space after it, is a sentence to YAML.
_MISTYPED_STEP = re.compile(rf"(hold|forward):? ?[+-]?\d+|gm[-_ ]?move|({_FIRST_VERBS}) ?:.+")


def looks_like_a_step(sentence: str) -> bool:
    return len(sentence) < 2000 and _MISTYPED_STEP.fullmatch(folded(sentence)) is not None


class StepRules(Section):
    """One thing that happens. It has one verb, such as say, change or choose."""

    HINT = " If this is a sentence with a colon or a brace, put it in quotes."

    say: Sentence | None = None
    """Tell the table. {roller}, {target} and any other expression in braces are filled in."""
    change: Annotated[Values, Field(min_length=1)] | None = None
    """How far to move each of these numbers."""
    set: Annotated[Values, Field(min_length=1)] | None = None
    """A new value for each of these fields."""
    mark: NameList | None = None
    """Flags to turn on."""
    clear: NameList | None = None
    """Flags to turn off, or texts to empty."""
    let: Annotated[Values, Field(min_length=1)] | None = None
    """Give names to values, for the steps that follow."""
    hold: Expression | None = None
    """Give this much hold, for a move that `spends` it. Less than 0 takes hold away."""
    forward: Expression | None = None
    """For the next roll: a number, dice, advantage or disadvantage."""
    ongoing: Expression | None = None
    """The same for every roll, `until` something ends it."""
    end: NameList | None = None
    """End what was taken forward or ongoing under this `name`, or `until` this word."""
    choose: Sentence | None = None
    """A question that is answered by picking among `options`, or `from` a list."""
    ask: Sentence | None = None
    """A question that is answered in words, or with the `type` that is given."""
    effect: Name | None = None
    """One of the game's plain effects, such as gm-move."""
    then: "Steps | None" = None
    """What happens if `if` holds."""
    each: Expression | None = None
    """Do `steps` for each item of this list, or this many times."""
    roll: Expression | None = None
    """Dice to roll and add up, such as `d8 + Level`."""
    table: Name | None = None
    """A table to roll on."""
    play: Name | None = None
    """A move to make, as a play of its own. This one waits for it."""
    do: Name | None = None
    """A procedure to follow."""
    add: Expression | None = None
    """A card, a blank card of a deck, or a track of a kind."""
    remove: Expression | None = None
    """A card or a track, or a list of them."""
    adjust: Expression | None = None
    """After the dice are seen: add this to the roll, or with `who` to theirs."""
    cancel: Name | None = None
    """After the dice are seen: these dice no longer count."""
    reroll: NameList | None = None
    """After the dice are seen: roll these dice again."""
    outcome: Name | None = None
    """After the dice are seen: this is the outcome, whatever they show."""
    stop: bool | None = None
    """Go no further with this move, procedure or reaction."""

    if_: Annotated[Expression | None, Field(alias="if")] = None
    """The step happens only if this holds."""
    else_: Annotated["Steps | None", Field(alias="else")] = None
    """What happens if `if` does not hold."""
    who: Expression | None = None
    """roller, target, gm, or any character or list of them. For `ask`, by default the GM."""
    options: "Options | None" = None
    """Each option's label, with the steps that follow from picking it."""
    from_: Annotated[Expression | None, Field(alias="from")] = None
    """A list of characters, cards, tracks or fields to pick from."""
    pick: Expression | None = None
    """How many to pick, such as `2` or `0 to 2`. One by default."""
    budget: Expression | None = None
    """Pick one at a time, for as long as their `price` adds up to no more than this."""
    price: Expression | None = None
    as_: Annotated[Name | None, Field(alias="as")] = None
    """A name for the result, or for each item."""
    steps: "Steps | None" = None
    """What happens for each item, or each pick."""
    collect: Expression | None = None
    """Worked out after each round of `steps`, and put `into` a list."""
    into: Name | None = None
    type: Name | None = None
    """Of the answer: text, number, flag or dice."""
    min: Expression | None = None
    max: Expression | None = None
    because: Sentence | None = None
    """Why, for the log."""
    for_: Annotated[Name | None, Field(alias="for")] = None
    """The move whose hold this is. By default, this one."""
    to: NameList | None = None
    """The moves, stats or tags of the rolls that it bears on. By default, any move's own roll."""
    field: Name | None = None
    """A number on the sheet that it raises or lowers, in place of a roll."""
    against: Expression | None = None
    """The character whom it is aimed at."""
    when: Sentence | None = None
    """What must be so in the story. The player ticks a box to claim it."""
    until: Name | None = None
    """scene, session, or a word that an `end` step gives."""
    stack: bool | None = None
    """With false, it takes the place of an earlier one of the same `name`."""
    name: Sentence | None = None
    """What it is called in the log or on the sheet."""
    tags: NameList | None = None
    """Modifiers that are aimed `to` any of these are added."""
    total: Expression | None = None
    """Read the table's row for this number, with no roll."""
    unlike: Expression | None = None
    """A list of totals. The table is rolled again for as long as it gives one of their rows."""
    target: Expression | None = None
    with_: Annotated[Values | None, Field(alias="with")] = None
    """Inputs, or the fields of what is added."""
    bonus: Expression | None = None
    """Added to the roll of the move that is played."""
    where: Expression | None = None
    """Only the dice whose `face` meets this."""
    text: Prose | None = None
    """What the catalogue says of this step."""

    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        if isinstance(value, str):
            if looks_like_a_step(value):
                raise ValueError(
                    "This would only be said. Write a step, such as `hold: 1` or "
                    "`effect: gm-move` with a plain colon and a space, or put `say:` before it"
                )
            return {"say": value}
        return super()._spelled_out(value)

    @cached_property
    def verb(self) -> str:
        return next(name for name in self.model_fields_set if name in VERBS)

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        given = {name.rstrip("_") for name in self.model_fields_set}
        verbs = sorted(given & VERBS.keys())
        if len(verbs) != 1:
            has = f"This has {listed(verbs)}: start each with a dash" if verbs else "This has none"
            raise ValueError(f"A step has one of {listed(VERBS, 'or')}. {has}")
        verb = verbs[0]
        for key in sorted(given - {verb, "if", "text", *VERBS[verb]}):
            raise ValueError(f"`{verb}` takes no `{key}`. Remove it")
        if verb == "choose" and (self.options is None) == (self.from_ is None):
            raise ValueError("`choose` needs either `options` or `from`")
        for key, needs in (("then", "if"), ("each", "steps"), ("budget", "price")):
            if key in given and needs not in given:
                raise ValueError(f"`{key}` needs `{needs}`. Add it")
        if (self.collect is None) != (self.into is None):
            raise ValueError("`collect` and `into` go together")
        if (
            self.options
            and (self.pick or "").isdecimal()
            and int(self.pick or 1) > len(self.options)
        ):
            raise ValueError(f"There are only {len(self.options)} options. Lower `pick`")
        return self

    def walk(self) -> Iterator["StepRules"]:
        yield self
        branches = (option.steps for option in (self.options or {}).values())
        for steps in (self.then, self.else_, self.steps, *branches):
            for step in steps or ():
                yield from step.walk()


Steps = Annotated[
    tuple[StepRules, ...],
    each_apart(limits.STEPS),
    BeforeValidator(
        one_or_more, json_schema_input_type=list[StepRules | str] | StepRules | str | None
    ),
]


class OptionRules(Section):
    """An option that is offered only at times, or has a cost."""

    if_: Annotated[Expression | None, Field(alias="if")] = None
    """It is offered only if this holds."""
    cost: Values = {}
    """What it takes from the character. It is not offered unless they have that."""
    steps: Steps = ()

    @classmethod
    def _spelled_out(cls, value: Any) -> Any:
        """A lone step may stand beside `if` and `cost`, in place of `steps`."""
        keys = {loosely(key) for key in value} if isinstance(value, dict) else set()
        if not keys or "then" in keys:
            return {"steps": value or None}
        if keys <= {"if", "cost", "steps"}:
            return value
        own = {key: each for key, each in value.items() if loosely(key) in ("if", "cost")}
        return own | {"steps": {key: each for key, each in value.items() if key not in own}}


Options = Annotated[
    dict[Sentence, OptionRules],
    Field(min_length=1),
    each_apart(limits.OPTIONS),
    BeforeValidator(
        names_alone,
        json_schema_input_type=dict[str, OptionRules | Steps]
        | list[str | int | dict[str, OptionRules | Steps]],
    ),
]
